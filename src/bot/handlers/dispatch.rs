//! Hands each command to its handler.

use crate::bot::error::RequestError;
use futures_util::future::{BoxFuture, FutureExt, ready};

use crate::bot::commands::{Invocation, Value, Verb};
use crate::bot::context::RequestContext;
use crate::bot::response::HandlerResult;
use crate::table::{Action, OfferKind};
use crate::view::{Limit, RequestRefusal};

impl RequestContext<'_> {
    pub(super) async fn command(&self, given: &Invocation) -> HandlerResult {
        for (_, value) in &given.values {
            if let Value::Text(text) = value {
                self.must_fit(text)?;
            }
        }
        match self.handler(given).await {
            Err(RequestError::Denied(RequestRefusal::WhichTable(tables, _))) => {
                Err(RequestRefusal::WhichTable(tables, given.typed()).into())
            }
            outcome => outcome,
        }
    }

    /// Refuses typed text that is past the limit on its length.
    pub(super) fn must_fit(&self, text: &str) -> Result<(), RequestRefusal> {
        let most = self.bot.limits.characters;
        (text.chars().count() <= most)
            .then_some(())
            .ok_or(RequestRefusal::PastLimit(Limit::Characters, most))
    }

    /// Each is boxed, or every request would be one future that holds them all.
    fn handler<'a>(&'a self, given: &'a Invocation) -> BoxFuture<'a, HandlerResult> {
        let act = |action| async move { self.find_and_act(given.table(), &action).await };
        match given.command.verb {
            Verb::Play => self.play(given).boxed(),
            Verb::Seek => self.seek(given).boxed(),
            Verb::BlockOpponent => self.block_opponent(given).boxed(),
            Verb::Crowd => self.crowd(given).boxed(),
            Verb::Accept => self.accept(given).boxed(),
            Verb::Invite => self.invite(given).boxed(),
            Verb::Rematch => self.rematch_command(given).boxed(),
            Verb::Move => self.make_move(given).boxed(),
            Verb::Suggest => self.vote(given, "move").boxed(),
            Verb::Vote => self.vote(given, "choice").boxed(),
            Verb::Formation => self.formation(given).boxed(),
            Verb::Moves => self.moves_so_far(given).boxed(),
            Verb::Try => self.try_line(given).boxed(),
            Verb::Plan => self.plan(given).boxed(),
            Verb::Join => self.join(given).boxed(),
            Verb::Board => self.board(given).boxed(),
            Verb::Live => self.live(given).boxed(),
            Verb::Games => self.games(given).boxed(),
            Verb::Export => self.export(given).boxed(),
            Verb::Replay => self.replay(given).boxed(),
            Verb::Import => self.import(given).boxed(),
            Verb::Branch => self.branch(given).boxed(),
            Verb::Analyse => self.analyse(given).boxed(),
            Verb::Hint => self.hint(given).boxed(),
            Verb::Puzzle => self.puzzle(given).boxed(),
            Verb::Daily => self.daily().boxed(),
            Verb::Rules => ready(self.rules(given)).boxed(),
            Verb::Learn => self.learn(given).boxed(),
            Verb::Answer => self.answer(given).boxed(),
            Verb::Help => ready(self.help(given)).boxed(),
            Verb::Leaderboard => self.leaderboard(given).boxed(),
            Verb::CreateTournament => self.create_tournament(given).boxed(),
            Verb::JoinTournament => self.join_tournament(given).boxed(),
            Verb::CheckIn => self.check_in(given).boxed(),
            Verb::LeaveTournament => self.leave_tournament(given).boxed(),
            Verb::StartTournament => self.start_tournament(given).boxed(),
            Verb::Standings => self.standings(given).boxed(),
            Verb::CancelTournament => self.cancel_tournament(given).boxed(),
            Verb::Profile => self.profile(given).boxed(),
            Verb::Preferences => self.prefer(given).boxed(),
            Verb::Away => self.away(given).boxed(),
            Verb::Block => self.block(given).boxed(),
            Verb::Data => ready(self.data()).boxed(),
            Verb::Forget => self.forget(given).boxed(),
            Verb::Settings => self.settings(given).boxed(),
            Verb::End => self.end(given).boxed(),
            Verb::Ban => self.ban(given).boxed(),
            Verb::Decline => act(Action::Answer(false)).boxed(),
            Verb::Ready => act(Action::Ready).boxed(),
            Verb::Withdraw => self.withdraw(given).boxed(),
            Verb::Follow => act(Action::Follow).boxed(),
            Verb::Draw => act(Action::Offer(OfferKind::Draw)).boxed(),
            Verb::Takeback => act(Action::Offer(OfferKind::Takeback)).boxed(),
            Verb::Resign => act(Action::Resign).boxed(),
            Verb::Abort => act(Action::Abort).boxed(),
            Verb::CloseRound => act(Action::CloseRound).boxed(),
            Verb::GiveTime => act(Action::GiveTime).boxed(),
        }
    }
}
