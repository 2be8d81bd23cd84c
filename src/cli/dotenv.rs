//! The `.env` file, however it was saved. A value is taken as it stands: `$` means nothing.

use crate::games::{decode, is_garbled};

/// A line that cannot be used, by its number. Its text is left out, since it may hold a secret.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum LineError {
    #[error("line {0} of .env is not of the form NAME=value: mend it, or put # before it")]
    Form(usize),
    #[error("line {0} of .env has characters that cannot be read: save the file as UTF-8")]
    Encoding(usize),
}

/// Every name that has a value, in capitals, with that value.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<(String, String)>, LineError> {
    let text = decode(bytes);
    let lines = text.lines().map(str::trim).zip(1..);
    let settings = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    settings
        .map(|(line, number)| match setting(line) {
            Some((name, value)) if !is_garbled(&name) && !is_garbled(&value) => Ok((name, value)),
            _ if is_garbled(line) => Err(LineError::Encoding(number)),
            _ => Err(LineError::Form(number)),
        })
        // A blank, as in the example file, must not undo a value on another line.
        .filter(|read| !read.as_ref().is_ok_and(|(_, value)| value.is_empty()))
        .collect()
}

fn setting(line: &str) -> Option<(String, String)> {
    let (name, value) = line.split_once('=')?;
    let name = match name.split_whitespace().collect::<Vec<_>>().as_slice() {
        [name] => name.to_uppercase(),
        [word, name] if ["export", "set"].contains(&word.to_lowercase().as_str()) => {
            name.to_uppercase()
        }
        _ => return None,
    };
    let (spaced, value) = (value, value.trim());
    let quoted = match value.chars().next() {
        Some('\'') => value.to_owned(),
        Some('"') => value
            .replace("\\\"", "\0")
            .replace('\\', "\\\\")
            .replace('\0', "\\\"")
            .replace('$', "\\$"),
        _ => {
            let bare = uncommented(spaced).trim();
            // A word processor's quotation marks are never part of the value.
            let bare = bare
                .strip_prefix(['“', '‘', '„'])
                .map_or(bare, |rest| rest.trim_end_matches(['”', '’', '“']));
            format!("'{}'", bare.replace('\'', r"'\''"))
        }
    };
    dotenvy::from_read_iter(format!("{name}={quoted}").as_bytes())
        .next()?
        .ok()
}

/// A `#` begins a comment only after a space, since a password may hold one.
fn uncommented(value: &str) -> &str {
    let mut before = value
        .match_indices('#')
        .filter_map(|(at, _)| value.get(..at));
    before
        .find(|before| before.ends_with(char::is_whitespace))
        .unwrap_or(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_means_the_same_however_it_was_saved() {
        let plain = r"PASSWORD=it's $ecret#1\n";
        let utf16: Vec<u8> = format!("\u{feff}{plain}\r\n")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let spellings = [
            plain.to_owned(),
            format!("\u{feff}# Mine\r\n\r\n{plain}  # the new one\r\n"),
            r#"export password = "it's $ecret#1\n" "#.to_owned(),
            r"PASSWORD=“it's $ecret#1\n”".to_owned(),
        ];
        for bytes in spellings.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(
                read(&bytes),
                Ok(vec![("PASSWORD".to_owned(), r"it's $ecret#1\n".to_owned())])
            );
        }
    }

    #[test]
    fn a_blank_or_a_comment_is_no_value() {
        let text = "A=1\nA=\nB= # fill this in\nC=#3\u{a0}# a hash first\n";
        let pairs = [("A", "1"), ("C", "#3")].map(|(name, value)| (name.into(), value.into()));
        assert_eq!(read(text.as_bytes()), Ok(pairs.into()));
    }

    #[test]
    fn a_legacy_encoding_reads_until_a_value_needs_more_than_ascii() {
        let ascii = read(b"# Caf\xe9\nA=1 # th\xe9\n");
        assert_eq!(ascii, Ok(vec![("A".into(), "1".into())]));
        assert_eq!(read(b"A=1\nB=caf\xe9\n"), Err(LineError::Encoding(2)));
        assert_eq!(read(b"A\0=\x001\0"), Err(LineError::Encoding(1)));
    }

    #[test]
    fn a_bad_line_is_named_by_its_number_alone() {
        assert_eq!(read(b"A=1\n\nhunter2\n"), Err(LineError::Form(3)));
        assert_eq!(read(b"A=\"unclosed\n"), Err(LineError::Form(1)));
    }
}
