use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file, however an ordinary editor saved it: as UTF-8 or UTF-16, with or without a
/// byte order mark, or else as Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let unmarked: &Encoding = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte order mark overrides the guess.
    unmarked.decode(bytes).0.into_owned()
}
