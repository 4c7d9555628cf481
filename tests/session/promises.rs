//! What released versions stored must open whole. `tests/promises/README.md` describes the files.

use std::{collections::BTreeMap, fs};

use serde_json::{Value, json};
use sternhalma_app::session::{
    Identity, Page, Progress, Room, RoomCopy, Save, Settings, Stored, StoredDrafts, Table, Topic,
};

use crate::holds::holds;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/promises/1");

fn read(name: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

fn assert_is_game(name: &str, table: &Table) {
    let games: Value = serde_json::from_str(&read("games.json")).unwrap();
    let facts = json!({
        "players": Vec::from_iter(table.seated().map(|(_, player)| player.name())),
        "rules": table.position().rules().to_string(),
        "moves": table.game().turns().len(),
        "position": table.position().to_string(),
    });
    assert_eq!(facts, games[name], "{name}");
}

/// Reads `json`, and sees that writing it again drops no field.
fn whole<T: Stored>(json: &str) -> T {
    let value = T::from_json(json).unwrap();
    let (old, new) = (json.parse().unwrap(), value.to_json().parse().unwrap());
    assert!(holds(&new, &old), "{old} became {new}");
    value
}

#[test]
fn everything_that_a_browser_stored_opens() {
    let storage: BTreeMap<String, String> = serde_json::from_str(&read("storage.json")).unwrap();
    let mut kinds = Vec::new();
    for (key, json) in &storage {
        let parts: Vec<&str> = key.split('.').collect();
        match parts[1] {
            "game" => assert_is_game(key, &whole::<Save>(json).table().unwrap()),
            "room" => {
                let room = Room::resume(parts[2].parse().unwrap(), Some(whole::<RoomCopy>(json)), Vec::new());
                assert_is_game(key, room.confirmed().unwrap());
            }
            "drafts" => assert_eq!(whole::<StoredDrafts>(json).drafts.len(), 1),
            "settings" => assert_eq!(whole::<Settings>(json).lineup()[0].name(), "Zoë"),
            "progress" => assert_eq!(whole::<Progress>(json).crossing().moves().len(), 1),
            "identity" => _ = whole::<Identity>(json),
            _ => assert!(storage.contains_key(json), "{key} names the game that was showing"),
        }
        kinds.push(parts[1]);
    }
    kinds.dedup();
    assert_eq!(kinds, ["drafts", "game", "identity", "open", "progress", "room", "settings"]);
}

#[test]
fn every_link_opens() {
    for link in read("links.txt").lines() {
        match Page::parse(link) {
            Page::Game(table) | Page::NewRoom(table) | Page::Study(Topic::Review(table)) => {
                assert_is_game(link, &table);
            }
            page => assert!(!link.contains('?') && !matches!(page, Page::Broken(_)), "{link}"),
        }
    }
}

#[test]
fn every_record_opens() {
    for name in ["records/names.txt", "records/places.txt", "records/longest.txt"] {
        assert_is_game(name, &Table::import(read(name).as_bytes()).unwrap());
    }
}
