//! What is remembered of the puzzles and the crossing.

use sternhalma_client::{
    app::Input,
    formats::{Attempt, Progress, StorageFault, Stored, Unreadable},
    learn::{FEWEST_TO_CROSS, Puzzle, Stage, Step, Task},
    view::{
        library::leftovers,
        study::{crossing_scores, progress_warning, streak},
    },
};

use super::{Profile, Tab};
use crate::Words;

const KEY: &str = "sternhalma.progress";
const CROSSING: &str = "#/puzzles/crossing";

/// Plays the first `count` moves of the shortest crossing.
fn cross(tab: &mut Tab, count: usize) {
    for written in &Task::crossing().line()[..count] {
        tab.tap(&written.to_string());
    }
}

fn solve(tab: &mut Tab, number: usize) {
    for written in Puzzle::all().nth(number - 1).unwrap().task().line() {
        tab.tap(&written.to_string());
    }
}

fn stored(tab: &Tab) -> Progress {
    Progress::from_json(&tab.profile().stored()[KEY]).unwrap()
}

#[test]
fn the_crossing_is_kept_move_by_move_and_only_the_players_own_best_counts() {
    let mut tab = Tab::at(CROSSING);
    tab.tap("n1-m5-m5-n1");
    tab.send(Input::Exercise(Step::Show));
    tab.wait();
    assert_eq!(
        (tab.exercise().stage(), tab.exercise().moves().len(), tab.app.progress().best_crossing),
        (Stage::Shown, FEWEST_TO_CROSS, None)
    );

    for (remark, best) in [("Across in 29 moves!", 29), ("Across in 27 moves. Nobody can do better!", 27)] {
        tab.reload();
        cross(&mut tab, FEWEST_TO_CROSS);
        assert_eq!((&*tab.remark(), stored(&tab).best_crossing), (remark, Some(best)));
        assert_eq!(
            crossing_scores(tab.app.progress()).text(),
            format!("Your best is {best}. The fewest possible is 27 moves.")
        );
    }
}

#[test]
fn a_tab_that_is_behind_does_not_overwrite_a_longer_crossing() {
    let mut first = Tab::at(CROSSING);
    let mut second = first.beside(CROSSING);
    cross(&mut first, 9);
    second.tap("n1-m5");
    assert_eq!(stored(&first).crossing.len(), 9);
    assert_eq!(second.exercise().moves(), first.exercise().moves());

    second.tap("n1");
    second.send(Input::StorageChanged);
    assert!(second.study_view().scene.picked.is_some(), "a tab that has caught up is left alone");
}

#[test]
fn an_undo_or_a_restart_in_one_tab_is_not_reversed_by_the_other() {
    for (step, left) in [(Step::Undo, 8), (Step::Restart, 0)] {
        let mut first = Tab::at(CROSSING);
        cross(&mut first, 9);
        let mut second = first.beside(CROSSING);
        first.send(Input::Exercise(step));
        second.tap("n1");
        assert_eq!(stored(&first).crossing.len(), left);
    }
}

#[test]
fn what_two_tabs_achieve_adds_up() {
    let mut first = Tab::at("#/puzzles/1");
    let mut second = first.beside("#/puzzles/2");
    // The second can store nothing yet, and so has a worse best of its own to bring in.
    first.profile().set_fault(Some(StorageFault::Full));
    solve(&mut second, 2);
    second.visit(CROSSING);
    second.tap("n1-m5-m5-n1");
    cross(&mut second, FEWEST_TO_CROSS);
    assert_eq!(second.app.progress().best_crossing, Some(29));

    first.profile().set_fault(None);
    solve(&mut first, 1);
    first.visit(CROSSING);
    cross(&mut first, FEWEST_TO_CROSS);
    second.send(Input::StorageChanged);
    let stored = stored(&first);
    assert_eq!((stored.has_solved(1), stored.has_solved(2), stored.best_crossing), (true, true, Some(27)));
}

#[test]
fn progress_that_cannot_be_read_brings_a_warning_and_looking_at_it_writes_nothing() {
    let whole = r#"{"version":1,"solved":[1,2],"best_crossing":null,"crossing":["n4-m8"]}"#;
    assert!(Progress::from_json(whole).is_ok());
    let mut texts: Vec<_> = (0..whole.len()).map(|end| (whole[..end].to_owned(), Unreadable::Damaged)).collect();
    texts.push((whole.replace("n4-m8", "n4-a1"), Unreadable::Damaged));
    texts.push((whole.replace(":1,", ":3,"), Unreadable::Newer));
    for (text, fault) in texts {
        let profile = Profile::default();
        profile.put(KEY, &text);
        let tab = Tab::open(&profile, "#/puzzles");
        assert_eq!((Progress::from_json(&text), progress_warning(&tab.app).is_some()), (Err(fault), true), "{text}");
        assert_eq!(profile.stored(), [(KEY.to_owned(), text)].into());
    }
}

#[test]
fn a_streak_counts_the_days_in_a_row_and_lasts_until_a_day_has_been_left_out() {
    const DAY_MS: u64 = 86_400_000;
    let mut tab = Tab::at("#/");
    for number in 1..=3 {
        tab.profile().pass_ms(DAY_MS);
        tab.visit(&format!("#/puzzles/{number}"));
        solve(&mut tab, number);
    }
    tab.visit("#/");
    tab.reload();
    assert_eq!(
        [3, 4, 5].map(|today| streak(tab.app.progress(), today).text()),
        ["3 days in a row", "3 days in a row", ""]
    );
}

#[test]
fn only_the_first_try_at_a_puzzle_tells_how_the_player_has_done() {
    let mut tab = Tab::at("#/puzzles/1");
    assert_eq!(tab.app.study().unwrap().analysis_link(), None);
    tab.send(Input::Exercise(Step::Show));
    tab.send(Input::Exercise(Step::Restart));
    solve(&mut tab, 1);
    tab.visit("#/puzzles/2");
    solve(&mut tab, 2);
    assert_eq!(
        stored(&tab).attempts(),
        [Attempt { number: 1, is_clean: false }, Attempt { number: 2, is_clean: true }]
    );

    let start = tab.app.study().map(|study| (study.analysis_link().unwrap(), Puzzle::all().nth(1).unwrap().task()));
    let (link, task) = start.unwrap();
    tab.visit(&link);
    assert_eq!(tab.study_view().position, task.start().to_string());
}

#[test]
fn what_could_not_be_stored_is_stored_at_the_next_chance() {
    let mut tab = Tab::at("#/puzzles/5");
    tab.profile().set_fault(Some(StorageFault::Full));
    solve(&mut tab, 5);
    assert_eq!(progress_warning(&tab.app).text(), "Cannot save: storage is full. Make room in My games.");
    tab.profile().set_fault(None);
    tab.visit("#/puzzles");
    assert_eq!((stored(&tab).has_solved(5), progress_warning(&tab.app)), (true, None));
}

#[test]
fn damaged_progress_is_listed_and_is_kept_when_more_is_saved() {
    let (mut tab, damaged) = (Tab::at("#/"), r#"{"version":1,"solved":[1,2,3"#);
    tab.profile().put(KEY, damaged);
    tab.visit("#/puzzles");
    assert!(progress_warning(&tab.app).text().starts_with("Your saved puzzles are damaged"));
    tab.visit("#/games");
    let row = &leftovers(tab.app.library().unwrap())[0];
    assert_eq!([row.kind.text(), row.cause.text()], ["Solved puzzles", "Damaged, and kept as it was found"]);

    tab.visit("#/puzzles/1");
    solve(&mut tab, 1);
    tab.visit("#/puzzles");
    assert_eq!([1, 2, 3].map(|number| tab.app.progress().has_solved(number)), [true, false, false]);
    assert!(tab.profile().stored().values().any(|text| text == damaged));
}

#[test]
fn the_crossing_outlasts_an_undo_a_look_at_the_solution_and_a_reload() {
    let mut tab = Tab::at(CROSSING);
    tab.tap("n1-m5-m5-n1-n4-m8-p2-l7");
    tab.send(Input::Exercise(Step::Undo));
    tab.send(Input::Exercise(Step::Show));
    tab.wait();
    assert!(tab.remark().starts_with("27 of 27"));
    tab.send(Input::ResumeCrossing);
    assert_eq!(tab.remark(), "3 moves so far.");
    tab.reload();
    assert_eq!(tab.remark(), "3 moves so far.");
}
