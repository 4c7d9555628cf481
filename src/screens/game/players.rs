use leptos::prelude::*;
use sternhalma_rules::Seat;

use super::landing_style;
use crate::{
    board::MarbleIcon,
    browser::App,
    fan_out::fan_out,
    frame::following,
    session::{Attendance, Player, Session},
};

/// All that one player's panel shows.
#[derive(PartialEq)]
struct Panel {
    player: Player,
    attendance: Attendance,
    marbles_in: usize,
    score: String,
    is_current: bool,
    is_thinking: bool,
}

fn panels(session: &Session) -> Vec<Panel> {
    let status = session.status();
    let panel = |(seat, player): (Seat, &Player)| Panel {
        player: player.clone(),
        attendance: session.attendance(seat),
        marbles_in: session.table().position().marbles_in(seat),
        score: session.table().score(seat),
        is_current: status.colour == player.colour,
        is_thinking: status.thinking == Some(seat),
    };
    session.table().seated().map(panel).collect()
}

#[component]
pub fn PlayerList(app: App) -> impl IntoView {
    let count = Memo::new(move |_| app.session().read().table().seated().count());
    let behind = following(move || app.session().track());
    let rows = move || {
        let panels = fan_out(move || {
            behind.track();
            panels(&app.session().read_untracked())
        });
        panels.into_iter().take(count.get()).map(|panel| view! { <PlayerPanel app panel /> }).collect_view()
    };
    view! { <ul class="players" aria-label="Players" data-count=move || count.get()>{rows}</ul> }
}

#[component]
fn PlayerPanel(app: App, panel: RwSignal<Panel>) -> impl IntoView {
    let class = move || {
        panel.with(|panel| format!("{}{}", panel.player.colour.key(), if panel.is_thinking { " thinking" } else { "" }))
    };
    let marbles_in = Memo::new(move |_| panel.read().marbles_in);
    let words = move || panel.read().attendance.gist_and_detail();
    view! {
        <li
            class=class
            aria-current=move || panel.read().is_current.then_some("true")
            style=move || format!("--in:{};{}", marbles_in.get(), landing_style(app))
        >
            <MarbleIcon colour=Signal::derive(move || panel.read().player.colour) />
            <span class="who">
                <b>{move || panel.read().player.name().to_owned()}</b>
                <small class=move || panel.read().attendance.light()>
                    {move || words().0}<span class="detail">{move || words().1}</span>
                </small>
            </span>
            <span class="score" title="Marbles in the target, or the place taken">{move || panel.read().score.clone()}</span>
        </li>
    }
}
