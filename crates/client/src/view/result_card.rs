//! The card at the end of a game: the verdict, the margin, the score, and what to do next.

use sternhalma_ai::Rung;
use sternhalma_rules::{Ending, Seat};

use super::{argument::Person, blockade, label, ladder, lineup, message::Message, verdict::Verdict};
use crate::{
    app::App,
    game::{Control, Match, rematch, result, run_out},
    play::Input,
};

/// A way on from a result. It is exhaustive, as each has a button of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// A game against the next level, in these words.
    NextLevel(Message),
    /// The next rated game, against this rung.
    LadderGame(Rung),
    /// Go to the ladder.
    Ladder,
    /// The same players again, on this device.
    PlayAgain,
    /// The same under the house rule that would have let this game end, in these words.
    AgainWithRule(Message),
    /// Ask a room for that.
    Rematch,
    /// Go over the game.
    Review,
    /// Let the loser finish, in these words.
    RunOut(Message),
    /// Let the rest play on for places.
    PlayOn,
}

/// All that the card shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultCard {
    /// Who won, and why.
    pub verdict: Verdict,
    /// The computers' level and the margin, as far as there are any.
    pub facts: Option<Message>,
    /// The margin alone, which is known a moment after the verdict.
    pub margin: Option<Message>,
    /// What a ladder game did to the rating.
    pub rating: Option<Message>,
    /// The games that each has won, once there has been another.
    pub score: Option<Message>,
    /// The likeliest first.
    pub steps: Vec<NextStep>,
    /// Whether a person at this device is among the winners.
    pub is_celebrated: bool,
}

impl ResultCard {
    /// Once the game is over, and while its loser finishes.
    pub fn of(app: &App) -> Option<Self> {
        let (session, game) = (app.session(), app.session().shareable_game());
        let verdict = Verdict::of(game)?;
        let is_celebrated = result::winners(game).iter().any(|&seat| game.lineup[seat].control == Control::Human);
        let is_against_computers = game.strongest_opponent().is_some();
        let is_stopped = game.position().outcome().is_some_and(|outcome| outcome.ending() != Ending::Filled);

        let mut steps = if session.room().is_some() {
            vec![NextStep::Rematch, NextStep::Review]
        } else if game.ladder_id.is_some() {
            vec![NextStep::LadderGame(app.ladder().rating().even_opponent()), NextStep::Review, NextStep::Ladder]
        } else if let Some((_, blockade)) = game.position().blockade().filter(|_| is_stopped) {
            vec![NextStep::AgainWithRule(blockade::again_with_remedy(blockade)), NextStep::PlayAgain, NextStep::Review]
        } else if let Some(level) = rematch::next_level(game) {
            let words = match Control::Computer(level).rung() {
                Some(rung) => Message::PlayAgainst { name: Box::new(label::rung(rung)) },
                None => Message::TryLevel { level: Box::new(label::short_control(Control::Computer(level))) },
            };
            vec![NextStep::NextLevel(words), NextStep::PlayAgain, NextStep::Review]
        } else if is_against_computers && !is_celebrated {
            vec![NextStep::Review, NextStep::PlayAgain]
        } else {
            vec![NextStep::PlayAgain, NextStep::Review]
        };
        if let Some(loser) = run_out::runner(game).filter(|_| session.allows(&Input::RunOut)) {
            steps.push(NextStep::RunOut(Message::LetFinish { player: Person::of(&game.lineup, loser) }));
        } else if session.allows(&Input::PlayOn) {
            steps.push(NextStep::PlayOn);
        }

        let opponents = is_against_computers.then(|| lineup::opponents(game));
        let margin = finish(&session.game).or_else(|| forecast_margin(game, &app.margin.to_go));
        let facts: Vec<Message> = opponents.into_iter().chain(margin.clone()).collect();
        Some(Self {
            verdict,
            facts: (!facts.is_empty()).then(|| Message::with_dots(facts)),
            margin,
            rating: game.ladder_id.map(|id| {
                let after = app.ladder().rating().clone().after(id).filter(|_| game.is_rated());
                after.map_or(Message::NotRated, |after| ladder::rating_with_change(&after))
            }),
            score: (session.room().is_some() || !game.series.is_first_game()).then(|| score(game)),
            steps,
            is_celebrated,
        })
    }
}

/// Like "Games won: Ann 2, Bob 1", in the order of their chairs.
pub fn score(game: &Match) -> Message {
    let mut seats: Vec<Seat> = game.lineup.first_seats().collect();
    seats.rotate_right(game.chair_of(Seat::FIRST));
    let score = |seat: Seat| Message::ScoreOf {
        player: Person::player(&game.lineup, seat),
        wins: rematch::wins(game, seat).into(),
    };
    Message::GamesWon { scores: Box::new(Message::with_commas(seats.into_iter().map(score))) }
}

fn finish(game: &Match) -> Option<Message> {
    run_out::finish(game).map(|(seat, moves)| Message::FinishedLater { player: Person::of(&game.lineup, seat), moves })
}

/// The only person's own if they lost, or else that of the nearest rival.
fn forecast_margin(game: &Match, to_go: &[u32]) -> Option<Message> {
    let winners = result::winners(game);
    let slowest = |seat: Seat| game.position().setup().side(seat).filter_map(|ally| to_go.get(ally.index())).max();
    let moves_to_go =
        |seat: Seat| slowest(seat).map(|hundredths| (hundredths.saturating_add(50) / 100).max(1) as usize);
    let is_behind = |&seat: &Seat| game.position().setup().side(seat).all(|ally| !winners.contains(&ally));
    match game.lineup.lone_human().filter(|seat| !winners.contains(seat)) {
        Some(resigned) if !is_behind(&resigned) => None,
        Some(loser) => Some(Message::LostBy { moves: moves_to_go(loser)? }),
        None => Some(Message::WonBy { moves: game.seats().filter(is_behind).filter_map(moves_to_go).min()? }),
    }
}
