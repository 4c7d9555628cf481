//! Chinese checkers in the browser.
//!
//! [`sternhalma_client`] decides everything and touches nothing. `browser` carries out its commands, and `screens` and
//! `board` draw it.

mod board;
mod browser;
mod screens;
mod words;

/// Puts the app on the page. Players see `version` among the options.
pub fn start(version: &'static str) {
    browser::shell::report_panics();
    browser::translator::watch();
    leptos::mount::mount_to_body(move || leptos::view! { <screens::Root version /> });
    browser::shell::remove_plain_page();
}
