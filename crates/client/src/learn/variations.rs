//! The lines of play that have been tried from one start.

use sternhalma_rules::Game;

use crate::{formats::Bookmark, game::history};

#[derive(Clone, Debug)]
pub struct Variations {
    /// The main line first. None is the beginning of another.
    lines: Vec<Game>,
    current: usize,
    /// How many moves of the current line are on the board.
    cursor: usize,
}

impl Variations {
    pub fn new(main_line: Game) -> Self {
        Self { lines: vec![main_line], current: 0, cursor: 0 }
    }

    pub fn open(&mut self, Bookmark { branches, line, moves }: Bookmark) {
        for branch in branches {
            self.reach(branch);
        }
        self.current = if line < self.lines.len() { line } else { 0 };
        self.go(moves);
    }

    pub fn lines(&self) -> &[Game] {
        &self.lines
    }

    pub const fn current(&self) -> usize {
        self.current
    }

    pub const fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn line(&self) -> &Game {
        &self.lines[self.current]
    }

    /// The game as far as it is on the board.
    pub fn shown(&self) -> Game {
        history::after_moves(self.line(), self.cursor)
    }

    pub fn go(&mut self, cursor: usize) {
        self.cursor = cursor.min(history::moves(self.line()).count());
    }

    /// Shows the first move in which that line differs from all before it, or the main line where the shown one left it.
    pub fn switch_to(&mut self, index: usize) {
        let Some(line) = self.lines.get(index) else { return };
        let cursor = if index == 0 { shared(line, self.line()).min(self.cursor) } else { self.fork(index) };
        self.current = index;
        self.go(cursor + usize::from(index > 0));
    }

    /// How many moves the line has in common with the nearest of those before it.
    pub fn fork(&self, index: usize) -> usize {
        self.lines[..index].iter().map(|earlier| shared(earlier, &self.lines[index])).max().unwrap_or(0)
    }

    /// Puts `game` on the board: as part of a line that holds it, as the current line gone on, or else as a new one.
    pub fn reach(&mut self, game: Game) {
        let begins = |short: &Game, long: &Game| short.turns().len() == shared_turns(short, long);
        let mut indices = [self.current].into_iter().chain(0..self.lines.len());
        self.cursor = history::moves(&game).count();
        if let Some(index) = indices.find(|&index| begins(&game, &self.lines[index])) {
            self.current = index;
        } else if begins(self.line(), &game) {
            self.lines[self.current] = game;
        } else {
            self.current = self.lines.len();
            self.lines.push(game);
        }
    }
}

/// A move is the same by any route.
fn shared_turns(one: &Game, other: &Game) -> usize {
    one.turns().zip(other.turns()).take_while(|((_, own), (_, other))| own.to_move() == other.to_move()).count()
}

/// Without the passes of seats that have finished.
fn shared(one: &Game, other: &Game) -> usize {
    let end = one.start().turns_played() + shared_turns(one, other);
    history::moves(one).take_while(|&(turn, ..)| turn < end).count()
}
