use sternhalma_rules::Position;

use crate::session::{Scene, Session, Tune};

/// How a remark is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// It only tells.
    Plain,
    /// That was right.
    Good,
    /// That was wrong.
    Bad,
}

impl Mood {
    /// Its CSS class.
    pub const fn key(self) -> &'static str {
        ["plain", "good", "bad"][self as usize]
    }
}

/// All that a board for learning shows, says and sounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    /// The board.
    pub scene: Scene,
    /// What is on it.
    pub position: Position,
    /// Where every marble is, in words.
    pub marbles: String,
    /// What is said about the last thing done.
    pub remark: String,
    /// How that is meant.
    pub mood: Mood,
    /// The same for the ear, or else which marble is in hand.
    pub speech: String,
    /// Whether the last gesture was turned down.
    pub is_refused: bool,
    /// Changes with each move and each refusal, so that the same words can be news again.
    pub beat: u32,
    /// The sound for this beat.
    pub tune: Option<Tune>,
}

impl Session {
    /// A refusal takes the place of `remark`.
    pub(super) fn sight(&self, scene: Scene, remark: (String, Mood), beat: u32) -> Sight {
        let is_refused = self.has_refused();
        let (remark, mood) = if is_refused { (self.status().detail, Mood::Bad) } else { remark };
        let (position, hops) = (*self.table.position(), self.hops_in_the_air());
        let on_board = position.players().seats().filter(|&seat| !position.marbles(seat).is_empty());
        let marbles = on_board.map(|seat| self.table.tell_marbles(seat)).collect::<Vec<String>>().join(" ");
        let speech = self.spoken_gesture().unwrap_or_else(|| remark.clone());
        let tune = if is_refused { Some(Tune::Refusal) } else { (hops > 0).then_some(Tune::Hops(hops)) };
        Sight { scene, position, marbles, remark, mood, speech, is_refused, beat, tune }
    }
}
