//! From text to numbered lines, without what editors and chat apps add.

use super::moves::MoveText;
use crate::full_width::narrowed;

/// Soft hyphens, zero-width spaces, direction marks and byte-order marks.
const UNSEEN: [char; 6] = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];

/// What quotes or bullets a line.
const MARGIN: [char; 6] = ['>', '*', '•', '-', '`', '|'];

/// Each line that may be part of a record, with its number from 1.
pub fn numbered(text: &str) -> Vec<(usize, String)> {
    let lines = text.lines().flat_map(|line| line.split(['\r', '\u{2028}', '\u{2029}'])).map(tidy);
    let matters = |line: &str| line.bytes().any(|byte| byte.is_ascii_alphanumeric()) || !MoveText::is_absent_from(line);
    (1..).zip(lines).filter(|(_, line)| matters(line)).collect()
}

fn tidy(line: &str) -> String {
    let seen: String = line.chars().filter(|c| !UNSEEN.contains(c)).collect();
    let narrow = narrowed(&seen);
    let bare = without_sender(&narrow).trim_start_matches(|c: char| c.is_whitespace() || MARGIN.contains(&c));
    let written: String = seen.chars().skip(narrow.chars().count() - bare.chars().count()).collect();
    // A seat's line holds a name, in which wide characters are meant.
    match written.split_once([':', '：']) {
        Some((key, player)) if key.to_ascii_lowercase().starts_with("seat") => {
            format!("{}:{}", narrowed(key), player.trim_end())
        }
        _ => bare.trim_end().to_owned(),
    }
}

/// Takes off the likes of `[25/12, 14:00] Ann: `, which come with a message that is copied from a chat.
fn without_sender(line: &str) -> &str {
    let message = || line.strip_prefix('[')?.split_once(']')?.1.split_once(": ");
    message().map_or(line, |(_, message)| message)
}
