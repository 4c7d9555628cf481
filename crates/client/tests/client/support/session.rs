//! A session at one device, with nothing round it.

use sternhalma_client::{
    formats::Preferences,
    game::Match,
    play::{Command, Gesture, Input, Session, Touch},
    view::{Scene, Status},
};

use super::{
    games::{game_of, holes, moves},
    words::Words,
};

pub const fn gesture(gesture: Gesture) -> Input {
    Input::Touch(Touch::Board(gesture))
}

pub fn typed(text: &str) -> Input {
    Input::Touch(Touch::Typed(text.to_owned()))
}

/// A session, with the last question it asked the worker.
pub struct Play {
    pub session: Session,
    pub question: Option<u32>,
}

impl Play {
    pub fn open(query: &str) -> Self {
        let mut play = Self { session: Session::new(game_of(query)), question: None };
        play.send(Input::Open(Box::new(game_of(query))));
        play.send(Input::InView(true));
        play
    }

    pub fn preferring(query: &str, change: fn(&mut Preferences)) -> Self {
        let (mut play, mut preferences) = (Self::open(query), Preferences::default());
        change(&mut preferences);
        play.send(Input::Prefer(preferences));
        play
    }

    pub fn send(&mut self, input: Input) -> Vec<Command> {
        let commands = self.session.update(input);
        if let Some(&Command::Think { id, .. }) = commands.last() {
            self.question = Some(id);
        }
        commands
    }

    /// Taps each hole of `names`, like `o1-m5`, and gives the last tap's commands.
    pub fn tap(&mut self, names: &str) -> Vec<Command> {
        holes(names).into_iter().fold(Vec::new(), |_, hole| self.send(gesture(Gesture::Tap(hole))))
    }

    pub fn answer(&mut self, text: &str) -> Vec<Command> {
        self.send(Input::Answer { id: self.question.unwrap(), reply: Ok(text.to_owned()) })
    }

    pub const fn game(&self) -> &Match {
        self.session.game()
    }

    pub fn scene(&self) -> Scene {
        Scene::of(&self.session)
    }

    pub fn status(&self) -> Status {
        Status::of(&self.session)
    }

    pub fn headline(&self) -> String {
        self.status().headline.text()
    }

    pub fn detail(&self) -> String {
        self.status().detail.text()
    }

    pub fn moves(&self) -> String {
        moves(self.game())
    }
}
