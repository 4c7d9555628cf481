//! `cargo xtask fuzz`: runs cargo-fuzz on each parser in `crates/fuzz`.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::{
    process::{Run, announce, command, root, target_folder},
    tools,
};

pub fn run(chosen: &[String], seconds: u32) -> Result<()> {
    let (all_cases, mut known) = (root().join("crates/fuzz/cases"), Vec::new());
    for folder in fs::read_dir(&all_cases)? {
        known.push(folder?.file_name().to_string_lossy().into_owned());
    }
    known.sort();
    for parser in chosen {
        ensure!(known.contains(parser), "\"{parser}\" is not a parser: choose from {}", known.join(", "));
    }

    let cargo_fuzz = tools::cargo_fuzz()?;
    let fuzz = |action: &str| {
        // With no `unsafe` there is no call for a sanitizer, and so none for a nightly compiler.
        let options = "--fuzz-dir crates/fuzz --sanitizer none --features libfuzzer";
        let mut fuzz = command(&cargo_fuzz, &format!("{action} {options} fuzzer"));
        // A crash is read from its backtrace, and optimising at link time only slows the build.
        fuzz.env("CARGO_PROFILE_RELEASE_STRIP", "false").env("CARGO_PROFILE_RELEASE_LTO", "false");
        fuzz
    };
    announce("Building the fuzzer");
    fuzz("build").run()?;

    let target = target_folder()?;
    for parser in if chosen.is_empty() { &known } else { chosen } {
        announce(&format!("Fuzzing the {parser} parser"));
        let (corpus, cases) = (target.join("corpus").join(parser), all_cases.join(parser));
        fs::create_dir_all(&corpus)?;
        let limits = format!("-max_total_time={seconds} -timeout=10 -verbosity=0 -print_funcs=0 -print_final_stats=1");
        let mut fuzzer = fuzz("run");
        fuzzer.args([&corpus, &cases]).arg("--").args(limits.split(' '));
        fuzzer.arg(format!("-artifact_prefix={}/", cases.display())).env("PARSER", parser);
        fuzzer.run().with_context(|| format!("the input is now in {}, where the tests replay it", cases.display()))?;
    }
    Ok(())
}
