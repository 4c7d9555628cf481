//! Replays the fuzzer's seeds, and every input that it has caught a parser out with.

use std::{fs, path::Path};

use sternhalma_fuzz::CHECKS;

#[test]
fn every_case_keeps_the_laws_and_every_seed_is_accepted() {
    for (parser, check) in CHECKS {
        for case in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("cases").join(parser)).unwrap() {
            let case = case.unwrap();
            println!("{}", case.path().display());
            let is_accepted = check(&fs::read(case.path()).unwrap()).is_some();
            assert!(is_accepted || !case.file_name().to_string_lossy().starts_with("seed"));
        }
        assert_eq!(check(b"{nonsense"), None, "{parser}");
    }
}
