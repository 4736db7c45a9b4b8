//! Puts functions that are alike side by side, since gzip looks back only 32 kB. Many are one generic function,
//! compiled for each mode.

use super::streams::deal;
use anyhow::Result;
use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are compared by their runs of so many instructions.
const RUN: usize = 12;
/// A run that more functions have says nothing of any.
const MOST_SHARERS: usize = 60;
/// So many bytes of instructions count as near.
const NEAR: usize = 14_000;

/// For each run that some functions share, those functions.
fn sharers(instructions: &[Vec<u8>]) -> Vec<Vec<usize>> {
    let mut by_run: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, instructions) in instructions.iter().enumerate() {
        for run in HashSet::<&[u8]>::from_iter(instructions.windows(RUN)) {
            by_run.entry(run).or_default().push(function);
        }
    }
    by_run.into_values().filter(|functions| (2..=MOST_SHARERS).contains(&functions.len())).collect()
}

/// How many of each function's runs are also in the functions that were placed last.
struct Likeness {
    sharers: Vec<Vec<usize>>,
    runs_of: Vec<Vec<usize>>,
    /// For each run, how many of those functions have it.
    near: Vec<i32>,
    scores: Vec<i32>,
}

impl Likeness {
    fn new(instructions: &[Vec<u8>]) -> Likeness {
        let (sharers, mut runs_of) = (sharers(instructions), vec![Vec::new(); instructions.len()]);
        for (run, functions) in sharers.iter().enumerate() {
            functions.iter().for_each(|&function| runs_of[function].push(run));
        }
        Likeness { near: vec![0; sharers.len()], scores: vec![0; instructions.len()], sharers, runs_of }
    }

    /// `change` is 1 as the function comes near, and -1 as it falls behind.
    fn count(&mut self, function: usize, change: i32) {
        for &run in &self.runs_of[function] {
            let was_near = self.near[run] > 0;
            self.near[run] += change;
            if was_near != (self.near[run] > 0) {
                self.sharers[run].iter().for_each(|&other| self.scores[other] += change);
            }
        }
    }
}

/// Next comes always the function that is most like those before it, for its length.
fn order(bodies: &[&[u8]]) -> Vec<usize> {
    let instructions = Vec::from_iter(bodies.iter().map(|body| deal(body)[0].clone()));
    let weights = Vec::from_iter(instructions.iter().map(|it| (it.len() as f32 + 30.0).powf(-0.8)));
    let (mut likeness, mut left) = (Likeness::new(&instructions), Vec::from_iter(0..bodies.len()));
    let (mut order, mut first_near, mut near_bytes) = (Vec::new(), 0, 0);
    loop {
        let worth = |place: &usize| likeness.scores[left[*place]] as f32 * weights[left[*place]];
        let Some(best) = (0..left.len()).max_by(|a, b| worth(a).total_cmp(&worth(b))) else { return order };
        let function = left.remove(best);
        order.push(function);
        likeness.count(function, 1);
        near_bytes += instructions[function].len();
        while near_bytes > NEAR && first_near + 1 < order.len() {
            likeness.count(order[first_near], -1);
            near_bytes -= instructions[order[first_near]].len();
            first_near += 1;
        }
    }
}

struct Reordering {
    order: Vec<usize>,
    /// For each old index. Imported functions have the first ones, and keep them.
    new_indices: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_function_section(&mut self, new: &mut FunctionSection, old: FunctionSectionReader) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &function in &self.order {
            new.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|function| self.parse_function_body(new, bodies[function].clone()))
    }
}

pub fn alike_together(program: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(program) {
        match payload? {
            Payload::ImportSection(imports) => {
                imported = imports.into_imports().flatten().filter(|it| matches!(it.ty, TypeRef::Func(_))).count();
            }
            Payload::CodeSectionEntry(body) => bodies.push(&program[body.range()]),
            _ => {}
        }
    }
    let (order, mut new_indices) = (order(&bodies), Vec::from_iter(0..(imported + bodies.len()) as u32));
    for (place, function) in order.iter().enumerate() {
        new_indices[imported + function] = (imported + place) as u32;
    }
    let mut module = Module::new();
    Reordering { order, new_indices }.parse_core_module(&mut module, Parser::new(0), program)?;
    Ok(module.finish())
}
