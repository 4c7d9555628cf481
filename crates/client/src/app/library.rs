//! All that this device keeps, as "My games" lists it.

use std::cmp::Reverse;

use super::{
    device::Device,
    glance::Glance,
    storage::{
        DRAFTS_PREFIX, GAME_PREFIX, GameId, IDENTITY_KEY, KEPT_PREFIX, LADDER_KEY, PROGRESS_KEY, SEAT_PREFIX,
        SETTINGS_KEY,
    },
};
use crate::{
    formats::{LadderLog, Progress, Save, Settings, Stored, Unreadable},
    game::{Match, Tally},
    room::{Identity, Room, RoomCopy, StoredDrafts},
};

/// Replaying is what takes time, so games are checked this many at a go.
const GAMES_PER_CHECK: usize = 25;
const ROWS_AT_FIRST: usize = 25;
const ROWS_ADDED: usize = 100;
/// As many as fit side by side on a phone.
const ON_FIRST_SCREEN: usize = 3;

/// Where "My games" lists a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Shelf {
    Unfinished,
    Rooms,
    Finished,
}

impl Shelf {
    /// In the order in which they are shown.
    pub const ALL: [Self; 3] = [Self::Unfinished, Self::Rooms, Self::Finished];
}

/// What is known of a game without replaying it.
#[derive(Clone, Debug)]
struct Listing {
    id: GameId,
    played_at: u64,
    shelf: Shelf,
}

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub id: GameId,
    pub game: Match,
    pub played_at: u64,
    pub begun_here: bool,
}

/// Something that is kept although it cannot be read.
#[derive(Clone, Debug)]
pub struct Leftover {
    pub key: String,
    pub text: String,
    pub fault: Unreadable,
}

#[derive(Clone, Copy)]
pub enum LeftoverKind {
    Game,
    Room,
    Settings,
    Identity,
    Progress,
    Ladder,
}

/// The games on this device. Only those whose rows are shown are replayed at once.
#[derive(Clone, Debug)]
pub struct Library {
    /// The rooms that wait for the player, and then the latest first.
    listings: Vec<Listing>,
    pub(super) glances: Vec<Glance>,
    /// By shelf, the games that have a row.
    rows: [Vec<SavedGame>; 3],
    pub(crate) leftovers: Vec<Leftover>,
    pub(crate) is_blocked: bool,
    /// Whether nothing has been played here yet.
    pub is_unused: bool,
    /// How many of the listings have been replayed, and the record so far.
    checked: usize,
    tallies: [Tally; 3],
}

impl Library {
    /// For the first screen.
    pub(super) fn unfinished(glances: Vec<Glance>, device: &dyn Device) -> Self {
        let mut library = Self::survey(glances, device, |in_progress| in_progress);
        for shelf in Shelf::ALL {
            let latest = library.listings.iter().take(ON_FIRST_SCREEN);
            library.show(shelf, latest.filter(|listing| listing.shelf == shelf).count(), device);
        }
        library
    }

    /// With as many rows as the `earlier` library had.
    pub(super) fn all(earlier: Option<&Self>, glances: Vec<Glance>, device: &dyn Device) -> Self {
        let mut library = Self::survey(glances, device, |_| true);
        for shelf in Shelf::ALL {
            library.show(shelf, earlier.map_or(0, |earlier| earlier.rows(shelf).len()).max(ROWS_AT_FIRST), device);
        }
        library
    }

    fn survey(glances: Vec<Glance>, device: &dyn Device, is_wanted: fn(bool) -> bool) -> Self {
        let (mut listings, mut leftovers, mut is_unused) = (Vec::new(), Vec::new(), true);
        for key in device.storage().keys() {
            is_unused &= key != PROGRESS_KEY && GameId::from_key(&key).is_none();
            let text = device.storage().read(&key).unwrap_or_default();
            match examine(&key, &text) {
                Ok(Some((listing, in_progress))) if is_wanted(in_progress) => listings.push(listing),
                Ok(_) => {}
                Err(fault) => leftovers.push(Leftover { key, text, fault }),
            }
        }
        let is_waiting =
            |id: &GameId| glances.iter().any(|glance| *id == GameId::Room(glance.room) && glance.need.is_some());
        listings.sort_by_key(|listing| Reverse((is_waiting(&listing.id), listing.played_at)));
        let (is_blocked, tallies) = (device.storage().is_blocked(), Tally::empty());
        let mut library =
            Self { listings, glances, rows: Default::default(), leftovers, is_blocked, is_unused, checked: 0, tallies };
        library.check_more(device);
        library
    }

    /// Replays the next few games, to count their results and to find any that are damaged.
    pub(super) fn check_more(&mut self, device: &dyn Device) {
        for _ in 0..GAMES_PER_CHECK {
            let Some(listing) = self.listings.get(self.checked) else { return };
            match listing.replay(device) {
                Ok(saved) => {
                    for tally in self.tallies.iter_mut().filter(|_| saved.begun_here) {
                        tally.count(&saved.game);
                    }
                    self.checked += 1;
                }
                Err(leftover) => {
                    self.listings.remove(self.checked);
                    self.leftovers.push(leftover);
                }
            }
        }
    }

    pub(super) fn show_more(&mut self, shelf: Shelf, device: &dyn Device) {
        self.show(shelf, self.rows(shelf).len() + ROWS_ADDED, device);
    }

    fn show(&mut self, shelf: Shelf, count: usize, device: &dyn Device) {
        let listings = self.listings.iter().filter(|listing| listing.shelf == shelf);
        self.rows[shelf as usize] = listings.filter_map(|listing| listing.replay(device).ok()).take(count).collect();
    }

    pub(crate) fn rows(&self, shelf: Shelf) -> &[SavedGame] {
        &self.rows[shelf as usize]
    }

    pub(crate) fn count(&self, shelf: Shelf) -> usize {
        self.listings.iter().filter(|listing| listing.shelf == shelf).count()
    }

    /// A game that has a row.
    pub fn game(&self, id: &GameId) -> Option<&Match> {
        self.rows.iter().flatten().find(|saved| saved.id == *id).map(|saved| &saved.game)
    }

    pub(crate) fn glance(&self, id: &GameId) -> Option<Glance> {
        self.glances.iter().copied().find(|glance| *id == GameId::Room(glance.room))
    }

    /// The games that have a row, whatever their shelf.
    pub(crate) fn rows_in_order(&self) -> impl Iterator<Item = &SavedGame> {
        self.listings.iter().filter_map(|listing| self.rows(listing.shelf).iter().find(|saved| saved.id == listing.id))
    }

    /// A room that waits for the player, or else the game that was played last.
    pub fn latest(&self) -> Option<&GameId> {
        self.listings.first().map(|listing| &listing.id)
    }

    /// The player's record, once every game has been checked.
    pub fn tallies(&self) -> Option<[Tally; 3]> {
        (self.checked == self.listings.len()).then_some(self.tallies)
    }
}

impl Listing {
    fn replay(&self, device: &dyn Device) -> Result<SavedGame, Leftover> {
        let key = self.id.key();
        let text = device.storage().read(&key).unwrap_or_default();
        match replay(&self.id, &text) {
            Ok((game, begun_here)) => {
                Ok(SavedGame { id: self.id.clone(), game, played_at: self.played_at, begun_here })
            }
            Err(fault) => Err(Leftover { key, text, fault }),
        }
    }
}

impl Leftover {
    pub fn kind(&self) -> LeftoverKind {
        let kinds = [
            (GAME_PREFIX, LeftoverKind::Game),
            (SETTINGS_KEY, LeftoverKind::Settings),
            (IDENTITY_KEY, LeftoverKind::Identity),
            (SEAT_PREFIX, LeftoverKind::Identity),
            (PROGRESS_KEY, LeftoverKind::Progress),
            (LADDER_KEY, LeftoverKind::Ladder),
        ];
        kinds.into_iter().find(|(part, _)| self.key.contains(part)).map_or(LeftoverKind::Room, |(_, kind)| kind)
    }
}

/// Whether `json` is something that a player has made, and opens whole.
pub(super) fn check(key: &str, json: &str) -> Result<(), Unreadable> {
    let is_own = [SETTINGS_KEY, PROGRESS_KEY, LADDER_KEY, IDENTITY_KEY].contains(&key)
        || [DRAFTS_PREFIX, SEAT_PREFIX].iter().any(|prefix| key.starts_with(prefix));
    match GameId::from_key(key) {
        Some(id) => replay(&id, json).map(drop),
        None if is_own => examine(key, json).map(drop),
        None => Err(Unreadable::Damaged),
    }
}

/// The game, and whether it was begun here.
fn replay(id: &GameId, json: &str) -> Result<(Match, bool), Unreadable> {
    match *id {
        GameId::Local(_) => {
            Save::from_json(json).and_then(|save| Ok((save.replay().ok_or(Unreadable::Damaged)?, save.begun_here)))
        }
        GameId::Room(room) => RoomCopy::from_json(json).and_then(|copy| {
            // A log that is whole, and yet opens no game, was begun by a later version.
            Ok((Room::resume(room, Some(copy), Vec::new()).confirmed().cloned().ok_or(Unreadable::Newer)?, false))
        }),
    }
}

/// The game under `key`, if it is one, and whether it is in progress. Unknown keys are none of this version's business.
fn examine(key: &str, json: &str) -> Result<Option<(Listing, bool)>, Unreadable> {
    match GameId::from_key(key) {
        Some(id @ GameId::Local(_)) => {
            let save = Save::from_json(json)?;
            let shelf = if save.is_over() { Shelf::Finished } else { Shelf::Unfinished };
            Ok(Some((Listing { id, played_at: save.played_at, shelf }, save.is_under_way())))
        }
        Some(id @ GameId::Room(_)) => {
            let RoomCopy { played_at, in_progress, .. } = RoomCopy::from_json(json)?;
            Ok(Some((Listing { id, played_at, shelf: Shelf::Rooms }, in_progress)))
        }
        None if key == SETTINGS_KEY => Settings::from_json(json).map(|_| None),
        None if key == PROGRESS_KEY => Progress::from_json(json).map(|_| None),
        None if key == LADDER_KEY => LadderLog::from_json(json).map(|_| None),
        None if key == IDENTITY_KEY || key.starts_with(SEAT_PREFIX) => Identity::from_json(json).map(|_| None),
        None if key.starts_with(DRAFTS_PREFIX) => StoredDrafts::from_json(json).map(|_| None),
        None if key.starts_with(KEPT_PREFIX) => Err(Unreadable::Damaged),
        None => Ok(None),
    }
}
