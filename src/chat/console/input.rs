//! Standard input, a line at a time.

use std::io::{self, BufRead, IsTerminal};

use tokio::sync::mpsc;

/// Whether somebody is typing, as opposed to a script being read.
pub(super) fn is_terminal() -> bool {
    io::stdin().is_terminal()
}

/// Each line without its ending, byte-order mark or control characters.
///
/// They are read on a thread of their own: a read cannot be cancelled, and one of tokio's would
/// keep the process alive after Ctrl-C.
pub(super) fn lines() -> mpsc::Receiver<io::Result<String>> {
    let (sender, receiver) = mpsc::channel(1);
    std::thread::spawn(move || {
        for line in io::stdin().lock().split(b'\n') {
            if sender
                .blocking_send(line.map(|bytes| tidy(&bytes)))
                .is_err()
            {
                return;
            }
        }
    });
    receiver
}

fn tidy(bytes: &[u8]) -> String {
    // Windows PowerShell saves UTF-16. Without its mark and its zero bytes, that is plain ASCII.
    let bytes = bytes.strip_prefix(b"\xff\xfe").unwrap_or(bytes);
    let line = String::from_utf8_lossy(bytes).replace('\t', " ");
    let line = line.replace(|c: char| c.is_control() || c == '\u{feff}', "");
    line.trim().to_owned()
}
