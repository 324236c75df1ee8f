//! Imports run one way: down the table of folders in docs/architecture.md.

use std::fs;
use std::path::Path;

fn source_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_of(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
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
        let source = source_of(&Path::new("src").join(folder));
        for later in &folders[nth + 1..] {
            assert!(!source.contains(&format!("crate::{later}")), "{folder} imports {later}");
        }
    }
}
