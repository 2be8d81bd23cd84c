//! Setting puzzles: `puzzle` and `daily`.

use rand::seq::IteratorRandom;

use super::options;
use crate::bot::commands::Invocation;
use crate::bot::lock;
use crate::bot::visit::{Fault, Outcome, Visit};
use crate::games::Phrase;
use crate::store::Transaction;
use crate::study::{Difficulty, Exercise, Page, puzzles};
use crate::table::ChannelId;
use crate::view::Denial;

/// A go at today's puzzle that a server's list of solvers is waiting for.
pub(super) struct Contest {
    pub daily: i64,
    channel: ChannelId,
}

impl Visit<'_> {
    pub(super) async fn puzzle(&self, given: &Invocation) -> Outcome {
        let entry = options::game(given)?;
        let (all, difficulty) = (puzzles(entry), options::word(given, "difficulty")?);
        let suits = |grade: Difficulty| match difficulty {
            Some(name) => grade.name() == name,
            None => grade < Difficulty::Hard,
        };
        let suitable = (1..)
            .zip(all)
            .filter(|(_, puzzle)| suits(puzzle.difficulty));
        let drawn = suitable.choose(&mut *lock(&self.bot.dice));
        let number = options::number(given, "number", 1..=all.len())?;
        let number = number.or(drawn.map(|(number, _)| number));
        let exercise = number.and_then(|number| Exercise::numbered_puzzle(entry, number));
        self.set(&exercise.ok_or(Denial::NoPuzzle)?, None, Vec::new())
            .await
    }

    pub(super) async fn daily(&self) -> Outcome {
        let exercise = Exercise::of_the_day(self.bot.now().day()).ok_or(Denial::NoPuzzle)?;
        let daily = match &self.request.place.server {
            Some(server) if self.house_rules().await?.puzzles.is_some() => {
                self.must_not_be_banned(Some(server)).await?;
                self.bot.store.daily_of(server).await?
            }
            // Asking again in a direct chat does not leave the room's list.
            _ => self
                .contest(exercise.page)
                .await?
                .map(|contest| contest.daily),
        };
        let is_overheard = daily.is_some() && !self.is_alone();
        let news = Phrase::new(if is_overheard {
            "daily-in-private"
        } else {
            "daily-yours"
        });
        self.set(&exercise, daily, vec![news]).await
    }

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
