//! The best few moves, and the lead after each.

use std::time::Duration;

use sternhalma_ai::{Analysis, Limits, Strength, analyse};
use sternhalma_rules::{Game, Players, Position};

fn analysed(position: &Position) -> Option<Analysis> {
    analyse(position, Limits::nodes(30_000), &|| Duration::ZERO)
}

#[test]
fn all_through_a_game_the_moves_are_legal_different_and_in_order_and_the_winner_leads_at_the_end() {
    for players in Players::ALL {
        let (mut position, mut last_lead) = (Position::start(players), 0.0);
        while let Some(choice) = Strength::Medium.choose(&position, Limits::nodes(2_000), 1, &|| Duration::ZERO) {
            let Analysis { suggestions, rival, .. } = analysed(&position).unwrap();
            let mut moves: Vec<_> = suggestions.iter().map(|one| one.play).collect();
            moves.retain(|play| position.legal_moves().contains(play));
            moves.sort();
            moves.dedup();
            assert!((1..=3).contains(&moves.len()) && moves.len() == suggestions.len(), "{position}");
            assert!(suggestions.is_sorted_by(|one, next| one.lead >= next.lead) && rival != position.to_move());
            last_lead = suggestions[0].lead;
            position.play_unchecked(choice.best);
        }
        assert!(last_lead > 0.0, "{position}");
        assert_eq!(analysed(&position), None);
    }
}

#[test]
fn two_wasted_moves_cost_about_two_moves_of_lead_for_whoever_is_to_move() {
    let lead = |moves: &[&str]| {
        analysed(Game::replay(Position::start(Players::Two), moves).unwrap().position()).unwrap().suggestions[0].lead
    };
    let wasted = ["n4-m8", "d1-e6", "m8-n4", "b1-f6"];
    assert!((-3.0..-1.0).contains(&lead(&wasted)), "{}", lead(&wasted));
    assert!((1.0..3.0).contains(&lead(&wasted[..3])), "{}", lead(&wasted[..3]));
}
