//! Hops, played by the browser over a marble that already stands on its last hole.

use leptos::prelude::window;
use serde_json::{Value, json};
use sternhalma_client::formats::Speed;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::geometry::{STEP, Spot};

const SPIN_MS: u32 = 500;
const EVEN: &str = "0,0,1,1";

#[wasm_bindgen]
extern "C" {
    /// web-sys offers `Element.animate` only among its unstable APIs.
    type Animatable;

    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animatable, keyframes: &JsValue, timing: &JsValue) -> Result<Animation, JsValue>;

    type Animation;

    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);

    #[wasm_bindgen(method, getter, js_name = currentTime)]
    fn elapsed_ms(this: &Animation) -> Option<f64>;
}

/// A marble's way along a route. Dropping it ends the animation.
pub struct Flight {
    route: Vec<Spot>,
    /// The time for the whole route, less any part that was skipped.
    duration_ms: f64,
    animations: [Animation; 2],
}

impl Flight {
    /// Moves `ground`, which carries the shadow, along `route`, while `body` inside it rises and falls.
    ///
    /// A marble that is called back during its `last` flight turns round where it is.
    pub fn start(
        ground: &Element,
        body: &Element,
        route: Vec<Spot>,
        speed: Speed,
        last: Option<&Self>,
    ) -> Option<Self> {
        let hops = route.len().saturating_sub(1);
        let duration = f64::from(speed.travel_ms(hops));
        if duration == 0.0 || prefers_reduced_motion() {
            return None;
        }
        let reversed = last.filter(|last| last.route.iter().rev().eq(&route));
        let skipped = reversed.map_or(0.0, Self::remaining_ms).min(duration);

        let timing = |runs: usize| json!({ "duration": duration / runs as f64, "iterations": runs, "delay": -skipped });
        let stops: Vec<Value> = route.iter().map(|spot| keyframe(&spot.translation(), ".4,.1,.6,.9")).collect();
        let along = animate(ground, &stops, &timing(1))?;

        let is_step = route[0].distance(route[1]) < 1.5 * STEP;
        let top = if is_step { "translateY(-6px) scale(1.08)" } else { "translateY(-24px) scale(1.28)" };
        let arc = [keyframe("none", ".3,.65,.6,1"), keyframe(top, ".4,0,.7,.35"), keyframe("none", EVEN)];
        let above = animate(body, &arc, &timing(hops))?;
        Some(Self { route, duration_ms: duration - skipped, animations: [along, above] })
    }

    fn remaining_ms(&self) -> f64 {
        self.animations[0].elapsed_ms().map_or(0.0, |elapsed| (self.duration_ms - elapsed).max(0.0))
    }
}

impl Drop for Flight {
    fn drop(&mut self) {
        for animation in &self.animations {
            animation.cancel();
        }
    }
}

/// Makes a change wait for the marble that is in the air. Set it on few elements: it restyles all that they hold.
pub fn landing_style(speed: Speed, hops: usize) -> String {
    format!("--travel:{}ms", speed.travel_ms(hops))
}

/// Shows a board that has just been drawn turned by `sixths` of a circle as turning there, the short way round.
pub fn spin(board: &Element, sixths: u8) {
    let degrees = (i32::from(sixths + 2) % 6 - 2) * 60;
    let turn = [keyframe(&format!("rotate({}deg)", -degrees), ".4,0,.3,1"), keyframe("none", EVEN)];
    if !prefers_reduced_motion() {
        animate(board, &turn, &json!(SPIN_MS));
    }
}

fn keyframe(transform: &str, curve: &str) -> Value {
    json!({ "transform": transform, "easing": format!("cubic-bezier({curve})") })
}

/// If the browser cannot animate, everything is in the right place all the same.
fn animate(element: &Element, keyframes: &[Value], timing: &Value) -> Option<Animation> {
    let to_js = |value: &Value| js_sys::JSON::parse(&value.to_string()).unwrap_or_default();
    element.unchecked_ref::<Animatable>().animate(&to_js(&json!(keyframes)), &to_js(timing)).ok()
}

fn prefers_reduced_motion() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}
