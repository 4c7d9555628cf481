//! The ladder's opponents.

use std::time::Duration;

use sternhalma_ai::{Limits, Rung, Strength};
use sternhalma_rules::{Ending, Game, Players, Position, Seat};

fn rung(number: u8) -> Strength {
    Strength::Rung(Rung::new(number).unwrap())
}

/// Seats take the two strengths in turn.
fn play(players: Players, strengths: [Strength; 2], seed: u64) -> Game {
    let mut game = Game::new(Position::start(players));
    let strength = |position: &Position| strengths[position.to_move().index() % 2];
    while let Some(choice) =
        strength(game.position()).choose(game.position(), Limits::nodes(5_000), seed, &|| Duration::ZERO)
    {
        game.play(&choice.best.into()).unwrap();
    }
    game
}

#[test]
fn every_strength_is_read_from_its_name_and_ratings_rise_with_the_rungs() {
    assert!(Strength::all().all(|strength| strength.to_string().parse() == Ok(strength)));
    for name in ["0", "11", "07", "seven"] {
        assert!(name.parse::<Strength>().unwrap_err().to_string().ends_with("or a rung from 1 to 10"));
    }
    assert!(Rung::all().map(Rung::rating).is_sorted_by(|lower, higher| lower < higher));
}

#[test]
fn the_top_rung_is_hard() {
    assert_eq!(play(Players::Two, [rung(10); 2], 1), play(Players::Two, [Strength::Hard; 2], 1));
    assert!(Players::ALL.into_iter().all(|players| rung(10).limits(players) == Strength::Hard.limits(players)));
}

#[test]
fn each_rung_beats_the_one_two_below_it_even_on_the_same_budget() {
    for number in 3..=10 {
        let has_won = |&seed: &u64| {
            let game = play(Players::Two, [rung(number - 2), rung(number)], seed);
            !game.position().outcome().unwrap().is_winner(Seat::FIRST)
        };
        let wins = (0..24).filter(has_won).count();
        assert!(wins >= 15, "rung {number} won {wins} of 24");
    }
}

#[test]
fn weak_players_finish_at_every_table_with_no_retreat_and_no_chain_past_a_better_hole() {
    for (strength, players) in
        [Strength::Easy, rung(1), rung(3), rung(6)].into_iter().flat_map(|one| Players::ALL.map(|all| (one, all)))
    {
        for seed in 0..4 {
            let mut game = play(players, [strength; 2], seed);
            assert_eq!(game.position().outcome().unwrap().ending(), Ending::Filled);
            while let Some(route) = game.undo() {
                let (before, me) = (game.position(), game.position().to_move());
                let steps: Vec<u8> = route.holes().iter().map(|hole| hole.distance(players.target(me).tip())).collect();
                let is_sensible = steps.last() == steps.iter().min();
                // Another's marble in a target can force anybody's hand.
                let is_forced = players.seats().any(|seat| {
                    let guests = (before.setup().target(seat) & before.occupied()) - before.marbles(seat);
                    before.marbles_in(seat) > 0 && !guests.is_empty()
                });
                assert!(is_sensible || is_forced, "{strength} played {route} in {before}");
            }
        }
    }
}
