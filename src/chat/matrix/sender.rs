//! Sends the queued replies, with the events that cards leave over.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::client::Matrix;
use super::replies::{Prompt, Waiting};
use super::{content, members};
use crate::delivery::PlatformError;
use crate::view::Piece;

const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Sends replies as they are added, for ever.
pub(super) async fn send_all(matrix: Arc<Matrix>) {
    let replies = &matrix.replies;
    loop {
        while !matrix.rate_limit.is_spare() {
            sleep(POLL_INTERVAL).await;
        }
        let Some(waiting) = replies.pop() else {
            replies.added.notified().await;
            continue;
        };
        match matrix.rate_limit.spend(send(&matrix, &waiting)).await {
            Ok(()) => {}
            Err(PlatformError::Later(_)) => replies.put_back(waiting),
            Err(failure) => {
                tracing::warn!("a reply in {} was lost ({failure})", waiting.address.room)
            }
        }
    }
}

async fn send(matrix: &Matrix, waiting: &Waiting) -> Result<(), PlatformError> {
    let (address, mut message) = (&waiting.address, waiting.message.clone());
    let room = matrix.room(&address.room)?;
    let mut answers = None;
    match &address.prompt {
        Prompt::Message(event) => answers = Some(&**event),
        Prompt::Reaction => {
            let (person, _) = members::describe(&room, &address.person).await?;
            let opening = [Piece::Person(person), Piece::Plain(": ".to_owned())];
            message.text.0.splice(..0, opening);
        }
        Prompt::Redaction | Prompt::Joining => {}
    }
    let mut content = match content::message(&room, &message, &matrix.uploads).await {
        Err(error)
            if error.may_be_the_picture()
                && let Some(plain) = message.without_picture() =>
        {
            content::message(&room, &plain, &matrix.uploads).await?
        }
        content => content?,
    };
    content::relate(&mut content, address.thread.as_deref(), answers);
    room.send_raw("m.room.message", content).await?;
    Ok(())
}
