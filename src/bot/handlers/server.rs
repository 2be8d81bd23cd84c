//! What moderators do.

use super::options;
use crate::bot::commands::Invocation;
use crate::bot::context::RequestContext;
use crate::bot::error::RequestError;
use crate::bot::response::{HandlerResult, Response};
use crate::games::Phrase;
use crate::table::{RoleId, Span, Table};
use crate::view::{self, RequestRefusal};

/// Naming the role that is already needed drops the need.
fn toggle(role: &mut Option<RoleId>, named: Option<&RoleId>) {
    if let Some(named) = named {
        *role = Some(named.clone()).filter(|named| role.as_ref() != Some(named));
    }
}

impl RequestContext<'_> {
    pub(super) async fn settings(&self, given: &Invocation) -> HandlerResult {
        let server = self.as_moderator()?;
        let mut rules = self.server_settings().await?;
        if let Some(channel) = given.channel("channel") {
            let is_new = !rules.channels.contains(channel);
            rules.channels.retain(|each| each != channel);
            rules.channels.extend(is_new.then(|| channel.clone()));
        }
        rules.threads = given.flag("threads").unwrap_or(rules.threads);
        rules.clock = options::clock(given)?.unwrap_or(rules.clock);
        rules.audience = given.flag("audience").unwrap_or(rules.audience);
        toggle(&mut rules.organisers, given.role("organisers"));
        toggle(&mut rules.voters, given.role("voters"));
        rules.membership = match given.text("membership") {
            None => rules.membership,
            Some(text) if options::is_off(text) => None,
            Some(text) => Some(options::span(
                text,
                Span::days(1),
                Span::minutes(1)..=Span::days(365),
            )?),
        };
        let place = &self.request.place;
        match given.flag("puzzle") {
            Some(true) if !place.lacks.is_empty() => {
                return Err(RequestRefusal::Lacks(place.lacks.clone()).into());
            }
            Some(is_on) => rules.puzzles = is_on.then(|| place.channel.clone()),
            None => {}
        }
        if !given.values.is_empty() {
            let mut transaction = self.begin().await?;
            transaction.set_server_settings(server, &rules).await?;
            if given.flag("puzzle") == Some(true) {
                transaction.begin_daily(server, &place.channel).await?;
            }
            transaction.commit().await?;
            self.bot.outbox.wake();
        }
        Ok(Response::private(view::server_settings(&rules)))
    }

    pub(super) async fn end(&self, given: &Invocation) -> HandlerResult {
        let server = self.as_moderator()?;
        let id = given.table().ok_or(RequestRefusal::NoTableHere)?;
        let stop = |table: &mut Table| {
            if !table
                .state()
                .venues
                .iter()
                .any(|venue| venue.server.as_ref() == Some(server))
            {
                return Err(RequestRefusal::NoSuchTable(id).into());
            }
            let event = table.stop(given.flag("void") == Some(true));
            event.map_err(|why| RequestError::refused(table, why))
        };
        let (table, event) = self.bot.act(id, None, self.cause(), &stop).await?;
        Ok(Response::private(view::receipt(&table, &event)))
    }

    pub(super) async fn ban(&self, given: &Invocation) -> HandlerResult {
        let (server, person) = (self.as_moderator()?, self.somebody_else(given)?);
        let mut transaction = self.begin().await?;
        let is_banned = transaction.toggle_ban(&person.id, server).await?;
        if is_banned {
            self.bot.expel(&mut transaction, &person.id, server).await?;
        }
        transaction.commit().await?;
        self.bot.outbox.wake();
        // The ban is saved. If their tournament game cannot be ended now, the deadline runner does it.
        let _ = self.bot.update_due_tournaments().await;
        Ok(Response::private(
            Phrase::new(if is_banned { "banned" } else { "unbanned" }).with("who", person),
        ))
    }
}
