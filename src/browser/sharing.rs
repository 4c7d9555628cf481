//! Handing a link to someone else.

use js_sys::{Object, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue, closure::Closure, prelude::wasm_bindgen};
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlDocument;

use super::language::without_language;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, js_name = share, catch)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;
}

/// The whole address of `fragment`. It names no language, so that each reader gets their own.
pub fn absolute(fragment: &str) -> String {
    let here = without_language(&window().location().href().unwrap_or_default());
    format!("{}{fragment}", here.split('#').next().unwrap_or_default())
}

/// Whether the site's address means "this computer", and so leads nowhere on any other.
pub fn is_site_private() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    matches!(&host[..], "localhost" | "[::1]" | "0.0.0.0") || host.starts_with("127.")
}

/// Copies `text`, which must also be what is selected. Gives whether it worked.
pub async fn copy(text: &str) -> bool {
    // Plain HTTP, which a home network uses, has no clipboard API.
    let has_clipboard = window().is_secure_context();
    has_clipboard && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
        || document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

pub fn can_share() -> bool {
    Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

/// Many apps drop the `title`, and pass on the `text`.
pub fn share(title: &str, text: Option<&str>, link: &str) {
    let data = Object::new();
    for (key, value) in [("title", title), ("url", link)].into_iter().chain(text.map(|text| ("text", text))) {
        let _ = Reflect::set(&data, &key.into(), &value.into());
    }
    if let Ok(sheet) = open_share_sheet(&data) {
        // Closing the sheet counts as a failure.
        let ignore = Closure::new(|_| ());
        let _ = sheet.catch(&ignore);
        ignore.forget();
    }
}
