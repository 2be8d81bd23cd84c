//! A server's list of those who have solved today's puzzle.

use crate::bot::error::Fault;
use crate::bot::visit::Visit;
use crate::store::Transaction;
use crate::study::Page;
use crate::table::ChannelId;

/// A go at today's puzzle that a server's list of solvers is waiting for.
pub(super) struct Contest {
    pub daily: i64,
    channel: ChannelId,
}

impl Visit<'_> {
    /// The list that an answer to this page counts for.
    pub(super) async fn contest(&self, page: Page) -> Result<Option<Contest>, Fault> {
        let store = &self.bot.store;
        let is_todays = Page::of_the_day(self.bot.now().day()) == Some(page.start());
        let mark = store.bookmark(&self.person.id).await?;
        let mark = mark.filter(|mark| is_todays && mark.page.start() == page.start());
        let Some(daily) = mark.and_then(|mark| mark.daily) else {
            return Ok(None);
        };
        let rules = store.house_rules(&store.daily(daily).await?.server).await?;
        Ok(rules.puzzles.map(|channel| Contest { daily, channel }))
    }

    /// Ends a person's go, and puts them on the list if it was their first and they solved it.
    pub(super) async fn end_contest(
        &self,
        transaction: &mut Transaction,
        Contest { daily, channel }: &Contest,
        solved: bool,
    ) -> Result<(), Fault> {
        if transaction.note_solver(*daily, self.person, solved).await? && solved {
            transaction.queue_daily(*daily, channel, None).await?;
        }
        Ok(())
    }
}
