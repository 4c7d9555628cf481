//! The ways to play, from choosing one to its result.

use sternhalma_client::{
    app::{Destination, Shelf},
    formats::{Door, Settings, Teams, Way, link, record},
    play::Input,
    view::{ResultCard, Verdict, doors, players, race_graph::Graph, rounds, setup},
};
use sternhalma_rules::{Ending, HeadStart, Marbles, Players, Rules, Seat};

use super::Tab;
use crate::{PAIRS_CLOSE, Words, engine, game_of, import, read_all, scores, standings, texts};

fn started(door: Door, change: impl FnOnce(&mut Settings)) -> Tab {
    let mut tab = Tab::at("#/");
    tab.change_settings(change);
    tab.reload();
    tab.go(Destination::NewGame(door));
    tab
}

fn every_mix() -> impl Iterator<Item = Settings> {
    let mixes = Marbles::ALL.iter().flat_map(|&marbles| Teams::ALL.map(|teams| (marbles, teams)));
    mixes.filter(|&(marbles, teams)| Settings::can_mix(marbles, teams)).flat_map(|(marbles, teams)| {
        let mut settings = Settings::default();
        settings.mix(marbles, teams);
        settings.player_counts().into_iter().map(move |players| {
            let mut settings = settings.clone();
            settings.doors[Door::Computer].set_players(players);
            settings
        })
    })
}

#[test]
fn each_way_is_remembered_and_deals_its_game() {
    let fields = Way::in_order(None).map(|way| {
        let tab = started(Door::Computer, |settings| settings.set_way(way));
        assert_eq!(tab.app.settings().way(), Some(way));
        tab.address().to_owned()
    });
    assert_eq!(
        fields,
        [
            "#/game?seats=human,easy",
            "#/game?v=2&seats=human,easy&marbles=6",
            "#/game?v=2&seats=human,easy&marbles=15",
            "#/game?seats=human,easy&rules=long-jumps",
            "#/game?v=2&seats=human,easy,easy,easy&sides=2",
            "#/game?v=2&seats=human,easy,human,easy&sides=2&partners=no",
        ]
    );
}

#[test]
fn the_usual_way_comes_second() {
    assert_eq!(Way::in_order(Way::named("big"))[..4], [Way::Standard, Way::Big, Way::Quick, Way::LongJumps]);
}

#[test]
fn each_way_s_picture_has_its_marbles() {
    assert_eq!(Way::in_order(None).map(|way| setup::way(way).scene.marbles.len()), [20, 12, 30, 20, 40, 60]);
}

#[test]
fn only_what_can_be_played_is_offered_and_the_number_of_players_comes_back() {
    let mut settings = Settings::default();
    settings.doors[Door::Device].set_players(Players::Six);
    settings.set_way(Way::Big);
    assert_eq!(settings.player_counts(), [Players::Two, Players::Three]);
    assert_eq!(settings.deal(Door::Device, 0).lineup().seat_count(), 3);
    settings.mix(Marbles::Fifteen, Teams::Pairs);
    assert_eq!(settings.teams(), Teams::None);
    settings.set_way(Way::Partners);
    assert_eq!(
        doors::pairings(&settings, Door::Device).text(),
        "Red and Green against Blue and Purple against Yellow and White"
    );
    settings.mix(Marbles::Six, Teams::ThreeColours);
    assert_eq!(
        (settings.way(), texts(&doors::way(&settings))),
        (None, vec!["6 marbles".into(), "Three colours each".into()])
    );
    assert_eq!(every_mix().count(), 22);
}

#[test]
fn every_mix_is_played_to_a_full_target_and_survives_a_reload_a_record_and_a_rematch() {
    for (number, mut chosen) in every_mix().enumerate() {
        chosen.set_rules(Rules::every_mix().nth(number * 7 % 32).unwrap());
        let mut tab = started(Door::Computer, |settings| *settings = chosen);
        let setup = tab.game().position().setup();
        while !tab.game().is_over() {
            if !tab.think() {
                tab.play_well();
            }
            read_all(tab.app.session());
        }
        let game = tab.game().clone();
        assert_eq!(game.position().outcome().unwrap().ending(), Ending::Filled, "{}", tab.address());
        assert_eq!(import(&record::export(&game)).as_ref(), Ok(&game));
        assert_eq!(tab.beside(&link::game(&game)).game(), &game);
        tab.reload();
        assert_eq!(tab.game(), &game);
        tab.go(Destination::Rematch);
        assert_eq!(
            (tab.game().position().setup(), tab.game().lineup().player_count()),
            (setup, game.lineup().player_count())
        );
    }
}

#[test]
fn a_person_with_several_colours_has_one_panel_and_is_told_which_is_to_move() {
    let mut tab = Tab::in_game("seats=human,easy,human,easy,human,easy&sides=2&partners=no&name1=Ann");
    assert_eq!((tab.headline(), scores(tab.app.session())), ("Your turn: Red".into(), vec!["0/30".into(); 2]));
    tab.tap("e1");
    assert_eq!(tab.detail(), "That marble is yours too, but it is not that colour’s turn.");
    tab.tap("o1-m5");
    tab.think();
    let panel = players::panels(tab.app.session()).remove(0);
    assert_eq!(
        (tab.headline(), panel.player.text(), panel.colours.len()),
        ("Your turn: Yellow".into(), "Ann".into(), 3)
    );
    assert!(panel.is_current && panel.player.colour == tab.status().colour());
    assert_eq!(tab.list(Shelf::Unfinished)[0].facts.text(), "Your turn · Turn 1 · Three colours each");
}

#[test]
fn partners_stand_together_and_win_together() {
    let mut tab = Tab::in_game(&format!("seats=human,human,human,human&sides=2&name1=Ann&position={PAIRS_CLOSE} 0"));
    let panels = players::panels(tab.app.session());
    let described = panels.iter().map(|panel| format!("{}, {}", panel.player.text(), panel.partners.text()));
    assert_eq!(Vec::from_iter(described)[..2], ["Ann, partner of Yellow", "Yellow, partner of Ann"]);

    tab.tap("e5-d1");
    assert_eq!(tab.detail(), "Ann is all in, and passes from now on.");
    tab.tap("j1-i1-m5-m6-h10-i9");
    assert_eq!((tab.headline(), tab.detail()), ("Blue’s turn".into(), "Pick a marble to move.".into()));
    tab.tap("i1-j1-m6-n1");
    assert_eq!(rounds(tab.game())[1].moves.len(), 2, "Ann's pass is not listed");
    assert_eq!(
        (tab.headline(), standings(tab.game())),
        ("Ann and Yellow win".into(), "1 Ann, 1 Yellow, 2 Blue, 2 Green".into())
    );
    assert_eq!(Verdict::of(tab.game()).unwrap().reason.text(), "Every target of the winning side is full.");
    tab.play(Input::Undo);
    assert_eq!(tab.headline(), "Yellow’s turn");
}

#[test]
fn one_person_wins_with_all_their_colours_and_the_review_has_a_line_for_each_side() {
    let mut tab = Tab::in_game(&format!("seats=human,easy,human,easy&sides=2&partners=no&position={PAIRS_CLOSE} 0"));
    tab.tap("e5-d1");
    tab.think();
    tab.tap("m5-n1");
    assert_eq!((tab.headline(), standings(tab.game())), ("You win!".into(), "1 Red, 2 Blue".into()));
    assert!(ResultCard::of(&tab.app).unwrap().is_celebrated);

    tab.visit(&link::review(tab.game()));
    while let Some(request) = tab.pending.analysis.take() {
        let answer = sternhalma_client::learn::ReviewInput::Answer(Ok(engine::analyse(request)));
        tab.send(sternhalma_client::app::Input::Review(answer));
    }
    let graph = Graph::of(tab.app.review().unwrap()).unwrap();
    assert_eq!(graph.lines.len(), 2);
    assert!(graph.summary.text().starts_with("You led from turn 1 on"), "{}", graph.summary.text());
}

#[test]
fn a_head_start_stays_with_its_player_whoever_starts() {
    let mut tab = started(Door::Device, |settings| {
        let seating = &mut settings.doors[Door::Device];
        seating.set_players(Players::Three);
        seating.set_name(1, "Tom");
        seating.set_head_start(HeadStart::Medium);
        (seating.head_start_for, seating.starter) = (Some(1), Some(2));
    });
    assert_eq!(doors::quick_start(tab.app.settings()).1.text(), "3 players · Standard rules · Head start: Tom");
    for number in [3, 2, 1, 3] {
        let seat = Seat::from_number(number).unwrap();
        assert_eq!(tab.game().position().head_start(), Some((seat, HeadStart::Medium)));
        assert_eq!(&*tab.game().lineup()[seat].given_name, "Tom");
        assert!(!tab.address().contains("v=2"), "it is only a position");
        tab.go(Destination::Rematch);
    }
}

#[test]
fn fifteen_marbles_show_larger_targets_and_with_three_players_their_homes() {
    let scene = |query: &str| sternhalma_client::view::Scene::picture(&game_of(query));
    let (two, three) = (scene("seats=human,human&marbles=15"), scene("seats=human,human,human&marbles=15"));
    assert_eq!((two.size, two.homes.len(), three.homes.len()), (Marbles::Fifteen, 0, 3));
    let tab = Tab::in_game("seats=human,human&marbles=15");
    let scene = tab.scene();
    assert_eq!(
        scene.holes[crate::hole("e5").index()].name(&scene.players).text(),
        "e5, Blue’s marble, in Red’s target"
    );
}
