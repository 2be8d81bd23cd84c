use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file, however an ordinary editor saved it: as UTF-8 or UTF-16, with or without a
/// byte order mark, or else as Windows-1252. Its lines end in `\n`, and it has none of the
/// invisible marks that copying and joining files leave behind.
pub fn decode(bytes: &[u8]) -> String {
    let unmarked: &Encoding = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte order mark overrides the guess.
    let (text, ..) = unmarked.decode(bytes);
    let is_invisible = |c| matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let text = text.replace(is_invisible, "").replace("\r\n", "\n");
    // Old Windows programs end a file with Ctrl-Z.
    text.replace(['\r', '\u{1a}', '\u{2028}', '\u{2029}'], "\n")
}
