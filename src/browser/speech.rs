//! What a screen reader is given to say.

use std::{cell::RefCell, time::Duration};

use leptos::prelude::{document, set_timeout};

use super::shell;

/// More than a screen reader can have waiting to be said.
const LINES_KEPT: u32 = 40;
const PATIENCE: Duration = Duration::from_millis(300);

thread_local! {
    static WAITING: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// It comes after whatever is being said.
pub fn announce(sentence: &str) {
    let is_first = WAITING.with_borrow_mut(|waiting| {
        waiting.push(sentence.to_owned());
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
        WAITING.take().iter().for_each(|sentence| _ = log(sentence));
    }
}

fn log(sentence: &str) -> Option<()> {
    let (log, line) = (document().get_element_by_id("announcements")?, document().create_element("p").ok()?);
    line.set_text_content(Some(sentence));
    log.append_child(&line).ok()?;
    log.first_element_child().filter(|_| log.child_element_count() > LINES_KEPT).map(|oldest| oldest.remove())
}
