//! What moderators do.

use super::options;
use crate::bot::commands::Invocation;
use crate::bot::error::Fault;
use crate::bot::response::{Outcome, Said};
use crate::bot::visit::Visit;
use crate::games::Phrase;
use crate::table::{RoleId, Span, Table};
use crate::view::{self, Denial};

/// Naming the role that is already needed drops the need.
fn toggle(role: &mut Option<RoleId>, named: Option<&RoleId>) {
    if let Some(named) = named {
        *role = Some(named.clone()).filter(|named| role.as_ref() != Some(named));
    }
}

impl Visit<'_> {
    pub(super) async fn settings(&self, given: &Invocation) -> Outcome {
        let server = self.as_moderator()?;
        let mut rules = self.house_rules().await?;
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
                return Err(Denial::Lacks(place.lacks.clone()).into());
            }
            Some(is_on) => rules.puzzles = is_on.then(|| place.channel.clone()),
            None => {}
        }
        if !given.values.is_empty() {
            let mut transaction = self.begin().await?;
            transaction.set_house_rules(server, &rules).await?;
            if given.flag("puzzle") == Some(true) {
                transaction.begin_daily(server, &place.channel).await?;
            }
            transaction.commit().await?;
            self.bot.outbox.ring();
        }
        Ok(Said::private(view::house_rules(&rules)))
    }

    pub(super) async fn end(&self, given: &Invocation) -> Outcome {
        let server = self.as_moderator()?;
        let id = given.table().ok_or(Denial::NoTableHere)?;
        let stop = |table: &mut Table| {
            if !table
                .state()
                .venues
                .iter()
                .any(|venue| venue.server.as_ref() == Some(server))
            {
                return Err(Denial::NoSuchTable(id).into());
            }
            let event = table.stop(given.flag("void") == Some(true));
            event.map_err(|why| Fault::refused(table, why))
        };
        let (table, event) = self.bot.act(id, None, self.cause(), &stop).await?;
        Ok(Said::private(view::receipt(&table, &event)))
    }

    pub(super) async fn ban(&self, given: &Invocation) -> Outcome {
        let (server, person) = (self.as_moderator()?, self.somebody_else(given)?);
        let mut transaction = self.begin().await?;
        let is_banned = transaction.toggle_ban(&person.id, server).await?;
        if is_banned {
            self.bot.expel(&mut transaction, &person.id, server).await?;
        }
        transaction.commit().await?;
        self.bot.outbox.ring();
        // The ban is saved. If their tournament game cannot be ended now, the deadline runner does it.
        let _ = self.bot.tend_tournaments().await;
        Ok(Said::private(
            Phrase::new(if is_banned { "banned" } else { "unbanned" }).with("who", person),
        ))
    }
}
