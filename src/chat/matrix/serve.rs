//! Signing in, and serving for as long as the bot runs.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::client::Matrix;
use super::error::{self, Error, SignInError};
use super::folder::StoreFolder;
use super::{account, sync};
use crate::bot::RequestHandler;

impl Matrix {
    /// Serves until `stop` is cancelled, and waits out any time that the homeserver is down.
    pub async fn run(
        self: &Arc<Self>,
        handler: Arc<dyn RequestHandler>,
        stop: CancellationToken,
    ) -> Result<(), Error> {
        let folder = StoreFolder::lock(&self.settings.store)?;
        let folder = self.folder.get_or_init(|| folder);
        let ended = stop.run_until_cancelled(self.serve(folder, handler)).await;
        ended.map_or(Ok(()), Err)
    }

    /// Signs in, and says as whom.
    pub async fn check(&self) -> Result<String, Error> {
        let settings = &self.settings;
        // A bot that is running holds the folder, but its session can still be tried.
        let session = async {
            match account::saved_session(settings).await? {
                Some(session) => Ok(session),
                None => account::log_in(settings, &StoreFolder::lock(&settings.store)?).await,
            }
        };
        match session.await {
            Ok(session) => Ok(format!("signed in as {}", session.meta.user_id)),
            Err(SignInError::Final(error)) => Err(error),
            Err(SignInError::Passing(failure)) => Err(Error::Unreachable(failure.to_string())),
        }
    }

    async fn serve(
        self: &Arc<Self>,
        folder: &StoreFolder,
        handler: Arc<dyn RequestHandler>,
    ) -> Error {
        let mut backoff = error::Backoff::default();
        loop {
            match account::sign_in(&self.settings, folder).await {
                Ok(client) => {
                    sync::until_signed_out(self, client, &handler).await;
                    tracing::warn!("the Matrix session was ended; signing in again");
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
                Err(SignInError::Final(error)) => return error,
                Err(SignInError::Passing(failure)) => backoff.after("signing in", &failure).await,
            }
        }
    }
}
