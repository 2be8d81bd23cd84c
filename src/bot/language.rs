//! The language in which a request is answered.

use std::time::Duration;

use super::{Bot, Request};
use crate::store;
use crate::table::{Network, Preferences};
use crate::view::Language;

/// How long a refusal waits to learn a person's language.
const LOOKUP_TIMEOUT: Duration = Duration::from_millis(50);

impl Bot {
    pub(super) async fn language(&self, request: &Request, preferences: Preferences) -> Language {
        self.outbox
            .language_for(preferences, request.locale, request.place.server.as_ref())
            .await
    }

    /// The same for a request that was not taken up, and is not to wait for a busy store.
    pub(super) async fn language_in_haste(&self, request: &Request) -> Language {
        let look_up = async {
            let preferences = self.store.preferences(&request.person.id).await;
            self.language(request, preferences.unwrap_or_default())
                .await
        };
        let found = tokio::time::timeout(LOOKUP_TIMEOUT, look_up).await.ok();
        found
            .or(Language::first_of([request.locale]))
            .unwrap_or(self.outbox.language)
    }

    /// Keeps the language of a person's chat app, which a turn notice could not otherwise know.
    pub(super) async fn note_app_language(
        &self,
        request: &Request,
        preferences: &mut Preferences,
    ) -> store::Result<()> {
        let translation =
            Language::first_of([request.locale]).filter(|&each| each != Language::default());
        let app_language = translation.and_then(Language::locale);
        if request.locale.is_none()
            || request.id.network == Network::Web
            || app_language == preferences.app_language
        {
            return Ok(());
        }
        preferences.app_language = app_language;
        let mut transaction = self.store.begin(self.now(), None).await?;
        transaction
            .set_preferences(&request.person.id, *preferences)
            .await?;
        transaction.commit().await
    }
}
