//! A game in play.

mod commentary;
mod confirm_bar;
mod controls;
pub mod keys;
mod move_list;
mod players;
mod rehearsal;
mod result;
mod rule_tag;
mod sealed;
mod status;
mod table_mode;

use std::time::Duration;

use leptos::{ev, prelude::*};
use sternhalma_rules::HouseRules;
use web_sys::Element;

use self::{confirm_bar::ConfirmBar, controls::Controls, players::PlayerList, status::StatusPanel};
pub use self::{
    move_list::MoveList, rehearsal::rehearse, result::ResultCard, rule_tag::RuleTag, sealed::SealedNotice,
    table_mode::TableMode,
};
use super::{
    confirm::Confirm,
    heading::Heading,
    later::{Later, Part, later_while},
    move_field::MoveField,
    room::LobbyCard,
    sheets::Sheet,
};
use crate::{
    board::Board,
    browser::App,
    frame::following,
    session::{Gesture, Input, Report, Session},
};

#[component]
pub fn GameScreen(app: App, is_room: bool) -> impl IntoView {
    let session = app.session();
    let scene = Memo::new(move |_| app.on_board(Session::scene));
    let position = Memo::new(move |_| app.on_board(|session| *session.settled_position()));
    let status = Memo::new(move |_| session.read().status());
    let speed = Signal::derive(move || app.settings().read().speed);
    let (is_lobby_open, sheet) = (RwSignal::new(false), RwSignal::new(None));
    let is_table_mode = Memo::new(move |_| session.read().is_table_mode());
    let is_sealed = Memo::new(move |_| session.read().table().sealed_out().is_some());
    let has_house_rules = Memo::new(move |_| session.read().table().position().rules() != HouseRules::STANDARD);
    let has_sheet = Memo::new(move |_| sheet.read().is_some());

    let afterwards = after_the_board(app);
    let behind = following(move || afterwards.track());
    let is_over = Memo::new(move |_| {
        behind.track();
        session.read_untracked().table().is_over()
    });
    commentary::follow(app, afterwards);
    listen(app, sheet, afterwards);

    let fate = move || match session.read().storage_fault() {
        Some(_) => "This device cannot save it. To come back to it, copy the address first.".to_owned(),
        None => "You can continue it later, from My games.".to_owned(),
    };
    let is_typing = RwSignal::new(false);
    let on_move = move |text: String| {
        app.send(Input::Typed(text));
        !session.read_untracked().has_refused()
    };
    let ask = move |(report, words): (Report, &'static str)| {
        view! { <button type="button" class="button" on:click=move |_| commentary::tell(app, report)>{words}</button> }
    };
    let later = move |is_wanted: Memo<bool>, part: Part| later_while(app, is_wanted, part);
    view! {
        <main class=move || if is_table_mode.get() { "game table" } else { "game" }>
            <Heading words="Chinese Checkers" />
            <StatusPanel app status />
            <div class="stage">
                <Board
                    scene
                    speed
                    is_named=is_typing
                    on_gesture=move |gesture| app.send(Input::Board(gesture))
                    attr:data-position=move || position.read().to_string()
                />
                {later(is_table_mode, Part::TableMode)}
            </div>
            {later(has_house_rules, Part::RuleTag(sheet))}
            <ConfirmBar app />
            {later(is_sealed, Part::SealedNotice)}
            {later(is_over, Part::Result)}
            {later(Memo::new(move |_| is_room && !is_over.get()), Part::Prompts)}
            {is_room.then(|| view! { <LobbyCard app is_open=is_lobby_open /> })}
            <MoveField on_move is_typing>{Report::ALL.into_iter().map(ask).collect_view()}</MoveField>
            <PlayerList app />
            <Later app part=Part::MoveList />
            <Controls app sheet lobby=is_room.then_some(is_lobby_open) />
        </main>
        {later(has_sheet, Part::Sheets(sheet))}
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

fn listen(app: App, sheet: RwSignal<Option<Sheet>>, afterwards: Trigger) {
    let is_on_keyboard = StoredValue::new(false);
    let listeners = [
        window_event_listener(ev::keydown, move |event| {
            // Tab may be taking the focus out of the page.
            is_on_keyboard.set_value(event.key() != "Tab");
            keys::press(app, &event, sheet);
        }),
        window_event_listener(ev::keyup, move |_| afterwards.notify()),
        window_event_listener(ev::pointerdown, move |event| {
            is_on_keyboard.set_value(false);
            put_down_if_off_board(app, &event);
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    // A button may go in any of the frames that follow a change, and the result is the last of them.
    let settled = following(move || afterwards.track());
    Effect::new(move || {
        settled.track();
        is_on_keyboard.get_value().then(keys::rescue_focus);
    });
}

/// Fires a frame or two after each change, so that what is less urgent does not hold up the board.
fn after_the_board(app: App) -> Trigger {
    let afterwards = Trigger::new();
    Effect::new(move || {
        app.session().track();
        set_timeout(move || afterwards.notify(), Duration::from_millis(40));
    });
    afterwards
}

/// On a table, such a touch is more likely someone's elbow.
fn put_down_if_off_board(app: App, event: &ev::PointerEvent) {
    let is_off_board = matches!(event_target::<Element>(event).closest(".board, .confirm-bar"), Ok(None));
    if event.is_primary() && is_off_board && !app.session().read_untracked().is_table_mode() {
        app.send(Input::Board(Gesture::Cancel));
    }
}

/// Makes a change that shows now wait for the marble that is in the air.
fn landing_style(app: App) -> String {
    app.settings().read_untracked().speed.landing_style(app.session().read_untracked().hops_in_the_air())
}
