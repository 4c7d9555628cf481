use serde::de::DeserializeOwned;

/// The value that `json` holds, or nothing if it holds another.
pub fn read_json<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::from_str(json).ok()
}
