//! Imports keep to the layers that `docs/architecture.md` states.

use connect_it_kit::root;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

type Module = Vec<String>;

/// Each module under `folder` with its source, less its tests.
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
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(path).unwrap();
            found.push((
                module,
                Vec::from_iter(text.lines().take_while(|line| !line.ends_with("mod tests {"))).join("\n"),
            ));
        }
    }
    found
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

/// Adds the path that `tokens` begin with, as seen from `module`. Lists in braces are spelt out, however deep.
fn follow(mut module: Module, tokens: &[TokenTree], found: &mut Vec<Module>) {
    match tokens.first() {
        Some(TokenTree::Group(list)) if list.delimiter() == Delimiter::Brace => {
            let inner = Vec::from_iter(list.stream());
            for item in inner.split(|token| is_mark(token, ',')).filter(|item| !item.is_empty()) {
                follow(module.clone(), item, found);
            }
            return;
        }
        Some(TokenTree::Ident(name)) if name == "crate" => module.clear(),
        Some(TokenTree::Ident(name)) if name == "super" => drop(module.pop()),
        Some(TokenTree::Ident(name)) if name != "self" => module.push(name.to_string()),
        _ => {}
    }
    match tokens {
        [_, first, second, rest @ ..] if is_mark(first, ':') && is_mark(second, ':') => follow(module, rest, found),
        _ => found.push(module),
    }
}

fn find_paths(module: &Module, stream: TokenStream, found: &mut Vec<Module>) {
    let tokens = Vec::from_iter(stream);
    for (index, token) in tokens.iter().enumerate() {
        let goes_on = tokens.get(index + 1).is_some_and(|next| is_mark(next, ':'));
        let is_within_a_path = index > 1 && tokens[index - 2..index].iter().all(|before| is_mark(before, ':'));
        match token {
            TokenTree::Group(group) => find_paths(module, group.stream(), found),
            TokenTree::Ident(name) if (name == "crate" || name == "super") && goes_on && !is_within_a_path => {
                follow(module.clone(), &tokens[index..], found)
            }
            _ => {}
        }
    }
}

/// The paths in `source` that begin with `crate` or `super`, from the crate's root.
fn imports(module: &Module, source: &str) -> Vec<Module> {
    let mut found = Vec::new();

    find_paths(module, source.parse().unwrap(), &mut found);
    found
}

/// Each import in `src/` that `is_forbidden`, given the importing module and the path.
fn imports_where(is_forbidden: impl Fn(&[&str], &[&str]) -> bool) -> Vec<String> {
    fn steps(path: &Module) -> Vec<&str> {
        path.iter().map(String::as_str).collect()
    }
    let mut found = Vec::new();
    for (module, source) in sources(&root().join("src"), &[]) {
        let forbidden =
            imports(&module, &source).into_iter().filter(|path| is_forbidden(&steps(&module), &steps(path)));
        found.extend(forbidden.map(|path| format!("{} imports {}", module.join("::"), path.join("::"))));
    }
    found
}

/// The names of what lies in this folder of `src/`.
fn names_in(folder: &str, is_wanted: fn(&Path) -> bool) -> BTreeSet<String> {
    let paths = root().join("src").join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| is_wanted(path)).map(|path| path.file_stem().unwrap().to_str().unwrap().into()).collect()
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
    while let Some(end) = needs.keys().find(|&name| needs[name].iter().all(|other| !needs.contains_key(other))) {
        needs.remove(&end.clone());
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
fn nested_lists_and_paths_in_code_are_read_and_comments_are_not() {
    let source = r#"use crate::{ui::{menu::{self, Item}, scene}, app as other}; // crate::sound
        pub(crate) fn f() { g!(x = super::super::link::plain("crate::save")); }"#;
    let found = imports(&vec!["render".into(), "mask".into()], source);
    let expected = ["ui::menu", "ui::menu::Item", "ui::scene", "app", "link::plain"];
    assert_eq!(Vec::from_iter(found.iter().map(|path| path.join("::"))), expected);
}

#[test]
fn each_layer_imports_only_what_the_docs_allow() {
    let docs = std::fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows = docs.lines().skip_while(|line| !line.starts_with("| Layer |")).skip(2);
    let mut layers: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for row in rows.take_while(|line| line.starts_with('|')) {
        let cells = Vec::from_iter(row.split('|'));
        let [name, allowed] = [cells[1], cells[3]].map(|cell| Vec::from_iter(cell.split('`').skip(1).step_by(2)));
        assert!(allowed.iter().all(|lower| layers.contains_key(lower)), "{row} lists a layer that comes after it");
        layers.insert(name[0], allowed);
    }
    let names = BTreeSet::from_iter(layers.keys().map(|name| name.to_string()));
    assert_eq!(names_in("", |path| !path.ends_with("lib.rs")), names, "every file has a layer");

    let upwards = imports_where(|from, to| from[0] != to[0] && !layers[from[0]].contains(&to[0]));
    assert_eq!(upwards, [""; 0]);
}

#[test]
fn shared_code_names_no_game_and_no_game_names_another() {
    let games = names_in("games", Path::is_dir);
    assert!(games.len() >= 3);
    let named = imports_where(|from, to| match (from, to) {
        (["games", "sample"] | ["bench", ..], _) => false,
        (_, ["games", game, ..]) => games.contains(*game) && !from.starts_with(&to[..2]),
        _ => false,
    });
    assert_eq!(named, [""; 0]);
}

#[test]
fn what_the_modes_of_connect_it_share_names_no_mode() {
    let all = sources(&root().join("src/games/connect_it"), &[]);
    let with_rules = all.iter().filter(|(_, source)| source.contains("impl ModeRules for"));
    let modes = Vec::from_iter(with_rules.map(|(module, _)| module[0].as_str()));
    assert!(modes.len() >= 3);
    // The sample and two tests play the endless game.
    let is_shared = |name: &str| !modes.contains(&name) && !["sample", "continuity", "long_game"].contains(&name);
    let named = imports_where(|from, to| match (from, to) {
        (["games", "connect_it", from, ..], ["games", "connect_it", to, ..]) => is_shared(from) && modes.contains(to),
        _ => false,
    });
    assert_eq!(named, [""; 0]);
}

#[test]
fn rules_import_nothing_of_the_screen() {
    let is_pure = |name: &&str| ["rules", "position", "board", "hint", "records"].contains(name);
    assert!(!imports_where(|from, _| from.iter().any(is_pure)).is_empty());
    assert_eq!(imports_where(|from, to| from.iter().any(is_pure) && to[0] == "ui"), [""; 0]);
}
