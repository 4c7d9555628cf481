//! The rows of "My games", and what the first screen says of them.

use super::{
    argument::Person, label, lineup, message::Message, notices, room::clock, scene::Scene, setup, verdict::Verdict,
};
use crate::{
    app::{GameId, Glance, Leftover, LeftoverKind, Library, SavedGame, Shelf},
    formats::{StorageFault, Unreadable, link},
    game::{Aids, Match, ladder, result},
};

/// One stored game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRow {
    /// Which game.
    pub id: GameId,
    /// The key that it is stored under.
    pub key: String,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: u64,
    /// Its board.
    pub scene: Scene,
    /// Who plays.
    pub players: Message,
    /// The same, as the only person here would say it.
    pub opponents: Message,
    /// Whose move it is, or who won.
    pub state: Message,
    /// Whether the move is that of a person here.
    pub is_waiting: bool,
    /// The state, the turn, the set-up and the help taken.
    pub facts: Message,
    /// What its button does.
    pub action: Message,
    /// The link to its review, if it may be reviewed.
    pub review: Option<String>,
    /// What discarding it would mean.
    pub loss: Message,
}

/// Something that is kept although it cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftoverRow {
    /// The key that it is stored under.
    pub key: String,
    /// As it was found.
    pub text: String,
    /// What it was.
    pub kind: Message,
    /// Why it cannot be read.
    pub cause: Message,
}

/// The shelf's heading.
pub const fn heading(shelf: Shelf) -> Message {
    match shelf {
        Shelf::Unfinished => Message::Unfinished,
        Shelf::Rooms => Message::Rooms,
        Shelf::Finished => Message::Finished,
    }
}

/// The latest games on a shelf.
pub fn rows(library: &Library, shelf: Shelf) -> Vec<GameRow> {
    library.rows(shelf).iter().map(|saved| game_row(saved, library.glance(&saved.id))).collect()
}

/// The games on the first screen: the rooms that wait for the player, and then the latest first.
pub fn under_way(library: &Library) -> Vec<GameRow> {
    library.rows_in_order().map(|saved| game_row(saved, library.glance(&saved.id))).collect()
}

/// The words on the button for more, if there are any.
pub fn more(library: &Library, shelf: Shelf) -> Option<Message> {
    let older = library.count(shelf).saturating_sub(library.rows(shelf).len());
    (older > 0).then_some(Message::ShowMore { older })
}

/// All that cannot be read.
pub fn leftovers(library: &Library) -> Vec<LeftoverRow> {
    library.leftovers.iter().map(leftover_row).collect()
}

/// What stands at the top of "My games".
pub fn note(library: &Library) -> Message {
    match library.latest() {
        _ if library.is_blocked => label::storage_fault(StorageFault::Blocked),
        None => Message::NoGamesYet,
        Some(_) => Message::GamesAreLocal,
    }
}

/// What the first screen warns of.
pub fn warning(library: &Library) -> Option<Message> {
    match library.leftovers[..] {
        [] => library.is_blocked.then_some(label::storage_fault(StorageFault::Blocked)),
        _ => Some(Message::SomethingUnreadable),
    }
}

/// How many games the first screen's library has, if any.
pub fn unfinished(library: &Library) -> Option<Message> {
    let count = Shelf::ALL.into_iter().map(|shelf| library.count(shelf)).sum();
    (count > 0).then_some(Message::UnfinishedCount { count })
}

/// The help that was taken, if any.
pub const fn aids(aids: Aids) -> Option<Message> {
    match (aids.hints, aids.undo) {
        (true, true) => Some(Message::WithHintsAndUndo),
        (true, false) => Some(Message::WithHints),
        (false, true) => Some(Message::WithUndo),
        (false, false) => None,
    }
}

fn game_row(SavedGame { id, game, played_at, begun_here }: &SavedGame, glance: Option<Glance>) -> GameRow {
    let is_room = matches!(id, GameId::Room(_));
    let need = glance.and_then(|glance| glance.need).map(notices::need);
    let is_waiting = need.is_some() || game.is_humans_turn() && glance.is_none_or(|glance| !glance.is_gone);
    let (state, turn, action) = match Verdict::of(game) {
        Some(verdict) => (need.unwrap_or(verdict.headline), None, Message::Open),
        None => {
            let mut state = need.unwrap_or_else(|| whose_turn(game, is_room, glance));
            if let Some(hours) = glance.and_then(|glance| glance.hours_left) {
                state = Message::with_dots([state, clock::hours(hours)]);
            }
            (state, Some(Message::Turn { number: game.turn_number() }), Message::Continue)
        }
    };
    let differences = (!setup::differences(game).is_empty()).then(|| setup::in_line(game));
    let rated = game.is_rated().then_some(Message::Rated);
    let facts = [Some(state.clone()), turn, rated, differences, lineup::head_start(game), aids(game.aids)];
    GameRow {
        id: id.clone(),
        key: id.key(),
        played_at: *played_at,
        scene: Scene::picture(game),
        players: lineup::everyone(game),
        opponents: lineup::opponents(game),
        state,
        is_waiting,
        facts: Message::with_dots(facts.into_iter().flatten()),
        action,
        review: link::fair_review(game, is_room),
        loss: match result::is_won(game) && *begun_here && game.ladder_id.is_none() {
            _ if is_room => Message::DiscardRoom,
            _ if game.is_rating_at_stake() && ladder::has_person_moved(game) => Message::DiscardRated,
            true => Message::DiscardResult,
            false => Message::DiscardForGood,
        },
    }
}

fn leftover_row(leftover: &Leftover) -> LeftoverRow {
    let kind = match leftover.kind() {
        LeftoverKind::Game => Message::LeftoverGame,
        LeftoverKind::Room => Message::LeftoverRoom,
        LeftoverKind::Settings => Message::LeftoverSettings,
        LeftoverKind::Identity => Message::LeftoverIdentity,
        LeftoverKind::Progress => Message::LeftoverProgress,
        LeftoverKind::Ladder => Message::LeftoverLadder,
    };
    let cause = match leftover.fault {
        Unreadable::Damaged => Message::LeftoverDamaged,
        Unreadable::Newer => Message::LeftoverNewer,
    };
    LeftoverRow { key: leftover.key.clone(), text: leftover.text.clone(), kind, cause }
}

fn whose_turn(game: &Match, is_room: bool, glance: Option<Glance>) -> Message {
    let player = Person::player(&game.lineup, game.position().to_move());
    let state = if player.is_you { Message::YourTurn } else { Message::PlayersTurn { player } };
    match glance {
        Some(Glance { is_gone: true, .. }) => Message::RoomGone,
        Some(Glance { is_fresh: true, .. }) => state,
        // Others may have moved since.
        _ if is_room && !game.is_humans_turn() => Message::LastSeen { state: Box::new(state) },
        _ => state,
    }
}
