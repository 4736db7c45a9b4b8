//! Writing a file that the user has named.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// Replaces the file whole or not at all.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    write_and_rename(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

fn write_and_rename(path: &Path, contents: &[u8]) -> io::Result<()> {
    let earlier = fs::metadata(path).ok();
    let target = match &earlier {
        // A pipe or a device is written to, never replaced.
        Some(earlier) if !earlier.is_file() => return fs::write(path, contents),
        Some(earlier) if earlier.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        // Through a symbolic link, which stays one.
        Some(_) => fs::canonicalize(path)?,
        None => std::path::absolute(path)?,
    };
    let folder = target.parent().unwrap_or(&target);
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(earlier) = earlier {
        file.as_file().set_permissions(earlier.permissions())?;
    }
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(target)?;
    Ok(())
}
