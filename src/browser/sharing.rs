//! Handing a link to someone else.

use js_sys::{Object, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue, closure::Closure, prelude::wasm_bindgen};
use web_sys::HtmlDocument;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, js_name = share, catch)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;
}

/// The whole address of `fragment`.
pub fn absolute(fragment: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{fragment}", here.split('#').next().unwrap_or_default())
}

/// Whether the site's address means "this computer", and so leads nowhere on any other.
pub fn is_site_private() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    matches!(&host[..], "localhost" | "[::1]" | "0.0.0.0") || host.starts_with("127.")
}

/// Whether it worked. The newer clipboard API is missing on plain HTTP, which a home network uses.
pub fn copy_selection() -> bool {
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

pub fn can_share() -> bool {
    Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

pub fn share(title: &str, link: &str) {
    let data = Object::new();
    for (key, value) in [("title", title), ("url", link)] {
        let _ = Reflect::set(&data, &key.into(), &value.into());
    }
    if let Ok(sheet) = open_share_sheet(&data) {
        // Closing the sheet counts as a failure.
        let ignore = Closure::new(|_| ());
        let _ = sheet.catch(&ignore);
        ignore.forget();
    }
}
