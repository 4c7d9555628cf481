//! A training run on disk: the weights so far, and beside them all that is needed to go on.

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::run::{Config, Run};

/// The number is the version.
const HEADER: &[u8] = b"sternhalma-checkpoint 1\n";

/// Those of the weights and of their checkpoint.
fn paths(folder: &Path, config: Config) -> Result<(PathBuf, PathBuf)> {
    let weights = folder.join(config.variant.file_name(config.players.try_into()?));
    Ok((weights.clone(), weights.with_extension("checkpoint")))
}

/// The run that `folder` holds, or `fresh` if it holds none for that net.
pub fn resume(folder: &Path, fresh: Run) -> Result<Run> {
    let (weights, path) = paths(folder, fresh.config)?;
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            ensure!(
                !weights.exists(),
                "{} has no checkpoint, and would be lost. Choose another --out",
                weights.display()
            );
            return Ok(fresh);
        }
        read => read.with_context(|| format!("cannot read {}", path.display()))?,
    };
    read(&bytes, &fresh).with_context(|| format!("cannot go on from {}. Another --out starts afresh", path.display()))
}

fn read(bytes: &[u8], fresh: &Run) -> Result<Run> {
    let body = bytes.strip_prefix(HEADER).context("it is not a checkpoint of this version")?;
    let mut run: Run = postcard::from_bytes(body).context("it is damaged")?;
    run.config = Config { variant: fresh.config.variant, stage: fresh.config.stage, ..run.config };
    let Config { players, lessons, seed, .. } = run.config;
    ensure!(run.config == fresh.config, "it was begun with --players {players} --lessons {lessons} --seed {seed}");
    ensure!(run.model.rows.len() == fresh.model.rows.len(), "its net is of another width");
    Ok(run)
}

pub fn save(folder: &Path, run: &Run) -> Result<()> {
    let (weights, checkpoint) = paths(folder, run.config)?;
    replace(&checkpoint, &postcard::to_extend(run, HEADER.to_vec())?)?;
    replace(&weights, &run.model.quantized(run.config.players.try_into()?).to_bytes())
}

/// A run that is killed while it writes still leaves the last whole file.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let temporary = path.with_extension("draft");
    let written = fs::write(&temporary, bytes).and_then(|()| fs::rename(&temporary, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
