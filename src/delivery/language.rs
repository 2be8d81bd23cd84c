//! Which language a message is in. Where the store cannot say, it is still sent.

use super::Outbox;
use crate::games::Side;
use crate::store::{Store, StoredTable};
use crate::table::{Locale, PersonId, Preferences, ServerId};
use crate::view::Language;

/// The language of a person's own choice, or else their app's, or else their server's.
pub async fn person_language(
    store: &Store,
    person: &PersonId,
    app: Option<Locale>,
    server: Option<&ServerId>,
) -> Option<Language> {
    let preferences = store.preferences(person).await.unwrap_or_default();
    language_by(store, preferences, app, server).await
}

async fn language_by(
    store: &Store,
    preferences: Preferences,
    app: Option<Locale>,
    server: Option<&ServerId>,
) -> Option<Language> {
    match Language::first_of([preferences.language, app.or(preferences.app_language)]) {
        None => server_language(store, server).await,
        chosen => chosen,
    }
}

/// The language that a server has chosen.
pub async fn server_language(store: &Store, server: Option<&ServerId>) -> Option<Language> {
    Language::first_of([store.server_settings(server?).await.ok()?.language])
}

impl Outbox {
    /// The language for somebody with these preferences.
    pub async fn language_for(
        &self,
        preferences: Preferences,
        app: Option<Locale>,
        server: Option<&ServerId>,
    ) -> Language {
        language_by(&self.store, preferences, app, server)
            .await
            .unwrap_or(self.language)
    }

    /// The language of what is said to a whole channel.
    pub async fn language_in(&self, server: Option<&ServerId>) -> Language {
        server_language(&self.store, server)
            .await
            .unwrap_or(self.language)
    }

    /// The language of a game's card: its server's or, outside any, that of the first player whose card it is.
    pub async fn card_language(&self, stored: &StoredTable, venue: usize) -> Language {
        let (table, state) = (&stored.table, stored.table.state());
        let server = state
            .venues
            .get(venue)
            .and_then(|venue| venue.server.as_ref());
        let reads_it = |&side: &Side| {
            state.seats[side].person().is_some()
                && [state.homes[side], table.card_of(side)].contains(&venue)
        };
        match Side::BOTH
            .into_iter()
            .find(reads_it)
            .filter(|_| server.is_none())
        {
            Some(side) => {
                self.language_for(stored.preferences[side], None, None)
                    .await
            }
            None => self.language_in(server).await,
        }
    }
}
