//! Puts a [`Message`](crate::view::Message) into words, with Fluent.

mod catalogue;

pub use self::catalogue::Catalogue;
