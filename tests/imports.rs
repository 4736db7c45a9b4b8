//! Imports point one way: among the modules of any one folder there is no circle, and rules know nothing of the screen.

use connect_it_kit::root;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

type Module = Vec<String>;

/// Each module under `folder` with its source, less its comments and tests.
fn sources(folder: &Path, module: &[String]) -> Vec<(Module, String)> {
    let mut found = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = match path.file_stem().unwrap().to_str().unwrap() {
            "mod" | "lib" | "main" => None,
            "x11" | "hooked" => Some("screen".to_owned()),
            "windows" | "macos" => Some("system".to_owned()),
            "pulse" | "cpal" => Some("device".to_owned()),
            name => Some(name.to_owned()),
        };
        let module: Module = module.iter().cloned().chain(name).collect();
        if path.is_dir() {
            found.extend(sources(&path, &module));
        } else {
            let text = std::fs::read_to_string(path).unwrap();
            let code = text.lines().take_while(|line| !line.ends_with("mod tests {"));
            found.push((module, code.filter(|line| !line.trim_start().starts_with("//")).collect()));
        }
    }
    found
}

/// The paths in `source` that begin with `crate` or `super`, from the crate's root. A list in braces is spelt out.
fn imports(module: &[String], source: &str) -> Vec<Module> {
    let is_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let mut found = Vec::new();
    for (start, _) in source.match_indices("crate::").chain(source.match_indices("super::")) {
        if source[..start].ends_with(is_path) {
            continue;
        }
        let length = source[start..].find(|c| !is_path(c)).unwrap();
        let (path, rest) = source[start..].split_at(length);
        let list = rest.strip_prefix('{').map_or("", |rest| rest.split('}').next().unwrap());
        for ending in list.split(',') {
            let mut target = module.to_vec();
            for step in format!("{path}{}", ending.trim()).split("::") {
                match step {
                    "crate" => target.clear(),
                    "super" => drop(target.pop()),
                    name => target.push(name.to_owned()),
                }
            }
            found.push(target);
        }
    }
    found
}

/// The modules that lie on a circle, or lead to one.
fn in_circles(sources: &[(Module, String)]) -> Vec<String> {
    let mut needs: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (module, source) in sources {
        for target in imports(module, source) {
            if let Some(fork) = module.iter().zip(&target).position(|(from, to)| from != to) {
                needs.entry(module[..=fork].join("::")).or_default().insert(target[..=fork].join("::"));
            }
        }
    }
    while let Some(leaf) = needs.keys().find(|&name| needs[name].iter().all(|other| !needs.contains_key(other))) {
        needs.remove(&leaf.clone());
    }
    needs.into_keys().collect()
}

#[test]
fn there_is_no_circle() {
    for folder in ["src", "platform/desktop"] {
        assert_eq!(in_circles(&sources(&root().join(folder), &[])), [""; 0], "in {folder}");
    }
    let module = |name: &str, source: &str| (vec!["ui".to_owned(), name.to_owned()], source.to_owned());
    let circle = [module("scene", "use super::{action, menu};"), module("menu", "use crate::ui::scene::Scene;")];
    assert_eq!(in_circles(&circle), ["ui::menu", "ui::scene"]);
}

#[test]
fn rules_saves_and_the_session_import_nothing_of_the_screen() {
    let is_pure = |module: &Module| {
        module.iter().any(|name| ["session", "save", "rules", "board", "hint", "records"].contains(&name.as_str()))
    };
    let pure: Vec<_> = sources(&root().join("src"), &[]).into_iter().filter(|(module, _)| is_pure(module)).collect();
    assert!(pure.len() > 15);
    for (module, source) in pure {
        let screen = imports(&module, &source).into_iter().find(|target| ["ui", "render"].contains(&&*target[0]));
        assert_eq!(screen, None, "in {module:?}");
    }
}
