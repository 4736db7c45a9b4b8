//! The clipboard and files, on the app's request.

use anyhow::{Context, Result};
use connect_it::{Event, IMPORT_LIMIT, Request};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

/// Reads no further than it takes to know that a file is too large.
pub fn read_up_to(limit: usize, path: &Path) -> std::io::Result<Vec<u8>> {
    let mut contents = Vec::new();
    std::fs::File::open(path)?.take(limit as u64 + 1).read_to_end(&mut contents)?;
    Ok(contents)
}

/// Into the downloads folder and, like a browser, beside an earlier file of that name.
fn download(name: &str, contents: &str) -> Result<PathBuf> {
    let folders = directories::UserDirs::new().context("there is no home folder")?;
    let folder = folders.download_dir().filter(|folder| folder.is_dir()).unwrap_or(folders.home_dir());
    let numbered = (2..).map(|number| name.replacen('.', &format!("-{number}."), 1));
    let path = [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name)).find(|path| !path.exists());
    let path = path.context("there is no free name")?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(contents.as_bytes())?;
    file.persist_noclobber(&path)?;
    Ok(path)
}

pub fn paste() -> Event {
    match arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()) {
        Ok(text) => Event::Paste(text),
        Err(_) => Event::Notice("The clipboard holds no text.".into()),
    }
}

#[derive(Default)]
pub struct Requests {
    /// Under X11 copied text lasts only as long as its owner.
    clipboard: Option<arboard::Clipboard>,
}

impl Requests {
    /// Gives the answer for the app, if there is one.
    pub fn obey(&mut self, request: Request) -> Option<Event> {
        let notice = match request {
            Request::Copy { text, done } => {
                let copied =
                    arboard::Clipboard::new().and_then(|clipboard| self.clipboard.insert(clipboard).set_text(text));
                copied.map_or_else(|error| format!("Not copied: {error}"), |()| done.into())
            }
            Request::Download { name, contents } => match download(&name, &contents) {
                Ok(path) => format!("Exported to {}", path.display()),
                Err(error) => format!("Not exported: {error:#}."),
            },
            Request::ChooseFile => match rfd::FileDialog::new().pick_file().map(|path| read_up_to(IMPORT_LIMIT, &path))
            {
                Some(Ok(contents)) => return Some(Event::Import(contents)),
                Some(Err(error)) => {
                    format!("The file cannot be read ({}). Choose another, or a copy of it.", error.kind())
                }
                None => "No file was chosen. The command connect-it import FILE works too.".into(),
            },
            Request::Paste => return Some(paste()),
            _ => return None,
        };
        Some(Event::Notice(notice))
    }
}
