//! A move typed without leaving one's own keyboard. `WrittenMove` itself reads full-width letters.

/// What the keys from A to Q give in Korean. A digit follows each, so no syllable forms.
const KOREAN_ROWS: &str = "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂ";

/// Undoes an input method, whose keys a page cannot intercept, and reads Arabic digits.
///
/// Cyrillic stays as it is: "е" could be the row that it looks like, or the key that it is on.
pub fn in_latin(text: &str) -> String {
    let latin = |c: char| match c {
        'あ' | 'ア' => 'a',
        'え' | 'エ' => 'e',
        'い' | 'イ' => 'i',
        'ん' | 'ン' => 'n',
        'お' | 'オ' => 'o',
        _ => KOREAN_ROWS.chars().position(|key| key == c).map_or(c, |row| counted_from('a', row as u32)),
    };
    text.chars().map(western_digit).map(latin).collect()
}

/// Any other character stays as it is.
pub fn western_digit(c: char) -> char {
    match c {
        '٠'..='٩' => counted_from('0', c as u32 - '٠' as u32),
        '۰'..='۹' => counted_from('0', c as u32 - '۰' as u32),
        _ => c,
    }
}

const fn counted_from(first: char, offset: u32) -> char {
    (first as u8 + offset as u8) as char
}
