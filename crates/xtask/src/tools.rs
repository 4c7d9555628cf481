//! trunk, wasm-bindgen, cargo-fuzz and geckodriver, at the versions this project needs.
//!
//! A matching copy on the `PATH` is used first, then the makers' prebuilt one if it has the pinned checksum, and only
//! then is it built from source. Tools go in the user's cache folder, so a fresh clone finds them again.

use std::{
    env::{self, consts},
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha256};

use crate::{
    process::{Run, announce, cargo, command, root},
    remap, system,
};

const TRUNK_VERSION: &str = "0.21.14";
const CARGO_FUZZ_VERSION: &str = "0.13.2";
const GECKODRIVER_VERSION: &str = "0.36.0";

/// The SHA-256 of each prebuilt archive, by the release's tag and the file's name.
const CHECKSUMS: &str = include_str!("../tools.sha256");

/// Set this to build the tools from source without trying a download.
const FROM_SOURCE_VARIABLE: &str = "STERNHALMA_TOOLS_FROM_SOURCE";

struct Tool {
    program: &'static str,
    version: String,
    /// What `cargo install` needs to build it.
    source: String,
    prebuilt: Option<Archive>,
}

/// The makers' `.tar.gz` for one platform.
struct Archive {
    url: String,
    sha256: String,
}

impl Archive {
    /// None if no checksum is pinned for it, since it could not be checked.
    fn pinned(repository: &str, path: &str) -> Option<Self> {
        let (sha256, _) = CHECKSUMS.lines().filter_map(|line| line.split_once("  ")).find(|&(_, name)| name == path)?;
        Some(Self {
            url: format!("https://github.com/{repository}/releases/download/{path}"),
            sha256: sha256.to_owned(),
        })
    }
}

/// A trunk command that has all it needs, and so downloads nothing itself.
pub fn trunk(arguments: &str) -> Result<Command> {
    system::need_wasm_target()?;
    let [trunk, bindgen] = site_tools()?;
    let (trunk, bindgen) = (trunk.provide()?, bindgen.provide()?);
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(bindgen.parent().map(Path::to_owned).into_iter().chain(env::split_paths(&inherited)))?;
    let mut command = command(trunk, arguments);
    command.env("PATH", path).env("TRUNK_SKIP_VERSION_CHECK", "true");
    // Unlike `RUSTFLAGS`, this adds to the flags in `.cargo/config.toml`.
    command.env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", remap::flags().join(" "));
    // `RUSTFLAGS` would hide both, so it is kept for what is built for this machine.
    if let Some(flags) = env::var_os("RUSTFLAGS") {
        command.env_remove("RUSTFLAGS").env("CARGO_BUILD_RUSTFLAGS", flags);
    }
    // trunk takes only "true" or "false" here, and fails on the usual "1".
    if env::var_os("NO_COLOR").is_some() {
        command.env("NO_COLOR", "true");
    }
    Ok(command)
}

/// The names of the tools that [`trunk`] would have to install first.
pub fn missing_for_site() -> Result<Vec<&'static str>> {
    Ok(site_tools()?.iter().filter(|tool| tool.find().is_none()).map(|tool| tool.program).collect())
}

fn site_tools() -> Result<[Tool; 2]> {
    let lock = fs::read_to_string(root().join("Cargo.lock"))?;
    Ok([Tool::trunk(&platform()), Tool::wasm_bindgen(&lock, &platform())?])
}

pub fn cargo_fuzz() -> Result<PathBuf> {
    let (version, source) = (CARGO_FUZZ_VERSION.to_owned(), format!("--locked cargo-fuzz@{CARGO_FUZZ_VERSION}"));
    Tool { program: "cargo-fuzz", version, source, prebuilt: None }.provide()
}

pub fn geckodriver() -> Result<PathBuf> {
    let (version, source) = (GECKODRIVER_VERSION.to_owned(), format!("--locked geckodriver@{GECKODRIVER_VERSION}"));
    Tool { program: "geckodriver", version, source, prebuilt: None }.provide()
}

impl Tool {
    fn trunk(platform: &str) -> Self {
        Self {
            program: "trunk",
            version: TRUNK_VERSION.to_owned(),
            // The default features are TLS and a check for updates. It is given its tools, and so needs neither.
            source: format!("--locked --no-default-features trunk@{TRUNK_VERSION}"),
            prebuilt: Archive::pinned("trunk-rs/trunk", &format!("v{TRUNK_VERSION}/trunk-{platform}.tar.gz")),
        }
    }

    /// The program must match the library's version exactly.
    fn wasm_bindgen(cargo_lock: &str, platform: &str) -> Result<Self> {
        let mut entry = cargo_lock.lines().skip_while(|&line| line != r#"name = "wasm-bindgen""#);
        let version = entry.nth(1).and_then(|line| line.split('"').nth(1)).context("Cargo.lock lacks wasm-bindgen")?;
        let archive = format!("{version}/wasm-bindgen-{version}-{platform}.tar.gz");
        Ok(Self {
            program: "wasm-bindgen",
            version: version.to_owned(),
            // Not `--locked`: the lock file it is published with does not resolve. Only its test runner needs TLS.
            source: format!("--no-default-features wasm-bindgen-cli@{version} --bin wasm-bindgen"),
            prebuilt: Archive::pinned("wasm-bindgen/wasm-bindgen", &archive),
        })
    }

    fn home(&self) -> Result<PathBuf> {
        let cache = dirs::cache_dir().context("this user has no cache folder to keep tools in")?;
        Ok(cache.join(format!("sternhalma/tools/{}-{}", self.program, self.version)))
    }

    fn find(&self) -> Option<PathBuf> {
        let cached = self.home().map(|home| home.join("bin").join(self.file_name()));
        which::which(self.program).into_iter().chain(cached).find(|path| self.is_at(path))
    }

    fn provide(&self) -> Result<PathBuf> {
        if let Some(found) = self.find() {
            return Ok(found);
        }

        let Self { program, version, source, .. } = self;
        let home = self.home()?;
        let cached = home.join("bin").join(self.file_name());
        announce(&format!("Installing {program} {version} into {}", home.display()));
        if let Some(archive) = self.prebuilt.as_ref().filter(|_| env::var_os(FROM_SOURCE_VARIABLE).is_none()) {
            match self.download(archive, &cached) {
                Ok(()) => return Ok(cached),
                Err(error) => eprintln!("No prebuilt copy could be had: {error:#}"),
            }
        }
        eprintln!("Building it from source. That takes a few minutes, once.");
        // An unoptimised build compiles in well under half the time, and is fast enough.
        cargo(&format!("install --debug --force {source} --root"))
            .arg(&home)
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .env("CARGO_INCREMENTAL", "0")
            .run()?;
        Ok(cached)
    }

    fn download(&self, archive: &Archive, destination: &Path) -> Result<()> {
        let folder = destination.parent().context("a tool needs a folder")?;
        fs::create_dir_all(folder)?;
        let scratch = tempfile::tempdir_in(folder)?;
        let quickly = "--fail --location --progress-bar --connect-timeout 3 --speed-limit 50000 --speed-time 5";
        command("curl", quickly).args(["--output", "tool.tar.gz", &archive.url]).current_dir(&scratch).run()?;
        let found = sha256(&scratch.path().join("tool.tar.gz"))?;
        ensure!(found == archive.sha256, "its SHA-256 is {found}, and should be {}", archive.sha256);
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

fn sha256(file: &Path) -> Result<String> {
    Ok(format!("{:x}", Sha256::digest(fs::read(file)?)))
}

/// This machine, as releases name it. A musl build runs on any Linux, however old or new its C library.
fn platform() -> String {
    let system = match consts::OS {
        "linux" => "unknown-linux-musl",
        "macos" => "apple-darwin",
        other => other,
    };
    format!("{}-{system}", consts::ARCH)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    /// Packs a script that prints `version` as the makers pack their programs. It leaves `ran` in `folder` when run.
    fn release(folder: &Path, path_in_archive: &str, version: &str) -> Archive {
        let (script, ran) = (folder.join(path_in_archive), folder.join("ran"));
        fs::create_dir_all(script.parent().unwrap()).unwrap();
        fs::write(&script, format!("#!/bin/sh\ntouch '{}'\necho trunk {version}\n", ran.display())).unwrap();
        fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
        command("tar", "-czf release.tar.gz").arg(path_in_archive).current_dir(folder).run().unwrap();
        let file = folder.join("release.tar.gz");
        Archive { url: format!("file://{}", file.display()), sha256: sha256(&file).unwrap() }
    }

    fn install(folder: &Path, archive: &Archive) -> Result<()> {
        let (trunk, destination) = (Tool::trunk(&platform()), folder.join("cache/bin/trunk"));
        let result = trunk.download(archive, &destination);
        assert_eq!(trunk.is_at(&destination), result.is_ok());
        assert_eq!(fs::read_dir(destination.parent().unwrap()).unwrap().count(), usize::from(result.is_ok()));
        result
    }

    #[test]
    fn a_download_is_kept_only_if_it_runs_as_the_right_version() {
        let download = |path_in_archive: &str, version: &str| {
            let folder = tempfile::tempdir().unwrap();
            install(folder.path(), &release(folder.path(), path_in_archive, version))
        };
        download("trunk", TRUNK_VERSION).unwrap();
        download("release/trunk", TRUNK_VERSION).unwrap();
        assert_eq!(download("trunk", "0.1.0").unwrap_err().to_string(), "it does not run here as version 0.21.14");
        assert_eq!(download("other", TRUNK_VERSION).unwrap_err().to_string(), "the archive has no trunk");
    }

    #[test]
    fn a_download_with_another_checksum_is_never_run() {
        let folder = tempfile::tempdir().unwrap();
        let pinned = release(folder.path(), "trunk", TRUNK_VERSION);
        let replacement = release(folder.path(), "release/trunk", TRUNK_VERSION);
        let error = install(folder.path(), &pinned).unwrap_err().to_string();
        assert_eq!(error, format!("its SHA-256 is {}, and should be {}", replacement.sha256, pinned.sha256));
        assert!(!folder.path().join("ran").exists());

        install(folder.path(), &replacement).unwrap();
        assert!(folder.path().join("ran").exists());
    }

    #[test]
    fn the_versions_in_use_have_a_checksum_for_each_platform() {
        let lock = fs::read_to_string(root().join("Cargo.lock")).unwrap();
        for processor in ["x86_64", "aarch64"] {
            for system in ["unknown-linux-musl", "apple-darwin"] {
                let platform = format!("{processor}-{system}");
                for tool in [Tool::trunk(&platform), Tool::wasm_bindgen(&lock, &platform).unwrap()] {
                    let is_pinned = tool.prebuilt.is_some_and(|archive| archive.sha256.len() == 64);
                    assert!(is_pinned, "tools.sha256 lacks {} {} for {platform}", tool.program, tool.version);
                }
            }
        }
    }

    #[test]
    fn the_wasm_bindgen_version_comes_from_the_lock_file() {
        let lock =
            "name = \"wasm-bindgen-futures\"\nversion = \"0.4.1\"\n\nname = \"wasm-bindgen\"\nversion = \"0.2.9\"\n";
        let tool = Tool::wasm_bindgen(lock, &platform()).unwrap();
        assert_eq!(tool.version, "0.2.9");
        assert!(tool.prebuilt.is_none(), "a version with no checksum is built from source");
    }
}
