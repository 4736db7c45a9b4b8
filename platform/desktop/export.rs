//! The `export` command, which must never cost a backup.

use crate::file;
use crate::held::HeldStore;
use crate::store::FileStore;
use anyhow::{Result, bail, ensure};
use connect_it::{App, Export, Platform};
use std::collections::BTreeSet;
use std::path::Path;

/// Whether the file is one that a save with one of these `keys` has or would have, or its copy, or its damaged form.
fn is_a_save(path: &Path, folder: &Path, keys: &BTreeSet<String>) -> Option<bool> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path)).ok()?;
    // Some file systems know no letter case.
    let name = path.file_name()?.to_str()?.to_lowercase();
    let key = name.strip_suffix(".json")?.split(".damaged-").next()?.trim_end_matches(".copy");
    Some(keys.contains(key) && path.parent()?.canonicalize().ok()? == folder.canonicalize().ok()?)
}

pub fn run(path: &Path, folder: &Path) -> Result<()> {
    // Damage that one export had set aside would go unnoticed by the next.
    let store = HeldStore::new(FileStore::new(folder.to_owned()));
    let keys = store.keys.clone();
    let Export { file, is_blank, left_out, .. } = App::new(0, Box::new(store), Platform::default()).checked_export();
    let name = if file::is_a_stream(path) { "the export".into() } else { path.display().to_string() };
    if is_a_save(path, folder, &keys.borrow()) == Some(true) {
        bail!("{name} was not written, since that is the name of a save. Give another name or folder");
    }
    let Some(contents) = file else {
        match left_out {
            Some(saves) if folder.is_dir() => bail!("{name} was not written, since no save can be used: {saves}"),
            _ => bail!("there are no saves in {}", folder.display()),
        }
    };
    if !file::is_a_stream(path) && std::fs::metadata(path).is_ok_and(|earlier| earlier.is_file() && earlier.len() > 0) {
        if let Some(saves) = left_out {
            bail!(
                "{name} was kept, since the export would lack these saves: {saves}. Give a new name to export the rest"
            );
        }
        ensure!(!is_blank, "{name} was kept, since nothing has been played in {}", folder.display());
    }
    file::replace(path, contents.as_bytes())?;
    left_out.map_or(Ok(()), |saves| bail!("{name} was written, but lacks these saves: {saves}"))
}
