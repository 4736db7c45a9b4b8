//! Builds the page's program, and packs it as `unpack.js` expects.

mod imports;
mod order;
mod streams;
mod traps;

use crate::tools::{WASM, run, step, wasm_cargo};
use anyhow::Result;
use base64::prelude::*;
use connect_it_kit::root;

/// For the link. A build for size leaves even slice indexing a call, and a browser compiles each function apart.
const INLINING: &str = "-Cllvm-args=-inline-threshold=30";

pub struct Program {
    /// Its streams, gzipped, in Base64, which loses less to the page's own gzip than denser alphabets do.
    pub packed: String,
    pub glue: String,
}

impl Program {
    pub fn build(for_bench: bool) -> Result<Program> {
        step("Building the page's program");
        let mut cargo = wasm_cargo(&format!("rustc --locked --package connect-it-web --profile web --target {WASM}"))?;
        let folder = root().join(if for_bench { "target/wasm-bench" } else { "target/wasm" });
        // Panic messages name their source files, which must not give away the builder's folders.
        let home = std::env::var("CARGO_HOME").unwrap_or_default();
        let flags = format!(
            "-Ctarget-feature=+simd128\x1f--remap-path-prefix={home}=cargo\x1f--remap-path-prefix={}=",
            root().display()
        );
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags).arg("--target-dir").arg(&folder);
        cargo.args(for_bench.then_some("--features=bench"));
        run(cargo.args(["--", INLINING]))?;

        step("Binding and compressing it");
        let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
        bindgen.input_path(folder.join(WASM).join("web/connect_it_web.wasm")).no_modules(true)?;
        let mut output = bindgen
            .remove_name_section(true)
            .remove_producers_section(true)
            .omit_default_module_path(true)
            .generate_output()?;
        let glue = output.js().to_owned();

        let glue = imports::numbered(output.wasm_mut(), &glue);
        traps::for_panics(output.wasm_mut());
        let streams = streams::split(&order::alike_together(&output.wasm_mut().emit_wasm())?)?;
        // Each stream needs blocks of its own, and so does each table among the data.
        let options =
            zopfli::Options { iteration_count: 25.try_into()?, maximum_block_splits: 60, ..Default::default() };
        let mut gzipped = Vec::new();
        zopfli::compress(options, zopfli::Format::Gzip, &streams[..], &mut gzipped)?;
        Ok(Program { packed: BASE64_STANDARD.encode(gzipped), glue })
    }
}
