//! Giving a person's newest name to all that is stored under an older one.

use serde_json::Value;

use super::{Result, Store};
use crate::table::{Person, ServerId, Time};

/// For games and for tournaments: the latest 200 that name the person `$1`, less those that hold
/// `$2`, which is the person as they now are; and the statement that rewrites one. Among strangers a name
/// stays as it was, or changing it would be a way to send them text.
const STATES: [(&str, &str); 2] = [
    (
        r#"SELECT id, version, state FROM tables
         WHERE id IN (SELECT table_id FROM table_people WHERE person = $1 ORDER BY open DESC, table_id DESC LIMIT 200)
             AND REPLACE(state, $2, '') = state AND state NOT LIKE '%"between_strangers":true%'"#,
        "UPDATE tables SET state = $3, version = version + 1 WHERE id = $1 AND version = $2",
    ),
    (
        "SELECT id, version, state FROM tournaments
         WHERE id IN (SELECT tournament FROM tournament_people WHERE person = $1 ORDER BY tournament DESC LIMIT 200)
             AND REPLACE(state, $2, '') = state",
        "UPDATE tournaments SET state = $3, version = version + 1 WHERE id = $1 AND version = $2",
    ),
];

const COLUMNS: [&str; 4] = [
    "UPDATE results SET name = $2 WHERE person = $1 AND name <> $2 AND server <> $3",
    "UPDATE merits SET name = $2 WHERE person = $1 AND name <> $2 AND server <> $3",
    "UPDATE solvers SET name = $2 WHERE person = $1 AND name <> $2",
    "UPDATE tournament_people SET name = $2 WHERE person = $1 AND name <> $2",
];

impl Store {
    /// Renames a person wherever they are known by another name. If they are not, nothing is written.
    /// It says whether that is done: a game may have changed meanwhile.
    pub async fn rename(&self, person: &Person, now: Time) -> Result<bool> {
        let (id, mut rewrites) = (person.id.to_string(), Vec::new());
        for (select, update) in STATES {
            let rows = sqlx::query_as(select)
                .bind(&id)
                .bind(serde_json::to_string(person)?);
            let rows: Vec<(i64, i64, String)> = rows.fetch_all(&self.reader).await?;
            for (row, version, state) in rows {
                if let Ok(mut state) = serde_json::from_str(&state)
                    && rename_in(&mut state, &id, &person.name)
                {
                    rewrites.push(
                        sqlx::query(update)
                            .bind(row)
                            .bind(version)
                            .bind(state.to_string()),
                    );
                }
            }
        }
        if rewrites.is_empty() {
            return Ok(true);
        }
        let (mut transaction, mut is_done) = (self.begin(now, None).await?, true);
        for rewrite in rewrites {
            is_done &= rewrite
                .execute(&mut *transaction.sql)
                .await?
                .rows_affected()
                == 1;
        }
        for update in COLUMNS {
            sqlx::query(update)
                .bind(&id)
                .bind(&person.name)
                .bind(ServerId::pool().to_string())
                .execute(&mut *transaction.sql)
                .await?;
        }
        transaction.commit().await.map(|()| is_done)
    }
}

/// Says whether anything changed.
fn rename_in(value: &mut Value, id: &str, name: &str) -> bool {
    let rename_all = |values: &mut dyn Iterator<Item = &mut Value>| {
        values
            .map(|each| rename_in(each, id, name))
            .filter(|&changed| changed)
            .count()
            > 0
    };
    match value {
        Value::Object(person) if person.get("id").is_some_and(|each| each == id) => person
            .get_mut("name")
            .is_some_and(|old| std::mem::replace(old, name.into()) != name),
        Value::Object(fields) => rename_all(&mut fields.values_mut()),
        Value::Array(items) => rename_all(&mut items.iter_mut()),
        _ => false,
    }
}
