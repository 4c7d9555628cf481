//! What is shown and said.

mod scenes;
mod speech;
mod status;
mod table_mode;
