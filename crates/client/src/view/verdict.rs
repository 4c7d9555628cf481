use sternhalma_rules::{Ending, MARBLES_EACH, Outcome, Seat, TURNS_EACH};

use super::{
    argument::{People, Person},
    message::Message,
};
use crate::game::{Match, Standing, result, run_out};

/// The end of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Who won.
    pub headline: Message,
    /// Why.
    pub reason: Message,
    /// The winners, then those who took places, then the rest by marbles in, then those who resigned.
    pub standings: Vec<(Person, Standing)>,
}

impl Verdict {
    /// The result, once the game is over.
    pub fn of(game: &Match) -> Option<Self> {
        let winners = result::winners(game);
        let &first = winners.first().filter(|_| game.is_over())?;
        let (winner, is_shared) = (Person::of(&game.lineup, first), winners.len() > 1);
        let (limit, count) = (TURNS_EACH, game.position().marbles_in(first));

        let on_the_board = game.position().outcome().filter(|outcome| outcome.is_winner(first));
        let reason = match on_the_board.map(Outcome::ending) {
            _ if game.is_run_out => how_run_out_went(game),
            _ if game.is_for_places() => how_places_went(game),
            None if game.contenders().count() == 1 => resignations(game),
            None => Message::sentences([resignations(game), Message::MostOfTheRestWins]),
            Some(Ending::Filled) if is_shared => Message::AllTargetsFull,
            Some(Ending::Filled) => how_target_filled(game, first),
            Some(_) if is_shared => Message::LevelAtLimit { limit, count },
            Some(_) => Message::WonAtLimit { limit, winner: winner.clone(), count },
        };
        let headline = if is_shared {
            Message::ShareTheWin { players: People::of(&game.lineup, winners) }
        } else {
            Message::Wins { player: winner }
        };
        let line = |standing: Standing| (Person::plain(&game.lineup[standing.seat]), standing);
        Some(Self { headline, reason, standings: result::standings(game).into_iter().map(line).collect() })
    }

    pub(super) fn place_of(&self, seat: Seat) -> usize {
        self.standings.iter().find(|(_, standing)| standing.seat == seat).map_or(0, |(_, standing)| standing.place)
    }
}

fn resignations(game: &Match) -> Message {
    Message::HaveResigned { players: People::of(&game.lineup, game.resigned.iter().copied()) }
}

fn how_run_out_went(game: &Match) -> Message {
    match run_out::finish(game) {
        Some((seat, moves)) => Message::SpokenHeadline {
            headline: Box::new(Message::FinishedLater { player: Person::of(&game.lineup, seat), moves }),
        },
        None => Message::GameIsOver,
    }
}

fn how_places_went(game: &Match) -> Message {
    let mut sentences = vec![Message::PlayedForPlaces];
    if !game.resigned.is_empty() {
        sentences.push(resignations(game));
    }
    if game.racing().count() > 1 {
        sentences.push(match game.position().outcome().map(Outcome::ending) {
            Some(Ending::WalledIn) => Message::LastWereWalledIn,
            Some(_) => Message::RankedAtLimit,
            None => Message::RankedUnfinished,
        });
    }
    Message::sentences(sentences)
}

fn how_target_filled(game: &Match, seat: Seat) -> Message {
    let (position, winner) = (game.position(), Person::of(&game.lineup, seat));
    if position.marbles_in(seat) == MARBLES_EACH {
        return Message::AllTenIn { winner };
    }
    if position.is_full_but_for_sealed_holes(seat) {
        return Message::FilledOrSealed { winner };
    }
    let how = match game.history.turns().next_back() {
        Some((mover, _)) if mover != seat => {
            Message::FilledByAnother { winner, mover: Person::of(&game.lineup, mover) }
        }
        _ => Message::EveryHoleFilled { winner },
    };
    let share = |owner: Seat| {
        let count = (position.marbles(owner) & position.players().target(seat).holes()).len();
        (count > 0).then(|| Message::ShareOfTarget { count, owner: Person::of(&game.lineup, owner) })
    };
    let shares = [seat].into_iter().chain(game.seats().filter(|&other| other != seat)).filter_map(share).collect();
    Message::sentences([how, Message::AnyMarblesCount { shares }])
}
