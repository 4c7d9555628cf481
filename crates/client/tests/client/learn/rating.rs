use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use sternhalma_ai::Rung;
use sternhalma_client::{
    formats::{LadderEntry, LadderLog, LadderOutcome},
    learn::Rating,
};

/// A player of this strength takes each opponent that is offered, and wins by Elo's odds.
fn play(log: &mut LadderLog, strength: u16, games: usize, rng: &mut Xoshiro256PlusPlus) -> Rating {
    for _ in 0..games {
        let rung = Rating::of(log).even_opponent();
        let odds = 1.0 / (1.0 + 10_f64.powf((f64::from(rung.rating()) - f64::from(strength)) / 400.0));
        let outcome = if rng.random_bool(odds) { LadderOutcome::Won } else { LadderOutcome::Lost };
        log.add(LadderEntry {
            id: log.games().len() as u64,
            rung: rung.number(),
            opponent_rating: rung.rating(),
            outcome,
        });
    }
    Rating::of(log)
}

/// Of 300 players as strong as `rung`, how many in a hundred are rated within so much of it.
fn percent_within(rung: Rung, games: usize, points: u16) -> usize {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut rating = || play(&mut LadderLog::default(), rung.rating(), games, &mut rng).now().unwrap();
    (0..300).filter(|_| rating().abs_diff(rung.rating()) <= points).count() / 3
}

#[test]
fn five_games_place_a_player_and_fifteen_rate_them() {
    let shares = |games, points| Vec::from_iter(Rung::all().map(|rung| percent_within(rung, games, points)));
    let (placed, rated) = (shares(5, 400), shares(15, 150));
    println!("Within 400 after 5 games: {placed:?}. Within 150 after 15: {rated:?}");
    assert!(placed.iter().all(|&percent| percent >= 70), "{placed:?}");
    assert!(rated.iter().all(|&percent| percent >= 80), "{rated:?}");
}

#[test]
fn whoever_keeps_to_one_opponent_is_rated_by_their_score_and_every_win_counts_upwards() {
    let (rung, mut log) = (Rung::new(5).unwrap(), LadderLog::default());
    for (id, result) in (0..).zip("WLLWWLWWWLWLLLWL".chars()) {
        let outcome = if result == 'W' { LadderOutcome::Won } else { LadderOutcome::Lost };
        log.add(LadderEntry { id, rung: rung.number(), opponent_rating: rung.rating(), outcome });
        let rating = Rating::of(&log);
        assert!(rating.last_change().is_none_or(|change| (change > 0) == (result == 'W')), "{rating:?}");
        assert!(id == 0 || rating.now().unwrap().abs_diff(rung.rating()) < 170, "{rating:?}");
    }
}

#[test]
fn the_rating_follows_a_player_who_improves() {
    let (mut log, mut rng) = (LadderLog::default(), Xoshiro256PlusPlus::seed_from_u64(1));
    let [before, after] = [3, 5].map(|number| Rung::new(number).unwrap());
    play(&mut log, before.rating(), 30, &mut rng);
    assert_eq!(play(&mut log, after.rating(), 80, &mut rng).even_opponent(), after);
}
