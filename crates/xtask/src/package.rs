//! `cargo xtask package`: the site alone, and the site with both programs.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use tar::{Builder, HeaderMode};

use crate::process::{announce, root, target_folder};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];
const PROGRAMS: [&str; 2] = ["sternhalma", "sternhalma-relay"];

/// A file or a folder, and its name in an archive.
type Member = (PathBuf, String);

/// Packs what [`crate::build::everything`] left.
pub fn archives() -> Result<()> {
    announce("Packing the archives");
    let (root, target) = (root(), target_folder()?);
    let folder = target.join("archives");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir(&folder)?;

    let member = |from: &Path, name: &str| (from.join(name), name.to_owned());
    let mut members: Vec<Member> = vec![(root.join("dist"), "site".to_owned())];
    members.extend(LICENCES.map(|name| member(&root, name)));
    pack(&folder.join(format!("sternhalma-site-{VERSION}.tar.gz")), &members)?;

    let (deploy, scratch) = (root.join("crates/relay/deploy"), tempfile::tempdir()?);
    fs::write(scratch.path().join("README.md"), readme(&root, &deploy)?)?;
    members.extend([member(scratch.path(), "README.md"), member(&root, "docs")]);
    members.extend(PROGRAMS.map(|name| member(&target.join("release"), &format!("{name}{EXE_SUFFIX}"))));
    members.extend(["play", "Caddyfile", "nginx.conf", "sternhalma-relay.service"].map(|name| member(&deploy, name)));
    pack(&folder.join(format!("sternhalma-{VERSION}-{OS}-{ARCH}.tar.gz")), &members)
}

/// The project's README opens with how to build the game. Whoever has the archive needs to know how to run it.
fn readme(root: &Path, deploy: &Path) -> Result<String> {
    let project = fs::read_to_string(root.join("README.md"))?;
    let sections = project.find("\n## ").context("README.md has no sections")?;
    Ok(fs::read_to_string(deploy.join("README-opening.md"))? + &project[sections..])
}

/// Everything goes under `sternhalma/`, so that a later version unpacks over this one and finds its rooms.
fn pack(path: &Path, members: &[Member]) -> Result<()> {
    let mut archive = Builder::new(GzEncoder::new(File::create(path)?, Compression::best()));
    // Real times, since the relay tells browsers by them that a file has changed.
    archive.mode(HeaderMode::Complete);
    for (source, name) in members {
        let name = Path::new("sternhalma").join(name);
        let added = if source.is_dir() {
            archive.append_dir_all(name, source)
        } else {
            archive.append_path_with_name(source, name)
        };
        added.with_context(|| format!("cannot pack {}", source.display()))?;
    }
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}
