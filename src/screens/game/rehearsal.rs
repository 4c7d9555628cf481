//! Browsers compile each wasm function when it is first called. On a slow phone that would double the time of the
//! first tap, the first move and the result, so each is played once beforehand, on a board that is never shown.

use std::time::Duration;

use leptos::{mount::mount_to, prelude::*};
use sternhalma_rules::{Hole, Players, Position, TURNS_EACH};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use super::{move_list::MoveList, result::Card};
use crate::{
    board::Board,
    browser::App,
    session::{Gesture, Input, Narrator, Page, Save, Scene, Session, Settings, Speed, Stored, Verdict},
};

/// Each step is a task of its own, and none is long enough to hold up a real tap.
const PAUSE: Duration = Duration::from_millis(20);

type Step = Box<dyn FnOnce()>;

pub fn rehearse(app: App) {
    let session = RwSignal::new(Session::new(Settings::default().deal(0)));
    let scene = RwSignal::new(Scene::default());
    let Ok(unseen) = document().create_element("div") else { return };
    let (parent, shown) = (unseen.clone().unchecked_into(), session.read_only());
    let stage = move || view! { <Board scene speed=Speed::Fast on_gesture=|_| () /><MoveList session=shown /> };
    let mounted = StoredValue::new_local(None);
    let mut steps: Vec<Step> = vec![Box::new(move || mounted.set_value(Some(mount_to(parent, stage))))];
    for hole in ["", "o1", "m5"].map(|name| name.parse::<Hole>().ok()) {
        steps.push(Box::new(move || play(&mut session.write(), hole)));
        steps.push(Box::new(move || scene.set(one_marble_of(session.read_untracked().scene()))));
    }
    for kind in ["pointerdown", "pointerup", "click"] {
        let board = unseen.clone();
        steps.push(Box::new(move || _ = touch(&board, kind)));
    }
    steps.push(Box::new(move || mounted.set_value(None)));
    steps.push(Box::new(|| _ = any_verdict()));
    steps.push(Box::new(move || {
        let card = move || any_verdict().map(|verdict| view! { <Card app verdict is_room=false /> });
        drop(mount_to(unseen.unchecked_into(), card));
    }));
    take_in_turn(steps.into_iter());
}

fn play(session: &mut Session, hole: Option<Hole>) {
    let mut narrator = Narrator::default();
    narrator.follow(session);
    session.update(Input::Board(hole.map_or(Gesture::Cancel, Gesture::Tap)));
    narrator.follow(session);
    let _ = Save::from_json(&Save::of(session.table(), 0, false).to_json());
}

fn any_verdict() -> Option<Verdict> {
    let at_the_limit = Position::start(Players::Two).to_string().replace(" 0", &format!(" {}", 2 * TURNS_EACH));
    let Page::Game(table) = Page::parse(&format!("#/game?seats=human,easy&position={at_the_limit}")) else {
        return None;
    };
    table.verdict()
}

fn touch(board: &Element, kind: &str) -> Option<bool> {
    board.query_selector(".touch").ok()??.dispatch_event(&PointerEvent::new(kind).ok()?.into()).ok()
}

/// The one that moves.
fn one_marble_of(mut scene: Scene) -> Scene {
    scene.marbles.retain(|marble| ["o1", "m5"].contains(&&marble.hole.to_string()[..]));
    scene
}

fn take_in_turn(mut steps: std::vec::IntoIter<Step>) {
    let next = move || {
        if let Some(step) = steps.next() {
            step();
            take_in_turn(steps);
        }
    };
    set_timeout(next, PAUSE);
}
