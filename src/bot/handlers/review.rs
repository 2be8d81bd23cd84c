//! Looking back: `board ply:`, `game replay` and `game import`.

use std::sync::Arc;

use super::options;
use crate::bot::Bot;
use crate::bot::commands::{FileError, Invocation};
use crate::bot::context::{RequestContext, Scope};
use crate::bot::limits::room_for_one;
use crate::bot::response::{HandlerResult, Response};
use crate::catalog;
use crate::games::Phrase;
use crate::store::StoredTable;
use crate::table::{Span, Table};
use crate::view::{self, Capabilities, Limit, MistakeView, PlyView, RequestRefusal};

impl RequestContext<'_> {
    pub(super) async fn board_at_ply(&self, given: &Invocation) -> HandlerResult {
        let table = self.played_table(given, Scope::Own).await?;
        let turns = table.history().standing().len();
        let ply = options::number(given, "ply", 0..=turns)?.unwrap_or(turns);
        let game = table.game_after(ply).ok_or(RequestRefusal::Broken)?;
        let ply_view = PlyView {
            table: &table,
            ply,
            game: game.as_ref(),
            form: options::word(given, "as")?,
            capabilities: self.capabilities,
        };
        let analysis = self.bot.store.analysis(&table).await?;
        let mistakes = analysis
            .as_ref()
            .map_or_else(Vec::new, |analysis| MistakeView::all(&table, analysis));
        let mistake = mistakes
            .into_iter()
            .find(|each| each.mistake.index + 1 == ply);
        Ok(Response::private(match mistake {
            Some(mistake) if !self.is_withheld(&mistake).await? => ply_view.after(&mistake),
            _ => ply_view.show(),
        }))
    }

    pub(super) async fn replay(&self, given: &Invocation) -> HandlerResult {
        let table = self.played_table(given, Scope::Own).await?;
        let (bot, capabilities) = (Arc::clone(self.bot), self.capabilities);
        self.later(async move { bot.animation(table, "film-replay", capabilities).await })
    }

    pub(super) async fn import(&self, given: &Invocation) -> HandlerResult {
        let (bot, request, capabilities) = (
            Arc::clone(self.bot),
            self.request.clone(),
            self.capabilities,
        );
        let limits = bot.limits;
        let game = options::optional_game(given)?;
        let bytes = match given.file("file") {
            Some(Ok(bytes)) if bytes.len() <= limits.record_kib * 1024 => bytes.to_vec(),
            Some(Ok(_) | Err(FileError::TooLarge)) => {
                let most = limits.record_kib.min(FileError::MAX_BYTES / 1024);
                return Err(RequestRefusal::PastLimit(Limit::RecordSize, most).into());
            }
            _ => return Err(RequestRefusal::NoFile.into()),
        };
        self.must_not_be_banned(request.place.server.as_ref())
            .await?;
        let since = bot.now() - Span::days(1);
        let imports = bot.store.count_imports(&self.person.id, since).await?;
        room_for_one(Limit::Imports, imports, limits.imports)?;
        let (host, now) = (self.person.clone(), bot.now());
        let venue = request.place.venue();
        let read = move || {
            let (entry, record) = catalog::read_record_of(game, &bytes, limits.record_turns)?;
            let table = Table::import(entry, &record, host, venue, now).ok();
            let table = table.filter(|_| !record.turns.is_empty());
            Ok((
                table.ok_or(Phrase::new("import-no-turns"))?,
                view::passed_over(&record),
            ))
        };
        self.later(async move {
            let read = bot.slow_pool.run(read).await.ok_or(RequestRefusal::Busy)?;
            let (table, warning) = read.map_err(RequestRefusal::BadRecord)?;
            let mut stored = StoredTable::new(table);
            let mut transaction = bot.store.begin(now, Some(&request.id)).await?;
            transaction.save(&mut stored).await?;
            transaction
                .note_import(stored.table.id, &request.person.id)
                .await?;
            transaction.commit().await?;
            let mut response = bot
                .animation(stored.table, "film-import", capabilities)
                .await?;
            response.message.lines.extend(warning);
            Ok(response)
        })
    }
}

impl Bot {
    async fn animation(
        &self,
        table: Table,
        heading: &'static str,
        capabilities: Capabilities,
    ) -> HandlerResult {
        let draw = move || {
            let (entry, setup) = (table.entry(), &table.state().setup);
            let turns: Vec<_> = table
                .history()
                .standing()
                .map(|played| &played.turn)
                .collect();
            let position = setup.position.as_deref();
            let frames = view::replay(entry, &setup.variant, position, &turns, table.result());

            Some(view::animation(&table, heading, frames.ok()?, capabilities))
        };
        let message = self.slow_pool.run(draw).await.flatten();
        Ok(Response::private(message.ok_or(RequestRefusal::Broken)?))
    }
}
