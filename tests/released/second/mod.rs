//! What commit 346b868 added: Climb, the calendar, Redo, sound and a look of one's own.

mod deals;
// A released program may use a name that has since got a better one.
#[allow(deprecated)]
mod program;
mod saves;
