//! Every move is kept, whatever other tabs and the browser's storage do.

use sternhalma_ai::Strength;
use sternhalma_client::{
    app::{Destination, Input, Screen, Shelf},
    formats::{Door, StorageFault},
    play,
    view::library::{leftovers, warning},
};

use super::{Profile, Tab};
use crate::{SHORTEST_WIN, Words, game_of};

const HOT_SEAT: &str = "seats=human,human";

fn saves(tab: &Tab) -> Vec<(String, String)> {
    tab.profile().stored().into_iter().filter(|(key, _)| key.starts_with("sternhalma.game.")).collect()
}

fn unfinished(tab: &mut Tab) -> Vec<String> {
    tab.list(Shelf::Unfinished).iter().map(|row| row.facts.text()).collect()
}

#[test]
fn reopening_the_site_resumes_the_game_unless_it_was_left() {
    let mut tab = Tab::in_game(HOT_SEAT);
    tab.tap("o1-m5");
    let mut reopened = tab.beside("");
    assert_eq!(reopened.moves(), "o1-m5");

    reopened.leave();
    let mut again = tab.beside("");
    again.continue_latest();
    assert_eq!(again.moves(), "o1-m5");
}

#[test]
fn a_game_that_is_opened_again_by_its_address_is_not_copied() {
    let mut tab = Tab::in_game(HOT_SEAT);
    tab.tap("o1-m5");
    assert!(tab.address().ends_with("moves=o1-m5"));
    let mut again = tab.beside(tab.address());
    again.tap("c1-e5");
    assert_eq!(unfinished(&mut again), ["Red’s turn · Turn 2"]);
}

#[test]
fn two_tabs_keep_each_others_settings() {
    let mut tab = Tab::in_game(HOT_SEAT);
    let mut other = tab.beside(tab.address());
    tab.change_settings(|settings| settings.preferences.sound = false);
    other.send(Input::StorageChanged);
    other.change_settings(|settings| settings.preferences.confirm_moves = true);
    assert!(tab.profile().stored()["sternhalma.settings"].contains(r#""sound":false,"confirm_moves":true"#));

    tab.send(Input::StorageChanged);
    tab.tap("o1-m5");
    assert!(tab.status().is_confirming);
}

#[test]
fn two_tabs_on_one_game_never_overwrite_each_other() {
    for is_told in [false, true] {
        let mut tab = Tab::in_game(HOT_SEAT);
        tab.tap("o1-m5");
        let mut other = tab.beside("#/");
        other.continue_latest();
        other.tap("c1-e5-o3-m9");
        if is_told {
            tab.send(Input::StorageChanged);
        }
        tab.tap("d2-e6");

        other.reload();
        tab.reload();
        assert_eq!([other.moves(), tab.moves()], ["o1-m5,c1-e5,o3-m9", "o1-m5,d2-e6"]);
        assert_eq!(unfinished(&mut tab).len(), 2);
    }
}

#[test]
fn opening_a_game_writes_nothing_and_a_move_that_another_tab_writes_over_is_saved_again() {
    let mut tab = Tab::in_game("seats=human,human&moves=o1-m5");
    let (key, save) = saves(&tab).remove(0);
    assert_eq!(tab.beside(tab.address()).moves(), "o1-m5");
    assert_eq!(saves(&tab), [(key.clone(), save.clone())]);

    tab.tap("c1-e5");
    assert!(tab.profile().stored()[&key].contains("c1-e5"));
    // What another tab writes if it moves before it has heard of that.
    tab.profile().put(&key, &save.replace("o1-m5", "o1-m5,c3-e9"));
    tab.send(Input::StorageChanged);
    let holding = |play: &str| saves(&tab).iter().filter(|(_, save)| save.contains(play)).count();
    assert_eq!((saves(&tab).len(), holding("c1-e5"), holding("c3-e9")), (2, 1, 1));
}

#[test]
fn an_idle_tab_does_not_bring_back_what_another_has_undone() {
    let mut idle = Tab::in_game("seats=human,human");
    idle.tap("o1-m5-c1-e5");
    idle.profile().pass_ms(10_000);
    let mut busy = idle.beside(idle.address());
    busy.play(play::Input::Undo);
    busy.tap("c3-e9");
    idle.send(Input::StorageChanged);
    assert_eq!((saves(&idle).len(), busy.moves()), (1, "o1-m5,c3-e9".into()));
}

#[test]
fn continue_goes_when_another_tab_discards_its_game() {
    let mut tab = Tab::in_game("seats=human,human&moves=o1-m5");
    tab.leave();
    tab.beside("#/games").send(Input::Discard(saves(&tab).remove(0).0));
    tab.send(Input::StorageChanged);
    assert_eq!(tab.app.library().unwrap().latest(), None);
}

#[test]
fn looking_back_at_a_win_leaves_it_in_the_record_and_playing_on_from_there_is_another_game() {
    let link = format!("#/game?seats=human,easy&moves={SHORTEST_WIN}");
    let save =
        format!(r#"{{"version":1,"link":"{link}","redo":[],"played_at":1,"in_progress":false,"begun_here":true}}"#);
    let mut tab = Tab::at("#/");
    tab.profile().put("sternhalma.game.won", &save);
    let won = tab.list(Shelf::Finished).remove(0);
    tab.go(Destination::Saved(won.id));
    for input in [play::Input::Undo, play::Input::Redo, play::Input::Undo] {
        tab.play(input);
    }
    assert_eq!(tab.headline(), "Your turn");
    tab.tap("g7-g8");
    assert_eq!(unfinished(&mut tab), ["Blue’s turn · Turn 6 · with undo"]);
    assert_eq!(tab.record(Strength::Easy), (1, 0));
    assert_eq!(tab.profile().stored()["sternhalma.game.won"], save);
}

#[test]
fn with_storage_blocked_the_game_plays_says_so_and_resumes_from_its_address() {
    let profile = Profile::default();
    profile.set_fault(Some(StorageFault::Blocked));
    let mut tab = Tab::open(&profile, "#/game?seats=human,human");
    tab.tap("o1-m5");
    assert_eq!(tab.detail(), "Cannot save: this browser blocks storage.");
    tab.reload();
    tab.tap("c1-e5");
    assert_eq!((&*tab.moves(), tab.app.has_unsaved_moves()), ("o1-m5,c1-e5", true));
}

#[test]
fn with_storage_full_the_game_plays_says_so_and_saves_again_once_there_is_room() {
    let mut tab = Tab::in_game("seats=human,human&moves=o1-m5");
    tab.profile().set_fault(Some(StorageFault::Full));
    tab.tap("c1-e5");
    assert_eq!(tab.detail(), "Cannot save: storage is full. Make room in My games.");
    let older = tab.list(Shelf::Unfinished).remove(0);
    tab.go(Destination::Saved(older.id));
    assert_eq!(tab.moves(), "o1-m5,c1-e5", "the older save does not replace the game in play");
    tab.reload();
    assert_eq!(tab.moves(), "o1-m5,c1-e5");

    tab.profile().set_fault(None);
    tab.tap("o3-m9");
    assert_eq!(tab.detail(), "Pick a marble to move.");
    assert!(saves(&tab).iter().any(|(_, save)| save.contains("moves=o1-m5,c1-e5,o3-m9")));
}

#[test]
fn a_game_that_could_not_be_saved_is_replaced_only_after_asking_or_once_it_is_safe() {
    let another = Destination::Game(Box::new(game_of("seats=human,human&moves=o3-m9")));
    for has_made_room in [false, true] {
        let mut tab = Tab::in_game(HOT_SEAT);
        tab.profile().set_fault(Some(StorageFault::Full));
        tab.tap("o1-m5");
        tab.go(another.clone());
        assert_eq!((&*tab.moves(), tab.pending.loss.take()), ("o1-m5", Some(another.clone())));

        if has_made_room {
            tab.profile().set_fault(None);
            tab.go(another.clone());
        } else {
            tab.send(Input::GoAnyway(another.clone()));
        }
        assert_eq!((&*tab.moves(), saves(&tab).len()), ("o3-m9", if has_made_room { 2 } else { 0 }));
    }
}

#[test]
fn damaged_and_newer_saves_are_kept_and_reported() {
    let found = [
        ("sternhalma.game.cut", r##"{"version":1,"link":"#/game?seats=hu"##),
        ("sternhalma.game.newer", r#"{"version":3,"moves":[[1,2]]}"#),
        ("sternhalma.settings", r#"{"version":3,"theme":"moon"}"#),
    ];
    let profile = Profile::default();
    for (key, text) in found {
        profile.put(key, text);
    }
    let mut tab = Tab::open(&profile, "");
    assert!(warning(tab.app.library().unwrap()).text().starts_with("Something that was saved here cannot be read."));
    tab.go(Destination::NewGame(Door::Device));
    tab.tap("o1-m5");
    assert_eq!(tab.headline(), "Blue’s turn");

    tab.visit("#/games");
    let causes: Vec<_> = leftovers(tab.app.library().unwrap()).iter().map(|row| row.cause.text()).collect();
    let newer = "From a newer version: update to open it";
    assert_eq!(causes, ["Damaged, and kept as it was found", newer, newer]);
    for (key, text) in found {
        assert_eq!(profile.stored()[key], text);
    }
}

#[test]
fn what_is_damaged_under_the_game_in_play_is_not_written_over() {
    let mut tab = Tab::in_game(HOT_SEAT);
    tab.change_settings(|settings| settings.preferences.sound = false);
    tab.tap("o1-m5");
    for key in tab.profile().stored().keys() {
        tab.profile().put(key, "{oops");
    }
    tab.reload();
    tab.tap("c1-e5");
    tab.change_settings(|settings| settings.preferences.sound = false);
    assert_eq!(unfinished(&mut tab), ["Red’s turn · Turn 2"]);
    let Screen::Games(library) = tab.app.screen() else { panic!("My games is not showing") };
    assert_eq!(leftovers(library).len(), 2);
    assert_eq!(tab.profile().stored().values().filter(|&text| text == "{oops").count(), 2);
}
