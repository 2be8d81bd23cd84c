//! What each command and control does, a file for each family.

mod consulting;
mod controls;
mod guide;
mod learning;
mod looking;
mod me;
pub(super) mod options;
mod playing;
mod puzzling;
mod rankings;
mod rematch;
mod reviewing;
mod server;
mod starting;
mod tournament;

use super::Input;
use super::commands::{Invocation, Value, Verb};
use super::visit::{Outcome, Visit};
use crate::table::{Action, OfferKind};
use crate::view::{Denial, Limit};

impl Visit<'_> {
    pub(super) async fn handle(&self) -> Outcome {
        if self.bot.store.has_done(&self.request.id).await? {
            return Err(Denial::Repeated.into());
        }
        let said = match &self.request.input {
            Input::Command(given) => self.command(given).await,
            Input::Control(control) => self.control(control).await,
        };
        Ok(said?.suited_to(self.preferences))
    }

    /// Counts a command against the person's limit, unless it is part of a backlog.
    fn count(&self) -> Result<(), Denial> {
        let platform = self.bot.outbox.platform(self.request.id.network);
        if platform.is_some_and(|platform| platform.is_catching_up()) {
            return Ok(());
        }
        self.bot
            .throttle
            .count(&self.person.id, self.bot.now(), self.bot.limits.commands)
    }

    async fn command(&self, given: &Invocation) -> Outcome {
        self.count()?;
        let most = self.bot.limits.characters;
        let is_too_long = |(_, value): &(_, Value)| matches!(value, Value::Text(text) if text.chars().count() > most);
        if given.values.iter().any(is_too_long) {
            return Err(Denial::PastLimit(Limit::Characters, most).into());
        }
        let action = match given.command.verb {
            Verb::Play => return self.play(given).await,
            Verb::Crowd => return self.crowd(given).await,
            Verb::Accept => return self.accept(given).await,
            Verb::Invite => return self.invite(given).await,
            Verb::Rematch => return self.rematch_command(given).await,
            Verb::Move => return self.make_move(given).await,
            Verb::Suggest => return self.vote(given, "move").await,
            Verb::Vote => return self.vote(given, "choice").await,
            Verb::Plan => return self.plan(given).await,
            Verb::Join => return self.join(given).await,
            Verb::Board => return self.board(given).await,
            Verb::Games => return self.games(given).await,
            Verb::Export => return self.export(given).await,
            Verb::Replay => return self.replay(given).await,
            Verb::Import => return self.import(given).await,
            Verb::Branch => return self.branch(given).await,
            Verb::Analyse => return self.analyse(given).await,
            Verb::Hint => return self.hint(given).await,
            Verb::Puzzle => return self.puzzle(given).await,
            Verb::Daily => return self.daily().await,
            Verb::Rules => return self.rules(given),
            Verb::Learn => return self.learn(given).await,
            Verb::Answer => return self.answer(given).await,
            Verb::Help => return Ok(self.help()),
            Verb::Leaderboard => return self.leaderboard(given).await,
            Verb::CreateTournament => return self.create_tournament(given).await,
            Verb::JoinTournament => return self.join_tournament(given).await,
            Verb::LeaveTournament => return self.leave_tournament(given).await,
            Verb::StartTournament => return self.start_tournament(given).await,
            Verb::Standings => return self.standings(given).await,
            Verb::CancelTournament => return self.cancel_tournament(given).await,
            Verb::Profile => return self.profile(given).await,
            Verb::Preferences => return self.prefer(given).await,
            Verb::Away => return self.away(given).await,
            Verb::Block => return self.block(given).await,
            Verb::Data => return self.data().await,
            Verb::Forget => return self.forget(given).await,
            Verb::Settings => return self.settings(given).await,
            Verb::End => return self.end(given).await,
            Verb::Ban => return self.ban(given).await,
            Verb::Decline => Action::Answer(false),
            Verb::Ready => Action::Ready,
            Verb::Withdraw => return self.withdraw(given).await,
            Verb::Follow => Action::Follow,
            Verb::Draw => Action::Offer(OfferKind::Draw),
            Verb::Takeback => Action::Offer(OfferKind::Takeback),
            Verb::Resign => Action::Resign,
            Verb::Abort => Action::Abort,
            Verb::GiveTime => Action::GiveTime,
        };
        self.find_and_act(given.table(), &action).await
    }
}
