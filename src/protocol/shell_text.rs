//! What a shell has to tell the player, so that its words are in the catalogue too.

use crate::words::format::system_cause;
use crate::words::{Language, Text, message, text};
use std::fmt;

/// To send as [`Event::Tell`](crate::Event::Tell). Displayed, it is in English, as a [`Store`](crate::Store) gives its
/// causes. A `cause` is in the system's or a library's words.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "bench", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ShellText {
    ExportedAs {
        name: String,
    },
    ExportedTo {
        path: String,
    },
    NotExported {
        cause: String,
    },
    NoHomeFolder,
    NotCopied {
        cause: String,
    },
    NothingToPaste,
    NoFileChosen,
    FileUnreadable {
        cause: String,
    },
    /// The app on an iPhone's Home Screen has a store of its own.
    SavesAreInSafari,
    StorageFull,
    StorageBlocked,
    DiskFull,
    FolderUnusable {
        cause: String,
    },
    /// The browser allows no sound until the player has tapped.
    TapForSound,
}

impl ShellText {
    pub(crate) fn text(self) -> Text {
        match self {
            ShellText::ExportedAs { name } => text!(shell_exported_as, name),
            ShellText::ExportedTo { path } => text!(shell_exported_to, path),
            ShellText::NotExported { cause } => text!(shell_not_exported, cause = system_cause(cause)),
            ShellText::NoHomeFolder => text!(shell_no_home_folder),
            ShellText::NotCopied { cause } => text!(shell_not_copied, cause = system_cause(cause)),
            ShellText::NothingToPaste => text!(shell_nothing_to_paste),
            ShellText::NoFileChosen => text!(shell_no_file_chosen),
            ShellText::FileUnreadable { cause } => text!(shell_file_unreadable, cause = system_cause(cause)),
            ShellText::SavesAreInSafari => text!(shell_saves_in_safari),
            ShellText::TapForSound => text!(shell_tap_for_sound),
            ShellText::StorageFull => text!(store_browser_full),
            ShellText::StorageBlocked => text!(store_browser_blocks),
            ShellText::DiskFull => text!(store_disk_full),
            ShellText::FolderUnusable { cause } => text!(store_folder_unusable, cause = system_cause(cause)),
        }
    }
}

impl fmt::Display for ShellText {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&Language::ENGLISH.words(&self.clone().text()))
    }
}

/// For each language's tag, English first: what the page says without the program, by the names of its placeholders.
pub fn page_texts() -> Vec<(&'static str, Vec<(&'static str, &'static str)>)> {
    let messages = [
        ("name", message!(app_name)),
        ("description", message!(page_description)),
        ("invitation", message!(page_invitation)),
        ("needs_script", message!(page_needs_script)),
        ("too_old", message!(page_too_old)),
        ("crashed", message!(page_crashed)),
        ("copy_prompt", message!(page_copy_prompt)),
        ("paste_prompt", message!(page_paste_prompt)),
    ];
    let texts = |language: Language| messages.map(|(name, message)| (name, language.line(message))).into();
    Language::all().map(|language| (language.tag(), texts(language))).collect()
}
