//! The site's two WebAssembly programs, each with its JavaScript.

use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};

use super::{packing, scripts, streams};
use crate::{
    process::{Run, cargo, command, root, target_folder},
    remap,
    system::WASM,
    tools,
};

/// The part of the page that is fetched once the board is up. `src/screens/later.rs` says what is in it.
pub const LATER: &str = "split_later.wasm";

const PAGE_SCRIPT: &str = "sternhalma-app.js";
const PAGE_WASM: &str = "sternhalma-app_bg.wasm";
const LINK_SCRIPT: &str = "later.js";

/// The net needs SIMD. Stripping must spare the section that tells wasm-bindgen which features it may use.
const WORKER_FLAGS: [&str; 2] = ["-Ctarget-feature=+simd128", "-Clink-arg=--keep-section=target_features"];

/// Moves the page from `site` into `folder`. A release is made again from cargo's output, as trunk cannot split it.
pub fn page(site: &Path, folder: &Path, is_release: bool) -> Result<()> {
    fs::create_dir(folder)?;
    for name in [PAGE_SCRIPT, PAGE_WASM] {
        fs::rename(site.join(name), folder.join(name)).with_context(|| format!("trunk made no {name}"))?;
    }
    if !is_release {
        return Ok(fs::write(folder.join(LINK_SCRIPT), "")?);
    }
    let main = folder.join("sternhalma-app.wasm");
    split(&target_folder()?.join(WASM).join("page/sternhalma-app.wasm"), &main, folder)?;
    bind(&main, "--target web --keep-lld-exports --no-demangle", folder)?;
    fs::remove_file(main)?;
    let mut wasm = fs::read(folder.join(PAGE_WASM))?;
    let script = scripts::number_imports(&fs::read_to_string(folder.join(PAGE_SCRIPT))?, &mut wasm);
    fs::write(folder.join(PAGE_SCRIPT), scripts::without_comments(&script))?;
    fs::write(folder.join(PAGE_WASM), wasm)?;
    for path in [PAGE_WASM, LATER].map(|name| folder.join(name)) {
        fs::write(&path, packing::pack(&fs::read(&path)?)?)?;
    }
    Ok(())
}

/// Built apart from the page, whose flags give up speed for size.
pub fn worker(folder: &Path) -> Result<()> {
    let mut build = cargo(&format!("build --locked --release --target {WASM} --package sternhalma-worker"));
    let flags: Vec<String> = WORKER_FLAGS.map(str::to_owned).into_iter().chain(remap::flags()).collect();
    build.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).run()?;
    bind(&target_folder()?.join(WASM).join("release/worker.wasm"), "--target no-modules", folder)?;
    fs::copy(root().join("assets/worker-loader.js"), folder.join("worker-loader.js"))?;
    Ok(())
}

fn split(whole: &Path, main: &Path, folder: &Path) -> Result<()> {
    let wasm = streams::unexport(&fs::read(whole)?)?;
    let (link, script) = (format!("./{LINK_SCRIPT}"), format!("./{PAGE_SCRIPT}"));
    let mut options = Options::new(&wasm);
    (options.output_dir, options.main_out_path) = (folder, main);
    (options.link_name, options.main_module) = (&link, &script);
    let advice = "cannot split the page. If RUSTFLAGS is set, it hides the flags in .cargo/config.toml";
    let parts = transform(options).map_err(|error| anyhow!("{error:#}")).context(advice)?.split_modules;
    ensure!(parts == [folder.join(LATER)], "the page should split off {LATER} alone, and gave {parts:?}");

    // Streaming fails on a host that does not know the type of a .wasm file.
    let streaming = "WebAssembly.instantiateStreaming(src, imports)";
    let loader = fs::read_to_string(folder.join(LINK_SCRIPT))?;
    ensure!(loader.contains(streaming), "the splitter's loader has changed: check that it takes any content type");
    let patient = loader.replace(streaming, "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)");
    Ok(fs::write(folder.join(LINK_SCRIPT), patient)?)
}

fn bind(wasm: &Path, flags: &str, folder: &Path) -> Result<()> {
    let flags = format!("{flags} --no-typescript --remove-name-section --remove-producers-section --out-dir");
    command(tools::wasm_bindgen()?, &flags).arg(folder).arg(wasm).run()
}
