//! The whole app without a browser.
//!
//! [`app::App::update`] takes each input and says what the browser must do, [`view`] says what to show, and [`i18n`]
//! puts that into words. Each module uses only those before it in this order:
//!
//! [`game`], [`formats`], [`room`], [`play`], [`learn`], [`app`], [`view`], [`i18n`].

pub mod app;
pub mod formats;
pub mod game;
pub mod i18n;
pub mod learn;
pub mod play;
pub mod room;
pub mod view;
