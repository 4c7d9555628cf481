use serde::de::DeserializeOwned;

/// The reader recurses, and has no limit of its own.
const MOST_NESTING: usize = 64;

/// Reads what `serde_json` writes, in less code: a page that reads with this carries no float tables or error texts.
pub fn read_json<T: DeserializeOwned>(json: &str) -> Option<T> {
    if is_deeply_nested(json) {
        return None;
    }
    serde_json_core::from_str_escaped(json, &mut vec![0; json.len()]).ok().map(|(value, _)| value)
}

fn is_deeply_nested(json: &str) -> bool {
    let (mut depth, mut is_in_string, mut is_escaped) = (0_usize, false, false);
    json.bytes().any(|byte| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = is_in_string,
            b'"' => is_in_string = !is_in_string,
            b'[' | b'{' if !is_in_string => depth += 1,
            b']' | b'}' if !is_in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MOST_NESTING
    })
}
