//! Splits a record into its tags and the words of its moves, leaving out comments.

use std::iter::{self, Peekable};

use super::is_reserved;
use crate::games::{Phrase, is_garbled};

/// The most bytes in a word or a tag's value. Each is read many times over, and some characters
/// are eighteen letters long in their plain form.
pub(super) const LONGEST: usize = 2000;

/// A record's parts, not yet understood.
#[derive(Default)]
pub(super) struct Scanned {
    pub tags: Vec<Tag>,
    pub words: Vec<Word>,
}

pub(super) struct Tag {
    pub name: String,
    pub value: String,
    pub line: usize,
}

pub(super) struct Word {
    pub text: String,
    pub line: usize,
}

/// The refusal `message`, which names a line.
pub(super) fn error_at(message: &str, line: usize) -> Phrase {
    Phrase::new(format!("record-{message}")).with("line", line)
}

pub(super) fn scan(text: &str) -> Result<Scanned, Phrase> {
    let lines = unfenced(text).into_iter();
    let letters = lines.flat_map(|(line, text)| text.chars().chain(['\n']).map(move |c| (c, line)));
    let mut letters = letters.peekable();
    let mut scanned = Scanned::default();
    while let Some((first, line)) = letters.next() {
        match first {
            '[' if letters.peek().is_some_and(|&(next, _)| next == '\0') => {
                return Err(error_at("encoding", line));
            }
            '[' if scanned.words.is_empty() => {
                let tag = tag(&mut letters, line).ok_or_else(|| error_at("bad-tag", line))?;
                // A name or a place that lost its accents does not change the game.
                if is_reserved(&tag.name) && is_garbled(&tag.value) {
                    return Err(error_at("encoding", line));
                }
                scanned.tags.push(tag);
            }
            '[' => return Err(error_at("late-tag", line)),
            '{' | '(' => {
                skip_aside(&mut letters, first).ok_or_else(|| error_at("open-comment", line))?
            }
            ';' | '%' | '#' => drop(take_while(&mut letters, |c| c != '\n')),
            '>' | '`' => {}
            _ if first.is_whitespace() => {}
            _ => {
                let rest = take_while(&mut letters, |c| !c.is_whitespace() && !"[{(;`".contains(c));
                let text = format!("{first}{rest}");
                if is_garbled(&text) {
                    return Err(error_at("encoding", line));
                }
                scanned.words.push(Word { text, line });
            }
        }
    }
    let tags = scanned.tags.iter().map(|tag| (&tag.value, tag.line));
    let words = scanned.words.iter().map(|word| (&word.text, word.line));
    match tags.chain(words).find(|(text, _)| text.len() > LONGEST) {
        Some((_, line)) => Err(error_at("long-word", line)),
        None => Ok(scanned),
    }
}

/// The numbered lines that matter: those inside the first code fence, if there is one.
fn unfenced(text: &str) -> Vec<(usize, &str)> {
    let mut lines: Vec<_> = (1..).zip(text.lines().map(str::trim)).collect();
    let is_fence = |line: &str| {
        let language = line.trim_start_matches(['`', '~']);
        line.len() - language.len() >= 3 && language.chars().all(|c| c.is_ascii_alphabetic())
    };
    // A fence on the last line closes one that was opened on a line of the record itself.
    let opening = lines.iter().position(|(_, line)| is_fence(line));
    if let Some(opening) =
        opening.filter(|&at| lines[at + 1..].iter().any(|(_, line)| !line.is_empty()))
    {
        lines.drain(..=opening);
    }
    lines
        .into_iter()
        .take_while(|(_, line)| !is_fence(line))
        .collect()
}

fn take_while(
    letters: &mut Peekable<impl Iterator<Item = (char, usize)>>,
    wanted: impl Fn(char) -> bool,
) -> String {
    iter::from_fn(|| letters.next_if(|&(c, _)| wanted(c)))
        .map(|(c, _)| c)
        .collect()
}

/// Reads the rest of `[Name "value"]`. The quotes may be curly or missing, and the value wrapped.
fn tag(letters: &mut Peekable<impl Iterator<Item = (char, usize)>>, line: usize) -> Option<Tag> {
    take_while(letters, char::is_whitespace);
    let name = take_while(letters, |c| c.is_ascii_alphanumeric() || c == '_');
    take_while(letters, |c| c.is_whitespace() || c == ':');
    let mut value = String::new();
    if let Some((quote, _)) = letters.next_if(|(c, _)| "\"“”„".contains(*c)) {
        loop {
            match letters.next()?.0 {
                '\\' => value.push(letters.next()?.0),
                '"' => break,
                '”' | '“' if quote != '"' => break,
                '\n' => value.push(' '),
                letter => value.push(letter),
            }
        }
        take_while(letters, char::is_whitespace);
    } else {
        value = take_while(letters, |c| c != ']' && c != '\n');
    }
    letters.next_if(|&(c, _)| c == ']')?;
    Some(Tag { name, value, line })
}

/// Passes over a `{comment}`, or a `(variation)` with whatever is nested in it.
fn skip_aside(letters: &mut impl Iterator<Item = (char, usize)>, opening: char) -> Option<()> {
    let (mut in_comment, mut depth) = (opening == '{', usize::from(opening == '('));
    while in_comment || depth > 0 {
        match letters.next()?.0 {
            '{' => in_comment = true,
            '}' => in_comment = false,
            '(' if !in_comment => depth += 1,
            ')' if !in_comment => depth -= 1,
            _ => {}
        }
    }
    Some(())
}
