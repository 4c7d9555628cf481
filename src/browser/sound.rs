//! Soft notes, made with Web Audio.

use sternhalma_client::view::Note;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

const LOUDNESS: f32 = 0.12;
const ATTACK_SECONDS: f64 = 0.008;
const LENGTH_SECONDS: f64 = 0.3;

thread_local! {
    static SPEAKER: Option<AudioContext> = AudioContext::new().ok();
}

/// Finding the speaker takes long enough to be felt, so it is best not left to the first touch.
pub fn prepare() {
    SPEAKER.with(|_| {});
}

/// A browser allows this only as a touch or a key press ends.
pub fn wake() {
    if let Some(speaker) = SPEAKER.with(Clone::clone).filter(|speaker| speaker.state() != AudioContextState::Running) {
        let _ = speaker.resume();
    }
}

/// Notes that cannot sound now are dropped. A sleeping context would keep them, and play them all at the next touch.
pub fn play(notes: &[Note]) {
    if let Some(speaker) = SPEAKER.with(Clone::clone).filter(|speaker| speaker.state() == AudioContextState::Running) {
        for &note in notes {
            let _ = pluck(&speaker, note);
        }
    }
}

fn pluck(context: &AudioContext, note: Note) -> Result<(), JsValue> {
    let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
    let start = context.current_time() + f64::from(note.at_ms) / 1000.0;
    tone.frequency().set_value(note.hertz.into());
    volume.gain().set_value_at_time(0.0, start)?;
    volume.gain().linear_ramp_to_value_at_time(LOUDNESS, start + ATTACK_SECONDS)?;
    volume.gain().exponential_ramp_to_value_at_time(LOUDNESS / 1000.0, start + LENGTH_SECONDS)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + LENGTH_SECONDS)
}
