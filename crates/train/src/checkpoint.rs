//! A course on disk: the weights so far, and beside them all that is needed to go on.

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::course::{Course, Plan};

/// The number is the version.
const HEADING: &[u8] = b"sternhalma-checkpoint 1\n";

fn path(folder: &Path, plan: Plan, extension: &str) -> PathBuf {
    folder.join(format!("{}.{extension}", plan.players))
}

/// The course that `folder` holds, or `fresh` if it holds none for that table.
pub fn resume(folder: &Path, fresh: Course) -> Result<Course> {
    let (weights, path) = (path(folder, fresh.plan, "net"), path(folder, fresh.plan, "checkpoint"));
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

fn read(bytes: &[u8], fresh: &Course) -> Result<Course> {
    let body = bytes.strip_prefix(HEADING).context("it is not a checkpoint of this version")?;
    let course: Course = postcard::from_bytes(body).context("it is damaged")?;
    let Plan { players, lessons, seed } = course.plan;
    ensure!(course.plan == fresh.plan, "it was begun with --players {players} --lessons {lessons} --seed {seed}");
    ensure!(course.model.rows.len() == fresh.model.rows.len(), "its net is of another width");
    Ok(course)
}

pub fn save(folder: &Path, course: &Course) -> Result<()> {
    let weights = course.model.rounded(course.plan.players.try_into()?);
    replace(&path(folder, course.plan, "checkpoint"), &postcard::to_extend(course, HEADING.to_vec())?)?;
    replace(&path(folder, course.plan, "net"), &weights.to_bytes())
}

/// A run that is killed while it writes still leaves the last whole file.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
