//! Keeps the screen on. A browser may refuse, and has no such thing on plain HTTP.

use std::{cell::RefCell, rc::Rc};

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

    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> bool;
}

/// Holds the screen on from [`WakeLock::renew`] until it is dropped, or until the tab is hidden.
#[derive(Default)]
pub struct WakeLock(Rc<RefCell<Option<Held>>>);

struct Held(Sentinel);

impl WakeLock {
    /// Asks for the lock, unless it is held.
    pub fn renew(&self) {
        if self.0.borrow().as_ref().is_some_and(|held| !held.0.released()) {
            return;
        }
        let (Ok(asked), lock) = (request("screen"), Rc::clone(&self.0)) else { return };
        spawn_local(async move {
            if let Ok(sentinel) = JsFuture::from(asked).await {
                lock.replace(Some(Held(sentinel.unchecked_into())));
            }
        });
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.0.release();
    }
}
