//! The analysis board: any position, any moves from it, and the engine's opinion.

use sternhalma_ai::Strength;
use sternhalma_rules::{Game, Position, Seat};
use sternhalma_worker::Answer;

use super::{
    board::Board,
    editor::{Edit, Editor},
    opinion::{Opinion, SearchRequest},
    variations::Variations,
};
use crate::{
    formats::{Bookmark, Preferences, link},
    game::{Colour, Control, Lineup, Match, Player, history},
    play::{EngineError, Touch},
};

/// Everything that can happen to the analysis board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnalysisInput {
    /// A gesture or a typed move, for whoever is to move or for the editor.
    Touch(Touch),
    /// Show the board after this many moves of the current line.
    Go(usize),
    /// Go over to the line with this index.
    Line(usize),
    /// Have the engine search, or stop it and hide what it found.
    Engine(bool),
    /// What came of a [`SearchRequest`].
    Answer(Result<Answer, EngineError>),
    /// Open the editor on the position that shows.
    OpenEditor,
    /// Change something in it.
    Edit(Edit),
    /// Close it. With yes, its position replaces the lines, if it is a possible one and a new one.
    CloseEditor(bool),
}

/// The board, and all that has been tried on it.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// As the link had them. On the board, a person moves for each.
    pub(crate) lineup: Lineup,
    pub(crate) variations: Variations,
    pub(crate) board: Board,
    pub(crate) opinion: Opinion,
    is_engine_on: bool,
    editor: Option<Editor>,
    /// Changes with each move and each refusal, so that the same words can be news again.
    pub(crate) beat: u32,
}

impl Analysis {
    /// With `game` as its main line.
    pub fn new(game: Match, bookmark: Bookmark) -> Self {
        let (lineup, mut variations) = (game.lineup.clone(), Variations::new(game.history.clone()));
        variations.open(bookmark);
        let (board, opinion) = (Board::new(game), Opinion::default());
        let mut analysis = Self { lineup, variations, board, opinion, is_engine_on: true, editor: None, beat: 0 };
        analysis.show();
        analysis.board.picker.travels.clear();
        analysis
    }

    /// The line that shows, from its start to its end.
    pub fn line(&self) -> Match {
        Match::new(self.lineup.clone(), self.variations.line().clone())
    }

    /// How many of its moves are on the board.
    pub const fn cursor(&self) -> usize {
        self.variations.cursor()
    }

    /// Opens every line, at this move.
    pub fn link(&self) -> String {
        let (main_line, branches) = self.variations.lines().split_first().expect("there is a main line");
        let game = Match::new(self.lineup.clone(), main_line.clone());
        match branches {
            [] => link::analysis(&game, self.cursor()),
            _ => link::analysis_with_branches(&game, branches, self.variations.current(), self.cursor()),
        }
    }

    /// The editor, while it is open.
    pub const fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    /// Whether the engine's opinion is wanted.
    pub const fn is_engine_on(&self) -> bool {
        self.is_engine_on && self.opinion.failure.is_none()
    }

    /// What the engine should be doing.
    pub fn request(&self) -> Option<SearchRequest> {
        self.opinion.request(self.board.game.position()).filter(|_| self.is_engine_on && self.editor.is_none())
    }

    /// The game as the board shows it, with the person as the mover and computers as the rest. Nothing if it is over.
    pub fn game_from_here(&self, strength: Strength) -> Option<Match> {
        let mut lineup = self.lineup.with_controls(|_| Control::Computer(strength));
        let mover = self.board.game.position().to_move();
        lineup.reseat(mover, &self.lineup[mover].given_name, Control::Human);
        Some(Match::new(lineup, self.board.game.history.clone())).filter(|game| !game.is_over())
    }

    /// Applies an input.
    pub fn update(&mut self, input: AnalysisInput, preferences: Preferences) {
        match (input, &mut self.editor) {
            (AnalysisInput::Answer(answer), _) => self.opinion.take(self.board.game.position(), answer),
            (AnalysisInput::Engine(is_on), _) => {
                self.is_engine_on = is_on;
                self.opinion.forget();
            }
            (AnalysisInput::Touch(touch), Some(editor)) => {
                editor.touch(touch);
                self.beat += 1;
            }
            (AnalysisInput::Edit(edit), Some(editor)) => editor.apply(edit),
            (AnalysisInput::CloseEditor(false), _) => self.editor = None,
            (AnalysisInput::CloseEditor(true), Some(editor)) => {
                if let Ok(position) = editor.position() {
                    self.set_up(position);
                }
            }
            (_, Some(_)) | (AnalysisInput::Edit(_) | AnalysisInput::CloseEditor(_), None) => {}
            (AnalysisInput::OpenEditor, None) => {
                self.show();
                self.editor = Some(Editor::of(self.board.game.position()));
            }
            (AnalysisInput::Touch(touch), None) => self.touch(touch, preferences.confirm_moves),
            (AnalysisInput::Go(cursor), None) => {
                self.variations.go(cursor);
                self.show();
            }
            (AnalysisInput::Line(index), None) => {
                self.variations.switch_to(index);
                self.show();
            }
        }
    }

    /// Those who are in the lineup keep their seats, and any further seats get the colours that are left.
    pub(crate) fn lineup_for(&self, seats: usize) -> Lineup {
        let mut players: Vec<Player> = self.lineup.iter().map(|(_, player)| player.clone()).collect();
        let spare = Colour::ALL.into_iter().filter(|&colour| self.lineup.iter().all(|(_, own)| own.colour != colour));
        players.extend(spare.map(|colour| Player::unnamed(colour, Control::Human)));
        players.truncate(seats);
        Lineup::new(players)
    }

    /// The seat that is drawn at the bottom.
    pub(crate) fn viewer(&self) -> Seat {
        self.lineup.humans().next().unwrap_or(Seat::FIRST)
    }

    fn set_up(&mut self, position: Position) {
        self.editor = None;
        if position != *self.board.game.position() {
            self.lineup = self.lineup_for(position.players().count());
            self.variations = Variations::new(Game::new(position));
            self.show();
        }
    }

    fn show(&mut self) {
        let mut game = Match::new(self.lineup.with_controls(|_| Control::Human), self.variations.shown());
        game.pass_while_blocked();
        if game.position() != self.board.game.position() {
            self.opinion.forget();
        }
        let travels = history::travels(&self.board.game.history, &game.history);
        self.board = Board::new(game);
        self.board.picker.travels = travels;
        self.beat += 1;
    }

    /// A move is played at once, as in a game. Going on with it hop by hop would be mistaken for the next seat's.
    fn touch(&mut self, touch: Touch, confirms_moves: bool) {
        let (before, path) = (*self.board.game.position(), self.board.picker.path.clone());
        if self.board.touch(touch) && !confirms_moves {
            self.board.land();
        }
        let has_moved = before != *self.board.game.position();
        if has_moved {
            self.variations.reach(self.board.game.history.clone());
            self.opinion.forget();
        }
        let has_hopped = self.board.picker.is_confirming() && self.board.picker.path != path;
        self.beat += u32::from(has_moved || has_hopped || self.board.picker.refusal.is_some());
    }
}
