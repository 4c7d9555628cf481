//! Keeps the screen on. A browser may refuse, and has no such thing on plain HTTP.

use js_sys::Promise;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// web-sys offers this only among its unstable APIs.
    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"], catch)]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// It lasts until it is dropped, or until the tab is hidden.
pub struct WakeLock(Option<JsFuture>);

impl WakeLock {
    pub fn request() -> Self {
        Self(request("screen").ok().map(JsFuture::from))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        let Some(granted) = self.0.take() else { return };
        spawn_local(async {
            let _ = granted.await.map(|sentinel| sentinel.unchecked_into::<Sentinel>().release());
        });
    }
}
