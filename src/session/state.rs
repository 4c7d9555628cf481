//! The one place where the game in play changes: [`Session::update`].

use sternhalma_ai::Level;
use sternhalma_rules::{Hole, IllegalMove, Move, Position, Route, Seat, WrittenMove};

use super::{Command, Control, Gesture, Input, Room, RoomInput, Table, Wish};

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
    /// The turn belongs to a computer, or to someone elsewhere.
    OthersTurn,
}

/// The game on the table, and what people and computers are doing with it.
#[derive(Clone, Debug)]
pub struct Session {
    /// In a room, this follows the room.
    pub(super) table: Table,
    pub(super) room: Option<Room>,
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
            room: None,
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

    /// The room that the game is played in, if any.
    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// The position that is safely kept: in a room, without a move that the relay has yet to confirm.
    pub fn settled_position(&self) -> &Position {
        self.room().and_then(Room::confirmed).unwrap_or(&self.table).position()
    }

    /// Whether leaving now would leave something unfinished.
    pub fn is_in_progress(&self) -> bool {
        self.room().map_or_else(|| self.table.is_in_progress(), Room::is_in_progress)
    }

    /// Whether a person has made a move that can be taken back.
    pub fn can_undo(&self) -> bool {
        let has_decision = || self.table.game.turns().any(|(seat, route)| self.is_decision(seat, route));
        self.room().map_or_else(has_decision, Room::can_take_back)
    }

    /// Whether the answer to this [`Command::Think`] is still wanted.
    pub fn is_waiting_for(&self, id: u32) -> bool {
        self.computer == Computer::Thinking(id)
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
        let (position_before, computer_before) = (*self.table.position(), self.computer_turn());
        let is_opening = matches!(input, Input::Open(_));
        self.take(input);
        self.table.pass_while_blocked();

        let mut commands = if let Some(room) = &mut self.room {
            let (commands, table) = (room.settle(), room.table());
            if let Some(table) = table {
                self.follow(table);
            }
            commands
        } else {
            let is_news =
                if is_opening { self.table.is_in_progress() } else { *self.table.position() != position_before };
            Vec::from_iter(is_news.then_some(Command::Save))
        };
        if matches!(self.computer, Computer::Thinking(_)) && self.computer_turn() != computer_before {
            self.computer = Computer::Idle;
        }
        commands.extend(self.ask_computer());
        commands
    }

    /// The seat to move, if the game goes on and a person here may move for it.
    pub(super) fn human_to_move(&self) -> Option<Seat> {
        let mover = self.table.position().to_move();
        let may_move = !self.table.is_over() && self.room().is_none_or(|room| room.may_move(mover));
        self.table.humans().find(|&seat| seat == mover && may_move)
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Open(table) => {
                (self.table, self.room) = (*table, None);
                self.turn_over();
            }
            Input::Enter(room) => {
                self.room = Some(*room);
                self.turn_over();
            }
            Input::LeaveRoom => self.room = None,
            Input::Room(input) => {
                if let Some(room) = &mut self.room {
                    room.take(input);
                }
            }
            Input::InView(is_in_view) => self.is_in_view = is_in_view,
            Input::Board(gesture) => self.refusal = self.touch(gesture).err(),
            Input::Undo if self.room.is_some() => self.take(Input::Room(RoomInput::Wish(Wish::Takeback))),
            Input::Undo if self.can_undo() => self.undo(),
            Input::Redo if self.can_redo() => self.redo(),
            Input::Pause => self.computer = Computer::Paused,
            Input::Resume if !matches!(self.computer, Computer::Thinking(_)) => self.computer = Computer::Idle,
            Input::Answer { id, reply } if self.is_waiting_for(id) => {
                if let Err(cause) = reply.and_then(|text| self.play_answer(&text)) {
                    self.computer = Computer::Failed(cause);
                }
            }
            Input::Undo | Input::Redo | Input::Resume | Input::Answer { .. } => {}
        }
    }

    /// Shows the room's table, with the marbles hopping to where they now stand.
    fn follow(&mut self, table: Table) {
        if table.game != self.table.game {
            self.turn_over();
            self.travels = self.table.travels_to(&table);
        }
        self.table = table;
        self.picked = self.picked.filter(|_| self.human_to_move().is_some());
    }

    fn touch(&mut self, gesture: Gesture) -> Result<(), Refusal> {
        let picked = self.picked.take();
        let position = *self.table.position();
        let (Gesture::Tap(hole) | Gesture::Drop(hole)) = gesture else { return Ok(()) };
        if self.table.is_over() || picked == Some(hole) {
            return Ok(());
        }
        let Some(me) = self.human_to_move() else {
            return position.owner(hole).map_or(Ok(()), |_| Err(Refusal::OthersTurn));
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
        let illegal = |error: IllegalMove| format!("it answered {written}, but {error}");
        let Some(room) = &mut self.room else { return self.play(&written).map_err(illegal) };
        // Another device's move may get there first, so this one is not shown until it is confirmed.
        room.offer_computer_move(self.table.position().route(&written).map_err(illegal)?.into());
        Ok(())
    }

    fn play(&mut self, written: &WrittenMove) -> Result<(), IllegalMove> {
        let route = self.table.game.play(written)?;
        let travel = route.holes().to_vec();
        if let Some(room) = &mut self.room {
            room.offer_move(route.clone().into());
        }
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

    /// The computer whose move this device should find now, and how long it should wait first.
    fn computer_turn(&self) -> Option<(Level, u32)> {
        match (&self.room, self.table.player(self.table.position().to_move()).control) {
            (Some(room), _) => room.computer_turn(),
            (None, Control::Computer(level)) if self.is_in_view && !self.table.is_over() => Some((level, 0)),
            (None, _) => None,
        }
    }

    fn ask_computer(&mut self) -> Option<Command> {
        let (level, delay_ms) = self.computer_turn().filter(|_| self.computer == Computer::Idle)?;
        let position = Box::new(*self.table.position());
        self.questions_asked += 1;
        self.computer = Computer::Thinking(self.questions_asked);
        let after_hops = self.hops_in_the_air();
        Some(Command::Think { id: self.questions_asked, position, level, after_hops, delay_ms })
    }
}
