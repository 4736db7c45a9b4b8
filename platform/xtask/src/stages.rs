//! Drops the stages of tiny-skia's pipeline that filling a mask never runs: gradients, patterns and blend modes. The
//! linker must keep them all, since tiny-skia picks them from a table.

use anyhow::{Result, ensure};
use walrus::{ElementItems, FunctionId, FunctionKind, Module};

/// Those of `RasterPipelineBlitter::new_mask`. If one were missing, the browser tests would get no frame.
const USED: [&str; 7] =
    ["uniform_color", "load_dst_u8", "load_dst_u8_tail", "lerp_1_float", "lerp_u8", "store_u8", "store_u8_tail"];

fn is_unused(name: &str) -> bool {
    let path: Vec<&str> = name.split("::").collect();
    match path[..] {
        [library, "pipeline", precision @ ("lowp" | "highp"), stage, ..] if library.starts_with("tiny_skia") => {
            precision == "highp" || !USED.contains(&stage)
        }
        _ => false,
    }
}

pub fn drop_unused(module: &mut Module) -> Result<()> {
    let in_tables = module.elements.iter().flat_map(|element| match &element.items {
        ElementItems::Functions(functions) => functions.as_slice(),
        ElementItems::Expressions(..) => &[],
    });
    let unused: Vec<FunctionId> =
        in_tables.copied().filter(|&id| module.funcs.get(id).name.as_deref().is_some_and(is_unused)).collect();
    ensure!(!unused.is_empty(), "tiny-skia's stages are no longer where they were");
    for id in unused {
        if let FunctionKind::Local(function) = &mut module.funcs.get_mut(id).kind {
            let mut body = function.builder_mut().func_body();
            // An empty one ends a pipeline, whichever of the empty functions' names the compiler has left it.
            if !body.instrs().is_empty() {
                body.instrs_mut().clear();
                body.unreachable();
            }
        }
    }
    walrus::passes::gc::run(module);
    Ok(())
}
