//! Makes the program trap where it would panic. On the page a panic ends in a trap anyway, and its message goes nowhere.

use std::collections::HashSet;
use walrus::ir::{Instr, InstrSeq, Unreachable, VisitorMut, dfs_pre_order_mut};
use walrus::{FunctionId, Module};

/// Holds the functions of Rust's own library. Of those, the ones that never return are its panics.
struct Trapper(HashSet<FunctionId>);

impl VisitorMut for Trapper {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        let [.., (Instr::Call(call), _), (Instr::Unreachable(_), _)] = &block.instrs[..] else { return };
        if self.0.contains(&call.func) {
            block.instrs.truncate(block.instrs.len() - 2);
            // Its arguments.
            while block.instrs.pop_if(|(last, _)| matches!(last, Instr::Const(_) | Instr::LocalGet(_))).is_some() {}
            block.instrs.push((Unreachable {}.into(), Default::default()));
        }
    }
}

pub fn for_panics(program: &mut Module) {
    let is_rusts = |name: &str| ["core::", "core[", "alloc::", "alloc["].iter().any(|start| name.starts_with(start));
    let library = program.funcs.iter().filter(|function| function.name.as_deref().is_some_and(is_rusts));
    let mut trapper = Trapper(library.map(|function| function.id()).collect());
    for (_, function) in program.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut trapper, function, function.entry_block());
    }
    walrus::passes::gc::run(program);
}
