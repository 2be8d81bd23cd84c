//! The folders keep to their order, and the docs to the code.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use werera::bot::commands::{Accepts, COMMANDS, Parameter};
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

These begin with `/` on Discord and `!` on Matrix, where options are [typed](console.md#typed-commands). An option in bold
has to be given. Those that need no explaining stand beside the command: `game` is `seega`, `senterej` or `kaseh`, and `id` is a game's
number, needed only when more than one could be meant. One that asks whether takes `true` or `false`.

<!-- Written from the definitions by: REWRITE=1 cargo test --test bot project -->
"
    .to_owned();
    let plain = |phrase| Language::default().plain(&phrase);
    let name = |option: &Parameter| match option.required {
        true => format!("**`{}`**", option.name),
        false => format!("`{}`", option.name),
    };
    for command in COMMANDS {
        let (obvious, explained): (Vec<_>, Vec<_>) =
            (command.parameters.iter()).partition(|option| {
                option.accepts == Accepts::Table
                    || (option.accepts == Accepts::Game && option.required)
            });
        let obvious: String = obvious
            .into_iter()
            .map(|option| format!(" {}", name(option)))
            .collect();
        writeln!(
            page,
            "\n### /{}{obvious}\n{}.",
            command.name,
            plain(command.description())
        )
        .unwrap();
        for (index, option) in explained.into_iter().enumerate() {
            let values = match option.accepts {
                Accepts::OneOf(words) => format!(" (`{}`)", words.join("`, `")),
                _ => String::new(),
            };
            let gap = if index == 0 { "\n" } else { "" };
            writeln!(
                page,
                "{gap}- {}{values}: {}",
                name(option),
                plain(option.description())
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
