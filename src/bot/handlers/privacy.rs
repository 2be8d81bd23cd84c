//! A person's own data: `me data` and `me forget`.

use std::sync::Arc;

use serde_json::{Value, json};

use super::boards::record;
use crate::bot::Bot;
use crate::bot::change::Cause;
use crate::bot::commands::Invocation;
use crate::bot::context::RequestContext;
use crate::bot::error::RequestError;
use crate::bot::response::{HandlerResult, Response};
use crate::games::Phrase;
use crate::store;
use crate::table::{Person, PersonId, Table, TableId};
use crate::view::{Button, File, FileContent, Look, Message, RequestRefusal};

impl RequestContext<'_> {
    pub(super) fn data(&self) -> HandlerResult {
        self.must_be_alone()?;
        let (bot, person) = (Arc::clone(self.bot), self.person.id.clone());
        self.later(async move { bot.data(person).await })
    }

    pub(super) async fn forget(&self, given: &Invocation) -> HandlerResult {
        if given.flag("confirm") != Some(true) {
            let yes = Button::running("forget", "me forget confirm:true").looking(Look::Grave);
            return Ok(Response::private(
                Message::from(Phrase::new("forget-ask")).with_buttons([yes]),
            ));
        }
        let (bot, person) = (self.bot, self.person);
        bot.pads.close(&person.id);
        // First, so that no new game begins while the others are being ended.
        let mut transaction = bot.store.begin(bot.now(), None).await?;
        transaction.delete_seeks(Some(&person.id), None).await?;
        transaction.commit().await?;
        // Each step can be done twice, so after a failure asking again finishes the job.
        bot.despite_damage(|| bot.forget_entrant(person)).await?;
        for id in bot
            .despite_damage(|| bot.store.tables_naming(&person.id))
            .await?
        {
            bot.despite_damage(|| bot.forget_at(id, person)).await?;
        }
        let mut transaction = self.begin().await?;
        transaction.forget(&person.id).await?;
        transaction.commit().await?;
        bot.recheck_pages(&person.id).await;
        Ok(Response::private(Phrase::new("forgotten")))
    }
}

impl Bot {
    async fn data(&self, person: PersonId) -> HandlerResult {
        let mut games = Vec::new();
        // One at a time, since there may be thousands.
        for id in self.store.tables_naming(&person).await? {
            let Some(stored) = self
                .or_damaged(self.store.table(id, self.now()).await)
                .await?
                .flatten()
            else {
                continue;
            };
            let (table, person) = (stored.table, person.clone());
            let describe = move || {
                let record = table.side_of(&person).map(|_| record(&table));
                json!({ "number": id, "game": table.kind().name, "you": table.involvement(&person), "record": record })
            };
            games.push(
                self.slow_pool
                    .run(describe)
                    .await
                    .ok_or(RequestRefusal::Busy)?,
            );
        }
        let mut rows = self.store.personal_rows(&person).await?;
        let entered = rows.get("tournament_people").and_then(Value::as_array);
        let mut tournaments = Vec::new();
        for id in entered
            .into_iter()
            .flatten()
            .filter_map(|row| row["tournament"].as_i64())
        {
            if let Some(stored) = self
                .or_damaged(self.store.tournament(id).await)
                .await?
                .flatten()
            {
                let tournament = stored.tournament;
                let hosts = tournament
                    .host
                    .as_ref()
                    .is_some_and(|host| host.id == person);
                let entry = tournament
                    .player(&person)
                    .and_then(|player| tournament.entrants().get(player));
                tournaments.push(json!({ "number": id, "created_it": hosts, "you": entry }));
            }
        }
        let all = rows.values_mut().filter_map(Value::as_array_mut).flatten();
        // Any of them may be a stranger, who is known by a name alone.
        for (column, value) in all.filter_map(Value::as_object_mut).flatten() {
            if column.ends_with("person") && value.as_str() != Some(&person.to_string()) {
                *value = "somebody else".into();
            }
        }
        let data = json!({
            "person": person,
            "times_are": "milliseconds since 1970 began, in UTC",
            "rows": rows,
            "games": games,
        "tournaments": tournaments,
        });
        let text = self.slow_pool.run(move || format!("{data:#}\n")).await;
        let file = File {
            name: "werera-data.json".to_owned(),
            content: FileContent::Text(text.ok_or(RequestRefusal::Busy)?),
        };
        Ok(Response::private(Message {
            file: Some(file),
            ..Phrase::new("data").into()
        }))
    }

    /// Takes a step and, if a damaged row is in its way, takes it again once that is set aside.
    async fn despite_damage<T, E, F>(&self, step: impl Fn() -> F) -> Result<T, RequestError>
    where
        F: Future<Output = Result<T, E>>,
        RequestError: From<E>,
    {
        match step().await.map_err(RequestError::from) {
            Err(RequestError::Store(error @ store::Error::Damaged(_))) => {
                self.store.report(&error, self.now()).await;
                self.store
                    .set_aside_damage(self.now())
                    .await
                    .map_err(RequestError::Store)?;
                Ok(step().await?)
            }
            done => done,
        }
    }

    async fn forget_at(self: &Arc<Self>, id: TableId, person: &Person) -> Result<(), RequestError> {
        // A game is given up under their name, so that it is rated like any other loss.
        let mut has_forfeited = false;
        let leave = |table: &mut Table| {
            let side = table.side_of(&person.id).filter(|_| table.is_playing());
            match side {
                Some(side) => table.forfeit(side),
                None => table.forget(&person.id),
            }
            has_forfeited = side.is_some();
            Ok(())
        };
        let vanish = |table: &mut Table| {
            table.forget(&person.id);
            table.announce();
            Ok(())
        };
        match self.change(id, Cause::default(), leave).await {
            Ok(_) if has_forfeited => self.change(id, Cause::default(), vanish).await.map(drop),
            Err(RequestError::Store(error @ store::Error::DamagedGame(..))) => {
                self.store.report(&error, self.now()).await;
                let mut transaction = self.store.begin(self.now(), None).await?;
                transaction.forget_in_damaged(&error, person).await?;
                Ok(transaction.commit().await?)
            }
            left => left.map(drop),
        }
    }
}
