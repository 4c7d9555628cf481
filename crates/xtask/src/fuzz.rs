//! `cargo xtask fuzz`: builds `crates/fuzz` with coverage counters, and runs it on each parser.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::process::{Run, announce, cargo, command, root, target_folder};

/// What cargo-fuzz would pass. With no `unsafe` there is no call for a sanitizer, and so none for a nightly compiler.
const FLAGS: [&str; 6] = [
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=4",
    "-Cllvm-args=-sanitizer-coverage-inline-8bit-counters",
    "-Cllvm-args=-sanitizer-coverage-pc-table",
    "-Cllvm-args=-sanitizer-coverage-trace-compares",
    "--cfg=fuzzing",
];

pub fn run(chosen: &[String], seconds: u32) -> Result<()> {
    let (all_cases, mut known) = (root().join("crates/fuzz/cases"), Vec::new());
    for folder in fs::read_dir(&all_cases)? {
        known.push(folder?.file_name().to_string_lossy().into_owned());
    }
    known.sort();
    for parser in chosen {
        ensure!(known.contains(parser), "\"{parser}\" is not a parser: choose from {}", known.join(", "));
    }

    announce("Building the fuzzer");
    // Naming the target keeps the flags away from build scripts.
    let host = command("rustc", "--print host-tuple").read().context("rustc does not name this machine")?;
    let mut build = cargo(&format!("build --locked --profile fuzz --target {host} --package sternhalma-fuzz"));
    build.args(["--features", "libfuzzer"]).env("CARGO_ENCODED_RUSTFLAGS", FLAGS.join("\x1f")).run()?;

    let target = target_folder()?;
    for parser in if chosen.is_empty() { &known } else { chosen } {
        announce(&format!("Fuzzing the {parser} parser"));
        let (corpus, cases) = (target.join("corpus").join(parser), all_cases.join(parser));
        fs::create_dir_all(&corpus)?;
        let limits = format!("-max_total_time={seconds} -timeout=10 -verbosity=0 -print_funcs=0 -print_final_stats=1");
        let mut fuzzer = command(target.join(&host).join("fuzz/fuzzer"), &limits);
        fuzzer.arg(format!("-artifact_prefix={}/", cases.display())).args([&corpus, &cases]).env("PARSER", parser);
        fuzzer.run().with_context(|| format!("the input is now in {}, where the tests replay it", cases.display()))?;
    }
    Ok(())
}
