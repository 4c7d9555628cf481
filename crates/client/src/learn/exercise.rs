//! A board that sets a [`Task`] and judges each move. The lesson, the tips and the puzzles are all this.

use sternhalma_rules::Move;

use super::{
    board::Board,
    judging::{Judgement, Stage, judge},
    task::{Goal, Task},
};
use crate::{
    formats::Preferences,
    game::{history, undo},
    play::{Gesture, Touch},
};

/// Everything that can happen to an exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A gesture or a typed move.
    Touch(Touch),
    /// The pause that began at this beat is over.
    Tick(u32),
    /// Take back the last move.
    Undo,
    /// Go back to the start.
    Restart,
    /// Play the answer from the start.
    Show,
}

/// What there is to say about the last thing done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Waiting,
    Showing,
    Judged(Judgement),
}

/// One go at a task.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub(crate) task: Task,
    pub(crate) board: Board,
    stage: Stage,
    pub(crate) misses: u32,
    pub(crate) remark: Remark,
    /// Changes with each move and each refusal, so that the same words can be news again.
    pub(crate) beat: u32,
}

impl Exercise {
    /// With no move made.
    pub fn new(task: Task) -> Self {
        Self { board: Board::new(task.game()), task, stage: Stage::Trying, misses: 0, remark: Remark::Waiting, beat: 0 }
    }

    /// How it stands.
    pub const fn stage(&self) -> Stage {
        self.stage
    }

    /// The moves on the board, passes aside.
    pub fn moves(&self) -> Vec<Move> {
        history::moves(&self.board.game.history).map(|(.., route)| route.to_move()).collect()
    }

    /// Whether [`Step::Undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        let has_move = undo::can_undo(&self.board.game) || self.board.picker.is_confirming();
        matches!(self.stage, Stage::Trying | Stage::Stuck) && has_move
    }

    /// If a [`Step::Tick`] is due: its beat, and how many hops are to be seen first.
    pub fn pause(&self) -> Option<(u32, usize)> {
        let moves = self.moves();
        let is_example = self.is_tip() && moves.first() == Some(&self.task.example().to_move());
        let has_line_left = is_example && moves.len() < self.task.line().len();
        let is_due =
            matches!(self.stage, Stage::Missed | Stage::Showing) || self.stage == Stage::Solved && has_line_left;
        is_due.then(|| (self.beat, self.board.picker.hops_in_the_air()))
    }

    /// Applies a step.
    pub fn update(&mut self, step: Step, preferences: Preferences) {
        match step {
            Step::Touch(touch) => return self.touch(touch, preferences.confirm_moves),
            Step::Tick(beat) if self.pause().is_none_or(|(due, _)| due != beat) => return,
            Step::Tick(_) if self.stage == Stage::Missed => self.take_back_miss(),
            Step::Tick(_) => self.play_line(),
            Step::Undo if !self.can_undo() => return,
            Step::Undo => {
                if self.board.picker.is_confirming() {
                    self.board.touch(Touch::Board(Gesture::Cancel));
                } else {
                    self.board.undo();
                }
                self.enter(Stage::Trying, Remark::Waiting);
            }
            Step::Restart => self.restart(Stage::Trying, Remark::Waiting),
            Step::Show => self.restart(Stage::Showing, Remark::Showing),
        }
        self.beat += 1;
    }

    /// Whether the last move is the player's answer, and not the rest of a tip's line.
    pub(crate) fn has_just_answered(&self) -> bool {
        self.stage == Stage::Solved && (!self.is_tip() || self.moves().len() == 1)
    }

    const fn is_tip(&self) -> bool {
        matches!(self.task.goal, Goal::Idea(_))
    }

    fn enter(&mut self, stage: Stage, remark: Remark) {
        self.stage = stage;
        self.remark = remark;
    }

    fn restart(&mut self, stage: Stage, remark: Remark) {
        self.board = Board::new(self.task.game());
        self.enter(stage, remark);
    }

    fn touch(&mut self, touch: Touch, confirms_moves: bool) {
        // A tip's chain may pass one right hole for another.
        let may_hop_on = matches!(self.stage, Stage::Trying | Stage::Missed | Stage::Stuck)
            || self.is_tip() && self.has_just_answered();
        if may_hop_on && !confirms_moves && self.board.reopen_chain(&touch) {
            self.enter(Stage::Trying, Remark::Waiting);
        }
        match self.stage {
            Stage::Trying => {}
            // A quick hand need not wait for the wrong move to go back.
            Stage::Missed => self.take_back_miss(),
            Stage::Shown if self.is_tip() => {
                self.restart(Stage::Trying, Remark::Waiting);
                self.beat += 1;
                return;
            }
            _ => return,
        }
        let (made, path) = (self.moves().len(), self.board.picker.path.clone());
        if self.board.touch(touch) && !confirms_moves {
            let is_one_hop = self.board.picker.path.len() <= path.len() + 1;
            if !(is_one_hop && self.is_too_soon_to_judge()) {
                self.board.land();
            }
        }
        if self.moves().len() > made {
            self.judge();
        } else if self.board.picker.refusal.is_some() {
            self.misses += 1;
        } else if !self.board.picker.is_confirming() || self.board.picker.path == path {
            return;
        }
        self.beat += 1;
    }

    /// Whether the move that waits would be wrong as it stands, but can go on. Where it can go is not asked, as that
    /// would give the answer away.
    fn is_too_soon_to_judge(&self) -> bool {
        let mut landed = self.board.clone();
        landed.land();
        self.board.can_hop_on()
            && judge(&self.task, &landed.game).is_some_and(|verdict| verdict.stage() != Stage::Solved)
    }

    fn judge(&mut self) {
        match judge(&self.task, &self.board.game) {
            Some(judgement) => {
                self.misses += u32::from(judgement.stage() != Stage::Solved);
                self.enter(judgement.stage(), Remark::Judged(judgement));
            }
            None => self.enter(Stage::Trying, Remark::Waiting),
        }
    }

    /// The remark stays, to be read.
    fn take_back_miss(&mut self) {
        self.board.undo();
        self.stage = Stage::Trying;
    }

    fn play_line(&mut self) {
        let made = self.moves().len();
        self.board.play(&self.task.line()[made]);
        if self.stage == Stage::Showing && made + 1 == self.task.line().len() {
            self.stage = Stage::Shown;
        }
    }
}
