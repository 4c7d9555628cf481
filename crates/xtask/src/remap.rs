//! Keeps the builder's home folder out of the site, where the places of libraries' panics would name it.

use std::{env, fs, path::PathBuf};

/// rustc's flags for that. They hold no spaces, at which cargo would split them, so such a folder stays as it is.
pub fn flags() -> Vec<String> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).unwrap_or_default();
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    let flags = registries.map(|registry| format!("--remap-path-prefix={}=", registry.path().display()));
    flags.filter(|flag| !flag.contains(char::is_whitespace)).collect()
}
