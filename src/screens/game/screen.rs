use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use sternhalma_client::{
    app::Input,
    play::{self, Gesture, Session, Touch},
    view::{Message, Scene, Status, report},
};
use web_sys::Element;

use super::{
    blockade::BlockadeNotice, commentary, confirm_bar::ConfirmBar, controls::Controls, history::History, keys,
    players::PlayerList, rating::HelpWarning, result::ResultCard, rule_tag::RuleTag, screen_on::keep_screen_on,
    status::StatusPanel, table_mode::TableMode,
};
use crate::{
    board::Board,
    browser::Store,
    screens::{
        confirm::Confirm,
        heading::Heading,
        home_button::HomeButton,
        move_field::MoveField,
        room::{Countdown, LobbyCard, Prompts, Reactions},
        sheets::Sheets,
    },
    words::say,
};

#[component]
pub fn GameScreen(store: Store, is_room: bool) -> impl IntoView {
    let scene = store.select(|app| Scene::of(app.session()));
    let position = store.select(|app| *app.session().shown_position());
    let status = store.select(|app| Status::of(app.session()));
    let speed = store.select(|app| app.settings().speed);
    let is_table_mode = store.select(|app| app.session().is_table_mode());
    let has_coordinates = store.select(|app| app.settings().preferences.coordinates);
    let is_over = store.select(|app| app.session().game().is_over());
    let (is_lobby_open, sheet, is_typing) = (RwSignal::new(false), RwSignal::new(None), RwSignal::new(false));

    commentary::follow(store);
    keys::listen(store, sheet);
    keep_screen_on(store);
    let touch = move |touch: Touch| store.play(play::Input::Touch(touch));
    // On a table, a touch beside the board is more likely someone's elbow.
    let _ = use_event_listener(window(), ev::pointerdown, move |event| {
        let is_off_board = matches!(event_target::<Element>(&event).closest(".board, .confirm-bar"), Ok(None));
        if event.is_primary() && is_off_board && !is_table_mode.get_untracked() {
            touch(Touch::Board(Gesture::Cancel));
        }
    });

    let on_move = move |text: String| {
        touch(Touch::Typed(text));
        !status.read_untracked().is_refused
    };
    let ask = move |words: Message, report: fn(&Session) -> Message| {
        view! { <button type="button" class="button" on:click=move |_| commentary::tell(store, report)>{say(words)}</button> }
    };
    view! {
        <main class=move || if is_table_mode.get() { "game table" } else { "game" }>
            <Heading words=Message::Title />
            <StatusPanel store status />
            <div class="stage">
                <Board
                    scene
                    speed
                    is_named=Signal::derive(move || is_typing.get() || has_coordinates.get())
                    on_gesture=move |gesture| touch(Touch::Board(gesture))
                    attr:data-position=move || position.read().to_string()
                />
                <Show when=move || is_table_mode.get()><TableMode store status /></Show>
            </div>
            <RuleTag store sheet />
            <ConfirmBar store status />
            <BlockadeNotice store />
            <ResultCard store is_room />
            <Show when=move || is_room && !is_over.get()><Prompts store /></Show>
            {is_room.then(|| view! { <LobbyCard store is_open=is_lobby_open sheet /> })}
            <MoveField on_move is_typing>
                {ask(Message::Repeat, report::repeat)}
                {ask(Message::WhereAreMyMarbles, report::marbles)}
                {ask(Message::WhoIsAhead, report::race)}
            </MoveField>
            <PlayerList store />
            <History store />
            <Controls store sheet lobby=is_room.then_some(is_lobby_open) />
            {is_room.then(|| view! { <Countdown store /><Reactions store sheet /> })}
            <HomeButton store />
        </main>
        <Sheets store showing=sheet />
        <HelpWarning store />
        <Confirm
            question=Message::LeaveQuestion
            detail=store.select(|app| app.is_asking_to_leave().then_some(Message::LeaveUnsaved))
            no=Message::KeepPlaying
            yes=Message::Leave
            on_answer=move |is_leaving| store.send(Input::Leave(is_leaving))
        />
    }
}
