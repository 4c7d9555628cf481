//! The moves of a record, with or without the numbers of their turns.

use super::error::{RecordError, RecordFault};
use crate::{
    Game, Position, Stakes,
    written_move::{SEPARATORS, with_dashes},
};

/// What can stand between moves, beside spaces.
const GAPS: [char; 6] = [',', ';', '`', '"', '“', '”'];

/// What text recognition makes of digits.
const DIGIT_LOOKALIKES: [char; 7] = ['l', 'I', 'O', 'Z', 'S', 'G', 'B'];

#[derive(Default)]
pub struct MoveText {
    /// Each with its line.
    moves: Vec<(usize, String)>,
    numbers: Vec<TurnNumber>,
}

struct TurnNumber {
    line: usize,
    value: usize,
    moves_before: usize,
}

impl MoveText {
    /// Tells a line of moves, even one with a mistake, from a title. A line that is taken for a title is lost unseen.
    pub fn is_in(text: &str) -> bool {
        let words = Self::words(text);
        words.first().is_some_and(|first| starts_with_hole(first)) || words.iter().any(|word| looks_like_move(word))
    }

    /// Whether most words on a line are moves, as they are not in a sentence that mentions one.
    pub fn fills(text: &str) -> bool {
        let words = Self::words(text);
        2 * words.iter().filter(|word| looks_like_move(word)).count() > words.len()
    }

    /// Whether nothing on a line could be part of a move, as in a signature.
    pub fn is_absent_from(text: &str) -> bool {
        let is_part = |word: &str| starts_with_hole(word) || word.eq_ignore_ascii_case("pass");
        let has_part = text.split(|c: char| !c.is_alphanumeric()).any(is_part);
        let is_illegible = text.contains(char::REPLACEMENT_CHARACTER)
            && 2 * text.matches(|c: char| c.is_ascii()).count() <= text.chars().count();
        !(text.starts_with(char::is_numeric) || has_part || is_illegible || Self::is_in(text))
    }

    fn words(text: &str) -> Vec<String> {
        let mut line = Self::default();
        line.add(0, text);
        line.moves.into_iter().map(|(_, word)| word).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    pub fn add(&mut self, line: usize, text: &str) {
        let mut is_after_number = false;
        for word in text.split(|c: char| c.is_whitespace() || GAPS.contains(&c)).filter(|word| !word.is_empty()) {
            match self.moves.last_mut() {
                Some((_, last)) if !is_after_number && goes_on(last, word) => last.push_str(word),
                _ => {
                    let rest = self.take_number(line, word).trim_start_matches(SEPARATORS);
                    is_after_number = rest.is_empty();
                    if !is_after_number {
                        self.moves.push((line, rest.to_owned()));
                    }
                }
            }
        }
    }

    /// Gives what follows a number like `12.`, `12)` or `12`, or else the whole word.
    fn take_number<'a>(&mut self, line: usize, word: &'a str) -> &'a str {
        let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
        let bare = rest.trim_start_matches(['.', ')', ':', '…']);
        let Some(value) = digits.parse().ok().filter(|_| rest.is_empty() || bare != rest) else { return word };
        self.numbers.push(TurnNumber { line, value, moves_before: self.moves.len() });
        bare
    }

    /// Gives with a mistake how many moves came before it.
    pub fn replay(&self, stakes: Stakes, start: Position) -> Result<Game, (usize, RecordError)> {
        let texts = self.moves.iter().map(|(_, text)| with_dashes(text.trim_end_matches(['.', '!', '?'])));
        let played = Game::replay_for(stakes, start, texts)
            .map_err(|error| (error.number - 1, RecordError::Line(self.moves[error.number - 1].0, error.into())));
        match (self.misnumbered(&start), played) {
            (Some(gap), Err(bad_move)) if bad_move.0 < gap.0 => Err(bad_move),
            (gap, played) => gap.map_or(played, Err),
        }
    }

    /// Moves often stay legal when a line is lost, so the numbers must show it. They may count rounds or single moves.
    fn misnumbered(&self, start: &Position) -> Option<(usize, RecordError)> {
        let count = start.players().count();
        let round = |moves_before: usize| (start.turns_played() + moves_before) / count + 1;
        let mut earlier: Option<&TurnNumber> = None;
        for number @ &TurnNumber { line, value, moves_before } in &self.numbers {
            let due = earlier.map_or(round(moves_before), |earlier| {
                earlier.value + (round(moves_before) - round(earlier.moves_before)).max(1)
            });
            if value > due || earlier.is_some_and(|earlier| value <= earlier.value) {
                return Some((moves_before, RecordError::Line(line, RecordFault::Numbering(value, due))));
            }
            earlier = Some(number);
        }
        None
    }
}

fn starts_with_hole(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'q' | b'A'..=b'Q', b'0'..=b'9', ..])
}

/// Whether a word has a move's shape in any script, as after a slip of the keyboard's layout or of text recognition.
fn looks_like_move(word: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    let characters: Vec<char> = word.chars().collect();
    let holes = characters.windows(2).filter(|pair| pair[0].is_alphabetic() && pair[1].is_numeric()).count();
    let has_only_rows = !word.contains(|c: char| matches!(c.to_ascii_lowercase(), 'r'..='z'));
    let has_misread_digits = word.split(SEPARATORS).all(|part| part.ends_with(DIGIT_LOOKALIKES));
    let is_hole_sized = |part: &str| match part.chars().count() {
        2 => true,
        3 => part.ends_with(char::is_numeric),
        _ => false,
    };
    let is_dashed = word.contains(SEPARATORS) && word.split(SEPARATORS).all(is_hole_sized);
    let has_only_holes = !characters.windows(2).any(|pair| pair.iter().all(|c| c.is_alphabetic()));
    holes > 1 && has_only_holes && has_only_rows || is_dashed && (holes > 0 || has_misread_digits)
}

/// Whether a space or the end of a line has cut one move in two, as in `o1 - m5` or `o 1-m 5`.
fn goes_on(last: &str, word: &str) -> bool {
    let ends_in_row = last.rsplit(SEPARATORS).next().is_some_and(|hole| hole.len() == 1);
    last.ends_with(SEPARATORS)
        || word.starts_with(SEPARATORS)
        || (ends_in_row && word.starts_with(|c: char| c.is_ascii_digit()))
}
