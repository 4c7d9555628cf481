//! Notifications, pushes and the installed app's badge, through `assets/notifications.js`.

use js_sys::Promise;
use leptos::{prelude::*, task::spawn_local};
use sternhalma_client::{
    app::{App, Input},
    view::notices::{NOTICES, room_names},
};
use sternhalma_protocol::{Notice, RoomId};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;

use super::store::Store;
use crate::words::{say, track_language};

#[wasm_bindgen(js_namespace = notifications)]
extern "C" {
    /// `default`, `granted`, `denied` or `unavailable`.
    pub fn permission() -> String;

    #[wasm_bindgen(js_name = ask)]
    fn ask_browser() -> Promise;

    #[wasm_bindgen(js_name = show)]
    fn show_json(notice: &str);

    fn dismiss(room: &str);

    #[wasm_bindgen(js_name = keepWords)]
    fn keep_words(words: &str);

    fn subscribe(key: &str) -> Promise;

    pub fn unsubscribe();

    #[wasm_bindgen(js_name = setBadge)]
    fn set_badge(count: usize);
}

/// Puts the browser's question to the player, unless they have answered it before.
pub async fn ask() {
    let _ = JsFuture::from(ask_browser()).await;
}

pub fn show(room: RoomId, notice: Notice) {
    show_json(&serde_json::to_string(&(room, notice)).unwrap_or_default());
}

/// Keeps the browser up to date with the rooms, for as long as the page lasts.
pub fn follow(store: Store) {
    let waiting = store.select(App::waiting_rooms);
    Effect::new(move || set_badge(waiting.get()));

    let names = store.select(|app| app.settings().preferences.notifications.then(|| room_names(app)));
    Effect::new(move || {
        track_language();
        if let Some(names) = names.get() {
            let names = Vec::from_iter(names.into_iter().map(|(room, name)| (room, say(name))));
            let titles = Vec::from(NOTICES.map(|(notice, title)| (notice, say(title))));
            keep_words(&serde_json::to_string(&(titles, names)).unwrap_or_default());
        }
    });

    let in_sight = store.select(App::room_in_sight);
    Effect::new(move || {
        if let Some(room) = in_sight.get() {
            dismiss(&room.to_string());
        }
    });

    let key = store.select(|app| app.push_key().map(str::to_owned));
    Effect::new(move || {
        let Some(key) = key.get() else { return };
        spawn_local(async move {
            let address = JsFuture::from(subscribe(&key)).await.ok().and_then(|json| json.as_string());
            if let Some(address) = address.and_then(|json| serde_json::from_str(&json).ok()) {
                store.send(Input::PushTo(address));
            }
        });
    });
}
