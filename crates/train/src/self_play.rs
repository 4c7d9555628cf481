//! Plays a game to the last place, and turns it into examples.

use rand::{RngExt, seq::IteratorRandom};
use sternhalma_net::{MOVE, Net, Outlook, Score, Shortlist, scaled_to_game};
use sternhalma_rules::{HoleSet, Move, Players, Position, Seat, Setup};

use crate::{
    exploration::Policy,
    hyperparameters::SelfPlaySettings,
    lookahead::{Forecasts, is_done, rivalry, search},
    rng::SeededRng,
    sample::Sample,
};

/// A game that lasts this long is cut off.
const MAX_ROUNDS: Score = 80;

/// A seat that is walled in would otherwise teach ever larger numbers.
const MAX_MOVES_TO_GO: Score = 55 * MOVE;

/// After this many moves that gain nothing, a seat stops caring about its rival. Whoever advances first gives the
/// other a ladder, and two nets that may wait for ever learn to do just that.
const MAX_IDLE_MOVES: u32 = 2;

/// One position as one or two seats view it.
pub type Example = (Sample, Option<Sample>);

struct Turn {
    position: Position,
    /// What the mover found by looking ahead.
    found: Forecasts,
    /// Whether it then played some other move than the best.
    is_exploratory: bool,
}

struct Agent {
    policy: Policy,
    fewest_rows_left: u32,
    idle_moves: u32,
}

impl Agent {
    fn take_turn(&mut self, outlook: &mut Outlook, settings: SelfPlaySettings, rng: &mut SeededRng) -> Turn {
        let position = *outlook.position();
        let (mover, players) = (outlook.position().to_move(), outlook.position().players());
        let rivalry = rivalry(outlook, settings.delay_weight).filter(|_| self.idle_moves < MAX_IDLE_MOVES);
        let (best, found): (Move, Forecasts) = search(outlook, settings, rivalry);
        let mut play = best;
        if let Some(perturbation) = self.policy.perturbation(outlook.position(), rng) {
            let mut shortlist = Shortlist::new(1);
            outlook.weigh_moves(
                rivalry,
                |_| HoleSet::ALL,
                |play, worth| shortlist.offer(play, worth + perturbation.bias(play, rng)),
            );
            play = shortlist.best();
        }
        outlook.play(play);

        let tip = players.target(mover).tip();
        let rows_left = outlook.position().marbles(mover).iter().map(|hole| u32::from(hole.distance(tip))).sum();
        self.idle_moves = if rows_left < self.fewest_rows_left { 0 } else { self.idle_moves + 1 };
        self.fewest_rows_left = self.fewest_rows_left.min(rows_left);
        Turn { position, found, is_exploratory: play != best }
    }
}

/// Adds a game's examples, and gives the round in which it was won.
pub fn play(
    net: &Net,
    setup: Setup,
    settings: SelfPlaySettings,
    rng: &mut SeededRng,
    examples: &mut Vec<Example>,
) -> usize {
    let (players, max_rounds) = (setup.players(), scaled_to_game(setup, MAX_ROUNDS) as usize);
    let seat = |seat: Seat| Agent {
        policy: Policy::random(setup, seat, settings, rng),
        fewest_rows_left: u32::MAX,
        idle_moves: 0,
    };
    let mut agents: Vec<Agent> = players.seats().map(seat).collect();
    let mut outlook = Outlook::new(net, &Position::new(setup));
    let mut turns = Vec::new();
    let mut won_in = None;
    while outlook.position().turns_played() < max_rounds * players.count() {
        let position = *outlook.position();
        let settings = if position.has_finished(position.to_move()) {
            SelfPlaySettings { widths: &[1], ..settings }
        } else {
            settings
        };
        turns.push(agents[position.to_move().index()].take_turn(&mut outlook, settings, rng));
        if outlook.position().outcome().is_some() {
            won_in.get_or_insert(turns.len().div_ceil(players.count()));
            let Some(rest) = played_on(outlook.position()) else { break };
            outlook = Outlook::new(net, &rest);
        }
    }
    add_examples(&turns, settings.lambda_percent, rng, examples);
    won_in.unwrap_or(max_rounds)
}

/// The position without its winners, if anyone is left. With more than two players, a winner whose marbles are still
/// strewn over the board would leave a game too odd to learn from.
fn played_on(over: &Position) -> Option<Position> {
    let is_strewn = |winner: Seat| over.marbles_in(winner) + 2 < over.setup().marbles().count();
    if over.players() != Players::Two && over.outcome()?.winners().any(is_strewn) {
        return None;
    }
    let mut rest = over.players().seats().filter(|&seat| !is_done(over, seat));
    match (rest.next()?, rest.next()) {
        (last, None) => Some(over.alone(last)),
        _ => over.outcome()?.winners().try_fold(*over, Position::without),
    }
}

/// With two players, the label for both is what the mover found. With more, it is what each seat found on its own
/// next turn, so that the mistakes of those in between are part of what the net learns to expect.
fn add_examples(turns: &[Turn], lambda_percent: Score, rng: &mut SeededRng, examples: &mut Vec<Example>) {
    let Some(mut labels) = turns.last().map(|last| last.found) else { return };
    for (back, Turn { position, found, is_exploratory }) in turns.iter().rev().enumerate() {
        let players = position.players();
        let lambda_percent = if *is_exploratory || back == 0 { 0 } else { lambda_percent };
        for seat in players.seats() {
            if players == Players::Two || seat == position.to_move() || position.has_finished(seat) {
                let (found, label) = (found[seat.index()], &mut labels[seat.index()]);
                let spent = if seat == position.to_move() && !position.has_finished(seat) { MOVE } else { 0 };
                *label = found + (*label + spent - found) * lambda_percent / 100;
            }
        }
        // Moves are chosen by the view of the seat that has just moved, so that view is always trained on.
        let last_mover = players.seat_on_turn(position.turns_played() + players.count() - 1);
        let racing = players.seats().filter(|&seat| !position.has_finished(seat));
        let other_viewer = racing.clone().filter(|&seat| seat != last_mover).choose(rng);
        let is_mirrored = players == Players::Two && rng.random();
        let view = |viewer: Seat| {
            let label = labels[viewer.index()].clamp(MOVE, scaled_to_game(position.setup(), MAX_MOVES_TO_GO));
            let sample = Sample::new(position, viewer, label as f32 / MOVE as f32);
            if is_mirrored { sample.mirrored() } else { sample }
        };
        let mut views = racing.filter(|&seat| seat == last_mover).chain(other_viewer).map(view);
        if let Some(first) = views.next() {
            examples.push((first, views.next()));
        }
    }
}
