//! Leptos links in wasm-streams, whose classes are exported to JavaScript and so kept, though nothing here uses them.

use anyhow::{Context, Result};
use wasm_encoder::{CustomSection, ExportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

const CLASS_PREFIX: &str = "IntoUnderlying";
const BINDINGS: &str = "__wasm_bindgen_unstable";

/// Without those exports, so that the later steps find their code dead.
pub fn unexport(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ExportSection(exports) => {
                let mut kept = ExportSection::new();
                for export in exports {
                    let export = export?;
                    if !export.name.contains(&CLASS_PREFIX.to_lowercase()) {
                        kept.export(export.name, export.kind.into(), export.index);
                    }
                }
                module.section(&kept);
            }
            Payload::CustomSection(section) if section.name() == BINDINGS => {
                module.section(&CustomSection { name: BINDINGS.into(), data: other_bindings(section.data())?.into() });
            }
            other => {
                if let Some((id, range)) = other.as_section() {
                    module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
                }
            }
        }
    }
    Ok(module.finish())
}

/// Each binding is a version and a description, and each of those follows its own length.
fn other_bindings(mut bindings: &[u8]) -> Result<Vec<u8>> {
    let mut kept = Vec::new();
    while !bindings.is_empty() {
        let end = |start: usize| Some(start + 4 + u32::from_le_bytes(*bindings.get(start..)?.first_chunk()?) as usize);
        let split = end(0).and_then(end).and_then(|length| bindings.split_at_checked(length));
        let (binding, rest) = split.context("wasm-bindgen has changed how it lists its bindings")?;
        if !String::from_utf8_lossy(binding).contains(CLASS_PREFIX) {
            kept.extend(binding);
        }
        bindings = rest;
    }
    Ok(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn binding(description: &str) -> Vec<u8> {
        let part = |text: &str| [&(text.len() as u32).to_le_bytes(), text.as_bytes()].concat();
        [part("{}"), part(description)].concat()
    }

    #[test]
    fn only_the_streams_bindings_go_and_a_cut_list_is_an_error() {
        let all = ["alert", "IntoUnderlyingSink", "fetch"].map(binding).concat();
        assert_eq!(other_bindings(&all).unwrap(), ["alert", "fetch"].map(binding).concat());
        assert!(other_bindings(&all[..all.len() - 1]).is_err());
    }
}
