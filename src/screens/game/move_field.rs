use leptos::{ev, html, prelude::*};

use super::{commentary::tell, keys::BOARD};
use crate::{
    browser::{App, shell},
    session::{Input, Report},
};

/// For typing a move and asking about the game. It shows only while the focus is in it.
#[component]
pub fn MoveField(app: App) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let Some(field) = field.get_untracked() else { return };
        app.send(Input::Typed(field.value()));
        if app.session().read_untracked().has_refused() {
            field.select();
        } else {
            shell::focus(BOARD);
        }
    };
    let escape = move |event: ev::KeyboardEvent| _ = event.key() == "Escape" && shell::focus(BOARD);
    let clear = move |_| field.get_untracked().into_iter().for_each(|field| field.set_value(""));
    let ask = move |(report, words): (Report, &'static str)| {
        view! { <button type="button" class="button" on:click=move |_| tell(app, report)>{words}</button> }
    };
    view! {
        <form class="move-field" on:submit=submit on:keydown=escape>
            <input
                node_ref=field
                type="text"
                aria-label="Type a move"
                placeholder="Type a move, like o1-m5"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                on:blur=clear
            />
            {Report::ALL.into_iter().map(ask).collect_view()}
        </form>
    }
}
