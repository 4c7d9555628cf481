use leptos::prelude::*;
use sternhalma_rules::MARBLES_EACH;

use super::{keys, landing_style};
use crate::{
    board::MarbleIcon,
    browser::App,
    screens::{icon::Icon, room::Rematch},
    session::{Input, Standing, Verdict},
};

/// Lies over the side panels, or over the board on a narrow screen, and can be put aside.
#[component]
pub fn ResultCard(app: App) -> impl IntoView {
    let verdict = Memo::new(move |_| app.session().read().table().verdict());
    let is_room = app.session().read_untracked().room().is_some();
    move || verdict.get().map(|verdict| view! { <Card app verdict is_room /> })
}

#[component]
pub fn Card(app: App, verdict: Verdict, is_room: bool) -> impl IntoView {
    let Verdict { headline, reason, standings } = verdict;
    let is_aside = RwSignal::new(false);
    keys::set_on_escape(is_aside, true);
    let winners = standings.iter().filter(|standing| standing.place == 1);
    let winners = winners.map(|winner| view! { <MarbleIcon colour=winner.player.colour /> }).collect_view();
    view! {
        <section class="card result" aria-label="Result" hidden=is_aside style=landing_style(app)>
            <button class="icon-button" aria-label="See the board" on:click=move |_| is_aside.set(true)>
                <Icon name="close" />
            </button>
            <div class="winners">{winners}</div>
            <h2>{headline}</h2>
            <p class="muted">{reason}</p>
            <ol class="standings">{standings.iter().map(line).collect_view()}</ol>
            {is_room.then(|| view! { <Rematch app is_aside /> })}
            <button class="button primary" hidden=is_room on:click=move |_| app.play_again()>"Play again"</button>
            <a class="button" href=move || app.session().read().table().review_link()>"Review"</a>
            <button class="button" hidden=move || !app.session().read().can_play_on() on:click=move |_| app.send(Input::PlayOn)>
                "Play on for places"
            </button>
        </section>
        <button class="button show-result" hidden=move || !is_aside.get() on:click=move |_| is_aside.set(false)>
            "Result"
        </button>
    }
}

fn line(standing: &Standing) -> impl IntoView + use<> {
    view! {
        <li>
            <span class="number">{standing.place}</span>
            <MarbleIcon colour=standing.player.colour />
            <b>{standing.player.name().to_owned()}</b>
            <small>{standing.has_resigned.then_some("resigned")}</small>
            <span class="score">{format!("{}/{MARBLES_EACH}", standing.marbles_in)}</span>
        </li>
    }
}
