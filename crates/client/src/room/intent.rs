//! What a person can ask of a room, and what becomes of that when something else happens first.

use sternhalma_ai::Strength;
use sternhalma_protocol::{Draft, Event, Occupant, Place, Presence};
use sternhalma_rules::Seat;

use super::{action::Action, log, reaction::Reaction, state::State};
use crate::game::Name;

/// What a person asks for, beside a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intent {
    /// Take an open seat, under this name.
    Join(String),
    /// Change who has this chair.
    Reseat(usize, Reseating),
    /// Ask to go back to before one's own last move.
    Takeback,
    /// Give up the game.
    Resign,
    /// Ask for another game, or agree to one.
    Rematch,
    /// Ask to play on for places, or agree to it.
    PlayOn,
    /// Ask to stop the clock, or agree to it.
    Pause,
    /// Start it again.
    Resume,
    /// Say this to the others.
    React(Reaction),
    /// Say yes to the offer that stands.
    Agree,
    /// Say no to it, or withdraw it.
    Decline,
    /// As the host, allow hints or stop them.
    AllowHints(bool),
}

/// A change to one chair.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reseating {
    /// Someone at this device takes it, under this name.
    SitHere(String),
    /// A computer takes it.
    Computer(Strength),
    /// A computer plays it until its person is back.
    Lend,
    /// It is opened to anybody.
    Free,
}

/// A draft that came to nothing, for a reason that is not plain to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dropped {
    Move,
    Seat,
    LastSeat,
}

impl Reseating {
    pub(super) fn event(&self, chair: usize) -> Event {
        let sit = |occupant: Occupant| Event::Sit { seat: chair, occupant };
        match self {
            Self::SitHere(name) => sit(Occupant::Person(Name::shortened(name).to_string())),
            Self::Computer(level) => sit(Occupant::Computer(level.to_string())),
            Self::Lend => Event::Lend(chair),
            Self::Free => Event::Vacate(chair),
        }
    }
}

/// Nothing if the intent makes no sense now.
pub fn event_for(state: &State, intent: Intent, presence: &Presence) -> Option<Event> {
    let event = match intent {
        Intent::Join(name) => sit(state, seat_to_join(state, &name)?, &name)?,
        Intent::Reseat(chair, Reseating::SitHere(name)) if !state.is_seated() => {
            sit(state, state.seat_of(chair)?, &name)?
        }
        Intent::Reseat(chair, change) => change.event(chair),
        Intent::Takeback => Action::Takeback.into(),
        Intent::Resign => Action::Resign(state.game.chair_of(state.seat_to_resign()?)).into(),
        Intent::Rematch => Action::Rematch.into(),
        Intent::PlayOn => Action::PlayOn.into(),
        Intent::Pause => Action::Pause.into(),
        Intent::Resume => Action::Resume.into(),
        Intent::React(reaction) => Action::React(reaction).into(),
        Intent::Agree => Action::Agree.into(),
        Intent::Decline => Action::Decline.into(),
        Intent::AllowHints(is_allowed) => Action::AllowHints(is_allowed).into(),
    };
    would_count(state, &event, presence).then_some(event)
}

/// What to append in place of a draft that the entries since `draft.at` have overtaken.
pub fn revise(state: &State, draft: &Draft, presence: &Presence) -> Option<Event> {
    let has_chair_changed = |chair: usize| state.reseated_at.get(chair).is_some_and(|&at| at > draft.at);
    let is_own = |chair: usize| state.seat_of(chair).is_some_and(|seat| state.place(seat).holder() == Some(state.you));
    let is_still_meant = match (&draft.event, Action::of(&draft.event)) {
        (&Event::Sit { seat: chair, occupant: Occupant::Person(_) }, _) if is_own(chair) => true,
        (Event::Sit { seat, occupant: Occupant::Person(name) }, _) if has_chair_changed(*seat) => {
            return sit(state, seat_to_join(state, name)?, name);
        }
        (&(Event::Sit { seat: chair, .. } | Event::Vacate(chair) | Event::Lend(chair)), _) => !has_chair_changed(chair),
        (_, Some(Action::Move(_) | Action::Computer(_))) => state.moved_at <= draft.at,
        // It is worked out again if the time is still up.
        (_, Some(Action::Timeout(_))) => false,
        (_, Some(Action::Agree | Action::Decline)) => state.offer.as_ref().is_some_and(|offer| offer.at < draft.at),
        (_, Some(Action::Resign(_) | Action::Hint | Action::AllowHints(_))) => state.dealt_at <= draft.at,
        _ => state.rewound_at <= draft.at,
    };
    (is_still_meant && would_count(state, &draft.event, presence)).then(|| draft.event.clone())
}

/// What to tell when the draft of `event` is dropped.
pub fn dropped(state: &State, event: &Event) -> Option<Dropped> {
    match (event, Action::of(event)) {
        (_, Some(Action::Move(_))) => Some(Dropped::Move),
        (Event::Sit { occupant: Occupant::Person(_), .. }, _) if !state.is_seated() => {
            Some(if state.open_seats().is_empty() { Dropped::LastSeat } else { Dropped::Seat })
        }
        _ => None,
    }
}

/// The open seat that last had this name, or else the first. None if that could be somebody else's game.
pub fn seat_to_join(state: &State, name: &str) -> Option<Seat> {
    let (name, lineup) = (Name::shortened(name).to_lowercase(), &state.game.lineup);
    let mut open = state.open_seats();
    let is_theirs = |seat: &Seat| !name.is_empty() && lineup[*seat].given_name.to_lowercase() == name;
    if open.iter().any(is_theirs) {
        open.retain(is_theirs);
    }
    let has_begun = state.game.history.turns().len() > 0 || !state.game.series.is_first_game();
    let is_somebodys = |&seat: &Seat| !lineup[seat].given_name.is_empty();
    let is_ambiguous = open.len() > 1 && has_begun && open.iter().any(is_somebodys);
    if is_ambiguous { None } else { open.first().copied() }
}

/// For someone who has no seat yet. With no name, the seat's last one stays.
fn sit(state: &State, seat: Seat, name: &str) -> Option<Event> {
    let name = if name.trim().is_empty() { &state.game.lineup[seat].given_name } else { name };
    (!state.is_seated()).then(|| Reseating::SitHere(name.to_owned()).event(state.game.chair_of(seat)))
}

fn would_count(state: &State, event: &Event, presence: &Presence) -> bool {
    state.seats.admit(state.you, event, presence).is_ok()
        && Action::of(event).is_none_or(|action| log::allows(state, &action))
}

impl State {
    /// Of this page's seats that are still in the game, the next to move. None if only seats that are open, and have
    /// never moved, could win by it.
    pub fn seat_to_resign(&self) -> Option<Seat> {
        let own = self.in_turn().find(|&seat| self.plays(self.you, seat))?;
        let is_empty = |seat: Seat| self.place(seat) == Place::Open && self.moves_of(seat).is_empty();
        self.game
            .racing()
            .any(|rival| !self.game.position().setup().are_allies(rival, own) && !is_empty(rival))
            .then_some(own)
    }

    /// Whether the offer would stop waiting for `seat` if it were lent.
    pub fn lending_ends_the_wait(&self, seat: Seat) -> bool {
        !log::after(self, Event::Lend(self.game.chair_of(seat))).awaited().contains(&seat)
    }
}
