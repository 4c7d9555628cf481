//! What a review says that a mistake did.

use sternhalma_client::{
    formats::Preferences,
    learn::{Review, ReviewInput},
    view::review::fault,
};
use sternhalma_rules::{Hole, Players, Position};
use sternhalma_worker::Answer;

use crate::{Words, game_of};

/// Far from all that happens.
const BLUE_ASIDE: &str = "j1 k1 k2 l1 l2 l3 m1 m2 m3";

/// Red is to move, and plays one move in place of the other.
fn told(red: &str, blue: &str, played: &str, better: &str) -> String {
    let mut holes = Hole::all().map(|hole| hole.to_string());
    let owner = |hole: String| [red, blue].iter().position(|own| own.split(' ').any(|name| name == hole));
    let empty = Position::start(Players::Two).to_string().replace(['1', '2'], ".");
    let symbol = |c| if c == '.' { owner(holes.next().unwrap()).map_or('.', |seat| ['1', '2'][seat]) } else { c };
    let position: String = empty.chars().map(symbol).collect();
    let mut review = Review::new(game_of(&format!("seats=human,hard&position={position}&moves={played}")));
    let answer = Answer { play: better.to_owned(), cost: 100, to_go: vec![0; 2], ..Answer::default() };
    review.update(ReviewInput::Answer(Ok(answer)), Preferences::default());
    fault(&review, 0).text()
}

fn told_alone(red: &str, played: &str, better: &str) -> String {
    told(red, &format!("{BLUE_ASIDE} m4"), played, better)
}

#[test]
fn a_chain_that_was_there_or_could_have_been_set_up() {
    let ladder = "n1 n2 n3 m8 o1 o2 o3 p1 p2 q1";
    assert_eq!(told_alone(ladder, "n2-m7", "p2-l7"), "It missed a chain of 4 rows.");
    assert_eq!(told_alone(ladder, "m8-n4", "p2-l7"), "It went backwards.");
    let gap = "a1 b1 b2 c1 c2 c3 l7 k6 i3 e13";
    assert_eq!(told_alone(gap, "i3-i2", "i3-i4"), "It missed a move that sets up a chain of 4 rows.");
}

#[test]
fn a_straggler_and_the_order_of_filling() {
    assert_eq!(told_alone("e5 e6 e7 e8 e9 f5 f6 f7 f8 m7", "e5-d1", "m7-l7"), "It left a straggler behind.");
    let still_at_home = "h5 n1 n2 n4 e13 o1 o2 o3 p1 p2";
    assert_eq!(told_alone(still_at_home, "h5-g5", "p1-n3"), "It gained 1 row less than it could.");
    let filling = "b1 b2 c1 c2 c3 d2 d3 e5 e6 e7";
    assert_eq!(told_alone(filling, "e5-d1", "c1-a1"), "It filled the target in the wrong order.");
    assert_eq!(told_alone("a1 b1 b2 c1 c2 c3 d2 d3 d4 e5", "e5-e6", "e5-d1"), "It missed the winning move.");
}

#[test]
fn a_ladder_for_the_rival() {
    let (red, blue) = ("j10 k10 k11 l10 l11 l12 m12 m13 i6", format!("{BLUE_ASIDE} e6"));
    let built = told(&format!("{red} f6"), &blue, "i6-h6", "i6-h7");
    assert_eq!(built, "It built a ladder of 4 rows for Blue.");
    let left = told(&format!("{} f6", red.replace("i6", "h6")), &blue, "j10-i9", "h6-g7");
    assert_eq!(left, "It left Blue’s ladder of 4 rows open.");
}
