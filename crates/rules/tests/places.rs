//! Playing on after the first win.

use sternhalma_rules::{Ending, Game, Players, Position, Record, Seat, Stakes};

/// Four seats, of which e5-d1, h9-h10 and m5-n1 finish the first three.
const CLOSE: &str = "1/11/111/.111/....1....2222/.........222/.........22/........2./........./\
                     4........./44........./444........./444.3.......4/.333/333/33/3";

fn replay(stakes: Stakes, turns: usize, moves: &str) -> Game {
    Game::replay_for(stakes, format!("{CLOSE} {turns}").parse().unwrap(), moves.split_whitespace()).unwrap()
}

fn places(game: &Game) -> Vec<Option<usize>> {
    game.position().players().seats().map(|seat| game.place(seat)).collect()
}

#[test]
fn the_game_ends_with_the_first_win_unless_it_is_played_on() {
    let mut game = replay(Stakes::Win, 0, "e5-d1");
    assert_eq!(game.play(&"h9-h10".parse().unwrap()).unwrap_err().to_string(), "the game is over");
    assert!(game.can_play_on());
    game.play_on();
    assert_eq!((game.position().outcome(), &game), (None, &replay(Stakes::Places, 0, "e5-d1")));
}

#[test]
fn finished_seats_pass_and_the_winner_stays_the_winner() {
    let mut game = replay(Stakes::Places, 0, "e5-d1 h9-h8 m5-n1 m13-m12");
    assert_eq!(places(&game), [Some(1), None, Some(2), None]);
    assert_eq!(game.play(&"d1-e5".parse().unwrap()).unwrap_err().to_string(), "seat 1 has finished, and can only pass");

    let end = replay(Stakes::Places, 0, "e5-d1 h9-h8 m5-n1 m13-m12 pass h8-h9 pass m12-m13 pass h9-h10");
    assert_eq!(places(&end), [Some(1), Some(3), Some(2), None]);
    assert!(end.position().legal_moves().is_empty() && !end.can_play_on());
    assert!(end.win().unwrap().winners().eq([Seat::FIRST]));
    assert_eq!(end.position().occupied().len(), 40);
}

#[test]
fn a_place_is_kept_when_the_target_empties_again() {
    let squatting = CLOSE.replace("/.111/....1....", "/.114/...11....").replace(".......4/", "......../");
    let start = format!("{squatting} 0").parse().unwrap();
    let game = Game::replay_for(Stakes::Places, start, ["e5-d1", "h9-h8", "m5-m6", "d4-e8"]).unwrap();
    assert_eq!((places(&game)[0], game.position().marbles_in(Seat::FIRST)), (Some(1), 9));
}

#[test]
fn undo_gives_back_each_place_and_then_the_choice() {
    let moves = ["e5-d1", "h9-h8", "m5-n1", "m13-m12", "pass", "h8-h9"];
    let mut game = replay(Stakes::Places, 0, &moves.join(" "));
    for kept in (0..moves.len()).rev() {
        game.undo();
        assert_eq!(game, replay(Stakes::Places, 0, &moves[..kept].join(" ")));
    }
    assert_eq!(game.stakes(), Stakes::Win);
}

#[test]
fn the_turn_limit_still_holds() {
    let game = replay(Stakes::Places, 1196, "e5-d1 h9-h8 m5-m6 m13-m12");
    assert_eq!(game.position().outcome().unwrap().ending(), Ending::TurnLimit);
    assert_eq!((game.win().unwrap().ending(), places(&game)), (Ending::Filled, vec![Some(1), None, None, None]));
    assert!(!replay(Stakes::Win, 1200, "").can_play_on());
}

#[test]
fn the_game_ends_once_finished_marbles_keep_everyone_from_getting_further() {
    // Seat 1 wins round marbles of seats 2 and 3, which each have one more to bring in.
    let start: Position = "2/13/111/.111/....1......../......11..../.........../........../........./\
                           .3......2./33.......22/333......222/333.......222/..../.../../. 0"
        .parse()
        .unwrap();
    let ending = |moves: &[&str]| {
        let game = Game::replay_for(Stakes::Places, start, moves).unwrap();
        (game.position().outcome().map(|outcome| outcome.ending()), places(&game))
    };
    assert_eq!(ending(&["e5-d1", "j9-j10"]).0, None);
    assert_eq!(ending(&["e5-d1", "j9-j10", "j2-j1"]), (Some(Ending::WalledIn), vec![Some(1), None, None]));
}

#[test]
fn two_must_be_left_to_race() {
    assert_eq!(Position::start(Players::Two).without(Seat::FIRST), None);
    assert!(Position::start(Players::Three).without(Seat::FIRST).unwrap().must_pass());
}

#[test]
fn a_record_keeps_the_places() {
    for moves in ["e5-d1", "e5-d1 h9-h8 m5-n1 m13-m12 pass h8-h9"] {
        let record = Record::<String>::new(Vec::new(), replay(Stakes::Places, 0, moves));
        let text = record.to_string();
        assert_eq!(Record::read(text.as_bytes()), Ok(record));
        let error = Record::<String>::read(text.replace("yes", "ja").as_bytes()).unwrap_err();
        assert_eq!(error.to_string(), "line 3: \"For places\" takes yes or no, not \"ja\"");
    }
}
