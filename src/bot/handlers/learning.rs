//! Working through exercises: `learn` and `answer`, and the taps and bare moves that stand for it.

use super::options;
use crate::bot::commands::Invocation;
use crate::bot::error::Fault;
use crate::bot::response::{Outcome, Said};
use crate::bot::visit::Visit;
use crate::games::{Phrase, Turn};
use crate::store::{Bookmark, Transaction};
use crate::study::{Exercise, Page};
use crate::table::{Action, Move, Span};
use crate::view::{Attempt, Denial, Intent, Slate, Typed};

/// For this long an open exercise has a claim on a typed move, even beside a game.
const ATTENTION: Span = Span::minutes(30);

impl Visit<'_> {
    pub(super) async fn learn(&self, given: &Invocation) -> Outcome {
        let entry = options::game(given)?;
        let board = options::number(given, "board", 1..=entry.kind.lesson.len())?;
        let exercise = Exercise::lesson(entry, board.unwrap_or(1)).ok_or(Denial::Broken)?;
        self.set(&exercise, None, Vec::new()).await
    }

    /// Opens an exercise, perhaps as an entry for a server's daily puzzle.
    pub(super) async fn set(
        &self,
        exercise: &Exercise,
        daily: Option<i64>,
        news: Vec<Phrase>,
    ) -> Outcome {
        self.mark(Some(exercise.page), daily)
            .await?
            .commit()
            .await?;
        Ok(Said::private(self.slate(exercise).ask(None, news)))
    }

    fn slate<'a>(&self, exercise: &'a Exercise) -> Slate<'a> {
        Slate {
            exercise,
            preferences: self.preferences,
            manners: self.manners,
        }
    }

    /// Begins a transaction that notes which exercise a typed answer would be for.
    async fn mark(&self, page: Option<Page>, daily: Option<i64>) -> Result<Transaction, Fault> {
        let mark = page.map(|page| Bookmark {
            page,
            channel: self.request.place.channel.clone(),
            at: self.bot.now(),
            daily,
        });
        let mut transaction = self.begin().await?;
        transaction
            .set_bookmark(&self.person.id, mark.as_ref())
            .await?;
        Ok(transaction)
    }

    /// Goes on from one exercise to the next or, with none, ends a lesson or puzzle.
    async fn go_on(&self, from: Page, to: Option<Page>, solved: bool) -> Result<(), Fault> {
        let contest = self.contest(from).await?;
        let mut transaction = self
            .mark(to, contest.as_ref().map(|each| each.daily))
            .await?;
        if let (Some(contest), None) = (&contest, to) {
            self.end_contest(&mut transaction, contest, solved).await?;
        }
        transaction.commit().await?;
        self.bot.outbox.ring();
        Ok(())
    }

    pub(super) async fn answer(&self, given: &Invocation) -> Outcome {
        let mark = self.bot.store.bookmark(&self.person.id).await?;
        let typed = given.text("move").ok_or(Denial::NoMove)?;
        self.answer_in_words(&mark.ok_or(Denial::NoExercise)?, typed)
            .await
    }

    /// Takes a move that names no game as an answer, if that is what it must be.
    pub(super) async fn answer_instead(&self, typed: &str) -> Result<Option<Said>, Fault> {
        let mark = self.bot.store.bookmark(&self.person.id).await?;
        let is_here =
            |mark: &Bookmark| self.is_direct() || mark.channel == self.request.place.channel;
        let Some(mark) = mark.filter(is_here) else {
            return Ok(None);
        };
        let nearby = self.nearby().await?;
        if !nearby.is_empty() && self.bot.now() - mark.at > ATTENTION {
            return Ok(None);
        }
        let own = nearby.into_iter().filter(|&(_, is_own)| is_own);
        let own = self.readable(own.map(|(id, _)| id).collect()).await?;
        if own
            .iter()
            .any(|table| table.last_act_of(&self.person.id) >= Some(mark.at))
        {
            return Ok(None);
        }
        let action = Action::Play(Move::Typed(typed.to_owned()));
        for mut table in own {
            if table.act(&self.actor(&table), &action).is_ok() {
                return Err(Denial::WhichBoard(table.id, typed.to_owned()).into());
            }
        }
        self.answer_in_words(&mark, typed).await.map(Some)
    }

    async fn answer_in_words(&self, mark: &Bookmark, typed: &str) -> Outcome {
        if mark.daily.is_some() {
            self.must_be_alone()?;
        }
        let exercise = Exercise::on(mark.page).ok_or(Denial::NoExercise)?;
        let (game, side) = (exercise.game.as_ref(), exercise.answer.side);
        let typed = Typed::read(typed);
        let attempt = match typed.text.to_lowercase().as_str() {
            "hint" | "help" => Attempt::Hint,
            "solution" | "solve" | "show" => Attempt::Solution,
            "again" | "board" => Attempt::Again,
            "withdraw" => Attempt::Withdraw,
            _ => {
                let turn = game.read(Some(side), &typed.spelling(game, &[side], self.language));
                let turn = turn.map_err(|why| Denial::BadAnswer(Phrase::from(&why)))?;
                return self.judge(&exercise, &[turn]).await;
            }
        };
        self.attempt(mark.page, &attempt).await
    }

    pub(super) async fn attempt(&self, page: Page, attempt: &Attempt) -> Outcome {
        let exercise = Exercise::on(page).ok_or(Denial::UnknownControl)?;
        let (slate, side) = (self.slate(&exercise), exercise.answer.side);
        let turns = match attempt {
            Attempt::Again => return Ok(Said::private(slate.ask(None, Vec::new()))),
            Attempt::Hint => return Ok(Said::private(slate.hint())),
            Attempt::Solution => {
                if exercise.puzzle().is_some() {
                    self.go_on(page, None, false).await?;
                }
                return Ok(Said::private(slate.solution()));
            }
            Attempt::Withdraw => {
                let free = exercise.game.free_play();
                let turn = free.ok_or(Phrase::new("exercise-no-withdrawal"));
                vec![
                    turn.and_then(|free| free.withdrawal(side))
                        .map_err(Denial::BadAnswer)?,
                ]
            }
            Attempt::Tap(tap) => {
                let partial = exercise.game.walk(side, &tap.steps);
                let partial = partial.ok_or(Denial::UnknownControl)?;
                if partial.turns.is_empty()
                    || (tap.intent == Intent::Go && !partial.next.is_empty())
                {
                    return Ok(Said::private(slate.ask(Some(tap), Vec::new())));
                }
                partial.turns
            }
        };
        self.judge(&exercise, &turns).await
    }

    async fn judge(&self, exercise: &Exercise, turns: &[Turn]) -> Outcome {
        let slate = self.slate(exercise);
        if !exercise.is_solved_by(turns) {
            self.go_on(exercise.page, Some(exercise.page), false)
                .await?;
            return Ok(Said::private(slate.missed(turns)));
        }
        let next = exercise.next_after(turns).map(|next| next.page);
        self.go_on(exercise.page, next, true).await?;
        Ok(Said::private(slate.solved(turns)))
    }
}
