//! Text as Discord's Markdown, in which nothing that a person typed has any effect.

use super::command_ids::CommandIds;
use super::ids::snowflake;
use crate::table::PersonId;
use crate::view::{Piece, Text};

/// What decides how names and commands are written.
#[derive(Clone, Copy)]
pub(super) struct Markdown<'a> {
    /// The people who are mentioned rather than named.
    pub pings: &'a [PersonId],
    /// The ids that make commands tappable, once they are known.
    pub commands: Option<&'a CommandIds>,
}

impl Markdown<'_> {
    /// The text in at most `limit` characters. What is cut off never leaves a style open.
    pub fn write(self, text: &Text, limit: usize) -> String {
        let whole = (text.0.iter()).fold(String::new(), |out, piece| self.add(out, piece));
        if length(&whole) <= limit {
            return whole;
        }
        let mut out = String::new();
        for piece in &text.0 {
            let fits = |piece: &Piece| length(&self.add(out.clone(), piece)) < limit;
            if !fits(piece) {
                let sizes: Vec<usize> = (1..limit).collect();
                let size = sizes.partition_point(|&size| fits(&start(piece, size)));
                if size > 0 {
                    out = self.add(out, &start(piece, size));
                }
                break;
            }
            out = self.add(out, piece);
        }
        out + "…"
    }

    fn add(self, mut out: String, piece: &Piece) -> String {
        let markup = match piece {
            Piece::Strong(text) if !text.trim().is_empty() => {
                Some(format!("**{}**", escape(String::new(), text)))
            }
            Piece::Code(text) if !text.trim().is_empty() => Some(code(text)),
            Piece::Block(text) => Some(format!("```\n{}\n```", text.replace('`', "ˋ"))),
            Piece::Command(command) => Some(match self.commands.and_then(|ids| ids.of(command)) {
                Some(id) => format!("</{command}:{id}>"),
                None => code(&piece.plain()),
            }),
            Piece::Person(person) if self.pings.contains(&person.id) => {
                snowflake(&person.id).map(|id| format!("<@{id}>"))
            }
            // The brackets keep Discord from showing a preview.
            Piece::Address(address) => Some(format!("<{address}>")),
            Piece::Channel(channel) => snowflake(channel).map(|id| format!("<#{id}>")),
            Piece::Link(link, words) => snowflake(&link.channel)
                .zip(link.message.parse::<u64>().ok())
                .map(|(channel, message)| {
                    let server = link
                        .server
                        .as_ref()
                        .and_then(snowflake)
                        .map_or("@me".to_owned(), |id| id.to_string());
                    format!(
                        "[{}](<https://discord.com/channels/{server}/{channel}/{message}>)",
                        escape(String::new(), words)
                    )
                }),
            Piece::Role(role) => snowflake(role).map(|id| format!("<@&{id}>")),
            Piece::Time(time, _) => Some(format!("<t:{}:R>", time.0.div_euclid(1000))),
            _ => None,
        };
        match markup {
            Some(markup) => {
                // Two runs of backticks or stars that touch would be read as one.
                if out.ends_with(['`', '*']) && markup.starts_with(['`', '*']) {
                    out.push('\u{200b}');
                }
                out + markup.as_str()
            }
            None => escape(out, &piece.plain()),
        }
    }
}

/// A text's length by the strictest way of counting it.
pub(super) fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Unstyled text in at most `limit` characters.
pub(super) fn cut(text: &str, limit: usize) -> String {
    if length(text) <= limit {
        return text.to_owned();
    }
    let mut used = 0;
    let kept = text.chars().take_while(|c| {
        used += c.len_utf16();
        used < limit
    });
    kept.chain(['…']).collect()
}

/// A piece's first characters, or all of it if it cannot be divided.
fn start(piece: &Piece, size: usize) -> Piece {
    let first = |text: &str| text.chars().take(size).collect();
    match piece {
        Piece::Plain(text) => Piece::Plain(first(text)),
        Piece::Strong(text) => Piece::Strong(first(text)),
        Piece::Code(text) => Piece::Code(first(text)),
        Piece::Block(text) => Piece::Block(first(text)),
        whole => whole.clone(),
    }
}

/// A backslash does nothing in code, so backticks give way to a look-alike.
fn code(text: &str) -> String {
    format!("`{}`", text.replace('`', "ˋ").replace('\n', " "))
}

/// Adds text with as few backslashes as will do, since notifications may show them.
fn escape(mut out: String, text: &str) -> String {
    for (at, c) in text.char_indices() {
        let rest = &text[at + c.len_utf8()..];
        let line = || out.rsplit('\n').next().unwrap_or_default().trim_start();
        let special = match c {
            '\\' | '*' | '_' | '~' | '`' | '|' | '[' | '<' => true,
            '#' | '>' | '-' => line().is_empty(),
            // Discord would renumber what looks like a list.
            '.' => !line().is_empty() && line().bytes().all(|byte| byte.is_ascii_digit()),
            ':' => rest.starts_with("//") || names_an_emoji(rest),
            _ => false,
        };
        if special {
            out.push('\\');
        }
        out.push(c);
        let summons = c == '@' && (rest.starts_with("everyone") || rest.starts_with("here"));
        let invites = c == '.' && (rest.starts_with("gg/") || rest.starts_with("com/invite"));
        if summons || invites {
            out.push('\u{200b}');
        }
    }
    out
}

fn names_an_emoji(after_colon: &str) -> bool {
    let after_name = after_colon.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    after_name.len() < after_colon.len() && after_name.starts_with(':')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Id, Network, Person, Time};

    fn write(pieces: Vec<Piece>, pings: &[PersonId], limit: usize) -> String {
        let commands = None;
        Markdown { pings, commands }.write(&Text(pieces), limit)
    }

    #[test]
    fn typed_text_formats_nothing() {
        for (typed, written) in [
            ("**a** _b_ ||c||", r"\*\*a\*\* \_b\_ \|\|c\|\|"),
            (
                "# big\n > quote\n-# small",
                "\\# big\n \\> quote\n\\-# small",
            ),
            ("3. e4", r"3\. e4"),
            (
                "<@1> [a](https://b.example)",
                r"\<@1> \[a](https\://b.example)",
            ),
            (":smile:", r"\:smile:"),
            ("@everyone @here", "@\u{200b}everyone @\u{200b}here"),
            ("Game #3: c2-c3. Well done!", "Game #3: c2-c3. Well done!"),
        ] {
            assert_eq!(write(vec![Piece::Plain(typed.into())], &[], 99), written);
        }
    }

    #[test]
    fn code_cannot_be_broken_out_of() {
        let pieces = vec![Piece::Code("a`\n**b**".into()), Piece::Block("```".into())];
        assert_eq!(write(pieces, &[], 99), "`aˋ **b**`\u{200b}```\nˋˋˋ\n```");
    }

    #[test]
    fn only_those_pinged_on_discord_are_mentioned() {
        let person = |network, id, name| Person::new(Id::new(network, id), name);
        let ada = person(Network::Discord, 1, "Ada");
        let bob = person(Network::Discord, 2, "_Bob");
        let cy = person(Network::Matrix, 3, "Cy");
        let pings = [ada.id.clone(), cy.id.clone()];
        let mut pieces = [ada, bob, cy].map(Piece::Person).to_vec();
        pieces.push(Piece::Time(Time(5_999), String::new()));
        assert_eq!(write(pieces, &pings, 99), r"<@1>\_BobCy<t:5:R>");
    }

    #[test]
    fn a_cut_closes_its_style_and_splits_nothing() {
        let bold = vec![Piece::Plain("a ".into()), Piece::Strong("*".repeat(50))];
        assert_eq!(write(bold, &[], 12), r"a **\*\***…");
        let time = vec![
            Piece::Plain("abcde".into()),
            Piece::Time(Time(0), String::new()),
        ];
        assert_eq!(write(time, &[], 10), "abcde…");
        assert_eq!(cut("🐘🐘🐘", 4), "🐘…");
    }
}
