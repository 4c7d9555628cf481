//! The one place where the game in play changes: [`Session::update`].

use sternhalma_ai::Level;
use sternhalma_rules::{Hole, IllegalMove, Move, Position, Route, Seat, WrittenMove};

use super::{
    Command, Control, Input, Preferences, Room, RoomInput, StorageFault, Table, Wish, hint::Hint, picking::Refusal,
};

/// What the computer players are doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Computer {
    Idle,
    Thinking(u32),
    Paused,
    Failed(String),
}

/// The game on the table, and what people and computers are doing with it.
#[derive(Clone, Debug)]
pub struct Session {
    /// In a room, this follows the room.
    pub(super) table: Table,
    pub(super) room: Option<Room>,
    /// The picked marble's hole, and then each landing of a move that waits to be confirmed.
    pub(super) path: Vec<Hole>,
    pub(super) refusal: Option<Refusal>,
    /// How many gestures there have been, which tells one refusal from the same one again.
    pub(super) gestures: u32,
    /// The ways that marbles went in the last change, for the board to animate.
    pub(super) travels: Vec<Vec<Hole>>,
    pub(super) computer: Computer,
    pub(super) hint: Option<Hint>,
    pub(super) preferences: Preferences,
    storage_fault: Option<StorageFault>,
    is_in_view: bool,
    questions_asked: u32,
}

impl Session {
    /// A session whose computers wait for [`Input::InView`].
    pub fn new(table: Table) -> Self {
        Self {
            table,
            room: None,
            path: Vec::new(),
            refusal: None,
            gestures: 0,
            travels: Vec::new(),
            computer: Computer::Idle,
            hint: None,
            preferences: Preferences::default(),
            storage_fault: None,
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

    /// Why the game as it stands is not stored, if it is not.
    pub const fn storage_fault(&self) -> Option<StorageFault> {
        self.storage_fault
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
        self.computer == Computer::Thinking(id) || self.hint == Some(Hint::Asked(id))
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
        let (before, computer_before) = ((*self.table.position(), self.table.aids), self.computer_turn());
        let is_opening = matches!(input, Input::Open(_));
        self.gestures += u32::from(matches!(input, Input::Board(_) | Input::Typed(_)));
        let hint = matches!(input, Input::Hint).then(|| self.ask_for_hint()).flatten();
        self.take(input);
        self.table.pass_while_blocked();

        let mut commands = if let Some(room) = &mut self.room {
            let (commands, table) = (room.settle(), room.table());
            if let Some(table) = table {
                self.follow(table);
            }
            commands
        } else {
            let is_marked = self.table.aids != before.1 && self.table.is_in_progress();
            let has_changed = *self.table.position() != before.0 || is_marked;
            let is_news = if is_opening { self.table.is_in_progress() } else { has_changed };
            Vec::from_iter(is_news.then_some(Command::Save))
        };
        if matches!(self.computer, Computer::Thinking(_)) && self.computer_turn() != computer_before {
            self.computer = Computer::Idle;
        }
        commands.extend(self.ask_computer().or(hint));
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
                (self.table, self.room, self.storage_fault) = (*table, None, None);
                self.turn_over();
            }
            Input::Enter(room) => {
                (self.room, self.storage_fault) = (Some(*room), None);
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
            Input::Typed(text) => self.refusal = self.play_typed(&text).err(),
            Input::Prefer(preferences) => {
                self.preferences = preferences;
                self.path.truncate(if preferences.confirm_moves { usize::MAX } else { 1 });
            }
            Input::Saved(result) => self.storage_fault = result.err(),
            Input::Undo if self.room.is_some() => self.take(Input::Room(RoomInput::Wish(Wish::Takeback))),
            Input::Undo if self.can_undo() => self.undo(),
            Input::Redo if self.can_redo() => self.redo(),
            Input::PlayOn if self.room.is_some() => self.take(Input::Room(RoomInput::Wish(Wish::PlayOn))),
            Input::PlayOn if self.can_play_on() => {
                self.table.game.play_on();
                self.turn_over();
            }
            Input::Pause => self.computer = Computer::Paused,
            Input::Resume if !matches!(self.computer, Computer::Thinking(_)) => self.computer = Computer::Idle,
            Input::Answer { id, reply } if self.hint == Some(Hint::Asked(id)) => self.take_hint(reply),
            Input::Answer { id, reply } if self.is_waiting_for(id) => {
                if let Err(cause) = reply.and_then(|text| self.play_answer(&text)) {
                    self.computer = Computer::Failed(cause);
                }
            }
            Input::Undo | Input::Redo | Input::PlayOn | Input::Hint | Input::Resume | Input::Answer { .. } => {}
        }
    }

    /// Shows the room's table, with the marbles hopping to where they now stand.
    fn follow(&mut self, table: Table) {
        if table.game != self.table.game {
            self.turn_over();
            self.travels = self.table.travels_to(&table);
        }
        self.table = table;
        if self.human_to_move().is_none() {
            self.path.clear();
        }
        if !self.can_hint() {
            self.hint = None;
        }
    }

    fn play_answer(&mut self, text: &str) -> Result<(), String> {
        let written: WrittenMove = text.parse().map_err(|error| format!("its answer is no move: {error}"))?;
        let illegal = |error: IllegalMove| format!("it answered {written}, but {error}");
        let Some(room) = &mut self.room else { return self.play(&written).map_err(illegal) };
        // Another device's move may get there first, so this one is not shown until it is confirmed.
        room.offer_computer_move(self.table.position().route(&written).map_err(illegal)?.into());
        Ok(())
    }

    pub(super) fn play(&mut self, written: &WrittenMove) -> Result<(), IllegalMove> {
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
        self.table.aids.undo = true;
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
        self.table.game.play_on();
        while let Some(route) = self.table.undone.pop() {
            self.travels.push(route.holes().to_vec());
            self.table.game.play(&route.into()).expect("it was legal when it was taken back");
            if self.can_redo() {
                self.table.game.play_on();
            }
            if self.table.undone.last().is_some_and(|next| self.is_decision(self.table.position().to_move(), next)) {
                break;
            }
        }
    }

    /// Forgets all that belonged to the turn being left, and with it any question still out.
    fn turn_over(&mut self) {
        self.path.clear();
        self.refusal = None;
        self.travels.clear();
        self.hint = None;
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
        let (id, after_hops) = (self.next_question(), self.hops_in_the_air());
        self.computer = Computer::Thinking(id);
        Some(Command::Think { id, position, level, after_hops, delay_ms })
    }

    pub(super) fn next_question(&mut self) -> u32 {
        self.questions_asked += 1;
        self.questions_asked
    }
}
