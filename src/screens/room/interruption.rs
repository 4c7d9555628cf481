use leptos::prelude::*;

use crate::{
    browser::App,
    screens::heading::Heading,
    session::{Interruption, Remedy},
};

#[component]
pub fn Interrupted(app: App, interruption: Interruption) -> impl IntoView {
    let Interruption { headline, detail, remedies } = interruption;
    let button = move |(index, remedy): (usize, Remedy)| {
        let class = if index == 0 { "button primary" } else { "button" };
        view! { <button class=class on:click=move |_| app.remedy(remedy)>{remedy.label()}</button> }
    };
    view! {
        <main class="message interruption">
            <div class="card">
                <Heading words=headline />
                <p role="alert">{detail}</p>
                {remedies.into_iter().enumerate().map(button).collect_view()}
                <button class="button" on:click=move |_| app.ask_for_home()>"New game"</button>
            </div>
        </main>
    }
}
