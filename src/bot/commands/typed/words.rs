//! Cuts typed text into words and the names of options.

use super::shapes;
use crate::bot::commands::{Accepts, Parameter};

/// Phones curl their quotation marks, and not always the right way round.
const QUOTES: [&[char]; 3] = [&['"', '“', '”', '„', '«', '»'], &['\'', '‘', '’'], &['`']];

/// One piece of a command's options.
#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'a> {
    /// `name:`, or the `#` before a game's number.
    Name(&'static Parameter),
    /// A value, or a part of one.
    Word(Word<'a>),
}

/// Text between spaces, or between quotation marks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub quoted: bool,
}

impl<'a> Word<'a> {
    /// The word without the comma that may follow it in a sentence.
    pub fn trimmed(self) -> &'a str {
        self.text.trim_end_matches(',').trim()
    }
}

/// A colon only ends a name that is one of `parameters`, as moves and Matrix ids hold colons too.
pub(super) fn tokens<'a>(text: &'a str, parameters: &'static [Parameter]) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let is_value = matches!(tokens.last(), Some(Token::Name(_)));
        let name = option_name(rest, parameters).or_else(|| match is_value {
            true => None,
            false => table_sign(rest, parameters),
        });
        let (token, after) = match name {
            Some((parameter, after)) => (Token::Name(parameter), after),
            None => word(rest),
        };
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

type Name<'a> = Option<(&'static Parameter, &'a str)>;

fn option_name<'a>(text: &'a str, parameters: &'static [Parameter]) -> Name<'a> {
    parameters.iter().find_map(|parameter| {
        let (name, rest) = text.split_at_checked(parameter.name.len())?;
        let rest = rest.strip_prefix([':', '=', '：'])?;
        name.eq_ignore_ascii_case(parameter.name)
            .then_some((parameter, rest))
    })
}

fn table_sign<'a>(text: &'a str, parameters: &'static [Parameter]) -> Name<'a> {
    let rest = text.strip_prefix('#')?;
    shapes::number(split_first(rest).0.trim_end_matches(','))?;
    let table = parameters
        .iter()
        .find(|each| each.accepts == Accepts::Table);
    Some((table?, rest))
}

fn word(text: &str) -> (Token<'_>, &str) {
    let opened = text.strip_prefix('@').unwrap_or(text);
    let between = |marks: &&[char]| opened.strip_prefix(*marks)?.split_once(*marks);
    let inside = QUOTES.iter().find_map(between);
    let quoted = inside.is_some();
    let (text, rest) = inside.unwrap_or_else(|| split_first(text));
    (Token::Word(Word { text, quoted }), rest)
}

/// The first word, and all that follows it.
pub(super) fn split_first(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

/// Text without the mark with which a phone, or its owner, ends a sentence.
pub(super) fn without_full_stop(text: &str) -> &str {
    text.trim()
        .trim_end_matches(['.', '!', '?', '。', '።', '؟', '…', ' '])
}
