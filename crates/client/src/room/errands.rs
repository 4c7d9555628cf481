//! What a page gets from the relay beside the log: the room's code, a key to its seat, and pushes.

use sternhalma_protocol::{ClientMessage, RelayMessage, RoomCode, Secret};

use super::state::State;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Errands {
    pub code: Option<RoomCode>,
    /// The last change of seats before the code was asked for. Any later one may have ended it.
    code_asked_at: Option<usize>,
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

    /// Asking again keeps it alive.
    pub const fn renew_code(&mut self) {
        self.code_asked_at = None;
    }

    /// What is to be asked of a relay that knows version 2.
    pub fn due(&mut self, state: &State) -> Vec<ClientMessage> {
        let mut questions = Vec::new();
        let may_invite = !state.open_seats().is_empty() && (state.is_seated() || state.seats.is_host(state.you));
        let seats_changed_at = state.reseated_at.iter().copied().max().filter(|_| may_invite);
        self.code.take_if(|_| !may_invite);
        if may_invite && self.code_asked_at != seats_changed_at {
            questions.push(ClientMessage::AskCode);
        }
        self.code_asked_at = seats_changed_at;
        if self.seat_key == Request::Wanted {
            self.seat_key = Request::Sent;
            questions.push(ClientMessage::AskSeatKey);
        }
        questions
    }
}
