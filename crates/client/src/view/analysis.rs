//! What the analysis board shows and says.

use sternhalma_rules::{Route, Seat};

use super::{
    argument::{Hundredths, People, Person},
    editor, errors,
    message::Message,
    moves,
    scene::{Trail, turning_for},
    study_view::{Mood, StudyView, scene_of},
    verdict::Verdict,
};
use crate::{
    game::{Colour, Match, history},
    learn::{Analysis, Opinion},
};

/// In hundredths of a move. A smaller lead would be told as none.
const LEAST_LEAD: i32 = 5;

/// One of the engine's best moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SuggestedMove {
    /// The way that it goes.
    pub route: Route,
    /// Who leads after it.
    pub leader: Colour,
    /// By how much, as a bare number.
    pub lead: Message,
    /// All of that in words.
    pub name: Message,
}

/// What the engine says of the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineView {
    /// Who leads by how much, or why that is not known.
    pub verdict: Message,
    /// The best first.
    pub moves: Vec<SuggestedMove>,
    /// How many searches have ended, and how many there will be.
    pub progress: (usize, usize),
}

impl EngineView {
    /// As it stands.
    pub fn of(analysis: &Analysis) -> Self {
        let (game, opinion) = (&analysis.board.game, &analysis.opinion);
        let leader =
            |lead: i32| if lead < 0 { opinion.rival.unwrap_or(Seat::FIRST) } else { game.position().to_move() };
        let in_words = |lead: i32| match People::players(&game.lineup, game.position().setup().side(leader(lead))) {
            _ if lead.abs() < LEAST_LEAD => Message::RaceIsLevel,
            players => Message::LeadsBy { players, margin: Hundredths(lead.unsigned_abs()) },
        };
        let suggested = |&(ref route, lead): &(Route, i32)| SuggestedMove {
            route: route.clone(),
            leader: game.lineup[leader(lead)].colour,
            lead: Message::LeadFigure { margin: Hundredths(lead.unsigned_abs()) },
            name: Message::with_commas([Message::verbatim(&route.to_move()), in_words(lead)]),
        };
        let verdict = match (&opinion.failure, opinion.suggestions.first()) {
            _ if game.is_over() => Message::GameIsOver,
            (Some(cause), _) => Message::AnalysisFailed { cause: Box::new(errors::engine(cause.clone())) },
            _ if !analysis.is_engine_on() => Message::AnalysisStopped,
            (None, Some(&(_, lead))) => in_words(lead),
            (None, None) => Message::LookingForHint,
        };
        let progress = (if analysis.request().is_some() { opinion.depth } else { Opinion::DEPTHS }, Opinion::DEPTHS);
        Self { verdict, moves: opinion.suggestions.iter().map(suggested).collect(), progress }
    }

    /// The verdict and the moves, for the ear.
    pub fn speech(&self) -> Message {
        let moves: Vec<Message> = self.moves.iter().map(|one| Message::verbatim(&one.route.to_move())).collect();
        Message::sentences(
            [self.verdict.clone()].into_iter().chain((!moves.is_empty()).then_some(Message::BestMovesAre { moves })),
        )
    }
}

/// A name for each line, and whether it is the one that shows. Nothing while there is only one.
pub fn lines(analysis: &Analysis) -> Vec<(Message, bool)> {
    let variations = &analysis.variations;
    let name = |index: usize| match history::moves(&variations.lines()[index]).nth(variations.fork(index)) {
        Some((turn, _, route)) if index > 0 => {
            Message::Branch { number: turn / analysis.lineup.seat_count() + 1, play: route.to_move() }
        }
        _ => Message::MainLine,
    };
    let count = Some(variations.lines().len()).filter(|&count| count > 1).unwrap_or(0);
    (0..count).map(|index| (name(index), index == variations.current())).collect()
}

impl StudyView {
    /// What the analysis board or its editor shows now.
    pub fn of_analysis(analysis: &Analysis) -> Self {
        if let Some(open) = analysis.editor() {
            return editor::view(analysis, open);
        }
        let (game, mut scene) = (&analysis.board.game, scene_of(&analysis.board));
        scene.turning = turning_for(game, analysis.viewer());
        let last = history::moves(&game.history).next_back();
        scene.trails = Vec::from_iter(last.map(|(_, seat, route)| Trail::of(game, seat, route)));
        if !analysis.board.picker.is_holding() {
            let mut routes = analysis.opinion.suggestions.iter().map(|(route, _)| route.holes().to_vec());
            scene.hint = routes.next().unwrap_or_default();
            scene.alternatives = routes.collect();
        }
        let told = last.map(|(_, seat, route)| moves::played(game, seat, route));
        let remark = Message::sentences(told.into_iter().chain([state(game)]));
        Self::new(&analysis.board, scene, (remark, Mood::Plain), analysis.beat)
    }
}

fn state(game: &Match) -> Message {
    let player = Person::of(&game.lineup, game.position().to_move());
    let headline = Verdict::of(game).map_or(Message::PlayersTurn { player }, |verdict| verdict.headline);
    Message::SpokenHeadline { headline: Box::new(headline) }
}
