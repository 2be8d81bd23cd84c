//! Typed moves: `move`, `withdraw`, `suggest`, `vote`, `plan`; and `join`.

use super::options;
use crate::bot::commands::Invocation;
use crate::bot::context::RequestContext;
use crate::bot::error::RequestError;
use crate::bot::response::{HandlerResult, Response};
use crate::games::Side;
use crate::table::{Action, Choice, Move, Proposal, Refusal, Table};
use crate::view::{self, Language, RequestRefusal, Typed};

fn typed(given: &Invocation, option: &str) -> Result<Typed, RequestRefusal> {
    let typed = Typed::read(given.text(option).unwrap_or_default());
    // On its own, `#2` is more likely a suggestion's number than a game's.
    match (typed.text.as_str(), typed.table) {
        ("", Some(number)) => Ok(Typed {
            table: None,
            text: number.to_string(),
        }),
        ("", None) => Err(RequestRefusal::NoMove),
        _ => Ok(typed),
    }
}

fn as_move(typed: &Typed, table: &Table, language: Language) -> Move {
    Move::Typed(typed.spelling(table.game(), &table.movers(), language))
}

fn as_choice(typed: &Typed, table: &Table, language: Language) -> Choice {
    let word = typed.text.trim_end_matches(['.', ')']).to_lowercase();
    let proposal = Proposal::ALL
        .into_iter()
        .find(|proposal| <&str>::from(proposal) == word);
    match (view::number(&word), proposal) {
        (Some(number), _) => Choice::Number(number),
        (_, Some(proposal)) => Choice::Proposal(proposal),
        _ => Choice::Move(as_move(typed, table, language)),
    }
}

impl RequestContext<'_> {
    /// A player's move is played. In a crowd game, anybody else's is a vote.
    pub(super) async fn make_move(&self, given: &Invocation) -> HandlerResult {
        let typed = typed(given, "move")?;
        if given.table().or(typed.table).is_none()
            && let Some(response) = self.answer_instead(&typed.text).await?
        {
            return Ok(response);
        }
        let action = |table: &Table| match table.side_of(&self.person.id) {
            None if table.is_by_vote() => {
                Action::Vote(None, as_choice(&typed, table, self.language))
            }
            _ => Action::Play(as_move(&typed, table, self.language)),
        };
        let named = given.table().or(typed.table);
        let mut table = self.find_for(named, action).await?;
        // A player's move that comes twice, or out of turn, must not become a binding vote.
        if named.is_none() && table.side_of(&self.person.id).is_none() && table.is_by_vote() {
            table = self.own_seat_here().await?.unwrap_or(table);
        }
        self.act_and_say(&table, &action(&table)).await
    }

    pub(super) async fn withdraw(&self, given: &Invocation) -> HandlerResult {
        if given.table().is_none()
            && let Some(response) = self.answer_instead("withdraw").await?
        {
            return Ok(response);
        }
        self.find_and_act(given.table(), &Action::Play(Move::Withdrawal))
            .await
    }

    pub(super) async fn vote(&self, given: &Invocation, option: &str) -> HandlerResult {
        let typed = typed(given, option)?;
        let side = |table: &Table| match option {
            "move" => options::side(given, table.kind()),
            _ => Ok(None),
        };
        let action = |table: &Table, side: Option<Side>| {
            Action::Vote(side, as_choice(&typed, table, self.language))
        };
        let likely = |table: &Table| action(table, side(table).unwrap_or_default());
        let table = self.find_for(given.table().or(typed.table), likely).await?;
        let action = action(&table, side(&table)?);
        // A player's choice of a suggestion by its number plays it, as a tap on it would.
        if let (Action::Vote(_, Choice::Number(number)), Some(_)) =
            (&action, table.side_of(&self.person.id))
        {
            return self.adopt(&table, *number, false).await;
        }
        // A vote that comes as the round closes must not count in the next one.
        let (table, event) = self
            .act(&table, Some(table.state().serial), &action)
            .await?;
        Ok(self.report(&table, &event))
    }

    /// With no team here to join, it is a tournament that is meant.
    pub(super) async fn join(&self, given: &Invocation) -> HandlerResult {
        let table = self.find_for(given.table(), |_| Action::Join(None)).await;
        let has_teams = match &table {
            Ok(table) => table.has_teams() && table.is_playing(),
            Err(error) => !matches!(error, RequestError::Denied(RequestRefusal::NoTableHere)),
        };
        if !has_teams && given.values.is_empty() && self.is_sign_up_open(given).await {
            return self.join_tournament(given).await;
        }
        let table = table?;
        self.act_and_say(&table, &Action::Join(options::side(given, table.kind())?))
            .await
    }

    pub(super) async fn plan(&self, given: &Invocation) -> HandlerResult {
        self.must_be_alone()?;
        let line = given.text("line").unwrap_or("list");
        let action = match line.to_lowercase().as_str() {
            "list" => None,
            "clear" => Some(Action::DropPlans),
            _ => Some(Action::Plan(Typed::line(line))),
        };
        let likely = |_: &Table| action.clone().unwrap_or(Action::DropPlans);
        let mut table = self.find_for(given.table(), likely).await?;
        if let Some(action) = &action {
            table = self.act(&table, None, action).await?.0;
        }
        match table.side_of(&self.person.id) {
            Some(side) => Ok(Response::private(view::plans(&table, side))),
            None => Err(RequestError::Refused(Box::new((
                table,
                Refusal::NotAPlayer,
            )))),
        }
    }
}
