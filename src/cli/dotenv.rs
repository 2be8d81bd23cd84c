//! The `.env` file, however it was saved. A value is taken as it stands: `$` means nothing.

use crate::games::decode;

/// A line that is not `NAME=value`. Its text is left out, since it may hold a secret.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {0} of .env is not of the form NAME=value: mend it, or put # before it")]
pub(super) struct BadLine(usize);

/// Every name, in capitals, with its value.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<(String, String)>, BadLine> {
    let text = decode(bytes)
        .replace("\r\n", "\n")
        .replace(['\r', '\u{1a}'], "\n");
    let text = text.replace(['\u{feff}', '\u{200b}'], "");
    let lines = text.lines().map(str::trim).zip(1..);
    let settings = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    settings
        .map(|(line, number)| setting(line).ok_or(BadLine(number)))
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
    let value = value.trim();
    let quoted = match value.chars().next() {
        Some('\'') => value.to_owned(),
        Some('"') => value
            .replace("\\\"", "\0")
            .replace('\\', "\\\\")
            .replace('\0', "\\\"")
            .replace('$', "\\$"),
        _ => {
            let bare = value.split(" #").next()?.split("\t#").next()?.trim_end();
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
    fn a_bad_line_is_named_by_its_number_alone() {
        assert_eq!(read(b"A=1\n\nhunter2\n"), Err(BadLine(3)));
        assert_eq!(read(b"A=\"unclosed\n"), Err(BadLine(1)));
    }
}
