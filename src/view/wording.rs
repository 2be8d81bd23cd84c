//! Turns phrases into text through the Fluent catalogue.
//!
//! Fluent yields one string, so its functions (`STRONG`, `CODE` and the rest) fence a styled piece
//! with control characters, which are taken out of every argument first. Nothing that a person
//! types can therefore become styling.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Piece, Text};
use crate::catalog;
use crate::games::{Arg, Phrase};
use crate::table::{Person, Span, TableId, Time, TimeControl};

const FENCE: char = '\u{1}';
const FIELD: char = '\u{2}';
const STYLES: [&str; 8] = [
    "STRONG", "CODE", "BLOCK", "COMMAND", "PERSON", "CHANNEL", "ROLE", "TIME",
];

/// The catalogue, apart from each game's own part.
const SOURCES: &[&str] = &[
    crate::games::WORDING,
    include_str!("wording/common.ftl"),
    include_str!("wording/commands.ftl"),
    include_str!("wording/replay.ftl"),
    include_str!("wording/study.ftl"),
    include_str!("wording/card.ftl"),
    include_str!("wording/pad.ftl"),
    include_str!("wording/receipts.ftl"),
    include_str!("wording/refusals.ftl"),
    include_str!("wording/settings.ftl"),
    include_str!("wording/guide.ftl"),
    include_str!("wording/club.ftl"),
    include_str!("wording/tournament.ftl"),
    include_str!("wording/typed.ftl"),
    include_str!("wording/console.ftl"),
    include_str!("wording/matrix.ftl"),
    include_str!("wording/discord.ftl"),
];

static CATALOGUE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en-GB".parse().unwrap_or_default()]);
    // The invisible marks would spoil mentions and copied moves.
    bundle.set_use_isolating(false);
    for style in STYLES {
        let added = bundle.add_function(style, move |fields, _| fence(style, fields));
        debug_assert!(added.is_ok(), "{style} is defined twice");
    }
    let games = catalog::GAMES.iter().map(|entry| entry.kind.wording);
    for source in SOURCES.iter().copied().chain(games) {
        let resource = FluentResource::try_new(source.to_owned());
        debug_assert!(
            resource.is_ok(),
            "{:?}",
            resource.as_ref().err().map(|bad| &bad.1)
        );
        let added = bundle.add_resource(resource.unwrap_or_else(|(readable, _)| readable));
        debug_assert!(added.is_ok(), "{added:?}");
    }
    bundle
});

/// Puts a phrase into words.
///
/// # Panics
/// In a debug build, if the catalogue lacks the message or the phrase lacks one of its variables.
pub fn say(phrase: &Phrase) -> Text {
    let fenced = format(phrase);
    let pieces = fenced
        .split(FENCE)
        .enumerate()
        .filter(|(_, part)| !part.is_empty());
    let pieces = pieces.filter_map(|(index, part)| match index % 2 {
        0 => Some(Piece::Plain(part.to_owned())),
        _ => styled(part),
    });
    Text(pieces.collect())
}

/// Puts phrases into words, a line each.
pub fn lines(phrases: impl IntoIterator<Item = Phrase>) -> Text {
    let mut text = Text::default();
    for phrase in phrases {
        text.push_line(say(&phrase));
    }
    text
}

fn format(phrase: &Phrase) -> String {
    let pattern = CATALOGUE
        .get_message(&phrase.id)
        .and_then(|message| message.value());
    debug_assert!(pattern.is_some(), "the catalogue lacks {}", phrase.id);
    let Some(pattern) = pattern else {
        return phrase.id.clone();
    };
    let args: FluentArgs = phrase
        .args
        .iter()
        .map(|(name, arg)| (*name, value(arg)))
        .collect();
    let mut errors = Vec::new();
    let text = CATALOGUE.format_pattern(pattern, Some(&args), &mut errors);
    debug_assert!(errors.is_empty(), "{}: {errors:?}", phrase.id);
    text.into_owned()
}

fn value(arg: &Arg) -> FluentValue<'static> {
    match arg {
        Arg::Number(number) => (*number).into(),
        _ => words(arg).into(),
    }
}

fn words(arg: &Arg) -> String {
    match arg {
        Arg::Number(number) => number.to_string(),
        Arg::Text(text) => text.replace(|c: char| c.is_control() && c != '\n', ""),
        Arg::Phrase(phrase) => format(phrase),
        Arg::List(items) => match items.split_last() {
            None => String::new(),
            Some((only, [])) => words(only),
            Some((last, others)) => {
                let others: Vec<_> = others.iter().map(words).collect();
                format!("{} and {}", others.join(", "), words(last))
            }
        },
    }
}

fn fence<'a>(style: &str, fields: &[FluentValue<'a>]) -> FluentValue<'a> {
    let mut fenced = format!("{FENCE}{style}");
    for field in fields {
        fenced.push(FIELD);
        match field {
            FluentValue::String(text) => fenced.push_str(text),
            FluentValue::Number(number) => fenced.push_str(&number.as_string()),
            _ => return FluentValue::Error,
        }
    }
    fenced.push(FENCE);
    fenced.into()
}

fn styled(fenced: &str) -> Option<Piece> {
    let fields: Vec<&str> = fenced.split(FIELD).collect();
    let piece = match *fields.as_slice() {
        ["STRONG", ref parts @ ..] => Piece::Strong(parts.concat()),
        ["CODE", ref parts @ ..] => Piece::Code(parts.concat()),
        ["BLOCK", text] => Piece::Block(text.to_owned()),
        ["COMMAND", ref parts @ ..] => Piece::Command(parts.concat()),
        ["PERSON", id, name] => Piece::Person(Person::new(id.parse().ok()?, name)),
        ["CHANNEL", id] => Piece::Channel(id.parse().ok()?),
        ["ROLE", id] => Piece::Role(id.parse().ok()?),
        ["TIME", millis] => Piece::Time(Time(millis.parse().ok()?)),
        _ => return None,
    };
    Some(piece)
}

impl From<&Person> for Arg {
    fn from(person: &Person) -> Self {
        let phrase = Phrase::new("person").with("id", person.id.to_string());
        phrase.with("name", person.name.as_str()).into()
    }
}

impl From<Time> for Arg {
    fn from(time: Time) -> Self {
        Phrase::new("time").with("millis", time.0).into()
    }
}

impl From<TableId> for Arg {
    fn from(table: TableId) -> Self {
        table.to_string().into()
    }
}

/// A length of time in its two largest units: "2 days and 3 hours".
impl From<Span> for Arg {
    fn from(span: Span) -> Self {
        let part =
            |(count, unit): (i64, char)| Phrase::new(format!("span-{unit}")).with("count", count);
        let mut parts: Vec<_> = span.parts().into_iter().take(2).map(part).collect();
        if parts.is_empty() {
            parts.push(part((0, 's')));
        }
        parts.into()
    }
}

impl From<TimeControl> for Arg {
    fn from(control: TimeControl) -> Self {
        match control {
            TimeControl::PerTurn(turn) => Phrase::new("clock-per-turn").with("turn", turn),
            TimeControl::Bank(start, Span::ZERO) | TimeControl::Live(start, Span::ZERO) => {
                Phrase::new("clock-flat").with("start", start)
            }
            TimeControl::Bank(start, increment) | TimeControl::Live(start, increment) => {
                Phrase::new("clock-bank")
                    .with("start", start)
                    .with("increment", increment)
            }
            TimeControl::Unlimited => Phrase::new("clock-none"),
        }
        .into()
    }
}

/// Joins values with `between`, where a list would put commas and "and".
pub(super) fn joined<T: Into<Arg>>(values: impl IntoIterator<Item = T>, between: &str) -> Arg {
    let join = |left: Arg, right: Arg| {
        let pair = Phrase::new("joined")
            .with("left", left)
            .with("right", right);
        pair.with("between", between).into()
    };
    let values = values.into_iter().map(Into::into);
    values.reduce(join).unwrap_or_else(|| "".into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Id, Network};

    #[test]
    fn every_event_and_refusal_has_its_words() {
        use strum::VariantNames;
        let names = [
            crate::table::Event::VARIANTS,
            crate::table::Refusal::VARIANTS,
            crate::view::Denial::VARIANTS,
            crate::club::Objection::VARIANTS,
        ];
        let missing: Vec<_> = names
            .concat()
            .into_iter()
            .filter(|name| !CATALOGUE.has_message(name))
            .collect();
        assert_eq!(missing, [""; 0]);
    }

    #[test]
    fn typed_text_cannot_forge_a_style() {
        let forged = format!("{FENCE}PERSON{FIELD}discord:1{FIELD}x{FENCE}");
        let text = say(&Phrase::new("code").with("text", forged));
        assert_eq!(text.0, [Piece::Code("PERSONdiscord:1x".to_owned())]);
    }

    #[test]
    fn people_and_times_stay_whole_inside_lists() {
        let ada = Person::new(Id::new(Network::Matrix, "@ada:example.org"), "**Ada**");
        let items = vec![Arg::from(&ada), Time(1_800_000_000_123).into()];
        let text = say(&Phrase::new("verbatim").with("text", items));
        let and = Piece::Plain(" and ".to_owned());
        assert_eq!(
            text.0,
            [
                Piece::Person(ada),
                and,
                Piece::Time(Time(1_800_000_000_123))
            ]
        );
    }
}
