//! Everything to another device, and what keeps storage safe and small.

use sternhalma_client::{
    app::{Destination, Input, Shelf},
    formats::{MAX_BACKUP_BYTES, Pace, Speed},
    play,
    room::Intent,
    view::backup::outcome,
};

use super::{Profile, Relay, Tab};
use crate::Words;

/// Gives what the player is told.
fn import(tab: &mut Tab, file: &str) -> String {
    tab.visit("#/games");
    tab.send(Input::Restore(file.to_owned()));
    outcome(&tab.app).unwrap().unwrap_or_else(|refusal| refusal).text()
}

fn games(tab: &mut Tab) -> Vec<String> {
    let rows = tab.list(Shelf::Unfinished).into_iter();
    let mut games: Vec<String> =
        rows.map(|row| crate::moves(tab.app.library().unwrap().game(&row.id).unwrap())).collect();
    games.sort();
    games
}

fn with_progress(solved: usize, ladder_ids: [u64; 2]) -> Profile {
    let profile = Profile::default();
    let game = |id: u64| {
        format!(r#"{{"id":{id},"rung":3,"opponent_rating":900,"outcome":"{}"}}"#, ["won", "lost"][usize::from(id > 2)])
    };
    profile.put("sternhalma.ladder", &format!(r#"{{"version":1,"games":[{}]}}"#, ladder_ids.map(game).join(",")));
    profile.put(
        "sternhalma.progress",
        &format!(r#"{{"version":1,"solved":[{solved}],"best_crossing":{},"crossing":[]}}"#, 30 + solved),
    );
    profile
}

#[test]
fn a_new_device_gets_everything_and_plays_on_in_the_same_seat() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend&name1=Ann&clock=1d");
    ann.tap("o1-m5");
    ann.drop_socket();
    ann.visit("#/game?seats=human,human&moves=n4-m8");
    ann.change_settings(|settings| settings.pace = Pace::Slow);
    ann.profile().put("sternhalma.language", "de");
    let mut phone = Tab::at("#/");
    assert_eq!(import(&mut phone, &ann.export()), "Imported. New or updated games: 1. Rooms: 1.");
    assert_eq!(
        (phone.app.settings(), games(&mut Tab::open(phone.profile(), "#/"))),
        (ann.app.settings(), vec!["n4-m8".to_owned()])
    );
    assert_eq!(phone.profile().stored()["sternhalma.language"], "de");
    let room = phone.list(Shelf::Rooms).remove(0).id;
    phone.go(Destination::Saved(room));
    relay.serve(&mut [&mut phone, &mut bob]);
    assert_eq!([bob.moves(), bob.headline()], ["o1-m5", "Your turn"], "the move that was never sent came along");
}

#[test]
fn merging_loses_nothing_on_either_side_and_can_be_repeated() {
    let [mut one, mut other] =
        [(2, [1, 3]), (5, [2, 4])].map(|(solved, ids)| Tab::open(&with_progress(solved, ids), "#/"));
    let mut relay = Relay::default();
    one.change_settings(|settings| (settings.speed, settings.preferences.sound) = (Speed::Fast, false));
    other.change_settings(|settings| (settings.speed, settings.guest_name) = (Speed::Slow, "Bo".into()));
    for (tab, moves) in [(&mut one, "o1-m5"), (&mut other, "n4-m8")] {
        tab.visit(&format!("#/game?seats=human,human&moves={moves}"));
        tab.visit("#/room/new?seats=human,friend");
        relay.serve(&mut [tab]);
    }
    let files = [one.export(), other.export()];
    for (tab, file, speed) in [(&mut one, &files[1], Speed::Fast), (&mut other, &files[0], Speed::Slow)] {
        import(tab, file);
        let (settings, progress) = (tab.app.settings(), tab.app.progress());
        assert_eq!((settings.speed, settings.preferences.sound, settings.guest_name.as_str()), (speed, false, "Bo"));
        assert!(progress.has_solved(2) && progress.has_solved(5) && progress.best_crossing == Some(32));
        assert_eq!(games(tab), ["n4-m8", "o1-m5"]);
        for row in tab.list(Shelf::Rooms) {
            tab.go(Destination::Saved(row.id));
            relay.serve(&mut [tab]);
            assert_eq!(tab.headline(), "Your turn");
        }
        tab.leave();
        let stored = tab.profile().stored();
        assert_eq!(import(tab, file), "This device already has everything in that file.");
        assert_eq!(tab.profile().stored(), stored);
    }
    assert_eq!((one.app.ladder().rating(), one.app.ladder().rating().steps.len()), (other.app.ladder().rating(), 4));
}

#[test]
fn the_game_that_went_further_stays_and_two_that_went_apart_both_do() {
    let (mut one, mut other) = (Tab::in_game("seats=human,human&moves=o1-m5"), Tab::at("#/"));
    let early = one.export();
    import(&mut other, &early);
    one.tap("c1-e5");
    import(&mut other, &one.export());
    import(&mut other, &early);
    assert_eq!(games(&mut other), ["o1-m5,c1-e5"]);

    other.leave();
    other.continue_latest();
    other.tap("n4-m8");
    one.tap("n2-m6");
    for _ in 0..2 {
        import(&mut other, &one.export());
        assert_eq!(games(&mut other), ["o1-m5,c1-e5,n2-m6", "o1-m5,c1-e5,n4-m8"]);
    }
}

#[test]
fn a_device_keeps_its_own_seat_and_says_so() {
    let (mut relay, ann, mut bob) = Relay::with_friends("seats=human,friend&name1=Ann");
    let link = bob.address().to_owned();
    assert!(import(&mut bob, &ann.export()).ends_with("kept a different seat of its own: 1."));
    bob.visit(&link);
    bob.reload();
    relay.serve(&mut [&mut bob]);
    assert_eq!(bob.headline(), "Ann is away");
}

#[test]
fn a_file_that_cannot_be_taken_whole_names_the_cause_and_changes_nothing() {
    let (_, mut ann, _) = Relay::with_friends("seats=human,friend");
    ann.visit("#/game?seats=human,human&moves=o1-m5");
    let (file, mut other) = (ann.export(), Tab::open(&with_progress(2, [1, 3]), "#/games"));
    let before = other.profile().stored();
    let faults = [
        (file[..file.len() - 9].to_owned(), "damaged or cut short"),
        (file.replace("o1-m5", "o1-a1"), "damaged or cut short"),
        (file.replace("sternhalma.identity", "another.key"), "damaged or cut short"),
        (file.replacen(r#""version":1"#, r#""version":2"#, 1), "newer version"),
        (file.replace("room=1", "room=3"), "newer version"),
        ("{}".to_owned(), "not made by"),
        (String::new(), "not made by"),
        (file.clone() + &" ".repeat(MAX_BACKUP_BYTES), "over 16 MB"),
        (file, "not enough storage"),
    ];
    other.profile().limit_bytes(before.values().map(String::len).sum::<usize>() + 300);
    for (text, cause) in faults {
        let told = import(&mut other, &text);
        assert!(told.contains(cause) && told.ends_with("Nothing was changed."), "{cause}: {told}");
        assert_eq!(other.profile().stored(), before);
    }
}

#[test]
fn what_cannot_be_read_does_not_spoil_an_export() {
    let one = Tab::in_game("seats=human,human&moves=o1-m5");
    one.profile().put("sternhalma.game.broken", "{");
    assert_eq!(import(&mut Tab::at("#/"), &one.export()), "Imported. New or updated games: 1. Rooms: 0.");
}

#[test]
fn persistent_storage_is_asked_for_once_there_is_something_to_lose() {
    let mut tab = Tab::at("#/");
    tab.visit("#/game?seats=human,human");
    assert_eq!(tab.pending.times_asked_to_persist, 0);
    tab.tap("o1-m5");
    tab.tap("c1-e5");
    tab.play(play::Input::Undo);
    assert_eq!(tab.pending.times_asked_to_persist, 1);
}

#[test]
fn older_finished_rooms_become_their_games_with_the_same_result() {
    let (mut relay, mut ann, _) = Relay::with_friends("seats=human,friend");
    for _ in 0..23 {
        ann.visit("#/room/new?seats=human,easy&name1=Ann&moves=o1-m5,c1-e5");
        relay.serve(&mut [&mut ann]);
        ann.intend(Intent::Resign);
        relay.pass_ms(1_000, &mut [&mut ann]);
    }
    ann.leave();
    let (result, file) = (ann.list(Shelf::Rooms)[1].state.clone(), ann.export());
    let mut phone = Tab::at("#/");
    import(&mut phone, &file);
    ann.reload();
    import(&mut ann, &file);
    assert_eq!(import(&mut phone, &ann.export()), "This device already has everything in that file.");
    assert_eq!(ann.list(Shelf::Rooms).len(), 21, "twenty, and the unfinished one");
    assert_eq!(Vec::from_iter(ann.list(Shelf::Finished).into_iter().map(|row| row.state)), vec![result; 3]);
}
