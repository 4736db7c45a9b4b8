//! The Linux program, with what a desktop's menu needs to list it.

use crate::web::icon;
use anyhow::Result;
use std::fs;
use std::path::Path;

const ENTRY: &str = "[Desktop Entry]
Type=Application
Name=Connect-it!
Exec=connect-it
Icon=connect-it
Terminal=false
Categories=Game;LogicGame;
StartupWMClass=Connect-it
";

fn entry() -> String {
    let mut entry = ENTRY.to_owned();
    for (tag, texts) in connect_it::page_texts() {
        let key = match tag {
            "en" => "Comment".into(),
            "zh-Hans" => "Comment[zh_CN]".into(),
            _ => format!("Comment[{}]", tag.replace('-', "_")),
        };
        entry
            .extend(texts.iter().filter(|(name, _)| *name == "description").map(|(_, text)| format!("{key}={text}\n")));
    }
    entry
}

pub fn lay_out(program: &Path, folder: &Path) -> Result<()> {
    fs::copy(program, folder.join("connect-it"))?;
    fs::write(folder.join("connect-it.desktop"), entry())?;
    Ok(fs::write(folder.join("connect-it.png"), icon(256))?)
}
