//! Who plays, in a few words.

use sternhalma_ai::Strength;
use sternhalma_rules::Seat;

use super::{argument::Person, label, message::Message};
use crate::game::{Control, Lineup, Match};

/// Like "Ann, Red, 2 Hard computers", or "Ann and Bob against Red and Green".
pub fn everyone(game: &Match) -> Message {
    if game.has_partners() {
        return sides_against_each_other(game, |first| names(&game.lineup, game.position().setup().side(first)));
    }
    Message::with_commas(names(&game.lineup, game.lineup.first_seats()))
}

/// Like "Against Hard computer", if there is one person here, or else everyone.
pub fn opponents(game: &Match) -> Message {
    let Some(own) = game.lineup.lone_human() else { return everyone(game) };
    let others = game.lineup.first_seats().filter(|&seat| !game.position().setup().are_allies(seat, own));
    let versus = Message::Versus { opponents: names(&game.lineup, others) };
    if !game.has_partners() {
        return versus;
    }
    Message::with_dots([
        Message::WithPartners { partners: names(&game.lineup, game.position().setup().partners(own)) },
        versus,
    ])
}

/// Like "Red and Yellow against Blue and Green", with each partner's name, or else the colours.
pub fn pairings(game: &Match) -> Option<Message> {
    let name = |seat: Seat| match &game.lineup[seat] {
        player if game.has_partners() => Person::plain(player).into(),
        player => label::colour(player.colour),
    };
    let setup = game.position().setup();
    setup.sides().map(|_| sides_against_each_other(game, |first| setup.side(first).map(name).collect()))
}

/// Like "Head start: Ann", if somebody began with one.
pub fn head_start(game: &Match) -> Option<Message> {
    let (seat, _) = game.history.start().head_start()?;
    Some(Message::HeadStartFor { player: Person::player(&game.lineup, seat) })
}

fn sides_against_each_other(game: &Match, names_of_side: impl Fn(Seat) -> Vec<Message>) -> Message {
    let sides = game.first_seats_of_sides().map(|first| Message::with_and(names_of_side(first)));
    let against = |first: Message, second: Message| Message::AgainstPair { first: first.into(), second: second.into() };
    sides.reduce(against).expect("a game has sides")
}

/// A computer with no name is better known by its level than by its colour.
fn names(lineup: &Lineup, seats: impl Iterator<Item = Seat>) -> Vec<Message> {
    let is_anonymous = |&seat: &Seat| lineup[seat].control.is_computer() && !Person::plain(&lineup[seat]).is_named();
    let (anonymous, named): (Vec<Seat>, Vec<Seat>) = seats.partition(is_anonymous);
    let name = |seat: Seat| {
        let player = Person::player(lineup, seat).plainly();
        match lineup[seat].control {
            control @ Control::Computer(_) if player.rung.is_none() => {
                Message::NamedComputer { player, level: Box::new(label::control(control)) }
            }
            _ => player.into(),
        }
    };
    let mut names: Vec<Message> = named.into_iter().map(name).collect();
    for level in Strength::PLAIN {
        let count = anonymous.iter().filter(|&&seat| lineup[seat].control == Control::Computer(level)).count();
        names.extend(match (count, level) {
            (0, _) => None,
            (1, _) => Some(label::control(Control::Computer(level))),
            (_, Strength::Easy) => Some(Message::EasyComputers { count }),
            (_, Strength::Medium) => Some(Message::MediumComputers { count }),
            _ => Some(Message::HardComputers { count }),
        });
    }
    names
}
