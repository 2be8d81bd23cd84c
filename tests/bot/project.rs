//! The folders keep to their order, and the docs to the code.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use werera::bot::commands::{Accepts, COMMANDS};
use werera::view::Language;

/// Each may use only those before it. Those before `store` are pure.
const ROOMS: [&str; 15] = [
    "games", "engine", "picture", "catalog", "table", "club", "study", "view", "library", "store",
    "delivery", "bot", "chat", "web", "cli",
];
const IMPURE: [&str; 9] = [
    "tokio::",
    "std::fs",
    "std::net",
    "std::env",
    "SystemTime",
    "Instant::now",
    "Timestamp::now",
    "rand::rng()",
    "rand::random",
];

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| {
        if path.is_dir() {
            files(&path, extension)
        } else {
            vec![path]
        }
    });
    found
        .filter(|path| path.extension().is_some_and(|own| own == extension))
        .collect()
}

/// What is wrong with one file's code.
fn trespasses(room: &str, source: &str) -> Vec<String> {
    let place = ROOMS
        .iter()
        .position(|each| *each == room)
        .unwrap_or_else(|| panic!("{room} is no room"));
    let code = source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let code: String = code.collect::<Vec<_>>().join("\n");
    let mut banned: Vec<_> = ROOMS[place + 1..]
        .iter()
        .flat_map(|later| [format!("crate::{later}"), format!("super::super::{later}")])
        .collect();
    // A grouped import would hide the rooms that it names.
    banned.push("crate::{".to_owned());
    if ROOMS[place + 1..].contains(&"store") {
        banned.extend(IMPURE.map(str::to_owned));
    }
    for (library, home) in [
        ("serenity::", "chat"),
        ("matrix_sdk::", "chat"),
        ("sqlx::", "store"),
    ] {
        banned.extend((room != home).then(|| library.to_owned()));
    }
    banned.retain(|text| code.contains(text));
    banned
}

#[test]
fn each_folder_uses_only_those_above_it() {
    assert_eq!(
        trespasses("table", "use crate::view::card;\nuse crate::games::Side;"),
        ["crate::view"]
    );
    let source = root().join("src");
    for path in files(&source, "rs") {
        let top = Path::new(path.strip_prefix(&source).unwrap().iter().next().unwrap());
        let room = top.file_stem().unwrap().to_str().unwrap();
        if !["lib", "main"].contains(&room) {
            assert_eq!(
                trespasses(room, &fs::read_to_string(&path).unwrap()),
                [""; 0],
                "{}",
                path.display()
            );
        }
    }
}

fn reference() -> String {
    let mut page = "# Commands

These are slash commands on Discord and `!` commands on Matrix, and either on the console. An option in
bold has to be given. In a typed command an option is `name:value`, or a bare value, which goes to the first
unfilled option that accepts it: `!play seega @bob 3d`, `!board text #12`. The commands of `game` also work
alone, as in `!resign`.

`id` is a game's number. Left out, it means the only game in the channel that the command could apply to, your
own before other people's; in a direct message, of all yours.

<!-- Written from the definitions by: REWRITE=1 cargo test --test bot project -->
"
    .to_owned();
    for command in COMMANDS {
        write!(
            page,
            "\n### `{}`\n{}.\n",
            command.name,
            Language::default().plain(&command.description())
        )
        .unwrap();
        for (index, option) in command.parameters.iter().enumerate() {
            let stress = if option.required { "**" } else { "" };
            let mut values: Vec<_> = option
                .accepts
                .choices()
                .into_iter()
                .map(|(_, value)| format!("`{value}`"))
                .collect();
            values.extend((option.accepts == Accepts::Flag).then(|| "`true`, `false`".to_owned()));
            let values = if values.is_empty() {
                String::new()
            } else {
                format!(" ({})", values.join(", "))
            };
            let gap = if index == 0 { "\n" } else { "" };
            writeln!(
                page,
                "{gap}- {stress}`{}`{stress}{values}: {}",
                option.name,
                Language::default().plain(&option.description())
            )
            .unwrap();
        }
    }
    page
}

#[test]
fn the_command_reference_is_the_definitions() {
    let path = root().join("docs/commands.md");
    if std::env::var_os("REWRITE").is_some() {
        fs::write(&path, reference()).unwrap();
    }
    let page = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(
        page == reference(),
        "docs/commands.md is out of date: REWRITE=1 cargo test --test bot project"
    );
}

#[test]
fn every_link_in_the_docs_leads_to_a_file() {
    for page in files(&root().join("docs"), "md")
        .into_iter()
        .chain([root().join("README.md")])
    {
        let text = fs::read_to_string(&page).unwrap();
        let links = text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next());
        for link in links.filter(|link| !link.contains("://")) {
            assert!(
                page.parent().unwrap().join(link).exists(),
                "{}: {link}",
                page.display()
            );
        }
    }
}
