//! The way through the lesson.

use sternhalma_client::{
    app::{Input, Missing, Topic},
    learn::{Chapter, Stage},
    view::{errors, study::Brief},
};
use sternhalma_rules::Excerpt;

use super::Tab;
use crate::Words;

fn chapter(tab: &Tab) -> (usize, String) {
    let Topic::Chapter(chapter) = tab.app.study().unwrap().topic else { panic!("{} is no chapter", tab.address()) };
    (chapter.number(), Brief::of_chapter(chapter).heading.text())
}

#[test]
fn a_miss_goes_back_by_itself_and_the_lesson_ends_in_a_game_against_easy() {
    let mut tab = Tab::at("#/learn");
    tab.tap("n1-m5");
    tab.wait();
    assert!(tab.remark().starts_with("Not that one.") && tab.exercise().moves().is_empty());
    for play in ["n2-m7", "j5-h6", "m7-g5", "k5-j5", "j5-h6", "f4-d1"] {
        tab.tap(play);
        assert_eq!((tab.exercise().stage(), tab.app.settings().knows_the_rules), (Stage::Solved, false));
        tab.send(Input::NextChapter);
    }
    tab.reload();
    assert_eq!((tab.game(), tab.app.settings().knows_the_rules), (&Chapter::first_game(), true));
}

#[test]
fn the_lesson_keeps_its_place_through_a_reload() {
    let mut tab = Tab::at("#/learn");
    tab.tap("n2-m7");
    tab.send(Input::NextChapter);
    tab.reload();
    assert_eq!(chapter(&tab), (2, "Jump".into()));

    let (_, label, fragment) = errors::missing(Missing::Chapter, Excerpt::of("7"));
    tab.visit(fragment);
    assert_eq!((&*label.text(), chapter(&tab)), ("The lesson", (1, "Take a step".into())));
}

#[test]
fn a_chain_is_tapped_hop_by_hop_and_waits_at_its_end_if_moves_are_confirmed() {
    let mut tab = Tab::at("#/learn/3");
    tab.tap("m7-k5-i5-g5");
    assert!(tab.remark().starts_with("Three jumps in one turn!"));
    tab.change_settings(|settings| settings.preferences.confirm_moves = true);
    tab.reload();
    tab.tap("m7-k5-i5-g5");
    assert_eq!((tab.exercise().stage(), tab.study_view().can_confirm), (Stage::Trying, true));
}
