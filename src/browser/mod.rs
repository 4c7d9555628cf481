//! One adapter for each side effect, and the store that joins them to the app.

mod address;
mod attention;
pub mod clock;
mod device;
mod engine;
pub mod files;
pub mod language;
pub mod notifications;
mod relay_address;
pub mod sharing;
pub mod shell;
mod socket;
mod sockets;
pub mod sound;
pub mod speech;
mod store;
pub mod translator;
mod wake_lock;
mod window_events;

pub use self::{store::Store, wake_lock::WakeLock, window_events::listen};
