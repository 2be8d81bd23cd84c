//! What each kind of value looks like. Whether it makes sense is for the command to say.

use unicode_normalization::UnicodeNormalization;

use crate::catalog;

const UNITS: &str = "seconds secs minutes mins hours hrs days weeks wks";

/// A whole number, without a sign.
pub(super) fn number(word: &str) -> Option<i64> {
    let digits: String = word.nfkc().collect();
    let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| is_plain)
}

pub(super) fn flag(word: &str) -> Option<bool> {
    match word.to_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

/// The one of `names` that `word` is, in any letter case.
pub(super) fn one_of(
    word: &str,
    names: impl IntoIterator<Item = &'static str>,
) -> Option<&'static str> {
    names
        .into_iter()
        .find(|name| name.eq_ignore_ascii_case(word))
}

pub(super) fn variant(word: &str) -> Option<&'static str> {
    let variants = catalog::GAMES.iter().flat_map(|entry| entry.kind.variants);
    one_of(word, variants.copied())
}

pub(super) fn side(word: &str) -> Option<&'static str> {
    let own = catalog::GAMES.iter().flat_map(|entry| entry.kind.sides.0);
    one_of(word, ["first", "second", "random"].into_iter().chain(own))
}

/// Whether text is numbers with units, perhaps joined by a plus: `3 days`, `5d+1d`, `10+5`.
pub(super) fn is_time(text: &str) -> bool {
    let text = text.to_lowercase();
    if ["none", "off"].contains(&text.as_str()) {
        return true;
    }
    let is_unit = |part: &str| UNITS.split(' ').any(|unit| unit.starts_with(part));
    let mut parts = text.split(|c: char| c.is_numeric() || "+. ".contains(c));
    // A number at the end belongs to the next option, unless it is an increment.
    let before_last = text.trim_end_matches(char::is_numeric);
    let words = text.split(' ');
    let has_two_numbers_running = (words.clone().zip(words.skip(1)))
        .any(|(one, next)| one.ends_with(char::is_numeric) && next.starts_with(char::is_numeric));
    text.starts_with(char::is_numeric)
        && !has_two_numbers_running
        && parts.all(is_unit)
        && (text.ends_with(char::is_alphabetic)
            || before_last != text && before_last.trim_end().ends_with('+'))
}

/// Whether text is moves and nothing else, as opposed to talk that mentions a square.
pub(super) fn is_moves(text: &str) -> bool {
    let text = text.nfkc().collect::<String>().to_lowercase();
    let is_joint = |word: &&str| *word == "x" || !word.contains(char::is_alphanumeric);
    let text = text.trim_start_matches(|c: char| c.is_numeric() && text.contains(['.', '…']));
    let mut words = text
        .split_whitespace()
        .filter(|word| !is_joint(word))
        .peekable();
    words.peek().is_some() && words.all(is_move)
}

fn is_move(word: &str) -> bool {
    let is_file = |c: char| ('a'..='i').contains(&c);
    let mut pairs = word.chars().zip(word.chars().skip(1));
    // Four letters are the most that come together, as in `Nbxd2`.
    let mut runs = word.split(|c: char| !c.is_alphabetic());
    pairs.any(|(file, rank)| is_file(file) && rank.is_numeric())
        && runs.all(|run| run.len() <= 4 && run.chars().all(|c| is_file(c) || "knpqrx".contains(c)))
}
