//! An interaction, as a request to the bot.

use serenity::model::Permissions;
use serenity::model::application::{
    CommandData, CommandDataOption, CommandDataOptionValue as Given,
};
use serenity::model::channel::{Attachment, ChannelType, PartialChannel};
use serenity::model::guild::Member as GuildMember;
use serenity::model::id::{ChannelId, GuildId, InteractionId, UserId};
use serenity::model::user::User;

use super::permissions;
use crate::bot::commands::{Accepts, Command, Invocation, Named, Value};
use crate::bot::{Input, Member, Place, Request};
use crate::games::{Phrase, excerpt};
use crate::table::{Id, Network, Person, TableId, Time};

/// Who acted and where: the fields that serenity repeats in each kind of interaction.
pub(super) struct Origin<'a> {
    pub id: InteractionId,
    pub user: &'a User,
    pub member: Option<&'a GuildMember>,
    pub guild: Option<GuildId>,
    pub channel_id: ChannelId,
    pub channel: Option<&'a PartialChannel>,
    pub granted: Option<Permissions>,
}

impl Origin<'_> {
    /// The request, as yet without a window.
    pub fn request(&self, input: Input) -> Request {
        let nick = self.member.and_then(|member| member.nick.as_deref());
        Request {
            id: id(self.id),
            person: person(self.user, nick),
            member: self.member.map(standing).unwrap_or_default(),
            place: self.place(),
            input,
            window: None,
        }
    }

    fn place(&self) -> Place {
        use ChannelType::{NewsThread, PrivateThread, PublicThread};
        // An ordinary channel has a parent too, but that is its category.
        let thread = (self.channel)
            .filter(|channel| matches!(channel.kind, PublicThread | PrivateThread | NewsThread));
        let granted = self.guild.and(self.granted);
        let lacks = granted.map(|granted| permissions::lacking(granted, thread.is_some()));
        Place {
            channel: id(self.channel_id),
            parent: thread.and_then(|thread| thread.parent_id).map(id),
            server: self.guild.map(id),
            lacks: lacks.unwrap_or_default(),
        }
    }
}

/// A slash command, read.
pub(super) struct Slash {
    pub invocation: Invocation,
    /// The files that have yet to be fetched, by their options.
    pub files: Vec<(&'static str, Attachment)>,
    /// The option that is being typed.
    pub focused: Option<&'static str>,
    /// Why the command cannot be run as it stands.
    pub flaw: Option<Phrase>,
}

impl Slash {
    /// None if this version has no such command.
    pub fn read(data: &CommandData, me: UserId) -> Option<Self> {
        let (name, options) = match data.options.as_slice() {
            [
                CommandDataOption {
                    name,
                    value: Given::SubCommand(options),
                    ..
                },
            ] => (format!("{} {name}", data.name), options.as_slice()),
            options => (data.name.clone(), options),
        };
        let (command, values) = (Command::named(&name)?, Vec::new());
        let mut slash = Self {
            invocation: Invocation { command, values },
            files: Vec::new(),
            focused: None,
            flaw: None,
        };
        for option in options {
            if slash.take(option, data, me).is_none() {
                slash.flaw.get_or_insert_with(outdated);
            }
        }
        Some(slash)
    }

    fn take(&mut self, option: &CommandDataOption, data: &CommandData, me: UserId) -> Option<()> {
        let mut parameters = self.invocation.command.parameters.iter();
        let parameter = parameters.find(|each| each.name == option.name)?;
        let value = match &option.value {
            Given::Autocomplete { value, .. } => {
                self.focused = Some(parameter.name);
                Value::Text(value.clone())
            }
            Given::String(text) if parameter.accepts == Accepts::Table => {
                let table = table(text);
                if table.is_none() {
                    let typed = excerpt(text);
                    self.flaw = Some(Phrase::new("discord-not-a-number").with("text", typed));
                }
                Value::Table(table?)
            }
            Given::String(text) => Value::Text(text.clone()),
            Given::Integer(number) if parameter.accepts == Accepts::Table => {
                Value::Table(TableId(*number))
            }
            Given::Integer(number) => Value::Number(*number),
            Given::Boolean(flag) => Value::Flag(*flag),
            Given::Channel(channel) => Value::Id(id(channel)),
            Given::Role(role) => Value::Id(id(role)),
            Given::User(user) => {
                let member = data.resolved.members.get(user);
                let user = data.resolved.users.get(user)?;
                Value::Person(Named {
                    person: person(user, member.and_then(|member| member.nick.as_deref())),
                    is_bot: user.bot,
                    is_me: user.id == me,
                })
            }
            Given::Attachment(file) => {
                let file = data.resolved.attachments.get(file)?;
                self.files.push((parameter.name, file.clone()));
                return Some(());
            }
            _ => return None,
        };
        self.invocation.values.push((parameter.name, value));
        Some(())
    }
}

/// What to say when somebody's app still offers a command as an older version defined it.
pub(super) fn outdated() -> Phrase {
    Phrase::new("discord-outdated-command")
}

/// Our id for something of Discord's.
pub(super) fn id(local: impl ToString) -> Id {
    Id::new(Network::Discord, local)
}

fn person(user: &User, nick: Option<&str>) -> Person {
    Person::new(id(user.id), nick.unwrap_or(user.display_name()))
}

fn standing(member: &GuildMember) -> Member {
    let manages = Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR;
    // Everybody has the role @everyone, which shares the server's id and is never listed.
    let roles = member.roles.iter().map(id).chain([id(member.guild_id)]);
    Member {
        moderator: member
            .permissions
            .is_some_and(|held| held.intersects(manages)),
        roles: roles.collect(),
        joined: (member.joined_at).map(|joined| Time(joined.unix_timestamp().saturating_mul(1000))),
    }
}

/// Reads `12`, `#12`, `game 12`, or a choice's label that begins in one of those ways.
fn table(text: &str) -> Option<TableId> {
    let text = text.trim().to_lowercase();
    let text = text
        .trim_start_matches("game")
        .trim_start_matches([' ', '#']);
    let number = text.split(|c: char| !c.is_alphanumeric()).next()?;
    number.parse().ok().map(TableId)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_games_number_may_be_written_in_any_ordinary_way() {
        for text in [
            "12",
            " #12 ",
            "Game 12",
            "game #12",
            "#12 · Seega against Bob",
        ] {
            assert_eq!(table(text), Some(TableId(12)), "{text}");
        }
        for text in ["", "e4", "12x", "-12", "99999999999999999999"] {
            assert_eq!(table(text), None, "{text}");
        }
    }
}
