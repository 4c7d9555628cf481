//! Files in and out of the page.

use std::time::Duration;

use gloo_file::{Blob, ObjectUrl, futures::read_as_text};
use leptos::prelude::{document, event_target, set_timeout};
use sternhalma_client::app;
use wasm_bindgen::JsCast;
use web_sys::{Event, File, HtmlAnchorElement, HtmlInputElement};

use super::device::Browser;

pub const RECORD_NAME: &str = "chinese-checkers.txt";
const BACKUP_NAME: &str = "chinese-checkers-everything.json";
/// Some browsers read a download only once the player has said where to put it.
const KEEP_DOWNLOAD: Duration = Duration::from_secs(300);

/// The file that was just chosen in a field, which can then choose the same again, once that has been put right.
pub fn take_chosen(event: &Event) -> Option<File> {
    let input: HtmlInputElement = event_target(event);
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// The browser takes it for UTF-8, unless a byte-order mark says otherwise.
pub async fn read(file: File) -> Option<String> {
    read_as_text(&Blob::from(file)).await.ok()
}

pub fn download(name: &str, text: &str) {
    let Ok(link) = document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    let url = ObjectUrl::from(Blob::new_with_options(text, Some("application/octet-stream")));
    link.set_href(&url);
    link.set_download(name);
    link.click();
    set_timeout(move || drop(url), KEEP_DOWNLOAD);
}

pub fn download_backup(warning: String) {
    download(BACKUP_NAME, &app::export(&Browser::new(), warning));
}
