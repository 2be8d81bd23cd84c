use std::collections::HashMap;
use std::sync::Mutex;

use tokio::sync::{Notify, watch};
use tokio_util::sync::CancellationToken;

use super::lock;
use crate::table::{Cue, Table, TableId};

/// The turns that the computer is thinking about.
#[derive(Default)]
pub(super) struct Agenda {
    pub searches: Mutex<HashMap<TableId, (Cue, CancellationToken)>>,
    pub bell: Notify,
    /// Changes whenever a turn has been dealt with.
    pub progress: watch::Sender<()>,
}

impl Agenda {
    /// Ends a search that a change has made pointless, and starts any that it has made due.
    pub(super) fn notice(&self, table: &Table) {
        if let Some((cue, search)) = lock(&self.searches).get(&table.id)
            && *cue != table.cue()
        {
            search.cancel();
        }
        if table.computer_due().is_some() {
            self.bell.notify_one();
        }
    }
}
