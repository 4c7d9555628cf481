use sternhalma_rules::{Position, Route};

use super::{engine_error::EngineError, input::Input, picker::Picker};
use crate::{
    formats::{Preferences, StorageFault},
    game::{Match, history, ladder, result, run_out, undo},
    room::{Room, turns},
};

/// What the computer players are doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Computer {
    Idle,
    Thinking(u32),
    Paused,
    Failed(EngineError),
}

/// Hard's move, for a person who asked. It lasts for the turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Asked(u32),
    Shown(Route),
    Failed(EngineError),
}

/// The game in play, and what people and computers are doing with it.
#[derive(Clone, Debug)]
pub struct Session {
    /// In a room, this follows the room.
    pub(crate) game: Match,
    pub(super) room: Option<Room>,
    /// The game as it ended, while Undo goes back into it or its loser runs out.
    pub(super) finished: Option<Match>,
    /// An earlier position that the board shows, while the game goes on unseen.
    pub(crate) past: Option<Match>,
    pub(crate) picker: Picker,
    pub(crate) computer: Computer,
    pub(crate) hint: Option<Hint>,
    /// The hint or the undo that waits for the answer to its warning.
    pub(super) unconfirmed_help: Option<Input>,
    pub(crate) preferences: Preferences,
    pub(super) storage_fault: Option<StorageFault>,
    pub(super) is_in_view: bool,
    pub(super) questions_asked: u32,
}

impl Session {
    /// A session whose computers wait for [`Input::InView`].
    pub fn new(game: Match) -> Self {
        Self {
            game,
            room: None,
            finished: None,
            past: None,
            picker: Picker::default(),
            computer: Computer::Idle,
            hint: None,
            unconfirmed_help: None,
            preferences: Preferences::default(),
            storage_fault: None,
            is_in_view: false,
            questions_asked: 0,
        }
    }

    /// The game in play.
    pub const fn game(&self) -> &Match {
        &self.game
    }

    /// The game as it is to be stored. Looking back at a finished one changes nothing.
    pub fn kept_game(&self) -> &Match {
        self.finished.as_ref().unwrap_or(&self.game)
    }

    /// The game that a link or a review is made from. A run-out is no part of it.
    pub fn shareable_game(&self) -> &Match {
        if self.game.is_run_out { self.kept_game() } else { &self.game }
    }

    /// Whether the board shows an earlier position.
    pub const fn is_looking_back(&self) -> bool {
        self.past.is_some()
    }

    /// How many moves the board shows.
    pub fn cursor(&self) -> usize {
        history::moves(&self.shown_game().history).count()
    }

    /// The game as the board shows it, which may be an earlier one.
    pub(crate) fn shown_game(&self) -> &Match {
        self.past.as_ref().unwrap_or(&self.game)
    }

    /// The position that scripts are told of: an earlier one that is showing, or else the settled one.
    pub fn shown_position(&self) -> &Position {
        self.past.as_ref().map_or_else(|| self.settled_position(), Match::position)
    }

    /// The room that the game is played in, if any.
    pub const fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// The position that is safely kept: in a room, without a move that the relay has yet to confirm.
    pub fn settled_position(&self) -> &Position {
        self.room().and_then(Room::confirmed).unwrap_or(&self.game).position()
    }

    /// Why the game as it stands is not stored, if it is not.
    pub const fn storage_fault(&self) -> Option<StorageFault> {
        self.storage_fault
    }

    /// Whether leaving now would leave something unfinished.
    pub fn is_in_progress(&self) -> bool {
        self.room().map_or_else(|| self.kept_game().is_in_progress(), Room::is_in_progress)
    }

    /// Whether `input` would be taken now. Keys and buttons share this one test.
    pub fn allows(&self, input: &Input) -> bool {
        match input {
            Input::Undo => {
                self.room().map_or_else(|| undo::can_undo(&self.game) || self.game.is_run_out, turns::can_take_back)
            }
            Input::Redo => !self.game.undone.is_empty(),
            Input::Hint => self.has_hints() && self.may_move() && !self.game.is_run_out,
            Input::PlayOn => result::can_play_on(&self.game) && self.room().is_none_or(Room::can_make_offer),
            // On the ladder, `leave-home` opens every blockade in time.
            Input::EndEarly => {
                let is_free = self.room.is_none() && !self.game.is_run_out && !self.game.is_rated();
                is_free && result::blockade(&self.game).is_some()
            }
            Input::GiveUp => self.game.is_rating_at_stake() && ladder::has_person_moved(&self.game),
            Input::RunOut => self.room.is_none() && run_out::runner(&self.game).is_some(),
            Input::Pause | Input::Resume => !self.game.is_over(),
            Input::Answer { id, .. } => self.is_waiting_for(*id),
            _ => true,
        }
    }

    /// Whether the player is being warned that help makes the game unrated.
    pub const fn is_warning_of_help(&self) -> bool {
        self.unconfirmed_help.is_some()
    }

    /// Whether hints are to be had in this game at all.
    pub fn has_hints(&self) -> bool {
        self.game.lineup.humans().next().is_some() && self.room().is_none_or(turns::allows_hints)
    }

    /// Whether the answer to this question is still wanted.
    pub fn is_waiting_for(&self, id: u32) -> bool {
        self.computer == Computer::Thinking(id) || self.hint == Some(Hint::Asked(id))
    }

    /// Whether the computers have been stopped.
    pub fn is_paused(&self) -> bool {
        self.computer == Computer::Paused
    }

    /// Whether people share this device, and want it flat between them.
    pub fn is_table_mode(&self) -> bool {
        self.preferences.table_mode && self.room.is_none() && self.game.lineup.humans().count() > 1
    }

    /// Whether people watch the screen for long without touching it: round a table, or in a room whose players are there.
    pub fn needs_screen_on(&self) -> bool {
        !self.game.is_over() && self.room().map_or(self.is_table_mode(), Room::is_live)
    }

    /// Whether the game goes on, and a person here may make the next move.
    pub(crate) fn may_move(&self) -> bool {
        self.game.is_humans_turn()
            && self.room().is_none_or(|room| turns::may_move(room, self.game.position().to_move()))
    }
}
