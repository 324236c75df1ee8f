//! Imports run one way: down the list of folders, and never in a circle within one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Each may import only from those before it.
const FOLDERS: [&str; 17] = [
    "puzzle", "verify", "notation", "picture", "search", "classic", "general", "proof", "textbook",
    "deduce", "generate", "job", "api", "cli", "state", "web", "bin",
];
const FRONT_ENDS: [&str; 4] = ["api", "cli", "state", "web"];
const BEHIND_THE_JOBS: [&str; 7] =
    ["search", "classic", "general", "proof", "textbook", "deduce", "generate"];

/// The names from the crate's root down.
type ModulePath = Vec<String>;

/// Adds the paths that start with `crate` or `super` in the code of a module. Tests are left out.
///
/// It reads tokens and not syntax, so that it sees the paths inside macros too.
fn paths_named(code: TokenStream, module: &[String], named: &mut BTreeSet<ModulePath>) {
    let tokens = Vec::from_iter(code);
    let words = Vec::from_iter(tokens.iter().map(|token| match token {
        TokenTree::Group(group) if group.delimiter() != Delimiter::Bracket => String::new(),
        _ => token.to_string(),
    }));
    let mut is_in_test = false;
    for (at, token) in tokens.iter().enumerate() {
        is_in_test |= ["[test]", "[cfg (test)]"].contains(&words[at].as_str());
        match token {
            _ if is_in_test => {
                let is_body =
                    matches!(token, TokenTree::Group(it) if it.delimiter() == Delimiter::Brace);
                is_in_test = !is_body && words[at] != ";";
            }
            _ if at >= 2 && words[at - 2..at] == [":", ":"] => {}
            TokenTree::Group(group) => paths_named(group.stream(), module, named),
            _ if ["crate", "super"].contains(&words[at].as_str())
                && words.get(at + 1).is_some_and(|it| it == ":") =>
            {
                follow(&tokens[at..], module.to_vec(), named);
            }
            _ => {}
        }
    }
}

/// Follows names and braces from the module that the path has reached.
fn follow(path: &[TokenTree], mut reached: ModulePath, named: &mut BTreeSet<ModulePath>) {
    match path.first() {
        Some(TokenTree::Ident(word)) if word == "crate" => reached.clear(),
        Some(TokenTree::Ident(word)) if word == "super" => _ = reached.pop(),
        Some(TokenTree::Ident(word)) => reached.push(word.to_string()),
        Some(TokenTree::Group(list)) => {
            for item in Vec::from_iter(list.stream()).split(|token| token.to_string() == ",") {
                follow(item, reached.clone(), named);
            }
            return;
        }
        _ => return,
    }
    match path.get(1..3) {
        Some([first, second]) if [first, second].iter().all(|it| it.to_string() == ":") => {
            follow(&path[3..], reached, named)
        }
        _ => _ = named.insert(reached),
    }
}

fn module_of(path: &Path) -> ModulePath {
    let names = path.with_extension("");
    names
        .iter()
        .skip(1)
        .map(|it| it.to_str().unwrap().to_owned())
        .filter(|it| it != "mod")
        .collect()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|it| !it.file_name().unwrap().to_str().unwrap().contains("tests"))
}

fn paths_named_under(path: &Path) -> BTreeSet<ModulePath> {
    let mut named = BTreeSet::new();
    if path.is_dir() {
        named.extend(entries(path).flat_map(|it| paths_named_under(&it)));
    } else if path.extension().is_some_and(|it| it == "rs") {
        paths_named(
            fs::read_to_string(path).unwrap().parse().unwrap(),
            &module_of(path),
            &mut named,
        );
    }
    named
}

#[test]
fn a_folder_imports_only_from_those_before_it() {
    assert_eq!(FOLDERS.len(), entries(Path::new("src")).filter(|it| it.is_dir()).count());
    for (nth, folder) in FOLDERS.iter().enumerate() {
        let named = paths_named_under(&Path::new("src").join(folder));
        let hidden: &[&str] = if FRONT_ENDS.contains(folder) { &BEHIND_THE_JOBS } else { &[] };
        for forbidden in FOLDERS[nth + 1..].iter().chain(hidden) {
            assert!(named.iter().all(|it| it[0] != *forbidden), "{folder} imports {forbidden}");
        }
    }
}

/// For each name that a folder's `mod.rs` passes on, the file or folder that it comes from.
fn exports(folder: &Path) -> BTreeMap<String, String> {
    let code = fs::read_to_string(folder.join("mod.rs")).unwrap_or_default();
    let mut paths = BTreeSet::new();
    for path in code
        .split("use ")
        .skip(1)
        .filter(|it| !it.starts_with("crate"))
        .filter_map(|it| it.split_once(';')?.0.parse().ok())
    {
        follow(&Vec::from_iter::<TokenStream>(path), Vec::new(), &mut paths);
    }
    paths.iter().filter_map(|it| Some((it.last()?.clone(), it.first()?.clone()))).collect()
}

/// The files and folders of each circle within this folder, or within those below it.
fn circles(folder: &Path) -> Vec<String> {
    let module = module_of(folder);
    let exported = exports(folder);
    let mut imports = BTreeMap::new();
    for path in entries(folder).filter(|it| !it.ends_with("mod.rs")) {
        let name = module_of(&path).pop().unwrap();
        let named = paths_named_under(&path);
        let items = named.iter().filter_map(|it| it.strip_prefix(&module[..])?.first());
        let siblings = items.map(|it| exported.get(it).unwrap_or(it));
        imports
            .insert(name.clone(), BTreeSet::from_iter(siblings.filter(|&it| *it != name).cloned()));
    }
    // Whatever imports nothing that is left, or is imported by nothing, is in no circle.
    loop {
        let left = imports.clone();
        imports.retain(|name, named| {
            named.iter().any(|it| left.contains_key(it))
                && left.values().any(|it| it.contains(name))
        });
        if imports.len() == left.len() {
            break;
        }
    }
    let own = (!imports.is_empty()).then(|| format!("{}: {:?}", folder.display(), imports.keys()));
    entries(folder).filter(|it| it.is_dir()).flat_map(|it| circles(&it)).chain(own).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(circles(Path::new("src")), [""; 0]);
}

#[test]
fn every_way_to_name_a_module_is_seen() {
    for (code, expected) in [
        ("use crate::web::X;", vec!["web::X"]),
        ("use crate::{job::{A, cli}, web::X};", vec!["job::A", "job::cli", "web::X"]),
        ("use super::super::web::X;", vec!["web::X"]),
        ("use super::{super::web::X, cli};", vec!["a::cli", "web::X"]),
        ("fn f(x:crate::web::X) { html! { <crate::cli::Y /> } }", vec!["cli::Y", "web::X"]),
        ("#[cfg(test)] mod tests { use crate::cli; } use crate::web;", vec!["web"]),
        ("/// crate::web\npub(crate) fn web() {}", vec![]),
    ] {
        let mut named = BTreeSet::new();
        paths_named(code.parse().unwrap(), &["a".into(), "b".into()], &mut named);
        assert_eq!(Vec::from_iter(named.iter().map(|it| it.join("::"))), expected, "{code}");
    }
}
