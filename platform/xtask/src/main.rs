//! The project's tasks: `cargo xtask …`.

mod bench;
mod checks;
mod install;
mod licences;
mod pack;
mod program;
mod pulseaudio;
mod serve;
mod tools;
mod web;
mod wine;

use anyhow::Result;
use clap::Parser;
use connect_it_kit::root;
use program::Program;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build dist/index.html, the whole game in one file
    Web {
        /// Add a manifest, icons and a service worker, for installing and offline play
        #[arg(long)]
        site: bool,
    },
    /// Build the site and serve it
    Serve {
        /// Listen on the local network, and print the address as a QR code for a phone
        #[arg(long)]
        lan: bool,
        #[arg(long, default_value_t = 8048)]
        port: u16,
    },
    /// Check formatting, lints and types, for every target
    Lint,
    /// Run all tests, installing what they need
    Test,
    /// Run the window's tests against the Windows program, under Wine
    Wine,
    /// Compare frames with golden/
    Golden {
        /// Write the frames instead. Look at them before you commit them
        #[arg(long)]
        update: bool,
    },
    /// Gather the libraries' licence texts into platform/licences
    Licences,
    /// Generate the levels of Puzzles from their seeds, and print their curve
    Puzzles,
    /// Put a release's files and their checksums into dist/release
    Pack {
        /// `page`, or a target to build the program for, such as x86_64-unknown-linux-gnu
        #[arg(required = true)]
        parts: Vec<String>,
    },
    /// Measure speed, size and the strength of the hints
    Bench {
        /// Only these parts. `page` is start, play, waits and upkeep; `moves`, `profile` and `late` are names of play
        #[arg(value_parser = ["frames", "page", "start", "play", "moves", "profile", "late", "waits", "upkeep", "desktop", "history", "hints", "climb", "review"])]
        parts: Vec<String>,
    },
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Web { site } => web::write(&Program::build(false)?, &root().join("dist"), site),
        Task::Serve { lan, port } => serve::run(lan, port),
        Task::Lint => checks::lint(),
        Task::Test => checks::test(),
        Task::Wine => wine::test(),
        Task::Golden { update } => checks::golden(update),
        Task::Licences => licences::run(true),
        Task::Puzzles => tools::run(&mut tools::command("cargo run --locked --features bench --example puzzles")),
        Task::Pack { parts } => pack::pack(&parts),
        Task::Bench { parts } => bench::run(&parts),
    }
}
