//! The room protocol, with no I/O, no clock and no rules of the game.
//!
//! A room is a [`Log`] that grows only at its end. The relay judges each append by the [`Seats`] that the log implies.
//! A client keeps a [`Replica`] of the log, and a [`Line`] tells it when to connect, ping and give up.
//!
//! ```
//! use sternhalma_protocol::{Author, Entry, Event, Log, Occupant, Presence, Refusal};
//!
//! let (ann, bob) = (Author::from_bytes([1; 16]), Author::from_bytes([2; 16]));
//! let seats = vec![Some(Occupant::Person("Ann".into())), None];
//! let mut log = Log::default();
//! log.push(Entry { by: ann, event: Event::Open { seats, setup: String::new() } });
//!
//! let act = Event::Act("move o1-m5".into());
//! assert_eq!(log.admit(1, ann, &act, &Presence::default()), Ok(()));
//! assert_eq!(log.admit(0, ann, &act, &Presence::default()), Err(Refusal::Stale));
//! assert_eq!(log.admit(1, bob, &act, &Presence::default()), Err(Refusal::NotSeated));
//! ```

mod closing;
mod code;
mod event;
mod heartbeat;
mod ids;
mod json;
mod log;
mod message;
mod moment;
mod notice;
mod refusal;
mod replica;
mod seats;

pub use closing::Closing;
pub use code::{Finding, ParseCodeError, RoomCode};
pub use event::{Entry, Event, MAX_ACT_BYTES, MAX_NAME_CHARS, MAX_SETUP_BYTES, Occupant};
pub use heartbeat::{Line, LineEvent, Orders, Step};
pub use ids::{Author, ParseIdError, RoomId, Secret};
pub use json::read_json;
pub use log::Log;
pub use message::{ClientMessage, LATEST_VERSION, MAX_FRAME_BYTES, Presence, RelayMessage, Unreadable, VERSION};
pub use moment::Moment;
pub use notice::{Notice, PushAddress};
pub use refusal::Refusal;
pub use replica::{Draft, Replica, Setback};
pub use seats::{Place, Seats};
