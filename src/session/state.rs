//! The one place where the game in play changes: [`Session::update`].

use sternhalma_ai::Level;
use sternhalma_rules::{Hole, IllegalMove, Move, Position, Route, Seat, WrittenMove};

use super::{Control, Table};

/// What a person did on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Tapped a hole, or began to drag its marble.
    Tap(Hole),
    /// Let go of the picked marble over a hole.
    Drop(Hole),
    /// Tapped, or let go, away from any hole.
    Cancel,
}

/// Everything that can happen to a session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Put another game on the table.
    Open(Box<Table>),
    /// A person touched the board.
    Board(Gesture),
    /// Go back to the last decision a person made.
    Undo,
    /// Go forward again to the next such decision.
    Redo,
    /// The board came into view, or went out of it. Computers wait while nobody can watch.
    InView(bool),
    /// Stop the computers.
    Pause,
    /// Let the computers go on, after a pause or a failure.
    Resume,
    /// What came of a [`Command::Think`].
    Answer {
        /// The question's id.
        id: u32,
        /// The move as text, or why there is none.
        reply: Result<String, String>,
    },
}

/// What the browser must do after an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Find a computer's move, and send it back as [`Input::Answer`].
    Think {
        /// Never repeats, so that a late answer can be told from a fresh one.
        id: u32,
        /// Where the computer is to move.
        position: Box<Position>,
        /// How well it plays.
        level: Level,
        /// How many hops of the move before are to be seen first.
        after_hops: usize,
    },
    /// Store the game.
    Save,
}

/// What the computer players are doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Computer {
    Idle,
    Thinking(u32),
    Paused,
    Failed(String),
}

/// Why the last gesture did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    /// Why the picked marble cannot go to this hole.
    Illegal(IllegalMove, Hole),
    /// The marble belongs to this other seat.
    NotYours(Seat),
    HemmedIn,
    ComputersTurn,
}

/// The game on the table, and what people and computers are doing with it.
#[derive(Clone, Debug)]
pub struct Session {
    pub(super) table: Table,
    pub(super) picked: Option<Hole>,
    pub(super) refusal: Option<Refusal>,
    /// The ways that marbles went in the last change, for the board to animate.
    pub(super) travels: Vec<Vec<Hole>>,
    pub(super) computer: Computer,
    is_in_view: bool,
    questions_asked: u32,
}

impl Session {
    /// A session whose computers wait for [`Input::InView`].
    pub fn new(table: Table) -> Self {
        Self {
            table,
            picked: None,
            refusal: None,
            travels: Vec::new(),
            computer: Computer::Idle,
            is_in_view: false,
            questions_asked: 0,
        }
    }

    /// The game and its players.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Whether a person has made a move that can be taken back.
    pub fn can_undo(&self) -> bool {
        self.table.game.turns().any(|(seat, route)| self.is_decision(seat, route))
    }

    /// Whether there are moves to play again.
    pub fn can_redo(&self) -> bool {
        !self.table.undone.is_empty()
    }

    /// Whether the computers have been stopped.
    pub fn is_paused(&self) -> bool {
        self.computer == Computer::Paused
    }

    /// The most hops that any marble makes in showing the last change.
    pub fn hops_in_the_air(&self) -> usize {
        self.travels.iter().map(|holes| holes.len().saturating_sub(1)).max().unwrap_or(0)
    }

    /// Applies an input, and says what the browser must do next.
    pub fn update(&mut self, input: Input) -> Vec<Command> {
        let before = *self.table.position();
        let is_opening = matches!(input, Input::Open(_));
        match input {
            Input::Open(table) => {
                self.table = *table;
                self.turn_over();
            }
            Input::InView(is_in_view) => {
                self.is_in_view = is_in_view;
                if !is_in_view && matches!(self.computer, Computer::Thinking(_)) {
                    self.computer = Computer::Idle;
                }
            }
            Input::Board(gesture) => self.refusal = self.touch(gesture).err(),
            Input::Undo if self.can_undo() => self.undo(),
            Input::Redo if self.can_redo() => self.redo(),
            Input::Pause => self.computer = Computer::Paused,
            Input::Resume if !matches!(self.computer, Computer::Thinking(_)) => self.computer = Computer::Idle,
            Input::Answer { id, reply } if self.computer == Computer::Thinking(id) => {
                if let Err(cause) = reply.and_then(|text| self.play_answer(&text)) {
                    self.computer = Computer::Failed(cause);
                }
            }
            Input::Undo | Input::Redo | Input::Resume | Input::Answer { .. } => {}
        }
        while self.table.game.play(&Move::Pass.into()).is_ok() {
            self.table.undone.clear();
        }

        let is_news = if is_opening { self.table.is_in_progress() } else { *self.table.position() != before };
        is_news.then_some(Command::Save).into_iter().chain(self.ask_computer()).collect()
    }

    /// The seat to move, if the game goes on and a person plays it.
    pub(super) fn human_to_move(&self) -> Option<Seat> {
        let position = self.table.position();
        self.table.humans().find(|&seat| seat == position.to_move() && position.outcome().is_none())
    }

    fn touch(&mut self, gesture: Gesture) -> Result<(), Refusal> {
        let picked = self.picked.take();
        let position = *self.table.position();
        let (Gesture::Tap(hole) | Gesture::Drop(hole)) = gesture else { return Ok(()) };
        if position.outcome().is_some() || picked == Some(hole) {
            return Ok(());
        }
        let Some(me) = self.human_to_move() else {
            return position.owner(hole).map_or(Ok(()), |_| Err(Refusal::ComputersTurn));
        };

        match (gesture, position.owner(hole), picked) {
            (Gesture::Tap(_), Some(owner), _) if owner == me => {
                let can_move = !self.table.landings_from(hole).is_empty();
                self.picked = Some(can_move.then_some(hole).ok_or(Refusal::HemmedIn)?);
            }
            (_, _, Some(from)) => {
                self.play(&Move::Marble { from, to: hole }.into()).map_err(|cause| Refusal::Illegal(cause, hole))?;
                if gesture == Gesture::Drop(hole) {
                    // The player has carried the marble there already.
                    self.travels.clear();
                }
            }
            (Gesture::Tap(_), Some(owner), None) => return Err(Refusal::NotYours(owner)),
            (_, _, None) => {}
        }
        Ok(())
    }

    fn play_answer(&mut self, text: &str) -> Result<(), String> {
        let written: WrittenMove = text.parse().map_err(|error| format!("its answer is no move: {error}"))?;
        self.play(&written).map_err(|error| format!("it answered {written}, but {error}"))
    }

    fn play(&mut self, written: &WrittenMove) -> Result<(), IllegalMove> {
        let travel = self.table.game.play(written)?.holes().to_vec();
        self.table.undone.clear();
        self.turn_over();
        self.travels.push(travel);
        Ok(())
    }

    fn undo(&mut self) {
        self.turn_over();
        while let Some(route) = self.table.game.undo() {
            let reached_decision = self.is_decision(self.table.position().to_move(), &route);
            self.travels.push(route.holes().iter().rev().copied().collect());
            self.table.undone.push(route);
            if reached_decision {
                break;
            }
        }
    }

    fn redo(&mut self) {
        self.turn_over();
        while let Some(route) = self.table.undone.pop() {
            self.travels.push(route.holes().to_vec());
            self.table.game.play(&route.into()).expect("it was legal when it was taken back");
            if self.table.undone.last().is_some_and(|next| self.is_decision(self.table.position().to_move(), next)) {
                break;
            }
        }
    }

    /// Forgets all that belonged to the turn being left, and with it any question still out.
    fn turn_over(&mut self) {
        self.picked = None;
        self.refusal = None;
        self.travels.clear();
        self.computer = Computer::Idle;
    }

    fn is_decision(&self, seat: Seat, route: &Route) -> bool {
        self.table.player(seat).control == Control::Human && route.to_move() != Move::Pass
    }

    fn ask_computer(&mut self) -> Option<Command> {
        let position = self.table.position();
        let Control::Computer(level) = self.table.player(position.to_move()).control else { return None };
        if !self.is_in_view || self.computer != Computer::Idle || position.outcome().is_some() {
            return None;
        }
        self.questions_asked += 1;
        self.computer = Computer::Thinking(self.questions_asked);
        let after_hops = self.hops_in_the_air();
        Some(Command::Think { id: self.questions_asked, position: Box::new(*position), level, after_hops })
    }
}
