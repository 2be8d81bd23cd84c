//! Posts or edits a tournament's card.

use super::outbox::{DeliveryError, dedup_key};
use super::{Outbox, Platform, PlatformError};
use crate::store::{self, Job, TournamentWithCard};
use crate::view;

impl Outbox {
    /// Edits the card in place or, for a new round or the end, replaces it with a new one.
    pub(super) async fn send_tournament(
        &self,
        platform: &dyn Platform,
        job: &Job,
    ) -> Result<(), DeliveryError> {
        let missing = || store::Error::Damaged(format!("there is no tournament {}", job.subject));
        let TournamentWithCard {
            tournament,
            version,
            card,
        } = self
            .store
            .tournament(job.subject)
            .await?
            .ok_or_else(missing)?;
        let channel = &tournament.venue.channel;
        let links = self.store.round_links(&tournament).await?;
        let message = view::tournament_card(&tournament, &links, platform.capabilities());
        let rendered = self.render_card(message).await;
        let edited = match &card {
            Some((message, call)) if *call == tournament.call() => {
                platform.edit_or_text(channel, message, &rendered).await
            }
            _ => Err(PlatformError::MessageGone),
        };
        if edited != Err(PlatformError::MessageGone) {
            edited?;
            return Ok(self.conclude(self.begin().await?, job, version).await?);
        }
        let key = dedup_key(job, tournament.created, version, channel);
        let message = platform.post_or_text(channel, &rendered, &key).await?;
        let mut transaction = self.begin().await?;
        transaction
            .save_tournament_card(&tournament, &message)
            .await?;
        self.conclude(transaction, job, version).await?;
        match card.filter(|(old, _)| *old != message) {
            Some((old, _)) if platform.capabilities().rate_limited => {
                platform.remove_when_affordable(channel, &old)
            }
            // An old card that stays does no harm: its buttons are checked when they are used.
            Some((old, _)) => drop(platform.remove(channel, &old).await),
            None => {}
        }
        Ok(())
    }
}
