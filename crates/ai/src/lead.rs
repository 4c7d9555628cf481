//! Who is ahead, and by how many moves.

use sternhalma_net::{DECISIVE, MOVE, Outlook, Rivalry, Score, worth_of_ending};
use sternhalma_rules::{Move, Position, Seat};

/// What costing the opponent a move is worth in a close game. A whole move would make both sides wait.
const SPITE: Score = MOVE * 7 / 8;

/// Between these leads the spite fades, as a won game is better finished than dragged out.
const CLOSE: Score = 2 * MOVE;
const WON: Score = 6 * MOVE;
const SPITE_WHEN_WON: Score = MOVE / 8;

/// By how many moves the mover is ahead of the best of the rest.
pub(crate) fn lead(outlook: &Outlook) -> Score {
    let (position, me) = (outlook.position(), outlook.position().to_move());
    let others = position.players().seats().filter(|&seat| seat != me && !position.has_finished(seat));
    others.map(|seat| outlook.moves_to_go(seat)).min().map_or(0, |best| best - outlook.moves_to_go(me))
}

/// The round in which `seat` should finish, as a number of moves.
pub(crate) fn finishing_round(outlook: &Outlook, seat: Seat) -> Score {
    let position = outlook.position();
    (position.turns_played() / position.players().count()) as Score * MOVE + outlook.moves_to_go(seat)
}

pub(crate) const fn is_decided(lead: Score) -> bool {
    lead.abs() >= DECISIVE / 4
}

/// How a search for two players counts a lead: the round in which the opponent should finish, times the spite, less
/// the round in which the searcher should. For the opponent it is the same with the other sign.
#[derive(Clone, Copy)]
pub(crate) struct Reckoning {
    searcher: Seat,
    spite: Score,
}

/// A [`Reckoning`] for the mover in one position.
pub(crate) struct Terms {
    pub rivalry: Rivalry,
    /// What one of the mover's own moves weighs.
    own: Score,
    /// What the moves made so far add, the coming one included.
    so_far: Score,
    turn: Score,
}

impl Reckoning {
    pub fn for_mover(outlook: &Outlook) -> Self {
        let comfort = lead(outlook).clamp(CLOSE, WON) - CLOSE;
        let spite = SPITE - (SPITE - SPITE_WHEN_WON) * comfort / (WON - CLOSE);
        Self { searcher: outlook.position().to_move(), spite }
    }

    #[inline]
    pub fn terms(self, position: &Position) -> Terms {
        let (own, theirs) = if position.to_move() == self.searcher { (MOVE, self.spite) } else { (self.spite, MOVE) };
        let (turn, rival) =
            (position.turns_played() as Score, position.players().seat_on_turn(position.turns_played() + 1));
        let so_far = theirs * ((turn + 1) / 2) - own * (turn / 2 + 1);
        Terms { rivalry: Rivalry { rival, worth: theirs * MOVE / own }, own, so_far, turn }
    }

    /// The mover's lead after one move.
    pub fn glance(self, outlook: &mut Outlook, play: Move) -> Score {
        let (mover, terms) = (outlook.position().to_move(), self.terms(outlook.position()));
        let undo = outlook.play(play);
        let worth = outlook.moves_to_go(terms.rivalry.rival) * terms.rivalry.worth / MOVE - outlook.moves_to_go(mover);
        let worth = worth_of_ending(outlook.position(), mover).unwrap_or(worth);
        outlook.undo(&undo);
        terms.lead(worth)
    }
}

impl Terms {
    /// The lead after a move, from its worth by [`Outlook::weigh_moves`]. A win counts for more the sooner it comes.
    #[inline]
    pub const fn lead(&self, worth: Score) -> Score {
        if is_decided(worth) {
            worth - worth.signum() * self.turn * MOVE
        } else {
            self.so_far + worth * self.own / MOVE
        }
    }
}
