//! The live board: `live`, which gives out its links, and the moves that are made on it.

use std::sync::Arc;
use std::time::Duration;

use super::options;
use crate::bot::commands::Invocation;
use crate::bot::context::{RequestContext, Scope};
use crate::bot::error::RequestError;
use crate::bot::live::{HOST, LINK_LIFETIME, LiveBoard};
use crate::bot::response::{HandlerResult, Response};
use crate::games::Phrase;
use crate::store::{Pass, PassKind, Secret, Standing};
use crate::table::{Action, Id, Network, Person, Refusal, Span, Table, TableId};
use crate::view::{Message, RequestRefusal};

const WATCH_LINK_LIFETIME: Span = Span::days(90);
/// How long a rate limit is waited out, for a link that goes by direct message.
const DIRECT_TIMEOUT: Duration = Duration::from_secs(60);

fn about(table: &Table, id: &str, link: String) -> Phrase {
    let phrase = Phrase::new(id).with("game", table.kind().phrase("title"));
    phrase.with("id", table.id).with("link", link)
}

impl RequestContext<'_> {
    pub(super) async fn live(&self, given: &Invocation) -> HandlerResult {
        let Some(pages) = self.bot.live_board.get() else {
            return Ok(Response::private(Phrase::new("live-off")));
        };
        let watch = options::word(given, "watch")?;
        let table = self.find(given.table(), Scope::Open).await?;
        if watch != Some("revoke") {
            for server in table.home_servers() {
                self.must_not_be_banned(Some(server)).await?;
            }
        }
        let message = match watch {
            Some("revoke") => return self.revoke_watch_link(&table).await,
            Some(_) => self.watch_link(pages.as_ref(), &table).await?.into(),
            None if self.person.id.network == Network::Web => {
                self.guest_link(pages.as_ref(), &table).await?
            }
            None => {
                let (secret, pass) = (Secret::random(), self.pass(&table, LINK_LIFETIME));
                self.save_link(&secret, &pass).await?;
                about(
                    &table,
                    "live-link",
                    format!("{}#key={}", pages.url(), secret.0),
                )
                .into()
            }
        };
        if self.is_alone() {
            return Ok(Response::private(message));
        }
        let (bot, person) = (Arc::clone(self.bot), self.person.id.clone());
        self.later(async move {
            let sent =
                tokio::time::timeout(DIRECT_TIMEOUT, bot.outbox.send_directly(&person, message))
                    .await;
            sent.ok()
                .and_then(Result::ok)
                .ok_or(RequestRefusal::NeedsPrivacy)?;
            Ok(Response::private(Phrase::new("live-sent")))
        })
    }

    fn pass(&self, table: &Table, lifetime: Span) -> Pass {
        Pass {
            person: self.person.clone(),
            table: Some(table.id),
            standing: Standing::from(self.request),
            expires: self.bot.now() + lifetime,
        }
    }

    async fn save_link(&self, secret: &Secret, pass: &Pass) -> Result<(), RequestError> {
        let mut transaction = self.begin().await?;
        transaction.add_pass(secret, PassKind::Link, pass).await?;
        Ok(transaction.commit().await?)
    }

    /// With no chat to know people by, each of the host's links makes a new person.
    async fn guest_link(
        &self,
        pages: &dyn LiveBoard,
        table: &Table,
    ) -> Result<Message, RequestError> {
        if self.person.id.local != HOST {
            return Err(RequestRefusal::NotModerator.into());
        }
        let (secret, mut pass) = (Secret::random(), self.pass(table, LINK_LIFETIME));
        let id = Id::new(
            Network::Web,
            format!("guest-{:016x}", rand::random::<u64>()),
        );
        pass.person = Person::new(id, &self.language.plain(&Phrase::new("live-guest")));
        pass.standing.moderator = false;
        self.save_link(&secret, &pass).await?;
        let link = about(
            table,
            "live-guest-link",
            format!("{}#join={}", pages.url(), secret.0),
        );
        let caveat = pages
            .is_local()
            .then(|| Phrase::new("live-guest-link-local"));
        Ok([link].into_iter().chain(caveat).collect())
    }

    async fn watch_link(
        &self,
        pages: &dyn LiveBoard,
        table: &Table,
    ) -> Result<Phrase, RequestError> {
        if table.side_of(&self.person.id).is_none() {
            return Err(RequestError::refused(table, Refusal::NotAPlayer));
        }
        let (secret, pass) = (Secret::random(), self.pass(table, WATCH_LINK_LIFETIME));
        let mut transaction = self.begin().await?;
        transaction
            .revoke_watch_link(&self.person.id, table.id)
            .await?;
        transaction
            .add_pass(&secret, PassKind::Watch, &pass)
            .await?;
        transaction.commit().await?;
        self.bot.recheck_pages(&self.person.id).await;
        Ok(about(
            table,
            "live-watch-link",
            format!("{}#watch={}", pages.url(), secret.0),
        ))
    }

    async fn revoke_watch_link(&self, table: &Table) -> HandlerResult {
        let mut transaction = self.begin().await?;
        let had_one = transaction
            .revoke_watch_link(&self.person.id, table.id)
            .await?;
        transaction.commit().await?;
        self.bot.recheck_pages(&self.person.id).await;
        Ok(Response::private(Phrase::new(if had_one {
            "live-watch-revoked"
        } else {
            "live-watch-none"
        })))
    }

    pub(super) async fn live_action(
        &self,
        id: TableId,
        serial: u32,
        action: &Action,
    ) -> HandlerResult {
        let (table, event) = self
            .act(&self.enter_and_look(id).await?, Some(serial), action)
            .await?;
        Ok(self.report(&table, &event))
    }
}
