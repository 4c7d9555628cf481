//! Plays a game to the last place, and turns it into exercises.

use rand::{RngExt, seq::IteratorRandom};
use sternhalma_net::{MOVE, Net, Outlook, Score, Shortlist};
use sternhalma_rules::{HoleSet, Move, Players, Position, Seat};

use crate::{
    Dice,
    habit::Habit,
    lookahead::{Forecasts, is_done, look, rivalry},
    recipe::Style,
    sample::Sample,
};

/// A game that lasts this long is cut off.
const MOST_ROUNDS: usize = 80;

/// A seat that is walled in would otherwise teach ever larger numbers.
const MOST_MOVES_TO_GO: Score = 55 * MOVE;

/// After this many moves that gain nothing, a seat stops caring about its rival. Whoever advances first gives the
/// other a ladder, and two nets that may wait for ever learn to do just that.
const MOST_IDLE_MOVES: u32 = 2;

/// One position as one or two seats view it.
pub type Exercise = (Sample, Option<Sample>);

struct Turn {
    position: Position,
    /// What the mover found by looking ahead.
    found: Forecasts,
    /// Whether it then played some other move than the best.
    has_strayed: bool,
}

struct Player {
    habit: Habit,
    fewest_rows_left: u32,
    idle_moves: u32,
}

impl Player {
    fn take_turn(&mut self, outlook: &mut Outlook, style: Style, dice: &mut Dice) -> Turn {
        let position = *outlook.position();
        let (mover, players) = (outlook.position().to_move(), outlook.position().players());
        let rivalry = rivalry(outlook, style.spite).filter(|_| self.idle_moves < MOST_IDLE_MOVES);
        let (best, found): (Move, Forecasts) = look(outlook, style, rivalry);
        let mut play = best;
        if let Some(whim) = self.habit.whim(outlook.position(), dice) {
            let mut liked = Shortlist::new(1);
            outlook.weigh_moves(
                rivalry,
                |_| HoleSet::ALL,
                |play, worth| liked.offer(play, worth + whim.bias(play, dice)),
            );
            play = liked.best();
        }
        outlook.play(play);

        let tip = players.target(mover).tip();
        let rows_left = outlook.position().marbles(mover).iter().map(|hole| u32::from(hole.distance(tip))).sum();
        self.idle_moves = if rows_left < self.fewest_rows_left { 0 } else { self.idle_moves + 1 };
        self.fewest_rows_left = self.fewest_rows_left.min(rows_left);
        Turn { position, found, has_strayed: play != best }
    }
}

/// Adds a game's exercises, and gives the round in which it was won.
pub fn play(net: &Net, style: Style, dice: &mut Dice, exercises: &mut Vec<Exercise>) -> usize {
    let players = net.players();
    let seat = |seat: Seat| Player {
        habit: Habit::draw(players, seat, style.strangers, dice),
        fewest_rows_left: u32::MAX,
        idle_moves: 0,
    };
    let mut table: Vec<Player> = players.seats().map(seat).collect();
    let mut outlook = Outlook::new(net, &Position::start(players));
    let (mut turns, mut won_in) = (Vec::new(), None);
    while outlook.position().turns_played() < MOST_ROUNDS * players.count() {
        let position = *outlook.position();
        let style = if position.has_finished(position.to_move()) { Style { widths: &[1], ..style } } else { style };
        turns.push(table[position.to_move().index()].take_turn(&mut outlook, style, dice));
        if outlook.position().outcome().is_some() {
            won_in.get_or_insert(turns.len().div_ceil(players.count()));
            let Some(rest) = played_on(outlook.position()) else { break };
            outlook = Outlook::new(net, &rest);
        }
    }
    set_exercises(&turns, style.trace, dice, exercises);
    won_in.unwrap_or(MOST_ROUNDS)
}

/// The position without its winners, if anyone is left. At a fuller table, a winner whose marbles are still strewn over
/// the board would leave a game too odd to learn from.
fn played_on(over: &Position) -> Option<Position> {
    if over.players() != Players::Two && over.outcome()?.winners().any(|winner| over.marbles_in(winner) < 8) {
        return None;
    }
    let mut rest = over.players().seats().filter(|&seat| !is_done(over, seat));
    match (rest.next()?, rest.next()) {
        (last, None) => Some(over.alone(last)),
        _ => over.outcome()?.winners().try_fold(*over, Position::without),
    }
}

/// With two players, the answer for both is what the mover found. With more, it is what each seat found on its own
/// next turn, so that the slips of those in between are part of what the net learns to expect.
fn set_exercises(turns: &[Turn], trace: Score, dice: &mut Dice, exercises: &mut Vec<Exercise>) {
    let Some(mut answers) = turns.last().map(|last| last.found) else { return };
    for (back, Turn { position, found, has_strayed }) in turns.iter().rev().enumerate() {
        let players = position.players();
        let trace = if *has_strayed || back == 0 { 0 } else { trace };
        for seat in players.seats() {
            if players == Players::Two || seat == position.to_move() || position.has_finished(seat) {
                let (found, answer) = (found[seat.index()], &mut answers[seat.index()]);
                let spent = if seat == position.to_move() && !position.has_finished(seat) { MOVE } else { 0 };
                *answer = found + (*answer + spent - found) * trace / 100;
            }
        }
        // Moves are chosen by the view of the seat that has just moved, so that view is always studied.
        let last_mover = players.seat_on_turn(position.turns_played() + players.count() - 1);
        let racing = players.seats().filter(|&seat| !position.has_finished(seat));
        let onlooker = racing.clone().filter(|&seat| seat != last_mover).choose(dice);
        let is_mirrored = players == Players::Two && dice.random();
        let view = |viewer: Seat| {
            let answer = answers[viewer.index()].clamp(MOVE, MOST_MOVES_TO_GO);
            let sample = Sample::new(position, viewer, answer as f32 / MOVE as f32);
            if is_mirrored { sample.mirrored() } else { sample }
        };
        let mut views = racing.filter(|&seat| seat == last_mover).chain(onlooker).map(view);
        exercises.extend(views.next().map(|first| (first, views.next())));
    }
}
