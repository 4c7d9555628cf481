//! What things are called.

use sternhalma_ai::{Rung, Strength};
use sternhalma_rules::{Marbles, Rule, Rules};

use super::message::Message;
use crate::{
    app::Remedy,
    formats::{Speed, StorageFault, Teams, Theme},
    game::{Colour, Control},
    room::Attendance,
};

/// Like "Red".
pub const fn colour(colour: Colour) -> Message {
    match colour {
        Colour::Red => Message::Red,
        Colour::Blue => Message::Blue,
        Colour::Yellow => Message::Yellow,
        Colour::Green => Message::Green,
        Colour::Purple => Message::Purple,
        Colour::White => Message::White,
    }
}

/// Like "Easy computer".
pub const fn control(control: Control) -> Message {
    match control {
        Control::Computer(Strength::Easy) => Message::EasyComputer,
        Control::Computer(Strength::Medium) => Message::MediumComputer,
        Control::Computer(Strength::Rung(rung)) => Message::RungComputer { number: rung.number() as usize },
        Control::Computer(_) => Message::HardComputer,
        Control::Human => Message::Person,
        Control::Friend => Message::Friend,
    }
}

/// The same as one of several to choose from, like "Easy" or "7. Fox".
pub fn short_control(control: Control) -> Message {
    match control {
        Control::Human => Message::Person,
        Control::Friend => Message::Friend,
        Control::Computer(Strength::Easy) => Message::Easy,
        Control::Computer(Strength::Medium) => Message::Medium,
        Control::Computer(Strength::Rung(rung)) => {
            Message::NumberedRung { number: rung.number().into(), name: Box::new(self::rung(rung)) }
        }
        Control::Computer(_) => Message::Hard,
    }
}

/// Like "Fox".
pub const fn rung(rung: Rung) -> Message {
    match rung.number() {
        1 => Message::Snail,
        2 => Message::Turtle,
        3 => Message::Duck,
        4 => Message::Frog,
        5 => Message::Rabbit,
        6 => Message::Cat,
        7 => Message::Fox,
        8 => Message::Owl,
        9 => Message::Lion,
        _ => Message::Dragon,
    }
}

/// Like "Away, a computer plays".
pub const fn attendance(attendance: Attendance) -> Message {
    match attendance {
        Attendance::Open => Message::OpenSeat,
        Attendance::Computer(level) => control(Control::Computer(level)),
        Attendance::You => Message::You,
        Attendance::Person => Message::Person,
        Attendance::Here => Message::OnThisDevice,
        Attendance::Online => Message::Online,
        Attendance::Away => Message::Away,
        Attendance::Lent => Message::AwayAndLent,
        Attendance::Resigned => Message::Resigned,
        Attendance::Unknown => Message::Friend,
    }
}

/// Like "Slow".
pub const fn speed(speed: Speed) -> Message {
    match speed {
        Speed::Slow => Message::Slow,
        Speed::Normal => Message::Normal,
        Speed::Fast => Message::Fast,
        Speed::Instant => Message::Instant,
    }
}

/// Like "Dark".
pub const fn theme(theme: Theme) -> Message {
    match theme {
        Theme::Light => Message::LightTheme,
        Theme::Dark => Message::DarkTheme,
        Theme::System => Message::SystemTheme,
    }
}

/// Like "6 marbles".
pub const fn marbles(marbles: Marbles) -> Message {
    Message::MarbleCount { count: marbles.count() }
}

/// Like "Partners".
pub const fn teams(teams: Teams) -> Message {
    match teams {
        Teams::None => Message::NoTeams,
        Teams::Pairs => Message::Partners,
        Teams::Threes => Message::TeamsOfThree,
        Teams::TwoColours => Message::TwoColoursEach,
        Teams::ThreeColours => Message::ThreeColoursEach,
    }
}

/// Like "Long jumps".
pub const fn rule(rule: Rule) -> Message {
    match rule {
        Rule::LongJumps => Message::LongJumps,
        Rule::NoResting => Message::NoResting,
        Rule::StayInTarget => Message::StayInTarget,
        Rule::SealedHoles => Message::SealedHoles,
        _ => Message::LeaveHome,
    }
}

/// The name of each, or else "Standard rules".
pub fn rules(rules: Rules) -> Vec<Message> {
    if rules == Rules::STANDARD { vec![Message::StandardRules] } else { rules.iter().map(rule).collect() }
}

/// The same in one line, for a message to hold.
pub fn rules_in_line(house_rules: Rules) -> Box<Message> {
    Box::new(Message::with_commas(rules(house_rules)))
}

/// What `rule` changes, in one sentence.
pub const fn rule_effect(rule: Rule) -> Message {
    match rule {
        Rule::LongJumps => Message::LongJumpsEffect,
        Rule::NoResting => Message::NoRestingEffect,
        Rule::StayInTarget => Message::StayInTargetEffect,
        Rule::SealedHoles => Message::SealedHolesEffect,
        _ => Message::LeaveHomeEffect,
    }
}

/// Why something is not stored.
pub const fn storage_fault(fault: StorageFault) -> Message {
    match fault {
        StorageFault::Blocked => Message::StorageBlocked,
        StorageFault::Full => Message::StorageFull,
        StorageFault::Newer => Message::StorageNewer,
    }
}

/// The words on its button.
pub const fn remedy(remedy: Remedy) -> Message {
    match remedy {
        Remedy::TryAgain => Message::TryAgain,
        Remedy::Reload => Message::Reload,
        Remedy::NewRoom => Message::NewRoomFromCopy,
        Remedy::TakeRelaysGame => Message::UseRelaysGame,
        Remedy::PlayHere => Message::PlayHere,
    }
}
