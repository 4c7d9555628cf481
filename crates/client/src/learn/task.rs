//! What an exercise asks for.

use sternhalma_rules::{Game, Position, Route, WrittenMove};

use super::{lesson::Chapter, tips::Tip};
use crate::game::{Colour, Control, Lineup, Match, Player};

/// Proved by G. Bell in "The Shortest Game of Chinese Checkers and Related Problems", 2009.
pub const FEWEST_TO_CROSS: usize = 27;

const SHORTEST_CROSSING: &str = "n4-m8 p2-l7 o1-k7 k7-j7 q1-i7 o3-k7 n3-h7 h7-g7 p1-f7 n1-h7 m8-e8 e8-d3 n2-n3 o2-c2 \
                                 d3-d2 n3-m8 m8-e8 j7-d1 l7-b1 k7-j7 j7-d3 g7-c3 i7-a1 h7-g7 g7-c1 f7-b2 e8-d4";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The first move of the line, whose ends are ringed.
    Taught(Chapter),
    /// Any move that meets the tip's aim. The line is one example.
    Idea(Tip),
    /// Any move that gains the most rows.
    Advance,
    /// A full target, in no more moves than the line has.
    Finish,
    /// Any two moves that gain as many rows as the line's, which is the most.
    Ladder,
    /// Any move that leaves the next seat as short a longest advance as the line's does, which is the shortest.
    Block,
    /// A full target, in any number of moves.
    Cross,
}

/// A position, a goal for the seat to move, and a line of play that reaches it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    start: Position,
    pub(crate) goal: Goal,
    /// The moves of every seat that is racing.
    line: Vec<WrittenMove>,
}

impl Task {
    /// Ten marbles, to be taken across an empty star.
    pub fn crossing() -> Self {
        Self::new(Position::solo(), Goal::Cross, SHORTEST_CROSSING)
    }

    /// What a chapter of the lesson sets.
    pub fn of_chapter(chapter: Chapter) -> Self {
        let (position, play) = chapter.example();
        Self::new(position.parse().expect("the lesson is tested"), Goal::Taught(chapter), play)
    }

    /// What a tip sets.
    pub fn of_tip(tip: Tip) -> Self {
        let (position, line) = tip.example();
        Self::new(position.parse().expect("the tips are tested"), Goal::Idea(tip), line)
    }

    /// The others stand still, but in a tip and where their threat is the point.
    pub(super) fn new(position: Position, goal: Goal, line: &str) -> Self {
        let start =
            if matches!(goal, Goal::Idea(_) | Goal::Block) { position } else { position.alone(position.to_move()) };
        let line = line.split([' ', ',']).map(|play| play.parse().expect("a task's moves are tested")).collect();
        Self { start, goal, line }
    }

    /// Where it starts.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The moves that are shown as its answer.
    pub fn line(&self) -> &[WrittenMove] {
        &self.line
    }

    /// The first move of the line.
    pub(crate) fn example(&self) -> Route {
        self.start.route(&self.line[0]).expect("a task's line is tested")
    }

    /// The position after the first move of the line, on the next turn that is not a pass.
    pub(crate) fn after_example(&self) -> Position {
        let mut game = self.game();
        game.history.play(&self.line[0]).expect("a task's line is tested");
        game.pass_while_blocked();
        *game.position()
    }

    /// The rows that the first move of the line and the longest one after it gain.
    pub(crate) fn rows_in_two(&self) -> i8 {
        self.start.rows_gained(self.example().to_move()) + self.after_example().longest_advance()
    }

    /// The learner is always Red.
    pub(crate) fn game(&self) -> Match {
        let (count, me) = (self.start.players().count(), self.start.to_move().index());
        let player = |index: usize| {
            let control = if index == me { Control::Human } else { Control::Friend };
            Player::unnamed(Colour::ALL[(index + count - me) % count], control)
        };
        Match::new(Lineup::new((0..count).map(player).collect()), Game::new(self.start))
    }
}
