//! What people type is read generously, and what cannot be read or played is refused with its cause.

use sternhalma_rules::{Game, Hole, PlayerCountError, Players, Position, WrittenMove};

/// Seat 1 has a marble on i1, with seat 2's marbles on i2, i4, h1 and g1 around it.
const CROWDED: &str = "./../22./2222/............./............/2........../2........./12.2...../\
                       ........../.........../............/............./1111/111/11/. 0";

fn play(text: &str) -> Result<String, String> {
    match Game::replay(CROWDED.parse().unwrap(), [text]) {
        Ok(game) => Ok(game.turns().map(|(_, route)| route.to_string()).collect()),
        Err(error) => Err(error.fault.to_string()),
    }
}

#[test]
fn holes_have_their_documented_names() {
    for (name, offset) in [("a1", (0, -8)), ("e1", (-12, -4)), ("i5", (0, 0)), ("m13", (12, 4)), ("q1", (0, 8))] {
        assert_eq!(name.parse::<Hole>().unwrap().offset(), offset);
    }
    assert!(Hole::all().all(|hole| hole.to_string().parse() == Ok(hole)));
}

#[test]
fn moves_are_read_however_they_are_typed() {
    for text in ["i1-i5", "I1-I5", " i1 - i5\t", "i1–i5", "i1—i5", "i1>i5", "i1 → i5", "i1->i3->i5", "i 1-i 5"] {
        assert_eq!(play(text).as_deref(), Ok("i1-i3-i5"), "{text}");
    }
    assert_eq!(" PASS ".parse::<WrittenMove>().unwrap().to_string(), "pass");
}

#[test]
fn a_given_route_is_kept_even_when_a_shorter_one_exists() {
    assert_eq!(play("i1-i3-i1-i3-i5").as_deref(), Ok("i1-i3-i1-i3-i5"));
}

#[test]
fn an_unreadable_move_names_the_cause() {
    let shape = "write a move as two holes joined by a dash, like o1-m5, or as \"pass\"";
    for (text, cause) in [
        ("", shape),
        ("i1", shape),
        ("i1 i3", shape),
        ("i1-", shape),
        ("-i1-i3", shape),
        ("i1-z3", "there is no row z: rows run from a to q"),
        ("i1-i10", "there is no hole i10: row i runs from i1 to i9"),
        ("i0-i1", "there is no hole i0: row i runs from i1 to i9"),
        ("i1-i99999999999", "there is no hole i99999999999: row i runs from i1 to i9"),
        ("i1-é3", "\"é3\" is not a hole: write a row letter and a number, like e5"),
        ("i1-i+3", "\"i+3\" is not a hole: write a row letter and a number, like e5"),
        (&format!("{}i5", "i1-i3-".repeat(61)), "a move may list at most 121 holes"),
    ] {
        assert_eq!(play(text), Err(cause.to_owned()), "{text}");
    }
}

#[test]
fn an_illegal_move_names_the_cause() {
    for (text, cause) in [
        ("pass", "only a player with no move may pass"),
        ("i5-i6", "there is no marble on i5"),
        ("i2-i3", "the marble on i2 belongs to seat 2, and seat 1 is to move"),
        ("i1-i1", "a move cannot end where it began"),
        ("i1-i3-i1", "a move cannot end where it began"),
        ("i1-i2", "there is already a marble on i2"),
        ("i1-g1-i3", "there is already a marble on g1"),
        ("i1-i6", "a turn is a step or jumps, not both"),
        ("i1-i3-h4", "a turn is a step or jumps, not both"),
        ("i1-j2-h3", "a turn is a step or jumps, not both"),
        ("i1-k2", "a turn has only one step"),
        ("i1-j1-k1", "a turn has only one step"),
        ("i1-k1", "there is no marble on j1 to jump over"),
        ("i1-i3-i5-i7", "there is no marble on i6 to jump over"),
        ("i1-f1", "a jump crosses one marble, not two in a row"),
        ("i1-i5-i3", "i1 to i5 is not a single jump"),
        ("i1-e13", "no step or chain of jumps leads from i1 to e13"),
    ] {
        assert_eq!(play(text), Err(cause.to_owned()), "{text}");
    }
}

#[test]
fn a_bad_move_in_a_list_is_numbered_and_quoted_briefly() {
    let error = |moves: &[&str]| Game::replay(Position::start(Players::Two), moves).unwrap_err().to_string();
    assert_eq!(
        error(&["o1-m5", "c1-e5", "e5-e9"]),
        "move 3, e5-e9: the marble on e5 belongs to seat 2, and seat 1 is to move"
    );
    assert!(error(&[&"é".repeat(10_000)]).starts_with(&format!("move 1, {}…: ", "é".repeat(40))));

    let over = CROWDED.replace(" 0", " 600").parse().unwrap();
    assert_eq!(Game::replay(over, ["i1-i3"]).unwrap_err().to_string(), "move 1, i1-i3: the game is over");
}

#[test]
fn a_bad_position_names_the_cause() {
    let five = Position::start(Players::Six).to_string().replace('6', ".");
    for (text, cause) in [
        (String::new(), "a position has 17 rows joined by \"/\", and this has 0"),
        (CROWDED.replacen("./", "", 1), "a position has 17 rows joined by \"/\", and this has 16"),
        (CROWDED.replace("/2222/", "/22222/"), "row d needs 4 characters, and has 5"),
        (CROWDED.replacen('.', "é", 1), "a1 holds \"é\": write \".\" for an empty hole, or a seat from 1 to 6"),
        (CROWDED.replacen('.', "7", 1), "a1 holds \"7\": write \".\" for an empty hole, or a seat from 1 to 6"),
        (CROWDED.replacen('.', "1", 1), "seat 1 needs 10 marbles, and has 11"),
        (CROWDED.replace('2', "3"), "seat 2 needs 10 marbles, and has 0"),
        (CROWDED.replace('2', "."), "the game is for 2, 3, 4 or 6 players, not 1"),
        (five, "five players cannot be seated fairly on the star: choose 2, 3, 4 or 6"),
        (CROWDED.replace(" 0", ""), "the rows must be followed by a space and the number of turns played"),
        (CROWDED.replace(" 0", " 601"), "the turns played must be a number from 0 to 600, not \"601\""),
        (CROWDED.replace(" 0", " -1"), "the turns played must be a number from 0 to 600, not \"-1\""),
    ] {
        assert_eq!(text.parse::<Position>().unwrap_err().to_string(), cause, "{text}");
    }
}

#[test]
fn a_number_of_players_is_read_or_its_fault_is_named() {
    assert_eq!(" 4".parse(), Ok(Players::Four));
    assert_eq!("5".parse::<Players>(), Err(PlayerCountError::Five));
    assert_eq!("two".parse::<Players>(), Err(PlayerCountError::NotANumber));
}
