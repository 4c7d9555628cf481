//! Keeps a room in step with its relay: messages and intents go in, and saves and appends come out.

use sternhalma_protocol::{ClientMessage, Closing, Event, Notice, PushAddress, RelayMessage, Setback};

use super::{
    client::{Effect, Outage, Room},
    errands::Request,
    intent::{self, Intent, Reseating},
    log,
    notices::{self, Outlook},
    state::State,
};
use crate::formats::Pace;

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
    /// The device's clock shows this, in milliseconds.
    Time(u64),
    /// A person chose to wait for the one who is away.
    Wait,
    /// A person wants a link to their seat.
    WantSeatKey,
    /// This browser takes pushes here.
    PushTo(PushAddress),
}

impl Room {
    pub(crate) fn update(&mut self, input: Input) {
        match input {
            Input::Heard(message) => hear(self, message),
            Input::Lost(outage) => {
                self.replica.disconnected();
                self.timeline.disconnected();
                self.outage = Some(outage);
            }
            Input::Visible(is_visible) => {
                if std::mem::replace(&mut self.is_visible, is_visible) != is_visible && self.knows_version_2() {
                    self.effects.push(Effect::Send(ClientMessage::Hidden(!is_visible)));
                }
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
                self.timeline.adopt(0);
                self.state = None;
                self.read_on();
                self.save();
            }
            Input::Time(device_ms) => self.timeline.device_ms = device_ms,
            Input::Wait => {
                self.waits_for.extend(self.absentee().zip(self.state()).map(|(seat, state)| state.game.chair_of(seat)));
                self.save();
            }
            Input::WantSeatKey => self.errands.seat_key = Request::Wanted,
            Input::PushTo(address) => {
                self.errands.subscription = Request::Sent;
                self.effects.push(Effect::Send(ClientMessage::Subscribe(address)));
            }
        }
    }

    /// Whether the relay is connected, and has more than version 1.
    pub(crate) fn knows_version_2(&self) -> bool {
        self.outage.is_none() && self.timeline.now().is_some()
    }

    /// In place of [`Self::settle`], for a room that is only followed.
    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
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
        let messages = match (&self.state, self.timeline.now()) {
            (Some(Ok(state)), Some(now)) if self.is_connected() => append
                .map(|append| notices::with_wakes(state, append))
                .into_iter()
                .chain(self.errands.due(state, now))
                .collect(),
            _ => Vec::from_iter(append),
        };
        self.effects.extend(messages.into_iter().map(Effect::Send));
        self.take_effects()
    }
}

/// An intent is judged as if the earlier ones had been confirmed, so that it can undo one that is still on its way.
fn draft(room: &mut Room, intent: Intent) {
    room.dropped = None;
    room.unused_link = None;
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
            if !room.is_visible && room.knows_version_2() {
                room.effects.push(Effect::Send(ClientMessage::Hidden(true)));
            }
        }
        RelayMessage::Times { at, times, now } => return room.timeline.hear(*at, times, *now),
        RelayMessage::Presence(presence) => room.presence.clone_from(presence),
        _ => {}
    }
    room.errands.hear(&message);
    let is_as_it_happens = matches!(message, RelayMessage::Appended { .. });
    let (known, outlook) = (room.replica.entries().len(), room.state().filter(|_| !room.is_visible).map(Outlook::of));
    let you = room.replica.you();
    let timeouts = room.state().map_or(0, State::own_timeouts);
    match room.replica.receive(message) {
        Ok(()) => {}
        Err(Setback::Refused(refusal)) => {
            room.refusal = Some(refusal);
            room.save();
        }
        Err(_) => room.effects.push(Effect::Reconnect),
    }
    if room.is_connected() && room.timeline.adopt(known) {
        room.state = None;
    }
    room.read_on();
    if room.is_connected() && !room.knows_version_2() && room.pace() != Pace::Live {
        return room.update(Input::Lost(Outage::Closed(Closing::RelayOutdated)));
    }
    if room.replica.entries().len() > known || known > 0 && room.replica.you() != you {
        room.refusal = None;
        room.save();
        alert(room, outlook.as_ref());
    }
    // A page that has just lost its seat to the clock is unattended, and must not take it back by itself.
    if is_as_it_happens
        && room.state().is_some_and(|state| state.own_timeouts() > timeouts && state.own_lent_seat().is_some())
    {
        room.update(Input::Idle(true));
    }
}

/// There is an `earlier` outlook only for a page that is out of sight.
fn alert(room: &mut Room, earlier: Option<&Outlook>) {
    if let Some((state, earlier)) = room.state().zip(earlier)
        && let Some(notice) = Outlook::of(state).notice_for(state.you, earlier)
    {
        room.has_unseen_arrival |= notice == Notice::Joined;
        room.effects.push(Effect::Alert(notice));
    }
}

fn take_back_lent_seat(room: &mut Room) {
    let is_attended = room.is_visible && !room.is_idle;
    let is_ready = is_attended && room.is_connected() && room.drafts().is_empty() && room.refusal.is_none();
    if is_ready
        && let Some(state) = room.state()
        && let Some(seat) = state.own_lent_seat()
    {
        room.propose(
            Reseating::SitHere(state.game.lineup[seat].given_name.to_string()).event(state.game.chair_of(seat)),
        );
    }
}
