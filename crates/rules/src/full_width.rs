//! The wide forms of ASCII that Chinese, Japanese and Korean keyboards type.

/// How far the block of full-width forms lies from ASCII.
const OFFSET: u32 = 0xfee0;

/// Puts ASCII in place of each wide form, character for character.
pub fn narrowed(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((c as u32 - OFFSET) as u8),
        '\u{3000}' => ' ',
        '。' => '.',
        '、' => ',',
        // What the hyphen key gives in Japanese.
        'ー' | 'ｰ' => '-',
        _ => c,
    };
    text.chars().map(narrow).collect()
}
