//! The first screen, and the choices behind each of its doors.

mod first_screen;
mod pace;
mod seats;
mod setup;
mod under_way;

pub use self::{first_screen::Home, setup::Setup};
