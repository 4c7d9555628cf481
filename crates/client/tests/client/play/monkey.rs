//! A seeded player who does anything at any time. `INPUTS` says how often.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use sternhalma_client::{
    formats::{Preferences, Save, Stored, link, record},
    game::Match,
    learn::{Chapter, Exercise, Puzzle, Review, ReviewInput, Step, Task, Tip},
    play::{Command, EngineError, Gesture, Input, Session, Touch},
    view::{Narrator, Scene, StudyView, race_graph::Graph, report},
};
use sternhalma_rules::{Hole, HoleSet, Move, Position, Rule};
use sternhalma_worker::Answer;

use crate::{BLOCKED, CLOSE, ONE_TO_GO, PAIRS_CLOSE, WALL, Words, game_of, is_won, read_all, texts};

pub fn inputs() -> u64 {
    std::env::var("INPUTS").map_or(20_000, |count| count.parse().expect("INPUTS is a number"))
}

pub struct Monkey(pub Xoshiro256PlusPlus);

impl Monkey {
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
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

    pub fn touch(&mut self, position: &Position, scene: &Scene) -> Touch {
        let likely = if scene.landings.is_empty() { scene.pickable } else { scene.landings.iter().copied().collect() };
        match self.0.random_range(0..20) {
            0..8 => Touch::Board(Gesture::Tap(self.hole(likely))),
            8 => Touch::Board(Gesture::Drop(self.hole(likely))),
            9..12 => Touch::Board(self.pick(&[Gesture::Cancel, Gesture::Back, Gesture::Confirm, Gesture::Confirm])),
            12 => Touch::Typed(format!("{}-{}", self.hole(likely), self.hole(likely))),
            13 => Touch::Typed(self.pick(&["", "pass", "z9", "o1-", "é→🦀"]).to_owned()),
            _ => Touch::Typed(self.legal_move(position).to_string()),
        }
    }

    pub fn preferences(&mut self) -> Preferences {
        let [sound, confirm_moves, table_mode, turn_board, letter_keys, coordinates] = self.0.random();
        Preferences { sound, confirm_moves, table_mode, turn_board, letter_keys, coordinates, ..Preferences::default() }
    }

    fn game(&mut self) -> Match {
        let starts =
            [(2, ""), (3, ""), (4, ""), (6, ""), (2, ONE_TO_GO), (3, BLOCKED), (4, CLOSE), (2, WALL), (4, PAIRS_CLOSE)];
        let (players, position) = self.pick(&starts);
        let table = match (players, position) {
            (2 | 3, "") => self.pick(&["", "&marbles=6", "&marbles=15"]),
            (4 | 6, _) => self.pick(&["", "&sides=2", "&sides=2&partners=no"]),
            _ => "",
        };
        let mut seats: Vec<_> = (0..players).map(|_| self.pick(&["human", "human", "easy", "hard"])).collect();
        if table.ends_with("no") {
            seats = seats[..2].repeat(players / 2);
        }
        let rules = Rule::ALL.iter().filter(|_| self.0.random_ratio(1, 4)).map(ToString::to_string);
        let query = format!("seats={}{table}&rules={}", seats.join(","), Vec::from_iter(rules).join(","));
        let turns = self.pick(&[0, 0, 0, 290]) * players;
        game_of(&if position.is_empty() { query } else { format!("{query}&position={position} {turns}") })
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
    fn open(game: Match, stored: Option<String>) -> Self {
        let session = Session::new(game.clone());
        let mut device = Self { session, narrator: Narrator::default(), stored, questions: Vec::new() };
        device.send(Input::Open(Box::new(game)));
        device.send(Input::InView(true));
        device
    }

    fn send(&mut self, input: Input) {
        for command in self.session.update(input) {
            match command {
                Command::Save => self.stored = Some(Save::of(self.session.kept_game(), 0, true).to_json()),
                Command::Branch => {}
                Command::Think { id, position, .. } => self.questions.push((id, *position)),
                other => panic!("{other:?} outside a room"),
            }
        }
    }

    fn reload(&mut self) {
        let before = self.session.kept_game().clone();
        let Some(json) = &self.stored else { return assert!(!before.is_in_progress(), "a game was never saved") };
        let reopened = Save::from_json(json).unwrap().replay().expect("its save opens");
        assert_eq!((link::game(&reopened), reopened.position()), (link::game(&before), before.position()));
        assert_eq!(link::game(&crate::import(&record::export(&before)).unwrap()), link::game(&before));
        let could_redo = Session::new(before).allows(&Input::Redo);
        *self = Self::open(reopened, self.stored.take());
        assert_eq!(self.session.allows(&Input::Redo), could_redo);
    }

    fn act(&mut self, monkey: &mut Monkey) {
        let input = match monkey.0.random_range(0..100) {
            0..50 => Input::Touch(monkey.touch(self.session.game().position(), &Scene::of(&self.session))),
            50..80 if !self.questions.is_empty() => {
                let (id, position) = self.questions.swap_remove(monkey.0.random_range(0..self.questions.len()));
                let faults = [Err(EngineError::Crashed), Ok("a1-q1".to_owned()), Ok("?".to_owned())];
                let is_faulty = monkey.0.random_ratio(1, 20);
                let reply = if is_faulty { monkey.pick(&faults) } else { Ok(monkey.legal_move(&position).to_string()) };
                Input::Answer { id, reply }
            }
            50..84 => monkey.pick(&[Input::Resume, Input::InView(true), Input::PlayOn, Input::Redo, Input::EndEarly]),
            84..94 => monkey.pick(&[Input::Undo, Input::Undo, Input::Hint, Input::Pause, Input::InView(false)]),
            94..97 => Input::Prefer(monkey.preferences()),
            _ => return self.reload(),
        };
        self.send(input);
    }

    fn check(&mut self, monkey: &mut Monkey) {
        texts(&self.narrator.follow(&self.session).sentences);
        let (session, game) = (&self.session, self.session.game());
        read_all(session);
        monkey.pick(&[report::repeat, report::marbles, report::race])(session).text();
        let position = game.position();
        let each = position.setup().marbles().count();
        assert!(game.lineup().iter().all(|(seat, _)| position.marbles(seat).len() == each));
        assert_eq!(position.occupied().len(), each * position.players().count());

        // Whatever has happened, looking at the board and pressing Resume lets somebody move.
        let mut resumed = session.clone();
        let asks = [Input::InView(true), Input::Resume].map(|input| resumed.update(input)).concat();
        let is_asked = self.questions.iter().any(|&(id, _)| resumed.is_waiting_for(id)) || !asks.is_empty();
        assert!(
            game.is_over() || is_asked || !Scene::of(&resumed).pickable.is_empty(),
            "stuck at {}",
            link::game(game)
        );
    }
}

#[test]
fn no_game_is_broken_stuck_or_lost() {
    let (mut won, mut for_places) = (0, 0);
    for seed in 0..inputs() / 500 {
        println!("seed {seed}");
        let mut monkey = Monkey(SeedableRng::seed_from_u64(seed));
        let mut device = Device::open(monkey.game(), None);
        for _ in 0..500 {
            device.act(&mut monkey);
            device.check(&mut monkey);
        }
        device.reload();
        won += u32::from(is_won(device.session.game()));
        for_places += u32::from(device.session.game().is_for_places());
        review(device.session.game(), &mut monkey);
    }
    assert!(won > 0 && for_places > 0, "{won} games were won, and {for_places} went on for places");
}

fn review(game: &Match, monkey: &mut Monkey) {
    let (mut review, players) = (Review::new(game.clone()), game.position().players());
    for _ in 0..50 {
        let (shown, at) = (StudyView::of_review(&review), monkey.0.random_range(0..review.progress().1 + 2));
        let input = match (monkey.0.random_range(0..10), review.request()) {
            (0..4, Some(asked)) => {
                let play = monkey.legal_move(&asked.position).to_string();
                let to_go = players.seats().map(|_| monkey.0.random_range(0..6000)).collect();
                let cost = monkey.0.random_range(0..400);
                ReviewInput::Answer(Ok(Answer { id: asked.id, play, cost, to_go, ..Answer::default() }))
            }
            (0..7, _) => {
                ReviewInput::Touch(monkey.touch(&shown.position.parse().unwrap_or(Position::solo()), &shown.scene))
            }
            (7, _) => {
                let view = ReviewInput::ViewAs(monkey.pick(&Vec::from_iter(players.seats())));
                monkey.pick(&[view, ReviewInput::Cancel, ReviewInput::Resume, ReviewInput::Resume])
            }
            _ => monkey.pick(&[ReviewInput::Go(at), ReviewInput::Compare(at), ReviewInput::Retry(at)]),
        };
        review.update(input, Preferences::default());
        let _ = (
            Graph::of(&review).map(|graph| graph.summary.text()),
            shown.speech.text(),
            review.mistakes(),
            review.game_from_here(),
        );
        assert_eq!(review.game(), game);
    }
}

#[test]
fn every_exercise_can_be_begun_again() {
    let puzzles = Puzzle::all().map(|puzzle| puzzle.task()).chain([Task::crossing()]);
    let tasks: Vec<_> = puzzles.chain(Chapter::ALL.map(Task::of_chapter)).chain(Tip::ALL.map(Task::of_tip)).collect();
    let mut monkey = Monkey(SeedableRng::seed_from_u64(1));
    for task in tasks.iter().cycle().take(inputs() as usize / 200) {
        let mut exercise = Exercise::new(task.clone());
        let preferences = Preferences { confirm_moves: monkey.0.random(), ..Preferences::default() };
        for _ in 0..50 {
            let shown = StudyView::of_exercise(&exercise);
            let step = match (monkey.0.random_range(0..10), exercise.pause()) {
                (0..5, Some((beat, _))) => Step::Tick(beat),
                (0..9, _) => {
                    Step::Touch(monkey.touch(&shown.position.parse().unwrap_or(Position::solo()), &shown.scene))
                }
                _ => monkey.pick(&[Step::Undo, Step::Undo, Step::Restart, Step::Show, Step::Tick(1)]),
            };
            shown.speech.text();
            exercise.update(step, preferences);
        }
        exercise.update(Step::Restart, preferences);
        assert_eq!(StudyView::of_exercise(&exercise).position, task.start().to_string());
        assert!(!StudyView::of_exercise(&exercise).scene.pickable.is_empty());
    }
}
