//! The one way in which a table is changed: load, decide, save.

use std::sync::Arc;

use super::visit::Fault;
use super::{Bot, ratings};
use crate::store::{self, Stored, Transaction};
use crate::table::{Id, News, PersonId, Table, TableId};
use crate::view::Denial;

/// How often to start again when another process has changed the table first.
const ATTEMPTS: usize = 5;

/// Who or what is behind a change.
#[derive(Clone, Copy, Default)]
pub(super) struct Cause<'a> {
    /// The request, which is saved with the change so that it cannot act twice.
    pub request: Option<&'a Id>,
    /// The person who asked.
    pub person: Option<&'a PersonId>,
    /// Whether they moved, which ends an absence.
    pub moves: bool,
    /// Whether the reply takes the place of their pad, which then need not follow.
    pub replaces_pad: bool,
}

impl Bot {
    pub(super) async fn load(&self, id: TableId) -> Result<Stored, Fault> {
        let stored = self.store.table(id, self.now()).await?;
        Ok(stored.ok_or(Denial::NoSuchTable(id))?)
    }

    /// A table as it stands, with whatever had fallen due done and saved.
    pub(super) async fn current(self: &Arc<Self>, id: TableId) -> Result<Table, Fault> {
        self.bring_up(self.load(id).await?.table).await
    }

    /// The same, for a table that has just been loaded.
    pub(super) async fn bring_up(self: &Arc<Self>, mut table: Table) -> Result<Table, Fault> {
        let id = table.id;
        table.tick();
        if table.news() == News::None {
            return Ok(table);
        }
        Ok(self.change(id, Cause::default(), |_| Ok(())).await?.0)
    }

    /// Brings a table up to date, has `decide` change it or leave it as it was, and saves it.
    pub(super) async fn change<T>(
        self: &Arc<Self>,
        id: TableId,
        cause: Cause<'_>,
        decide: impl Fn(&mut Table) -> Result<T, Fault>,
    ) -> Result<(Table, T), Fault> {
        self.change_from(id, None, cause, decide).await
    }

    /// The same, trying first with a copy that was loaded a moment ago. Its version guards the write.
    pub(super) async fn change_from<T>(
        self: &Arc<Self>,
        id: TableId,
        mut loaded: Option<Stored>,
        cause: Cause<'_>,
        decide: impl Fn(&mut Table) -> Result<T, Fault>,
    ) -> Result<(Table, T), Fault> {
        let _ticket = self.tables.join(id).turn().await;
        for _ in 0..ATTEMPTS {
            let mut stored = match loaded.take() {
                Some(stored) => stored,
                None => self.load(id).await?,
            };
            stored.table.tick();
            let saved = match stored.table.news() {
                News::None => match decide(&mut stored.table) {
                    Ok(decided) => self.save(&mut stored, cause).await.map(|()| Some(decided)),
                    Err(fault) => return Err(fault),
                },
                // What fell due is saved first, so that it stands even if the request is refused.
                _ => self
                    .save(&mut stored, Cause::default())
                    .await
                    .map(|()| None),
            };
            match saved {
                Ok(Some(decided)) => return Ok((stored.table, decided)),
                Ok(None) | Err(store::Error::Conflict) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Err(Denial::Busy.into())
    }

    /// Saves a table, and all that goes with it, in one transaction.
    pub(super) async fn save(
        self: &Arc<Self>,
        stored: &mut Stored,
        cause: Cause<'_>,
    ) -> store::Result<()> {
        let mut transaction = self.store.begin(stored.table.now(), cause.request).await?;
        let has_verdict = stored.has_just_ended() || stored.is_just_voided();
        if has_verdict {
            ratings::reckon(&mut transaction, &mut stored.table).await?;
        }
        if let Some(person) = cause.person {
            let is_rationed =
                stored.has_new_call() && stored.table.state().call.reason.is_at_will();
            let called = stored
                .table
                .called()
                .map(|(_, called)| called.id.clone())
                .next();
            if let Some(called) = called.filter(|_| is_rationed)
                && !transaction.spend_ping(person, &called).await?
            {
                stored.table.hush();
            }
            // A tournament does not wait for anyone, so moving in one is no sign of being back.
            if cause.moves
                && stored.table.state().setup.fixture.is_none()
                && stored
                    .table
                    .side_of(person)
                    .is_some_and(|side| stored.away[side])
            {
                transaction.set_away(person, None).await?;
            }
        }
        self.write(&mut transaction, stored).await?;
        if has_verdict {
            self.report_result(&mut transaction, &stored.table).await?;
        }
        transaction.commit().await?;
        self.outbox.ring();
        self.wake_for(&stored.table);
        self.agenda.notice(&stored.table);
        if stored.table.news() == News::Play {
            self.follow(&stored.table, cause.person.filter(|_| cause.replaces_pad));
        }
        Ok(())
    }

    /// Writes a table, with its clock held if it has to wait for a card.
    pub(super) async fn write(
        &self,
        transaction: &mut Transaction,
        stored: &mut Stored,
    ) -> store::Result<()> {
        transaction.save(stored).await?;
        if let Some(venue) = self.awaited_venue(stored) {
            transaction
                .hold(stored.table.id, venue, stored.version, stored.table.now())
                .await?;
        }
        Ok(())
    }

    /// The venue whose card a new turn's clock waits for, because cards there may be a long time
    /// coming: they are rationed, or it is for another process to send them.
    fn awaited_venue(&self, stored: &Stored) -> Option<usize> {
        let state = stored.table.state();
        let is_rationed = |&home: &usize| {
            let platform = state
                .venues
                .get(home)
                .and_then(|venue| self.outbox.platform(venue.channel.network));
            platform.is_none_or(|platform| platform.manners().rationed)
        };
        let mut homes = stored
            .table
            .movers()
            .into_iter()
            .map(|side| state.homes[side]);
        homes.find(is_rationed).filter(|_| stored.has_new_turn())
    }
}
