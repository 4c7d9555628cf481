use leptos::prelude::*;
use sternhalma_client::{
    app::{Destination, GameId},
    formats::record,
    view::{
        Message,
        library::{GameRow, LeftoverRow},
    },
};

use crate::{
    board::Thumbnail,
    browser::{Store, files, language},
    screens::icon::Icon,
    words::say,
};

/// What is about to be discarded: its key, and what that would mean.
pub type ToDiscard = RwSignal<Option<(String, Message)>>;

pub fn game_row(store: Store, row: GameRow, to_discard: ToDiscard) -> impl IntoView {
    let GameRow { id, key, played_at, scene, players, facts, action, review, loss, is_waiting, .. } = row;
    let is_awaited = is_waiting && matches!(id, GameId::Room(_));
    let date = language::date_and_time(played_at as f64);
    let (names, about, verb) = (say(&players), say(&facts), say(&action));
    let review = review.map(|link| {
        let name = say(Message::ReviewOf { players: Box::new(players.clone()) });
        view! { <a class="icon-button" href=link title=say(Message::Review) aria-label=name aria-description=date.clone()><Icon name="review" /></a> }
    });
    let download_name = say(Message::DownloadRecordOf { players: Box::new(players.clone()) });
    let saved = id.clone();
    let download = move |_| {
        if let Some(text) = store.peek(|app| app.library()?.game(&saved).map(record::export)) {
            files::download(files::RECORD_NAME, &text);
        }
    };
    let which = Message::DiscardWhich { players: Box::new(players.clone()), date: date.clone() };
    let discard = discard_button(to_discard, key, players.clone(), Message::sentences([which, loss]));
    // The same people often have several games.
    let discard = discard.attr("aria-description", date.clone());
    let facts = Box::new(Message::with_dots([facts, Message::verbatim(&date)]));
    let name = say(Message::RowLabel { action: Box::new(action), players: Box::new(players), facts });
    view! {
        <li class:awaited=is_awaited>
            <button class="resume" aria-label=name on:click=move |_| store.go(Destination::Saved(id.clone()))>
                <Thumbnail scene />
                <span class="who"><b>{names}</b><small>{about}</small><small>{date.clone()}</small></span>
                <span class="go">{verb}</span>
            </button>
            {review}
            <button class="icon-button" title=say(Message::DownloadRecord) aria-label=download_name aria-description=date.clone() on:click=download>
                <Icon name="download" />
            </button>
            {discard}
        </li>
    }
}

pub fn leftover_row(LeftoverRow { key, text, kind, cause }: LeftoverRow, to_discard: ToDiscard) -> impl IntoView {
    let discard = discard_button(to_discard, key.clone(), kind.clone(), Message::DiscardForGood);
    view! {
        <li>
            <button class="resume" on:click=move |_| files::download(&format!("{key}.txt"), &text)>
                <span class="who"><b>{say(kind)}</b><small>{say(cause)}</small></span>
                <span class="go">{say(Message::Download)}</span>
            </button>
            {discard}
        </li>
    }
}

fn discard_button(to_discard: ToDiscard, key: String, what: Message, loss: Message) -> impl IntoView {
    let name = say(Message::DiscardOf { what: Box::new(what) });
    let ask = move |_| to_discard.set(Some((key.clone(), loss.clone())));
    view! { <button class="icon-button" aria-label=name on:click=ask><Icon name="close" /></button> }
}
