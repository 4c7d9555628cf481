use leptos::prelude::*;
use sternhalma_client::view::{Message, Person, review};

use crate::{
    board::MarbleIcon,
    browser::Store,
    words::{say, say_any},
};

/// Each player's, as far as the analysis has got.
#[component]
pub fn Accuracy(store: Store, percent: Memo<Option<usize>>) -> impl IntoView {
    let all = Memo::new(move |_| percent.with(|_| store.peek(|app| app.review().map(review::accuracies))));
    let row = |(player, accuracy): (Person, Option<Message>)| {
        view! { <li><MarbleIcon colour=player.colour /><span dir="auto">{say(Message::from(player))}</span>" "<b>{say_any(accuracy)}</b></li> }
    };
    view! {
        <div class="accuracy" role="group" aria-label=say(Message::Accuracy)>
            <small>{say(Message::Accuracy)}</small>
            <ul>{move || all.get().into_iter().flatten().map(row).collect_view()}</ul>
        </div>
    }
}
