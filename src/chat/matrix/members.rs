//! Who is in a room, what they may do there, and whom a typed word names.

use matrix_sdk::room::RoomMember;
use matrix_sdk::ruma::events::MessageLikeEventType;
use matrix_sdk::ruma::events::room::power_levels::UserPowerLevel;
use matrix_sdk::ruma::{OwnedUserId, UserId};
use matrix_sdk::{Room, RoomMemberships};

use super::ids::id;
use crate::bot::Member;
use crate::bot::commands::typed::Directory;
use crate::bot::commands::{FileError, Named};
use crate::delivery::PlatformError;
use crate::games::Phrase;
use crate::table::{ChannelId, Person, RoleId, Time};

/// Power levels stand in for roles: a person has every one up to their own.
const HIGHEST_ROLE: i64 = 100;

/// Everybody who is in the room or invited to it, the bot included.
pub(super) async fn present(room: &Room) -> Result<Vec<OwnedUserId>, PlatformError> {
    room.sync_members().await?;
    let client = room.client();
    let ids = client
        .state_store()
        .get_user_ids(room.room_id(), RoomMemberships::ACTIVE);
    Ok(ids.await.map_err(matrix_sdk::Error::from)?)
}

/// Whether the bot is alone with one person.
pub(super) async fn is_direct(room: &Room) -> Result<bool, PlatformError> {
    Ok(present(room).await?.len() <= 2)
}

/// A person, and their standing in the room.
pub(super) async fn describe(
    room: &Room,
    user: &UserId,
) -> Result<(Person, Member), PlatformError> {
    let Some(member) = room.get_member(user).await? else {
        return Ok((Person::new(id(user), user.localpart()), Member::default()));
    };
    let level = match member.power_level() {
        UserPowerLevel::Int(level) => HIGHEST_ROLE.min(level.into()),
        _ => HIGHEST_ROLE,
    };
    let standing = Member {
        moderator: member.can_ban(),
        roles: (1..=level).map(id).collect(),
        joined: member.event().timestamp().map(|time| Time(time.into())),
    };
    Ok((person(&member), standing))
}

/// What the bot may not do in the room, and must.
pub(super) async fn lacks(room: &Room) -> Result<Vec<Phrase>, PlatformError> {
    let kind = match room.encryption_state().is_encrypted() {
        true => MessageLikeEventType::RoomEncrypted,
        false => MessageLikeEventType::RoomMessage,
    };
    let me = room.get_member(room.own_user_id()).await?;
    let is_muted = me.is_some_and(|me| !me.can_send_message(kind));
    let lack = is_muted.then(|| Phrase::new("matrix-send-messages"));
    Ok(lack.into_iter().collect())
}

/// Somebody who shares a display name goes by their id, so that nobody can pass for another.
fn person(member: &RoomMember) -> Person {
    let user = member.user_id();
    let name = if member.name_ambiguous() {
        user.as_str()
    } else {
        member.name()
    };
    Person::new(id(user), name)
}

/// The people, rooms and file that one command's words can name.
pub(super) struct Names<'a> {
    pub room: &'a Room,
    /// Empty unless the command takes a person.
    pub members: Vec<RoomMember>,
    pub file: Option<Result<Vec<u8>, FileError>>,
}

impl Names<'_> {
    /// The one member who fits.
    fn only(&self, fits: impl Fn(&RoomMember) -> bool) -> Option<Person> {
        let mut fitting = self.members.iter().filter(|member| fits(member));
        let first = fitting.next()?;
        fitting.next().is_none().then(|| person(first))
    }
}

impl Directory for Names<'_> {
    fn person(&self, word: &str) -> Option<Named> {
        let name = word.strip_prefix('@').unwrap_or(word).to_lowercase();
        let person = match UserId::parse(format!("@{name}")) {
            // A whole id needs no membership: one may block somebody from a direct room.
            Ok(user) => self
                .only(|member| {
                    member
                        .user_id()
                        .as_str()
                        .eq_ignore_ascii_case(user.as_str())
                })
                .or_else(|| {
                    word.starts_with('@')
                        .then(|| Person::new(id(&user), user.localpart()))
                }),
            Err(_) => self.only(|member| {
                member.user_id().localpart() == name || member.name().to_lowercase() == name
            }),
        }?;
        let is_me = person.id.local == self.room.own_user_id().as_str();
        Some(Named {
            person,
            is_bot: is_me,
            is_me,
        })
    }

    /// A room is its own server, so it can name no channel but itself.
    fn channel(&self, word: &str) -> Option<ChannelId> {
        let room = self.room.room_id();
        let is_alias = self
            .room
            .canonical_alias()
            .is_some_and(|alias| alias == word);
        (word.eq_ignore_ascii_case("here") || word == room.as_str() || is_alias).then(|| id(room))
    }

    fn role(&self, word: &str) -> Option<RoleId> {
        let level: i64 = word.parse().ok()?;
        (1..=HIGHEST_ROLE).contains(&level).then(|| id(level))
    }

    fn file(&self, word: Option<&str>) -> Option<Result<Vec<u8>, FileError>> {
        self.file.clone().filter(|_| word.is_none())
    }
}
