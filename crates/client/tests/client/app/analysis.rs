//! The analysis board and its editor.

use sternhalma_ai::Strength;
use sternhalma_client::{
    app::{Input, Screen},
    formats::link,
    learn::{AnalysisInput, Edit},
    play::{EngineError, Touch},
    view::analysis::{EngineView, lines},
};
use sternhalma_rules::{Marbles, Players, Position, Rule, Seat};

use super::Tab;
use crate::{CLOSE, Words, engine};

fn send(tab: &mut Tab, input: AnalysisInput) {
    tab.send(Input::Analysis(input));
}

fn edit(tab: &mut Tab, edit: Edit) {
    send(tab, AnalysisInput::Edit(edit));
}

fn answer(tab: &mut Tab) {
    let answer = engine::search(tab.pending.search.unwrap());
    send(tab, AnalysisInput::Answer(Ok(answer)));
}

fn engine_view(tab: &Tab) -> EngineView {
    EngineView::of(tab.app.analysis().unwrap())
}

fn line_names(tab: &Tab) -> Vec<String> {
    let name = |(name, is_shown): (_, bool)| format!("{}{}", Words::text(&name), if is_shown { "*" } else { "" });
    lines(tab.app.analysis().unwrap()).into_iter().map(name).collect()
}

#[test]
fn a_link_needs_only_a_position_and_a_bad_one_names_its_fault() {
    assert_eq!(Tab::at("#/analysis").study_view().position, Position::start(Players::Two).to_string());
    let six = Position::start(Players::Six).to_string();
    assert_eq!(Tab::at(&format!("#/analysis?position={}", six.replace(' ', "%20"))).study_view().position, six);
    assert!(matches!(Tab::at("#/analysis?position=1/11").app.screen(), Screen::Broken(_)));
}

#[test]
fn both_sides_move_and_another_move_from_earlier_on_is_a_branch() {
    let mut tab = Tab::at("#/analysis");
    tab.tap("n4-m8-d1-e5-p2-l7");
    assert_eq!(tab.remark(), "Red jumped from p2 to l7, by n4. Blue’s turn.");
    send(&mut tab, AnalysisInput::Go(1));
    tab.tap("d1-e5");
    assert!(
        line_names(&tab).is_empty()
            && tab.address().ends_with("at=2&length=20&seats=human,human&moves=n4-m8,d1-e5,p2-n4-l7")
    );

    send(&mut tab, AnalysisInput::Go(1));
    tab.tap("d4-e9-n1-m5");
    assert_eq!(line_names(&tab), ["Main line", "Turn 1: d4-e9*"]);
    send(&mut tab, AnalysisInput::Line(0));
    assert_eq!((tab.app.analysis().unwrap().cursor(), line_names(&tab)[0].as_str()), (1, "Main line*"));
    send(&mut tab, AnalysisInput::Line(1));
    let shown = tab.study_view().position;
    tab.reload();
    assert_eq!((tab.app.analysis().unwrap().cursor(), tab.study_view().position), (2, shown));
    assert_eq!(line_names(&tab), ["Main line", "Turn 1: d4-e9*"]);

    send(&mut tab, AnalysisInput::OpenEditor);
    tab.tap("q1-i5");
    send(&mut tab, AnalysisInput::CloseEditor(true));
    assert!(line_names(&tab).is_empty());
    tab.travel(-1);
    assert_eq!(line_names(&tab).len(), 2);
}

#[test]
fn the_three_best_moves_are_drawn_and_deepen_and_a_late_answer_is_dropped() {
    let mut tab = Tab::at("#/analysis?moves=n4-m8,d1-e5,m8-n4");
    let first = tab.pending.search.unwrap();
    answer(&mut tab);
    let (scene, view) = (tab.study_view().scene, engine_view(&tab));
    assert_eq!((&scene.hint[..], scene.alternatives.len()), (view.moves[0].route.holes(), 2));
    assert!(view.verdict.text().starts_with("Blue leads by "), "{}", view.verdict.text());
    assert!(tab.pending.search.unwrap().ms > first.ms);

    let late = engine::search(tab.pending.search.unwrap());
    tab.touch(Touch::Typed(view.moves[0].route.to_string()));
    send(&mut tab, AnalysisInput::Answer(Ok(late)));
    assert_eq!((engine_view(&tab).moves, tab.pending.search.unwrap().ms), (Vec::new(), first.ms));
    while tab.pending.search.is_some() {
        answer(&mut tab);
    }
    assert_eq!(engine_view(&tab).progress, (4, 4));
}

#[test]
fn the_engine_stops_when_it_is_not_looked_at_and_can_be_started_after_a_failure() {
    let mut tab = Tab::at("#/analysis");
    for (stop, start) in [
        (Input::Visible(false), Input::Visible(true)),
        (Input::Analysis(AnalysisInput::Engine(false)), Input::Analysis(AnalysisInput::Engine(true))),
        (Input::Analysis(AnalysisInput::OpenEditor), Input::Analysis(AnalysisInput::CloseEditor(false))),
        (
            Input::Analysis(AnalysisInput::Answer(Err(EngineError::Silent))),
            Input::Analysis(AnalysisInput::Engine(true)),
        ),
    ] {
        tab.send(stop);
        assert_eq!(tab.pending.search, None);
        tab.send(start);
        assert!(tab.pending.search.is_some());
    }
    tab.visit("#/rules");
    assert_eq!(tab.pending.search, None);
}

#[test]
fn a_win_in_one_is_the_only_move_shown_and_ends_the_search() {
    let mut tab = Tab::at(&format!("#/analysis?position={CLOSE} 0"));
    answer(&mut tab);
    assert_eq!(Vec::from_iter(engine_view(&tab).moves.iter().map(|one| one.route.to_string())), ["e5-d1"]);
    tab.tap("e5-d1");
    assert_eq!((tab.pending.search, tab.remark()), (None, "Red stepped from e5 to d1. Red wins.".into()));
}

#[test]
fn the_editor_moves_places_and_removes_marbles_and_says_what_is_wrong() {
    let mut tab = Tab::at("#/analysis");
    send(&mut tab, AnalysisInput::OpenEditor);
    tab.tap("q1-i5-a1-a1");
    assert_eq!(tab.remark(), "Blue needs 10 marbles, and has 9.");
    send(&mut tab, AnalysisInput::CloseEditor(true));
    assert!(tab.app.analysis().unwrap().editor().is_some());
    tab.touch(Touch::Typed("e14".into()));
    assert_eq!(tab.remark(), "There is no hole e14: row e runs from e1 to e13.");
    tab.touch(Touch::Typed("H5".into()));
    edit(&mut tab, Edit::ToMove(Seat::from_number(2).unwrap()));
    edit(&mut tab, Edit::Rule(Rule::LongJumps, true));
    send(&mut tab, AnalysisInput::CloseEditor(true));

    let rows = "./22/222/2222/............./............/.........../....2...../....1..../........../.........../............/............./1111/111/11/.";
    assert_eq!(tab.study_view().position, format!("{rows} 1"));
    let game = tab.app.analysis().unwrap().game_from_here(Strength::Medium).unwrap();
    assert!(link::game(&game).ends_with(&format!("seats=medium,human&rules=long-jumps&position={rows}%201")));
}

#[test]
fn a_set_up_that_cannot_be_played_and_a_game_that_is_over_are_named() {
    let mut tab = Tab::at("#/analysis");
    send(&mut tab, AnalysisInput::OpenEditor);
    edit(&mut tab, Edit::Marbles(Marbles::Fifteen));
    edit(&mut tab, Edit::Players(Players::Six));
    assert_eq!(tab.remark(), "15 marbles are for 2 or 3 players: with 6, neighbouring homes would overlap.");
    edit(&mut tab, Edit::Players(Players::Three));
    send(&mut tab, AnalysisInput::CloseEditor(true));
    assert!(tab.address().ends_with("seats=human,human,human&marbles=15"), "{}", tab.address());

    tab.visit(&format!("#/analysis?position={CLOSE} 0"));
    send(&mut tab, AnalysisInput::OpenEditor);
    tab.tap("e5-d1");
    assert_eq!(tab.remark(), "A target is full, so this game is over already.");
}
