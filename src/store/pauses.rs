//! Time that is given back: outages, cards that are waited for, and absences.

use sqlx::AnyPool;

use super::heartbeats::shard_key;
use super::spent::spent;
use super::{HEARTBEAT_TIMEOUT, Result, Store, StoredTable, Transaction};
use crate::games::{BySide, Side};
use crate::table::{LONG_OUTAGE, Pause, PauseCause, PersonId, Span, Table, TableId, Time};

/// The longest that a clock waits for a card.
pub const MAX_CLOCK_HOLD: Span = Span::days(3);

impl StoredTable {
    /// Reads the players' preferences and all that pauses the table, and settles it.
    pub(super) async fn load_pauses_and_preferences(
        &mut self,
        reader: &AnyPool,
        now: Time,
    ) -> Result<()> {
        let state = self.table.state();
        let person = |side| {
            state.seats[side]
                .person()
                .map(|person| person.id.to_string())
        };
        let people = BySide::from_fn(|side| person(side).unwrap_or_default());
        let home = |side| state.venues.get(state.homes[side]);
        let network = |side| home(side).map(|venue| venue.channel.network.name());
        let shard_key = |side| home(side).map_or(0, shard_key);
        // One statement, so that an outage is seen either as a stale heartbeat or as a closed row.
        let rows = sqlx::query_as(
            "SELECT 'outage', '', since, until FROM outages WHERE network IN ($1, $2) AND until > $11
                 AND ((network = $1 AND shard = $9 % shards) OR (network = $2 AND shard = $10 % shards))
             UNION ALL SELECT 'outage', '', beat, $8 FROM heartbeats WHERE (down = 1 OR beat < $7)
                 AND ((network = $1 AND shard = $9 % shards) OR (network = $2 AND shard = $10 % shards))
             UNION ALL SELECT 'first', '', beat, 0 FROM heartbeats WHERE network = $1 AND shard = $9 % shards
             UNION ALL SELECT 'second', '', beat, 0 FROM heartbeats WHERE network = $2 AND shard = $10 % shards
             UNION ALL SELECT 'hold', '', since, until FROM holds WHERE table_id = $4
             UNION ALL SELECT person, '', since, until FROM absences WHERE person IN ($5, $6) AND until > $3
             UNION ALL SELECT person, preferences, 0, 0 FROM preferences WHERE person IN ($5, $6)",
        );
        let rows = (rows.bind(network(Side::First)).bind(network(Side::Second)))
            .bind(state.settled().0)
            .bind(self.table.id.0)
            .bind(people[Side::First].as_str())
            .bind(people[Side::Second].as_str())
            .bind((now - HEARTBEAT_TIMEOUT).0)
            .bind(i64::MAX)
            .bind(shard_key(Side::First))
            .bind(shard_key(Side::Second))
            .bind((state.settled() - LONG_OUTAGE).0);
        let rows: Vec<(String, String, i64, i64)> = rows.fetch_all(reader).await?;
        let mut pauses = Vec::new();
        for (subject, preferences, since, until) in rows {
            let (since, until) = (Time(since), Time(until));
            if let Some(side) = ["first", "second"]
                .into_iter()
                .zip(Side::BOTH)
                .find_map(|(name, side)| (name == subject).then_some(side))
            {
                self.heartbeats[side] = self.heartbeats[side].max(Some(since));
                continue;
            }
            self.has_holds |= subject == "hold";
            let cause = match Side::BOTH.into_iter().find(|&side| people[side] == subject) {
                Some(side) if !preferences.is_empty() => {
                    self.preferences[side] = serde_json::from_str(&preferences)?;
                    continue;
                }
                Some(side) => {
                    self.away[side] |= now < until;
                    PauseCause::Away(side)
                }
                None if subject == "hold" => PauseCause::Undelivered,
                None => PauseCause::Outage,
            };
            pauses.push(Pause {
                since,
                until,
                cause,
            });
        }
        self.table.plays_forced = BySide::from_fn(|side| self.preferences[side].forced);
        self.table.settle(now, &pauses);
        Ok(())
    }
}

impl Store {
    /// A person's absences that ended, or will, after `after`.
    pub async fn absences(&self, person: &PersonId, after: Time) -> Result<Vec<(Time, Time)>> {
        let rows = sqlx::query_as(
            "SELECT since, until FROM absences WHERE person = $1 AND until > $2 ORDER BY since",
        );
        let rows: Vec<(i64, i64)> = rows
            .bind(person.to_string())
            .bind(after.0)
            .fetch_all(&self.reader)
            .await?;
        let mut absences = spent(&self.reader, person, "absences", after).await?;
        absences.extend(
            rows.into_iter()
                .map(|(since, until)| (Time(since), Time(until))),
        );
        Ok(absences)
    }
}

impl Transaction {
    /// Has a person be away from now until `until`, or with none be back.
    pub async fn set_away(&mut self, person: &PersonId, until: Option<Time>) -> Result<()> {
        for statement in [
            "UPDATE absences SET until = $2 WHERE person = $1 AND until > $2",
            // The deadline runner then finds the change, and has their cards show it.
            "UPDATE tables SET deadline = $2
             WHERE id IN (SELECT table_id FROM table_people WHERE person = $1 AND own = 1 AND open = 1)",
        ] {
            let query = sqlx::query(statement).bind(person.to_string()).bind(self.now.0);
            query.execute(&mut *self.sql).await?;
        }
        if let Some(until) = until {
            let insert =
                sqlx::query("INSERT INTO absences VALUES ($1, $2, $3)").bind(person.to_string());
            insert
                .bind(self.now.0)
                .bind(until.0)
                .execute(&mut *self.sql)
                .await?;
        }
        Ok(())
    }

    /// Stops a table's timers from `since` until a venue has a card of this revision or a later one.
    pub async fn hold(
        &mut self,
        table: TableId,
        venue: usize,
        revision: i64,
        since: Time,
    ) -> Result<()> {
        sqlx::query("INSERT INTO holds VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING")
            .bind(table.0)
            .bind(i64::try_from(venue)?)
            .bind(revision)
            .bind(since.0)
            .bind((since + MAX_CLOCK_HOLD).0)
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }

    /// Ends the holds that a card of this revision was waited for by.
    pub async fn release(&mut self, table: TableId, venue: usize, revision: i64) -> Result<()> {
        sqlx::query("UPDATE holds SET until = $4 WHERE table_id = $1 AND venue = $2 AND revision <= $3 AND until > $4")
            .bind(table.0)
            .bind(i64::try_from(venue)?)
            .bind(revision)
            .bind(self.now.0)
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }

    pub(super) async fn clear_spent_holds(&mut self, table: &Table) -> Result<()> {
        let counted = if table.state().is_open() {
            table.state().settled().0
        } else {
            i64::MAX
        };
        let delete = sqlx::query("DELETE FROM holds WHERE table_id = $1 AND until <= $2");
        delete
            .bind(table.id.0)
            .bind(counted)
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }
}
