use leptos::prelude::*;
use sternhalma_client::{
    app::Destination,
    formats::{Theme, link},
    play::Input,
    view::{BlockadeNotice, Message, label},
};

use super::sheet::Sheet;
use crate::{
    browser::{Store, language},
    screens::{
        choice::{self, Segments},
        icon::Icon,
        notify_switch::NotifySwitch,
        speed_choice::SpeedChoice,
        switch::{COORDINATES, Setting, Switch, TABLE_MODE},
    },
    words::{say, say_any},
};

/// The version of the page, as a context.
#[derive(Clone, Copy)]
pub struct Version(pub &'static str);

const SETTINGS: [Setting; 6] = [
    Setting { name: Message::Sound, effect: Message::SoundEffect, field: |preferences| &mut preferences.sound },
    Setting {
        name: Message::ConfirmMoves,
        effect: Message::ConfirmMovesEffect,
        field: |preferences| &mut preferences.confirm_moves,
    },
    COORDINATES,
    TABLE_MODE,
    Setting {
        name: Message::TurnBoard,
        effect: Message::TurnBoardEffect,
        field: |preferences| &mut preferences.turn_board,
    },
    Setting {
        name: Message::LetterKeys,
        effect: Message::LetterKeysEffect,
        field: |preferences| &mut preferences.letter_keys,
    },
];

/// The preferences, with whatever `children` there are below them.
#[component]
pub fn Preferences(
    store: Store,
    showing: RwSignal<Option<Sheet>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let options = store.select(|app| choice::Options::of(&Theme::ALL, app.settings().preferences.theme, label::theme));
    let on_change =
        move |index: usize| store.change_settings(|settings| settings.preferences.theme = Theme::ALL[index]);
    let version = use_context().map(|Version(version)| Message::Version { version: version.to_owned() });
    view! {
        <button class="language-choice" on:click=move |_| showing.set(Some(Sheet::Language))>
            <Icon name="language" /><b>{say(Message::Language)}</b><span translate="no">{language::current().name()}</span>
        </button>
        <Segments label=Message::Theme options on_change />
        <label class="switch"><b>{say(Message::Speed)}</b><SpeedChoice store /></label>
        {SETTINGS.map(|setting| view! { <Switch store setting /> })}
        <NotifySwitch store />
        {children.map(|children| children())}
        <small class="version">{say_any(version)}</small>
    }
}

/// The preferences, and what else there is to do with the open game.
#[component]
pub fn Options(store: Store, showing: RwSignal<Option<Sheet>>) -> impl IntoView {
    let review = store.peek(|app| link::fair_review(app.session().shareable_game(), app.session().room().is_some()));
    let analysis = store.peek(|app| {
        let (session, game) = (app.session(), app.session().shareable_game());
        link::may_study(game, session.room().is_some()).then(|| link::analysis(game, session.cursor()))
    });
    let ways_out = store.peek(BlockadeNotice::play_again).map(|play_again| {
        view! {
            <div class="actions" on:click=move |_| showing.set(None)>
                <button class="button" on:click=move |_| store.play(Input::EndEarly)>{say(Message::EndTheGame)}</button>
                <button class="button with-rule" on:click=move |_| store.go(Destination::AgainWithRule)>{say(play_again)}</button>
            </div>
        }
    });
    view! {
        <Preferences store showing>
            {ways_out}
            <div class="actions">
                <button class="button" on:click=move |_| showing.set(Some(Sheet::Share))>{say(Message::Share)}</button>
                <button class="button" on:click=move |_| showing.set(Some(Sheet::Keys))>{say(Message::Keys)}</button>
                <a class="button" href="#/games">{say(Message::MyGames)}</a>
            </div>
            <div class="actions">
                <a class="button" href="#/tips">{say(Message::Tips)}</a>
                {review.map(|link| view! { <a class="button" href=link>{say(Message::Review)}</a> })}
                {analysis.map(|link| view! { <a class="button" href=link>{say(Message::Analyse)}</a> })}
            </div>
        </Preferences>
    }
}
