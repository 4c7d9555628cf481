//! A game in play.

mod controls;
mod move_list;
mod players;
mod result;
mod status;

use leptos::{ev, prelude::*};
use web_sys::Element;

use self::{controls::Controls, move_list::MoveList, players::PlayerList, result::ResultCard, status::StatusPanel};
use super::{
    confirm::Confirm,
    room::{LobbyCard, Prompts},
};
use crate::{
    board::Board,
    browser::App,
    session::{Gesture, Input},
};

#[component]
pub fn GameScreen(app: App, is_room: bool) -> impl IntoView {
    let session = app.session();
    let table = Memo::new(move |_| session.read().table().clone());
    let scene = Memo::new(move |_| session.read().scene());
    let status = Memo::new(move |_| session.read().status());
    let speed = Signal::derive(move || app.settings().read().speed);

    let cancel_if = move |is_cancelled: bool| {
        if is_cancelled {
            app.send(Input::Board(Gesture::Cancel));
        }
    };
    let is_off_board = |event: &ev::PointerEvent| matches!(event_target::<Element>(event).closest(".board"), Ok(None));
    let listeners = [
        window_event_listener(ev::keydown, move |event| cancel_if(event.key() == "Escape")),
        window_event_listener(ev::pointerdown, move |event| cancel_if(event.is_primary() && is_off_board(&event))),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));

    // The result and the newest trail wait for the marble to land.
    let landing_time = move || format!("--travel:{}ms", speed.get().travel_ms(session.read().hops_in_the_air()));
    let fate = move || {
        if app.is_unsaved() {
            "This device cannot save it. To come back to it, copy the address first."
        } else {
            "You can continue it later, from Unfinished games."
        }
        .to_owned()
    };
    let is_lobby_open = RwSignal::new(false);
    let is_over = Memo::new(move |_| session.read().table().is_over());
    view! {
        <main class="game" style=landing_time>
            <h1>"Chinese Checkers"</h1>
            <StatusPanel app status />
            <div class="stage">
                <Board
                    scene
                    speed
                    description="The board"
                    on_gesture=move |gesture| app.send(Input::Board(gesture))
                    attr:data-position=move || session.read().settled_position().to_string()
                />
            </div>
            <ResultCard app table is_room />
            <PlayerList app table status />
            <MoveList table />
            {move || (is_room && !is_over.get()).then(|| view! { <Prompts app /> })}
            {is_room.then(|| view! { <LobbyCard app is_open=is_lobby_open /> })}
            <Controls app lobby=is_room.then_some(is_lobby_open) />
        </main>
        <Confirm
            open=Signal::derive(move || app.is_asking_to_leave())
            question="Leave this game?"
            detail=Signal::derive(fate)
            no="Keep playing"
            yes="Leave"
            on_answer=move |leave| app.answer_leaving(leave)
        />
    }
}
