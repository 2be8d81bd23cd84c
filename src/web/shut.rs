use crate::games::Phrase;
use crate::store;
use crate::view::RequestRefusal;

/// Why a page is not served.
pub(super) enum Shut {
    /// It may not be, and is told why.
    Refused(Phrase),
    /// Something failed, and it should try again.
    Broken,
}

impl From<store::Error> for Shut {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::DamagedGame(id, _) => RequestRefusal::DamagedGame(id).into(),
            _ => {
                tracing::warn!("cannot serve a page: {error}");
                Self::Broken
            }
        }
    }
}

impl From<RequestRefusal> for Shut {
    fn from(refusal: RequestRefusal) -> Self {
        Self::Refused(Phrase::from(&refusal))
    }
}
