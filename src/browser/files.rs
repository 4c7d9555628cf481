//! Files in and out of the page.

use js_sys::Uint8Array;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlAnchorElement};

/// No more than the first `most` bytes, so that a huge file costs nothing.
pub async fn read_start(file: &File, most: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, most.try_into().ok()?).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

pub fn download(name: &str, text: &str) {
    let Ok(link) = document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&format!("data:text/plain;charset=utf-8,{}", String::from(js_sys::encode_uri_component(text))));
    link.set_download(name);
    link.click();
}
