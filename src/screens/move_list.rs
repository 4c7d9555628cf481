use leptos::{ev, html, prelude::*};
use leptos_use::use_event_listener;
use sternhalma_client::{
    learn::Severity,
    view::{ListedMove, Message, Round, review},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::{icon::Icon, keyboard::is_command};
use crate::{board::MarbleIcon, words::say};

/// Every move, as a button. A game can have 1,800, so they share one listener and one effect, and are no stops for Tab.
#[component]
pub fn MoveList(
    class: &'static str,
    rounds: Memo<Vec<Round>>,
    /// How many moves the board shows as made.
    #[prop(into)]
    cursor: Signal<usize>,
    #[prop(into)] on_pick: Callback<usize>,
) -> impl IntoView {
    let list = NodeRef::<html::Ol>::new();
    let pick = move |event: ev::MouseEvent| {
        let button = event_target::<Element>(&event).closest("button").ok().flatten();
        if let Some(count) = button.and_then(|button| button.get_attribute("value")?.parse().ok()) {
            on_pick.run(count);
        }
    };
    let press = move |event: ev::KeyboardEvent| {
        on_pick.run(match &*event.key() {
            _ if !is_command(&event) => return,
            "ArrowLeft" | "ArrowUp" => cursor.get_untracked().saturating_sub(1),
            "ArrowRight" | "ArrowDown" => cursor.get_untracked() + 1,
            "Home" => 0,
            "End" => usize::MAX,
            _ => return,
        });
        event.prevent_default();
        // Elsewhere these keys lead to the board.
        event.stop_propagation();
    };
    let follow = move || {
        if let Some((list, cursor)) = list.try_get_untracked().flatten().zip(cursor.try_get_untracked()) {
            mark_current(&list, cursor);
        }
    };
    Effect::new(move || {
        rounds.track();
        cursor.track();
        request_animation_frame(follow);
    });
    let _ = use_event_listener(window(), ev::resize, move |_| follow());
    let key = |round: &Round| -> Vec<_> {
        round
            .moves
            .iter()
            .map(|listed| {
                (
                    round.number,
                    listed.count,
                    listed.colour,
                    listed.severity,
                    listed.is_by_stand_in,
                    listed.route.holes().to_vec(),
                )
            })
            .collect()
    };
    view! {
        <ol node_ref=list class=class aria-label=say(Message::Moves) tabindex="0" data-empty=say(Message::NoMovesYet) on:click=pick on:keydown=press>
            <For each=move || rounds.get() key children=round />
        </ol>
    }
}

fn round(Round { number, moves }: Round) -> impl IntoView {
    let entry = |ListedMove { colour, route, count, severity, is_by_stand_in }: ListedMove| {
        let mark = severity.map(|severity| view! { <Mark severity /> });
        let stand_in = is_by_stand_in.then(|| {
            let name = say(Message::MadeByComputer);
            view! { <span class="stand-in" role="img" title=name.clone() aria-label=name><Icon name="computer" /></span> }
        });
        view! {
            <button class="move" tabindex="-1" value=count data-route=route.to_string()>
                <MarbleIcon colour />{route.to_move().to_string()}{mark}{stand_in}
            </button>
        }
    };
    view! { <li><span class="number">{number}</span>{moves.into_iter().map(entry).collect_view()}</li> }
}

/// How costly a move was.
#[component]
pub fn Mark(severity: Severity) -> impl IntoView {
    let name = say(review::severity(severity));
    view! { <span class="mark" data-mark=severity.mark() role="img" title=name.clone() aria-label=name /> }
}

/// Brings it to the middle, whether the list runs down or across.
fn mark_current(list: &Element, cursor: usize) {
    if let Ok(Some(earlier)) = list.query_selector("[aria-current]") {
        let _ = earlier.remove_attribute("aria-current");
    }
    let (mut left, mut top) = (0, 0);
    if let Ok(Some(current)) = list.query_selector(&format!("[value='{cursor}']")) {
        let _ = current.set_attribute("aria-current", "step");
        let current: HtmlElement = current.unchecked_into();
        left = current.offset_left() + (current.offset_width() - list.client_width()) / 2;
        top = current.offset_top() + (current.offset_height() - list.client_height()) / 2;
    }
    list.scroll_to_with_x_and_y(left.into(), top.into());
}
