//! Standard input, a line at a time.

use std::io::{self, IsTerminal, Read};

use tokio::sync::mpsc;

/// Whether somebody is typing, as opposed to a script being read.
pub(super) fn is_terminal() -> bool {
    io::stdin().is_terminal()
}

/// Each line without its ending or control characters.
///
/// They are read on a thread of their own: a read cannot be cancelled, and one of tokio's would
/// keep the process alive after Ctrl-C.
pub(super) fn lines() -> mpsc::Receiver<io::Result<String>> {
    let (sender, receiver) = mpsc::channel(1);
    std::thread::spawn(move || {
        if let Err(error) = read(|line| sender.blocking_send(Ok(tidy(line))).is_ok()) {
            sender.blocking_send(Err(error)).ok();
        }
    });
    receiver
}

/// Hands each line to `take` until that returns false. Windows PowerShell saves scripts as UTF-16,
/// which the decoder knows by its byte order mark.
fn read(mut take: impl FnMut(&str) -> bool) -> io::Result<()> {
    let (mut decoder, mut bytes, mut text) =
        (encoding_rs::UTF_8.new_decoder(), [0; 4096], String::new());
    loop {
        let count = io::stdin().read(&mut bytes)?;
        text.reserve(decoder.max_utf8_buffer_length(count).unwrap_or_default());
        let _ = decoder.decode_to_string(&bytes[..count], &mut text, count == 0);
        let whole = match count {
            0 => text.len(),
            _ => text.rfind('\n').map_or(0, |end| end + 1),
        };
        if !text.drain(..whole).as_str().lines().all(&mut take) || count == 0 {
            return Ok(());
        }
    }
}

fn tidy(line: &str) -> String {
    let line = crate::view::unmarked(line).replace('\t', " ");
    let line = line.replace(|c: char| c.is_control() || c == '\u{feff}', "");
    line.trim().to_owned()
}
