use sternhalma_rules::Game;

use super::{
    command::{Command, Context},
    input::Input,
    shared_store::SharedStore,
};
use crate::{
    formats::{Attempt, Preferences, Progress, link},
    learn::{Chapter, Exercise, Puzzle, Stage, Step, Task, Tip, crossing},
};

/// Long enough to see a move, even at the instant speed.
const LEAST_PAUSE_MS: u32 = 450;

/// What an exercise belongs to. It is exhaustive, as each has a page of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A chapter of the lesson.
    Chapter(Chapter),
    /// A strategy tip.
    Tip(Tip),
    /// A puzzle, and whether it had been solved before.
    Puzzle(Puzzle, bool),
    /// The solo crossing.
    Crossing,
}

/// An exercise on the screen.
#[derive(Clone, Debug)]
pub struct Study {
    /// What it belongs to.
    pub topic: Topic,
    /// How it stands.
    pub exercise: Exercise,
}

impl Study {
    pub(super) fn new(topic: Topic, progress: &Progress) -> Self {
        let exercise = match topic {
            Topic::Chapter(chapter) => Exercise::new(Task::of_chapter(chapter)),
            Topic::Tip(tip) => Exercise::new(Task::of_tip(tip)),
            Topic::Puzzle(puzzle, _) => Exercise::new(puzzle.task()),
            Topic::Crossing => crossing::resume(progress),
        };
        Self { topic, exercise }
    }

    /// The link to the analysis board, once a puzzle's answer has been found or shown.
    pub fn analysis_link(&self) -> Option<String> {
        let Topic::Puzzle(puzzle, _) = self.topic else { return None };
        let game = self.exercise.board.game.with_history(Game::new(puzzle.position()));
        matches!(self.exercise.stage(), Stage::Solved | Stage::Shown).then(|| link::analysis(&game, 0))
    }

    pub(super) fn update(
        &mut self,
        step: Step,
        preferences: Preferences,
        store: &mut SharedStore<Progress>,
        cx: &mut Context,
    ) {
        let pause_before = self.exercise.pause();
        self.exercise.update(step, preferences);
        if let Some((beat, hops)) = self.exercise.pause().filter(|&pause| Some(pause) != pause_before) {
            cx.commands
                .push(Command::Later(cx.speed.travel_ms(hops) + LEAST_PAUSE_MS, Input::Exercise(Step::Tick(beat))));
        }
        match self.topic {
            Topic::Puzzle(Puzzle { number, .. }, _) if self.exercise.stage() != Stage::Trying => {
                let is_clean = self.exercise.stage() == Stage::Solved;
                store.value.note_attempt(Attempt { number, is_clean });
                let is_todays = Puzzle::of_the_day(cx.device.today()).number == number;
                if is_clean && (is_todays || !store.value.has_solved(number)) {
                    store.value.solve(number);
                    store.value.note_day(cx.device.today());
                }
            }
            Topic::Crossing => crossing::note(&mut store.value, &self.exercise),
            _ => return,
        }
        self.sync(store, cx);
    }

    /// Stores the progress, and follows a crossing that another tab has taken further.
    pub(super) fn sync(&mut self, store: &mut SharedStore<Progress>, cx: &Context) {
        store.sync(cx.device);
        if self.topic == Topic::Crossing && crossing::has_moved_on(&store.value, &self.exercise) {
            self.exercise = crossing::resume(&store.value);
        }
    }
}
