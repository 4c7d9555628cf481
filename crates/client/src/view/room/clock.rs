//! A room's pace and its clock, in words.

use crate::{
    formats::{DAY_MS, HOUR_MS, MINUTE_MS, Pace},
    game::Colour,
    room::{Intent, Room},
    view::{
        argument::{People, Person},
        message::Message,
    },
};

const SLOW_WARNING_HOURS: usize = 3;

/// The mover's time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Countdown {
    /// Whose it is.
    pub colour: Colour,
    /// Like "27 s", or "53 h".
    pub time: Message,
    /// Whose time it is, or why it stands still.
    pub name: Message,
    /// Whether it runs.
    pub is_running: bool,
    /// Whether it is about to run out.
    pub is_low: bool,
    /// The words on the button that pauses or resumes it, and what that does.
    pub switch: Option<(Message, Intent)>,
}

impl Countdown {
    /// Nothing without a clock or a connection, or after the game.
    pub fn of(room: &Room) -> Option<Self> {
        let (state, left_ms) = room.state().filter(|state| !state.game.is_over()).zip(room.time_left_ms())?;
        let (player, is_running) =
            (Person::of(&state.game.lineup, state.game.position().to_move()), state.clock?.deadline().is_some());
        let switch = if state.is_paused() {
            (Message::ResumeClock, Intent::Resume)
        } else {
            (Message::PauseClock, Intent::Pause)
        };
        Some(Self {
            colour: player.colour,
            time: if state.pace.is_slow() {
                in_one_unit(left_ms)
            } else {
                Message::ClockSeconds { seconds: left_ms.div_ceil(1000) as usize }
            },
            name: match is_running {
                true => Message::TimeLeftFor { player },
                false if state.is_paused() => Message::ClockPaused,
                false => Message::ClockWaits,
            },
            is_running,
            is_low: warning(room).is_some(),
            switch: Some(switch).filter(|(_, intent)| room.would_take(intent.clone())),
        })
    }
}

/// Like "Live", or "3 days a move".
pub const fn pace(pace: Pace) -> Message {
    match pace {
        Pace::Live => Message::PaceLive,
        Pace::Slow => Message::PaceSlow,
        Pace::Seconds(seconds) => Message::SecondsAMove { seconds: seconds as usize },
        Pace::Days(days) => Message::DaysAMove { days: days as usize },
    }
}

/// The same as a choice of clock.
pub const fn clock(choice: Pace) -> Message {
    if choice.limit_ms().is_some() { pace(choice) } else { Message::NoClock }
}

/// That the mover's time is nearly up. It stays the same to the end, so that it is spoken once.
pub fn warning(room: &Room) -> Option<Message> {
    let (state, left_ms) = room.state().zip(room.time_left_ms())?;
    let (from_ms, words) = match state.pace {
        Pace::Seconds(limit) => {
            let seconds = usize::from(limit / 3).min(10);
            (seconds as u64 * 1000, Message::SecondsRunOut { seconds })
        }
        _ => (SLOW_WARNING_HOURS as u64 * HOUR_MS, Message::HoursRunOut { hours: SLOW_WARNING_HOURS }),
    };
    state.clock?.deadline().filter(|_| left_ms <= from_ms).map(|_| words)
}

/// Like "Anna moved 6 hours ago."
pub fn last_move(room: &Room) -> Option<Message> {
    let state = room.state()?;
    let (seat, time) = state.last_move?;
    let when = match room.timeline.age_ms(time)? {
        ..MINUTE_MS => Message::JustNow,
        age @ ..HOUR_MS => Message::MinutesAgo { minutes: (age / MINUTE_MS) as usize },
        age if age < 2 * DAY_MS => Message::HoursAgo { hours: (age / HOUR_MS) as usize },
        age => Message::DaysAgo { days: (age / DAY_MS) as usize },
    };
    Some(Message::MovedWhen { player: People::players(&state.game.lineup, [seat]), when: Box::new(when) })
}

/// One unit is all that fits in a corner of the board.
const fn in_one_unit(left_ms: u64) -> Message {
    let minutes = left_ms.div_ceil(MINUTE_MS) as usize;
    if minutes < 60 { Message::ClockMinutes { minutes } } else { hours(minutes / 60) }
}

/// Past three days, in days.
pub const fn hours(hours: usize) -> Message {
    if hours <= 72 { Message::ClockHours { hours } } else { Message::ClockDays { days: hours / 24 } }
}
