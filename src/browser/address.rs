//! The address bar. A history entry that shows a game also carries that game's id.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::GameId;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The game that this entry showed before, which a link that was just opened does not have.
pub fn game_id() -> Option<GameId> {
    GameId::from_key(&window().history().ok()?.state().ok()?.as_string()?)
}

/// Whether the site was opened by its bare address, rather than reloaded or gone back to. It is true only once.
pub fn take_fresh_visit() -> bool {
    let Ok(history) = window().history() else { return false };
    let is_fresh = fragment().is_empty() && history.state().is_ok_and(|state| state.is_null());
    if is_fresh {
        let _ = history.replace_state_with_url(&"visited".into(), "", None);
    }
    is_fresh
}

/// Adds an entry, without telling the app.
pub fn push(fragment: &str, game: Option<&GameId>) {
    if window().history().and_then(|history| history.push_state_with_url(&state(game), "", Some(fragment))).is_err() {
        let _ = window().location().set_hash(fragment);
    }
}

/// Rewrites this entry. A browser may refuse when that happens often, and the save then has the rest.
pub fn replace(fragment: &str, game: Option<&GameId>) {
    let _ = window().history().and_then(|history| history.replace_state_with_url(&state(game), "", Some(fragment)));
}

pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}

fn state(game: Option<&GameId>) -> JsValue {
    game.map_or(JsValue::NULL, |id| id.key().into())
}
