//! The app's behaviour, without a browser.

mod computers;
mod confirming;
mod exchange;
mod hints;
#[path = "../promises/holds.rs"]
mod holds;
mod house_rules;
mod links;
mod monkey;
mod picking;
mod places;
mod promises;
mod rooms;
mod scenes;
mod sides;
mod speech;
mod stored;
mod study;
mod undo;
mod words;

use sternhalma_app::session::{Command, Gesture, Input, Page, Preferences, Session, Table};
use sternhalma_rules::Hole;

/// Seat 1 needs e5-d1 to have all ten in.
const ONE_TO_GO: &str = "1/11/111/.111/....1......../............/.........../........../........./\
                         ........../2222222222./............/............./..../.../../.";

/// Seat 1 can jump p2-n4-l7.
const LADDER: &str = "seats=human,human&moves=n4-m8,c1-e5";

/// Seat 1 of three is walled in.
const BLOCKED: &str = "./../.../..../.........3333/.........333/.........33/........../........./\
                       ........../.........../...222223.../....22222..../1111/111/11/1";

/// Four seats, of which e5-d1, h9-h10 and m5-n1 finish the first three.
const CLOSE: &str = "1/11/111/.111/....1....2222/.........222/.........22/........2./........./\
                     4........./44........./444........./444.3.......4/.333/333/33/3";

fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

fn holes(route: &str) -> Vec<Hole> {
    route.split('-').map(hole).collect()
}

fn table(query: &str) -> Table {
    match Page::parse(&format!("#/game?{query}")) {
        Page::Game(table) => *table,
        other => panic!("{query} opens {other:?}"),
    }
}

/// A session, with the last question it asked the worker.
struct Play {
    session: Session,
    question: Option<u32>,
}

impl Play {
    fn open(query: &str) -> Self {
        let mut play = Self { session: Session::new(table(query)), question: None };
        play.send(Input::Open(Box::new(table(query))));
        play.send(Input::InView(true));
        play
    }

    fn preferring(query: &str, change: fn(&mut Preferences)) -> Self {
        let (mut play, mut preferences) = (Self::open(query), Preferences::default());
        change(&mut preferences);
        play.send(Input::Prefer(preferences));
        play
    }

    fn send(&mut self, input: Input) -> Vec<Command> {
        let commands = self.session.update(input);
        if let Some(&Command::Think { id, .. }) = commands.last() {
            self.question = Some(id);
        }
        commands
    }

    /// Taps each hole of `names`, like `o1-m5`, and gives the last tap's commands.
    fn tap(&mut self, names: &str) -> Vec<Command> {
        holes(names).into_iter().fold(Vec::new(), |_, hole| self.send(Input::Board(Gesture::Tap(hole))))
    }

    fn answer(&mut self, text: &str) -> Vec<Command> {
        self.send(Input::Answer { id: self.question.unwrap(), reply: Ok(text.to_owned()) })
    }

    fn headline(&self) -> String {
        let status = self.session.status();
        status.name + status.headline
    }

    fn detail(&self) -> String {
        self.session.status().detail
    }

    fn moves(&self) -> String {
        self.session.table().game().turns().map(|(_, route)| route.to_string()).collect::<Vec<_>>().join(",")
    }
}
