use crate::{
    Hole, HoleSet, HouseRule, HouseRules, Move, Outcome, Players, Point, Seat,
    jumps::Jumps,
    reach::Reach,
    seat::{BySeat, SeatSet},
};

/// How many turns each player gets before the game is decided by marbles in.
pub const TURNS_EACH: usize = 300;

/// Where the marbles stand, how many turns have been played, and under which rules. Always valid.
///
/// As text it is the 17 rows joined by `/`, a space, and the number of turns played. That leaves out the house rules
/// and the seats that have finished.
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
    rules: HouseRules,
    finished: SeatSet,
    turns_played: u16,
    to_move: Seat,
    pub(crate) outcome: Option<Outcome>,
}

impl Position {
    /// Every marble at home, and seat 1 to move under the standard rules.
    pub fn start(players: Players) -> Self {
        let mut marbles = BySeat::default();
        for seat in players.seats() {
            marbles[seat] = players.home(seat).holes();
        }
        Self::from_marbles(players, marbles, 0)
    }

    /// The caller has checked the number of marbles and of turns.
    pub(crate) fn from_marbles(players: Players, marbles: BySeat<HoleSet>, turns_played: u16) -> Self {
        let occupied = players.seats().fold(HoleSet::EMPTY, |all, seat| all | marbles[seat]);
        let (rules, finished) = (HouseRules::STANDARD, SeatSet::default());
        let to_move = players.seat_on_turn(turns_played.into());
        Self { marbles, occupied, players, rules, finished, turns_played, to_move, outcome: None }.with_outcome()
    }

    /// The same position under these house rules, and no others.
    pub fn with_rules(self, rules: HouseRules) -> Self {
        Self { rules, ..self }.with_outcome()
    }

    /// The same position with `seat` finished: its marbles stay, it passes, and the next of the rest to fill a target
    /// is the winner of the position. Nothing if that would leave fewer than two.
    pub fn without(self, seat: Seat) -> Option<Self> {
        let rest = Self { finished: self.finished.with(seat), ..self };
        if rest.unfinished_seats().count() > 1 { Some(rest.with_outcome()) } else { None }
    }

    /// The same position with every seat but `seat` finished, to ask how it would get on if nothing else moved.
    pub fn alone(self, seat: Seat) -> Self {
        Self { finished: self.players.seats().filter(|&other| other != seat).collect(), ..self }.with_outcome()
    }

    /// The position if the seats that move before `seat` all passed, to ask what it threatens.
    pub fn on_turn_of(mut self, seat: Seat) -> Self {
        while self.to_move != seat && self.outcome.is_none() {
            self.play_legal(Move::Pass);
        }
        self
    }

    /// Seat 1's ten marbles [alone](Self::alone) on the star, at home. This one position cannot be read back from text.
    pub fn solo() -> Self {
        let mut marbles = BySeat::default();
        marbles[Seat::FIRST] = Players::Two.home(Seat::FIRST).holes();
        Self::from_marbles(Players::Two, marbles, 0).alone(Seat::FIRST)
    }

    /// Whether every marble is at home, with no turn played.
    pub fn is_start(&self) -> bool {
        *self == Self::start(self.players).with_rules(self.rules)
    }

    /// The house rules that are on.
    #[inline]
    pub const fn rules(&self) -> HouseRules {
        self.rules
    }

    /// Whether the game is being played on [without](Self::without) `seat`.
    #[inline]
    pub const fn has_finished(&self, seat: Seat) -> bool {
        self.finished.contains(seat)
    }

    #[inline]
    pub(crate) fn unfinished_seats(&self) -> impl Iterator<Item = Seat> {
        self.players.seats().filter(|&seat| !self.has_finished(seat))
    }

    #[inline]
    pub(crate) const fn is_at_limit(&self) -> bool {
        self.turns_played() >= TURNS_EACH * self.players.count()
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
    pub fn landings(&self) -> impl Iterator<Item = (Hole, HoleSet)> {
        let reach = Reach::new(self.occupied);
        self.movers().iter().map(move |from| {
            let standard = reach.landings(from);
            (
                from,
                if self.rules == HouseRules::STANDARD {
                    standard
                } else {
                    self.landings_under_house_rules(from, standard)
                },
            )
        })
    }

    /// How many moves [`Self::landings`] holds.
    #[inline]
    pub(crate) fn count_landings(&self) -> u64 {
        if self.rules != HouseRules::STANDARD {
            return self.landings().map(|(_, landings)| landings.len() as u64).sum();
        }
        let reach = Reach::new(self.occupied);
        self.movers().iter().map(|from| u64::from(reach.count(from))).sum()
    }

    #[inline]
    fn movers(&self) -> HoleSet {
        let may_move = self.outcome.is_none() && !self.has_finished(self.to_move);
        if may_move { self.marbles[self.to_move] } else { HoleSet::EMPTY }
    }

    #[cold]
    fn landings_under_house_rules(&self, from: Hole, standard: HoleSet) -> HoleSet {
        let jumps = Jumps::new(self.occupied, from, self.rules);
        let reached = if jumps.are_long { standard | jumps.chains(from) } else { standard };
        self.rules.iter().fold(reached, |landings, rule| landings - self.barred_by(rule, from))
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
            for to in landings.iter() {
                visit(Move::Marble { from, to });
            }
        }
        if blocked {
            visit(Move::Pass);
        }
    }

    /// Plays a move without looking for its route, for a search that took it from [`Self::landings`]. Anyone may pass.
    ///
    /// # Panics
    ///
    /// If the game is over, the marble is not the mover's, or the landing is taken.
    #[inline]
    pub fn play_unchecked(&mut self, play: Move) {
        assert!(self.outcome.is_none(), "the game is over");
        if let Move::Marble { from, to } = play {
            assert!(self.marbles[self.to_move].contains(from) && !self.occupied.contains(to), "{play} is no move");
        }
        self.play_legal(play);
    }

    #[inline]
    pub(crate) fn after_legal(&self, legal: Move) -> Self {
        let mut next = *self;
        next.play_legal(legal);
        next
    }

    #[inline]
    fn play_legal(&mut self, legal: Move) {
        let mut may_end = self.rules.contains(HouseRule::SealedHoles);
        if let Move::Marble { from, to } = legal {
            self.relocate(from, to);
            may_end |= Point::of(to).is_some_and(|point| (point.holes() - self.occupied).is_empty());
        }
        self.turns_played += 1;
        self.to_move = Seat(if self.to_move.index() + 1 == self.players.count() { 0 } else { self.to_move.0 + 1 });
        if may_end || self.is_at_limit() {
            self.outcome = self.find_outcome();
        }
    }

    /// The position from which `last` led here, in which these seats had finished.
    pub(crate) fn before(&self, last: Move, finished: SeatSet) -> Self {
        let turns_played = self.turns_played - 1;
        let to_move = self.players.seat_on_turn(turns_played.into());
        let mut earlier = Self { finished, turns_played, to_move, outcome: None, ..*self };
        if let Move::Marble { from, to } = last {
            earlier.relocate(to, from);
        }
        earlier
    }

    #[inline]
    fn relocate(&mut self, from: Hole, to: Hole) {
        for set in [&mut self.marbles[self.to_move], &mut self.occupied] {
            set.remove(from);
            set.insert(to);
        }
    }

    fn with_outcome(self) -> Self {
        Self { outcome: self.find_outcome(), ..self }
    }
}
