//! The tasks that drive browsers for longer than the tests may: `bench` and `smoke`.

use anyhow::Result;

use crate::{
    browser_tests::BrowserTests,
    build,
    process::{Run, announce},
    system, tools,
};

pub fn speed() -> Result<()> {
    let browser_tests = BrowserTests::prepare()?;
    build::everything()?;
    announce("Timing the page");
    browser_tests.script("bench").run()
}

pub fn other_browsers() -> Result<()> {
    let browser_tests = BrowserTests::prepare()?;
    let programs = [
        ("FIREFOX", system::firefox()?),
        ("GECKODRIVER", tools::geckodriver()?),
        ("WEBKIT_DRIVER", system::webkit_driver()?),
        ("XVFB", system::xvfb()?),
    ];
    build::everything()?;
    announce("Playing in Firefox and WebKit");
    browser_tests.script("smoke").envs(programs).run()
}
