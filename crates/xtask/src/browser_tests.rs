//! The Playwright tests in `tests/e2e`.

use std::{fs, path::PathBuf, process::Command};

use anyhow::Result;

use crate::{
    process::{Run, announce, command, root},
    system,
};

pub struct BrowserTests {
    npm: PathBuf,
    chromium: PathBuf,
    nginx: PathBuf,
    folder: PathBuf,
}

impl BrowserTests {
    /// Finds or installs Node.js, Chromium, nginx and the tests' packages.
    pub fn prepare() -> Result<Self> {
        let tests = Self {
            npm: system::npm()?,
            chromium: system::chromium()?,
            nginx: system::nginx()?,
            folder: root().join("tests/e2e"),
        };
        let locked = fs::read(tests.folder.join("package-lock.json"))?;
        let installed_from = tests.folder.join("node_modules/.installed-from");
        if fs::read(&installed_from).ok().as_ref() != Some(&locked) {
            announce("Installing the browser tests' packages");
            tests.npm("ci --no-audit --no-fund").run()?;
            fs::write(installed_from, locked)?;
        }
        Ok(tests)
    }

    /// One of those in `package.json`.
    pub fn script(&self, name: &str) -> Command {
        let mut script = self.npm(&format!("run {name}"));
        script.env(system::CHROMIUM_VARIABLE, &self.chromium).env("NGINX", &self.nginx);
        script
    }

    fn npm(&self, arguments: &str) -> Command {
        let mut npm = command(&self.npm, arguments);
        npm.current_dir(&self.folder);
        npm
    }
}
