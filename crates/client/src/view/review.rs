//! What a review shows and says.

use sternhalma_ai::Variant;
use sternhalma_rules::{HoleSet, Rule, Rules, Seat};
use sternhalma_worker::SLIGHT_COST;

use super::{
    argument::{Hundredths, Person},
    errors, label,
    message::Message,
    moves,
    rounds::{Round, rounds},
    scene::{Trail, turning_for},
    study_view::{Mood, StudyView, scene_of},
};
use crate::{
    game::history,
    learn::{
        Aside, Finding, Halt, Review, ReviewInput, Severity, Turn,
        fault::{Fault, diagnose},
    },
};

/// Why the analysis stands still, if it does.
pub fn halt(review: &Review) -> Option<Message> {
    match review.halt.as_ref()? {
        Halt::Cancelled => (review.findings.len() < review.turns.len()).then_some(Message::AnalysisStopped),
        Halt::Failed(cause) => Some(Message::AnalysisFailed { cause: Box::new(errors::engine(cause.clone())) }),
    }
}

/// What stands in place of the costliest moves while there are none.
pub fn no_mistakes(review: &Review) -> Message {
    match review.progress() {
        (_, 0) => Message::NoMoveMade,
        (done, all) if done == all => Message::NoCostlyMove,
        _ => Message::NoneSoFar,
    }
}

/// The moves by round, with the costly ones marked.
pub fn marked_rounds(review: &Review) -> Vec<Round> {
    let mut rounds = rounds(&review.game);
    for (listed, finding) in rounds.iter_mut().flat_map(|round| &mut round.moves).zip(&review.findings) {
        listed.severity = Severity::of(finding.cost);
    }
    rounds
}

/// Like "Blunder".
pub const fn severity(severity: Severity) -> Message {
    match severity {
        Severity::Slip => Message::Slip,
        Severity::Mistake => Message::Mistake,
        Severity::Blunder => Message::Blunder,
    }
}

/// Each player, and their accuracy so far.
pub fn accuracies(review: &Review) -> Vec<(Person, Option<Message>)> {
    let accuracy = |seat: Seat| review.accuracy(seat).map(|percent| Message::Percent { percent });
    review.game.lineup.first_seats().map(|seat| (Person::player(&review.game.lineup, seat), accuracy(seat))).collect()
}

/// What there is to do about the mistake or the try on the board, each with the words on its button. At most three.
pub fn practice_steps(review: &Review) -> Vec<(Message, ReviewInput)> {
    let retry = if review.has_try() { Message::TryAnother } else { Message::TryAgain };
    let Some(index) = review.mistake_in_view() else {
        return Vec::from_iter(review.has_try().then_some((retry, ReviewInput::Retry(review.cursor()))));
    };
    let later = review.to_practise().into_iter().find(|&later| later > index);
    let next = later
        .map_or((Message::Done, ReviewInput::Go(index + 1)), |later| (Message::NextMistake, ReviewInput::Retry(later)));
    let (retry, watch) = ((retry, ReviewInput::Retry(index)), (Message::WatchBetterLine, ReviewInput::Watch(index)));
    match review.aside {
        _ if !review.is_practising() => vec![retry, watch],
        Some(Aside::Invitation) => vec![(Message::ShowAnswer, ReviewInput::Compare(index)), next],
        Some(Aside::Try(..)) => vec![retry, (Message::ShowAnswer, ReviewInput::Compare(index)), next],
        _ => vec![watch, next],
    }
}

/// What the move with this index did wrong, in one sentence. It names no hole, and so gives no answer away.
pub fn fault(review: &Review, index: usize) -> Message {
    let (turn, person) = (&review.turns[index], |seat: Seat| Person::of(&review.game.lineup, seat));
    match diagnose(&turn.before, &turn.route, &review.findings[index].best) {
        Fault::MissedWin => Message::FaultMissedWin,
        Fault::Retreated => Message::FaultRetreated,
        Fault::MissedChain { rows } => Message::FaultMissedChain { rows },
        Fault::BuiltRivalsLadder { rival, rows } => Message::FaultBuiltLadder { rival: person(rival), rows },
        Fault::LeftRivalsLadder { rival, rows } => Message::FaultLeftLadder { rival: person(rival), rows },
        Fault::LeftStraggler => Message::FaultLeftStraggler,
        Fault::FilledInWrongOrder => Message::FaultWrongOrder,
        Fault::BrokeOwnLadder { rows } => Message::FaultBrokeLadder { rows },
        Fault::MissedSetUp { rows } => Message::FaultMissedSetUp { rows },
        Fault::GainedLess { rows } => Message::FaultGainedLess { rows },
        Fault::StrayedFromMiddle => Message::FaultStrayed,
        Fault::Deep => Message::FaultDeep,
    }
}

/// What the forecasts do not know of this game.
pub fn caveat(review: &Review) -> Option<Message> {
    let setup = review.game.position().setup();
    let is_learned = Variant::nearest(setup) == Variant::LongJumps;
    let rules = if is_learned { setup.rules().with(Rule::LongJumps, false) } else { setup.rules() };
    (rules != Rules::STANDARD).then(|| Message::ForecastCaveat { rules: label::rules_in_line(rules) })
}

impl StudyView {
    /// What a review shows now.
    pub fn of_review(review: &Review) -> Self {
        let mut scene = scene_of(&review.board);
        scene.turning = turning_for(&review.game, review.viewer());
        let trail = |turn: &Turn| Trail::of(&review.game, turn.before.to_move(), &turn.route);
        let next = review.turns.get(review.cursor()).zip(review.findings.get(review.cursor()));
        let remark = match (&review.aside, next) {
            (Some(Aside::Try(turn, finding)), _) => {
                scene.pickable = HoleSet::EMPTY;
                scene.trails = vec![trail(turn)];
                verdict_on_try(review, turn, finding.as_ref(), next)
            }
            (Some(Aside::Comparison), Some((turn, finding))) => {
                scene.trails = vec![trail(turn)];
                scene.suggest(&finding.best);
                (comparison(review, review.cursor()), Mood::Plain)
            }
            (Some(Aside::Line(played)), Some((turn, finding))) => {
                scene.pickable = HoleSet::EMPTY;
                if *played <= 1 {
                    scene.alternatives = vec![turn.route.holes().to_vec()];
                }
                (line_so_far(review, *played, finding), Mood::Plain)
            }
            (Some(_), Some((turn, finding))) if finding.is_costly() => {
                scene.trails = vec![trail(turn)];
                let practised = review.to_practise();
                let place = practised.iter().position(|&index| index == review.cursor());
                let count = place.map(|place| Message::MistakeNumber { number: place + 1, total: practised.len() });
                let task = [Message::FindBetter { played: turn.route.to_move() }, fault(review, review.cursor())];
                (Message::sentences(count.into_iter().chain(task)), Mood::Plain)
            }
            _ => {
                scene.trails = Vec::from_iter(review.turns[..review.cursor()].last().map(trail));
                let last = review.cursor().checked_sub(1).and_then(|last| review.findings.get(last));
                if let Some(finding) = last.filter(|finding| finding.is_costly()) {
                    scene.hint = finding.best.holes().to_vec();
                }
                caption(review)
            }
        };
        Self::new(&review.board, scene, remark, review.beat)
    }
}

fn line_so_far(review: &Review, played: usize, finding: &Finding) -> Message {
    let game = &review.board.game;
    let Some((_, seat, route)) =
        history::moves(&game.history).rfind(|(.., route)| !route.holes().is_empty()).filter(|_| played > 0)
    else {
        return Message::WatchTheAnswer;
    };
    let told = Box::new(moves::played(&review.game, seat, route));
    Message::sentences([
        Message::BetterLine,
        Message::MoveOfLine { number: played, total: finding.better_line().count(), told },
    ])
}

fn caption(review: &Review) -> (Message, Mood) {
    let Some(last) = review.cursor().checked_sub(1) else { return (Message::TheStart, Mood::Plain) };
    if review.mistake_in_view().is_some() {
        return (comparison(review, last), Mood::Bad);
    }
    let turn = &review.turns[last];
    let told = Box::new(moves::played(&review.game, turn.before.to_move(), &turn.route));
    (Message::InTurn { number: turn.round(), told }, Mood::Plain)
}

/// What the move with this index cost, what it did, and which was better.
fn comparison(review: &Review, index: usize) -> Message {
    let (turn, finding) = (&review.turns[index], &review.findings[index]);
    let sentence = |label: Message| Message::SpokenHeadline { headline: Box::new(label) };
    Message::sentences([
        sentence(Message::MistakeCost {
            number: turn.round(),
            played: turn.route.to_move(),
            cost: Hundredths(finding.cost),
        }),
        fault(review, index),
        sentence(Message::MistakeBetter { better: finding.best.to_move() }),
    ])
}

fn praised(review: &Review, verdict: Message) -> Vec<Message> {
    review.mistake_in_view().map(|_| Message::WellDone).into_iter().chain([verdict]).collect()
}

fn verdict_on_try(
    review: &Review,
    turn: &Turn,
    finding: Option<&Finding>,
    in_the_game: Option<(&Turn, &Finding)>,
) -> (Message, Mood) {
    let play = turn.route.to_move();
    if review.is_at_open_turn() {
        return (Message::TryNotWeighed { play }, Mood::Plain);
    }
    let Some(&Finding { cost, .. }) = finding else {
        return (
            halt(review).filter(|_| review.request().is_none()).unwrap_or(Message::Weighing { play }),
            Mood::Plain,
        );
    };
    let costs = Message::TryCosts { play, cost: Hundredths(cost) };
    let (mut sentences, mood) = match (cost, in_the_game.map(|(_, own)| own.cost)) {
        (0, _) => (praised(review, Message::TryIsBest { play }), Mood::Good),
        (1..SLIGHT_COST, _) => (praised(review, Message::TryIsNearlyBest { play }), Mood::Good),
        (_, Some(own)) if cost + SLIGHT_COST <= own => (vec![Message::TryIsBetter, costs], Mood::Good),
        (_, Some(own)) if cost >= own => (vec![costs], Mood::Bad),
        // A little better than the game's move, or that has yet to be weighed.
        _ => (vec![costs], Mood::Plain),
    };
    match in_the_game {
        Some((own, _)) if own.route.to_move() == play => sentences.push(Message::WasGamesMove),
        Some((_, own)) if own.is_costly() => {
            sentences.push(Message::GamesMoveCost { cost: Hundredths(own.cost) });
        }
        _ => {}
    }
    (Message::sentences(sentences), mood)
}
