//! A game of the ladder: a person against one rung, with nobody allowed to stay at home.

use sternhalma_ai::{Rung, Strength};
use sternhalma_rules::{Game, Players, Position, Rule, Rules};

use super::{
    control::Control,
    lineup::{Lineup, Player},
    state::Match,
};

/// `players` are the person and whoever's colour the rung takes.
pub fn new_game(id: u64, [person, other]: [&Player; 2], rung: Rung, person_starts: bool) -> Match {
    let person = Player { control: Control::Human, ..person.clone() };
    let lineup = Lineup::new(vec![person, Player::unnamed(other.colour, Control::Computer(Strength::Rung(rung)))]);
    let start = Position::start(Players::Two).under(Rules::STANDARD.with(Rule::LeaveHome, true));
    let mut game = Match::new(lineup.rotated(usize::from(!person_starts)), Game::new(start));
    game.ladder_id = Some(id);
    game
}

/// Nothing unless it is a ladder game.
pub fn opponent(game: &Match) -> Option<Rung> {
    game.ladder_id.and(game.lineup.iter().find_map(|(_, player)| player.control.rung()))
}

/// Until then, the person may choose another opponent with nothing lost.
pub fn has_person_moved(game: &Match) -> bool {
    game.history.turns().any(|(seat, _)| game.lineup[seat].control == Control::Human)
}

/// Ends the game as a loss.
pub fn give_up(game: &mut Match) {
    if let Some(person) = game.lineup.lone_human() {
        game.resign(person);
    }
}
