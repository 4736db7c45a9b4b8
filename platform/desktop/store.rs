//! Records as files, written atomically and off the frame's thread.
//!
//! There are two lanes. A record is renamed into place at once, which a killed process survives. Its copy is synced to
//! the disk first, which a power cut survives, and may take its time without holding the next move back.

use connect_it::{ShellText, Store};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tempfile::NamedTempFile;

const RETRY: Duration = Duration::from_millis(500);
const TEMPORARY_PREFIX: &str = ".saving";

#[derive(Default)]
struct Queue {
    /// Accepted and not yet on disk.
    waiting: BTreeMap<String, Arc<str>>,
    /// Each file as this window last read or wrote it.
    known: BTreeMap<String, Vec<u8>>,
    trouble: Option<String>,
}

#[derive(Default)]
struct Lane {
    queue: Mutex<Queue>,
    changed: Condvar,
}

#[derive(Clone)]
pub struct FileStore {
    folder: PathBuf,
    records: Arc<Lane>,
    copies: Arc<Lane>,
}

fn cause(error: io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => ShellText::DiskFull.to_string(),
        kind => ShellText::FolderUnusable { cause: kind.to_string() }.to_string(),
    }
}

fn path_of(folder: &Path, key: &str) -> PathBuf {
    folder.join(format!("{key}.json"))
}

fn read_file(path: &Path) -> io::Result<Option<Vec<u8>>> {
    fs::read(path).map(Some).or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(None) } else { Err(error) })
}

/// A file that only has to be renamed into place.
fn stage(folder: &Path, value: &str) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().prefix(TEMPORARY_PREFIX).tempfile_in(folder)?;
    file.as_file_mut().write_all(value.as_bytes())?;
    Ok(file)
}

/// Keeps other windows from writing records, until it is dropped.
fn lock_folder(folder: &Path) -> io::Result<File> {
    let lock = File::create(folder.join(".lock"))?;
    lock.lock()?;
    Ok(lock)
}

/// Writes a record unless another window has since it was `known`, and a copy in any case. Returns whether it did.
fn land(folder: &Path, key: &str, value: &str, known: Option<&[u8]>, is_copy: bool) -> io::Result<bool> {
    let file = stage(folder, value)?;
    let path = path_of(folder, key);
    let _lock;
    if is_copy {
        file.as_file().sync_all()?;
    } else {
        _lock = lock_folder(folder)?;
        if read_file(&path)?.is_some_and(|found| Some(&found[..]) != known) {
            return Ok(false);
        }
    }
    file.persist(path)?;
    Ok(true)
}

fn set_aside(folder: &Path, key: &str) -> Result<String, String> {
    let mut names = (1..).map(|number| format!("{key}.damaged-{number}"));
    let name = names.find(|name| !path_of(folder, name).exists()).unwrap_or_default();
    fs::rename(path_of(folder, key), path_of(folder, &name)).map_err(cause)?;
    Ok(name)
}

/// A kill in the middle of a write leaves its temporary file behind.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = entry.metadata().and_then(|metadata| metadata.modified()).ok().and_then(|time| time.elapsed().ok());
        if entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX) && age > Some(Duration::from_secs(60)) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

impl Lane {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_while(&self, condition: impl FnMut(&mut Queue) -> bool) -> MutexGuard<'_, Queue> {
        self.changed.wait_while(self.lock(), condition).unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until everything is on disk, or has failed once more.
    fn drain(&self) -> MutexGuard<'_, Queue> {
        self.lock().trouble = None;
        self.wait_while(|queue| !queue.waiting.is_empty() && queue.trouble.is_none())
    }

    fn work(&self, folder: &Path, is_copy: bool) {
        loop {
            let (batch, mut trouble) = (self.wait_while(|queue| queue.waiting.is_empty()).waiting.clone(), None);
            // A shelf, whose key is its ledger's and more, must have a game before the ledger lets go of it.
            for (key, value) in batch.into_iter().rev() {
                let known = self.lock().known.get(&key).cloned();
                match land(folder, &key, &value, known.as_deref(), is_copy) {
                    Err(error) => {
                        trouble = Some(cause(error));
                        break;
                    }
                    Ok(landed) => {
                        let mut queue = self.lock();
                        if !landed || queue.waiting.get(&key) == Some(&value) {
                            queue.waiting.remove(&key);
                        }
                        if landed {
                            queue.known.insert(key, value.as_bytes().into());
                        }
                    }
                }
            }
            self.lock().trouble.clone_from(&trouble);
            self.changed.notify_all();
            if trouble.is_some() {
                std::thread::sleep(RETRY);
            }
        }
    }
}

impl FileStore {
    pub fn new(folder: PathBuf) -> FileStore {
        let [records, copies] = [false, true].map(|is_copy| {
            let lane = Arc::<Lane>::default();
            let (worker, folder) = (lane.clone(), folder.clone());
            std::thread::spawn(move || worker.work(&folder, is_copy));
            lane
        });
        FileStore { folder, records, copies }
    }

    fn lane(&self, key: &str) -> &Lane {
        if key.ends_with(".copy") { &self.copies } else { &self.records }
    }

    /// Waits until everything is on disk, or has failed once more.
    pub fn flush(&self) -> anyhow::Result<()> {
        for lane in [&self.records, &self.copies] {
            drop(lane.drain());
        }
        self.trouble().map_or(Ok(()), |cause| anyhow::bail!("not saved: {cause}"))
    }

    /// Not in the background, since the caller needs the outcome. No file is touched before all have found room.
    pub fn set_aside_and_write_all(&self, damaged: &[String], entries: &[(&str, &str)]) -> Result<(), String> {
        let mut queue = self.records.drain();
        if let Some(cause) = &queue.trouble {
            return Err(cause.clone());
        }
        let stage_synced = |(_, value): &(&str, &str)| {
            let file = stage(&self.folder, value)?;
            file.as_file().sync_all()?;
            Ok(file)
        };
        let files: Vec<_> = entries.iter().map(stage_synced).collect::<io::Result<_>>().map_err(cause)?;
        let _lock = lock_folder(&self.folder).map_err(cause)?;
        for key in damaged {
            set_aside(&self.folder, key)?;
        }
        for (file, &(key, value)) in files.into_iter().zip(entries) {
            match file.persist(path_of(&self.folder, key)) {
                Ok(_) => drop(queue.known.insert(key.to_owned(), value.into())),
                // Others are in place already, so this one is tried again like any save.
                Err(_) => drop(queue.waiting.insert(key.to_owned(), value.into())),
            }
        }
        self.records.changed.notify_all();
        Ok(())
    }
}

impl Store for FileStore {
    fn read(&mut self, key: &str) -> Result<Option<Vec<u8>>, String> {
        let mut queue = self.lane(key).lock();
        if let Some(value) = queue.waiting.get(key) {
            return Ok(Some(value.as_bytes().into()));
        }
        let found = read_file(&path_of(&self.folder, key)).map_err(cause)?;
        queue.known.extend(found.clone().map(|bytes| (key.to_owned(), bytes)));
        Ok(found)
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), String> {
        self.lane(key).lock().waiting.insert(key.to_owned(), value.into());
        self.lane(key).changed.notify_all();
        Ok(())
    }

    fn set_aside(&mut self, key: &str) -> Result<String, String> {
        set_aside(&self.folder, key)
    }

    fn write_all(&mut self, entries: &[(&str, &str)]) -> Result<(), String> {
        self.set_aside_and_write_all(&[], entries)
    }

    fn trouble(&self) -> Option<String> {
        self.records.lock().trouble.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_made_before_another_windows_was_seen_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let [mut first, mut second] = [0, 1].map(|_| FileStore::new(folder.path().into()));
        assert_eq!(second.read("game"), Ok(None));
        first.write("game", "newer").unwrap();
        first.flush().unwrap();
        second.write("game", "stale").unwrap();
        second.flush().unwrap();
        assert_eq!(second.read("game"), Ok(Some(b"newer".into())));
        second.write("game", "newest").unwrap();
        second.flush().unwrap();
        assert_eq!(first.read("game"), Ok(Some(b"newest".into())));
    }

    #[test]
    fn a_blocked_disk_does_not_block_the_caller() {
        let folder = tempfile::tempdir().unwrap();
        let (mut store, lock) =
            (FileStore::new(folder.path().into()), File::create(folder.path().join(".lock")).unwrap());
        lock.lock().unwrap();
        for value in ["one", "two"] {
            store.write("game", value).unwrap();
            assert_eq!(store.read("game"), Ok(Some(value.into())));
        }
        assert!(!path_of(folder.path(), "game").exists());
        drop(lock);
        store.flush().unwrap();
        assert_eq!(fs::read(path_of(folder.path(), "game")).unwrap(), b"two");
    }
}
