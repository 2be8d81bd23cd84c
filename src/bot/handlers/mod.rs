//! What each command and control does, a file for each family.

mod consulting;
mod contest;
mod controls;
mod dispatch;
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

use futures_util::future::FutureExt;

use super::Input;
use super::response::Outcome;
use super::visit::Visit;
use crate::view::Denial;

impl Visit<'_> {
    pub(super) async fn handle(&self) -> Outcome {
        if self.bot.store.has_done(&self.request.id).await? {
            return Err(Denial::Repeated.into());
        }
        let said = match &self.request.input {
            Input::Command(given) => self.command(given).await,
            Input::Control(control) => self.control(control).boxed().await,
        };
        Ok(said?.suited_to(self.preferences))
    }
}
