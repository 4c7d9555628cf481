//! Puts a module's functions in an order that compresses well.
//!
//! Generic code is many near copies, but gzip sees only the last 32 KB. Here each function follows those most like it.

use std::{collections::HashMap, convert::Infallible};

use anyhow::Result;
use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{CodeSectionReader, CustomSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are compared by the runs of this many bytes that they share.
const RUN_BYTES: usize = 5;

/// A run that is in more functions than this tells nothing about them.
const COMMON: usize = 400;

/// How much of a likeness still counts one function later.
const FADING: f32 = 0.8;

pub fn pack(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = by_likeness(&bodies);
    let mut new_indices: Vec<u32> = (0..(imported + order.len()) as u32).collect();
    for (place, &function) in order.iter().enumerate() {
        new_indices[imported + function] = (imported + place) as u32;
    }

    let mut module = Module::new();
    Reordering { order, new_indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    wasmparser::validate(module.as_slice())?;
    Ok(module.finish())
}

fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut runs: Vec<Vec<&[u8]>> = bodies.iter().map(|body| body.windows(RUN_BYTES).collect()).collect();
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, own) in runs.iter_mut().enumerate() {
        own.sort_unstable();
        own.dedup();
        own.iter().for_each(|run| holders.entry(run).or_default().push(function));
    }

    let mut likeness = vec![0.0_f32; bodies.len()];
    let (mut order, mut waiting) = (Vec::new(), Vec::from_iter(0..bodies.len()));
    while let Some(best) = (0..waiting.len()).max_by(|&a, &b| likeness[waiting[a]].total_cmp(&likeness[waiting[b]])) {
        let placed = waiting.swap_remove(best);
        order.push(placed);
        likeness.iter_mut().for_each(|score| *score = if score.is_normal() { *score * FADING } else { 0.0 });
        for sharers in runs[placed].iter().map(|run| &holders[run]).filter(|sharers| sharers.len() < COMMON) {
            let rarity = (sharers.len() as f32).sqrt().recip();
            sharers
                .iter()
                .for_each(|&other| likeness[other] += rarity / (runs[other].len() + runs[placed].len()) as f32);
        }
    }
    order
}

struct Reordering {
    /// The module's own functions, by their old places among themselves.
    order: Vec<usize>,
    /// By old index. Imported functions come first, and stay where they are.
    new_indices: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_function_section(&mut self, new: &mut FunctionSection, old: FunctionSectionReader) -> Result<(), Error> {
        let types: Vec<u32> = old.into_iter().collect::<Result<_, _>>()?;
        self.order.iter().for_each(|&function| _ = new.function(types[function]));
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies: Vec<_> = old.into_iter().collect::<Result<_, _>>()?;
        self.order.clone().into_iter().try_for_each(|function| self.parse_function_body(new, bodies[function].clone()))
    }

    /// A browser needs none of them, and they could name functions by their old indices.
    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Result<(), Error> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_copies_end_up_side_by_side() {
        let bodies: [&[u8]; 5] = [b"a marble hops", b"the star shines", b"", b"a marble steps", b"the star sets"];
        let order = by_likeness(&bodies);
        let place = |function| order.iter().position(|&other| other == function).unwrap();
        assert_eq!((order.len(), place(0).abs_diff(place(3)), place(1).abs_diff(place(4))), (5, 1, 1));
    }
}
