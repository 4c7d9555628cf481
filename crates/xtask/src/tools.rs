//! trunk, wasm-bindgen and geckodriver, at the versions this project needs.
//!
//! A matching copy on the `PATH` is used first, then the makers' prebuilt one, and only then is it
//! built from source. Tools go in the user's cache folder, so a fresh clone finds them again.

use std::{
    env::{self, consts},
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};

use crate::{
    process::{Run, announce, cargo, command, root},
    remap, system,
};

const TRUNK_VERSION: &str = "0.21.14";
const GECKODRIVER_VERSION: &str = "0.36.0";

/// Set this to build the tools from source without trying a download.
const FROM_SOURCE_VARIABLE: &str = "STERNHALMA_TOOLS_FROM_SOURCE";

struct Tool {
    program: &'static str,
    version: String,
    /// What `cargo install` needs to build it.
    source: String,
    /// The makers' `.tar.gz` for this machine, if they have one.
    prebuilt: Option<String>,
}

/// A trunk command that has all it needs, and so downloads nothing itself.
pub fn trunk(arguments: &str) -> Result<Command> {
    system::need_wasm_target()?;
    let (trunk, bindgen) = (Tool::trunk().provide()?, wasm_bindgen()?);
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(bindgen.parent().map(Path::to_owned).into_iter().chain(env::split_paths(&inherited)))?;
    let mut command = command(trunk, arguments);
    command.env("PATH", path).env("TRUNK_SKIP_VERSION_CHECK", "true");
    // Unlike `RUSTFLAGS`, this adds to the flags in `.cargo/config.toml`.
    command.env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", remap::flags().join(" "));
    // trunk takes only "true" or "false" here, and fails on the usual "1".
    if env::var_os("NO_COLOR").is_some() {
        command.env("NO_COLOR", "true");
    }
    Ok(command)
}

pub fn wasm_bindgen() -> Result<PathBuf> {
    Tool::wasm_bindgen(&fs::read_to_string(root().join("Cargo.lock"))?)?.provide()
}

pub fn geckodriver() -> Result<PathBuf> {
    let (version, source) = (GECKODRIVER_VERSION.to_owned(), format!("--locked geckodriver@{GECKODRIVER_VERSION}"));
    Tool { program: "geckodriver", version, source, prebuilt: None }.provide()
}

impl Tool {
    fn trunk() -> Self {
        let releases = "https://github.com/trunk-rs/trunk/releases/download";
        Self {
            program: "trunk",
            version: TRUNK_VERSION.to_owned(),
            source: format!("--locked trunk@{TRUNK_VERSION}"),
            prebuilt: platform("gnu").map(|platform| format!("{releases}/v{TRUNK_VERSION}/trunk-{platform}.tar.gz")),
        }
    }

    /// The program must match the library's version exactly.
    fn wasm_bindgen(cargo_lock: &str) -> Result<Self> {
        let mut entry = cargo_lock.lines().skip_while(|&line| line != r#"name = "wasm-bindgen""#);
        let version = entry.nth(1).and_then(|line| line.split('"').nth(1)).context("Cargo.lock lacks wasm-bindgen")?;
        let releases = "https://github.com/wasm-bindgen/wasm-bindgen/releases/download";
        let libc = if consts::ARCH == "x86_64" { "musl" } else { "gnu" };
        Ok(Self {
            program: "wasm-bindgen",
            version: version.to_owned(),
            // Not `--locked`: the lock file it is published with does not resolve.
            source: format!("wasm-bindgen-cli@{version} --bin wasm-bindgen"),
            prebuilt: platform(libc)
                .map(|platform| format!("{releases}/{version}/wasm-bindgen-{version}-{platform}.tar.gz")),
        })
    }

    fn provide(&self) -> Result<PathBuf> {
        let Self { program, version, source, .. } = self;
        let cache = dirs::cache_dir().context("this user has no cache folder to keep tools in")?;
        let home = cache.join(format!("sternhalma/tools/{program}-{version}"));
        let cached = home.join("bin").join(self.file_name());
        if let Some(found) = which::which(program).into_iter().chain([cached.clone()]).find(|path| self.is_at(path)) {
            return Ok(found);
        }

        announce(&format!("Installing {program} {version} into {}", home.display()));
        if let Some(url) = self.prebuilt.as_ref().filter(|_| env::var_os(FROM_SOURCE_VARIABLE).is_none()) {
            match self.download(url, &cached) {
                Ok(()) => return Ok(cached),
                Err(error) => eprintln!("No prebuilt copy could be had: {error:#}"),
            }
        }
        eprintln!("Building it from source. That takes a few minutes, once.");
        // An unoptimised build compiles in well under half the time, and is fast enough.
        cargo(&format!("install --debug --force {source} --root"))
            .arg(&home)
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .run()?;
        Ok(cached)
    }

    fn download(&self, url: &str, destination: &Path) -> Result<()> {
        let folder = destination.parent().context("a tool needs a folder")?;
        fs::create_dir_all(folder)?;
        let scratch = tempfile::tempdir_in(folder)?;
        let quickly = "--fail --location --progress-bar --connect-timeout 5 --speed-limit 20000 --speed-time 10";
        command("curl", quickly).args(["--output", "tool.tar.gz", url]).current_dir(&scratch).run()?;
        command("tar", "-xzf tool.tar.gz").current_dir(&scratch).run()?;

        // The program is at the top of the archive, or one folder down.
        let subfolders = fs::read_dir(&scratch)?.flatten().map(|entry| entry.path());
        let mut places = subfolders.chain([scratch.path().to_owned()]).map(|place| place.join(self.file_name()));
        let Some(unpacked) = places.find(|path| path.is_file()) else { bail!("the archive has no {}", self.program) };
        ensure!(self.is_at(&unpacked), "it does not run here as version {}", self.version);
        Ok(fs::rename(unpacked, destination)?)
    }

    fn file_name(&self) -> String {
        format!("{}{}", self.program, consts::EXE_SUFFIX)
    }

    fn is_at(&self, path: &Path) -> bool {
        let printed = command(path, "--version").env_remove("NO_COLOR").read();
        printed.is_some_and(|printed| printed.split_whitespace().nth(1) == Some(&self.version))
    }
}

fn platform(linux_libc: &str) -> Option<String> {
    match consts::OS {
        "linux" => Some(format!("{}-unknown-linux-{linux_libc}", consts::ARCH)),
        "macos" => Some(format!("{}-apple-darwin", consts::ARCH)),
        _ => None,
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    /// Packs a script that prints `version` as the makers pack their programs, and downloads it.
    fn download(path_in_archive: &str, version: &str) -> Result<()> {
        let folder = tempfile::tempdir().unwrap();
        let script = folder.path().join(path_in_archive);
        fs::create_dir_all(script.parent().unwrap()).unwrap();
        fs::write(&script, format!("#!/bin/sh\necho trunk {version}\n")).unwrap();
        fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
        command("tar", "-czf release.tar.gz").arg(path_in_archive).current_dir(&folder).run().unwrap();

        let destination = folder.path().join("cache/bin/trunk");
        let result =
            Tool::trunk().download(&format!("file://{}/release.tar.gz", folder.path().display()), &destination);
        assert_eq!(Tool::trunk().is_at(&destination), result.is_ok());
        assert_eq!(fs::read_dir(destination.parent().unwrap()).unwrap().count(), usize::from(result.is_ok()));
        result
    }

    #[test]
    fn a_download_is_kept_only_if_it_runs_as_the_right_version() {
        download("trunk", TRUNK_VERSION).unwrap();
        download("release/trunk", TRUNK_VERSION).unwrap();
        assert_eq!(download("trunk", "0.1.0").unwrap_err().to_string(), "it does not run here as version 0.21.14");
        assert_eq!(download("other", TRUNK_VERSION).unwrap_err().to_string(), "the archive has no trunk");
    }

    #[test]
    fn the_wasm_bindgen_version_comes_from_the_lock_file() {
        let lock =
            "name = \"wasm-bindgen-futures\"\nversion = \"0.4.1\"\n\nname = \"wasm-bindgen\"\nversion = \"0.2.9\"\n";
        assert_eq!(Tool::wasm_bindgen(lock).unwrap().version, "0.2.9");
    }
}
