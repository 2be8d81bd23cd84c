//! Reading a database's own list of tables and columns.

use sqlx::AnyConnection;

const SQLITE_COLUMNS: &str = "SELECT CAST(t.name AS TEXT), CAST(c.name AS TEXT), LOWER(c.type)
    FROM sqlite_master AS t JOIN pragma_table_info(t.name) AS c WHERE t.type = 'table' ORDER BY t.rowid, c.cid";
const POSTGRES_COLUMNS: &str =
    "SELECT CAST(relname AS TEXT), CAST(attname AS TEXT), format_type(atttypid, NULL)
    FROM pg_class AS t JOIN pg_attribute ON attrelid = t.oid JOIN pg_namespace AS n ON n.oid = relnamespace
    WHERE relkind = 'r' AND nspname = current_schema() AND attnum > 0 AND NOT attisdropped ORDER BY t.oid, attnum";

/// A table's name, and each of its columns' name and type.
pub(super) type Shape = (String, Vec<(String, String)>);

/// The tables, in the order in which they were made.
pub(super) async fn shapes(
    is_sqlite: bool,
    connection: &mut AnyConnection,
) -> sqlx::Result<Vec<Shape>> {
    let select = if is_sqlite {
        SQLITE_COLUMNS
    } else {
        POSTGRES_COLUMNS
    };

    let mut columns: Vec<(String, String, String)> =
        sqlx::query_as(select).fetch_all(connection).await?;
    columns.retain(|(table, ..)| table != "_sqlx_migrations" && !table.starts_with("sqlite_"));
    let tables = columns
        .chunk_by(|one, next| one.0 == next.0)
        .filter_map(|columns| {
            let described = columns
                .iter()
                .map(|(_, name, kind)| (name.clone(), kind.clone()));
            Some((columns.first()?.0.clone(), described.collect()))
        });
    Ok(tables.collect())
}
