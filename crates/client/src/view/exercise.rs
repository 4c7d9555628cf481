//! What an exercise shows and says.

use sternhalma_rules::HoleSet;

use super::{
    argument::{People, Person},
    message::Message,
    moves,
    scene::{Scene, Trail},
    sound_cue::SoundCue,
    study::Brief,
    study_view::{Mood, StudyView, scene_of},
};
use crate::{
    game::history,
    learn::{Achievement, Exercise, FEWEST_TO_CROSS, Goal, Judgement, Remark, Shortfall, Stage, Task},
};

impl StudyView {
    /// What an exercise shows now.
    pub fn of_exercise(exercise: &Exercise) -> Self {
        let (board, scene) = (&exercise.board, scene(exercise));
        let ring =
            scene.rings.first().filter(|_| !board.picker.is_holding()).map(|&hole| Message::RingedMarble { hole });
        let mut view = Self::new(board, scene, remark(exercise), exercise.beat);
        if let (Goal::Taught(chapter), true) = (exercise.task.goal, view.is_refused) {
            view.remark = Message::sentences([view.remark, Brief::of_chapter(chapter).help]);
            view.speech = view.remark.clone();
        } else if let Some(ring) = ring {
            view.speech = Message::sentences([view.speech, ring]);
        }
        if exercise.has_just_answered() {
            view.sound = Some(SoundCue::End(board.picker.hops_in_the_air()));
        }
        view
    }
}

/// The board as `task` sets it.
pub fn task_picture(task: &Task) -> Scene {
    let mut scene = Scene::picture(&task.game());
    hide_unused_targets(&mut scene);
    scene
}

fn hide_unused_targets(scene: &mut Scene) {
    scene.targets.retain(|&(_, colour)| scene.marbles.iter().any(|marble| marble.colour == colour));
}

fn scene(exercise: &Exercise) -> Scene {
    let (mut scene, game) = (scene_of(&exercise.board), &exercise.board.game);
    hide_unused_targets(&mut scene);
    let last = history::moves(&game.history).next_back();
    scene.trails = Vec::from_iter(last.map(|(_, seat, route)| Trail::of(game, seat, route)));
    match (exercise.stage(), exercise.task.goal) {
        (Stage::Trying, Goal::Taught(_)) => {
            scene.suggest(&exercise.task.example());
            scene.rings.extend(scene.hint.last());
            if exercise.misses == 0 {
                scene.hint.clear();
            }
        }
        (Stage::Trying, Goal::Idea(_)) if exercise.misses > 0 => scene.rings = vec![exercise.task.example().holes()[0]],
        // After a miss, the threat is drawn.
        (Stage::Trying, Goal::Block) if exercise.misses > 0 => scene.trails = Vec::from_iter(threat(exercise)),
        // The landings, and the order in which the keys go round, would give the answer away.
        (Stage::Trying, Goal::Advance) if exercise.misses == 0 => {
            scene.landings.clear();
            scene.tour = scene.pickable.iter().collect();
            for facts in &mut scene.holes {
                facts.hide_landing();
            }
        }
        (Stage::Trying, _) => {}
        _ => scene.pickable = HoleSet::EMPTY,
    }
    scene
}

/// The next seat's longest advance.
fn threat(exercise: &Exercise) -> Option<Trail> {
    let start = exercise.task.start();
    let rival = start.players().seat_on_turn(start.turns_played() + 1);
    let position = start.on_turn_of(rival);
    let longest = position.legal_moves().into_iter().max_by_key(|&play| (position.rows_gained(play), play))?;
    Some(Trail::of(&exercise.board.game, rival, &position.route(&longest.into()).ok()?))
}

fn remark(exercise: &Exercise) -> (Message, Mood) {
    let (made, length) = (exercise.moves().len(), exercise.task.line().len());
    match (exercise.remark, exercise.task.goal) {
        (Remark::Waiting, Goal::Finish) => (Message::MovesLeft { moves: length - made }, Mood::Plain),
        (Remark::Waiting, Goal::Ladder) if made > 0 => (Message::NowClimb, Mood::Good),
        (Remark::Waiting, Goal::Cross) if made > 0 => (Message::MovesSoFar { moves: made }, Mood::Plain),
        (Remark::Waiting, _) => (Message::YourMove, Mood::Plain),
        (Remark::Showing, _) => (shown_move(exercise).unwrap_or(Message::WatchTheAnswer), Mood::Plain),
        (Remark::Judged(judgement), _) => {
            let mood = if judgement.stage() == Stage::Solved { Mood::Good } else { Mood::Bad };
            (Message::sentences(judged(exercise, judgement)), mood)
        }
    }
}

fn shown_move(exercise: &Exercise) -> Option<Message> {
    let game = &exercise.board.game;
    let (_, seat, route) = history::moves(&game.history).next_back()?;
    let mut told = moves::played_by(People(vec![Person::plain(&game.lineup[seat])]), route);
    let (number, total) = (exercise.moves().len(), exercise.task.line().len());
    if total > 1 {
        told = Message::MoveOfLine { number, total, told: Box::new(told) };
    }
    Some(match (exercise.stage(), exercise.task.goal) {
        (Stage::Shown, Goal::Idea(tip)) => Message::sentences([told, Brief::of_tip(tip).praise]),
        _ => told,
    })
}

fn judged(exercise: &Exercise, judgement: Judgement) -> Vec<Message> {
    let brief = match exercise.task.goal {
        Goal::Taught(chapter) => Some(Brief::of_chapter(chapter)),
        Goal::Idea(tip) => Some(Brief::of_tip(tip)),
        Goal::Advance | Goal::Finish | Goal::Ladder | Goal::Block | Goal::Cross => None,
    };
    let (help, praise) = brief.map(|brief| (brief.help, brief.praise)).unzip();
    let with_help = |fault: Vec<Message>| fault.into_iter().chain(help).collect();
    match judgement {
        Judgement::Example => Vec::from_iter(praise),
        Judgement::Achieved(achievement, rows) => {
            let better =
                (rows > 0).then(|| Message::ExampleGainsMore { play: exercise.task.example().to_move(), rows });
            achieved(achievement).into_iter().chain(better).collect()
        }
        Judgement::LongestAdvance { rows } => vec![Message::SolvedWithRows { rows }],
        Judgement::Finished { moves } => vec![Message::SolvedIn { moves }],
        Judgement::Climbed { rows } => vec![Message::SolvedInTwo { rows }],
        Judgement::Blocked { before, after } => vec![Message::LadderStopped, Message::BluesMoveFalls { before, after }],
        Judgement::NoLadder { rows } => vec![Message::TwoMovesGainOnly { rows }],
        Judgement::Crossed { moves: moves @ FEWEST_TO_CROSS } => vec![Message::AcrossInFewest { moves }],
        Judgement::Crossed { moves } => vec![Message::AcrossIn { moves }],
        // A tip's help is for another mistake.
        Judgement::StopsShort if matches!(exercise.task.goal, Goal::Idea(_)) => vec![Message::KeepJumping],
        Judgement::StopsShort => with_help(vec![Message::KeepJumping]),
        Judgement::NotTheRingedMove => with_help(vec![Message::NotThatOne]),
        Judgement::Missed(shortfall) => with_help(missed(shortfall)),
        Judgement::OutOfMoves { holes, moves } => vec![Message::OutOfMoves { holes, moves }],
        Judgement::OutOfTurns => vec![Message::OutOfTurns],
    }
}

fn achieved(achievement: Achievement) -> Vec<Message> {
    match achievement {
        Achievement::Longest { rows } => vec![gain(rows), Message::NoMoveGainsMore],
        Achievement::OpensChain { rows } => vec![Message::OpensChain { rows }],
        Achievement::BringsUpLast { rows } => vec![Message::BringsUpLast { rows }],
        Achievement::Blocks { rows, before, left } => vec![gain(rows), Message::BluesMoveFalls { before, after: left }],
        Achievement::FinishesSoonest { moves } => vec![Message::FinishesSoonest { moves }],
        Achievement::ReachesTip { rows } => vec![Message::ReachedTip, gain(rows)],
    }
}

fn missed(shortfall: Shortfall) -> Vec<Message> {
    match shortfall {
        Shortfall::NoMove => vec![Message::ThatIsNoMove],
        Shortfall::NotLongest { rows, most } => vec![gain(rows), Message::LongerMoveExists { rows: most }],
        Shortfall::OffMiddle => vec![Message::OffMiddle],
        Shortfall::NotSideways => vec![Message::NotSideways],
        Shortfall::ShortChain { rows } => vec![Message::ShortChain { rows }],
        Shortfall::NotLast => vec![Message::NotLastMarble],
        Shortfall::NoGain => vec![Message::RightMarbleNoGain],
        Shortfall::LadderStands { rows } => vec![Message::BlueCanGain { rows }],
        Shortfall::FinishesLater { moves } => vec![Message::FinishesLater { moves }],
        Shortfall::MissesTip => vec![Message::MissesTip],
    }
}

const fn gain(rows: i8) -> Message {
    if rows > 0 { Message::ThatGains { rows } } else { Message::ThatGainsNothing }
}
