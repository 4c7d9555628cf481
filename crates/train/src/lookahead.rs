//! The small search that both plays the training games and says what the net should have forecast.

use sternhalma_net::{MOVE, Outlook, Rivalry, Score, Shortlist, onward};
use sternhalma_rules::{HoleSet, Move, Players, Position, Seat};

use crate::hyperparameters::SelfPlaySettings;

/// A move that looks this much worse than the best is not tried.
const PRUNING_MARGIN: Score = MOVE * 3 / 8;

/// A number of moves to go for each seat.
pub type Forecasts = [Score; 6];

pub fn is_done(position: &Position, seat: Seat) -> bool {
    position.has_finished(seat) || position.outcome().is_some_and(|outcome| outcome.is_winner(seat))
}

/// The mover's interest in holding up the leader of the rest.
pub fn rivalry(outlook: &Outlook, delay_weight: Score) -> Option<Rivalry> {
    let position = outlook.position();
    if delay_weight == 0 {
        return None;
    }
    let mut others = position.players().seats().filter(|&seat| seat != position.to_move() && !is_done(position, seat));
    let rival = match position.players() {
        Players::Two => others.next(),
        _ => others.min_by_key(|&seat| outlook.moves_to_go(seat)),
    };
    rival.map(|rival| Rivalry { rival, worth: delay_weight })
}

/// The best move, and the forecasts at the end of its line with the line's own moves added.
/// Every mover on the way chooses for itself.
pub fn search(outlook: &mut Outlook, settings: SelfPlaySettings, rivalry: Option<Rivalry>) -> (Move, Forecasts) {
    search_from(outlook, settings, 0, rivalry)
}

fn search_from(
    outlook: &mut Outlook,
    settings: SelfPlaySettings,
    ply: usize,
    rivalry: Option<Rivalry>,
) -> (Move, Forecasts) {
    let mover = outlook.position().to_move();
    let spent = if outlook.position().has_finished(mover) { 0 } else { MOVE };
    let (mut shortlist, onward) = (Shortlist::new(settings.widths[ply]), onward(outlook.position()));
    outlook.weigh_moves(
        rivalry,
        |from| if ply == 0 { HoleSet::ALL } else { onward(from) },
        |play, worth| shortlist.offer(play, worth),
    );
    let mut best = None;
    let mut best_score = Score::MIN;
    for play in shortlist.within(PRUNING_MARGIN) {
        let undo = outlook.play(play);
        let mut forecasts = if ply + 1 == settings.widths.len() || outlook.position().outcome().is_some() {
            static_forecasts(outlook)
        } else {
            search_from(outlook, settings, ply + 1, self::rivalry(outlook, settings.delay_weight)).1
        };
        outlook.undo(&undo);
        forecasts[mover.index()] += spent;

        let delay = rivalry.map_or(0, |Rivalry { rival, worth }| forecasts[rival.index()] * worth / MOVE);
        let score = delay - forecasts[mover.index()];
        if score >= best_score {
            best = Some((play, forecasts));
            best_score = score;
        }
    }
    best.expect("a shortlist is never empty")
}

fn static_forecasts(outlook: &Outlook) -> Forecasts {
    let mut forecasts = [0; 6];
    for seat in outlook.position().players().seats().filter(|&seat| !is_done(outlook.position(), seat)) {
        forecasts[seat.index()] = outlook.moves_to_go(seat).max(MOVE);
    }
    forecasts
}
