//! Ways to damage text.

use std::ops::Range;

use rand::Rng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

/// Punctuation, and characters that are invisible, look like others, or change length with their case or form.
const ODD: &str = " \t\r\n\0\u{1}\u{2}\u{1a}\u{85}\u{a0}\u{2028}\u{3000}\u{200b}\u{200f}\u{202e}\u{feff}\u{fe0f}\u{301}\
    \"'`“”‘«´\\/[](){}<>#$%&@*+-–−→×=.…,;:：|!?·_~xX\
    İıßẞŉǅﬃﷺK½²③Ⅷ㎡０９ｅＮ٠٩۴९♘♚😀\u{10ffff}";

/// Numbers at the edges of every type, and near misses.
const NUMBERS: &str = "0 00 -0 -1 +1 7 8 9 10 99 100 101 255 256 65536 2147483648 4294967295 4294967296 \
    9223372036854775807 9223372036854775808 -9223372036854775808 18446744073709551615 18446744073709551616 \
    340282366920938463463374607431768211456 0.1 0.0001 4.1 1,5 1,000 1. .5 1e9 0x10 NaN inf";

/// `text` with a few changes, which may borrow from `other`, cut to `longest` characters.
pub fn mutate(text: &str, other: &str, longest: usize, dice: &mut StdRng) -> String {
    let mut text: Vec<char> = text.chars().collect();
    let other: Vec<char> = other.chars().collect();
    for _ in 0..*[1, 1, 1, 2, 2, 3, 6].choose(dice).unwrap() {
        let (place, new) = change(&text, &other, dice);
        text.splice(place, new);
        text.truncate(longest);
    }
    text.into_iter().collect()
}

/// A stretch of `text`, and what takes its place.
fn change(text: &[char], other: &[char], dice: &mut StdRng) -> (Range<usize>, Vec<char>) {
    let place = stretch(text, dice);
    let (at, old) = (place.start, &text[place.clone()]);
    let one = at..text.len().min(at + 1);
    match dice.random_range(0..16) {
        0 => (place, Vec::new()),
        1 => (at..text.len(), Vec::new()),
        2 => (place, old.iter().rev().copied().collect()),
        3 => (place, old.iter().flat_map(|c| c.to_uppercase()).collect()),
        4 => (
            place,
            old.repeat(*[2, 2, 2, 3, 9, 40, 3000].choose(dice).unwrap()),
        ),
        5 => (place, other[stretch(other, dice)].to_vec()),
        6 => (at..at, other[stretch(other, dice)].to_vec()),
        7 => (at..at, Vec::from_iter(any_of(ODD, dice))),
        8 => (one, Vec::from_iter(any_of(ODD, dice))),
        9 => (at..at, vec![dice.random()]),
        10 | 11 => {
            let start = (at..text.len())
                .find(|&at| text[at].is_ascii_digit())
                .unwrap_or(at);
            let digits = text[start..].iter().take_while(|c| c.is_ascii_digit());
            let numbers: Vec<_> = NUMBERS.split_whitespace().collect();
            (
                start..start + digits.count(),
                numbers.choose(dice).unwrap().chars().collect(),
            )
        }
        // Changes that keep the shape get furthest into a parser.
        12 | 13 => {
            let like = match old.first() {
                Some('0'..='9') => "0123456789",
                Some('A'..='Z') => "KQRBNPFEG",
                _ => "abcdefghijknpqr",
            };
            (one, Vec::from_iter(any_of(like, dice)))
        }
        _ => {
            let mut swapped = old.to_vec();
            swapped.rotate_left(old.len().min(1));
            (place, swapped)
        }
    }
}

fn stretch(text: &[char], dice: &mut StdRng) -> Range<usize> {
    let start = dice.random_range(0..=text.len());
    let length = [1, 2, 2, 3, 5, 12, 30].choose(dice).unwrap();
    start..text.len().min(start + length)
}

fn any_of(letters: &str, dice: &mut StdRng) -> Option<char> {
    letters
        .chars()
        .nth(dice.random_range(0..letters.chars().count()))
}
