//! What the screens show and say, as plain data with a [`Message`] wherever there are words.

pub mod analysis;
pub(crate) mod argument;
pub mod backup;
mod blockade;
pub mod diagram;
pub mod doors;
pub mod editor;
pub mod errors;
mod exercise;
mod explanation;
mod holes;
pub mod label;
pub mod ladder;
mod leave_home;
pub mod library;
mod lineup;
mod message;
mod moves;
mod narrator;
mod notation_errors;
pub mod notices;
pub mod players;
pub mod race_graph;
mod refusal;
pub mod report;
mod result_card;
pub mod review;
pub mod room;
mod rounds;
#[cfg(test)]
pub(crate) mod sample;
mod scene;
pub mod setup;
mod sound_cue;
mod status;
pub mod study;
mod study_view;
mod verdict;

pub use self::{
    argument::{Hundredths, Person},
    blockade::BlockadeNotice,
    exercise::task_picture,
    explanation::explanation,
    holes::HoleFacts,
    message::Message,
    narrator::{Narration, Narrator},
    result_card::{NextStep, ResultCard, score},
    rounds::{ListedMove, Round, rounds, rounds_in_play},
    scene::{Marble, Scene, Trail},
    sound_cue::{Note, SoundCue},
    status::{Status, Tone, awaited_action},
    study_view::{Mood, StudyView},
    verdict::{StandingLine, Verdict},
};
