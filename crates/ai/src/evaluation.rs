//! Who is ahead, and by how many moves.

use sternhalma_net::{DECISIVE, MOVE, Outlook, Rivalry, Score, worth_of_ending};
use sternhalma_rules::{Move, Position, Seat};

/// What costing the opponent a move is worth in a close game. A whole move would make both sides wait.
const DELAY_WEIGHT: Score = MOVE * 15 / 16;

/// Between these leads that weight fades, as a won game is better finished than dragged out.
const CLOSE_LEAD: Score = 2 * MOVE;
const WINNING_LEAD: Score = 6 * MOVE;
const DELAY_WEIGHT_WHEN_WON: Score = MOVE / 8;

/// The first seat of each other side that is still racing.
#[inline]
pub(crate) fn opponents(position: &Position, me: Seat) -> impl Iterator<Item = Seat> {
    let setup = position.setup();
    let firsts = setup.players().seats().take(setup.side_count());
    firsts.filter(move |&seat| !setup.are_allies(seat, me) && !position.has_finished(seat))
}

/// By how many moves the mover's side is ahead of the best of the rest. A side is as far as its slowest seat.
pub(crate) fn lead(outlook: &Outlook) -> Score {
    let (position, me) = (outlook.position(), outlook.position().to_move());
    let to_go = |seat: Seat| position.setup().side(seat).map(|ally| outlook.moves_to_go(ally)).max().unwrap_or(0);
    opponents(position, me).map(to_go).min().map_or(0, |best| best - to_go(me))
}

/// The round in which `seat` should finish, as a number of moves.
pub(crate) fn finishing_round(outlook: &Outlook, seat: Seat) -> Score {
    let position = outlook.position();
    (position.turns_played() / position.players().count()) as Score * MOVE + outlook.moves_to_go(seat)
}

pub(crate) const fn is_decided(lead: Score) -> bool {
    lead.abs() >= DECISIVE / 4
}

/// How a search for two players counts a lead: the round in which the opponent should finish, times the delay
/// weight, less the round in which the searcher should. For the opponent it is the same with the other sign.
#[derive(Clone, Copy)]
pub(crate) struct Evaluator {
    searcher: Seat,
    delay_weight: Score,
}

/// An [`Evaluator`] applied to the mover in one position.
pub(crate) struct MoverTerms {
    pub rivalry: Rivalry,
    /// What one of the mover's own moves weighs.
    own_weight: Score,
    /// What the moves made so far add, the coming one included.
    so_far: Score,
    turn: Score,
}

impl Evaluator {
    pub fn for_mover(outlook: &Outlook) -> Self {
        let surplus = lead(outlook).clamp(CLOSE_LEAD, WINNING_LEAD) - CLOSE_LEAD;
        let delay_weight =
            DELAY_WEIGHT - (DELAY_WEIGHT - DELAY_WEIGHT_WHEN_WON) * surplus / (WINNING_LEAD - CLOSE_LEAD);
        Self { searcher: outlook.position().to_move(), delay_weight }
    }

    #[inline]
    pub fn terms(self, position: &Position) -> MoverTerms {
        let (own_weight, rival_weight) =
            if position.to_move() == self.searcher { (MOVE, self.delay_weight) } else { (self.delay_weight, MOVE) };
        let turn = position.turns_played() as Score;
        let rival = position.players().seat_on_turn(position.turns_played() + 1);
        let so_far = rival_weight * ((turn + 1) / 2) - own_weight * (turn / 2 + 1);
        MoverTerms { rivalry: Rivalry { rival, worth: rival_weight * MOVE / own_weight }, own_weight, so_far, turn }
    }

    /// The mover's lead after one move, by the net alone.
    pub fn static_lead(self, outlook: &mut Outlook, play: Move) -> Score {
        let (mover, terms) = (outlook.position().to_move(), self.terms(outlook.position()));
        let undo = outlook.play(play);
        let worth = outlook.moves_to_go(terms.rivalry.rival) * terms.rivalry.worth / MOVE - outlook.moves_to_go(mover);
        let worth = worth_of_ending(outlook.position(), mover).unwrap_or(worth);
        outlook.undo(&undo);
        terms.lead(worth)
    }
}

impl MoverTerms {
    /// The lead after a move, from its worth by [`Outlook::weigh_moves`]. A win counts for more the sooner it comes.
    #[inline]
    pub const fn lead(&self, worth: Score) -> Score {
        if is_decided(worth) {
            worth - worth.signum() * self.turn * MOVE
        } else {
            self.so_far + worth * self.own_weight / MOVE
        }
    }
}
