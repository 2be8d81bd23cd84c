//! Getting a tournament's card to its channel.

use super::outbox::{Hitch, once};
use super::{Failure, Outbox, Platform};
use crate::store::{self, Billed, Job};
use crate::view;

impl Outbox {
    /// Edits the card in place or, for a new round or the end, replaces it with a new one.
    pub(super) async fn send_tournament(
        &self,
        platform: &dyn Platform,
        job: &Job,
    ) -> Result<(), Hitch> {
        let missing = || store::Error::Damaged(format!("there is no tournament {}", job.subject));
        let Billed {
            tournament,
            version,
            card,
        } = self
            .store
            .tournament(job.subject)
            .await?
            .ok_or_else(missing)?;
        let channel = &tournament.venue.channel;
        let message = view::tournament_card(&tournament, platform.manners());
        let rendered = self.render_card(message).await;
        let edited = match &card {
            Some((message, call)) if *call == tournament.call() => {
                platform.edit(channel, message, &rendered).await
            }
            _ => Err(Failure::MessageGone),
        };
        if edited != Err(Failure::MessageGone) {
            edited?;
            return Ok(self.conclude(self.begin().await?, job, version).await?);
        }
        let key = once(job, tournament.created, version, channel);
        let message = platform.post(channel, &rendered, &key).await?;
        let mut transaction = self.begin().await?;
        transaction
            .save_tournament_card(&tournament, &message)
            .await?;
        self.conclude(transaction, job, version).await?;
        if let Some((old, _)) = card.filter(|(old, _)| *old != message)
            && !platform.manners().rationed
        {
            // An old card that stays does no harm: its buttons are checked when they are used.
            let _ = platform.remove(channel, &old).await;
        }
        Ok(())
    }
}
