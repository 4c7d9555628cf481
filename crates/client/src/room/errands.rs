//! What a page gets from the relay beside the log: the room's code, a key to its seat, and pushes.

use sternhalma_protocol::{ClientMessage, Moment, RelayMessage, RoomCode, Secret};

use super::state::State;
use crate::formats::HOUR_MS;

/// Asking again keeps a code alive.
const RENEW_CODE_MS: u64 = HOUR_MS;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Errands {
    pub code: Option<RoomCode>,
    /// The last change of seats before the code was asked for, as a later one may have ended it, and the hour.
    code_asked_at: Option<(usize, u64)>,
    pub seat_key: Request<Secret>,
    /// The relay's, if it sends pushes.
    pub push_key: Option<String>,
    pub subscription: Request<()>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Request<T> {
    #[default]
    Unwanted,
    Wanted,
    Sent,
    Granted(T),
    Refused,
}

impl Errands {
    pub fn hear(&mut self, message: &RelayMessage) {
        match message {
            RelayMessage::Welcome { .. } => {
                let seat_key = if self.seat_key == Request::Unwanted { Request::Unwanted } else { Request::Wanted };
                *self = Self { code: self.code, seat_key, ..Self::default() };
            }
            RelayMessage::Code(code) => self.code = *code,
            RelayMessage::SeatKey(key) => self.seat_key = key.map_or(Request::Refused, Request::Granted),
            RelayMessage::PushKey(key) => self.push_key = Some(key.clone()),
            RelayMessage::Subscribed(true) => self.subscription = Request::Granted(()),
            RelayMessage::Subscribed(false) => self.subscription = Request::Refused,
            _ => {}
        }
    }

    /// What is to be asked of a relay that knows version 2.
    pub fn due(&mut self, state: &State, now: Moment) -> Vec<ClientMessage> {
        let mut questions = Vec::new();
        let may_invite = !state.open_seats().is_empty() && state.has_rights();
        let occasion =
            state.reseated_at.iter().max().filter(|_| may_invite).map(|&at| (at, now.running_ms / RENEW_CODE_MS));
        self.code.take_if(|_| !may_invite);
        if may_invite && self.code_asked_at != occasion {
            questions.push(ClientMessage::AskCode);
        }
        self.code_asked_at = occasion;
        if self.seat_key == Request::Wanted {
            self.seat_key = Request::Sent;
            questions.push(ClientMessage::AskSeatKey);
        }
        questions
    }
}
