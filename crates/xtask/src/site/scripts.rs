//! Makes JavaScript smaller in ways that cannot change what it does.

use std::collections::HashMap;

const IMPORT_PREFIX: &str = "__wbg_";
const HASH_DIGITS: usize = 16;

/// Without indents and whole lines of comment. No script here has a string that spans lines.
pub fn without_comments(source: &str) -> String {
    let is_comment = |line: &str| ["//", "/*", "* ", "*/"].iter().any(|mark| line.starts_with(mark)) || line == "*";
    source.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line)).collect::<Vec<_>>().join("\n")
}

/// wasm-bindgen ends each import's name with a hash, which gzip cannot shrink. A count of the same length takes its
/// place in the script and in the wasm.
pub fn number_imports(script: &str, wasm: &mut [u8]) -> String {
    let (mut renamed, mut counts) = (script.to_owned(), HashMap::<&str, usize>::new());
    for name in
        script.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| word.starts_with(IMPORT_PREFIX))
    {
        let Some((stem, _)) = name.rsplit_once('_').filter(|(_, hash)| hash.len() == HASH_DIGITS) else { continue };
        let Some(place) = wasm.windows(name.len()).position(|bytes| bytes == name.as_bytes()) else { continue };
        let count = counts.entry(stem).and_modify(|count| *count += 1).or_default();
        let plain = format!("{stem}_{count:0HASH_DIGITS$}");
        wasm[place..][..name.len()].copy_from_slice(plain.as_bytes());
        renamed = renamed.replace(name, &plain);
    }
    renamed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn imports_of_one_name_stay_apart_and_match_in_both_files() {
        let names = "__wbg_new_0123456789abcdef __wbg_new_fedcba9876543210 __wbg_init";
        let mut wasm = names.as_bytes().to_vec();
        let script = number_imports(names, &mut wasm);
        assert_eq!(script, "__wbg_new_0000000000000000 __wbg_new_0000000000000001 __wbg_init");
        assert_eq!(script.as_bytes(), wasm);
    }
}
