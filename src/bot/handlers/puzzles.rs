//! Setting puzzles, with `puzzle` and `daily`, and rating how they go.

use rand::Rng;

use super::options;
use crate::bot::commands::Invocation;
use crate::bot::context::RequestContext;
use crate::bot::error::RequestError;
use crate::bot::lock;
use crate::bot::response::HandlerResult;
use crate::catalog::GAMES;
use crate::games::Phrase;
use crate::store::Transaction;
use crate::study::{Difficulty, Exercise, Page, Progress, Solver, puzzles};
use crate::table::PersonId;
use crate::view::{self, RequestRefusal};

impl RequestContext<'_> {
    pub(super) async fn puzzle(&self, given: &Invocation) -> HandlerResult {
        let entry = options::game(given)?;
        let (all, difficulty) = (puzzles(entry), options::word(given, "difficulty")?);
        let mut grades = Difficulty::ALL.into_iter();
        let difficulty = grades.find(|grade| Some(grade.name()) == difficulty);
        let mut number = options::number(given, "number", 1..=all.len())?;
        if number.is_none() {
            let mut solver = self
                .bot
                .store
                .solver(&self.person.id, entry.kind.name)
                .await?;
            // Today's is kept for `daily`, since it may not be answered in public.
            let todays = Page::of_the_day(self.bot.now().day());
            solver.tried.extend(
                todays
                    .filter(|page| page.game == entry.kind.name)
                    .map(Page::number),
            );
            let mut rng = lock(&self.bot.rng);
            number = solver.deal(all, difficulty, &mut |bound| rng.random_range(0..bound));
        }
        let exercise = number.and_then(|number| Exercise::numbered_puzzle(entry, number));
        self.set(&exercise.ok_or(RequestRefusal::NoPuzzle)?, None, Vec::new())
            .await
    }

    /// The asker's record with the puzzles of an exercise's game; a newcomer's, in a lesson.
    pub(super) async fn solver(&self, exercise: &Exercise) -> Result<Solver, RequestError> {
        Ok(match exercise.puzzle() {
            Some(_) => {
                self.bot
                    .store
                    .solver(&self.person.id, exercise.page.game)
                    .await?
            }
            None => Solver::default(),
        })
    }

    /// Notes how a go at a puzzle is going, and says what that has done to the rating and the streak.
    pub(super) async fn rate(
        &self,
        transaction: &mut Transaction,
        solver: &Solver,
        exercise: &Exercise,
        progress: Progress,
    ) -> Result<Vec<Phrase>, RequestError> {
        let (person, page, mut news) = (&self.person.id, exercise.page, Vec::new());
        let Some(puzzle) = exercise.puzzle() else {
            return Ok(news);
        };
        let change = solver.change(puzzle, progress);
        if transaction.note_try(person, page, change).await? {
            news.push(view::puzzle_rating(exercise, solver, change, progress));
        }
        let counts = transaction.note_progress(person, page, progress).await?;
        if counts && self.is_todays(page) && progress == Progress::Solved {
            news.extend(view::puzzle_streak(
                transaction.extend_streak(person).await?,
            ));
        }
        Ok(news)
    }

    /// The lines of a profile that tell of puzzles.
    pub(super) async fn puzzle_record(
        &self,
        person: &PersonId,
    ) -> Result<Vec<Phrase>, RequestError> {
        let (store, mut lines) = (&self.bot.store, Vec::new());
        for entry in GAMES {
            let solver = store.solver(person, entry.kind.name).await?;
            lines.extend(view::puzzle_record(entry.kind, &solver));
        }
        let streak = store.puzzle_streak(person, self.bot.now()).await?;
        lines.extend(view::puzzle_streak(streak));
        Ok(lines)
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
