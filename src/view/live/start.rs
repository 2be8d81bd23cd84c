//! What the page needs before it has connected: its own words, and the games on offer.

use serde_json::{Map, Value, json};

use super::WORDING;
use crate::catalog::{Entry, GAMES};
use crate::engine::LEVELS;
use crate::games::{Phrase, Side};
use crate::table::TimeControl;
use crate::view::Language;

/// The variables of the page's own messages, which it fills in itself.
const VARIABLES: [&str; 6] = ["square", "piece", "side", "time", "label", "who"];
/// The clocks that the start page offers.
const CLOCKS: [&str; 5] = ["none", "3+2", "10+5", "30+20", "3d"];

/// The messages whose names begin with `page-`, and the choices for a new game.
pub fn start_page(language: Language) -> Value {
    let say = |phrase: Phrase| language.plain(&phrase);
    let names = WORDING
        .lines()
        .filter_map(|line| line.strip_prefix("page-")?.split(' ').next());
    let word = |name: &str| {
        let open = |phrase: Phrase, variable| phrase.with(variable, format!("{{{variable}}}"));
        let phrase = VARIABLES
            .into_iter()
            .fold(Phrase::new(format!("page-{name}")), open);
        (name.to_owned(), Value::from(say(phrase)))
    };
    let game = |entry: &Entry| {
        let kind = entry.kind;
        let variant = |name: &&str| json!([name, say(kind.phrase(&format!("variant-{name}")))]);
        json!({
            "name": kind.name,
            "title": say(kind.phrase("title")),
            "tagline": say(kind.phrase("tagline")),
            "variants": kind.variants.iter().map(variant).collect::<Vec<_>>(),
            "sides": Side::BOTH.map(|side| json!([kind.sides[side], say(kind.side_name(side))])),
        })
    };
    let clock = |name: &&str| {
        Some(json!([
            name,
            say(Phrase::verbatim(TimeControl::read(name)?))
        ]))
    };
    json!({
        "language": language.code(),
        "direction": if language.is_right_to_left() { "rtl" } else { "ltr" },
        "words": names.map(word).collect::<Map<_, _>>(),
        "games": GAMES.iter().map(game).collect::<Vec<_>>(),
        "clocks": CLOCKS.iter().filter_map(clock).collect::<Vec<_>>(),
        "levels": LEVELS.collect::<Vec<_>>(),
    })
}
