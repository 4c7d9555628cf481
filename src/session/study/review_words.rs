//! What a review shows and says.

use std::cmp::Reverse;

use sternhalma_rules::{HoleSet, Move};

use super::{
    Mood, Review, Sight,
    review::{Aside, Finding, Halt, Turn},
};
use crate::{
    session::{Trail, sentence, speech::tell_route},
    sorting::sorted_by_key,
};

/// In hundredths of a move. A smaller cost is within what a short search misjudges.
const SLIGHT: u32 = 25;

/// A move that cost something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// Its index among the moves.
    pub index: usize,
    /// Its round, from 1.
    pub round: usize,
    /// The move.
    pub played: Move,
    /// Hard's move.
    pub better: Move,
    /// Like "1.4 moves".
    pub cost: String,
}

pub(super) fn in_moves(hundredths: u32) -> String {
    let tenths = (hundredths + 5) / 10;
    format!("{}.{} moves", tenths / 10, tenths % 10)
}

impl Review {
    /// The viewer's three costliest moves among those analysed, the worst first.
    pub fn slips(&self) -> Vec<Slip> {
        let analysed = self.turns.iter().zip(&self.findings).enumerate();
        let costly =
            analysed.filter(|(_, (turn, finding))| turn.before.to_move() == self.viewer && finding.cost >= SLIGHT);
        let slip = |(index, (turn, finding)): (usize, (&Turn, &Finding))| Slip {
            index,
            round: turn.round(),
            played: turn.route.to_move(),
            better: finding.best.to_move(),
            cost: in_moves(finding.cost),
        };
        sorted_by_key(costly, |(_, (_, finding))| Reverse(finding.cost)).into_iter().take(3).map(slip).collect()
    }

    /// Why the analysis stands still, if it does.
    pub fn halt(&self) -> Option<String> {
        match self.halt.as_ref()? {
            Halt::Cancelled if self.findings.len() == self.turns.len() => None,
            Halt::Cancelled => Some("Analysis stopped.".to_owned()),
            Halt::Failed(cause) => Some(sentence(&format!("the analysis failed: {cause}"))),
        }
    }

    /// Whether a try is on the board.
    pub const fn has_try(&self) -> bool {
        matches!(self.aside, Some(Aside::Try(..)))
    }

    /// What to show.
    pub fn sight(&self) -> Sight {
        let mut scene = self.board.scene();
        scene.turning = self.table.turning_for(Some(self.viewer));
        let next = self.turns.get(self.cursor).zip(self.findings.get(self.cursor));
        let remark = match (&self.aside, next) {
            (Some(Aside::Try(turn, finding)), _) => {
                scene.pickable = HoleSet::EMPTY;
                scene.trails = vec![self.trail(turn)];
                self.verdict_on_try(turn, finding.as_ref(), next)
            }
            (Some(Aside::Comparison), Some((turn, finding))) => {
                scene.trails = vec![self.trail(turn)];
                scene.suggest(&finding.best);
                let (played, best) = (turn.route.to_move(), finding.best.to_move());
                let cost = format!("Turn {}: {played} cost {}.", turn.round(), in_moves(finding.cost));
                (format!("{cost} Better is the ringed {best}. {}", self.board.table.merit(best)), Mood::Plain)
            }
            (Some(_), Some((turn, finding))) if finding.cost >= SLIGHT => {
                (format!("Find a better move than {}.", turn.route.to_move()), Mood::Plain)
            }
            _ => {
                scene.trails = self.turns[..self.cursor].last().map(|turn| self.trail(turn)).into_iter().collect();
                self.caption()
            }
        };
        self.board.sight(scene, remark, self.beat)
    }

    fn trail(&self, turn: &Turn) -> Trail {
        Trail { colour: self.table.player(turn.before.to_move()).colour, holes: turn.route.holes().to_vec() }
    }

    fn caption(&self) -> (String, Mood) {
        let Some(last) = self.cursor.checked_sub(1) else { return ("The start.".to_owned(), Mood::Plain) };
        let turn = &self.turns[last];
        let who = self.table.roll_call(&[turn.before.to_move()]);
        let told = format!("Turn {}: {}", turn.round(), tell_route(&who, &turn.route));
        match self.findings.get(last).filter(|finding| finding.cost >= SLIGHT) {
            Some(Finding { best, cost, .. }) => {
                (format!("{told} That cost {}: {} was better.", in_moves(*cost), best.to_move()), Mood::Bad)
            }
            None => (told, Mood::Plain),
        }
    }

    fn verdict_on_try(
        &self,
        turn: &Turn,
        finding: Option<&Finding>,
        in_the_game: Option<(&Turn, &Finding)>,
    ) -> (String, Mood) {
        let play = turn.route.to_move();
        if self.is_at_open_turn() {
            return (format!("{play} is not weighed, as this turn is still to be played."), Mood::Plain);
        }
        let Some(&Finding { cost, .. }) = finding else {
            return (
                self.halt().filter(|_| self.inquiry().is_none()).unwrap_or_else(|| format!("Weighing {play}…")),
                Mood::Plain,
            );
        };
        let beside = match in_the_game {
            Some((own, _)) if own.route.to_move() == play => " It was the game’s move.".to_owned(),
            Some((_, own)) if own.cost >= SLIGHT => format!(" The game’s move cost {}.", in_moves(own.cost)),
            _ => String::new(),
        };
        match cost {
            0 => (format!("{play} is as good as any.{beside}"), Mood::Good),
            1..SLIGHT => (format!("{play} is nearly the best.{beside}"), Mood::Good),
            _ => (format!("{play} costs {}.{beside}", in_moves(cost)), Mood::Bad),
        }
    }
}
