//! Setting puzzles: `puzzle` and `daily`.

use rand::seq::IteratorRandom;

use super::options;
use crate::bot::commands::Invocation;
use crate::bot::context::RequestContext;
use crate::bot::lock;
use crate::bot::response::HandlerResult;
use crate::games::Phrase;
use crate::study::{Difficulty, Exercise, puzzles};
use crate::view::RequestRefusal;

impl RequestContext<'_> {
    pub(super) async fn puzzle(&self, given: &Invocation) -> HandlerResult {
        let entry = options::game(given)?;
        let (all, difficulty) = (puzzles(entry), options::word(given, "difficulty")?);
        let suits = |grade: Difficulty| match difficulty {
            Some(name) => grade.name() == name,
            None => grade < Difficulty::Hard,
        };
        let suitable = (1..)
            .zip(all)
            .filter(|(_, puzzle)| suits(puzzle.difficulty));
        let drawn = suitable.choose(&mut *lock(&self.bot.rng));
        let number = options::number(given, "number", 1..=all.len())?;
        let number = number.or(drawn.map(|(number, _)| number));
        let exercise = number.and_then(|number| Exercise::numbered_puzzle(entry, number));
        self.set(&exercise.ok_or(RequestRefusal::NoPuzzle)?, None, Vec::new())
            .await
    }

    pub(super) async fn daily(&self) -> HandlerResult {
        let exercise =
            Exercise::of_the_day(self.bot.now().day()).ok_or(RequestRefusal::NoPuzzle)?;
        let daily = match &self.request.place.server {
            Some(server) if self.server_settings().await?.puzzles.is_some() => {
                self.must_not_be_banned(Some(server)).await?;
                self.bot.store.daily_of(server).await?
            }
            // Asking again in a direct chat does not leave the room's list.
            _ => self
                .daily_attempt(exercise.page)
                .await?
                .map(|daily_attempt| daily_attempt.daily),
        };
        let is_overheard = daily.is_some() && !self.is_alone();
        let news = Phrase::new(if is_overheard {
            "daily-in-private"
        } else {
            "daily-yours"
        });
        self.set(&exercise, daily, vec![news]).await
    }
}
