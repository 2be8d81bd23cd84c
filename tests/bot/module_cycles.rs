//! In `bot` and each platform's folder, no file imports one that leads back to it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::project::{files, root};

/// For each file, the others that it imports from.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
}

/// The names of the items at the top level of a file.
fn items(code: &str) -> impl Iterator<Item = &str> {
    let keywords = ["struct", "enum", "trait", "type", "fn", "const", "static"];
    let lines = code
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic));
    lines.filter_map(move |line| {
        words(line)
            .skip_while(|word| !keywords.contains(word))
            .nth(1)
    })
}

/// An import is traced to the one file that defines its name, through any `pub use`.
fn imports(module: &str, sources: &BTreeMap<String, String>) -> Imports {
    let home = |name: &str| {
        let is_module = sources
            .keys()
            .any(|file| file.contains(&format!("/{name}/")));
        let mut homes = sources
            .iter()
            .filter(|(_, code)| !is_module && items(code).any(|item| item == name));
        homes
            .next()
            .filter(|_| homes.next().is_none())
            .map(|(file, _)| file.clone())
    };
    let is_local = |path: &&str| {
        ["super::", "self::", module]
            .iter()
            .any(|start| path.starts_with(start))
    };
    let of_file = |(file, code): (&String, &String)| {
        let paths = code.split("\nuse ").skip(1).filter(is_local);
        let leaves = paths.flat_map(|path| path.split(';').next().unwrap().split(','));
        let homes = leaves.filter_map(|leaf| home(words(leaf).last()?));
        (file.clone(), homes.filter(|home| home != file).collect())
    };
    sources.iter().map(of_file).collect()
}

/// What is left when files that import nothing, or only such files, are taken away.
fn tangled(mut imports: Imports) -> Imports {
    while let Some(leaf) = imports
        .iter()
        .find(|(_, used)| used.is_empty())
        .map(|(file, _)| file.clone())
    {
        imports.remove(&leaf);
        for used in imports.values_mut() {
            used.remove(&leaf);
        }
    }
    imports
}

#[test]
fn a_circle_is_noticed() {
    let sources = [
        ("a", "\nuse super::B;\npub struct A;"),
        ("b", "\nuse super::{A, c};\npub(super) enum B {}"),
        ("c", "pub fn c() {}"),
    ];
    let sources = sources.map(|(file, code)| (file.to_owned(), code.to_owned()));
    let left = tangled(imports("crate::bot", &sources.into()));
    assert_eq!(Vec::from_iter(left.keys()), ["a", "b"]);
}

#[test]
fn no_file_imports_one_that_leads_back_to_it() {
    for folder in ["bot", "chat/console", "chat/discord", "chat/matrix", "web"] {
        let read = |path: std::path::PathBuf| {
            (
                path.display().to_string(),
                fs::read_to_string(path).unwrap(),
            )
        };
        let sources = files(&root().join("src").join(folder), "rs")
            .into_iter()
            .map(read);
        let module = format!("crate::{}", folder.replace('/', "::"));
        assert_eq!(
            tangled(imports(&module, &sources.collect())),
            Imports::new()
        );
    }
}
