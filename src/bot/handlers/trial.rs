//! `game try`, and the taps on its board.

use crate::bot::commands::Invocation;
use crate::bot::context::{RequestContext, Scope};
use crate::bot::error::RequestError;
use crate::bot::response::{HandlerResult, Response};
use crate::table::{Opening, Table};
use crate::view::{Intent, RequestRefusal, Tap, Trial, Typed};

impl RequestContext<'_> {
    pub(super) async fn try_line(&self, given: &Invocation) -> HandlerResult {
        self.must_be_alone()?;
        let table = self.find(given.table(), Scope::Open).await?;
        self.trial(
            &table,
            &Typed::line(given.text("line").unwrap_or_default()),
            None,
        )
    }

    pub(super) fn trial(&self, table: &Table, line: &[String], tap: Option<&Tap>) -> HandlerResult {
        if !table.is_playing() || table.state().opening != Opening::Over {
            return Err(RequestRefusal::NoTrial(table.id).into());
        }
        let viewer = self.viewer(table);
        let line = table
            .read_line(line)
            .map_err(|why| RequestError::refused(table, why))?;
        let mut trial = Trial {
            table,
            viewer: &viewer,
            line,
        };
        let Some(tap) = tap else {
            return Ok(Response::private(trial.show(None)));
        };
        let partial = trial
            .game()
            .walk(tap.side, &tap.steps)
            .ok_or(RequestRefusal::UnknownControl)?;
        let is_whole =
            !partial.turns.is_empty() && (tap.intent != Intent::Go || partial.next.is_empty());
        trial
            .line
            .extend(partial.turns.into_iter().filter(|_| is_whole));
        Ok(Response::private(trial.show((!is_whole).then_some(tap))))
    }
}
