//! What an event asks of the bot, if anything.

use std::time::Duration;

use matrix_sdk::media::{MediaFormat, MediaRequestParameters};
use matrix_sdk::ruma::events::room::MediaSource;
use matrix_sdk::ruma::{EventId, UserId};
use matrix_sdk::{Room, RoomMemberships};

use super::client::Matrix;
use super::error::unstored;
use super::event::{Event, EventKind};
use super::ids::{self, id};
use super::members::{self, Names};
use super::tag::EventTag;
use super::tags;
use crate::bot::commands::typed::{self, ParseCommandError};
use crate::bot::commands::{Accepts, FileError, Invocation, Value, Verb};
use crate::bot::{Input, Place, Request};
use crate::delivery::{PlatformError, wall_clock};
use crate::games::Phrase;
use crate::table::TableId;
use crate::view::Control;

const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) enum Meaning {
    /// The bot has just joined.
    Greeting,
    /// Something that is meant for the bot, and cannot be read.
    Mistake(Phrase),
    Request(Box<Request>),
}

pub(super) async fn meaning(
    matrix: &Matrix,
    room: &Room,
    event: &Event,
) -> Result<Option<Meaning>, PlatformError> {
    let heard = Heard {
        matrix,
        room,
        event,
    };
    let me = room.own_user_id();
    match &event.kind {
        EventKind::Membership { of, is_join } => {
            Ok((of == me && *is_join).then_some(Meaning::Greeting))
        }
        _ if event.sender == me => Ok(None),
        EventKind::Text(text) => heard.said(text).await,
        EventKind::Reacted { to, number } => heard.vote(to, *number).await,
        EventKind::Redacted(reaction) => heard.unvote(reaction).await,
        EventKind::Encrypted | EventKind::Other => Ok(None),
    }
}

struct Heard<'a> {
    matrix: &'a Matrix,
    room: &'a Room,
    event: &'a Event,
}

impl Heard<'_> {
    /// Any text, which may begin with a mention of the bot.
    async fn said(&self, text: &str) -> Result<Option<Meaning>, PlatformError> {
        let rest = text.strip_prefix(self.room.own_user_id().as_str());
        let text = rest.map_or(text, |rest| rest.trim_start_matches([':', ',', ' ']));
        let is_addressed = rest.is_some();
        match (text.strip_prefix(['!', '！']), typed::bare(text, None)) {
            (Some(command), _) => self.command(command, is_addressed).await,
            (None, Some(_)) if is_addressed || self.is_for_me().await? => self.bare(text).await,
            (None, _) => Ok(is_addressed.then(|| Meaning::Mistake(Phrase::new("typed-nothing")))),
        }
    }

    async fn command(
        &self,
        text: &str,
        is_addressed: bool,
    ) -> Result<Option<Meaning>, PlatformError> {
        let command = typed::find(text).ok().map(|(command, _)| command);
        let taking = |accepts| {
            command?
                .parameters
                .iter()
                .find(|each| each.accepts == accepts)
        };
        let mut names = Names {
            room: self.room,
            members: Vec::new(),
            file: None,
        };
        if taking(Accepts::Person).is_some() {
            names.members = self.room.members(RoomMemberships::ACTIVE).await?;
        }
        if taking(Accepts::File).is_some() {
            names.file = self.file().await?;
        }
        let mut invocation = match typed::parse(text, &names) {
            Ok(invocation) => invocation,
            Err(ParseCommandError::Wrong(why)) => return Ok(Some(Meaning::Mistake(why))),
            Err(ParseCommandError::Unknown(why)) => {
                let is_for_me = is_addressed || self.is_for_me().await?;
                return Ok(is_for_me.then_some(Meaning::Mistake(why)));
            }
        };
        if let (Some(option), None) = (taking(Accepts::Table), invocation.table())
            && let Some((table, _)) = self.card().await?
        {
            invocation.values.push((option.name, Value::Table(table)));
        }
        self.request(&self.event.sender, Input::Command(invocation))
            .await
    }

    /// Whether it was said where it cannot be talk between people, or a command for another bot.
    async fn is_for_me(&self) -> Result<bool, PlatformError> {
        Ok(self.card().await?.is_some()
            || self.own_thread().await?.is_some()
            || members::is_direct(self.room).await?)
    }

    /// A move, a vote or an answer without a command.
    async fn bare(&self, text: &str) -> Result<Option<Meaning>, PlatformError> {
        let card = self.card().await?;
        let Some(invocation) = typed::bare(text, card.map(|(table, _)| table)) else {
            return Ok(None);
        };
        // A number in answer to a card means the suggestion on that card, however old it is.
        let shown = self.card_at(self.event.reply_to.as_deref()).await?;
        let input = match (shown, chosen_number(&invocation)) {
            (Some((table, serial)), Some(number)) => Input::Control(
                Control::Vote {
                    table,
                    serial,
                    number,
                }
                .to_string(),
            ),
            _ => Input::Command(invocation),
        };
        self.request(&self.event.sender, input).await
    }

    async fn vote(&self, card: &EventId, number: u32) -> Result<Option<Meaning>, PlatformError> {
        let Some((table, serial)) = self.card_at(Some(card)).await? else {
            return Ok(None);
        };
        // A redaction wipes the reaction, so what would take the vote back is kept now.
        let undoing = Control::Unvote {
            table,
            serial,
            number,
        }
        .to_string();
        let (room, reaction) = (self.room.room_id().as_str(), self.event.event_id.as_str());
        let kept = self
            .matrix
            .store
            .keep_matrix_reaction(room, reaction, &undoing, wall_clock());
        kept.await.map_err(unstored)?;
        let vote = Control::Vote {
            table,
            serial,
            number,
        };
        self.request(&self.event.sender, Input::Control(vote.to_string()))
            .await
    }

    async fn unvote(&self, reaction: &EventId) -> Result<Option<Meaning>, PlatformError> {
        let room = self.room.room_id().as_str();
        let undoing = self.matrix.store.matrix_reaction(room, reaction.as_str());
        let Some(undoing) = undoing.await.map_err(unstored)? else {
            return Ok(None);
        };
        // The vote is that of whoever reacted, also when a moderator removes the reaction.
        let reaction = tags::fetch(self.room, reaction).await?;
        match reaction.filter(|reaction| reaction.kind == EventKind::Other) {
            Some(wiped) => self.request(&wiped.sender, Input::Control(undoing)).await,
            None => Ok(None),
        }
    }

    /// The game and turn of the card that the event answers, or under which its thread hangs.
    async fn card(&self) -> Result<Option<(TableId, u32)>, PlatformError> {
        match self.card_at(self.event.reply_to.as_deref()).await? {
            None => self.card_at(self.event.thread.as_deref()).await,
            card => Ok(card),
        }
    }

    async fn card_at(
        &self,
        event: Option<&EventId>,
    ) -> Result<Option<(TableId, u32)>, PlatformError> {
        Ok(match self.matrix.tags.of(self.room, event).await? {
            Some(EventTag::Card { table, serial }) => Some((table, serial)),
            _ => None,
        })
    }

    /// The first event of the thread that this one is in, if the bot opened that for a game.
    async fn own_thread(&self) -> Result<Option<&EventId>, PlatformError> {
        let root = self.event.thread.as_deref();
        let tag = self.matrix.tags.of(self.room, root).await?;
        Ok(root.filter(|_| tag == Some(EventTag::Thread)))
    }

    async fn request(&self, from: &UserId, input: Input) -> Result<Option<Meaning>, PlatformError> {
        let (person, member) = members::describe(self.room, from).await?;
        let (room, thread) = (self.room.room_id(), self.own_thread().await?);
        let is_direct = members::is_direct(self.room).await?;
        Ok(Some(Meaning::Request(Box::new(Request {
            id: id(&self.event.event_id),
            person,
            member,
            place: Place {
                channel: ids::channel(room, thread),
                parent: thread.map(|_| id(room)),
                server: (!is_direct).then(|| id(room)),
                lacks_for_threads: Vec::new(),
                lacks: members::lacks(self.room).await?,
            },
            input,
            reply_handle: None,
        }))))
    }

    /// The file of which the command is the caption, or to which it is a reply.
    async fn file(&self) -> Result<Option<Result<Vec<u8>, FileError>>, PlatformError> {
        let answered = match self.event.reply_to.as_deref() {
            Some(event) => tags::fetch(self.room, event).await?,
            None => None,
        };
        let mut events = std::iter::once(self.event).chain(&answered);
        Ok(match events.find_map(|event| event.file.clone()) {
            Some((_, Some(size))) if u64::from(size) > FileError::MAX_BYTES as u64 => {
                Some(Err(FileError::TooLarge))
            }
            Some((source, _)) => Some(self.download(source).await),
            None => None,
        })
    }

    async fn download(&self, source: MediaSource) -> Result<Vec<u8>, FileError> {
        let format = MediaFormat::File;
        let (media, file) = (
            self.room.client().media(),
            MediaRequestParameters { source, format },
        );
        match tokio::time::timeout(DOWNLOAD_TIMEOUT, media.get_media_content(&file, false)).await {
            Ok(Ok(bytes)) if bytes.len() > FileError::MAX_BYTES => Err(FileError::TooLarge),
            Ok(Ok(bytes)) => Ok(bytes),
            _ => Err(FileError::Unavailable),
        }
    }
}

fn chosen_number(invocation: &Invocation) -> Option<u32> {
    let is_vote = invocation.command.verb == Verb::Vote;
    is_vote.then(|| invocation.text("choice")?.parse().ok())?
}
