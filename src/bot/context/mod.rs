//! The context of one request, and the steps that handlers share.

mod acting;
mod find;
mod permission;

use super::error::RequestError;
use super::response::{HandlerResult, Response};
use std::sync::{Arc, Mutex};

pub(super) use find::Scope;

use super::change::Cause;
use super::{Bot, Input, Request, lock};
use crate::store::{self, StoredTable, Transaction};
use crate::table::{Actor, Person, Preferences, Table, TableId};
use crate::view::{Capabilities, Language, Message, RequestRefusal, Viewer};

/// What a handler works with: the request, the bot, and the asker's preferences.
pub(super) struct RequestContext<'a> {
    pub bot: &'a Arc<Bot>,
    pub request: &'a Request,
    pub person: &'a Person,
    pub preferences: Preferences,
    pub capabilities: Capabilities,
    /// The language in which the person is answered, and in which they may type a move's words.
    pub language: Language,
    /// The table that was last looked at, so that acting on it need not load it again.
    looked_at: Mutex<Option<StoredTable>>,
}

impl<'a> RequestContext<'a> {
    pub(super) async fn new(bot: &'a Arc<Bot>, request: &'a Request) -> Result<Self, RequestError> {
        let platform = bot
            .outbox
            .platform(request.id.network)
            .ok_or(RequestRefusal::Broken)?;
        Ok(Self {
            bot,
            request,
            person: &request.person,
            preferences: bot.store.preferences(&request.person.id).await?,
            capabilities: platform.capabilities(),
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
        self.capabilities.private_replies || self.is_direct()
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
            capabilities: self.capabilities,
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

    /// Counts a command against the person's limit, unless it is part of a backlog.
    pub(super) fn count(&self) -> Result<(), RequestRefusal> {
        let platform = self.bot.outbox.platform(self.request.id.network);
        if platform.is_some_and(|platform| platform.is_catching_up()) {
            return Ok(());
        }
        self.bot
            .throttle
            .count(&self.person.id, self.bot.now(), self.bot.limits.commands)
    }

    /// Answers with the outcome of slow work, which keeps nobody else waiting.
    pub(super) fn later(
        &self,
        work: impl Future<Output = HandlerResult> + Send + 'static,
    ) -> HandlerResult {
        let slow_permit = self.bot.slow_requests.begin(&self.person.id)?;
        let preferences = self.preferences;
        let work = async move { Ok(work.await?.suited_to(preferences)) };
        Ok(Response {
            later: Some((slow_permit, Box::pin(work))),
            ..Response::private(Message::default())
        })
    }

    /// A table that may be seen from here.
    pub(super) async fn look(&self, id: TableId) -> Result<Table, RequestError> {
        let stored = self.bot.load(id).await?;
        let table = self.bot.apply_deadlines(stored.table.clone()).await?;
        *lock(&self.looked_at) = Some(stored);
        let is_visible = self.actor(&table).venue.is_some() || table.belongs_to(&self.person.id);
        Ok(is_visible
            .then_some(table)
            .ok_or(RequestRefusal::NoSuchTable(id))?)
    }
}
