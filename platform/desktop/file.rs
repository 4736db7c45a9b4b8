//! Reading and writing a file that the user has named. The name `-` stands for the standard streams.

use crate::requests::read_up_to;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

pub const NO_OUTPUT: &str = "cannot write to standard output";

pub fn is_a_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// One byte more than `limit` at most, which shows that it is too large.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    if !is_a_stream(path) {
        return read_up_to(limit, path).with_context(|| format!("cannot read {}", path.display()));
    }
    let mut contents = Vec::new();
    io::stdin().take(limit as u64 + 1).read_to_end(&mut contents).context("cannot read standard input")?;
    Ok(contents)
}

/// Replaces the file whole or not at all.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    if is_a_stream(path) {
        return io::stdout().write_all(contents).and_then(|()| io::stdout().flush()).context(NO_OUTPUT);
    }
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
