//! The SVG star. It draws a [`Scene`] and reports gestures, and knows no rules.

mod geometry;
mod holes;
mod keyboard;
mod marbles;
mod marks;
mod motion;
mod pointer;
mod touch_layer;
mod turning;
mod wood;

use leptos::{html, prelude::*};
use sternhalma_rules::Hole;

pub use self::marbles::MarbleIcon;
use self::{
    geometry::Frame,
    marbles::Marbles,
    marks::{Hint, Landings, Locks, Names, Preview, Refused, Trails},
    touch_layer::TouchLayer,
    wood::Wood,
};
use crate::session::{Colour, Gesture, Scene, Speed};

#[component]
pub fn Board(
    #[prop(into)] scene: Signal<Scene>,
    /// Describes a board that is only a picture to someone who cannot see it.
    #[prop(optional)]
    description: Option<&'static str>,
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
    let halo = move || scene.with(|scene| format!("halo {}", scene.mover.map_or("", Colour::key)));
    view! {
        <div node_ref=board class="board" class:close-up=close_up.is_some() role=description.map(|_| "img") aria-label=description>
            <svg viewBox=frame.view_box() aria-hidden="true">
                <use class=halo href="#edge" y="3" filter="url(#underlight)" />
            </svg>
            <Wood scene frame />
            <svg viewBox=frame.view_box() aria-hidden="true">
                <g><Locks scene /></g>
                <Trails scene speed />
                <g><Hint scene /></g>
                <Preview scene pointed_at=pointed_at.into() />
                <Landings scene />
            </svg>
            // A layer of their own, so that a marble's hop paints none of the marks.
            <svg viewBox=frame.view_box() aria-hidden="true">
                <Marbles scene grip=grip.into() speed />
                <Refused scene />
                {move || is_named.get().then(|| view! { <Names scene /> })}
            </svg>
            {on_gesture.map(|on_gesture| view! { <TouchLayer scene frame grip pointed_at on_gesture /> })}
        </div>
    }
}
