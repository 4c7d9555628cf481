//! A game to step through, with Hard's opinion of each move as it comes in.

use std::cmp::Reverse;

use sternhalma_rules::{Move, Players, Position, Route, Seat};
use sternhalma_worker::{Answer, Question};

use super::{
    board::Board,
    findings::{self, Finding, Turn},
};
use crate::{
    formats::{Preferences, link},
    game::{Control, Match, history},
    play::{EngineError, Touch},
};

/// The most nodes for one move. Each is about a quarter of a second's work: a node takes longer with two players.
const NODES_FOR_TWO: usize = 400_000;
const NODES_FOR_MORE: usize = 1_000_000;
/// A whole game gets no more than this many moves could, whatever its length.
const MOVES_IN_FULL: usize = 48;
/// A person's move gets this many times a computer's share.
const PERSONS_SHARE: usize = 4;
/// Most of a beginner's moves cost something, and so many tries would be a chore.
const MOST_PRACTISED: usize = 8;

/// A move for the engine to weigh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnalysisRequest {
    /// Comes back with the answer.
    pub id: u32,
    /// Where it was played.
    pub position: Position,
    /// The move.
    pub played: Move,
    /// How many positions may be looked at. With no clock involved, the answer is the same on every device.
    pub nodes: u32,
}

impl AnalysisRequest {
    /// As the worker takes it.
    pub fn question(&self) -> Question {
        let (nodes, played) = (Some(self.nodes), Some(self.played.to_string()));
        Question { nodes, played, ..Question::about(self.id, &self.position) }
    }
}

/// Everything that can happen to a review.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReviewInput {
    /// Show the board after this many moves.
    Go(usize),
    /// Show the board before the move with this index, with that move and the better one drawn.
    Compare(usize),
    /// Play the better move from there, and what might follow it.
    Watch(usize),
    /// The pause that began at this beat is over.
    Tick(u32),
    /// Show it with nothing drawn, for another try. The better moves stay hidden until the board goes elsewhere.
    Retry(usize),
    /// A gesture or a typed move. A move is a try, and leaves the game as it is.
    Touch(Touch),
    /// Look at the moves of this seat's player.
    ViewAs(Seat),
    /// Stop the analysis. What it has found stays.
    Cancel,
    /// Go on with it, after a stop or a failure.
    Resume,
    /// What came of an [`AnalysisRequest`].
    Answer(Result<Answer, EngineError>),
}

/// A move that cost something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its index among the moves.
    pub index: usize,
    /// Its round, from 1.
    pub round: usize,
    /// The move.
    pub played: Route,
    /// Hard's move.
    pub better: Route,
    /// In hundredths of a move.
    pub cost: u32,
}

/// What the board shows beside the game.
#[derive(Clone, Debug)]
pub enum Aside {
    Comparison,
    Invitation,
    /// The better line, of which so many moves have been played.
    Line(usize),
    /// Another move than the game's, and what came of it.
    Try(Box<Turn>, Option<Finding>),
}

/// Why the analysis stands still.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    Cancelled,
    Failed(EngineError),
}

/// One game, under review.
#[derive(Clone, Debug)]
pub struct Review {
    pub(crate) game: Match,
    pub(crate) turns: Vec<Turn>,
    /// For the first so many turns.
    pub(crate) findings: Vec<Finding>,
    pub(crate) halt: Option<Halt>,
    viewer: Seat,
    cursor: usize,
    pub(crate) aside: Option<Aside>,
    is_practising: bool,
    pub(crate) board: Board,
    /// Changes with each move and each refusal, so that the same words can be news again.
    pub(crate) beat: u32,
    /// The beat of the last try, which tells its answer from an earlier one's.
    tried_at: u32,
    all_shares: usize,
}

impl Review {
    /// At the end of the game, as its first person saw it.
    pub fn new(game: Match) -> Self {
        let (mut history, mut turns) = (game.history.clone(), Vec::new());
        while let Some(route) = history.undo() {
            let before = *history.position();
            if !before.has_finished(before.to_move()) && !before.waits_for_partners(before.to_move()) {
                turns.push(Turn { before, route });
            }
        }
        turns.reverse();
        let viewer = game.viewer();
        let mut review = Self {
            viewer,
            cursor: turns.len(),
            all_shares: turns.iter().map(|turn| share(&game, turn)).sum(),
            board: Board::new(game.clone()),
            game,
            turns,
            findings: Vec::new(),
            halt: None,
            aside: None,
            is_practising: false,
            beat: 0,
            tried_at: 0,
        };
        review.go(review.cursor, None);
        review
    }

    /// The whole game.
    pub const fn game(&self) -> &Match {
        &self.game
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

    /// Whether a try is on the board.
    pub const fn has_try(&self) -> bool {
        matches!(self.aside, Some(Aside::Try(..)))
    }

    /// Whether the player is looking for a better move than a mistake, and must not be shown it.
    pub const fn is_practising(&self) -> bool {
        self.is_practising
    }

    /// The index of the costly move that the board is about: the one just made, or the one that is gone into.
    pub fn mistake_in_view(&self) -> Option<usize> {
        let index = if self.aside.is_some() { self.cursor } else { self.cursor.checked_sub(1)? };
        self.findings.get(index).is_some_and(Finding::is_costly).then_some(index)
    }

    /// The viewer's three costliest moves among those analysed, the worst first.
    pub fn costliest(&self) -> Vec<Mistake> {
        let mut mistakes = self.mistakes();
        mistakes.sort_by_key(|mistake| Reverse(mistake.cost));
        mistakes.truncate(3);
        mistakes
    }

    /// The indices of the mistakes that are worth another try, in the order of the game: the viewer's costliest few,
    /// and whichever is being tried.
    pub fn to_practise(&self) -> Vec<usize> {
        let mut mistakes = self.mistakes();
        mistakes.sort_by_key(|mistake| Reverse(mistake.cost));
        let is_tried = |index: usize| self.is_practising && index == self.cursor;
        let chosen =
            mistakes.iter().enumerate().filter(|(rank, mistake)| *rank < MOST_PRACTISED || is_tried(mistake.index));
        let mut indices: Vec<usize> = chosen.map(|(_, mistake)| mistake.index).collect();
        indices.sort();
        indices
    }

    /// In percent, once a move of this seat's player has been analysed.
    pub fn accuracy(&self, seat: Seat) -> Option<usize> {
        let is_own = |turn: &Turn| {
            self.game.lineup.is_same_player(turn.before.to_move(), seat) && turn.route.to_move() != Move::Pass
        };
        let own = self.turns.iter().zip(&self.findings).filter(|(turn, _)| is_own(turn));
        findings::accuracy(&own.map(|(_, finding)| finding.cost).collect::<Vec<u32>>())
    }

    /// If a [`ReviewInput::Tick`] is due: its beat, and how many hops are to be seen first.
    pub fn pause(&self) -> Option<(u32, usize)> {
        let Some(Aside::Line(played)) = self.aside else { return None };
        self.findings[self.cursor].better_line().nth(played).map(|_| (self.beat, self.board.picker.hops_in_the_air()))
    }

    /// The link to the analysis board, as this board stands.
    pub fn analysis_link(&self) -> String {
        match self.aside {
            Some(Aside::Try(..) | Aside::Line(_)) => {
                link::analysis(&self.game.with_history(self.board.game.history.clone()), usize::MAX)
            }
            _ => link::analysis(&self.game, self.cursor),
        }
    }

    /// Takes up an analysis that was kept, as far as it makes sense.
    pub(crate) fn restore(&mut self, answers: Vec<Answer>) {
        let read = |(turn, answer): (&Turn, Answer)| Finding::read(&turn.before, answer).ok();
        self.findings = self.turns.iter().zip(answers).map_while(read).collect();
    }

    /// The viewer's costly moves among those analysed, in the order of the game.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes = Vec::new();
        for (index, (turn, finding)) in self.turns.iter().zip(&self.findings).enumerate() {
            if self.game.lineup.is_same_player(turn.before.to_move(), self.viewer) && finding.is_costly() {
                let (played, better) = (turn.route.clone(), finding.best.clone());
                mistakes.push(Mistake { index, round: turn.round(), played, better, cost: finding.cost });
            }
        }
        mistakes
    }

    /// The game as the board shows it, to be played on at this device. Nothing if it is over there.
    pub fn game_from_here(&self) -> Option<Match> {
        let (mut lineup, taken) = (self.game.lineup.clone(), &self.game.lineup[self.viewer]);
        lineup.reseat(self.viewer, &taken.given_name, Control::Human);
        // Whoever takes over from a computer hands it their own seat.
        if taken.control.is_computer()
            && let Some(own) = self.game.lineup.humans().next()
        {
            lineup.reseat(own, &self.game.lineup[own].given_name, taken.control);
        }
        Some(Match::new(lineup, self.board.game.history.clone()).on_one_device()).filter(|game| !game.is_over())
    }

    /// What the engine should be doing. A try comes first, and is weighed even when the rest is cancelled.
    pub fn request(&self) -> Option<AnalysisRequest> {
        let (id, turn) = match &self.aside {
            _ if matches!(self.halt, Some(Halt::Failed(_))) => return None,
            Some(Aside::Try(turn, None)) if !self.is_at_open_turn() => {
                (self.turns.len() + self.tried_at as usize, &**turn)
            }
            _ if self.halt.is_some() => return None,
            _ => (self.findings.len(), self.turns.get(self.findings.len())?),
        };
        // A try gets as many nodes as the move that it replaces, so that their costs compare.
        let most = if turn.before.players() == Players::Two { NODES_FOR_TWO } else { NODES_FOR_MORE };
        let nodes = most.min(most * MOVES_IN_FULL * share(&self.game, turn) / self.all_shares) as u32;
        Some(AnalysisRequest { id: id as u32, position: turn.before, played: turn.route.to_move(), nodes })
    }

    /// Applies an input.
    pub fn update(&mut self, input: ReviewInput, preferences: Preferences) {
        match input {
            ReviewInput::Go(_) | ReviewInput::ViewAs(_) => self.is_practising = false,
            ReviewInput::Compare(index) | ReviewInput::Watch(index) => self.is_practising &= index == self.cursor,
            ReviewInput::Retry(index) => self.is_practising = self.mistakes().iter().any(|own| own.index == index),
            _ => {}
        }
        match input {
            ReviewInput::Go(cursor) => self.go(cursor, None),
            ReviewInput::Compare(index) => self.go(index, (index < self.findings.len()).then_some(Aside::Comparison)),
            ReviewInput::Watch(index) => self.go(index, (index < self.findings.len()).then_some(Aside::Line(0))),
            ReviewInput::Tick(beat) if self.pause().is_some_and(|(due, _)| due == beat) => self.play_line(),
            ReviewInput::Tick(_) => {}
            ReviewInput::Retry(index) => self.go(index, Some(Aside::Invitation)),
            ReviewInput::Touch(touch) => self.touch(touch, preferences.confirm_moves),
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
    pub(crate) const fn is_at_open_turn(&self) -> bool {
        self.cursor == self.turns.len()
    }

    fn go(&mut self, cursor: usize, aside: Option<Aside>) {
        let people = self.game.lineup.with_controls(|_| Control::Human);
        let game = Match::new(people, history::after_moves(&self.game.history, cursor));
        let travels = history::travels(&self.board.game.history, &game.history);
        self.board = Board::new(game);
        self.board.picker.travels = travels;
        self.cursor = cursor.min(self.turns.len());
        self.aside = aside;
        self.beat += 1;
    }

    fn play_line(&mut self) {
        let Some(Aside::Line(played)) = &mut self.aside else { return };
        if let Some(route) = self.findings[self.cursor].better_line().nth(*played) {
            self.board.game.pass_while_blocked();
            self.board.play(&route.clone().into());
            *played += 1;
            self.beat += 1;
        }
    }

    fn touch(&mut self, touch: Touch, confirms_moves: bool) {
        if self.has_try() && !confirms_moves && self.board.reopen_chain(&touch) {
            self.aside = Some(Aside::Invitation);
        }
        if self.board.game.is_over() || matches!(self.aside, Some(Aside::Try(..) | Aside::Line(_))) {
            return;
        }
        let (before, made) = (*self.board.game.position(), self.board.game.history.turns().len());
        let path = self.board.picker.path.clone();
        if self.board.touch(touch) && !confirms_moves {
            self.board.land();
        }
        let has_hopped = self.board.picker.is_confirming() && self.board.picker.path != path;
        let tried = self.board.game.history.turns().nth(made).map(|(_, route)| Turn { before, route: route.clone() });
        self.beat += u32::from(tried.is_some() || has_hopped || self.board.picker.refusal.is_some());
        if let Some(turn) = tried {
            // The game's own move and the better one keep the verdicts that they have.
            let finding = self.turns.get(self.cursor).zip(self.findings.get(self.cursor)).and_then(|(own, finding)| {
                let known = [(&own.route, finding.cost), (&finding.best, 0)];
                let (_, cost) = known.into_iter().find(|(route, _)| route.to_move() == turn.route.to_move())?;
                Some(Finding { cost, ..finding.clone() })
            });
            self.aside = Some(Aside::Try(Box::new(turn), finding));
            self.tried_at = self.beat;
        }
    }

    fn take(&mut self, answer: Answer) -> Result<(), EngineError> {
        let Some(AnalysisRequest { position, .. }) = self.request().filter(|request| request.id == answer.id) else {
            return Ok(());
        };
        let (is_try, finding) = (answer.id as usize >= self.turns.len(), Finding::read(&position, answer)?);
        match &mut self.aside {
            Some(Aside::Try(_, verdict @ None)) if is_try => *verdict = Some(finding),
            _ => self.findings.push(finding),
        }
        Ok(())
    }
}

fn share(game: &Match, turn: &Turn) -> usize {
    if game.lineup[turn.before.to_move()].control.is_computer() { 1 } else { PERSONS_SHARE }
}
