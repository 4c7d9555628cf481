//! Whom a room waits for, and who should be told when that changes.

use sternhalma_protocol::{Author, ClientMessage, Notice, Place};
use sternhalma_rules::Seat;

use super::{client::Room, log, state::State};

/// What a room needs from this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Answer,
    Move,
    /// Someone's time has run out, and only a page can move for them.
    Timeout,
}

/// All about a room that is worth a notice.
pub struct Outlook {
    people: Vec<Author>,
    next: Option<Author>,
    /// The question's index in the log, and who has yet to answer it.
    asked: Vec<(usize, Author)>,
    asker: Option<Author>,
    is_over: bool,
}

impl Outlook {
    pub fn of(state: &State) -> Self {
        let people: Vec<Author> = state.seats.places().iter().filter_map(|place| place.holder()).collect();
        let question =
            |&person: &Author| Some((state.offer.as_ref().filter(|_| state.is_awaiting(person))?.at, person));
        let asked = people.iter().filter_map(question).collect();
        Self {
            people,
            next: state.next_person(),
            asked,
            asker: state.offer.as_ref().map(|offer| offer.by),
            is_over: state.game.is_over(),
        }
    }

    /// What has changed for `person` since `earlier`.
    pub fn notice_for(&self, person: Author, earlier: &Self) -> Option<Notice> {
        let is_newly_asked = self.asked.iter().any(|asked| asked.1 == person && !earlier.asked.contains(asked));
        let has_newcomer = self.people.iter().any(|other| !earlier.people.contains(other));
        let is_answered = earlier.asker == Some(person) && self.asker != earlier.asker;
        let news = [
            (is_newly_asked, Notice::Asked),
            (self.is_over && !earlier.is_over, Notice::Ended),
            (has_newcomer, Notice::Joined),
            (self.next == Some(person) && (earlier.next != self.next || is_answered), Notice::Turn),
        ];
        let is_player = self.people.contains(&person) && earlier.people.contains(&person);
        news.into_iter().find(|&(is_news, _)| is_news && is_player).map(|(_, notice)| notice)
    }
}

/// An append with the seats that it wakes, if there are any.
pub fn with_wakes(state: &State, message: ClientMessage) -> ClientMessage {
    let ClientMessage::Append { at, event } = &message else { return message };
    let (before, after) = (Outlook::of(state), Outlook::of(&log::after(state, event.clone())));
    let notice = |(chair, place): (usize, &Place)| {
        Some((chair, after.notice_for(place.holder().filter(|&holder| holder != state.you)?, &before)?))
    };
    let wake: Vec<(usize, Notice)> = state.seats.places().iter().enumerate().filter_map(notice).collect();
    if wake.is_empty() { message } else { ClientMessage::AppendAndWake { at: *at, event: event.clone(), wake } }
}

impl State {
    /// Who makes the next move that no computer makes. Their page plays the computers before it if no other page has,
    /// so the game goes on even if the last mover closed theirs too soon.
    fn next_person(&self) -> Option<Author> {
        let is_a_persons = |&seat: &Seat| self.computer_for(seat).is_none() && !self.only_passes(seat);
        self.place(self.in_turn().find(is_a_persons).filter(|_| !self.game.is_over())?).holder()
    }

    fn only_passes(&self, seat: Seat) -> bool {
        self.game.history.place(seat).is_some() || self.game.position().waits_for_partners(seat)
    }
}

impl Room {
    /// A room that nobody else has come to yet needs nothing.
    pub(crate) fn need(&self) -> Option<Need> {
        let state = self.state().filter(|state| state.is_seated() && !self.is_interrupted())?;
        let has_company =
            state.open_seats().is_empty() || Outlook::of(state).people.iter().any(|&one| one != state.you);
        let needs = [
            (state.pace.is_slow() && self.is_time_up(), Need::Timeout),
            (self.is_asked(), Need::Answer),
            (has_company && state.next_person() == Some(state.you), Need::Move),
        ];
        needs.into_iter().find(|&(is_needed, _)| is_needed).map(|(_, need)| need)
    }
}
