//! Every game that this device keeps, and the way in for one from elsewhere.

mod backup;
mod import;
mod page;
mod record;
mod rows;
mod shelf;

pub use self::{import::ImportDraft, page::MyGames};
