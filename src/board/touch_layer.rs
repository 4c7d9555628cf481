use leptos::{
    ev::{MouseEvent, PointerEvent},
    prelude::*,
    svg,
};
use sternhalma_rules::Hole;

use super::{
    geometry::{Frame, STEP, Spot},
    pointer::{Grip, hole_under},
};
use crate::session::{Gesture, Scene};

const RIGHT_BUTTON: u16 = 2;

/// The unseen top of the board, which takes the pointer and carries the `data-hole` hooks.
#[component]
pub fn TouchLayer(
    scene: Signal<Scene>,
    frame: Frame,
    grip: RwSignal<Option<Grip>>,
    pointed_at: RwSignal<Option<Hole>>,
    on_gesture: Callback<Gesture>,
) -> impl IntoView {
    let layer = NodeRef::<svg::Svg>::new();
    let spot_of = move |event: &PointerEvent| {
        let area = layer.get_untracked()?.get_bounding_client_rect();
        let x = f64::from(event.client_x()) - area.left() - area.width() / 2.0;
        let y = f64::from(event.client_y()) - area.top() - area.height() / 2.0;
        Some(frame.spot_at((x, y), (area.width(), area.height())))
    };
    let grip_of = move |event: &PointerEvent| grip.get_untracked().filter(|grip| grip.pointer == event.pointer_id());
    let send = move |gesture: Option<Gesture>| gesture.into_iter().for_each(|gesture| on_gesture.run(gesture));

    let press = move |event: PointerEvent| {
        // A second finger must not disturb a drag, but a resting palm must not block a tap.
        let is_busy = !event.is_primary() && grip.get_untracked().is_some();
        let Some(spot) = spot_of(&event).filter(|_| event.button() == 0 && !is_busy) else { return };
        let (gesture, new_grip) = Grip::press(&scene.read_untracked(), event.pointer_id(), spot);
        if let Some(layer) = layer.get_untracked().filter(|_| new_grip.is_some()) {
            let _ = layer.set_pointer_capture(event.pointer_id());
        }
        grip.set(new_grip);
        send(gesture);
    };
    let travel = move |event: PointerEvent| {
        // A second button arrives as a move, not as a press.
        if event.buttons() & RIGHT_BUTTON != 0 {
            grip.set(None);
            return send(Some(Gesture::Cancel));
        }
        let Some(spot) = spot_of(&event) else { return };
        let held = grip_of(&event).map(|held| held.moved_to(spot));
        let hole = scene.with_untracked(|scene| {
            held.map_or_else(|| hole_under(scene, spot), |held| held.hole_beneath(scene, spot))
        });
        if held.is_some() {
            grip.set(held);
        }
        pointed_at.maybe_update(|old| std::mem::replace(old, hole) != hole);
    };
    let let_go = move |event: PointerEvent| {
        let held = grip_of(&event)?;
        grip.set(None);
        Some(held)
    };
    let release = move |event: PointerEvent| send(let_go(event).and_then(|held| held.release(&scene.read_untracked())));

    let turning = Memo::new(move |_| scene.read().turning);
    let is_live = move || {
        let scene = scene.read();
        pointed_at.get().is_some_and(|hole| scene.pickable.contains(hole) || scene.landings().any(|to| to == hole))
    };
    view! {
        <svg
            node_ref=layer
            class="touch"
            class:live=is_live
            viewBox=frame.view_box()
            aria-hidden="true"
            on:pointerdown=press
            on:pointermove=travel
            on:pointerup=release
            on:pointercancel=move |event| _ = let_go(event)
            on:pointerleave=move |_| pointed_at.set(None)
            on:contextmenu=|event| event.prevent_default()
            on:click=move |event| send(scripted_tap(&event))
        >
            {move || Hole::all().map(|hole| target(hole, turning.get())).collect_view()}
        </svg>
    }
}

fn target(hole: Hole, turning: u8) -> impl IntoView {
    let Spot { x, y } = Spot::of(hole, turning);
    view! { <circle data-hole=hole.to_string() cx=x cy=y r=STEP / 2.0 /> }
}

/// A click from a script comes with no press before it.
fn scripted_tap(event: &MouseEvent) -> Option<Gesture> {
    let name = event_target::<web_sys::Element>(event).get_attribute("data-hole").filter(|_| !event.is_trusted())?;
    name.parse().ok().map(Gesture::Tap)
}
