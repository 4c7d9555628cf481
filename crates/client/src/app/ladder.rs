//! The ladder on this device: the game that waits, the next one, and what each does to the rating.

use sternhalma_ai::Rung;

use super::{
    device::Device,
    shared_store::SharedStore,
    storage::{self, GAME_PREFIX, GameId, LADDER_KEY},
};
use crate::{
    formats::{Door, LadderEntry, LadderLog, LadderOutcome, Save, Settings},
    game::{Match, ladder, result},
    learn::Rating,
};

/// The player's standing, and the rated game that is open.
#[derive(Clone, Debug)]
pub struct Ladder {
    pub(crate) log: SharedStore<LadderLog>,
    rating: Rating,
    /// As it was when the page that shows it was opened.
    waiting: Option<(GameId, Match)>,
}

impl Ladder {
    pub(super) fn new() -> Self {
        Self { log: SharedStore::new(LADDER_KEY), rating: Rating { steps: Vec::new() }, waiting: None }
    }

    /// The player's.
    pub const fn rating(&self) -> &Rating {
        &self.rating
    }

    /// The rated game that must end before another begins, and its opponent.
    pub fn waiting(&self) -> Option<(&GameId, Rung)> {
        self.waiting.as_ref().and_then(|(id, game)| Some((id, ladder::opponent(game)?)))
    }

    /// Whether the person has the first move in the next game.
    pub fn does_person_start(&self) -> bool {
        self.log.value.games().len().is_multiple_of(2)
    }

    /// Reads the log, and finds the game that waits.
    pub(super) fn refresh(&mut self, device: &dyn Device) {
        self.sync(device);
        self.waiting = self.open_games(device).into_iter().find(|(_, game)| ladder::has_person_moved(game));
    }

    /// The next game. It replaces any that the person had yet to move in.
    pub(super) fn new_game(&self, rung: Rung, settings: &Settings, device: &dyn Device) -> Match {
        for (id, _) in self.open_games(device) {
            device.storage().remove(&id.key());
        }
        let (seating, last_id) =
            (&settings.doors[Door::Computer], self.log.value.games().iter().map(|game| game.id).max());
        // A clock can be put back.
        let id = device.now_ms().max(last_id.map_or(0, |id| id.saturating_add(1)));
        ladder::new_game(id, [seating.player(0), seating.player(1)], rung, self.does_person_start())
    }

    /// Whether another tab has settled this game, which is still going on here.
    pub(super) fn has_ended_elsewhere(&self, game: &Match) -> bool {
        game.is_rating_at_stake() && game.ladder_id.is_some_and(|id| self.log.value.has(id))
    }

    /// Enters a ladder game in the log, once it has ended or help has been taken in it.
    pub(super) fn follow(&mut self, game: &Match, device: &dyn Device) {
        let Some((id, rung)) = game.ladder_id.zip(ladder::opponent(game)) else { return };
        if game.is_rating_at_stake() || self.log.value.has(id) {
            return;
        }
        let winners = result::winners(game);
        let outcome = match game.lineup.lone_human().is_some_and(|person| winners.contains(&person)) {
            _ if !game.is_rated() => LadderOutcome::Unrated,
            true if winners.len() > 1 => LadderOutcome::Drawn,
            true => LadderOutcome::Won,
            false => LadderOutcome::Lost,
        };
        self.sync(device);
        self.log.value.add(LadderEntry { id, rung: rung.number(), opponent_rating: rung.rating(), outcome });
        self.sync(device);
    }

    /// Discarding a rated game gives it up.
    pub(super) fn forfeit(&mut self, key: &str, device: &dyn Device) {
        let game = storage::load(device, key).and_then(|save: Save| save.replay());
        if let Some(mut game) = game.filter(|game| game.is_rating_at_stake() && ladder::has_person_moved(game)) {
            ladder::give_up(&mut game);
            self.follow(&game, device);
        }
    }

    pub(super) fn sync(&mut self, device: &dyn Device) {
        self.log.sync(device);
        self.rating = Rating::of(&self.log.value);
    }

    fn open_games(&self, device: &dyn Device) -> Vec<(GameId, Match)> {
        let open = |key: String| {
            let save: Save = key.starts_with(GAME_PREFIX).then(|| storage::load(device, &key))??;
            save.ladder_id.filter(|&id| !self.log.value.has(id))?;
            GameId::from_key(&key).zip(save.replay().filter(Match::is_rating_at_stake))
        };
        device.storage().keys().into_iter().filter_map(open).collect()
    }
}
