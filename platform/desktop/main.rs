//! The desktop program: its command line.

#![cfg_attr(not(test), windows_subsystem = "windows")]

mod buffer;
mod callbacks;
mod clock;
mod console;
mod export;
mod file;
mod held;
mod keys;
// So that the tests of Windows' and macOS's logic run on Linux too.
#[cfg(all(test, target_os = "linux"))]
#[path = "hooked/keyboard.rs"]
mod hooked_keyboard;
#[cfg(all(test, target_os = "linux"))]
#[path = "hooked/measures.rs"]
mod hooked_measures;
#[cfg(all(test, target_os = "linux"))]
#[path = "hooked/mouse.rs"]
mod hooked_mouse;
mod requests;
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11/mod.rs")]
#[cfg_attr(not(all(unix, not(target_os = "macos"))), path = "hooked/mod.rs")]
mod screen;
mod signals;
mod sound;
mod store;
mod window;

use anyhow::{Context, Error, Result, bail, ensure};
use clap::error::ContextKind;
use clap::{Parser, Subcommand};
use connect_it::{App, Event, IMPORT_LIMIT, LOOK_LIMIT, MemoryStore, Platform, Time, Viewport};
use file::NO_OUTPUT;
use held::HeldStore;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use store::FileStore;

/// Three number puzzles: Connect-it!, 2048 and Fifteen.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A board to open, such as 'game=2048&seed=7', or a whole address with that after its '#'
    link: Option<String>,
    #[command(flatten)]
    without_link: WithoutLink,
}

#[derive(Parser)]
struct WithoutLink {
    #[command(flatten)]
    saves: Saves,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Args)]
struct Saves {
    /// Keep saves here instead of in the user's data folder
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,
}

#[derive(clap::Args)]
struct Picture {
    link: String,
    /// In CSS pixels
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "390x844", value_parser = parse_size)]
    size: (u32, u32),
    /// Device pixels to a CSS pixel
    #[arg(long, default_value_t = 1.0)]
    scale: f32,
    /// Draw with this look: what Copy as JSON gives in Settings, Customise
    #[arg(long, value_name = "FILE")]
    theme: Option<PathBuf>,
    /// Draw in this language, such as de or pt-BR, instead of the link's or English
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

#[derive(Subcommand)]
enum Command {
    /// Draw a link's first frame into a PNG file, without a display and without touching saves
    Render(Picture),
    /// Print the hint for a link: the next move, or for Puzzles and Fifteen the whole solution
    Solve { link: String },
    /// Write all games, scores and settings into one file, or with - to standard output
    Export { file: PathBuf },
    /// Take in an exported file, after saying what will change and asking; - is standard input, and needs --yes
    Import {
        file: PathBuf,
        /// Unite its games, days and records with those here, instead of replacing them
        #[arg(long)]
        merge: bool,
        /// Do not ask
        #[arg(long)]
        yes: bool,
    },
}

fn parse_size(text: &str) -> Result<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X', '×']).context("write it like 390x844")?;
    Ok((width.trim().parse()?, height.trim().parse()?))
}

impl Saves {
    fn folder(self) -> Result<PathBuf> {
        let usual = || Some(directories::ProjectDirs::from("", "", "connect-it")?.data_dir().to_owned());
        self.data_dir.or_else(usual).context("there is no home folder to keep saves in; give one with --data-dir")
    }
}

fn render(Picture { link, size: (width, height), scale, theme, lang, output }: Picture) -> Result<()> {
    App::check_link(&link).map_err(Error::msg)?;
    ensure!((0.05..=32.0).contains(&scale), "the scale must be from 0.05 to 32");
    let [width, height] = [width, height].map(|side| (side as f32 * scale).round() as u32);
    let most = Viewport::MAX_SIDE;
    ensure!(
        width.min(height) > 0 && width.max(height) <= most,
        "size times scale must be from 1 to {most} pixels a side"
    );

    // With a fixed seed and no date, the picture follows from the arguments alone.
    let mut app = App::new(0, Box::<MemoryStore>::default(), Platform::default());
    if let Some(file) = theme {
        app.set_look(&file::read(&file, LOOK_LIMIT)?).map_err(Error::msg)?;
    }
    app.handle(Time::default(), Event::Resize(Viewport::new(width, height, scale)));
    // Only the Daily keeps the date on which it was opened.
    app.handle(Time { monotonic: 0.0, wall: clock::now().wall }, Event::Link(link));
    if let Some(tag) = lang {
        app.set_language(&tag).map_err(Error::msg)?;
    }
    app.frame(Time::default());

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&app.pixels())?;
    file::replace(&output, &file)?;
    if output.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("png")) {
        console::warn(&format!("{} was written as a PNG, whatever its name says", output.display()));
    }
    Ok(())
}

/// Unlike `println!`, it does not panic when the reader has gone or the disk is full.
fn print_line(line: &str) -> Result<()> {
    writeln!(std::io::stdout(), "{line}").context(NO_OUTPUT)
}

fn import(file: &Path, merge: bool, yes: bool, folder: PathBuf) -> Result<()> {
    ensure!(
        yes || !file::is_a_stream(file),
        "nothing was imported: standard input cannot give both the file and your answer. Add --yes"
    );
    let contents = file::read(file, IMPORT_LIMIT)?;
    let store = FileStore::new(folder);
    let mut agreed = Ok(false);
    let agree = |summary: &str| {
        agreed = print_line(summary).and_then(|()| Ok(yes || console::agrees_to_import(summary)?));
        matches!(agreed, Ok(true))
    };
    let mut app = App::new(0, Box::new(HeldStore::new(store.clone())), Platform::default());
    if merge { app.merge(&contents, agree) } else { app.import(&contents, agree) }.map_err(Error::msg)?;
    store.flush()?;
    ensure!(agreed.context("nothing was imported")?, "nothing was imported");
    Ok(())
}

fn run(Arguments { link, without_link: WithoutLink { saves, command } }: Arguments) -> Result<()> {
    ensure!(link.is_none() || command.is_none(), "give a link or a command, or the link after the command");
    match command {
        None => {
            link.as_deref().map_or(Ok(()), App::check_link).map_err(Error::msg)?;
            window::run(link, saves.folder()?)
        }
        Some(Command::Render(picture)) => render(picture),
        Some(Command::Solve { link }) => print_line(&connect_it::solve(&link).map_err(Error::msg)?),
        Some(Command::Export { file }) => export::run(&file, &saves.folder()?),
        Some(Command::Import { file, merge, yes }) => import(&file, merge, yes, saves.folder()?),
    }
}

/// A plain word in the place of the link is no link, but a command that was mistyped.
fn check_command() -> Result<()> {
    let mistake = WithoutLink::try_parse().err();
    let detail = |kind| mistake.as_ref()?.get(kind).map(ToString::to_string);
    let is_a_word = |word: &String| word.starts_with(char::is_alphabetic) && !word.contains(['=', '%', '#', '/']);
    match (detail(ContextKind::InvalidSubcommand).filter(is_a_word), detail(ContextKind::SuggestedSubcommand)) {
        (None, _) => Ok(()),
        (Some(word), Some(similar)) => bail!("{word:?} is not a command. Did you mean {similar}?"),
        (Some(word), None) => bail!("{word:?} is neither a command nor a link. --help lists the commands"),
    }
}

fn main() -> ExitCode {
    console::attach();
    let outcome = check_command().and_then(|()| match Arguments::try_parse() {
        Ok(arguments) => run(arguments),
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        Err(help) => help.print().context(NO_OUTPUT),
    });
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    console::report(&error);
    ExitCode::FAILURE
}
