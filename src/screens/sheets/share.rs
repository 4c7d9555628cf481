use leptos::{html, prelude::*};

use crate::browser::{App, files, sharing};

/// The game as it stood when this was opened. None of it needs a server.
#[component]
pub fn Share(app: App) -> impl IntoView {
    let table = app.session().read_untracked().table().clone();
    let (here, record) = (table.on_one_device(), table.export());
    let link = |name: &'static str, fragment: String| {
        let text = sharing::absolute(&fragment);
        let send = sharing::can_share()
            .then_some(Extra { words: "Send", act: |link| sharing::share("Chinese checkers", link) });
        view! { <Shared name text rows=1 extra=send /> }
    };
    let download = Extra { words: "Download", act: |record| files::download("chinese-checkers.txt", record) };
    view! {
        {link("Link to this game", here.link())}
        {link("Link to this position", here.from_here().link())}
        <Shared name="Record" text=record rows=5 extra=Some(download) />
        <small>"Each is a copy to look at or play on from. My games imports a record."</small>
    }
}

/// A second thing to do with a text, beside copying it.
#[derive(Clone, Copy)]
struct Extra {
    words: &'static str,
    act: fn(&str),
}

#[component]
fn Shared(name: &'static str, text: String, rows: usize, extra: Option<Extra>) -> impl IntoView {
    let field = NodeRef::<html::Textarea>::new();
    let was_copied = RwSignal::new(false);
    let copy = move |_| {
        field.get_untracked().inspect(|field| field.select());
        was_copied.set(sharing::copy_selection());
    };
    let extra = extra.map(|Extra { words, act }| {
        let text = text.clone();
        view! { <button class="button" on:click=move |_| act(&text)>{words}</button> }
    });
    view! {
        <div class="shared" role="group" aria-label=name>
            <b>{name}</b>
            <button class="button" aria-live="polite" on:click=copy>{move || if was_copied.get() { "Copied" } else { "Copy" }}</button>
            {extra}
            <textarea node_ref=field readonly wrap="off" rows=rows aria-label=name prop:value=text></textarea>
        </div>
    }
}
