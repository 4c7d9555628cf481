//! The project's own source, for the tests of its structure.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each Rust file under `folder`, which is given from the workspace's root. It comes with its path from there on, and
/// without its comments and its unit tests.
pub fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let (mut unread, mut files) = (vec![root.clone()], Vec::new());
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().take_while(|&line| line != "#[cfg(test)]");
            let code: Vec<&str> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
            files.push((path.strip_prefix(&root).unwrap().to_owned(), code.join("\n")));
        }
    }
    files
}
