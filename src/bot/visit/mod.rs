//! One request being handled: what every handler has to hand, and the steps that they share.

mod find;
mod permission;

use std::sync::{Arc, Mutex};

pub(super) use find::Scope;

use super::change::Cause;
use super::pads::OpenPad;
use super::{Answer, Bot, Delivery, Input, Request, lock};
use crate::games::Phrase;
use crate::store::{self, Stored, Transaction};
use crate::table::{Action, Actor, Event, Person, Preferences, Table, TableId};
use crate::view::{self, Denial, Language, Manners, Message, Pad, Tap, Viewer};

/// A request, and the bot that it has come to.
pub(super) struct Visit<'a> {
    pub bot: &'a Arc<Bot>,
    pub request: &'a Request,
    pub person: &'a Person,
    pub preferences: Preferences,
    pub manners: Manners,
    /// The language in which the person is answered, and in which they may type a move's words.
    pub language: Language,
    /// The table that was last looked at, so that acting on it need not load it again.
    looked_at: Mutex<Option<Stored>>,
}

/// A reply that has yet to be drawn.
pub(super) struct Said {
    pub message: Message,
    pub delivery: Delivery,
    /// Slow work, done once the channel's other requests can go on, whose outcome is said instead.
    pub later: Option<Answer<Outcome>>,
}

impl Said {
    pub(super) fn private(message: impl Into<Message>) -> Self {
        Self {
            message: message.into(),
            delivery: Delivery::Private,
            later: None,
        }
    }

    pub(super) fn receipt(message: impl Into<Message>) -> Self {
        Self {
            message: message.into(),
            delivery: Delivery::Receipt,
            later: None,
        }
    }

    pub(super) fn public(message: impl Into<Message>) -> Self {
        Self {
            message: message.into(),
            delivery: Delivery::Public,
            later: None,
        }
    }

    pub(super) fn suited_to(self, preferences: Preferences) -> Self {
        Self {
            message: self.message.suited_to(preferences),
            ..self
        }
    }
}

/// Why a request changed nothing.
pub(super) enum Fault {
    /// The bot would not.
    Denied(Denial),
    /// The table would not.
    Refused(Box<(Table, crate::table::Refusal)>),
    /// The table is no longer as the control showed it.
    Stale(Box<Table>),
    /// The database failed.
    Store(store::Error),
}

/// What a handler returns.
pub(super) type Outcome = Result<Said, Fault>;

impl From<Denial> for Fault {
    fn from(denial: Denial) -> Self {
        Self::Denied(denial)
    }
}

impl From<store::Error> for Fault {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

impl From<Fault> for Said {
    fn from(fault: Fault) -> Self {
        let denied = |denial: Denial| Message::from(&denial);
        let message = match fault {
            Fault::Denied(Denial::Repeated) | Fault::Store(store::Error::Repeated) => {
                return Self::receipt(denied(Denial::Repeated));
            }
            Fault::Denied(denial) => denied(denial),
            Fault::Refused(refused) => view::refused(&refused.0, &refused.1),
            Fault::Stale(_) => Phrase::new("stale-briefly").into(),
            Fault::Store(error) => {
                tracing::error!("a request failed: {error}");
                denied(match error {
                    store::Error::Damaged(_) => Denial::Broken,
                    _ => Denial::NotSaved,
                })
            }
        };
        Self {
            message,
            delivery: Delivery::Refusal,
            later: None,
        }
    }
}

impl<'a> Visit<'a> {
    pub(super) async fn new(bot: &'a Arc<Bot>, request: &'a Request) -> Result<Self, Fault> {
        let platform = bot
            .outbox
            .platform(request.id.network)
            .ok_or(Denial::Broken)?;
        Ok(Self {
            bot,
            request,
            person: &request.person,
            preferences: bot.store.preferences(&request.person.id).await?,
            manners: platform.manners(),
            language: bot.outbox.language,
            looked_at: Mutex::default(),
        })
    }

    /// Whether this is a direct message with the bot.
    pub(super) fn is_direct(&self) -> bool {
        self.request.place.server.is_none()
    }

    /// Whether nobody else will see a private reply.
    pub(super) fn is_alone(&self) -> bool {
        self.manners.private_replies || self.is_direct()
    }

    pub(super) fn actor(&self, table: &Table) -> Actor {
        let place = &self.request.place;
        Actor {
            person: self.person.clone(),
            venue: table.venue_at(&place.channel, place.parent.as_ref()),
        }
    }

    pub(super) fn viewer(&self, table: &Table) -> Viewer {
        Viewer {
            actor: self.actor(table),
            preferences: self.preferences,
            manners: self.manners,
            is_alone: self.is_alone(),
        }
    }

    pub(super) fn cause(&self) -> Cause<'_> {
        Cause {
            request: Some(&self.request.id),
            person: Some(&self.person.id),
            moves: false,
            replaces_pad: matches!(self.request.input, Input::Control(_)),
        }
    }

    /// Begins the one transaction of a request that changes no table.
    pub(super) async fn begin(&self) -> store::Result<Transaction> {
        self.bot
            .store
            .begin(self.bot.now(), Some(&self.request.id))
            .await
    }

    /// Answers with the outcome of slow work, which keeps nobody else waiting.
    pub(super) fn later(&self, work: impl Future<Output = Outcome> + Send + 'static) -> Outcome {
        let chore = self.bot.chores.begin(&self.person.id)?;
        let preferences = self.preferences;
        let work = async move {
            let _chore = chore;
            Ok(work.await?.suited_to(preferences))
        };
        Ok(Said {
            later: Some(Box::pin(work)),
            ..Said::private(Message::default())
        })
    }

    /// A table that may be seen from here.
    pub(super) async fn look(&self, id: TableId) -> Result<Table, Fault> {
        let stored = self.bot.load(id).await?;
        let table = self.bot.bring_up(stored.table.clone()).await?;
        *lock(&self.looked_at) = Some(stored);
        let is_visible = self.actor(&table).venue.is_some() || table.belongs_to(&self.person.id);
        Ok(is_visible.then_some(table).ok_or(Denial::NoSuchTable(id))?)
    }

    /// Acts on a table that has been looked at. With a serial, only if that is still the turn.
    pub(super) async fn act(
        &self,
        table: &Table,
        serial: Option<u32>,
        action: &Action,
    ) -> Result<(Table, Event), Fault> {
        self.permit(table, action).await?;
        let cause = Cause {
            moves: matches!(action, Action::Play(_)),
            ..self.cause()
        };
        let decide = |table: &mut Table| {
            if serial.is_some_and(|serial| serial != table.state().serial) {
                return Err(Fault::Stale(Box::new(table.clone())));
            }
            let event = table.act(&self.actor(table), action);
            event.map_err(|why| Fault::Refused(Box::new((table.clone(), why))))
        };
        let loaded = lock(&self.looked_at).take_if(|stored| stored.table.id == table.id);
        self.bot.change_from(table.id, loaded, cause, decide).await
    }

    /// Acts on a table, and says what came of it.
    pub(super) async fn act_and_say(&self, table: &Table, action: &Action) -> Outcome {
        let (table, event) = self.act(table, None, action).await?;
        Ok(self.report(&table, &event))
    }

    /// What came of an action, in words; with the pad, for somebody who has just sat down.
    pub(super) fn report(&self, table: &Table, event: &Event) -> Said {
        let receipt = view::receipt(table, event);
        match event {
            Event::Accepted(_) | Event::Opened | Event::Waiting | Event::Joined(_)
                if self.manners.buttons =>
            {
                self.pad(table, None, Some(receipt))
            }
            // The card shows none of these.
            Event::Played(_, Some(_))
            | Event::Invited(_)
            | Event::Following(_)
            | Event::Waiting
            | Event::Joined(_) => Said::private(receipt),
            _ => Said::receipt(receipt),
        }
    }

    /// The person's pad, which from now on follows the game if they play in it.
    pub(super) fn pad(&self, table: &Table, tap: Option<&Tap>, news: Option<Phrase>) -> Said {
        let viewer = self.viewer(table);
        let message = Pad {
            table,
            viewer: &viewer,
        }
        .show(tap, news);
        if let (Some(window), Some(_)) = (&self.request.window, table.side_of(&self.person.id)) {
            self.bot.pads.open(OpenPad {
                table: table.id,
                viewer,
                window: Arc::clone(window),
                tap: tap.map(|tap| (table.state().serial, tap.clone())),
                opened: table.now(),
            });
            if table.computer_due().is_some() {
                tokio::spawn(Arc::clone(self.bot).catch_up(table.id, table.cue()));
            }
        }
        Said::private(message)
    }
}
