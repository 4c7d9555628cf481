//! Hops, played by the browser over a marble that already stands on its last hole.

use leptos::prelude::window;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::geometry::{STEP, Spot};
use crate::session::Speed;

#[wasm_bindgen]
extern "C" {
    /// web-sys offers `Element.animate` only among its unstable APIs.
    type Animatable;

    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animatable, keyframes: &JsValue, timing: &JsValue) -> Result<JsValue, JsValue>;
}

/// Moves `ground`, which carries the shadow, along `route`, while `body` inside it rises and falls.
pub fn hop(ground: &Element, body: &Element, route: &[Spot], speed: Speed) {
    let hops = route.len().saturating_sub(1);
    let duration = speed.travel_ms(hops);
    if duration == 0 || prefers_reduced_motion() {
        return;
    }
    let stops =
        route.iter().map(|spot| json!({"transform": spot.translation(), "easing": "cubic-bezier(.35,.1,.55,1)"}));
    animate(ground, &stops.collect(), &json!({"duration": duration}));

    let is_step = route[0].distance(route[1]) < 1.5 * STEP;
    let top = if is_step { "translateY(-6px) scale(1.08)" } else { "translateY(-24px) scale(1.28)" };
    let arc = json!([
        {"transform": "none", "easing": "cubic-bezier(.3,.65,.6,1)"},
        {"transform": top, "easing": "cubic-bezier(.4,0,.7,.35)"},
        {"transform": "none"},
    ]);
    animate(body, &arc, &json!({"duration": f64::from(duration) / hops as f64, "iterations": hops}));
}

fn animate(element: &Element, keyframes: &Value, timing: &Value) {
    let to_js = |value: &Value| js_sys::JSON::parse(&value.to_string()).unwrap_or_default();
    // If the browser cannot animate, the marble is in the right place all the same.
    let _ = element.unchecked_ref::<Animatable>().animate(&to_js(keyframes), &to_js(timing));
}

fn prefers_reduced_motion() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}
