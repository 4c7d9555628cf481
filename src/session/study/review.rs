//! A game to step through, with Hard's opinion of each move as it comes in.

use sternhalma_rules::{Move, Position, Route, Seat};
use sternhalma_worker::Answer;

use crate::session::{Control, Input, Session, Table};

/// The time for a whole game's analysis, whatever its length.
const ANALYSIS_MS: usize = 12_000;
const MOST_MS_A_MOVE: usize = 250;
/// A person's move gets this many times a computer's share.
const PERSONS_SHARE: usize = 4;

/// A move for the worker to weigh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inquiry {
    /// Comes back with the answer.
    pub id: u32,
    /// Where it was played.
    pub position: Position,
    /// The move.
    pub played: Move,
    /// How long that may take.
    pub ms: u32,
}

/// Everything that can happen to a review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReviewInput {
    /// Show the board after this many moves.
    Go(usize),
    /// Show the board before the move with this index, with that move and the better one drawn.
    Compare(usize),
    /// Show it with nothing drawn, for another try.
    Retry(usize),
    /// A gesture or a typed move. A move is a try, and leaves the game as it is.
    Touch(Input),
    /// Look at this seat's moves.
    ViewAs(Seat),
    /// Stop the analysis. What it has found stays.
    Cancel,
    /// Go on with it, after a stop or a failure.
    Resume,
    /// What came of an [`Inquiry`].
    Answer(Result<Answer, String>),
}

#[derive(Clone, Debug)]
pub(super) struct Turn {
    pub before: Position,
    pub route: Route,
}

impl Turn {
    pub fn round(&self) -> usize {
        self.before.turns_played() / self.before.players().count() + 1
    }
}

/// Amounts are in hundredths of a move.
#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub best: Route,
    pub cost: u32,
    /// By seat, after the move.
    pub to_go: Vec<u32>,
}

/// What the board shows beside the game.
#[derive(Clone, Debug)]
pub(super) enum Aside {
    Comparison,
    Invitation,
    /// Another move than the game's, and what came of it.
    Try(Box<Turn>, Option<Finding>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    Cancelled,
    Failed(String),
}

/// One game, under review.
#[derive(Clone, Debug)]
pub struct Review {
    pub(super) table: Table,
    pub(super) turns: Vec<Turn>,
    /// For the first so many turns.
    pub(super) findings: Vec<Finding>,
    pub(super) halt: Option<Halt>,
    pub(super) viewer: Seat,
    /// How many of the turns are on the board.
    pub(super) cursor: usize,
    pub(super) aside: Option<Aside>,
    pub(super) board: Session,
    pub(super) beat: u32,
    /// The beat of the last try, which tells its answer from an earlier one's.
    tried_at: u32,
    all_shares: usize,
}

impl Review {
    /// At the end of the game, as its first person saw it.
    pub fn new(table: Table) -> Self {
        let (mut game, mut turns) = (table.game.clone(), Vec::new());
        while let Some(route) = game.undo() {
            let before = *game.position();
            turns.extend((!before.has_finished(before.to_move())).then_some(Turn { before, route }));
        }
        turns.reverse();
        let (viewer, board) = (table.humans().next().unwrap_or(Seat::FIRST), Session::new(table.clone()));
        let (cursor, findings) = (turns.len(), Vec::new());
        let mut review = Self {
            table,
            turns,
            findings,
            halt: None,
            viewer,
            cursor,
            aside: None,
            board,
            beat: 0,
            tried_at: 0,
            all_shares: 0,
        };
        review.all_shares = review.turns.iter().map(|turn| review.share(turn)).sum();
        review.go(cursor, None);
        review
    }

    /// The whole game.
    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// Whose moves are looked at.
    pub const fn viewer(&self) -> Seat {
        self.viewer
    }

    /// How many moves are on the board.
    pub const fn cursor(&self) -> usize {
        self.cursor
    }

    /// How many moves have been analysed, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.findings.len(), self.turns.len())
    }

    /// The game as the board shows it, to be played on at this device. Nothing if it is over there.
    pub fn game_from_here(&self) -> Option<Table> {
        let mut players = self.table.players.clone();
        // Whoever takes over from a computer hands it their own seat.
        if let Control::Computer(level) = std::mem::replace(&mut players[self.viewer.index()].control, Control::Human)
            && let Some(own) = self.table.humans().next()
        {
            players[own.index()].control = Control::Computer(level);
        }
        Some(Table::new(players, self.board.table.game.clone()).on_one_device()).filter(|table| !table.is_over())
    }

    /// What the worker should be doing. A try comes first, and is weighed even when the rest is cancelled.
    pub fn inquiry(&self) -> Option<Inquiry> {
        let (id, turn, ms) = match &self.aside {
            _ if matches!(self.halt, Some(Halt::Failed(_))) => return None,
            Some(Aside::Try(turn, None)) if !self.is_at_open_turn() => {
                (self.turns.len() + self.tried_at as usize, &**turn, MOST_MS_A_MOVE)
            }
            _ if self.halt.is_some() => return None,
            _ => {
                let turn = self.turns.get(self.findings.len())?;
                (self.findings.len(), turn, (ANALYSIS_MS * self.share(turn) / self.all_shares).clamp(1, MOST_MS_A_MOVE))
            }
        };
        Some(Inquiry { id: id as u32, position: turn.before, played: turn.route.to_move(), ms: ms as u32 })
    }

    /// Applies an input.
    pub fn update(&mut self, input: ReviewInput) {
        match input {
            ReviewInput::Go(cursor) => self.go(cursor, None),
            ReviewInput::Compare(index) => {
                self.go(index, Some(Aside::Comparison).filter(|_| index < self.findings.len()));
            }
            ReviewInput::Retry(index) => self.go(index, Some(Aside::Invitation)),
            ReviewInput::Touch(input) => self.touch(input),
            ReviewInput::ViewAs(seat) => {
                self.viewer = seat;
                self.go(self.cursor, None);
            }
            ReviewInput::Cancel => self.halt = Some(Halt::Cancelled),
            ReviewInput::Resume => self.halt = None,
            ReviewInput::Answer(answer) => {
                if let Err(cause) = answer.and_then(|answer| self.take(answer)) {
                    self.halt = Some(Halt::Failed(cause));
                }
            }
        }
    }

    /// Whether the board shows the turn that the game has yet to take. Weighing a try there would be a hint.
    pub(super) const fn is_at_open_turn(&self) -> bool {
        self.cursor == self.turns.len()
    }

    fn share(&self, turn: &Turn) -> usize {
        match self.table.player(turn.before.to_move()).control {
            Control::Computer(_) => 1,
            Control::Human | Control::Friend => PERSONS_SHARE,
        }
    }

    fn go(&mut self, cursor: usize, aside: Option<Aside>) {
        let mut table = Table::new(self.table.players.clone(), self.table.game.clone());
        table.players.iter_mut().for_each(|player| player.control = Control::Human);
        if let Some(next) = self.turns.get(cursor) {
            while table.position().turns_played() > next.before.turns_played() {
                table.game.undo();
            }
        }
        let travels = self.board.table.travels_to(&table);
        self.board = Session::new(table);
        self.board.travels = travels;
        (self.cursor, self.aside) = (cursor.min(self.turns.len()), aside);
        self.beat += 1;
    }

    fn touch(&mut self, input: Input) {
        if self.board.human_to_move().is_none() || matches!(self.aside, Some(Aside::Try(..))) {
            return;
        }
        let (before, made) = (*self.board.table.position(), self.board.table.game.turns().len());
        self.board.update(input);
        let tried = self.board.table.game.turns().nth(made).map(|(_, route)| Turn { before, route: route.clone() });
        self.beat += u32::from(tried.is_some() || self.board.has_refused());
        if let Some(turn) = tried {
            // The game's own move and the better one keep the verdicts that they have.
            let finding = self.turns.get(self.cursor).zip(self.findings.get(self.cursor)).and_then(|(own, finding)| {
                let known = [(&own.route, finding.cost), (&finding.best, 0)];
                let (_, cost) = known.into_iter().find(|(route, _)| route.to_move() == turn.route.to_move())?;
                Some(Finding { cost, ..finding.clone() })
            });
            (self.aside, self.tried_at) = (Some(Aside::Try(Box::new(turn), finding)), self.beat);
        }
    }

    fn take(&mut self, answer: Answer) -> Result<(), String> {
        let Some(Inquiry { position, .. }) = self.inquiry().filter(|inquiry| inquiry.id == answer.id) else {
            return Ok(());
        };
        let best = answer.play.parse().ok().and_then(|play| position.route(&play).ok());
        let best =
            best.filter(|_| answer.to_go.len() == position.players().count()).ok_or("its answer makes no sense")?;
        let finding = Finding { best, cost: answer.cost, to_go: answer.to_go };
        match &mut self.aside {
            Some(Aside::Try(_, verdict @ None)) if answer.id as usize >= self.turns.len() => *verdict = Some(finding),
            _ => self.findings.push(finding),
        }
        Ok(())
    }
}
