//! Chinese checkers in the browser.
//!
//! [`session`] decides everything and touches nothing. `browser` carries out its commands, and
//! `screens` and `board` draw it.

mod board;
mod browser;
mod screens;
pub mod session;

/// Puts the app on the page.
pub fn start() {
    if let Some(placeholder) = leptos::prelude::document().get_element_by_id("loading") {
        placeholder.remove();
    }
    leptos::mount::mount_to_body(screens::Root);
}
