//! A seeded player who goes anywhere at any time.

use rand::{RngExt, SeedableRng};
use sternhalma_client::{
    app::{Destination, Input, Screen, Shelf},
    formats::{Door, Save, Stored, link},
    learn::{AnalysisInput, Edit},
    play,
    room::Intent,
    view::{library::leftovers, room::Lobby},
};
use sternhalma_rules::{Players, Position};

use super::{Relay, Tab};
use crate::{
    CLOSE,
    play::monkey::{Monkey, inputs},
    read_all,
};

const PAGES: [&str; 9] = [
    "#/",
    "#/rules",
    "#/games",
    "#/learn/3",
    "#/puzzles/crossing",
    "#/analysis?moves=n4-m8,d1-e5",
    "#/nowhere",
    "#/game?seats=human,easy",
    "#/game?seats=human,human&moves=n4-m8",
];

fn act(tab: &mut Tab, monkey: &mut Monkey) {
    match monkey.0.random_range(0..100) {
        _ if tab.app.is_asking_to_leave() => tab.send(Input::Leave(monkey.0.random())),
        0..75 => use_screen(tab, monkey),
        75..80 => tab.visit(monkey.pick(&PAGES)),
        80..90 => tab.travel(monkey.pick(&[-1, -1, 1])),
        90..94 => reload(tab),
        94..96 => tab.change_settings(|settings| settings.preferences = monkey.preferences()),
        _ if tab.pending.socket.is_some() => tab.drop_socket(),
        _ => tab.wait(),
    }
}

fn use_screen(tab: &mut Tab, monkey: &mut Monkey) {
    match (tab.app.screen(), monkey.0.random_range(0..20)) {
        (_, 0) => tab.go(Destination::Home),
        (Screen::Game, 1) => tab.visit(&link::review(tab.game())),
        (Screen::Game, 2..5) => {
            use play::Input::{Hint, LookAt, Pause, PlayOn, Redo, Resume, RunOut, Undo};
            tab.play(monkey.pick(&[
                Undo,
                Undo,
                Redo,
                Hint,
                PlayOn,
                RunOut,
                Pause,
                Resume,
                LookAt(1),
                LookAt(usize::MAX),
            ]));
        }
        (Screen::Game, 5) => {
            tab.intend(monkey.pick(&[Intent::Agree, Intent::Decline, Intent::Resign, Intent::Rematch]));
        }
        (Screen::Game, 6..10) => _ = tab.think(),
        (Screen::Game, _) => tab.touch(monkey.touch(tab.game().position(), &tab.scene())),
        (_, 1..8) if tab.app.has_open_game() => tab.go(Destination::OpenGame),
        (Screen::Review(review), 8..12) => {
            if let Some(game) = review.game_from_here() {
                tab.go(Destination::Game(Box::new(game)));
            }
        }
        (Screen::Analysis(_), 8..14) => {
            use AnalysisInput::{CloseEditor, Edit as Change, Go, Line, OpenEditor};
            let players = Change(Edit::Players(monkey.pick(&Players::ALL)));
            let inputs = [
                Go(0),
                Go(1),
                Line(0),
                Line(1),
                OpenEditor,
                players,
                Change(Edit::AllAtHome),
                CloseEditor(true),
                CloseEditor(false),
            ];
            tab.send(Input::Analysis(monkey.pick(&inputs)));
        }
        (Screen::Study(_) | Screen::Review(_) | Screen::Analysis(_), _) => {
            let view = tab.study_view();
            tab.touch(monkey.touch(&view.position.parse().unwrap_or(Position::solo()), &view.scene));
        }
        (Screen::Home(library) | Screen::Games(library), _) => {
            tab.go(library.latest().cloned().map_or(Destination::NewGame(Door::Computer), Destination::Saved));
        }
        (&Screen::Setup(door), _) => tab.go(Destination::NewGame(door)),
        _ => tab.go(Destination::Home),
    }
}

fn reload(tab: &mut Tab) {
    let before = matches!(tab.app.screen(), Screen::Game).then(|| tab.app.session().kept_game().history().clone());
    tab.reload();
    if let Some(before) = before {
        assert_eq!(tab.game().history(), &before, "at {}", tab.address());
    }
}

/// No save may go, and none but the open game's may change.
fn act_and_check(tab: &mut Tab, monkey: &mut Monkey) {
    let (before, was_open) = (tab.profile().stored(), tab.history.current().state.clone());
    act(tab, monkey);
    let (after, open) = (tab.profile().stored(), [was_open, tab.history.current().state.clone()]);
    for (key, save) in before.into_iter().filter(|(key, _)| key.starts_with("sternhalma.game.")) {
        let [old, new] = [&save, &after[&key]].map(|json| Save::from_json(json).unwrap());
        assert!(old.holds_same_game(&new) || open.contains(&Some(key)), "{save} was changed from {}", tab.address());
    }
    read_all(tab.app.session());
}

#[test]
fn no_game_is_lost_and_every_one_can_go_on() {
    let games = [
        "seats=human,easy&moves=o1-m5".to_owned(),
        "seats=human,human,medium&moves=o1-m5".to_owned(),
        format!("seats=human,human,easy,human&position={CLOSE} 0"),
        "seats=human,easy,human,easy,human,easy&rules=long-jumps,no-resting&moves=o1-m5".to_owned(),
    ];
    let mut continued = 0;
    for (seed, query) in (0..inputs() / 1000).zip(games.iter().cycle()) {
        println!("seed {seed}");
        let (mut monkey, mut tab) = (Monkey(SeedableRng::seed_from_u64(seed)), Tab::in_game(query));
        for _ in 0..250 {
            act_and_check(&mut tab, &mut monkey);
        }
        let mut tab = tab.beside("#/games");
        tab.change_settings(|settings| settings.preferences.confirm_moves = false);
        let rows = tab.list(Shelf::Unfinished);
        assert_eq!(leftovers(tab.app.library().unwrap()), []);
        for row in rows {
            tab.go(Destination::Saved(row.id));
            let before = *tab.game().position();
            if tab.status().thinking.is_none() {
                tab.play_well();
            } else {
                tab.think();
            }
            assert_ne!(*tab.game().position(), before);
            continued += 1;
        }
    }
    assert!(continued > 0);
}

#[test]
fn two_friends_still_agree_about_their_room() {
    let mut moves = 0;
    for seed in 0..inputs() / 1000 {
        println!("seed {seed}");
        let mut monkey = Monkey(SeedableRng::seed_from_u64(seed));
        let (mut relay, mut ann, mut bob) =
            Relay::with_friends(monkey.pick(&["seats=human,friend", "seats=human,friend,easy"]));
        let link = ann.address().to_owned();
        for _ in 0..125 {
            for tab in [&mut ann, &mut bob] {
                if tab.address() != link && monkey.0.random_ratio(1, 3) {
                    tab.visit(&link);
                }
                act_and_check(tab, &mut monkey);
            }
            if monkey.0.random() {
                relay.serve(&mut [&mut ann, &mut bob]);
            }
        }
        ann.visit(&link);
        bob.visit(&link);
        relay.serve(&mut [&mut ann, &mut bob]);
        assert_eq!([&ann, &bob].map(|tab| Lobby::of(tab.room()).unwrap().is_connected), [true; 2]);
        assert_eq!(ann.game().history(), bob.game().history());
        moves += ann.game().history().turns().len();
    }
    assert!(moves > 0);
}
