//! Whole games and endings, seeded and on node budgets.

use std::{cell::Cell, collections::HashSet, time::Duration};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use serde_json::Value;
use sternhalma_ai::{Level, Limits, choose};
use sternhalma_rules::{Ending, Hole, Move, Players, Point, Position, Seat};

fn answer(position: &Position, level: Level, seed: u64) -> Move {
    let limits = if level == Level::Hard { Limits::nodes(60_000) } else { level.limits(position.players()) };
    answer_within(position, level, limits, seed)
}

fn answer_within(position: &Position, level: Level, limits: Limits, seed: u64) -> Move {
    let seed = seed << 32 | position.turns_played() as u64;
    choose(position, level, limits, seed, &|| panic!("a node budget needs no clock")).unwrap().best
}

fn play_out(mut position: Position, mut next: impl FnMut(&Position) -> Move) -> Position {
    while position.outcome().is_none() {
        position = position.after(&next(&position).into()).unwrap();
    }
    position
}

/// Seat 1 plays on while seat 2 steps a marble outside the northern point to and fro.
fn turns_to_win_alone(start: Position, level: Level, seed: u64) -> Option<usize> {
    let mut way_back = None;
    let end = play_out(start, |position| {
        if position.to_move() == Seat::FIRST {
            return answer(position, level, seed);
        }
        let legal = position.legal_moves();
        let step = legal.iter().rev().find_map(|&play| match play {
            Move::Marble { from, to } if from.distance(to) == 1 && from.offset().1 > 0 => Some((from, to)),
            _ => None,
        });
        let (from, to) = way_back.filter(|&(from, to)| legal.contains(&Move::Marble { from, to })).or(step).unwrap();
        way_back = Some((to, from));
        Move::Marble { from, to }
    });
    let outcome = end.outcome().unwrap();
    let has_won = outcome.ending() == Ending::Filled && outcome.is_winner(Seat::FIRST);
    if has_won { Some(end.turns_played().div_ceil(2)) } else { None }
}

/// Seat 2 has left `parked` marbles in seat 1's target, and seat 1's are in or near it.
fn random_ending(parked: usize, seed: u64) -> Position {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut near: Vec<_> = Hole::all().take(10).collect();
    near.shuffle(&mut rng);
    let theirs: Vec<_> = near.drain(..parked).chain(Point::SouthWest.holes().iter()).take(10).collect();
    near.extend(Hole::all().skip(10).take(8 + parked));
    near.shuffle(&mut rng);

    let mut holes = Hole::all();
    let empty_star = Position::start(Players::Two).to_string().replace(['1', '2'], ".");
    let text = empty_star.chars().map(|symbol| {
        if symbol != '.' {
            return symbol;
        }
        match holes.next().unwrap() {
            hole if theirs.contains(&hole) => '2',
            hole if near[..10].contains(&hole) => '1',
            _ => symbol,
        }
    });
    text.collect::<String>().parse().unwrap()
}

#[test]
fn self_play_never_reaches_the_limit() {
    for players in Players::ALL {
        for (level, games) in [(Level::Easy, 20), (Level::Medium, 10), (Level::Hard, 2)] {
            for seed in 0..games {
                let end = play_out(Position::start(players), |position| answer(position, level, seed));
                assert_eq!(end.outcome().unwrap().ending(), Ending::Filled, "{level}, seed {seed}: {end}");
            }
        }
    }
}

fn each_level_beats_a_table_of_the_level_below(players: Players) {
    for (one, others) in [(Level::Medium, Level::Easy), (Level::Hard, Level::Medium)] {
        let games = (0..12).zip(players.seats().cycle());
        let wins = games.filter(|&(seed, seat)| {
            let level = |position: &Position| if position.to_move() == seat { one } else { others };
            // Hard's own budget is hundreds of times Medium's, so both are cut.
            let limits = |level| Limits::nodes(if level == Level::Hard { 250_000 } else { 2_000 });
            let next = |position: &Position| answer_within(position, level(position), limits(level(position)), seed);
            let end = play_out(Position::start(players), next);
            end.outcome().unwrap().is_winner(seat)
        });
        let (wins, fair_share) = (wins.count(), 12 / players.count());
        assert!(wins >= fair_share + 4, "{one} won {wins} of 12 against {others}");
    }
}

#[test]
fn levels_are_in_order_with_two_players() {
    each_level_beats_a_table_of_the_level_below(Players::Two);
}

#[test]
fn levels_are_in_order_with_three_players() {
    each_level_beats_a_table_of_the_level_below(Players::Three);
}

#[test]
fn levels_are_in_order_with_four_players() {
    each_level_beats_a_table_of_the_level_below(Players::Four);
}

#[test]
fn levels_are_in_order_with_six_players() {
    each_level_beats_a_table_of_the_level_below(Players::Six);
}

#[test]
fn every_finishing_case_is_won_within_20_turns() {
    let cases: Vec<Value> = include_str!("cases/finishing.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(cases.len(), 4);
    for case in cases {
        for level in Level::ALL {
            for seed in 0..10 {
                let turns = turns_to_win_alone(case["position"].as_str().unwrap().parse().unwrap(), level, seed);
                assert!(matches!(turns, Some(..=20)), "{}, {level}, seed {seed}: {turns:?}", case["name"]);
            }
        }
    }
}

#[test]
fn marbles_parked_in_the_target_do_not_stop_the_finish() {
    for seed in 0..70 {
        let start = random_ending(seed as usize % 7, seed);
        if start.outcome().is_none() && start.sealed_holes(Seat::FIRST).is_empty() {
            for level in Level::ALL {
                let turns = turns_to_win_alone(start, level, seed);
                assert!(matches!(turns, Some(..=40)), "{level}, seed {seed}: {turns:?} from {start}");
            }
        }
    }
}

#[test]
fn a_beginner_does_not_undo_its_own_plan() {
    // The quickest finish from here starts with c3-d4, after which d4-c3 looks like the best gain.
    let rows = "1/21/111/.1../..1111......./............/.........../........../........./\
                2........./22........./22........../2222........./..../.../../.";
    for seed in 0..20 {
        let turns = turns_to_win_alone(format!("{rows} 0").parse().unwrap(), Level::Easy, seed);
        assert!(matches!(turns, Some(..=10)), "seed {seed}: {turns:?}");
    }
}

#[test]
fn a_win_is_taken_and_never_handed_over() {
    // d1 is the last gap in seat 1's target. Seat 1 needs a chain to reach it, and seat 2 one step.
    let rows = "1/11/111/.111/....2......../...1......../.........../........../........./\
                ........../.222222222./............/............./..../.../../.";
    for level in Level::ALL {
        for seed in 0..20 {
            assert_eq!(answer(&format!("{rows} 0").parse().unwrap(), level, seed).to_string(), "f4-d1");
            assert_ne!(answer(&format!("{rows} 1").parse().unwrap(), level, seed).to_string(), "e5-d1");
        }
    }
}

#[test]
fn a_computer_opens_a_hole_that_it_has_sealed() {
    let sealed: Position = "./22/212/1111/....1......../............/.........../........../........./\
                            ........../1111......./............/............./2222/22./../. 81"
        .parse()
        .unwrap();
    for level in Level::ALL {
        let end = play_out(sealed, |position| answer(position, level, 0));
        assert_eq!(end.outcome().unwrap().ending(), Ending::Filled, "{level}: {end}");
    }
}

#[test]
fn a_blocked_computer_passes_and_a_finished_game_has_no_move() {
    let rows = "./../.../..../.........3333/.........333/.........33/........../........./\
                ........../.........../...222223.../....22222..../1111/111/11/1";
    assert_eq!(answer(&format!("{rows} 0").parse().unwrap(), Level::Hard, 0), Move::Pass);
    let over = format!("{rows} 900").parse().unwrap();
    assert_eq!(choose(&over, Level::Hard, Limits::nodes(1), 0, &|| Duration::ZERO), None);
}

#[test]
fn the_seed_repeats_an_answer_and_varies_the_opening() {
    for (level, players) in Level::ALL.into_iter().flat_map(|level| Players::ALL.map(|players| (level, players))) {
        let after_two_rounds = |seed| {
            let next = |position: Position, _| position.after(&answer(&position, level, seed).into()).unwrap();
            (0..2 * players.count()).fold(Position::start(players), next).to_string()
        };
        let openings: Vec<_> = (0..12).map(after_two_rounds).collect();
        assert_eq!(openings[0], after_two_rounds(0));
        let different = openings.iter().collect::<HashSet<_>>().len();
        assert!(different >= 4, "{different} openings in 12 games of {level} with {players:?}");
    }
}

#[test]
fn the_search_stops_at_its_budget() {
    let start = Position::start(Players::Six);
    let nodes = |limits, clock: &dyn Fn() -> Duration| choose(&start, Level::Hard, limits, 0, clock).unwrap().nodes;
    assert_eq!(nodes(Limits::nodes(0), &|| Duration::ZERO), 14);
    assert!((5_000..5_200).contains(&nodes(Limits::nodes(5_000), &|| Duration::ZERO)));

    let readings = Cell::new(0);
    nodes(Limits::time(Duration::from_millis(5)), &|| Duration::from_millis(readings.replace(readings.get() + 1)));
    assert_eq!(readings.get(), 6);
}
