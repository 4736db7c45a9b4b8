//! Where the program speaks. On Windows it has no console of its own, so that a double click opens only the game.

use anyhow::Result;
use std::io::{IsTerminal, Write};

/// Joins the console that the program was started from. Output that is redirected stays so.
pub fn attach() {
    #[cfg(windows)]
    // SAFETY: it takes a plain value, and fails harmlessly if there is no such console.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

fn message_box(text: &str) -> rfd::MessageDialog {
    rfd::MessageDialog::new().set_title("Connect-it!").set_description(text)
}

pub fn agrees_to_import(summary: &str) -> Result<bool> {
    // A Windows prompt does not wait for such a program, and would take the answer for a command.
    if cfg!(windows) && std::io::stdin().is_terminal() {
        let question = message_box(&format!("{summary}\n\nImport it?")).set_buttons(rfd::MessageButtons::YesNo);
        return Ok(question.show() == rfd::MessageDialogResult::Yes);
    }
    write!(std::io::stderr(), "Import it? [y/N] ")?;
    let answer = std::io::stdin().lines().next().and_then(Result::ok);
    Ok(answer.is_some_and(|line| line.trim().starts_with(['y', 'Y'])))
}

pub fn warn(warning: &str) {
    // The work is done, whether or not anyone reads this.
    let _ = writeln!(std::io::stderr(), "connect-it: warning: {warning}");
}

pub fn report(error: &anyhow::Error) {
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null() {
        message_box(&format!("{error:#}")).set_level(rfd::MessageLevel::Error).show();
    }
    // If this fails too, the status is all that is left to say it.
    let _ = writeln!(std::io::stderr(), "connect-it: {error:#}");
}
