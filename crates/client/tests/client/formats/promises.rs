//! What released versions stored must open whole. `tests/promises/README.md` describes the files.

use std::{collections::BTreeMap, fs};

use serde_json::{Value, json};
use sternhalma_client::{
    app::Input,
    formats::{LadderLog, Page, Progress, Save, Settings, Stored},
    game::Match,
    learn::Rating,
    room::{Identity, Room, RoomCopy, StoredDrafts},
};

use crate::{
    app::{Profile, Tab},
    holds::holds,
    name as player_name,
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/promises");

fn read(version: u32, name: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{version}/{name}")).unwrap()
}

fn assert_is_game(version: u32, name: &str, game: &Match) {
    let games: Value = serde_json::from_str(&read(version, "games.json")).unwrap();
    let setup = game.position().setup();
    let mut facts = json!({
        "players": Vec::from_iter(game.lineup().iter().map(|(_, player)| player_name(player))),
        "rules": setup.rules().to_string(),
        "moves": game.history().turns().len(),
        "position": game.position().to_string(),
    });
    if version > 1 {
        facts["sides"] = setup.side_count().into();
        facts["people"] = game.lineup().player_count().into();
        facts["over"] = game.is_over().into();
    }
    assert_eq!(facts, games[name], "{name}");
}

/// Reads `json`, and sees that writing it again drops no field.
fn whole<T: Stored>(json: &str) -> T {
    let value = T::from_json(json).unwrap();
    let (old, new) = (json.parse().unwrap(), value.to_json().parse().unwrap());
    assert!(holds(&new, &old), "{old} became {new}");
    value
}

/// The same for one whose version goes up.
fn migrated<T: Stored>(json: &str) -> T {
    let (value, mut old): (T, Value) = (T::from_json(json).unwrap(), json.parse().unwrap());
    old["version"] = T::VERSION.into();
    assert!(holds(&value.to_json().parse().unwrap(), &old), "{old} became {}", value.to_json());
    value
}

/// Their one seating has moved behind a door, and every other field is where it was.
fn assert_settings_are_whole(json: &str) {
    let settings = Settings::from_json(json).unwrap();
    let (mut old, new): (Value, Value) = (json.parse().unwrap(), settings.to_json().parse().unwrap());
    let mut take = |field: &str| old.as_object_mut().unwrap().remove(field).unwrap();
    assert_eq!([take("version"), take("starter")], [json!(1), json!({ "colour": "red" })]);
    let seating = json!({ "players": take("players"), "lineup": take("lineup"), "starter": 0, "head_start_for": null, "head_start_rows": 0 });
    assert_eq!([&new["doors"]["last"], &new["doors"]["computer"]], [&json!("computer"), &seating]);
    assert!(holds(&new, &old), "{old} became {new}");
}

#[test]
fn everything_that_a_browser_stored_opens() {
    assert_eq!(open_storage(1), ["drafts", "game", "identity", "open", "progress", "room", "settings"]);
    assert_eq!(open_storage(2), ["game", "identity", "ladder", "open", "progress", "room", "settings"]);
}

/// Gives the kinds of thing that it held.
fn open_storage(version: u32) -> Vec<String> {
    let storage: BTreeMap<String, String> = serde_json::from_str(&read(version, "storage.json")).unwrap();
    let mut kinds = Vec::new();
    for (key, json) in &storage {
        let parts: Vec<&str> = key.split('.').collect();
        match parts[1] {
            "game" => assert_is_game(version, key, &whole::<Save>(json).replay().unwrap()),
            "room" => {
                let room = Room::resume(parts[2].parse().unwrap(), Some(whole::<RoomCopy>(json)), Vec::new());
                assert_is_game(version, key, room.confirmed().unwrap());
            }
            "drafts" => assert_eq!(whole::<StoredDrafts>(json).drafts.len(), 1),
            "settings" if version == 1 => assert_settings_are_whole(json),
            "settings" => _ = whole::<Settings>(json),
            "progress" => {
                let profile = Profile::default();
                profile.put(key, &migrated::<Progress>(json).to_json());
                assert_eq!(Tab::open(&profile, "#/puzzles/crossing").exercise().moves().len(), 1);
            }
            "ladder" => assert_eq!(Rating::of(&whole::<LadderLog>(json)).steps.len(), 3),
            "identity" => _ = whole::<Identity>(json),
            _ => assert!(storage.contains_key(json), "{key} names the game that was showing"),
        }
        kinds.push(parts[1].to_owned());
    }
    kinds.dedup();
    kinds
}

#[test]
fn the_file_of_everything_opens_whole() {
    let (file, mut tab) = (read(2, "everything.json"), Tab::at("#/games"));
    tab.send(Input::Restore(file.clone()));
    let stored: Vec<(String, String)> =
        serde_json::from_value(file.parse::<Value>().unwrap()["stored"].take()).unwrap();
    assert_eq!(stored.len(), 6);
    for (key, json) in stored {
        assert!(holds(&tab.profile().stored()[&key].parse().unwrap(), &json.parse().unwrap()), "{key}");
    }
    let room = "8fe2467df1235159c37f236fab4da903";
    for mut tab in [tab, Tab::at(&format!("#/seat/{room}/f678b49b06211957e8a93965c8a2b343"))] {
        tab.visit(&format!("#/room/{room}"));
        assert_eq!(Ok(tab.pending.socket.unwrap().secret), "f678b49b06211957e8a93965c8a2b343".parse());
    }
}

#[test]
fn every_link_opens() {
    for version in [1, 2] {
        for link in read(version, "links.txt").lines() {
            match Page::parse(link) {
                Page::Game(game) | Page::NewRoom(game, _) | Page::Review(game, _) | Page::Analysis(game, _) => {
                    assert_is_game(version, link, &game);
                }
                page => assert!(!link.contains('?') && !matches!(page, Page::Broken(_)), "{link}"),
            }
        }
    }
}

#[test]
fn every_record_opens() {
    for (version, name) in [(1, "names"), (1, "places"), (1, "longest"), (2, "colours"), (2, "ended")] {
        let name = format!("records/{name}.txt");
        assert_is_game(version, &name, &crate::import(&read(version, &name)).unwrap());
    }
}
