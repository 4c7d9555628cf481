//! The small search that both plays the training games and says what the net should have forecast.

use sternhalma_net::{MOVE, Outlook, Rivalry, Score, Shortlist, onward};
use sternhalma_rules::{HoleSet, Move, Players, Position, Seat};

use crate::recipe::Style;

/// A move that looks this much worse than the best is not tried.
const GAP: Score = MOVE * 3 / 8;

/// A number of moves to go for each seat.
pub type Forecasts = [Score; 6];

pub fn is_done(position: &Position, seat: Seat) -> bool {
    position.has_finished(seat) || position.outcome().is_some_and(|outcome| outcome.is_winner(seat))
}

/// The mover's interest in holding up the leader of the rest.
pub fn rivalry(outlook: &Outlook, spite: Score) -> Option<Rivalry> {
    let position = outlook.position();
    if spite == 0 {
        return None;
    }
    let mut others = position.players().seats().filter(|&seat| seat != position.to_move() && !is_done(position, seat));
    let rival = match position.players() {
        Players::Two => others.next(),
        _ => others.min_by_key(|&seat| outlook.moves_to_go(seat)),
    };
    rival.map(|rival| Rivalry { rival, worth: spite })
}

/// The best move, and the forecasts at the end of its line with the line's own moves added.
/// Every mover on the way chooses for itself.
pub fn look(outlook: &mut Outlook, style: Style, rivalry: Option<Rivalry>) -> (Move, Forecasts) {
    look_on(outlook, style, 0, rivalry)
}

fn look_on(outlook: &mut Outlook, style: Style, ply: usize, rivalry: Option<Rivalry>) -> (Move, Forecasts) {
    let mover = outlook.position().to_move();
    let spent = if outlook.position().has_finished(mover) { 0 } else { MOVE };
    let (mut shortlist, onward) = (Shortlist::new(style.widths[ply]), onward(outlook.position()));
    outlook.weigh_moves(
        rivalry,
        |from| if ply == 0 { HoleSet::ALL } else { onward(from) },
        |play, worth| shortlist.offer(play, worth),
    );
    let follow = |play: Move| {
        let undo = outlook.play(play);
        let mut forecasts = if ply + 1 == style.widths.len() || outlook.position().outcome().is_some() {
            glance(outlook)
        } else {
            look_on(outlook, style, ply + 1, self::rivalry(outlook, style.spite)).1
        };
        outlook.undo(&undo);
        forecasts[mover.index()] += spent;
        (play, forecasts)
    };
    let worth = |(_, forecasts): &(Move, Forecasts)| {
        rivalry.map_or(0, |Rivalry { rival, worth }| forecasts[rival.index()] * worth / MOVE) - forecasts[mover.index()]
    };
    shortlist.within(GAP).map(follow).max_by_key(worth).expect("a shortlist is never empty")
}

fn glance(outlook: &Outlook) -> Forecasts {
    let mut forecasts = [0; 6];
    for seat in outlook.position().players().seats().filter(|&seat| !is_done(outlook.position(), seat)) {
        forecasts[seat.index()] = outlook.moves_to_go(seat).max(MOVE);
    }
    forecasts
}
