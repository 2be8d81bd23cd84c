use super::chores::Chore;
use super::error::Fault;
use super::{Answer, Delivery};
use crate::games::Phrase;
use crate::store;
use crate::table::Preferences;
use crate::view::{self, Denial, Message};

/// A handler's reply, which has yet to be rendered.
pub(super) struct Said {
    pub message: Message,
    pub delivery: Delivery,
    /// Slow work, done once the channel's other requests can go on, whose outcome is said instead.
    pub later: Option<(Chore, Answer<Outcome>)>,
}

impl Said {
    pub(super) fn private(message: impl Into<Message>) -> Self {
        Self {
            message: message.into(),
            delivery: Delivery::Private,
            later: None,
        }
    }

    pub(super) fn receipt(message: impl Into<Message>) -> Self {
        Self {
            message: message.into(),
            delivery: Delivery::Receipt,
            later: None,
        }
    }

    pub(super) fn public(message: impl Into<Message>) -> Self {
        Self {
            message: message.into(),
            delivery: Delivery::Public,
            later: None,
        }
    }

    pub(super) fn suited_to(self, preferences: Preferences) -> Self {
        Self {
            message: self.message.suited_to(preferences),
            ..self
        }
    }
}

/// What a handler returns.
pub(super) type Outcome = Result<Said, Fault>;

impl From<Fault> for Said {
    fn from(fault: Fault) -> Self {
        let denied = |denial: Denial| Message::from(&denial);
        let message = match fault {
            Fault::Denied(Denial::Repeated) | Fault::Store(store::Error::Repeated) => {
                return Self::receipt(denied(Denial::Repeated));
            }
            Fault::Denied(denial) => denied(denial),
            Fault::Refused(refused) => view::refused(&refused.0, &refused.1),
            Fault::Stale(_) => Phrase::new("stale-briefly").into(),
            Fault::Store(error) => {
                tracing::error!("a request failed: {error}");
                denied(match error {
                    store::Error::Damaged(_) => Denial::Broken,
                    _ => Denial::NotSaved,
                })
            }
        };
        Self {
            message,
            delivery: Delivery::Refusal,
            later: None,
        }
    }
}
