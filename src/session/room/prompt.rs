//! What a room asks of the player, and what it tells them in passing.

use sternhalma_protocol::{Author, Place};
use sternhalma_rules::{Move, Seat};

use super::{
    Attendance, Outage, Reseating, Room, Wish,
    offer::Proposal,
    record::{News, Record},
};
use crate::session::{
    Tone,
    grammar::{counted, join_with_and},
    sentence,
};

/// A takeback undoes one round at most, unless its asker had to pass since.
const MOVES_NAMED: usize = 6;

/// A question, or the wait for someone else's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// What is asked.
    pub text: String,
    /// The words on each button, and what it does. The last is the one that is expected.
    pub answers: Vec<(&'static str, Wish)>,
}

impl Room {
    /// The offer that stands, as this page sees it.
    pub fn offer(&self) -> Option<Prompt> {
        let record = self.record()?;
        let offer = record.offer.as_ref()?;
        let what = match offer.proposal {
            Proposal::Takeback(kept) => format!("to take back {}", moves_after(record, kept, offer.by)),
            Proposal::Rematch => "for a rematch".to_owned(),
            Proposal::PlayOn => "to play on for places".to_owned(),
        };
        let asker = record.seats_of(offer.by);
        let verb = if offer.by == record.you || asker.len() > 1 { "ask" } else { "asks" };
        let question = format!("{} {verb} {what}.", record.table.roll_call(&asker));

        let (text, answers) = if self.is_asked() {
            (question, vec![("Decline", Wish::Decline), ("Accept", Wish::Agree)])
        } else {
            let withdraw = offer.agreed.contains(&record.you).then_some(("Withdraw", Wish::Decline));
            (format!("{question} Waiting for {}.", record.table.roll_call(&record.awaited())), Vec::from_iter(withdraw))
        };
        Some(Prompt { text, answers })
    }

    /// Whether the others are waiting for this page's answer.
    pub fn is_asked(&self) -> bool {
        self.record().is_some_and(|record| record.is_awaiting(record.you))
    }

    /// What can be done about a person who is away while the room waits for them.
    pub fn absence(&self) -> Option<Prompt> {
        let record = self.record().filter(|record| record.seats.is_seated(record.you))?;
        let mover = (!record.table.is_over()).then(|| record.table.position().to_move());
        let needed = if record.offer.is_some() { record.awaited() } else { Vec::from_iter(mover) };
        let seat = needed.into_iter().find(|&seat| self.attendance(seat) == Attendance::Away)?;
        Some(Prompt {
            text: format!(
                "{} is away. A computer can play the seat until they are back.",
                record.table.player(seat).name()
            ),
            answers: vec![("Lend the seat", Wish::Reseat(record.chair_of(seat), Reseating::Lend))],
        })
    }

    /// What resigning would do, if anyone here can.
    pub fn resignation(&self) -> Option<String> {
        let record = self.record().filter(|_| self.replica.is_live())?;
        let seat = record.next_own_seat()?;
        let whose = record.table.possessive(seat);
        let result = if record.table.ends_without(seat) {
            "The game will end"
        } else {
            "The others play on, and a computer moves those marbles"
        };
        let stake = if record.table.is_for_places() { "place" } else { "game" };
        Some(format!("This gives up {whose} {stake}. {result}."))
    }

    /// One sentence for the status panel, if the room has any.
    pub(in crate::session) fn remark(&self) -> Option<(String, Tone)> {
        let record = self.record()?;
        let has_move = self.pending_move().is_some();
        let complaint =
            || self.refusal.map(|refusal| sentence(&refusal.to_string())).or(self.notice.map(str::to_owned));
        let notice = match &self.outage {
            Some(Outage::Connecting) => return Some(("Connecting…".to_owned(), Tone::Quiet)),
            Some(_) if has_move => Some("Reconnecting. The move will be sent then.".to_owned()),
            Some(Outage::Closed(closing)) => Some(sentence(&closing.to_string())),
            Some(_) => Some("No connection. Reconnecting…".to_owned()),
            None if self.replica.is_delayed() => Some("The relay cannot save just now. Trying again…".to_owned()),
            None => complaint(),
        };
        let is_early = record.table.game.turns().len() == 0 && record.seats.places().contains(&Place::Open);
        let quiet = match record.seats.is_seated(record.you) {
            false => Some("You are watching."),
            true => (is_early && self.may_move(record.table.position().to_move()))
                .then_some("You may move before the rest arrive."),
        };
        let news = || Some((tell(record, record.news?)?, Tone::News));
        notice.map(|notice| (notice, Tone::Notice)).or_else(news).or(quiet.map(|words| (words.to_owned(), Tone::Quiet)))
    }
}

fn tell(record: &Record, news: News) -> Option<String> {
    let who = |author: Author| Some(record.seats_of(author)).filter(|seats| !seats.is_empty());
    let (seats, what) = match news {
        News::Declined(author) => (who(author)?, "declined"),
        News::TakenBack(author) => (who(author)?, "took back a move"),
        News::Freed(by, holder) => (who(by).filter(|_| holder == record.you)?, "freed your seat"),
        News::Back(seat, moves) => {
            return Some(format!(
                "A computer played {} in {} seat.",
                counted(moves, "move"),
                record.table.possessive(seat)
            ));
        }
        News::Hints(true) => return Some("The host has allowed hints.".to_owned()),
        News::Hints(false) => return Some("The host has switched hints off.".to_owned()),
        News::Resigned(_) if record.table.is_over() => return None,
        News::Resigned(seat) => (vec![seat], "resigned. A computer moves those marbles"),
    };
    Some(format!("{} {what}.", record.table.roll_call(&seats)))
}

/// "their o1-m5, Cat’s e4-e5 and your c1-e5".
fn moves_after(record: &Record, kept: usize, asker: Author) -> String {
    let is_askers = |seat: Seat| asker != record.you && record.seats_of(asker) == [seat];
    let whose = |seat: Seat| if is_askers(seat) { "their".to_owned() } else { record.table.possessive(seat) };
    let undone = record.table.game.turns().skip(kept).filter(|(_, route)| route.to_move() != Move::Pass);
    let mut names: Vec<String> = undone.map(|(seat, route)| format!("{} {}", whose(seat), route.to_move())).collect();
    if names.len() > MOVES_NAMED {
        let rest = names.split_off(MOVES_NAMED).len();
        names.push(counted(rest, "later move"));
    }
    join_with_and(&names)
}
