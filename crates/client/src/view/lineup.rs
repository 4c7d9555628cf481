//! Who plays, in a few words.

use sternhalma_ai::Level;

use super::{argument::Person, label, message::Message};
use crate::game::{Control, Lineup, Player};

/// Like "Ann, Red, 2 Hard computers".
pub fn everyone(lineup: &Lineup) -> Message {
    Message::with_commas(names(&lineup.0))
}

/// Like "Against Hard computer", if there is one person here, or else everyone.
pub fn opponents(lineup: &Lineup) -> Message {
    if lineup.lone_human().is_none() {
        return everyone(lineup);
    }
    let others: Vec<Player> = lineup.0.iter().filter(|player| player.control != Control::Human).cloned().collect();
    Message::Versus { opponents: names(&others) }
}

/// A computer with no name is better known by its level than by its colour.
fn names(players: &[Player]) -> Vec<Message> {
    let is_anonymous = |player: &&Player| player.control.is_computer() && player.given_name.is_empty();
    let name = |player: &Player| match player.control {
        control @ Control::Computer(_) => {
            Message::NamedComputer { player: Person::plain(player), level: Box::new(label::control(control)) }
        }
        _ => Person::plain(player).into(),
    };
    let mut names: Vec<Message> = players.iter().filter(|player| !is_anonymous(player)).map(name).collect();
    for level in Level::ALL {
        let count =
            players.iter().filter(is_anonymous).filter(|player| player.control == Control::Computer(level)).count();
        names.extend(match (count, level) {
            (0, _) => None,
            (1, _) => Some(label::control(Control::Computer(level))),
            (_, Level::Easy) => Some(Message::EasyComputers { count }),
            (_, Level::Medium) => Some(Message::MediumComputers { count }),
            (_, Level::Hard) => Some(Message::HardComputers { count }),
        });
    }
    names
}
