//! The language in which a request is answered.

use super::{Bot, Request, lock};
use crate::store;
use crate::table::{Network, Preferences, Span};
use crate::view::Language;

/// How long a person's language is kept at hand: longer than any limit refuses them for.
const LANGUAGE_LIFETIME: Span = Span::minutes(10);

impl Bot {
    pub(super) async fn language(&self, request: &Request, preferences: Preferences) -> Language {
        let language = self
            .outbox
            .language_for(preferences, request.locale, request.place.server.as_ref())
            .await;
        let mut recent = lock(&self.recent_languages);
        match language == self.outbox.language {
            true => recent.remove(&request.person.id),
            false => recent.insert(request.person.id.clone(), (language, self.now())),
        };
        language
    }

    /// The same without the store, for a request that is refused at once.
    pub(super) fn language_at_hand(&self, request: &Request) -> Language {
        let recent = lock(&self.recent_languages)
            .get(&request.person.id)
            .map(|&(language, _)| language);
        recent
            .or(Language::first_of([request.locale]))
            .unwrap_or(self.outbox.language)
    }

    pub(super) fn sweep_languages(&self) {
        let now = self.now();
        lock(&self.recent_languages).retain(|_, &mut (_, used)| now - used < LANGUAGE_LIFETIME);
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
