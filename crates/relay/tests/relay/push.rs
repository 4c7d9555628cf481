//! Web Push, against a service of the test's own.

use std::process::Command;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde_json::{Value, json};
use sternhalma_protocol::{ClientMessage, Notice, PushAddress, RelayMessage};
use web_push_native::{
    Auth,
    jwt_simple::prelude::{ECDSAP256PublicKeyLike, ES256PublicKey, NoCustomClaims},
    p256::SecretKey,
};

use crate::{
    PATIENCE, act,
    client::Client,
    eventually,
    follower::room,
    process::{PROGRAM, Relay},
    push_service::{AUTH, PushService},
};

/// The receiver's private key, and the message, in the example of RFC 8291.
const PRIVATE_KEY: &str = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";
const EXAMPLE: &str = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";

fn bytes(text: &str) -> Vec<u8> {
    BASE64_URL_SAFE_NO_PAD.decode(text).unwrap()
}

fn decrypt(message: Vec<u8>) -> Vec<u8> {
    let (key, auth) = (SecretKey::from_slice(&bytes(PRIVATE_KEY)).unwrap(), Auth::clone_from_slice(&bytes(AUTH)));
    web_push_native::decrypt(message, &key, &auth).unwrap()
}

async fn subscribe(client: &mut Client, address: PushAddress) -> bool {
    client.ask(ClientMessage::Subscribe(address)).await == RelayMessage::Subscribed(true)
}

async fn wake(host: &mut Client, notice: Notice) {
    host.catch_up().await;
    let at = host.log.len();
    host.send(ClientMessage::AppendAndWake { at, event: act("a"), wake: vec![(1, notice), (1, notice), (9, notice)] })
        .await;
    assert_eq!((host.catch_up().await, host.log.len()), (None, at + 1));
}

/// The guest has subscribed at each of `paths`, and has a hidden page.
async fn room_with(service: &PushService, paths: &[&str]) -> (Relay, Client, Client) {
    let relay = Relay::start(&service.flags());
    let (host, mut guest) = Client::pair(&relay).await;
    guest.send(ClientMessage::Hidden(true)).await;
    for path in paths {
        assert!(subscribe(&mut guest, service.address(path)).await);
    }
    (relay, host, guest)
}

fn count(relay: &Relay, outcome: &str) -> f64 {
    relay.metric(&format!("pushes_total{{outcome=\"{outcome}\"}}"))
}

#[tokio::test]
async fn a_push_is_signed_and_is_read_as_the_example_of_rfc_8291_is() {
    assert_eq!(decrypt(bytes(EXAMPLE)), b"When I grow up, I want to be a watermelon");
    let mut service = PushService::start().await;
    let (mut relay, ..) = room_with(&service, &["201/phone"]).await;
    let Ok(RelayMessage::PushKey(key)) = Client::latest(&relay, 2).await.next().await else { panic!("no key") };
    relay.kill();
    relay.start_again();
    wake(&mut Client::enter(&relay, 0, 0).await, Notice::Turn).await;

    let (_, headers, body) = tokio::time::timeout(PATIENCE, service.requests.recv()).await.unwrap().unwrap();
    assert_eq!(
        serde_json::from_slice::<Value>(&decrypt(body.to_vec())).unwrap(),
        json!({ "room": room(0), "notice": "turn" })
    );
    assert_eq!([&headers["content-encoding"], &headers["ttl"]], ["aes128gcm", "604800"]);
    let (token, signer) =
        headers["authorization"].to_str().unwrap().strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    let claims = ES256PublicKey::from_bytes(&bytes(&key)).unwrap().verify_token::<NoCustomClaims>(token, None).unwrap();
    assert_eq!((signer, claims.subject.as_deref()), (key.as_str(), Some("mailto:host@example.org")));
    assert!(!relay.log().contains("phone"));
}

#[tokio::test]
async fn nobody_is_woken_who_is_looking_nor_by_an_append_that_is_refused() {
    let mut service = PushService::start().await;
    let (_relay, mut host, mut guest) = room_with(&service, &["201/phone"]).await;
    host.send(ClientMessage::AppendAndWake { at: 0, event: act("a"), wake: vec![(1, Notice::Joined)] }).await;
    for (is_hidden, notice) in [(false, Notice::Turn), (true, Notice::Asked)] {
        guest.send(ClientMessage::Hidden(is_hidden)).await;
        guest.catch_up().await;
        wake(&mut host, notice).await;
    }
    let (.., body) = tokio::time::timeout(PATIENCE, service.requests.recv()).await.unwrap().unwrap();
    assert!(String::from_utf8(decrypt(body.to_vec())).unwrap().contains("asked"));
}

#[tokio::test]
async fn only_404_and_410_drop_an_address_and_no_redirect_is_followed() {
    let mut service = PushService::start().await;
    let (relay, mut host, _guest) = room_with(&service, &["201/oldest", "404/a", "410/b", "307/c", "500/d"]).await;
    for failed in [2.0, 4.0] {
        wake(&mut host, Notice::Turn).await;
        eventually(|| count(&relay, "gone") == 2.0 && count(&relay, "failed") == failed).await;
    }
    let mut paths = Vec::from_iter(std::iter::from_fn(|| service.requests.try_recv().ok()).map(|(path, ..)| path));
    paths.sort();
    assert_eq!(paths, ["307/c", "307/c", "404/a", "410/b", "500/d", "500/d"]);
}

#[tokio::test]
async fn a_service_that_never_answers_holds_up_no_move_and_a_flood_is_dropped() {
    let mut service = PushService::start().await;
    let (relay, mut host, _guest) = room_with(&service, &["never"]).await;
    for _ in 0..20 {
        wake(&mut host, Notice::Turn).await;
    }
    tokio::time::timeout(PATIENCE, service.requests.recv()).await.unwrap();
    // Six a minute go out. A slow machine may earn one more meanwhile.
    assert!((13.0..=14.0).contains(&count(&relay, "dropped")) && count(&relay, "sent") == 0.0);
}

#[tokio::test]
async fn an_address_is_refused_from_a_watcher_at_another_service_or_with_push_off() {
    let (service, other) = (PushService::start().await, PushService::start().await);
    let (relay, _host, mut guest) = room_with(&service, &[]).await;
    let good = service.address("201/phone");
    let bad = [
        other.address("201/phone"),
        service.address(&"x".repeat(3000)),
        PushAddress { p256dh: good.auth.clone(), ..good.clone() },
        PushAddress { auth: "short".into(), ..good.clone() },
    ];
    for address in bad {
        assert!(!subscribe(&mut guest, address).await);
    }
    assert!(!subscribe(&mut Client::enter(&relay, 0, 2).await, good.clone()).await);

    let without = Relay::start("");
    assert!(!subscribe(&mut Client::pair(&without).await.1, good).await && !without.file("push.key").exists());
}

#[test]
fn a_relay_does_not_start_with_a_bad_contact_or_key() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("push.key"), "no key").unwrap();
    for (contact, cause) in [("host@example.org", "give mailto:"), ("mailto:host@example.org", "no P-256 key")] {
        let flags = ["--listen", "127.0.0.1:0", "--web-push", contact];
        let output = Command::new(PROGRAM).args(flags).current_dir(&folder).output().unwrap();
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause), "{contact}");
    }
}
