//! Advancing a tournament, and making the games that it calls for.
//!
//! A result, the games that follow from it and the card that announces them are saved in the
//! transaction that ends the game.

use futures_util::future::BoxFuture;

use super::Bot;
use crate::catalog;
use crate::club::Verdict;
use crate::store::{self, Held, Stored, Transaction};
use crate::table::{PersonId, ServerId, Table};

impl Bot {
    /// Takes a tournament as far as it can go, and saves it with the games that it needs.
    pub(super) fn carry_on<'a>(
        &'a self,
        transaction: &'a mut Transaction,
        held: &'a mut Held,
    ) -> BoxFuture<'a, store::Result<()>> {
        Box::pin(async move {
            let (id, now) = (held.tournament.id, self.now());
            let blocks = transaction.blocks_within(id).await?;
            held.tournament.advance(now, &blocks);
            transaction.queue_tournament_card(held).await?;
            while let Some((setup, seats)) = held.tournament.unmade() {
                let venue = held.tournament.venue.clone();
                let table = catalog::find(&setup.game)
                    .and_then(|entry| Table::open(entry, setup, None, seats, venue, now).ok())
                    .ok_or_else(|| {
                        store::Error::Damaged(format!("the terms of tournament {id}"))
                    })?;
                let mut stored = Stored::new(table);
                self.write(transaction, &mut stored).await?;
                transaction.note_fixture(stored.table.id).await?;
                held.tournament.made(stored.table.id);
            }
            transaction.save_tournament(held).await
        })
    }

    /// Tells a game's tournament, if it has one, how it ended.
    pub(super) async fn report_result(
        &self,
        transaction: &mut Transaction,
        table: &Table,
    ) -> store::Result<()> {
        let Some((fixture, verdict)) = table.state().setup.fixture.zip(Verdict::of(table)) else {
            return Ok(());
        };
        let mut held = transaction.hold_tournament(fixture.tournament).await?;
        held.tournament.record(table.id, verdict);
        self.carry_on(transaction, &mut held).await
    }

    /// Takes somebody who is being banned out of a server's tournaments.
    pub(super) async fn expel(
        &self,
        transaction: &mut Transaction,
        person: &PersonId,
        server: &ServerId,
    ) -> store::Result<()> {
        for id in transaction.tournaments_naming(person, false).await? {
            let mut held = transaction.hold_tournament(id).await?;
            let tournament = &mut held.tournament;
            if tournament.venue.server.as_ref() == Some(server) && tournament.leave(person).is_ok()
            {
                self.carry_on(transaction, &mut held).await?;
            }
        }
        Ok(())
    }

    /// Takes somebody who is being forgotten out of every tournament.
    pub(super) async fn forget_entrant(&self, person: &PersonId) -> store::Result<()> {
        let mut transaction = self.store.begin(self.now(), None).await?;
        for id in transaction.tournaments_naming(person, true).await? {
            let mut held = transaction.hold_tournament(id).await?;
            held.tournament.forget(person);
            self.carry_on(&mut transaction, &mut held).await?;
        }
        transaction.commit().await?;
        self.outbox.ring();
        Ok(())
    }
}
