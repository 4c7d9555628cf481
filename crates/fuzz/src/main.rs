//! libFuzzer around the check that `PARSER` names. `cargo xtask fuzz` has cargo-fuzz build and run it.

#![no_main]

use std::{env, sync::LazyLock};

use sternhalma_fuzz::{CHECKS, Check};

static CHOSEN: LazyLock<Check> = LazyLock::new(|| {
    let parser = env::var("PARSER").unwrap_or_default();
    CHECKS.into_iter().find(|&(name, _)| name == parser).expect("PARSER names a parser").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    CHOSEN(bytes);
});
