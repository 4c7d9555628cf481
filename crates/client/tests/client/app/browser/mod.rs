//! All that stands round the app, simulated.

mod device;
mod history;
mod relay;
mod tab;

pub use self::{device::Profile, relay::Relay, tab::Tab};
