use leptos::{html, prelude::*};
use sternhalma_client::{
    formats::Speed,
    play::Gesture,
    view::{Message, Scene},
};
use sternhalma_rules::Hole;

use super::{
    arrows::{Arrows, Rings},
    geometry::Frame,
    marbles::Marbles,
    marks::{Halo, Landings, Locks, Names, Preview, Refused, Trails},
    touch_layer::TouchLayer,
    turning,
    wood::Wood,
};
use crate::words::say;

#[component]
pub fn Board(
    #[prop(into)] scene: Signal<Scene>,
    /// Describes a board that is only a picture to someone who cannot see it.
    #[prop(optional)]
    description: Option<Message>,
    /// Shows only the holes around this one.
    #[prop(optional_no_strip)]
    close_up: Option<Hole>,
    #[prop(into, default = Speed::Instant.into())] speed: Signal<Speed>,
    /// Whether each hole shows its name.
    #[prop(into, optional)]
    is_named: Signal<bool>,
    /// Without this the board is only a picture.
    #[prop(into, optional)]
    on_gesture: Option<Callback<Gesture>>,
) -> impl IntoView {
    let board = NodeRef::<html::Div>::new();
    let scene = if on_gesture.is_some() { turning::turned_after_landing(scene, speed, board) } else { scene };
    let frame = close_up.map_or(Frame::WHOLE_BOARD, Frame::around);
    let (grip, pointed_at) = (RwSignal::new(None), RwSignal::new(None));
    let (role, name) = description.map(|description| ("img", say(description))).unzip();
    view! {
        <div node_ref=board class="board" class:close-up=close_up.is_some() role=role aria-label=name>
            <svg viewBox=frame.view_box() aria-hidden="true">
                <Halo scene />
            </svg>
            <Wood scene frame />
            <svg viewBox=frame.view_box() aria-hidden="true">
                <g><Locks scene /></g>
                <Trails scene speed />
                <g class="hint"><Rings scene /></g>
                <Preview scene pointed_at=pointed_at.into() />
                <Landings scene />
            </svg>
            // A layer of their own, so that a marble's hop paints none of the marks.
            <svg viewBox=frame.view_box() aria-hidden="true">
                <Marbles scene grip=grip.into() speed />
                <Refused scene />
                {move || is_named.get().then(|| view! { <Names scene /> })}
                <Arrows scene />
            </svg>
            {on_gesture.map(|on_gesture| view! { <TouchLayer scene frame grip pointed_at on_gesture /> })}
        </div>
    }
}
