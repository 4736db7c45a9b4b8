//! What the releases promised: commit 021f41e in this folder, and commit 346b868 in `second`. The JSON files were
//! written by those commits and each `program.rs` was written against its own: none of them is ever edited.

mod deals;
mod program;
mod saves;
mod second;
