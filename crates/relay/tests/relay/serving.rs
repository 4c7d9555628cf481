use std::{fs, process::Command};

use futures_util::SinkExt;
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::Message;

use crate::{
    client::Client,
    follower::{room, secret},
    process::{PROGRAM, Relay},
};

const WASM: &str = "app-4103b3af8d2001ff/app_bg.wasm";
const HASHED_BY_TRUNK: [&str; 2] = ["sternhalma-app-4103b3af8d2001ff.js", "sternhalma-app-103b3af8d2001ff_bg.wasm"];

/// Each copy holds its own extension, since the relay sends it unread.
fn serve_site() -> (Relay, TempDir) {
    let site = tempfile::tempdir().unwrap();
    fs::write(site.path().join("index.html"), "<script type=\"module\">start()</script>").unwrap();
    fs::create_dir(site.path().join("app-4103b3af8d2001ff")).unwrap();
    for name in [WASM, "sw.js", "relay.json", "sternhalma-app.js"].into_iter().chain(HASHED_BY_TRUNK) {
        fs::write(site.path().join(name), [b' '; 5000]).unwrap();
    }
    for name in [WASM, "index.html"] {
        for extension in ["br", "gz"] {
            fs::write(site.path().join(format!("{name}.{extension}")), extension).unwrap();
        }
    }
    (Relay::start(&format!("--site {}", site.path().display())), site)
}

#[test]
fn the_best_copy_that_a_browser_takes_is_sent_and_nothing_is_compressed_on_request() {
    let (relay, _site) = serve_site();
    let get = |path: &str, accepted: &str| relay.get(&format!("/{path}"), &format!("Accept-Encoding: {accepted}\r\n"));
    for path in ["", WASM] {
        for (accepted, encoding, body) in [("gzip, deflate, br, zstd", "br", "br"), ("gzip, deflate", "gzip", "gz")] {
            let response = get(path, accepted);
            assert!(response.contains(&format!("content-encoding: {encoding}\r\n")), "{response}");
            assert!(response.contains("vary: accept-encoding"), "{response}");
            assert!(response.ends_with(&format!("\r\n\r\n{body}")), "{response}");
        }
    }
    for response in [get(WASM, "identity"), get("relay.json", "gzip, br")] {
        assert!(!response.contains("content-encoding") && response.ends_with(&" ".repeat(5000)), "{response}");
    }
}

#[test]
fn the_site_has_its_cache_and_security_headers() {
    let (relay, _site) = serve_site();
    let get = |path: &str| relay.get(path, "Accept-Encoding: gzip\r\n");

    let wasm = get(&format!("/{WASM}"));
    for header in ["content-encoding: gzip", "content-type: application/wasm", "immutable", "options: nosniff"] {
        assert!(wasm.contains(header), "{header} is not in {wasm}");
    }
    for name in HASHED_BY_TRUNK {
        assert!(get(&format!("/{name}")).contains("immutable"), "{name}");
    }
    for path in ["/", "/sw.js", "/relay.json", "/sternhalma-app.js", "/app-4103b3af8d2001ff/gone.js"] {
        assert!(get(path).contains("cache-control: no-cache"), "{path}");
    }
    // From `printf 'start()' | openssl sha256 -binary | base64`.
    let scripts = "script-src 'self' 'wasm-unsafe-eval' 'sha256-DIm7WJS6ZKDYe5qFLPy+h4JFI9Bol5QmYC57mt3Fb00='\r\n";
    assert!(get("/").contains(scripts) && get("/index.html").contains(scripts));
    for headers in ["", "Accept-Encoding: br\r\n", "Range: bytes=0-9\r\n"] {
        assert!(relay.get("/", headers).contains(scripts), "{headers}");
    }
    let unchanged = relay.get("/", "If-Modified-Since: Fri, 01 Jan 2100 00:00:00 GMT\r\n");
    assert!(unchanged.starts_with("HTTP/1.1 304") && !unchanged.contains("script-src"), "{unchanged}");
    assert!(get("/").contains("referrer-policy: no-referrer"));
    assert!(get("/../rooms.db").starts_with("HTTP/1.1 404"));
}

#[tokio::test]
async fn logs_are_json_and_no_secret_reaches_them_or_the_database() {
    let relay = Relay::start("--log debug");
    let (_host, mut guest) = Client::pair(&relay).await;
    let digits = |who: usize| serde_json::to_string(&secret(who)).unwrap().trim_matches('"').to_owned();
    guest.socket.send(Message::text(format!("{{\"{}\":1}}", digits(1)))).await.unwrap();
    guest.closing().await;

    let lines: Vec<serde_json::Value> = relay.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let messages: Vec<_> = lines.iter().filter_map(|line| line["message"].as_str()).collect();
    assert!(["started", "room opened", "socket closed"].iter().all(|message| messages.contains(message)));
    assert!(!relay.log().contains(&room(0).to_string()), "a room's id lets anyone in");
    for file in ["log", "rooms.db", "rooms.db-wal"] {
        let bytes = fs::read(relay.file(file)).unwrap();
        for needle in [0, 1].into_iter().flat_map(|who| [digits(who).into_bytes(), secret(who).to_bytes().to_vec()]) {
            assert!(!bytes.windows(needle.len()).any(|window| window == needle), "{file}");
        }
    }
    assert_eq!((relay.metric("entries_total"), relay.metric("live_rooms")), (2.0, 1.0));
}

#[test]
fn a_bad_flag_is_named_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("--allow-origin example.org", "like https://example.org"),
        ("--allow-origin https://example.org/game/", "with no path"),
        ("--keep 0s", "from 10ms"),
        ("--site nowhere", "nowhere holds no index.html"),
        ("--db nowhere/rooms.db", "cannot use the database nowhere/rooms.db"),
    ];
    for (flags, cause) in cases {
        let mut relay = Command::new(PROGRAM);
        let output =
            relay.current_dir(&folder).args(["--listen", "127.0.0.1:0"]).args(flags.split(' ')).output().unwrap();
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause), "{flags}");
    }
}
