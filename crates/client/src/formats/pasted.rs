//! Takes off what a sentence, a mail or a chat app has put round a link.

use percent_encoding::percent_decode_str;

/// What ends a link in markup, and is never in one that this page wrote.
const ENDINGS: [char; 5] = ['"', '<', '|', ']', '`'];

/// Each may be a whole game to replay.
const MAX_LINKS: usize = 20;

/// The fragment of each link in a message.
pub fn fragments_in(message: &str) -> Vec<String> {
    let word_from = |start: usize| message[start..].split(|c: char| c.is_whitespace() || ENDINGS.contains(&c)).next();
    let plain = message.match_indices("#/").filter_map(|(start, _)| word_from(start)).map(str::to_owned);
    let escaped =
        message.match_indices("%23/").filter_map(|(start, _)| Some(word_from(start)?.replacen("%23", "#", 1)));
    // A mail filter or a redirect has made it a field of its own link.
    let wrapped = message.match_indices("%23%2F").filter_map(|(start, _)| {
        Some(percent_decode_str(word_from(start)?.split('&').next()?).decode_utf8_lossy().into_owned())
    });
    plain.chain(escaped).chain(wrapped).take(MAX_LINKS).collect()
}

/// A tracker adds its fields after a second question mark.
pub fn without_tracker(text: &str) -> &str {
    text.split_once('?').filter(|(_, fields)| fields.contains('=')).map_or(text, |(own, _)| own)
}

/// A path, or a value other than a name, without what follows its last letter or digit.
pub fn without_tail(text: &str) -> &str {
    let text = without_tracker(text);
    let core = text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let tail = &text[core.len()..];
    let may_be_a_move = tail == "-" || tail.contains(|c: char| c.is_numeric() || c == char::REPLACEMENT_CHARACTER);
    let closes_a_tag = core.contains('<');
    if may_be_a_move || closes_a_tag { text } else { core }
}

/// A name may end in anything, so only a bare bracket that it never opened shows where the link ends.
pub fn without_closing_bracket(field: &str) -> &str {
    let brackets = [('(', ')'), ('[', ']'), ('<', '>'), ('（', '）'), ('“', '”'), ('「', '」')];
    let unopened = brackets.into_iter().filter(|&(opening, _)| !field.contains(opening));
    &field[..unopened.filter_map(|(_, closing)| field.find(closing)).min().unwrap_or(field.len())]
}
