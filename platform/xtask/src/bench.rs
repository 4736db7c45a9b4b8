#[derive(Clone, clap::ValueEnum)]
pub enum Part {
    A,
}
pub fn run(_: &[Part]) -> anyhow::Result<()> {
    Ok(())
}
