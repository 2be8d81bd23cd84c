//! How far each Matrix room has been read, and the reactions that were votes there.

use super::{Result, Store};
use crate::table::{Span, Time};

/// How long a vote can be taken back by removing its reaction: as long as a turn can last.
pub(super) const REACTIONS_KEPT: Span = Span::days(60);

impl Store {
    /// The last event that was dealt with in a room.
    pub async fn matrix_cursor(&self, room: &str) -> Result<Option<String>> {
        let cursor = sqlx::query_scalar("SELECT event FROM matrix_cursors WHERE room = $1");
        Ok(cursor.bind(room).fetch_optional(&self.reader).await?)
    }

    /// Notes that a room has been dealt with up to `event`.
    pub async fn set_matrix_cursor(&self, room: &str, event: &str) -> Result<()> {
        let upsert = sqlx::query(
            "INSERT INTO matrix_cursors VALUES ($1, $2) ON CONFLICT (room) DO UPDATE SET event = $2",
        );
        upsert.bind(room).bind(event).execute(&self.writer).await?;
        Ok(())
    }

    /// Forgets a room that the bot has left.
    pub async fn drop_matrix_room(&self, room: &str) -> Result<()> {
        let deletes = [
            "DELETE FROM matrix_reactions WHERE room = $1",
            "DELETE FROM matrix_cursors WHERE room = $1",
        ];
        for delete in deletes {
            sqlx::query(delete).bind(room).execute(&self.writer).await?;
        }
        Ok(())
    }

    /// Keeps the control that takes back the vote of the reaction `event`.
    pub async fn keep_matrix_reaction(
        &self,
        room: &str,
        event: &str,
        undoing: &str,
        now: Time,
    ) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO matrix_reactions VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(room).bind(event).bind(undoing).bind(now.0);
        insert.execute(&self.writer).await?;
        Ok(())
    }

    /// The control that takes back a reaction's vote, if it was one.
    pub async fn matrix_reaction(&self, room: &str, event: &str) -> Result<Option<String>> {
        let undoing = sqlx::query_scalar(
            "SELECT undoing FROM matrix_reactions WHERE room = $1 AND event = $2",
        );
        Ok(undoing
            .bind(room)
            .bind(event)
            .fetch_optional(&self.reader)
            .await?)
    }
}
