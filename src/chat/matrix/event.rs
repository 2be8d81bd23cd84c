//! What a room's event says, as far as a bot cares. Any client may send any JSON.

use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::ruma::{EventId, OwnedEventId, OwnedUserId};
use serde::Deserialize;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::pills;

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Event {
    pub event_id: OwnedEventId,
    pub sender: OwnedUserId,
    #[serde(default)]
    pub content: Value,
    #[serde(rename = "type")]
    kind: String,
    state_key: Option<String>,
    /// Where rooms before version 11 name what is redacted.
    redacts: Option<OwnedEventId>,
    #[serde(default)]
    unsigned: Value,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Happening<'a> {
    /// A person's own words, with each pill as the id that it stands for.
    Said(String),
    /// A reaction that is a number.
    Reacted {
        to: &'a EventId,
        number: u32,
    },
    Redacted(&'a EventId),
    /// Somebody joined, left or was invited.
    Membership {
        of: &'a str,
        is_join: bool,
    },
    Other,
}

impl Event {
    pub fn of(event: &TimelineEvent) -> Option<Self> {
        event.raw().deserialize_as_unchecked().ok()
    }

    /// A redacted event keeps its type, but has nothing left to decrypt.
    pub fn is_encrypted(&self) -> bool {
        self.kind == "m.room.encrypted" && self.content.get("ciphertext").is_some()
    }

    /// Whether it pushes earlier messages up the screen.
    pub fn takes_up_room(&self) -> bool {
        ["m.room.message", "m.room.encrypted", "m.sticker"].contains(&self.kind.as_str())
            && self.related("m.replace").is_none()
    }

    pub fn happening(&self) -> Happening<'_> {
        let happening = match self.kind.as_str() {
            "m.room.message" => self.said().map(Happening::Said),
            "m.reaction" => self.reacted(),
            "m.room.redaction" => {
                let target = self.redacts.as_deref().or_else(|| self.event("/redacts"));
                target.map(Happening::Redacted)
            }
            "m.room.member" => self.membership(),
            _ => None,
        };
        happening.unwrap_or(Happening::Other)
    }

    /// The first event of the thread that it is in.
    pub fn thread(&self) -> Option<&EventId> {
        self.related("m.thread")
    }

    /// The event that it answers. In a thread, a client may name one that nobody chose.
    pub fn reply_to(&self) -> Option<&EventId> {
        let flag = self.content.pointer("/m.relates_to/is_falling_back");
        let is_chosen = flag != Some(&Value::Bool(true));
        self.quoted().filter(|_| is_chosen)
    }

    fn quoted(&self) -> Option<&EventId> {
        self.event("/m.relates_to/m.in_reply_to/event_id")
    }

    fn text(&self, pointer: &str) -> Option<&str> {
        self.content.pointer(pointer)?.as_str()
    }

    fn event(&self, pointer: &str) -> Option<&EventId> {
        self.text(pointer)?.try_into().ok()
    }

    fn related(&self, how: &str) -> Option<&EventId> {
        let is_so = self.text("/m.relates_to/rel_type") == Some(how);
        self.event("/m.relates_to/event_id").filter(|_| is_so)
    }

    fn said(&self) -> Option<String> {
        let mut body = self.text("/body")?;
        let is_words = match self.text("/msgtype")? {
            "m.text" => true,
            "m.file" => self.text("/filename").is_some_and(|name| name != body),
            _ => false,
        };
        if !is_words || self.related("m.replace").is_some() {
            return None;
        }
        // Older clients begin a reply with a quotation of what it answers.
        while self.quoted().is_some() && body.starts_with('>') {
            body = body.split_once('\n')?.1;
        }
        let html = self.text("/formatted_body").unwrap_or_default();
        let html = html.rsplit("</mx-reply>").next().unwrap_or_default();
        let text = pills::as_ids(html).unwrap_or_else(|| body.to_owned());
        let opening = html.trim_start().trim_start_matches("<p>");
        let opens = |tag: &str| opening.starts_with(tag);
        let is_quoted =
            opens("<blockquote") || text.contains('!') && (opens("<code") || opens("<pre"));
        (!is_quoted).then(|| text.trim().to_owned())
    }

    fn reacted(&self) -> Option<Happening<'_>> {
        let key = self.text("/m.relates_to/key")?.replace('🔟', "10");
        let is_keycap = |c: &char| matches!(c, '\u{fe0f}' | '\u{20e3}');
        let digits: String = key.trim().nfkc().filter(|c| !is_keycap(c)).collect();
        Some(Happening::Reacted {
            to: self.related("m.annotation")?,
            number: digits.parse().ok().filter(|_| !digits.starts_with('+'))?,
        })
    }

    fn membership(&self) -> Option<Happening<'_>> {
        let now = self.text("/membership")?;
        let before = self.unsigned.pointer("/prev_content/membership");
        // A new name or picture is sent as a join too.
        (before.and_then(Value::as_str) != Some(now)).then_some(Happening::Membership {
            of: self.state_key.as_deref()?,
            is_join: now == "join",
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn event(kind: &str, content: Value) -> Event {
        let event =
            json!({"event_id": "$1", "sender": "@a:a.org", "type": kind, "content": content});
        serde_json::from_value(event).unwrap()
    }

    fn said(mut content: Value) -> Option<String> {
        content["msgtype"] = "m.text".into();
        event("m.room.message", content).said()
    }

    #[test]
    fn the_quotation_in_a_reply_is_not_what_was_said() {
        let reply = json!({"m.in_reply_to": {"event_id": "$0"}});
        let content = json!({
            "body": "> <@b:a.org> !resign\n> now\n\ne3",
            "formatted_body": "<mx-reply><a href=\"https://matrix.to/#/@b:a.org\">b</a> !resign</mx-reply>e3",
            "m.relates_to": reply,
        });
        assert_eq!(said(content).as_deref(), Some("e3"));
        assert_eq!(
            said(json!({"body": "> !resign", "m.relates_to": reply})),
            None
        );
    }

    #[test]
    fn a_command_in_code_or_a_quotation_is_only_being_shown() {
        for html in ["<code>!resign</code>", "<blockquote>!resign</blockquote>"] {
            assert_eq!(
                said(json!({"body": "!resign", "formatted_body": html})),
                None
            );
        }
        let copied = json!({"body": "e3", "formatted_body": "<code>e3</code>"});
        assert_eq!(said(copied).as_deref(), Some("e3"));
    }

    #[test]
    fn a_reaction_counts_only_if_it_is_a_number() {
        let number = |key: &str| {
            let relation = json!({"rel_type": "m.annotation", "event_id": "$0", "key": key});
            match event("m.reaction", json!({"m.relates_to": relation})).happening() {
                Happening::Reacted { number, .. } => Some(number),
                _ => None,
            }
        };
        let keys = ["2️⃣", "2⃣", "🔟", "12", "③", "👍", "+1", ""];
        let numbers = [
            Some(2),
            Some(2),
            Some(10),
            Some(12),
            Some(3),
            None,
            None,
            None,
        ];
        assert_eq!(keys.map(number), numbers);
    }

    #[test]
    fn content_of_the_wrong_shape_says_nothing() {
        for kind in [
            "m.room.message",
            "m.reaction",
            "m.room.redaction",
            "m.room.member",
        ] {
            for content in [
                json!({}),
                json!({"body": 3, "msgtype": "m.text", "m.relates_to": []}),
            ] {
                assert_eq!(event(kind, content).happening(), Happening::Other);
            }
        }
    }
}
