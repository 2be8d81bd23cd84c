//! Backing up, restoring, and moving from SQLite to PostgreSQL.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use werera::store::{Address, CopyError, InstanceLock, OpenError};
use werera::table::Span;

use crate::database::{Database, on_both};
use crate::world::{World, who};

on_both!(
    a_backup_of_a_running_bot_restores_into_either_database,
    a_copy_never_overwrites_games,
);

fn address(database: &Database) -> Address {
    Address::read(&database.url).unwrap()
}

/// A game with a long log, a takeback's nulls, a vote, and text that needs quoting.
async fn busy_world(database: &Database) -> World {
    let world = database.world().await;
    world.begin("senterej variant:alternating").await;
    world.play(&["e3", "e6"]).await;
    world.does("bob", "game takeback").await;
    world.does("ada", "accept").await;
    world.does(who("o'ሰን\"$1"), "suggest d6").await;
    database
        .execute("WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 250) INSERT INTO requests SELECT 'discord:old' || i, i FROM n")
        .await;
    world
}

async fn back_up(database: &Database) -> PathBuf {
    let file = database.folder.path().join("my backup #1.db");
    address(database).back_up(&file, &|_, _| ()).await.unwrap();
    file
}

async fn fill(database: &Database, file: &Path) -> Result<(), CopyError> {
    address(database).fill_from(file, &|_, _| ()).await
}

async fn a_backup_of_a_running_bot_restores_into_either_database(database: Database) {
    let world = busy_world(&database).await;
    let (file, saved) = (back_up(&database).await, database.dump().await);
    world.does("bob", "game resign").await;
    for target in [Database::sqlite(), Database::postgres().await] {
        let reports = Mutex::new(Vec::new());
        let progress = |done, total| reports.lock().unwrap().push((done, total));
        address(&target).fill_from(&file, &progress).await.unwrap();
        assert_eq!(target.dump().await, saved);
        let (reports, rows) = (reports.into_inner().unwrap(), saved.len() as u64);
        assert!(reports.len() > 3 && reports.is_sorted() && reports.last() == Some(&(rows, rows)));

        let restored = target.world().await;
        let mut request = restored.typed("bob", "move d6");
        request.id.local = "after the backup".to_owned();
        restored.submit(request).await.says("You played d6");
    }
}

async fn a_copy_never_overwrites_games(database: Database) {
    let world = busy_world(&database).await;
    let file = back_up(&database).await;
    world.wait(Span::days(4)).await;
    let (before, bytes) = (database.dump().await, std::fs::read(&file).unwrap());
    assert!(matches!(
        fill(&database, &file).await,
        Err(CopyError::NotEmpty)
    ));
    let again = address(&database).back_up(&file, &|_, _| ()).await;
    assert!(matches!(again, Err(CopyError::Exists(_))));
    assert!(database.dump().await == before && std::fs::read(&file).unwrap() == bytes);
}

#[tokio::test]
async fn a_file_that_is_in_use_missing_or_damaged_is_not_copied() {
    let (source, target) = (Database::sqlite(), Database::sqlite());
    let _lock = InstanceLock::take(&address(&source), false).await.unwrap();
    let _world = busy_world(&source).await;
    let file = |name| source.folder.path().join(name);
    assert!(matches!(
        fill(&target, &file("werera.db")).await,
        Err(CopyError::InUse(_))
    ));
    assert!(matches!(
        fill(&target, &file("typo.db")).await,
        Err(CopyError::Missing(_))
    ));
    let whole = std::fs::read(back_up(&source).await).unwrap();
    for bytes in [
        &whole[..whole.len() / 2],
        b"some notes, which are not a database",
    ] {
        std::fs::write(file("bad.db"), bytes).unwrap();
        let copied = fill(&target, &file("bad.db")).await;
        assert!(
            matches!(copied, Err(CopyError::Open(OpenError::Damaged(..)))),
            "{copied:?}"
        );
    }
    assert!(!file("typo.db").exists() && !target.folder.path().join("werera.db").exists());
}
