//! Who won and why, in words.

use std::cmp::Reverse;

use sternhalma_rules::{Ending, MARBLES_EACH, Outcome, Seat, TURNS_EACH};

use super::{Player, Table, grammar::join_with_and};
use crate::sorting::sorted_by_key;

/// One line of the final table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Players who are level share a place.
    pub place: usize,
    /// Who it is.
    pub player: Player,
    /// How many of their own marbles are in their target.
    pub marbles_in: usize,
    /// Whether they gave up, and so come last.
    pub has_resigned: bool,
}

/// The end of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Who won.
    pub headline: String,
    /// Why.
    pub reason: String,
    /// The winners, then those who took places, then the rest by marbles in, then those who resigned.
    pub standings: Vec<Standing>,
}

impl Table {
    /// The result, once the game is over.
    pub fn verdict(&self) -> Option<Verdict> {
        let winners = self.winners();
        let most = self.position().marbles_in(*winners.first().filter(|_| self.is_over())?);
        let headline = match winners[..] {
            [winner] if self.is_lone_human(winner) => "You win!".to_owned(),
            [winner] => format!("{} wins", self.player(winner).name()),
            _ => format!("{} share the win", self.roll_call(&winners)),
        };

        let limit = format!("The game reached its limit of {TURNS_EACH} turns each");
        let on_the_board = self.position().outcome().filter(|outcome| outcome.is_winner(winners[0]));
        let reason = match (on_the_board.map(Outcome::ending), &winners[..]) {
            _ if self.is_for_places() => self.how_places_went(),
            (None, _) if self.contenders().count() == 1 => format!("{} resigned.", self.roll_call(&self.resigned)),
            (None, _) => format!("{} resigned. Of the rest, the most marbles in wins.", self.roll_call(&self.resigned)),
            (Some(Ending::Filled), &[winner]) => self.how_target_filled(winner),
            (Some(Ending::Filled), _) => "Their targets are all full.".to_owned(),
            (Some(_), &[winner]) => {
                format!("{limit}, and {} target has the most marbles in: {most}.", self.possessive(winner))
            }
            (Some(_), _) => {
                format!("{limit}, and the leaders are level on marbles in, with {most} each.")
            }
        };
        Some(Verdict { headline, reason, standings: self.standings(&winners) })
    }

    fn how_places_went(&self) -> String {
        let rest = match self.position().outcome().map(Outcome::ending) {
            _ if self.racing().count() < 2 => "",
            Some(Ending::WalledIn) => " The last were walled in by finished marbles, and are ranked by marbles in.",
            Some(_) => " Those who had not finished by the turn limit are ranked by marbles in.",
            None => " Those who had not finished are ranked by marbles in.",
        };
        let resigned = (!self.resigned.is_empty()).then(|| format!(" {} resigned.", self.roll_call(&self.resigned)));
        format!("The rest played on for places.{}{rest}", resigned.unwrap_or_default())
    }

    fn how_target_filled(&self, winner: Seat) -> String {
        let whose = self.possessive(winner);
        if self.position().marbles_in(winner) == MARBLES_EACH {
            return format!("All ten of {whose} marbles are in the target.");
        }
        if self.position().is_full_but_for_sealed_holes(winner) {
            return format!(
                "Every hole in {whose} target is filled or sealed. By the house rule, a sealed one counts as filled."
            );
        }
        let how = match self.game.turns().next_back() {
            Some((mover, _)) if mover != winner => {
                format!("The last hole in {whose} target was filled by {} move.", self.possessive(mover))
            }
            _ => format!("Every hole in {whose} target is filled."),
        };
        let target = self.seating().target(winner).holes();
        let owners = [winner].into_iter().chain(self.seating().seats().filter(|&seat| seat != winner));
        let shares = owners.filter_map(|seat| {
            let count = (self.position().marbles(seat) & target).len();
            let whose = if self.is_lone_human(seat) { "yours".to_owned() } else { self.possessive(seat) };
            (count > 0).then(|| format!("{count} of {whose}"))
        });
        format!("{how} Anyone’s marbles count: it holds {}.", join_with_and(&shares.collect::<Vec<_>>()))
    }

    fn standings(&self, winners: &[Seat]) -> Vec<Standing> {
        let marbles_in = |seat: Seat| self.position().marbles_in(seat);
        let place = |seat: Seat| if winners.contains(&seat) { Some(1) } else { self.game.place(seat) };
        let rank = |seat: Seat| {
            let merit = place(seat).map_or(marbles_in(seat), |place| usize::MAX - place);
            (self.resigned.contains(&seat), Reverse(merit))
        };
        let seats = sorted_by_key(self.seating().seats(), |&seat| rank(seat));
        let standing = |&seat: &Seat| Standing {
            place: 1 + seats.iter().filter(|&&other| rank(other) < rank(seat)).count(),
            player: self.player(seat).clone(),
            marbles_in: marbles_in(seat),
            has_resigned: self.resigned.contains(&seat),
        };
        seats.iter().map(standing).collect()
    }
}
