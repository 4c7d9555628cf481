//! What a screen reader is given to say.

use std::{cell::RefCell, time::Duration};

use leptos::prelude::{document, set_timeout};
use sternhalma_client::view::Message;

use super::shell;
use crate::words::say;

/// More than a screen reader can have waiting to be said.
const LINES_KEPT: u32 = 40;
const PATIENCE: Duration = Duration::from_millis(300);

thread_local! {
    static WAITING: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// It comes after whatever is being said.
pub fn announce(message: &Message) {
    let is_first = WAITING.with_borrow_mut(|waiting| {
        waiting.push(say(message));
        waiting.len() == 1
    });
    if is_first {
        speak();
    }
}

/// An open dialog hides the log from a screen reader, so the sentences wait for it to close.
fn speak() {
    if shell::has_open_dialog() {
        set_timeout(speak, PATIENCE);
    } else {
        for sentence in WAITING.take() {
            log(&sentence);
        }
    }
}

fn log(sentence: &str) {
    let (Some(log), Ok(line)) = (document().get_element_by_id("announcements"), document().create_element("p")) else {
        return;
    };
    line.set_text_content(Some(sentence));
    let _ = log.append_child(&line);
    if let Some(oldest) = log.first_element_child().filter(|_| log.child_element_count() > LINES_KEPT) {
        oldest.remove();
    }
}
