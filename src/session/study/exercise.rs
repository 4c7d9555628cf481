//! A board that sets a [`Task`] and judges each move. The lesson, the tips and the puzzles are all this.

use sternhalma_rules::{Ending, Move, Route};

use super::{FEWEST_TO_CROSS, Mood, Sight, Task, task::Goal};
use crate::session::{Input, Session, Trail, Tune, grammar::counted, speech::tell_route};

/// How an exercise stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It waits for a move.
    Trying,
    /// A wrong move is on the board, and is about to be taken back.
    Missed,
    /// The finish can no longer be made in time.
    Stuck,
    /// The answer is playing itself.
    Showing,
    /// It has been shown to the end.
    Shown,
    /// It has been found. The rest of its line may still be playing.
    Solved,
}

/// Everything that can happen to an exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// A gesture or a typed move.
    Touch(Input),
    /// The pause that began at this [beat](Sight::beat) is over.
    Tick(u32),
    /// Take back the last move.
    Undo,
    /// Go back to the start.
    Restart,
    /// Play the answer from the start.
    Show,
}

/// One go at a task.
#[derive(Clone, Debug)]
pub struct Exercise {
    task: Task,
    session: Session,
    stage: Stage,
    misses: u32,
    remark: (String, Mood),
    beat: u32,
}

impl Exercise {
    /// With no move made.
    pub fn new(task: Task) -> Self {
        let (session, remark) = (Session::new(task.table()), (String::new(), Mood::Plain));
        let mut exercise = Self { task, session, stage: Stage::Trying, misses: 0, remark, beat: 0 };
        exercise.go_on_trying();
        exercise
    }

    /// How it stands.
    pub const fn stage(&self) -> Stage {
        self.stage
    }

    /// The moves on the board, passes aside.
    pub fn moves(&self) -> Vec<Move> {
        self.session.table.moves().map(|(.., route)| route.to_move()).collect()
    }

    /// Whether [`Step::Undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        matches!(self.stage, Stage::Trying | Stage::Stuck) && self.session.can_undo()
    }

    /// If a [`Step::Tick`] is due: its beat, and how many hops are to be seen first.
    pub fn pause(&self) -> Option<(u32, usize)> {
        let has_line_left = matches!(self.task.goal, Goal::Idea(_)) && self.moves().len() < self.task.line.len();
        let is_due =
            matches!(self.stage, Stage::Missed | Stage::Showing) || self.stage == Stage::Solved && has_line_left;
        is_due.then(|| (self.beat, self.session.hops_in_the_air()))
    }

    /// Applies a step.
    pub fn update(&mut self, step: Step) {
        match step {
            Step::Touch(input) => return self.touch(input),
            Step::Tick(beat) if self.pause().is_none_or(|(due, _)| due != beat) => return,
            Step::Tick(_) if self.stage == Stage::Missed => self.take_back_miss(),
            Step::Tick(_) => self.play_line(),
            Step::Undo if !self.can_undo() => return,
            Step::Undo => {
                self.session.update(Input::Undo);
                self.go_on_trying();
            }
            Step::Restart | Step::Show => {
                self.session = Session::new(self.task.table());
                self.go_on_trying();
                if step == Step::Show {
                    (self.stage, self.remark) = (Stage::Showing, ("Watch…".to_owned(), Mood::Plain));
                }
            }
        }
        self.beat += 1;
    }

    /// What to show.
    pub fn sight(&self) -> Sight {
        let (mut scene, table) = (self.session.scene(), &self.session.table);
        let has_marbles = |colour| scene.marbles.iter().any(|marble| marble.colour == colour);
        scene.targets = scene.targets.iter().copied().filter(|&(_, colour)| has_marbles(colour)).collect();
        let last = table.moves().next_back();
        let trail =
            last.map(|(_, seat, route)| Trail { colour: table.player(seat).colour, holes: route.holes().to_vec() });
        scene.trails = Vec::from_iter(trail);
        match (self.stage, self.task.goal, self.answer()) {
            (Stage::Trying, Goal::Taught(_), Some(route)) => {
                scene.suggest(&route);
                scene.hint.retain(|_| self.misses > 0);
            }
            (Stage::Trying, Goal::Idea(_), Some(route)) if self.misses > 0 => scene.rings = route.holes()[..1].to_vec(),
            // The landings, and the order in which the keys go round, would give the answer away.
            (Stage::Trying, Goal::Advance, _) if self.misses == 0 => {
                (scene.landings, scene.tour) = (Vec::new(), scene.pickable.iter().collect());
                scene.holes.iter_mut().for_each(|facts| *facts = facts.discreet());
            }
            (Stage::Trying, ..) => {}
            _ => scene.pickable = Default::default(),
        }
        let ring = scene
            .rings
            .first()
            .filter(|_| !self.session.is_holding())
            .map(|hole| format!(" The ringed marble is on {hole}."));
        let mut sight = self.session.sight(scene, self.remark.clone(), self.beat);
        sight.speech.extend(ring);
        if let (Goal::Taught(words), true) = (self.task.goal, sight.is_refused) {
            sight.remark = format!("{} {}", sight.remark, words.help);
            sight.speech.clone_from(&sight.remark);
        }
        if self.stage == Stage::Solved && self.remark.1 == Mood::Good && self.has_just_moved() {
            sight.tune = Some(Tune::End(self.session.hops_in_the_air()));
        }
        sight
    }

    fn has_just_moved(&self) -> bool {
        !matches!(self.task.goal, Goal::Idea(_)) || self.moves().len() == 1
    }

    fn answer(&self) -> Option<Route> {
        self.task.start.route(&self.task.line[0]).ok()
    }

    fn touch(&mut self, input: Input) {
        // A quick hand need not wait for the wrong move to go back.
        if self.stage == Stage::Missed {
            self.take_back_miss();
        }
        if self.stage == Stage::Shown && matches!(self.task.goal, Goal::Idea(_)) {
            return self.update(Step::Restart);
        }
        if self.stage != Stage::Trying {
            return;
        }
        let made = self.moves().len();
        self.session.update(input);
        if let Some(&play) = self.moves().get(made) {
            self.judge(play);
        } else if self.session.has_refused() {
            self.misses += 1;
        } else {
            return;
        }
        self.beat += 1;
    }

    fn judge(&mut self, play: Move) {
        let (start, position, made) = (&self.task.start, self.session.table.position(), self.moves().len());
        let is_full = position.outcome().is_some_and(|outcome| outcome.ending() == Ending::Filled);
        let gaps = (start.players().target(start.to_move()).holes() - position.occupied()).len();
        let (rows, moves) = (start.rows_gained(play), counted(made, "move"));
        let (stage, words) = match self.task.goal {
            Goal::Taught(words) | Goal::Idea(words) => match self.fault_in(play) {
                None => (Stage::Solved, words.praise.to_owned()),
                Some(fault) => (Stage::Missed, format!("{fault} {}", words.help)),
            },
            Goal::Advance if rows == start.longest_advance() => {
                (Stage::Solved, format!("Solved! {rows} rows is the most."))
            }
            Goal::Advance => {
                let gain = if rows > 0 { counted(rows.unsigned_abs().into(), "row") } else { "nothing".to_owned() };
                (Stage::Missed, format!("That gains {gain}. There is a move of {} rows.", start.longest_advance()))
            }
            Goal::Finish if is_full => (Stage::Solved, format!("Solved in {moves}!")),
            Goal::Finish if made + gaps > self.task.line.len() => {
                let left = counted(self.task.line.len() - made, "move");
                (
                    Stage::Stuck,
                    format!("That leaves {} to fill, and {left}. Undo, or start again.", counted(gaps, "hole")),
                )
            }
            Goal::Cross if is_full && made == FEWEST_TO_CROSS => {
                (Stage::Solved, format!("Across in {moves}. Nobody can do better!"))
            }
            Goal::Cross if is_full => (Stage::Solved, format!("Across in {moves}!")),
            _ if position.outcome().is_some() => (Stage::Stuck, "That was the last turn. Start again.".to_owned()),
            Goal::Finish | Goal::Cross => return self.go_on_trying(),
        };
        self.misses += u32::from(stage != Stage::Solved);
        (self.stage, self.remark) = (stage, (words, if stage == Stage::Solved { Mood::Good } else { Mood::Bad }));
    }

    /// How `play` differs from the one move that is asked for.
    fn fault_in(&self, play: Move) -> Option<&'static str> {
        let answer = self.answer().filter(|route| route.to_move() != play)?;
        Some(match (play, self.task.goal, answer.holes()) {
            (Move::Marble { from, to }, _, [start, way @ ..]) if from == *start && way.contains(&to) => {
                "A good start, but keep jumping."
            }
            (Move::Marble { to, .. }, Goal::Idea(_), [.., end]) if to == *end => {
                "The right hole, but another marble does it better."
            }
            _ => "Not that one.",
        })
    }

    fn go_on_trying(&mut self) {
        let made = self.moves().len();
        let words = match self.task.goal {
            Goal::Finish => format!("{} left.", counted(self.task.line.len() - made, "move")),
            Goal::Cross if made > 0 => format!("{} so far.", counted(made, "move")),
            _ => "Your move.".to_owned(),
        };
        (self.stage, self.remark) = (Stage::Trying, (words, Mood::Plain));
    }

    /// The remark stays, to be read.
    fn take_back_miss(&mut self) {
        self.session.update(Input::Undo);
        self.stage = Stage::Trying;
    }

    fn play_line(&mut self) {
        let made = self.moves().len();
        self.session.play(&self.task.line[made]).expect("a task's line is tested");
        self.session.table.pass_while_blocked();
        if let (Stage::Showing, Some((_, seat, route))) = (self.stage, self.session.table.moves().next_back()) {
            let count = if self.task.line.len() > 1 {
                format!("{} of {}: ", made + 1, self.task.line.len())
            } else {
                String::new()
            };
            self.remark.0 = count + &tell_route(self.session.table.player(seat).name(), route);
            self.stage = if made + 1 < self.task.line.len() { Stage::Showing } else { Stage::Shown };
            if let (Stage::Shown, Goal::Idea(words)) = (self.stage, self.task.goal) {
                self.remark.0 = format!("{} {}", self.remark.0, words.praise);
            }
        }
    }
}
