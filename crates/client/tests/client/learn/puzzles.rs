use std::collections::HashSet;

use sternhalma_ai::shortest_finish;
use sternhalma_client::{
    formats::{Attempt, Progress},
    learn::{Exercise, Grade, Puzzle, Stage, Step, Task},
    view::study,
};
use sternhalma_rules::Move;

use super::{play, send, tap, view};
use crate::Words;

fn of_kind(heading: &str) -> impl Iterator<Item = Puzzle> {
    Puzzle::all().filter(move |puzzle| study::puzzle(puzzle).0.text().starts_with(heading))
}

fn follow_line(exercise: &mut Exercise, task: &Task) {
    for written in task.line() {
        tap(exercise, &written.to_string());
    }
}

#[test]
fn there_are_over_600_different_ones_of_every_kind_and_grade() {
    for grade in Grade::ALL {
        let counts =
            ["Longest", "Finish", "Set up", "Stop"].map(|kind| of_kind(kind).filter(|one| one.grade == grade).count());
        assert_eq!(counts, [57, 57, 45, 45]);
    }
    let positions: HashSet<_> = Puzzle::all().map(|puzzle| puzzle.task().start().to_string()).collect();
    assert_eq!(positions.len(), 612);
}

#[test]
fn the_days_puzzle_grows_through_the_week_and_does_not_come_round_within_a_year() {
    // 4 January 2027.
    let monday = 20_822;
    let week = Vec::from_iter((monday..monday + 7).map(|day| Puzzle::of_the_day(day).grade as usize));
    assert_eq!(week, [0, 0, 1, 1, 1, 2, 2]);
    let numbers = Vec::from_iter((monday..monday + 1500).map(|day| Puzzle::of_the_day(day).number));
    assert!(numbers.windows(367).all(|year| !year[1..].contains(&year[0])));
}

#[test]
fn a_ladder_is_accepted_only_if_no_two_moves_gain_more() {
    for puzzle in of_kind("Set up") {
        let (task, mut totals) = (puzzle.task(), Vec::new());
        for first in task.start().legal_moves() {
            let next = task.start().after(&first.into()).unwrap().on_turn_of(task.start().to_move());
            let mut exercise = Exercise::new(task.clone());
            play(&mut exercise, first);
            totals.push((task.start().rows_gained(first) + next.longest_advance(), exercise.stage() == Stage::Trying));
        }
        let (most, _) = *totals.iter().max().unwrap();
        assert!(totals.iter().all(|&(rows, goes_on)| goes_on == (rows == most)), "{}", puzzle.number);

        let mut exercise = Exercise::new(task.clone());
        tap(&mut exercise, &task.line()[0].to_string());
        let (position, mut wrong) = (task.start().after(&task.line()[0]).unwrap(), exercise.clone());
        let position = position.on_turn_of(task.start().to_move());
        play(&mut wrong, position.legal_moves().into_iter().min_by_key(|&play| position.rows_gained(play)).unwrap());
        tap(&mut exercise, &task.line()[1].to_string());
        assert_eq!(
            (wrong.stage(), view(&exercise).remark.text()),
            (Stage::Missed, format!("Solved: {most} rows in two moves!"))
        );
    }
}

#[test]
fn a_block_is_accepted_only_if_no_move_leaves_the_rival_less() {
    for puzzle in of_kind("Stop") {
        let task = puzzle.task();
        let left = |play: Move| task.start().after(&play.into()).unwrap().longest_advance();
        let least = task.start().legal_moves().into_iter().map(left).min().unwrap();
        assert!(study::puzzle(&puzzle).1.text().contains(&format!("no more than {least} row")));
        for legal in task.start().legal_moves() {
            let mut exercise = Exercise::new(task.clone());
            play(&mut exercise, legal);
            assert_eq!(exercise.stage() == Stage::Solved, left(legal) == least, "{legal} in {}", puzzle.number);
        }
    }
}

#[test]
fn every_longest_advance_is_accepted_and_no_shorter_one() {
    let mut with_several_answers = 0;
    for puzzle in of_kind("Longest") {
        let task = puzzle.task();
        let rows = |play: Move| task.start().rows_gained(play);
        let shown = rows(task.start().route(&task.line()[0]).unwrap().to_move());
        for legal in task.start().legal_moves() {
            let mut exercise = Exercise::new(task.clone());
            play(&mut exercise, legal);
            assert!(rows(legal) <= shown);
            assert_eq!(exercise.stage() == Stage::Solved, rows(legal) == shown, "{legal} in {}", puzzle.number);
        }
        with_several_answers +=
            usize::from(task.start().legal_moves().into_iter().filter(|&play| rows(play) == shown).count() > 1);
    }
    assert!(with_several_answers > 0);
}

#[test]
fn a_longest_advance_is_not_given_away_before_a_miss() {
    let task = of_kind("Longest").next().unwrap().task();
    let [from, .., to] = *task.start().route(&task.line()[0]).unwrap().holes() else { panic!() };
    let mut exercise = Exercise::new(task.clone());
    tap(&mut exercise, &from.to_string());
    let scene = view(&exercise).scene;
    assert!(scene.landings.is_empty() && !scene.holes[to.index()].name(&scene.players).text().contains("landing"));

    send(&mut exercise, Step::Restart);
    play(
        &mut exercise,
        task.start().legal_moves().into_iter().min_by_key(|&play| task.start().rows_gained(play)).unwrap(),
    );
    assert_eq!(view(&exercise).remark.text(), "That gains nothing. There is a move of 6 rows.");
    tap(&mut exercise, &from.to_string());
    assert_eq!(view(&exercise).scene.landings[0], to);
}

#[test]
fn every_finish_is_the_shortest_and_any_order_that_works_is_accepted() {
    let mut other_orders = 0;
    for puzzle in of_kind("Finish") {
        let task = puzzle.task();
        assert_eq!(shortest_finish(task.start(), task.line().len() - 1), None, "{}", puzzle.number);
        let mut exercise = Exercise::new(task.clone());
        follow_line(&mut exercise, &task);
        assert_eq!(exercise.stage(), Stage::Solved, "{}", puzzle.number);

        let mut swapped = task.line().to_vec();
        swapped.swap(0, 1);
        send(&mut exercise, Step::Restart);
        for written in &swapped {
            tap(&mut exercise, &written.to_string());
        }
        other_orders += usize::from(exercise.stage() == Stage::Solved);
    }
    assert!((1..171).contains(&other_orders), "{other_orders}");
}

#[test]
fn a_finish_that_is_out_of_reach_says_so_and_can_be_undone() {
    let task = of_kind("Finish").next().unwrap().task();
    let mut exercise = Exercise::new(task.clone());
    let target = task.start().setup().target(task.start().to_move());
    let leaves =
        |play: &Move| matches!(*play, Move::Marble { from, to } if target.contains(from) && !target.contains(to));
    play(&mut exercise, task.start().legal_moves().into_iter().find(leaves).unwrap());
    assert_eq!(view(&exercise).remark.text(), "That leaves 3 holes to fill, and 2 moves. Undo, or start again.");
    send(&mut exercise, Step::Undo);
    assert_eq!((exercise.stage(), view(&exercise).remark.text()), (Stage::Trying, "3 moves left.".into()));
}

#[test]
fn the_next_puzzle_grows_harder_with_clean_solutions_and_easier_with_misses_and_the_kinds_take_turns() {
    let (mut progress, mut served) = (Progress::default(), Vec::new());
    for is_clean in [[true; 8], [false; 8]].concat() {
        let puzzle = Puzzle::next(&progress, None).unwrap();
        progress.note_attempt(Attempt { number: puzzle.number, is_clean });
        served.push(puzzle);
    }
    let grades = Vec::from_iter(served.iter().map(|puzzle| puzzle.grade as usize));
    assert_eq!(grades, [0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 1, 1, 1, 0, 0]);
    let kinds = Vec::from_iter(served[..5].iter().map(|puzzle| study::puzzle(puzzle).0.text()[..4].to_owned()));
    assert_eq!(kinds, ["Long", "Fini", "Set ", "Stop", "Long"]);
    assert_eq!(HashSet::<_>::from_iter(served.iter().map(|puzzle| puzzle.number)).len(), 16);
}

#[test]
fn the_next_puzzle_is_one_that_is_not_solved_and_not_the_one_that_shows() {
    let (mut progress, last) = (Progress::default(), Puzzle::all().last().unwrap());
    for number in 2..last.number {
        progress.solve(number);
    }
    assert_eq!(Puzzle::next(&progress, Some(last)).unwrap().number, 1);
    progress.solve(1);
    assert_eq!((Puzzle::next(&progress, Some(last)), Puzzle::next(&progress, None)), (None, Some(last)));
}
