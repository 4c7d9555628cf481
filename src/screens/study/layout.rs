use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use sternhalma_client::{
    play::{Gesture, Touch},
    view::{Message, Mood, StudyView},
};

use crate::{
    board::Board,
    browser::{Store, shell, sound, speech},
    screens::{
        confirm_buttons::ConfirmButtons,
        keyboard,
        move_field::MoveField,
        page_header::PageHeader,
        sheets::{Sheet, Sheets},
    },
    words::say,
};

/// A board that speaks and sounds, with `children` in the panel beside it.
#[component]
pub fn StudyLayout(
    store: Store,
    title: Message,
    /// The page to go back to, if not the game.
    #[prop(optional_no_strip)]
    parent: Option<&'static str>,
    study: Memo<StudyView>,
    on_touch: Callback<Touch>,
    on_undo: impl Fn() + 'static,
    children: Children,
) -> impl IntoView {
    let scene = Memo::new(move |_| study.read().scene.clone());
    let speed = store.select(|app| app.settings().speed);
    let has_coordinates = store.select(|app| {
        let preferences = app.settings().preferences;
        if app.review().is_some() { preferences.review_coordinates } else { preferences.coordinates }
    });
    let showing = RwSignal::new(None);
    let _ = use_event_listener(window(), ev::keydown, move |event| match &shell::key_of(&event)[..] {
        _ if !keyboard::is_command(&event) => {}
        "Escape" => on_touch.run(Touch::Board(Gesture::Cancel)),
        "?" if store.preferences().letter_keys => showing.set(Some(Sheet::StudyKeys)),
        "u" if store.preferences().letter_keys => on_undo(),
        "w" if store.preferences().letter_keys => speech::announce(&study.read_untracked().marbles),
        "r" if store.preferences().letter_keys => speech::announce(&study.read_untracked().speech),
        _ => keyboard::reach_board(store, &event),
    });
    comment(store, study);
    let is_typing = RwSignal::new(false);
    let on_move = move |text: String| {
        on_touch.run(Touch::Typed(text));
        !study.read_untracked().is_refused
    };
    view! {
        <main class="study">
            <PageHeader store title parent />
            <div class="stage">
                <Board
                    scene
                    speed
                    is_named=Signal::derive(move || is_typing.get() || has_coordinates.get())
                    on_gesture=move |gesture| on_touch.run(Touch::Board(gesture))
                    attr:data-position=move || study.read().position.clone()
                />
                <p class="unseen">{move || say(&study.read().marbles)}</p>
            </div>
            <MoveField on_move is_typing />
            <div class="panel">{children()}</div>
            <Sheets store showing />
        </main>
    }
}

/// What is said about the last move, which the log speaks, and the buttons for a move that waits.
/// They stand in the words' place, so that a second tap on Confirm lands on nothing.
#[component]
pub fn Remark(study: Memo<StudyView>, on_touch: Callback<Touch>) -> impl IntoView {
    let on_gesture = move |gesture| {
        on_touch.run(Touch::Board(gesture));
        keyboard::rescue_focus();
    };
    let class = move || match study.read().mood {
        Mood::Plain => "remark plain",
        Mood::Good => "remark good",
        Mood::Bad => "remark bad",
    };
    view! {
        <div class="remark-row" class:waiting=move || study.read().is_confirming>
            <p class=class role="status" aria-live="off">{move || say(&study.read().remark)}</p>
            <ConfirmButtons can_confirm=Signal::derive(move || study.read().can_confirm) on_gesture />
        </div>
    }
}

fn comment(store: Store, study: Memo<StudyView>) {
    Effect::new(move |earlier: Option<(u32, Message)>| {
        let StudyView { beat, ref speech, sound, is_refused, .. } = *study.read();
        let is_new_beat = earlier.as_ref().is_some_and(|(earlier, _)| *earlier != beat);
        if is_new_beat && is_refused || earlier.is_none_or(|(_, said)| said != *speech) {
            speech::announce(speech);
        }
        if let Some(cue) = sound.filter(|_| is_new_beat && store.preferences().sound) {
            sound::play(&cue.notes(store.peek(|app| app.settings().speed)));
        }
        (beat, speech.clone())
    });
}

/// On a small screen the remark is out of sight once the panel has been scrolled.
pub fn reveal_remark() {
    if let Ok(Some(panel)) = document().query_selector(".panel") {
        panel.set_scroll_top(0);
    }
}
