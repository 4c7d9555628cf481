//! Files in and out of the page.

use gloo_file::{Blob, futures::read_as_text};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlAnchorElement};

pub const RECORD_NAME: &str = "chinese-checkers.txt";

/// The browser takes it for UTF-8, unless a byte-order mark says otherwise.
pub async fn read(file: File) -> Option<String> {
    read_as_text(&Blob::from(file)).await.ok()
}

pub fn download(name: &str, text: &str) {
    let Ok(link) = document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&format!("data:text/plain;charset=utf-8,{}", String::from(js_sys::encode_uri_component(text))));
    link.set_download(name);
    link.click();
}
