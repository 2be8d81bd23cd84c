use encoding_rs::UTF_8;

/// The text of a file in UTF-8, or in UTF-16 with its byte order mark. A byte that is neither becomes
/// [`char::REPLACEMENT_CHARACTER`]. Its lines end in `\n`, and it has none of the invisible marks that
/// copying and joining files leave behind.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = UTF_8.decode(bytes);
    let is_invisible = |c| matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let text = text.replace(is_invisible, "").replace("\r\n", "\n");
    // Old Windows programs end a file with Ctrl-Z.
    text.replace(['\r', '\u{1a}', '\u{2028}', '\u{2029}'], "\n")
}

/// Whether decoded text shows that its file was saved in another encoding. UTF-16 without its mark
/// leaves zero bytes.
pub fn is_garbled(text: &str) -> bool {
    text.contains([char::REPLACEMENT_CHARACTER, '\0'])
}
