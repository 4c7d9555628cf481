//! Says what a first build is about to do, since it is long enough to pass for a hang.

use anyhow::Result;

use crate::{
    process::{announce, target_folder},
    system::WASM,
    tools,
};

/// Silent once the tools are there and the page has been compiled into `profile_folder`.
pub fn print(profile_folder: &str) -> Result<()> {
    let missing = tools::missing_for_site()?;
    let is_compiled = target_folder()?.join(WASM).join(profile_folder).join("sternhalma-app.wasm").exists();
    if missing.is_empty() && is_compiled {
        return Ok(());
    }
    announce("This first run has more to do than later ones. On two cores:");
    if !missing.is_empty() {
        let names = missing.join(" and ");
        eprintln!("  - installing {names}: seconds if there is a prebuilt copy to be had, or else up to 5 minutes");
    }
    if !is_compiled {
        eprintln!("  - compiling the game and its relay: about 5 minutes");
    }
    Ok(())
}
