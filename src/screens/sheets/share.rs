use leptos::{html, prelude::*};
use sternhalma_client::{
    formats::{link, record},
    game::Match,
    view::Message,
};

use crate::{
    browser::{Store, files, sharing},
    screens::copy_button::{Copied, CopyButton},
    words::say,
};

/// The game as it stood when this was opened. None of it needs a server.
#[component]
pub fn Share(store: Store) -> impl IntoView {
    let (here, text) =
        store.peek(|app| (app.session().shareable_game().on_one_device(), record::export(app.session().kept_game())));
    let copied = Copied::new(None);
    let link = |name: Message, game: &Match| {
        let text = sharing::absolute(&link::game(game));
        let send =
            Extra { words: Message::Send, act: |link| sharing::share(&say(Message::SharedGameTitle), None, link) };
        view! { <Shared name text copied rows=1 extra=sharing::can_share().then_some(send) /> }
    };
    let download = Extra { words: Message::Download, act: |record| files::download(files::RECORD_NAME, record) };
    view! {
        {link(Message::LinkToGame, &here)}
        {link(Message::LinkToPosition, &here.from_here())}
        <Shared name=Message::Record text copied rows=5 extra=Some(download) />
        <small>{say(Message::SharedAreCopies)}</small>
    }
}

/// A second thing to do with a text, beside copying it.
pub struct Extra {
    words: Message,
    act: fn(&str),
}

#[component]
pub fn Shared(name: Message, text: String, copied: Copied, rows: usize, extra: Option<Extra>) -> impl IntoView {
    let field = NodeRef::<html::Textarea>::new();
    let select = move || {
        let field = field.get_untracked()?;
        field.select();
        Some(field.value())
    };
    let extra = extra.map(|Extra { words, act }| {
        let text = text.clone();
        view! { <button class="button" on:click=move |_| act(&text)>{say(words)}</button> }
    });
    let heading = say(&name);
    view! {
        <div class="shared" role="group" aria-label=heading.clone()>
            <b>{heading.clone()}</b>
            <CopyButton name words=Message::Copy copied select />
            {extra}
            <textarea node_ref=field readonly wrap="off" rows=rows aria-label=heading.clone() prop:value=text></textarea>
        </div>
    }
}
