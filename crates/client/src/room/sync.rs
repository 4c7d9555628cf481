//! Keeps a room in step with its relay: messages and intents go in, and saves and appends come out.

use sternhalma_protocol::{ClientMessage, Event, Place, RelayMessage, Setback};

use super::{
    client::{Effect, Outage, Room},
    intent::{self, Intent, Reseating},
    log,
};

/// Everything that can happen to a room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A message came.
    Heard(RelayMessage),
    /// The socket has gone.
    Lost(Outage),
    /// The tab was shown or hidden. A lent seat is taken back only where someone can see it.
    Visible(bool),
    /// Nobody has touched the page for long while the room waited for it, or someone has again.
    Idle(bool),
    /// A person asked for something.
    Intent(Intent),
    /// A person gave up this page's copy for the relay's game.
    AcceptFork,
}

impl Room {
    pub(crate) fn update(&mut self, input: Input) {
        match input {
            Input::Heard(message) => hear(self, message),
            Input::Lost(outage) => {
                self.replica.disconnected();
                self.outage = Some(outage);
            }
            Input::Visible(is_visible) => {
                self.is_visible = is_visible;
                self.has_unseen_arrival &= !is_visible;
            }
            Input::Idle(is_idle) => {
                self.is_idle = is_idle;
                if self.outage.is_none() {
                    self.effects.push(Effect::Send(ClientMessage::Idle(is_idle)));
                }
            }
            Input::Intent(intent) => draft(self, intent),
            Input::AcceptFork => {
                self.replica.accept_fork();
                self.state = None;
                self.read_on();
                self.save();
            }
        }
    }

    /// What must be done about all that has happened since the last call. A save comes before any send.
    pub(crate) fn settle(&mut self) -> Vec<Effect> {
        take_back_lent_seat(self);
        let drafts_before = self.drafts().to_vec();
        let state = self.state.as_ref().and_then(|state| state.as_ref().ok());
        let append = self.replica.next_append(|draft| {
            let revised = intent::revise(state?, draft, &self.presence);
            if revised.is_none() {
                self.dropped = intent::dropped(state?, &draft.event).or(self.dropped);
            }
            revised
        });
        if self.drafts() != drafts_before {
            self.save();
        }
        self.effects.extend(append.map(Effect::Send));
        std::mem::take(&mut self.effects)
    }
}

/// An intent is judged as if the earlier ones had been confirmed, so that it can undo one that is still on its way.
fn draft(room: &mut Room, intent: Intent) {
    room.dropped = None;
    room.refusal = None;
    let Some(confirmed) = room.state().cloned() else { return };
    let expected = room.drafts().iter().fold(confirmed, |state, draft| log::after(&state, draft.event.clone()));
    room.is_choosing_seat = matches!(&intent, Intent::Join(name) if intent::seat_to_join(&expected, name).is_none());
    // A double tap asks once.
    let is_repeat = |event: &Event| room.drafts().last().is_some_and(|draft| draft.event == *event);
    if let Some(event) = intent::event_for(&expected, intent, &room.presence).filter(|event| !is_repeat(event)) {
        room.propose(event);
    }
}

fn hear(room: &mut Room, message: RelayMessage) {
    match &message {
        RelayMessage::Welcome { presence, .. } => {
            room.presence.clone_from(presence);
            room.outage = None;
            room.refusal = None;
            if room.is_idle {
                room.effects.push(Effect::Send(ClientMessage::Idle(true)));
            }
        }
        RelayMessage::Presence(presence) => room.presence.clone_from(presence),
        _ => {}
    }
    let open_seats = |room: &Room| room.state().map_or(0, |state| state.open_seats().len());
    let (known, open_before) = (room.replica.entries().len(), open_seats(room));
    match room.replica.receive(message) {
        Ok(()) => {}
        Err(Setback::Refused(refusal)) => {
            room.refusal = Some(refusal);
            room.save();
        }
        Err(_) => room.effects.push(Effect::Reconnect),
    }
    room.read_on();
    if let new @ [_, ..] = &room.replica.entries()[known..] {
        let is_from_others = new.iter().any(|entry| Some(entry.by) != room.replica.you());
        room.has_unseen_arrival |= !room.is_visible && is_from_others && open_seats(room) < open_before;
        room.refusal = None;
        room.save();
    }
}

fn take_back_lent_seat(room: &mut Room) {
    let is_attended = room.is_visible && !room.is_idle;
    let is_ready = is_attended && room.is_connected() && room.drafts().is_empty() && room.refusal.is_none();
    if is_ready
        && let Some(state) = room.state()
        && let Some(seat) = state.game.seats().find(|&seat| state.place(seat) == Place::Lent(state.you))
    {
        room.propose(
            Reseating::SitHere(state.game.lineup[seat].given_name.to_string()).event(state.game.chair_of(seat)),
        );
    }
}
