//! A seeded player who does anything at any time. `INPUTS` says how often.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use sternhalma_app::session::{
    Command, Exercise, Gesture, Input, LESSON, Narrator, Preferences, Puzzle, Report, Review, ReviewInput, Save, Scene,
    Session, Step, Stored, TIPS, Table, Task,
};
use sternhalma_rules::{Hole, HoleSet, HouseRule, Move, Position};
use sternhalma_worker::Answer;

use crate::{BLOCKED, CLOSE, ONE_TO_GO, table};

pub fn inputs() -> u64 {
    std::env::var("INPUTS").map_or(20_000, |count| count.parse().expect("INPUTS is a number"))
}

pub struct Monkey(pub Xoshiro256PlusPlus);

impl Monkey {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.0).unwrap().clone()
    }

    fn hole(&mut self, likely: HoleSet) -> Hole {
        let among = if likely.is_empty() || self.0.random_ratio(1, 4) { HoleSet::ALL } else { likely };
        self.pick(&Vec::from_iter(among.iter()))
    }

    /// Mostly the longest, so that games end.
    fn legal_move(&mut self, position: &Position) -> Move {
        let moves = position.legal_moves();
        let slack = if self.0.random_ratio(1, 4) { 30 } else { 2 };
        let mut worth = |play: Move| position.rows_gained(play) + self.0.random_range(0..slack);
        moves.into_iter().max_by_key(|&play| worth(play)).unwrap_or(Move::Pass)
    }

    pub fn touch(&mut self, position: &Position, scene: &Scene) -> Input {
        let likely = if scene.landings.is_empty() { scene.pickable } else { scene.landings.iter().copied().collect() };
        match self.0.random_range(0..20) {
            0..8 => Input::Board(Gesture::Tap(self.hole(likely))),
            8 => Input::Board(Gesture::Drop(self.hole(likely))),
            9..12 => Input::Board(self.pick(&[Gesture::Cancel, Gesture::Back, Gesture::Confirm, Gesture::Confirm])),
            12 => Input::Typed(format!("{}-{}", self.hole(likely), self.hole(likely))),
            13 => Input::Typed(self.pick(&["", "pass", "z9", "o1-", "é→🦀"]).to_owned()),
            _ => Input::Typed(self.legal_move(position).to_string()),
        }
    }

    pub fn preferences(&mut self) -> Preferences {
        let [sound, confirm_moves, table_mode, turn_board, letter_keys] = self.0.random();
        Preferences { sound, confirm_moves, table_mode, turn_board, letter_keys }
    }

    fn table(&mut self) -> Table {
        let starts = [(2, ""), (3, ""), (4, ""), (6, ""), (2, ONE_TO_GO), (3, BLOCKED), (4, CLOSE)];
        let (players, position) = self.pick(&starts);
        let seats: Vec<_> = (0..players).map(|_| self.pick(&["human", "human", "easy", "hard"])).collect();
        let rules = HouseRule::ALL.iter().filter(|_| self.0.random_ratio(1, 4)).map(ToString::to_string);
        let query = format!("seats={}&rules={}", seats.join(","), Vec::from_iter(rules).join(","));
        let turns = self.pick(&[0, 0, 0, 290]) * players;
        table(&if position.is_empty() { query } else { format!("{query}&position={position} {turns}") })
    }
}

/// A page with its storage and its worker.
struct Device {
    session: Session,
    narrator: Narrator,
    stored: Option<String>,
    questions: Vec<(u32, Position)>,
}

impl Device {
    fn open(table: Table, stored: Option<String>) -> Self {
        let session = Session::new(table.clone());
        let mut device = Self { session, narrator: Narrator::default(), stored, questions: Vec::new() };
        device.send(Input::Open(Box::new(table)));
        device.send(Input::InView(true));
        device
    }

    fn send(&mut self, input: Input) {
        for command in self.session.update(input) {
            match command {
                Command::Save => self.stored = Some(Save::of(self.session.table(), 0, true).to_json()),
                Command::Think { id, position, .. } => self.questions.push((id, *position)),
                other => panic!("{other:?} outside a room"),
            }
        }
    }

    fn reload(&mut self) {
        let before = self.session.table().clone();
        let Some(json) = &self.stored else { return assert!(!before.is_in_progress(), "a game was never saved") };
        let reopened = Save::from_json(json).unwrap().table().expect("its save opens");
        assert_eq!((reopened.link(), reopened.position()), (before.link(), before.position()));
        assert_eq!(Table::import(before.export().as_bytes()).unwrap().link(), before.link());
        let could_redo = self.session.can_redo();
        *self = Self::open(reopened, self.stored.take());
        assert_eq!(self.session.can_redo(), could_redo);
    }

    fn act(&mut self, monkey: &mut Monkey) {
        let input = match monkey.0.random_range(0..100) {
            0..50 => monkey.touch(self.session.table().position(), &self.session.scene()),
            50..80 if !self.questions.is_empty() => {
                let (id, position) = self.questions.swap_remove(monkey.0.random_range(0..self.questions.len()));
                let faults = [Err("it crashed".to_owned()), Ok("a1-q1".to_owned()), Ok("?".to_owned())];
                let is_faulty = monkey.0.random_ratio(1, 20);
                let reply = if is_faulty { monkey.pick(&faults) } else { Ok(monkey.legal_move(&position).to_string()) };
                Input::Answer { id, reply }
            }
            50..84 => monkey.pick(&[Input::Resume, Input::InView(true), Input::PlayOn, Input::Redo]),
            84..94 => monkey.pick(&[Input::Undo, Input::Undo, Input::Hint, Input::Pause, Input::InView(false)]),
            94..97 => Input::Prefer(monkey.preferences()),
            _ => return self.reload(),
        };
        self.send(input);
    }

    fn check(&mut self, monkey: &mut Monkey) {
        self.narrator.follow(&self.session);
        let (session, table) = (&self.session, self.session.table());
        let _ = (session.status(), session.plates(), table.verdict(), table.sealed_notice());
        session.report(monkey.pick(&Report::ALL).0);
        let position = table.position();
        assert!(table.seated().all(|(seat, _)| position.marbles(seat).len() == 10));
        assert_eq!(position.occupied().len(), 10 * position.players().count());

        // Whatever has happened, looking at the board and pressing Resume lets somebody move.
        let mut resumed = session.clone();
        let asks = [Input::InView(true), Input::Resume].map(|input| resumed.update(input)).concat();
        let is_asked = self.questions.iter().any(|&(id, _)| resumed.is_waiting_for(id)) || !asks.is_empty();
        assert!(table.is_over() || is_asked || !resumed.scene().pickable.is_empty(), "stuck at {}", table.link());
    }
}

#[test]
fn no_game_is_broken_stuck_or_lost() {
    let (mut won, mut for_places) = (0, 0);
    for seed in 0..inputs() / 500 {
        println!("seed {seed}");
        let mut monkey = Monkey(SeedableRng::seed_from_u64(seed));
        let mut device = Device::open(monkey.table(), None);
        for _ in 0..500 {
            device.act(&mut monkey);
            device.check(&mut monkey);
        }
        device.reload();
        won += u32::from(device.session.table().is_won());
        for_places += u32::from(device.session.table().is_for_places());
        review(device.session.table(), &mut monkey);
    }
    assert!(won > 0 && for_places > 0, "{won} games were won, and {for_places} went on for places");
}

fn review(table: &Table, monkey: &mut Monkey) {
    let (mut review, players) = (Review::new(table.clone()), table.position().players());
    for _ in 0..50 {
        let (sight, at) = (review.sight(), monkey.0.random_range(0..review.progress().1 + 2));
        let input = match (monkey.0.random_range(0..10), review.inquiry()) {
            (0..4, Some(asked)) => {
                let play = monkey.legal_move(&asked.position).to_string();
                let to_go = players.seats().map(|_| monkey.0.random_range(0..6000)).collect();
                let cost = monkey.0.random_range(0..400);
                ReviewInput::Answer(Ok(Answer { id: asked.id, play, nodes: 1, cost, to_go }))
            }
            (0..7, _) => ReviewInput::Touch(monkey.touch(&sight.position, &sight.scene)),
            (7, _) => {
                let view = ReviewInput::ViewAs(monkey.pick(&Vec::from_iter(players.seats())));
                monkey.pick(&[view, ReviewInput::Cancel, ReviewInput::Resume, ReviewInput::Resume])
            }
            _ => monkey.pick(&[ReviewInput::Go(at), ReviewInput::Compare(at), ReviewInput::Retry(at)]),
        };
        review.update(input);
        let _ = (review.graph(), review.slips(), review.game_from_here());
        assert_eq!(review.table(), table);
    }
}

#[test]
fn every_exercise_can_be_begun_again() {
    let puzzles = Puzzle::all().map(|puzzle| puzzle.task()).chain([Task::crossing()]);
    let tasks: Vec<_> =
        puzzles.chain(LESSON.iter().map(|chapter| chapter.task())).chain(TIPS.iter().map(|tip| tip.task())).collect();
    let mut monkey = Monkey(SeedableRng::seed_from_u64(1));
    for task in tasks.iter().cycle().take(inputs() as usize / 200) {
        let mut exercise = Exercise::new(task.clone());
        for _ in 0..50 {
            let sight = exercise.sight();
            let step = match (monkey.0.random_range(0..10), exercise.pause()) {
                (0..5, Some((beat, _))) => Step::Tick(beat),
                (0..9, _) => Step::Touch(monkey.touch(&sight.position, &sight.scene)),
                _ => monkey.pick(&[Step::Undo, Step::Undo, Step::Restart, Step::Show, Step::Tick(1)]),
            };
            exercise.update(step);
        }
        exercise.update(Step::Restart);
        assert_eq!(exercise.sight().position, *task.start());
        assert!(!exercise.sight().scene.pickable.is_empty());
    }
}
