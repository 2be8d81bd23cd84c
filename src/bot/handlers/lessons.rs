//! Working through exercises: `learn` and `answer`, and the taps and bare moves that stand for it.

use super::options;
use crate::bot::commands::Invocation;
use crate::bot::context::RequestContext;
use crate::bot::error::RequestError;
use crate::bot::response::{HandlerResult, Response};
use crate::games::{Phrase, Turn};
use crate::store::{Bookmark, Transaction};
use crate::study::{Exercise, Page, Progress};
use crate::table::{Action, Move, Span};
use crate::view::{Attempt, ExerciseView, Intent, Message, RequestRefusal, Typed};

/// For this long an open exercise has a claim on a typed move, even beside a game.
const EXERCISE_TIMEOUT: Span = Span::minutes(30);

impl RequestContext<'_> {
    pub(super) async fn learn(&self, given: &Invocation) -> HandlerResult {
        let entry = options::game(given)?;
        let board = options::number(given, "board", 1..=entry.kind.lesson.len())?;
        let exercise = Exercise::lesson(entry, board.unwrap_or(1)).ok_or(RequestRefusal::Broken)?;
        self.set(&exercise, None, Vec::new()).await
    }

    /// Opens an exercise, perhaps as an entry for a server's daily puzzle.
    pub(super) async fn set(
        &self,
        exercise: &Exercise,
        daily: Option<i64>,
        news: Vec<Phrase>,
    ) -> HandlerResult {
        self.mark(Some(exercise.page), daily)
            .await?
            .commit()
            .await?;
        Ok(Response::private(
            self.exercise_view(exercise).ask(None, news),
        ))
    }

    fn exercise_view<'a>(&self, exercise: &'a Exercise) -> ExerciseView<'a> {
        ExerciseView {
            exercise,
            preferences: self.preferences,
            capabilities: self.capabilities,
        }
    }

    /// Begins a transaction that notes which exercise a typed answer would be for.
    async fn mark(
        &self,
        page: Option<Page>,
        daily: Option<i64>,
    ) -> Result<Transaction, RequestError> {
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

    /// Goes on from one exercise to the next or, with none, ends a lesson or puzzle; and answers with
    /// `message`, and with whatever the `progress` has changed.
    async fn go_on(
        &self,
        from: &Exercise,
        to: Option<Page>,
        progress: Option<Progress>,
        mut message: Message,
    ) -> HandlerResult {
        let daily_attempt = self.daily_attempt(from.page).await?;
        let solver = self.solver(from).await?;
        let mut transaction = self
            .mark(to, daily_attempt.as_ref().map(|each| each.daily))
            .await?;
        if let (Some(daily_attempt), None) = (&daily_attempt, to) {
            let solved = progress == Some(Progress::Solved);
            self.end_daily_attempt(&mut transaction, daily_attempt, solved)
                .await?;
        }
        if let Some(progress) = progress {
            message
                .lines
                .extend(self.rate(&mut transaction, &solver, from, progress).await?);
        }
        transaction.commit().await?;
        self.bot.outbox.wake();
        Ok(Response::private(message))
    }

    pub(super) async fn answer(&self, given: &Invocation) -> HandlerResult {
        let mark = self.bot.store.bookmark(&self.person.id).await?;
        let typed = given.text("move").ok_or(RequestRefusal::NoMove)?;
        self.answer_in_words(&mark.ok_or(RequestRefusal::NoExercise)?, typed)
            .await
    }

    /// Takes a move that names no game as an answer, if that is what it must be.
    pub(super) async fn answer_instead(
        &self,
        typed: &str,
    ) -> Result<Option<Response>, RequestError> {
        let mark = self.bot.store.bookmark(&self.person.id).await?;
        let is_here =
            |mark: &Bookmark| self.is_direct() || mark.channel == self.request.place.channel;
        let Some(mark) = mark.filter(is_here) else {
            return Ok(None);
        };
        let nearby = self.nearby().await?;
        if !nearby.is_empty() && self.bot.now() - mark.at > EXERCISE_TIMEOUT {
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
                return Err(RequestRefusal::WhichBoard(table.id, typed.to_owned()).into());
            }
        }
        self.answer_in_words(&mark, typed).await.map(Some)
    }

    async fn answer_in_words(&self, mark: &Bookmark, typed: &str) -> HandlerResult {
        self.attempt(mark.page, &Attempt::Typed(typed.to_owned()))
            .await
    }

    /// Refuses to say in public whether an answer to the puzzle that this server has set today is right.
    async fn must_not_spoil(&self, page: Page) -> Result<(), RequestError> {
        if self.is_todays(page)
            && !self.is_alone()
            && self.server_settings().await?.puzzles.is_some()
        {
            return Err(RequestRefusal::NeedsPrivacy.into());
        }
        Ok(())
    }

    pub(super) async fn attempt(&self, page: Page, attempt: &Attempt) -> HandlerResult {
        let exercise = Exercise::on(page).ok_or(RequestRefusal::UnknownControl)?;
        let (exercise_view, side) = (self.exercise_view(&exercise), exercise.answer.side);
        self.must_not_spoil(page).await?;
        let turns = match attempt {
            Attempt::Typed(typed) => {
                self.must_fit(typed)?;
                let (game, typed) = (exercise.game.as_ref(), Typed::read(typed));
                if let Some(named) =
                    Attempt::named(&typed.text.trim_end_matches(['.', '!', '?']).to_lowercase())
                {
                    return Box::pin(self.attempt(page, &named)).await;
                }
                let turn = game.read(Some(side), &typed.spelling(game, &[side], self.language));
                vec![turn.map_err(|why| RequestRefusal::BadAnswer(exercise_view.misread(&why)))?]
            }
            Attempt::Again => return Ok(Response::private(exercise_view.ask(None, Vec::new()))),
            Attempt::Hint | Attempt::Solution if exercise.puzzle().is_none() => {
                return Ok(Response::private(exercise_view.hint()));
            }
            Attempt::Hint => {
                return self
                    .go_on(
                        &exercise,
                        Some(page),
                        Some(Progress::Hinted),
                        exercise_view.hint(),
                    )
                    .await;
            }
            Attempt::Solution => {
                return self
                    .go_on(
                        &exercise,
                        None,
                        Some(Progress::GaveUp),
                        exercise_view.solution(),
                    )
                    .await;
            }
            Attempt::Withdraw => {
                let free = exercise.game.free_play();
                let turn = free.ok_or(Phrase::new("exercise-no-withdrawal"));
                vec![
                    turn.and_then(|free| free.withdrawal(side))
                        .map_err(RequestRefusal::BadAnswer)?,
                ]
            }
            Attempt::Tap(tap) => {
                let partial = exercise.game.walk(side, &tap.steps);
                let partial = partial.ok_or(RequestRefusal::UnknownControl)?;
                if partial.turns.is_empty()
                    || (tap.intent == Intent::Go && !partial.next.is_empty())
                {
                    return Ok(Response::private(exercise_view.ask(Some(tap), Vec::new())));
                }
                partial.turns
            }
        };
        self.judge(&exercise, &turns).await
    }

    async fn judge(&self, exercise: &Exercise, turns: &[Turn]) -> HandlerResult {
        let exercise_view = self.exercise_view(exercise);
        let (next, progress, message) = if exercise.is_solved_by(turns) {
            let next = exercise.next_after(turns).map(|next| next.page);
            (
                next,
                next.is_none().then_some(Progress::Solved),
                exercise_view.solved(turns),
            )
        } else {
            (
                Some(exercise.page),
                Some(Progress::Missed),
                exercise_view.missed(turns),
            )
        };
        self.go_on(exercise, next, progress, message).await
    }
}
