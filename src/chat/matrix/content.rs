//! A message as the content of one event, since events are what a homeserver rate-limits.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Cursor;
use std::sync::Mutex;

use matrix_sdk::Room;
use matrix_sdk::ruma::EventId;
use matrix_sdk::ruma::api::client::media::create_content::v3::Request as Upload;
use serde_json::{Value, json};

use super::tag::{self, EventTag};
use super::{ids, markup};
use crate::bot::lock;
use crate::delivery::{PlatformError, wall_clock};
use crate::view::{RenderedFile, RenderedMessage, media_type};

const UPLOADS_REMEMBERED: usize = 32;

/// The content of a new message. Its picture or file, if it has one, is uploaded first.
pub(super) async fn message(
    room: &Room,
    message: &RenderedMessage,
    uploads: &Uploads,
) -> Result<Value, PlatformError> {
    let worded = markup::word(
        &message.text,
        &message.pings,
        wall_clock(),
        message.language,
    );
    let pings: Vec<_> = message.pings.iter().filter_map(ids::user).collect();
    // A notice is the mark of a bot, but it notifies nobody.
    let kind = if pings.is_empty() {
        "m.notice"
    } else {
        "m.text"
    };
    let mut content = json!({
        "msgtype": kind,
        "body": worded.plain,
        "format": "org.matrix.custom.html",
        "formatted_body": worded.html,
        "m.mentions": if pings.is_empty() { json!({}) } else { json!({"user_ids": pings}) },
    });
    if let Some(subject) = message.subject {
        content[tag::FIELD] = json!(EventTag::from(subject));
    }
    let picture = message.picture.as_ref().map(|picture| &picture.file);
    if let Some(RenderedFile { name, bytes }) = message.file.as_ref().or(picture) {
        let (kind, info) = describe(name, bytes);
        let (field, source) = uploads.source(room, bytes, &info).await?;
        content["msgtype"] = kind.into();
        // The body is shown as a caption because it differs from this.
        content["filename"] = name.as_str().into();
        content["info"] = info;
        content[field] = source;
    }
    Ok(content)
}

/// The content that replaces all of the message `original`, and notifies nobody.
pub(super) fn edit(original: &EventId, new: Value) -> Value {
    let mut content = new.clone();
    content["m.mentions"] = json!({});
    content["m.new_content"] = new;
    content["m.relates_to"] = json!({"rel_type": "m.replace", "event_id": original});
    content
}

/// Puts a new message in a thread, or under the event that it answers, or both.
pub(super) fn relate(content: &mut Value, thread: Option<&EventId>, answers: Option<&EventId>) {
    content["m.relates_to"] = match (thread, answers) {
        (None, None) => return,
        (None, Some(event)) => json!({"m.in_reply_to": {"event_id": event}}),
        (Some(root), _) => json!({
            "rel_type": "m.thread",
            "event_id": root,
            "is_falling_back": answers.is_none(),
            "m.in_reply_to": {"event_id": answers.unwrap_or(root)},
        }),
    };
}

/// A file's message type and its `info`. With a picture's size, a client can keep its place free.
fn describe(name: &str, bytes: &[u8]) -> (&'static str, Value) {
    let mime = media_type(name);
    let kind = match mime.starts_with("image/") {
        true => "m.image",
        false => "m.file",
    };
    let mut info = json!({"mimetype": mime, "size": bytes.len()});
    let reader = image::ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    if let Some((width, height)) = reader.ok().and_then(|reader| reader.into_dimensions().ok()) {
        (info["w"], info["h"]) = (width.into(), height.into());
    }
    (kind, info)
}

/// The latest uploads, so that a message that had to wait its turn is not uploaded again.
#[derive(Default)]
pub(super) struct Uploads(Mutex<VecDeque<(u64, Value)>>);

impl Uploads {
    /// The field of a message that says where its file is, and that field's value.
    async fn source(
        &self,
        room: &Room,
        bytes: &[u8],
        info: &Value,
    ) -> Result<(&'static str, Value), PlatformError> {
        let is_encrypted = room.latest_encryption_state().await?.is_encrypted();
        let field = if is_encrypted { "file" } else { "url" };
        let mut hasher = DefaultHasher::new();
        (room.room_id(), field, bytes).hash(&mut hasher);
        let key = hasher.finish();
        if let Some((_, source)) = lock(&self.0).iter().find(|(known, _)| *known == key) {
            return Ok((field, source.clone()));
        }
        let client = room.client();
        let source = if is_encrypted {
            json!(
                client
                    .upload_encrypted_file(&mut Cursor::new(bytes))
                    .await?
            )
        } else {
            let mut upload = Upload::new(bytes.to_vec());
            upload.content_type = info["mimetype"].as_str().map(str::to_owned);
            json!(client.send(upload).await?.content_uri)
        };
        let mut latest = lock(&self.0);
        latest.push_front((key, source.clone()));
        latest.truncate(UPLOADS_REMEMBERED);
        Ok((field, source))
    }
}
