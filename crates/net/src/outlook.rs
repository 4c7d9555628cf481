use sternhalma_rules::{Hole, HoleSet, Move, Position, Rule, Seat, TURNS_EACH};

use crate::{
    MOVE, Net, Score, head_of,
    net::{Lanes, Row},
};

/// The worth of a move that wins on the spot, and the loss in one that lets another win. No forecast comes near it.
pub const DECISIVE: Score = 1 << 24;

/// An opponent whose delay the mover counts as a gain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rivalry {
    /// The opponent.
    pub rival: Seat,
    /// What costing it one move is worth.
    pub worth: Score,
}

/// Takes a move back.
#[derive(Clone, Copy)]
pub struct Undo {
    before: Position,
    play: Move,
}

/// A position, with an accumulator for each seat's view of it: the sums of the net's units. A move changes each view
/// by two rows.
#[derive(Clone)]
pub struct Outlook<'net> {
    net: &'net Net,
    position: Position,
    /// Each seat's view, then room for two views with a marble lifted.
    sums: Vec<Lanes>,
    direct: [Score; 6],
}

impl<'net> Outlook<'net> {
    /// # Panics
    ///
    /// If the net is for another number of players.
    pub fn new(net: &'net Net, position: &Position) -> Self {
        let players = position.players();
        assert_eq!(net.players(), players, "the net is for another table");
        let sums = net.unit_biases.repeat(players.count() + 2);
        let mut outlook = Self { net, position: *position, sums, direct: [0; 6] };
        for (viewer, sums) in players.seats().zip(outlook.sums.chunks_exact_mut(net.span())) {
            for owner in players.seats() {
                for row in position.marbles(owner).iter().map(|hole| net.row(viewer, owner, hole)) {
                    for (sum, &weight) in sums.iter_mut().zip(row.units) {
                        *sum += weight;
                    }
                    outlook.direct[viewer.index()] += row.direct;
                }
            }
        }
        outlook
    }

    /// The net whose views these are.
    pub const fn net(&self) -> &'net Net {
        self.net
    }

    /// The position as it stands.
    #[inline]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// How many more moves `seat` should need to fill its target.
    #[inline]
    pub fn moves_to_go(&self, seat: Seat) -> Score {
        let sums = &self.sums[seat.index() * self.net.span()..][..self.net.span()];
        self.net.output(head_of(&self.position, seat), sums.iter().copied()) + self.direct[seat.index()]
    }

    /// Plays as [`Position::play_unchecked`] does.
    #[inline]
    pub fn play(&mut self, play: Move) -> Undo {
        let undo = Undo { before: self.position, play };
        if let Move::Marble { from, to } = play {
            self.relocate(self.position.to_move(), from, to);
        }
        self.position.play_unchecked(play);
        undo
    }

    /// Takes back the last move played.
    #[inline]
    pub fn undo(&mut self, undo: &Undo) {
        self.position = undo.before;
        if let Move::Marble { from, to } = undo.play {
            self.relocate(self.position.to_move(), to, from);
        }
    }

    /// Follows the marbles that stand elsewhere in `position`, which must be of the same game. That takes less work
    /// than the moves in between.
    pub fn go_to(&mut self, position: &Position) {
        for owner in position.players().seats() {
            let (before, after) = (self.position.marbles(owner), position.marbles(owner));
            for (from, to) in (before - after).iter().zip((after - before).iter()) {
                self.relocate(owner, from, to);
            }
        }
        self.position = *position;
    }

    fn relocate(&mut self, owner: Seat, from: Hole, to: Hole) {
        let net = self.net;
        for (viewer, sums) in net.players().seats().zip(self.sums.chunks_exact_mut(net.span())) {
            let (left, reached) = (net.row(viewer, owner, from), net.row(viewer, owner, to));
            for ((sum, &left), &reached) in sums.iter_mut().zip(left.units).zip(reached.units) {
                *sum += reached - left;
            }
            self.direct[viewer.index()] += reached.direct - left.direct;
        }
    }

    /// Visits the mover's moves with their worth to it: minus the moves it would still need, plus its rival's.
    ///
    /// `among` gives the landings to consider for a marble. A pass is never visited.
    #[inline]
    pub fn weigh_moves(
        &mut self,
        rivalry: Option<Rivalry>,
        among: impl Fn(Hole) -> HoleSet,
        mut visit: impl FnMut(Move, Score),
    ) {
        let (net, position, mover) = (self.net, &self.position, self.position.to_move());
        let (seats, span) = (net.players().count(), net.span());
        let (views, spare) = self.sums.split_at_mut(seats * span);
        let (own_sums, rival_sums) = spare.split_at_mut(span);
        let view_of = |viewer: Seat, lifted| LiftedView {
            net,
            viewer,
            mover,
            head: (head_of(position, viewer) + 1) % seats,
            whole: Row { units: &views[viewer.index() * span..][..span], direct: self.direct[viewer.index()] },
            lifted,
            direct: 0,
        };
        let mut own = view_of(mover, own_sums);
        let mut rival = rivalry.map(|Rivalry { rival, worth }| (view_of(rival, rival_sums), worth));
        let final_landings = final_landings(position);

        for (from, landings) in position.landings() {
            let landings = landings & among(from);
            if landings.is_empty() {
                continue;
            }
            own.lift(from);
            if let Some((view, _)) = &mut rival {
                view.lift(from);
            }
            for to in landings.iter() {
                let play = Move::Marble { from, to };
                let terminal = if final_landings.contains(to) { terminal_score(position, play) } else { None };
                let delay = rival.as_ref().map_or(0, |(view, worth)| view.landed(to) * worth / MOVE);
                visit(play, terminal.unwrap_or(delay - own.landed(to)));
            }
        }
    }
}

/// One seat's view while the mover holds a marble, so that each landing costs a single row.
struct LiftedView<'a> {
    net: &'a Net,
    viewer: Seat,
    mover: Seat,
    head: usize,
    whole: Row<'a>,
    lifted: &'a mut [Lanes],
    direct: Score,
}

impl LiftedView<'_> {
    #[inline]
    fn lift(&mut self, from: Hole) {
        let row = self.net.row(self.viewer, self.mover, from);
        for ((lifted, &whole), &weight) in self.lifted.iter_mut().zip(self.whole.units).zip(row.units) {
            *lifted = whole - weight;
        }
        self.direct = self.whole.direct - row.direct;
    }

    #[inline]
    fn landed(&self, to: Hole) -> Score {
        let row = self.net.row(self.viewer, self.mover, to);
        let sums = self.lifted.iter().zip(row.units).map(|(&sum, &weight)| sum + weight);
        self.net.output(self.head, sums) + self.direct + row.direct
    }
}

/// The landings that might end the game. Few moves have one, which spares making the position after the rest.
#[inline]
fn final_landings(position: &Position) -> HoleSet {
    let (setup, players) = (position.setup(), position.players());
    let sealed_holes_count = setup.rules().contains(Rule::SealedHoles);
    let is_blocked = |seat: Seat| {
        position.marbles_in(seat) > 0
            && ((setup.target(seat) & position.occupied()) - position.marbles(seat)).len() >= 3
    };
    let may_be_sealed = sealed_holes_count && players.seats().any(is_blocked);
    if may_be_sealed || position.turns_played() + 1 >= TURNS_EACH * players.count() {
        return HoleSet::ALL;
    }
    let gaps = players.seats().map(|seat| setup.target(seat) - position.occupied());
    // Where the other gaps are sealed, even the first marble in can win.
    let own = if sealed_holes_count { setup.target(position.to_move()) } else { HoleSet::EMPTY };
    gaps.filter(|gaps| gaps.iter().nth(1).is_none()).fold(own, |all, gap| all | gap)
}

#[cold]
fn terminal_score(position: &Position, play: Move) -> Option<Score> {
    let mut after = *position;
    after.play_unchecked(play);
    worth_of_ending(&after, position.to_move())
}

/// What the end of the game is worth to `seat`. Nothing if the game goes on.
pub fn worth_of_ending(position: &Position, seat: Seat) -> Option<Score> {
    let outcome = position.outcome()?;
    Some(if outcome.is_winner(seat) { DECISIVE / outcome.winners().count() as Score } else { -DECISIVE })
}
