//! How much there is to download, and how much there may be.

use anyhow::{Result, ensure};
use flate2::Compression;

use super::{compression, files::Files, translation::WORDS_FOLDER};

const BEFORE_PLAY: usize = 940_000;
const WHOLE_SITE: usize = 3_000_000;
const WEIGHTS: usize = 500_000;

/// The `weights` are part of the worker, so the site holds them already.
pub fn check(site: &Files, weights: &Files) -> Result<()> {
    let (mut before_play, mut longest_words, mut whole) = (0, 0, 0);
    for (path, content) in site {
        // A browser gets a file or one of its copies, never both.
        if compression::is_copy(path) {
            continue;
        }
        let size = gzipped_size(content)?;
        eprintln!("{:>9}  {path}", kilobytes(size));
        before_play += if is_needed_to_play(path) { size } else { 0 };
        whole += size;
        // Only one language is fetched.
        if path.starts_with(WORDS_FOLDER) {
            longest_words = size.max(longest_words);
        }
    }
    let weights = weights.values().map(|content| gzipped_size(content)).sum::<Result<usize>>()?;
    let budgets = [
        ("before the board can be played", before_play + longest_words, BEFORE_PLAY),
        ("the computer players' weights", weights, WEIGHTS),
        ("the whole site", whole, WHOLE_SITE),
    ];
    for (what, size, budget) in budgets {
        eprintln!("{:>9}  gzipped, of {}: {what}", kilobytes(size), kilobytes(budget));
        ensure!(size <= budget, "{} over the budget of {}: {what}", kilobytes(size - budget), kilobytes(budget));
    }
    Ok(())
}

/// All that a browser asks for on its way to the board, needed or not. A browser test plays with these alone.
fn is_needed_to_play(path: &str) -> bool {
    let is_page = path.starts_with("sternhalma-app") || path.starts_with("snippets/");
    is_page || ["index.html", "favicon.png", "manifest.json", "relay.json"].contains(&path)
}

/// At gzip's default level, as a host that ignores the copies would send it.
fn gzipped_size(content: &[u8]) -> Result<usize> {
    Ok(compression::gzip(content, Compression::default())?.len())
}

fn kilobytes(bytes: usize) -> String {
    format!("{:.1} KB", bytes as f64 / 1000.0)
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    fn noise(kilobytes: u32) -> Vec<u8> {
        (0..kilobytes * 1000 / 32).flat_map(|block| Sha256::digest(block.to_le_bytes())).collect()
    }

    fn complaint(path: &str, kilobytes: u32) -> Option<String> {
        let files = Files::from([(path.to_owned(), noise(kilobytes))]);
        let weights = if path.ends_with(".net") { files.clone() } else { Files::new() };
        check(&files, &weights).err().map(|error| error.to_string())
    }

    #[test]
    fn each_budget_fails_when_its_own_files_pass_it() {
        assert_eq!(complaint("sternhalma-app-1_bg.wasm", 939), None);
        assert!(complaint("sternhalma-app-1_bg.wasm", 941).unwrap().ends_with("before the board can be played"));
        assert_eq!(complaint("worker-1/worker_bg.wasm", 2999), None);
        assert!(complaint("worker-1/worker_bg.wasm", 3001).unwrap().ends_with("the whole site"));
        assert_eq!(complaint("2.net", 499), None);
        assert!(complaint("2.net", 501).unwrap().ends_with("weights"));
    }

    #[test]
    fn only_the_longest_language_counts_before_play() {
        let site =
            |kilobytes| ["words-1/de.json", "words-1/ru.json"].map(|path| (path.to_owned(), noise(kilobytes))).into();
        assert!(check(&site(939), &Files::new()).is_ok());
        assert!(check(&site(941), &Files::new()).is_err());
    }

    #[test]
    fn compressed_copies_count_for_nothing() {
        assert_eq!(complaint("sternhalma-app-1_bg.wasm.br", 941), None);
        assert_eq!(complaint("sternhalma-app-1_bg.wasm.gz", 941), None);
    }
}
