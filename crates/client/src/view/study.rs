//! What the lesson, the tips and the puzzles say beside their boards.

use super::{label, message::Message};
use crate::{
    app::App,
    formats::{Progress, Unreadable},
    learn::{Chapter, FEWEST_TO_CROSS, Goal, Grade, Puzzle, Tip},
};

/// The words of one chapter or tip.
#[derive(Clone, Debug)]
pub struct Brief {
    /// What it is called.
    pub heading: Message,
    /// What to do.
    pub ask: Message,
    /// After a miss.
    pub(super) help: Message,
    /// For the move of its example.
    pub(super) praise: Message,
}

impl Brief {
    /// A chapter's.
    pub fn of_chapter(chapter: Chapter) -> Self {
        let [heading, ask, help, praise] = match chapter {
            Chapter::Step => [
                Message::ChapterStepHeading,
                Message::ChapterStepAsk,
                Message::ChapterStepHelp,
                Message::ChapterStepPraise,
            ],
            Chapter::Jump => [
                Message::ChapterJumpHeading,
                Message::ChapterJumpAsk,
                Message::ChapterJumpHelp,
                Message::ChapterJumpPraise,
            ],
            Chapter::Chain => [
                Message::ChapterChainHeading,
                Message::ChapterChainAsk,
                Message::ChapterChainHelp,
                Message::ChapterChainPraise,
            ],
            Chapter::StepOrJump => [
                Message::ChapterStepOrJumpHeading,
                Message::ChapterStepOrJumpAsk,
                Message::ChapterStepOrJumpHelp,
                Message::ChapterStepOrJumpPraise,
            ],
            Chapter::JumpAfterStep => [
                Message::ChapterJumpAfterStepHeading,
                Message::ChapterJumpAfterStepAsk,
                Message::ChapterJumpAfterStepHelp,
                Message::ChapterJumpAfterStepPraise,
            ],
            Chapter::Win => {
                [Message::ChapterWinHeading, Message::ChapterWinAsk, Message::ChapterWinHelp, Message::ChapterWinPraise]
            }
        };
        Self { heading, ask, help, praise }
    }

    /// A tip's.
    pub fn of_tip(tip: Tip) -> Self {
        let [heading, ask, help, praise] = match tip {
            Tip::Opening => {
                [Message::TipOpeningHeading, Message::TipOpeningAsk, Message::TipOpeningHelp, Message::TipOpeningPraise]
            }
            Tip::Ladders => {
                [Message::TipLaddersHeading, Message::TipLaddersAsk, Message::TipLaddersHelp, Message::TipLaddersPraise]
            }
            Tip::Middle => {
                [Message::TipMiddleHeading, Message::TipMiddleAsk, Message::TipMiddleHelp, Message::TipMiddlePraise]
            }
            Tip::Stragglers => [
                Message::TipStragglersHeading,
                Message::TipStragglersAsk,
                Message::TipStragglersHelp,
                Message::TipStragglersPraise,
            ],
            Tip::Blocking => [
                Message::TipBlockingHeading,
                Message::TipBlockingAsk,
                Message::TipBlockingHelp,
                Message::TipBlockingPraise,
            ],
            Tip::Finishing => [
                Message::TipFinishingHeading,
                Message::TipFinishingAsk,
                Message::TipFinishingHelp,
                Message::TipFinishingPraise,
            ],
            Tip::Crowds => {
                [Message::TipCrowdsHeading, Message::TipCrowdsAsk, Message::TipCrowdsHelp, Message::TipCrowdsPraise]
            }
        };
        Self { heading, ask, help, praise }
    }
}

/// The chapter's move, for someone who cannot see its rings.
pub fn spoken_move(chapter: Chapter) -> Message {
    Message::TheMoveIs { play: chapter.example().1.to_owned() }
}

/// Why the tip is good.
pub const fn advice(tip: Tip) -> Message {
    match tip {
        Tip::Opening => Message::TipOpeningAdvice,
        Tip::Ladders => Message::TipLaddersAdvice,
        Tip::Middle => Message::TipMiddleAdvice,
        Tip::Stragglers => Message::TipStragglersAdvice,
        Tip::Blocking => Message::TipBlockingAdvice,
        Tip::Finishing => Message::TipFinishingAdvice,
        Tip::Crowds => Message::TipCrowdsAdvice,
    }
}

/// Like "Easy".
pub const fn grade(grade: Grade) -> Message {
    match grade {
        Grade::Easy => Message::GradeEasy,
        Grade::Medium => Message::GradeMedium,
        Grade::Hard => Message::GradeHard,
    }
}

/// A puzzle's kind, like "Finish in 3", and what to do.
pub fn puzzle(puzzle: &Puzzle) -> (Message, Message) {
    let ask = match puzzle.goal {
        Goal::Finish => Message::FinishTask,
        Goal::Ladder => Message::LadderTask { rows: puzzle.task().rows_in_two() },
        Goal::Block => Message::BlockTask { rows: puzzle.task().after_example().longest_advance() },
        _ => Message::LongestAdvanceTask,
    };
    (kind(puzzle), ask)
}

fn kind(puzzle: &Puzzle) -> Message {
    match puzzle.goal {
        Goal::Finish => Message::FinishIn { moves: puzzle.moves() },
        Goal::Ladder => Message::SetUpLadder,
        Goal::Block => Message::StopLadder,
        _ => Message::LongestAdvance,
    }
}

/// Like "3 days in a row", if a puzzle has been solved today or yesterday.
pub fn streak(progress: &Progress, today: u32) -> Option<Message> {
    Some(progress.streak(today)).filter(|&days| days > 0).map(|days| Message::Streak { days })
}

/// Its kind, and whether it has been solved.
pub fn about_puzzle(listed: &Puzzle, progress: &Progress) -> Message {
    Message::with_commas(
        [kind(listed)].into_iter().chain(progress.has_solved(listed.number).then_some(Message::Solved)),
    )
}

/// The player's best crossing, and the best that there is.
pub fn crossing_scores(progress: &Progress) -> Message {
    let best = progress.best_crossing.map(|moves| Message::CrossingBest { moves });
    Message::sentences(best.into_iter().chain([Message::CrossingFewest { moves: FEWEST_TO_CROSS }]))
}

/// Why the progress that shows is not all that there is, or is not stored.
pub const fn progress_warning(app: &App) -> Option<Message> {
    match (app.progress.unsaved, app.progress.unreadable) {
        (Some(fault), _) => Some(label::storage_fault(fault)),
        (None, Some(Unreadable::Damaged)) => Some(Message::ProgressDamaged),
        (None, Some(Unreadable::Newer)) => Some(Message::ProgressNewer),
        (None, None) => None,
    }
}
