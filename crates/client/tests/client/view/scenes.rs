use sternhalma_client::{
    game::Colour,
    play::Input,
    view::{Scene, Trail, diagram, rounds},
};
use sternhalma_rules::{Point, Seat};

use crate::{ONE_TO_GO, Play, game_of, hole, holes};

#[test]
fn a_lone_human_sits_at_the_bottom_from_any_seat() {
    for count in [2, 3, 4, 6] {
        for human in 0..count {
            let seats: Vec<_> = (0..count).map(|seat| if seat == human { "human" } else { "easy" }).collect();
            let game = game_of(&format!("seats={}", seats.join(",")));
            let home = game.position().players().home(Seat::from_number(human + 1).unwrap());
            assert_eq!(home.tip().turned(Scene::picture(&game).turning), Point::South.tip(), "{seats:?}");
        }
    }
}

#[test]
fn a_marble_keeps_its_identity_forwards_and_backwards() {
    let mut play = Play::open("seats=human,human&moves=n4-m8,c1-e5");
    let id = play.scene().marbles.iter().position(|marble| marble.hole == hole("p2")).unwrap();
    let travelling = |scene: Scene| {
        let marbles = scene.marbles.into_iter().enumerate().filter(|(_, marble)| !marble.travel.is_empty());
        marbles.map(|(id, marble)| (id, marble.travel)).collect::<Vec<_>>()
    };
    play.tap("p2-l7");
    assert_eq!(travelling(play.scene()), [(id, holes("p2-n4-l7"))]);
    play.send(Input::Undo);
    assert_eq!(travelling(play.scene()), [(id, holes("l7-n4-p2"))]);
}

#[test]
fn each_opponents_last_move_leaves_a_trail() {
    let scene = Scene::picture(&game_of("seats=human,easy,easy&moves=o1-m5,e4-e5,e10-e9"));
    let trails = [(Colour::Blue, "e4-e5"), (Colour::Yellow, "e10-e9")];
    assert_eq!(scene.trails, trails.map(|(colour, route)| Trail { colour, holes: holes(route) }));
}

#[test]
fn the_move_list_is_numbered_from_the_starting_position() {
    let rounds = rounds(&game_of(&format!("seats=human,human&position={ONE_TO_GO} 81&moves=k1-l1,e5-e6,l1-k1")));
    let listed: Vec<_> = rounds.iter().map(|round| (round.number, round.moves.len(), round.moves[0].colour)).collect();
    assert_eq!(listed, [(41, 1, Colour::Blue), (42, 2, Colour::Red)]);
}

#[test]
fn the_diagrams_show_what_their_words_say() {
    let start = diagram::aim().scene;
    let [step, jump, chain] = diagram::moves().map(|figure| figure.scene);
    let [own, mixing, left_behind] = diagram::questions().map(|figure| figure.scene);
    assert_eq!(start.marbles.len(), 30);
    assert_eq!(step.landings.len(), 6);
    assert_eq!(jump.trails[0].holes, holes("j5-h6"));
    assert_eq!(chain.trails[0].holes.len(), 4);
    assert_eq!(own.trails[0].holes, holes("k5-i5-g7"));
    assert!(mixing.landings.iter().copied().all(|landing| Some(landing) != mixing.refused));
    assert_eq!(left_behind.winners, [Colour::Red]);
}
