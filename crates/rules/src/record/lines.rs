//! From bytes to numbered lines, without what editors and chat apps add.

/// Soft hyphens, zero-width spaces, direction marks and byte-order marks.
const UNSEEN: [char; 6] = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];

/// What quotes or bullets a line.
const MARGIN: [char; 6] = ['>', '*', '•', '-', '`', '|'];

/// Bytes that are no text become U+FFFD, so that the error can name their line.
pub fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<u16>>())
}

/// Each line that has a letter or a digit, with its number from 1.
pub fn numbered(text: &str) -> Vec<(usize, String)> {
    let tidy = |line: &str| {
        let seen: String = line.chars().filter(|c| !UNSEEN.contains(c)).collect();
        without_sender(&seen)
            .trim_start_matches(|c: char| c.is_whitespace() || MARGIN.contains(&c))
            .trim_end()
            .to_owned()
    };
    let lines = text.lines().flat_map(|line| line.split(['\r', '\u{2028}', '\u{2029}'])).map(tidy);
    (1..).zip(lines).filter(|(_, line)| line.bytes().any(|byte| byte.is_ascii_alphanumeric())).collect()
}

/// Takes off the likes of `[25/12, 14:00] Ann: `, which come with a message that is copied from a chat.
fn without_sender(line: &str) -> &str {
    let message = || line.strip_prefix('[')?.split_once(']')?.1.split_once(": ");
    message().map_or(line, |(_, message)| message)
}
