//! What commit 021f41e, the first release, promised. The JSON files were written by that commit and `program.rs` was
//! written against it: none of them is ever edited.

mod deals;
mod program;
mod saves;
