use leptos::prelude::*;

use crate::browser::App;

/// Says why the game has not ended, whenever that comes about or the game is opened. The status goes on saying it in short.
#[component]
pub fn SealedNotice(app: App) -> impl IntoView {
    let notice = Memo::new(move |_| app.session().read().table().sealed_notice());
    let is_read = RwSignal::new(false);
    let card = move || {
        view! {
            <div class="card prompt" role="alert">
                <p>{notice}</p>
                <button class="button" aria-description=notice on:click=move |_| is_read.set(true)>"Understood"</button>
            </div>
        }
    };
    view! { <div class="prompts">{move || (!is_read.get()).then(card)}</div> }
}
