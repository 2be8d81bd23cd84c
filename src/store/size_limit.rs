//! The cap on a SQLite file's size.

use std::sync::atomic::Ordering;

use sqlx::AssertSqlSafe;

use super::{Result, Store};

/// With fewer free pages than this, a move may not fit although a heartbeat does.
const MIN_FREE_PAGES: u64 = 16;

impl Store {
    /// Stops a SQLite file from growing past `bytes`, or past its present size if that is more.
    pub async fn limit_size(&self, bytes: u64) -> Result<()> {
        if self.file.is_some() {
            let pages = (bytes / self.pragma("PRAGMA page_size").await?.max(1)).max(1);
            let limit = AssertSqlSafe(format!("PRAGMA max_page_count = {}", pages.min(1 << 31)));
            sqlx::raw_sql(limit).execute(&self.writer).await?;
            self.most_pages.store(pages, Ordering::Relaxed);
        }
        Ok(())
    }

    /// Whether the cap, if there is one, leaves room for moves.
    pub(super) async fn has_room(&self) -> Result<bool> {
        let most = self.most_pages.load(Ordering::Relaxed);
        if most == 0 {
            return Ok(true);
        }
        let unused = most.saturating_sub(self.pragma("PRAGMA page_count").await?);
        Ok(unused + self.pragma("PRAGMA freelist_count").await? >= MIN_FREE_PAGES)
    }

    async fn pragma(&self, pragma: &'static str) -> Result<u64> {
        let value: i64 = sqlx::query_scalar(pragma).fetch_one(&self.reader).await?;
        Ok(value.try_into()?)
    }
}
