use leptos::{ev, prelude::*};

use crate::{
    board::Board,
    browser::{App, sound, speech},
    screens::{
        game::keys,
        move_field::MoveField,
        page_header::PageHeader,
        sheets::{Sheet, Sheets},
    },
    session::{Gesture, Input, Sight},
};

/// A board that speaks and sounds, with `children` in the panel beside it.
#[component]
pub fn Desk(
    app: App,
    title: &'static str,
    /// The page to go back to, if not the game or the first screen.
    #[prop(optional_no_strip)]
    parent: Option<&'static str>,
    sight: Memo<Sight>,
    on_touch: Callback<Input>,
    children: Children,
) -> impl IntoView {
    let scene = Memo::new(move |_| sight.read().scene.clone());
    let speed = Signal::derive(move || app.settings().read().speed);
    let showing = RwSignal::new(None);
    let listener = window_event_listener(ev::keydown, move |event| match &event.key()[..] {
        _ if event.default_prevented() || !keys::is_command(&event) => {}
        "Escape" => on_touch.run(Input::Board(Gesture::Cancel)),
        "?" if app.preferences().letter_keys => showing.set(Some(Sheet::StudyKeys)),
        "u" if app.preferences().letter_keys => on_touch.run(Input::Undo),
        "w" if app.preferences().letter_keys => speech::announce(&sight.read_untracked().marbles),
        "r" if app.preferences().letter_keys => speech::announce(&sight.read_untracked().speech),
        _ => keys::reach_board(app, &event),
    });
    on_cleanup(move || listener.remove());
    comment(app, sight);
    let is_typing = RwSignal::new(false);
    let on_move = move |text: String| {
        on_touch.run(Input::Typed(text));
        !sight.read_untracked().is_refused
    };
    view! {
        <main class="study">
            <PageHeader app title parent />
            <div class="stage">
                <Board
                    scene
                    speed
                    is_named=is_typing
                    on_gesture=move |gesture| on_touch.run(Input::Board(gesture))
                    attr:data-position=move || sight.read().position.to_string()
                />
                <p class="unseen">{move || sight.read().marbles.clone()}</p>
            </div>
            <MoveField on_move is_typing />
            <div class="panel">{children()}</div>
            <Sheets app showing />
        </main>
    }
}

/// What is said about the last move. The log speaks it.
#[component]
pub fn Remark(sight: Memo<Sight>) -> impl IntoView {
    view! {
        <p class=move || format!("remark {}", sight.read().mood.key()) role="status" aria-live="off">
            {move || sight.read().remark.clone()}
        </p>
    }
}

fn comment(app: App, sight: Memo<Sight>) {
    Effect::new(move |earlier: Option<(u32, String)>| {
        let Sight { beat, ref speech, tune, is_refused, .. } = *sight.read();
        let is_new_beat = earlier.as_ref().is_some_and(|(earlier, _)| *earlier != beat);
        if is_new_beat && is_refused || earlier.is_none_or(|(_, said)| said != *speech) {
            speech::announce(speech);
        }
        if let Some(tune) = tune.filter(|_| is_new_beat && app.preferences().sound) {
            sound::play(&tune.notes(app.settings().read_untracked().speed));
        }
        (beat, speech.clone())
    });
}

/// On a small screen the remark is out of sight once the panel has been scrolled.
pub fn reveal_remark() {
    document().query_selector(".panel").ok().flatten().inspect(|panel| panel.set_scroll_top(0));
}
