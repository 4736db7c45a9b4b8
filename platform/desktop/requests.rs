//! The clipboard and files, on the app's request.

use anyhow::{Context, Result};
use connect_it::{Event, IMPORT_LIMIT, Request, ShellText};
use minifb::Window;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

/// Reads no further than it takes to know that a file is too large.
pub fn read_up_to(limit: usize, path: &Path) -> std::io::Result<Vec<u8>> {
    let mut contents = Vec::new();
    std::fs::File::open(path)?.take(limit as u64 + 1).read_to_end(&mut contents)?;
    Ok(contents)
}

/// Like a browser, beside an earlier file of that name.
fn write_new(folder: &Path, name: &str, contents: &str) -> Result<PathBuf> {
    let numbered = (2..).map(|number| name.replacen('.', &format!("-{number}."), 1));
    let path = [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name)).find(|path| !path.exists());
    let path = path.context("there is no free name")?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(contents.as_bytes())?;
    file.persist_noclobber(&path)?;
    Ok(path)
}

fn download(name: &str, contents: &str) -> ShellText {
    let Some(folders) = directories::UserDirs::new() else { return ShellText::NoHomeFolder };
    let folder = folders.download_dir().filter(|folder| folder.is_dir()).unwrap_or(folders.home_dir());
    match write_new(folder, name, contents) {
        Ok(path) => ShellText::ExportedTo { path: path.display().to_string() },
        Err(error) => ShellText::NotExported { cause: format!("{error:#}") },
    }
}

/// With an owner the chooser stays in front of the window, which takes no clicks meanwhile.
fn choose_file(owner: &Window) -> Option<PathBuf> {
    rfd::FileDialog::new().set_parent(owner).pick_file()
}

pub fn paste() -> Event {
    match arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()) {
        Ok(text) => Event::Paste(text),
        Err(_) => Event::Tell(ShellText::NothingToPaste),
    }
}

#[derive(Default)]
pub struct Requests {
    /// Under X11 copied text lasts only as long as its owner.
    clipboard: Option<arboard::Clipboard>,
}

impl Requests {
    /// Gives the answer for the app, if there is one.
    pub fn obey(&mut self, request: Request, window: &Window) -> Option<Event> {
        let told = match request {
            Request::Copy { text, done } => {
                let copied =
                    arboard::Clipboard::new().and_then(|clipboard| self.clipboard.insert(clipboard).set_text(text));
                match copied {
                    Ok(()) => return Some(Event::Notice(done.into())),
                    Err(error) => ShellText::NotCopied { cause: error.to_string() },
                }
            }
            Request::Download { name, contents } => download(&name, &contents),
            Request::ChooseFile => match choose_file(window).map(|path| read_up_to(IMPORT_LIMIT, &path)) {
                Some(Ok(contents)) => return Some(Event::Import(contents)),
                Some(Err(error)) => ShellText::FileUnreadable { cause: error.kind().to_string() },
                None => ShellText::NoFileChosen,
            },
            Request::Paste => return Some(paste()),
            _ => return None,
        };
        Some(Event::Tell(told))
    }
}
