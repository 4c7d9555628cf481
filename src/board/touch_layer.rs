use leptos::{
    ev::{MouseEvent, PointerEvent},
    prelude::*,
    svg,
};
use sternhalma_client::{
    play::Gesture,
    view::{Message, Scene},
};
use sternhalma_rules::Hole;

use super::{
    geometry::Frame,
    holes::{Holes, hole_of},
    pointer::{Grip, hole_under},
};
use crate::words::say;

const RIGHT_BUTTON: u16 = 2;

/// The unseen top of the board, which takes the pointer.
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
    let send = move |gesture: Option<Gesture>| {
        if let Some(gesture) = gesture {
            on_gesture.run(gesture);
        }
    };

    let was_pressed = StoredValue::new(false);
    // A click from a script or a screen reader can come with no press before it.
    let click = move |event: MouseEvent| {
        let follows_press = std::mem::take(&mut *was_pressed.write_value()) && event.is_trusted();
        send(hole_of(&event).filter(|_| !follows_press).map(Gesture::Tap));
    };
    let press = move |event: PointerEvent| {
        was_pressed.set_value(true);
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
        if pointed_at.get_untracked() != hole {
            pointed_at.set(hole);
        }
    };
    let let_go = move |event: PointerEvent| {
        let held = grip_of(&event)?;
        grip.set(None);
        Some(held)
    };
    let release = move |event: PointerEvent| send(let_go(event).and_then(|held| held.release(&scene.read_untracked())));

    let is_live = move || {
        let scene = scene.read();
        pointed_at.get().is_some_and(|hole| scene.pickable.contains(hole) || scene.landings.contains(&hole))
    };
    view! {
        <svg
            node_ref=layer
            class="touch"
            class:live=is_live
            viewBox=frame.view_box()
            role="application"
            aria-label=say(Message::BoardInstructions)
            on:pointerdown=press
            on:pointermove=travel
            on:pointerup=release
            on:pointercancel=move |event| { let_go(event); }
            on:pointerleave=move |_| pointed_at.set(None)
            on:contextmenu=|event| event.prevent_default()
            on:click=click
        >
            <Holes scene pointed_at on_gesture />
        </svg>
    }
}
