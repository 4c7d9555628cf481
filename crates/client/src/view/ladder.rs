//! What the ladder shows and says.

use sternhalma_ai::Rung;

use super::{label, message::Message};
use crate::{
    app::Ladder,
    formats::{LadderOutcome, Unreadable},
    learn::Rating,
};

/// The graph shows no more games than this.
const MOST_POINTS: usize = 60;

/// More emblems would overlap.
const MOST_RUNGS: usize = 5;

/// Room above and below the curve, in rating points.
const MARGIN: u16 = 60;

/// Like "Rating 1040", with a question mark until the player is placed.
pub fn rating(rating: &Rating) -> Message {
    match rating.now() {
        None => Message::NoRatingYet,
        Some(now) if rating.games_to_place() > 0 => Message::ProvisionalRating { rating: now },
        Some(now) => Message::YourRating { rating: now },
    }
}

/// What the first screen says of the ladder, once there is a rating.
pub fn standing(now: &Rating) -> Option<Message> {
    now.now().map(|_| rating(now))
}

/// The rating with what the last game did to it, and how many more it takes to place the player.
pub fn rating_with_change(after: &Rating) -> Message {
    let change = after.last_change().filter(|&change| change != 0).map(|change| match change.unsigned_abs() as usize {
        points if change < 0 => Message::RatingFell { points },
        points => Message::RatingRose { points },
    });
    let left = Some(after.games_to_place()).filter(|&games| games > 0).map(|games| Message::GamesToPlace { games });
    Message::with_dots([rating(after)].into_iter().chain(change).chain(left))
}

/// Why the offered opponent is the one, and who starts.
pub fn offer(ladder: &Ladder) -> Message {
    let (rating, rung) = (ladder.rating(), ladder.rating().even_opponent());
    let why = match rating.now() {
        _ if ladder.waiting().is_some() => return Message::RatedGameWaits,
        _ if rating.games_to_place() > 0 => Message::FindingYourLevel { games: rating.games_to_place() },
        Some(now) if rung == Rung::BOTTOM && now + 150 < rung.rating() => Message::GentlestOpponent,
        _ => Message::EvenOpponent,
    };
    Message::sentences([why, if ladder.does_person_start() { Message::YouStart } else { Message::OpponentStarts }])
}

/// Like "Won 3, lost 1", once there has been a rated game against it.
pub fn score_against(rating: &Rating, rung: Rung) -> Option<Message> {
    let [won, lost] = [LadderOutcome::Won, LadderOutcome::Lost].map(|outcome| rating.count(rung, outcome));
    (won + lost > 0).then_some(Message::WonAndLost { won, lost })
}

/// Why the rating that shows is not all that there is, or is not stored.
pub const fn warning(ladder: &Ladder) -> Option<Message> {
    match (ladder.log.unsaved, ladder.log.unreadable) {
        (Some(fault), _) => Some(label::storage_fault(fault)),
        (None, Some(Unreadable::Damaged)) => Some(Message::LadderDamaged),
        (None, Some(Unreadable::Newer)) => Some(Message::LadderNewer),
        (None, None) => None,
    }
}

/// The rating after each of the last games. Heights are in percent from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatingGraph {
    /// From the oldest.
    pub heights: Vec<usize>,
    /// The rungs whose ratings are in view.
    pub rungs: Vec<(Rung, usize)>,
    /// The same story in words.
    pub summary: Message,
}

impl RatingGraph {
    /// Nothing until there are two games to draw a line between.
    pub fn of(rating: &Rating) -> Option<Self> {
        let shown = &rating.steps[rating.steps.len().saturating_sub(MOST_POINTS)..];
        let &[(_, first), .., (_, last)] = shown else { return None };
        let ratings = shown.iter().map(|&(_, rating)| rating);
        let (best, nearest) = (ratings.clone().max()?, rating.even_opponent().rating());
        let (top, bottom) = (best.max(nearest) + MARGIN, ratings.clone().min()?.min(nearest).saturating_sub(MARGIN));
        let height = |rating: u16| 100 * usize::from(top - rating) / usize::from(top - bottom);
        let rungs = Rung::all().filter(|rung| (bottom..=top).contains(&rung.rating()));
        let rungs = rungs.clone().step_by(rungs.count().div_ceil(MOST_RUNGS));
        Some(Self {
            heights: ratings.map(height).collect(),
            rungs: rungs.map(|rung| (rung, height(rung.rating()))).collect(),
            summary: Message::RatingSummary { games: shown.len(), first, last, best },
        })
    }
}
