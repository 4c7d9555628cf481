//! Keeps the page true under a browser's translator.
//!
//! A translator puts a `<font>` in place of each text node, and Leptos goes on writing to the node that was taken out.
//! So a node that is written to is put back, and the translator then translates it afresh.

use js_sys::{Array, Reflect};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{MutationObserver, MutationObserverInit, MutationRecord, Node};

/// The property in which a text node remembers its `<font>`.
const TRANSLATION: &str = "translation";

pub fn watch() {
    let react = Closure::<dyn Fn(Array, MutationObserver)>::new(|records: Array, observer: MutationObserver| {
        for record in records.iter().map(MutationRecord::unchecked_from_js) {
            let _ = if record.type_() == "childList" { follow_text(&record, &observer) } else { put_back(&record) };
        }
    });
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    if let Ok(observer) = MutationObserver::new(react.into_js_value().unchecked_ref()) {
        let _ = observer.observe_with_options(&document(), &options);
    }
}

fn follow_text(record: &MutationRecord, observer: &MutationObserver) -> Result<(), JsValue> {
    let Some(text) = record.removed_nodes().get(0).filter(|node| node.node_type() == Node::TEXT_NODE) else {
        return Ok(());
    };
    // It was replaced in one step, or else the translation was put in front of it first.
    let stand_in = record.added_nodes().get(0).or(record.previous_sibling());
    let Some(font) = stand_in.filter(|node| node.node_name() == "FONT") else { return Ok(()) };
    Reflect::set(&text, &TRANSLATION.into(), &font)?;
    let options = MutationObserverInit::new();
    options.set_character_data(true);
    observer.observe_with_options(&text, &options)
}

fn put_back(record: &MutationRecord) -> Result<(), JsValue> {
    let Some(text) = record.target().filter(|text| !text.is_connected()) else { return Ok(()) };
    let font: Node = Reflect::get(&text, &TRANSLATION.into())?.unchecked_into();
    font.parent_node().map_or(Ok(()), |parent| parent.replace_child(&text, &font).map(drop))
}
