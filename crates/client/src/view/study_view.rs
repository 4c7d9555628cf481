use super::{message::Message, refusal, report, scene::Scene, sound_cue::SoundCue};
use crate::learn::Board;

/// How a remark is meant. It is exhaustive, as each has a look of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// It only tells.
    Plain,
    /// That was right.
    Good,
    /// That was wrong.
    Bad,
}

/// All that a board for learning shows, says and sounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyView {
    /// The board.
    pub scene: Scene,
    /// What is on it, as a position is written.
    pub position: String,
    /// Where every marble is, in words.
    pub marbles: Message,
    /// What is said about the last thing done.
    pub remark: Message,
    /// How that is meant.
    pub mood: Mood,
    /// The same for the ear, or else which marble is in hand.
    pub speech: Message,
    /// Whether the last gesture was turned down.
    pub is_refused: bool,
    /// Whether a move waits on the board.
    pub is_confirming: bool,
    /// Whether it may end where it stands.
    pub can_confirm: bool,
    /// Changes with each move and each refusal, so that the same words can be news again.
    pub beat: u32,
    /// The sound for this beat.
    pub sound: Option<SoundCue>,
}

impl StudyView {
    /// A refusal, or a move that waits, takes the place of `remark`.
    pub(super) fn new(board: &Board, scene: Scene, remark: (Message, Mood), beat: u32) -> Self {
        let Board { game, picker } = board;
        let (position, hops) = (*game.position(), picker.hops_in_the_air());
        let (is_refused, can_confirm) = (picker.refusal.is_some(), picker.can_confirm(&position));
        let (remark, mood) = match refusal::of(picker, game) {
            Some(refusal) => (refusal, if is_refused { Mood::Bad } else { Mood::Plain }),
            None if can_confirm && board.can_hop_on() => (Message::HopOnOrConfirm, Mood::Plain),
            None if can_confirm => (Message::ConfirmOrGoBack, Mood::Plain),
            None => remark,
        };
        let on_board = game.seats().filter(|&seat| !position.marbles(seat).is_empty());
        Self {
            scene,
            position: position.to_string(),
            marbles: Message::sentences(on_board.map(|seat| report::marbles_of(game, seat))),
            speech: report::in_hand(picker, game).filter(|_| !is_refused).unwrap_or_else(|| remark.clone()),
            remark,
            mood,
            is_refused,
            is_confirming: picker.is_confirming(),
            can_confirm,
            beat,
            sound: if is_refused { Some(SoundCue::Refusal) } else { (hops > 0).then_some(SoundCue::Hops(hops)) },
        }
    }
}

pub fn scene_of(board: &Board) -> Scene {
    Scene::with_picker(&board.game, &board.picker, board.game.is_humans_turn())
}
