use sternhalma_rules::{Seat, TURNS_EACH};

use super::{argument::Person, message::Message};
use crate::{app::App, game::result};

/// Why the game goes on although a target can take no more marbles, until that has been read.
pub fn sealed_notice(app: &App) -> Option<Message> {
    let game = app.session().game();
    let (seat, position) = (result::sealed_out(game).filter(|_| !app.open.is_sealed_notice_read)?, game.position());
    let target = position.players().target(seat).holes();
    let is_blocker = |&other: &Seat| other != seat && !(position.marbles(other) & target).is_empty();
    let owner = |other: Seat| Message::SealingOwner { owner: Person::of(&game.lineup, other) };
    let owners = game.seats().filter(is_blocker).map(owner).collect();
    let limit = TURNS_EACH;
    Some(Message::sentences([
        Message::SealedOut { player: Person::of(&game.lineup, seat), holes: position.sealed_holes(seat).len(), owners },
        if game.is_for_places() { Message::SealedLimitPlaces { limit } } else { Message::SealedLimitWins { limit } },
    ]))
}
