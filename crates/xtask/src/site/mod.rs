//! Turns what trunk has staged into the finished site.
//!
//! The page and the worker each go into a folder named after its content. Files in it find each other by plain names,
//! and only `index.html` names the folders, so two builds cannot be mixed.

mod budget;
mod files;
mod offline;
mod packing;
mod programs;
mod scripts;
mod streams;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::process::root;

/// Each file in `assets/` with its type, in the order in which they run.
const SCRIPTS: [(&str, &str); 3] = [("boot.js", "text/javascript"), ("start.js", "module"), ("updates.js", "module")];

pub fn finish() -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("only trunk runs this task")?);
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let (app, worker) = (site.join("app"), site.join("worker"));
    programs::page(&site, &app, is_release)?;
    programs::worker(&worker)?;

    let mut html = fs::read_to_string(site.join("index.html"))?;
    for (name, folder) in [("app", app), ("worker", worker)] {
        let placeholder = format!("{name}-HASH");
        ensure!(html.contains(&placeholder), "Index.html does not name {placeholder}");
        let lasting_name = format!("{name}-{}", files::fingerprint(&files::read(&folder)?));
        fs::rename(folder, site.join(&lasting_name))?;
        html = html.replace(&placeholder, &lasting_name);
    }
    fs::write(site.join("index.html"), with_scripts(&html)?)?;

    // A development build has no service worker, so that a reload always shows the latest source.
    if is_release {
        offline::write_service_worker(&site)?;
        // Another compiler may add a few kilobytes, and that should stop nobody from playing.
        if let Err(excess) = check_budgets(&site) {
            eprintln!("warning: {excess}");
        }
    }
    Ok(())
}

/// Prints the sizes, and fails if one is over its budget.
pub fn check_budgets(site: &Path) -> Result<()> {
    budget::check(&files::read(site)?, &files::read(&root().join("crates/ai/weights"))?)
}

/// trunk's minifier would break them: it detaches methods from their objects, and brings in newer syntax.
fn with_scripts(html: &str) -> Result<String> {
    let placeholder = "<template>SCRIPTS</template>";
    ensure!(html.contains(placeholder), "Index.html has no {placeholder}");
    let mut tags = String::new();
    for (name, kind) in SCRIPTS {
        let source = fs::read_to_string(root().join("assets").join(name))?;
        tags += &format!("<script type=\"{kind}\">{}</script>", scripts::without_comments(&source));
    }
    Ok(html.replace(placeholder, &tags))
}
