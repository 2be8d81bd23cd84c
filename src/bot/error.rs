use crate::store;
use crate::table::{Refusal, Table};
use crate::view::Denial;

/// Why a request changed nothing.
pub(super) enum Fault {
    /// The bot would not.
    Denied(Denial),
    /// The table would not.
    Refused(Box<(Table, Refusal)>),
    /// The table is no longer as the control showed it.
    Stale(Box<Table>),
    /// The database failed.
    Store(store::Error),
}

impl From<Denial> for Fault {
    fn from(denial: Denial) -> Self {
        Self::Denied(denial)
    }
}

impl From<store::Error> for Fault {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

impl Fault {
    /// A table's refusal, with the table as it was.
    pub(super) fn refused(table: &Table, why: Refusal) -> Self {
        Self::Refused(Box::new((table.clone(), why)))
    }
}
