//! The benchmark. `cargo xtask bench` builds the pages for it. It prints Markdown tables and asserts no speed.

mod desktop;
mod frames;
mod hints;
mod history;
mod page;
mod recordings;
mod review;

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn heading(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 10] = [
        ("frames", frames::run),
        ("start", page::run_start),
        ("play", page::run_play),
        ("waits", page::run_waits),
        ("upkeep", page::run_upkeep),
        ("desktop", desktop::run),
        ("history", history::run),
        ("hints", hints::run),
        ("climb", hints::run_climbs),
        ("review", review::run),
    ];
    for (_, run) in parts.into_iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name)) {
        run();
    }
}
