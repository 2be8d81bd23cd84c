//! Signing in, and serving for as long as the bot runs.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::client::Matrix;
use super::error::{self, Error, Setback};
use super::folder::Folder;
use super::{account, sync};
use crate::bot::Front;

impl Matrix {
    /// Serves until `stop` is cancelled, and waits out any time that the homeserver is down.
    pub async fn run(
        self: &Arc<Self>,
        front: Arc<dyn Front>,
        stop: CancellationToken,
    ) -> Result<(), Error> {
        let folder = Folder::lock(&self.settings.store)?;
        let folder = self.folder.get_or_init(|| folder);
        let ended = stop.run_until_cancelled(self.serve(folder, front)).await;
        ended.map_or(Ok(()), Err)
    }

    /// Signs in, and says as whom.
    pub async fn check(&self) -> Result<String, Error> {
        let settings = &self.settings;
        // A bot that is running holds the folder, but its session can still be tried.
        let session = async {
            match account::saved_session(settings).await? {
                Some(session) => Ok(session),
                None => account::log_in(settings, &Folder::lock(&settings.store)?).await,
            }
        };
        match session.await {
            Ok(session) => Ok(format!("signed in as {}", session.meta.user_id)),
            Err(Setback::Final(error)) => Err(error),
            Err(Setback::Passing(failure)) => Err(Error::Unreachable(failure.to_string())),
        }
    }

    async fn serve(self: &Arc<Self>, folder: &Folder, front: Arc<dyn Front>) -> Error {
        let mut patience = error::Patience::default();
        loop {
            match account::sign_in(&self.settings, folder).await {
                Ok(client) => {
                    sync::until_signed_out(self, client, &front).await;
                    tracing::warn!("the Matrix session was ended; signing in again");
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
                Err(Setback::Final(error)) => return error,
                Err(Setback::Passing(failure)) => patience.after("signing in", &failure).await,
            }
        }
    }
}
