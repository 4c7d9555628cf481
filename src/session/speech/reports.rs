use sternhalma_rules::{Hole, Route, Seat};

use crate::{
    session::{
        Session, Table,
        grammar::{counted, join_with_and},
    },
    sorting::sorted_by_key,
};

/// What a player can ask to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// The last round's moves, and whose turn it is.
    Repeat,
    /// Where the asker's marbles are.
    Marbles,
    /// Who is ahead.
    Race,
}

impl Report {
    /// Each, with the words on its button.
    pub const ALL: [(Self, &str); 3] =
        [(Self::Repeat, "Repeat"), (Self::Marbles, "Where are my marbles"), (Self::Race, "Who is ahead")];
}

impl Session {
    /// The answer, in sentences.
    pub fn report(&self, report: Report) -> String {
        let table = &self.table;
        let sentences = match report {
            Report::Repeat => {
                let moves = table.last_round().map(|(seat, route)| table.tell_move(seat, route));
                let offer = self.room().and_then(|room| room.offer()).map(|offer| offer.text);
                moves
                    .chain([self.spoken_headline()])
                    .chain(self.spoken_gesture())
                    .chain(self.spoken_notice())
                    .chain(offer)
                    .collect()
            }
            Report::Marbles => match self.person_in_play() {
                Some(seat) => vec![table.tell_marbles(seat)],
                None => table.seating().seats().map(|seat| table.tell_marbles(seat)).collect(),
            },
            Report::Race => table.tell_race(),
        };
        sentences.join(" ")
    }
}

pub(super) fn listed(holes: impl IntoIterator<Item = Hole>) -> String {
    join_with_and(&holes.into_iter().map(|hole| hole.to_string()).collect::<Vec<_>>())
}

pub(in crate::session) fn tell_route(who: &str, route: &Route) -> String {
    match *route.holes() {
        [from, to] if from.distance(to) == 1 => format!("{who} stepped from {from} to {to}."),
        [from, to] => format!("{who} jumped from {from} to {to}."),
        [from, ref stops @ .., to] => format!("{who} jumped from {from} to {to}, by {}.", listed(stops.to_vec())),
        _ => format!("{who} had no move and passed."),
    }
}

impl Table {
    pub(super) fn tell_move(&self, seat: Seat, route: &Route) -> String {
        tell_route(&self.roll_call(&[seat]), route)
    }

    pub(in crate::session) fn tell_marbles(&self, seat: Seat) -> String {
        let (whose, target) = (self.possessive(seat), self.seating().target(seat));
        let marbles =
            listed(sorted_by_key(self.position().marbles(seat).iter(), |&hole| (hole.distance(target.tip()), hole)));
        let count = self.position().marbles_in(seat);
        format!(
            "From the front, {whose} marbles are on {marbles}. {count} in the target, whose tip is {}.",
            target.tip()
        )
    }

    fn tell_race(&self) -> Vec<String> {
        let seats = self.seating().seats().filter(|&seat| self.place_taken(seat).is_none());
        let order = sorted_by_key(seats, |&seat| self.steps_to_go(seat));
        let leaders = &order[..order.partition_point(|&seat| self.steps_to_go(seat) == self.steps_to_go(order[0]))];
        let lead = match *leaders {
            _ if self.is_over() => "The game is over.".to_owned(),
            _ if leaders.len() == order.len() => "The race is level.".to_owned(),
            [leader] if !self.is_lone_human(leader) => format!("{} is ahead.", self.player(leader).name()),
            _ => format!("{} are ahead.", self.roll_call(leaders)),
        };
        let line = |&seat: &Seat| {
            let (steps, count) = (counted(self.steps_to_go(seat), "step"), self.position().marbles_in(seat));
            format!("{}: {steps} to go, {count} in.", self.roll_call(&[seat]))
        };
        let place = |seat: Seat| Some(format!("{} finished {}.", self.roll_call(&[seat]), self.place_taken(seat)?));
        self.seating().seats().filter_map(place).chain([lead]).chain(order.iter().map(line)).collect()
    }
}
