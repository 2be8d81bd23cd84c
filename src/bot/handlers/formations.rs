//! `formation`: several werera moves with one tap.

use super::options;
use crate::bot::commands::Invocation;
use crate::bot::context::{RequestContext, Scope};
use crate::bot::error::RequestError;
use crate::bot::response::{HandlerResult, Response};
use crate::games::{Formation, Phrase, Side};
use crate::table::{Action, BATCH, Choice, Move, Refusal, Table};
use crate::view::{self, OWN_FORMATION, Pad, RequestRefusal};

impl RequestContext<'_> {
    pub(super) async fn formation(&self, given: &Invocation) -> HandlerResult {
        let name = options::word(given, "name")?.unwrap_or(OWN_FORMATION);
        if name == "keep" {
            return self.keep_formation(given).await;
        }
        // A withdrawal is refused in just the games that a formation is.
        let table = self.find_for(given.table(), |table| match table.is_by_vote() {
            true => Action::Vote(None, Choice::Move(Move::seen(&[]))),
            false => Action::Play(Move::Withdrawal),
        });
        let table = table.await?;
        let deployment = table.game().free_play().and(table.entry().deployment);
        let deployment =
            deployment.ok_or_else(|| RequestError::refused(&table, Refusal::NotInWerera))?;
        let formation = match deployment.formations.iter().find(|(each, _)| *each == name) {
            Some((_, moves)) => Formation::read(moves),
            None => self
                .bot
                .store
                .formation(&self.person.id, table.kind().name)
                .await?
                .ok_or(RequestRefusal::NoFormation)?,
        };
        let (side, action) = self.deploying(&table, &formation)?;
        self.press_on_pad(&table, &action, &view::Tap::start(side))
            .await
    }

    /// A player's action, or a voter's, that makes what is left of a formation.
    fn deploying(
        &self,
        table: &Table,
        formation: &Formation,
    ) -> Result<(Side, Action), RequestError> {
        let viewer = self.viewer(table);
        let own = table.side_of(&self.person.id);
        let side = match own {
            Some(side) => side,
            None => {
                let sides = table
                    .advisable(&viewer.actor)
                    .map_err(|why| RequestError::refused(table, why))?;
                sides
                    .first()
                    .copied()
                    .filter(|_| table.is_by_vote())
                    .ok_or_else(|| RequestError::refused(table, Refusal::NotAPlayer))?
            }
        };
        let draft = Pad {
            table,
            viewer: &viewer,
        }
        .draft(side);
        let rest = formation.remaining(table.game().after(&draft).as_ref(), side);
        rest.first().ok_or(RequestRefusal::FormationDone)?;
        let mut turns: Vec<_> = draft
            .into_iter()
            .map(|turn| turn.canonical)
            .chain(rest)
            .collect();
        let seen = |turns: &[String]| Move::Seen {
            turns: turns.to_vec(),
            captures: false,
        };
        if own.is_some() {
            return Ok((side, Action::Play(seen(&turns))));
        }
        // A vote counts whole or not at all.
        turns.truncate(BATCH);
        while turns.len() > 1 && table.preview(side, &seen(&turns)).is_err() {
            turns.pop();
        }
        Ok((side, Action::Vote(Some(side), Choice::Move(seen(&turns)))))
    }

    async fn keep_formation(&self, given: &Invocation) -> HandlerResult {
        let table = self.find(given.table(), Scope::Own).await?;
        let side = table
            .side_of(&self.person.id)
            .ok_or_else(|| RequestError::refused(&table, Refusal::NotAPlayer))?;
        let turns = table
            .history()
            .standing()
            .map(|played| played.turn.as_str());
        let formation = Formation::of(
            table.game_after(0).ok_or(RequestRefusal::Broken)?,
            turns,
            side,
        );
        if formation.count() == 0 {
            return Err(RequestRefusal::NothingDeployed(table.id).into());
        }
        let mut transaction = self.begin().await?;
        transaction
            .keep_formation(&self.person.id, table.kind().name, &formation)
            .await?;
        transaction.commit().await?;
        let kept = Phrase::new("formation-kept").with("count", formation.count());
        Ok(match self.capabilities.buttons {
            true => self.pad(&table, None, Some(kept)),
            false => Response::private(kept),
        })
    }
}
