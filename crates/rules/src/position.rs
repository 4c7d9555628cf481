use crate::{Hole, HoleSet, Move, Outcome, Players, Seat, reach::Reach, seat::BySeat};

/// How many marbles each player has, and how many holes each point has.
pub const MARBLES_EACH: usize = 10;

/// How many turns each player gets before the game is decided by marbles in.
pub const TURNS_EACH: usize = 300;

/// Where the marbles stand and how many turns have been played. Always valid.
///
/// As text it is the 17 rows joined by `/`, a space, and the number of turns played:
///
/// ```
/// use sternhalma_rules::{Players, Position};
///
/// let text = "2/22/222/2222/............./............/.........../........../........./\
///             ........../.........../............/............./1111/111/11/1 0";
/// assert_eq!(text.parse(), Ok(Position::start(Players::Two)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    marbles: BySeat<HoleSet>,
    occupied: HoleSet,
    players: Players,
    turns_played: u16,
    to_move: Seat,
    outcome: Option<Outcome>,
}

impl Position {
    /// Every marble at home, and seat 1 to move.
    pub fn start(players: Players) -> Self {
        let mut marbles = BySeat::default();
        for seat in players.seats() {
            marbles[seat] = players.home(seat).holes();
        }
        Self::assemble(players, marbles, 0)
    }

    /// The caller has checked the number of marbles and of turns.
    pub(crate) fn assemble(players: Players, marbles: BySeat<HoleSet>, turns_played: u16) -> Self {
        let occupied = players.seats().fold(HoleSet::EMPTY, |all, seat| all | marbles[seat]);
        let mut position = Self { marbles, occupied, players, turns_played: 0, to_move: Seat::FIRST, outcome: None };
        position.set_turns_played(turns_played);
        position
    }

    /// How many play.
    #[inline]
    pub const fn players(&self) -> Players {
        self.players
    }

    /// The turns taken by all seats together, passes included.
    #[inline]
    pub const fn turns_played(&self) -> usize {
        self.turns_played as usize
    }

    /// Whose turn it is, or would be if the game were not over.
    #[inline]
    pub const fn to_move(&self) -> Seat {
        self.to_move
    }

    /// Who won, once the game is over.
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The holes that hold a marble.
    #[inline]
    pub const fn occupied(&self) -> HoleSet {
        self.occupied
    }

    /// The holes that hold a marble of `seat`.
    #[inline]
    pub fn marbles(&self, seat: Seat) -> HoleSet {
        self.marbles[seat]
    }

    /// How many of its own marbles `seat` has in its target.
    #[inline]
    pub fn marbles_in(&self, seat: Seat) -> usize {
        (self.marbles[seat] & self.players.target(seat).holes()).len()
    }

    /// Whose marble is on `hole`.
    pub fn owner(&self, hole: Hole) -> Option<Seat> {
        self.players.seats().find(|&seat| self.marbles[seat].contains(hole))
    }

    /// Each marble of the seat to move, with every hole it can land on. Nothing once the game is over.
    #[inline]
    pub fn landings(&self) -> impl Iterator<Item = (Hole, HoleSet)> + use<> {
        let reach = Reach::new(self.occupied);
        let movers = if self.outcome.is_none() { self.marbles[self.to_move] } else { HoleSet::EMPTY };
        movers.iter().map(move |from| (from, reach.landings(from)))
    }

    /// Whether the game goes on but the seat to move has no move.
    pub fn must_pass(&self) -> bool {
        self.outcome.is_none() && self.landings().all(|(_, landings)| landings.is_empty())
    }

    /// Every legal move: only [`Move::Pass`] when blocked, and none when the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(|legal| moves.push(legal));
        moves
    }

    /// Visits every legal move with the position it leads to. This is the fast path for a search.
    #[inline]
    pub fn for_each_successor(&self, mut visit: impl FnMut(Move, &Self)) {
        self.for_each_move(|legal| visit(legal, &self.after_legal(legal)));
    }

    #[inline]
    fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        let mut blocked = self.outcome.is_none();
        for (from, landings) in self.landings() {
            blocked &= landings.is_empty();
            landings.iter().for_each(|to| visit(Move::Marble { from, to }));
        }
        if blocked {
            visit(Move::Pass);
        }
    }

    #[inline]
    pub(crate) fn after_legal(&self, legal: Move) -> Self {
        let mut next = *self;
        if let Move::Marble { from, to } = legal {
            next.relocate(from, to);
        }
        next.set_turns_played(self.turns_played + 1);
        next
    }

    /// The position from which `last` led here.
    pub(crate) fn before(&self, last: Move) -> Self {
        let mut earlier = *self;
        earlier.to_move = self.players.seat_on_turn(self.turns_played() - 1);
        if let Move::Marble { from, to } = last {
            earlier.relocate(to, from);
        }
        earlier.set_turns_played(self.turns_played - 1);
        earlier
    }

    #[inline]
    fn relocate(&mut self, from: Hole, to: Hole) {
        for set in [&mut self.marbles[self.to_move], &mut self.occupied] {
            set.remove(from);
            set.insert(to);
        }
    }

    /// Brings whose turn it is and the outcome up to date as well.
    #[inline]
    fn set_turns_played(&mut self, turns_played: u16) {
        self.turns_played = turns_played;
        self.to_move = self.players.seat_on_turn(turns_played.into());
        self.outcome = Outcome::of(self);
    }
}
