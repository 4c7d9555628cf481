//! Builds the site and the programs.

use std::{env::consts::EXE_SUFFIX, path::PathBuf};

use anyhow::Result;

use crate::{
    forecast,
    process::{Run, announce, cargo, root, target_folder},
    site, tools,
};

/// What a release is made of.
pub fn everything() -> Result<()> {
    site()?;
    announce("Checking the size budgets");
    site::check_budgets(&root().join("dist"))?;
    announce("Building the programs");
    cargo("build --locked --release --package sternhalma --package sternhalma-relay").run()
}

pub fn site() -> Result<()> {
    forecast::print("page")?;
    let mut trunk = tools::trunk("build --release --locked")?;
    announce("Building the site");
    trunk.run()
}

/// Unoptimised, it compiles in well under half the time, and is quick enough for a household.
pub fn development_relay() -> Result<PathBuf> {
    announce("Building the relay");
    cargo("build --locked --package sternhalma-relay").run()?;
    Ok(target_folder()?.join(format!("debug/sternhalma-relay{EXE_SUFFIX}")))
}

/// Another build of the site, for the browser tests to update to. Its programs have no hashes in their names, which
/// makes it a new version to a browser with nothing to compile.
pub fn next_site() -> Result<()> {
    let mut trunk = tools::trunk("build --release --locked --filehash false --dist")?;
    announce("Building a second version of the site");
    trunk.arg(target_folder()?.join("next-site")).run()
}
