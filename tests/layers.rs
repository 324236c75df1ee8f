//! Imports run one way: down the table of folders in docs/architecture.md.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const FRONT_ENDS: [&str; 4] = ["api", "cli", "state", "web"];
const BEHIND_THE_JOBS: [&str; 6] =
    ["search", "classic", "general", "textbook", "deduce", "generate"];

/// The top-level modules that some code names. `depth` is how far its own lies below the crate.
///
/// It reads tokens and not syntax, so that it sees the paths inside macros too.
fn modules_named(code: TokenStream, depth: usize, named: &mut BTreeSet<String>) {
    let tokens = Vec::from_iter(code);
    let words = Vec::from_iter(tokens.iter().map(|token| match token {
        TokenTree::Group(_) => String::new(),
        _ => token.to_string(),
    }));
    for (at, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            let is_module = at >= 2 && words[at - 2] == "mod";
            modules_named(group.stream(), depth + usize::from(is_module), named);
        } else if at < 3 || words[at - 3..at] != ["super", ":", ":"] {
            follow_path(&tokens[at..], None, depth, named);
        }
    }
}

/// Follows `crate`, `super` and braces to the crate's root, and notes the name that comes next.
/// `reached` is the depth that the path has come to, if it has started.
fn follow_path(
    path: &[TokenTree],
    reached: Option<usize>,
    depth: usize,
    named: &mut BTreeSet<String>,
) {
    let rest = path.get(3..).filter(|_| path[1].to_string() == ":").unwrap_or_default();
    match path.first() {
        Some(TokenTree::Ident(word)) if word == "crate" => follow_path(rest, Some(0), depth, named),
        Some(TokenTree::Ident(word)) if word == "super" => {
            follow_path(rest, reached.unwrap_or(depth).checked_sub(1), depth, named);
        }
        Some(TokenTree::Ident(word)) if reached == Some(0) => _ = named.insert(word.to_string()),
        Some(TokenTree::Group(list))
            if reached.is_some() && list.delimiter() == Delimiter::Brace =>
        {
            for item in Vec::from_iter(list.stream()).split(|token| token.to_string() == ",") {
                follow_path(item, reached, depth, named);
            }
        }
        _ => {}
    }
}

fn modules_named_under(path: &Path, depth: usize, named: &mut BTreeSet<String>) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            let path = entry.unwrap().path();
            modules_named_under(&path, depth + usize::from(!path.ends_with("mod.rs")), named);
        }
    } else if path.extension().is_some_and(|it| it == "rs") {
        modules_named(fs::read_to_string(path).unwrap().parse().unwrap(), depth, named);
    }
}

#[test]
fn a_folder_imports_only_from_those_above_it() {
    let manual = fs::read_to_string("docs/architecture.md").unwrap();
    let cells = manual.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("/` |"));
    let folders = Vec::from_iter(cells.map(|(name, _)| name));
    let on_disk = fs::read_dir("src").unwrap().filter(|it| it.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.len(), on_disk.count());

    for (nth, folder) in folders.iter().enumerate() {
        let mut named = BTreeSet::new();
        modules_named_under(&Path::new("src").join(folder), 1, &mut named);
        let hidden: &[&str] = if FRONT_ENDS.contains(folder) { &BEHIND_THE_JOBS } else { &[] };
        for forbidden in folders[nth + 1..].iter().chain(hidden) {
            assert!(!named.contains(*forbidden), "{folder} imports {forbidden}");
        }
    }
}

#[test]
fn every_way_to_name_a_module_is_seen() {
    for (code, expected) in [
        ("use crate::web::X;", vec!["web"]),
        ("use crate::{job::{A, cli}, web::X};", vec!["job", "web"]),
        ("use super::super::web::X;", vec!["web"]),
        ("use super::{super::web::X, cli};", vec!["web"]),
        ("fn f(x:crate::web::X) { html! { <crate::cli::Y /> } }", vec!["cli", "web"]),
        ("mod tests { use super::super::cli; use super::super::super::web; }", vec!["web"]),
        ("/// crate::web\npub(crate) fn web() {}", vec![]),
    ] {
        let mut named = BTreeSet::new();
        modules_named(code.parse().unwrap(), 2, &mut named);
        assert_eq!(Vec::from_iter(named), expected, "{code}");
    }
}
