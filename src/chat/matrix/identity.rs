//! Cross-signing, without which clients may hide the bot's messages or keep their keys from it.

use matrix_sdk::Client;
use matrix_sdk::encryption::secret_storage::SecretStorageError;
use matrix_sdk::ruma::api::client::uiaa::{
    AuthData, MatrixUserIdentifier, Password, UserIdentifier,
};
use matrix_sdk::ruma::{OwnedDeviceId, UserId};

use super::account::DEVICE_NAME;
use super::published::PublishedKeys;
use super::recovery::{self, RecoveryError};
use super::settings::Settings;
use crate::delivery::PlatformError;

/// Why the session is not cross-signed.
#[derive(Debug, thiserror::Error)]
pub(super) enum SigningError {
    #[error(
        "another session holds its account's cross-signing keys: set MATRIX_RECOVERY_KEY to the \
         account's recovery key, or sign the account out everywhere else"
    )]
    HeldElsewhere,
    #[error(
        "the account has an identity that only its password can replace: set MATRIX_RECOVERY_KEY to its recovery key"
    )]
    NeedsPassword,
    #[error(transparent)]
    Recovery(#[from] RecoveryError),
    #[error(transparent)]
    Storage(#[from] SecretStorageError),
    #[error(transparent)]
    Platform(#[from] PlatformError),
}

impl From<matrix_sdk::Error> for SigningError {
    fn from(error: matrix_sdk::Error) -> Self {
        Self::Platform(error.into())
    }
}

/// The account's identity, as one session sees it.
pub(super) struct Identity<'a> {
    pub client: &'a Client,
    pub me: &'a UserId,
    pub settings: &'a Settings,
}

impl Identity<'_> {
    /// Has this session signed by the account's identity: the one that the recovery key keeps, or
    /// else a new one.
    pub async fn cross_sign(&self) -> Result<(), SigningError> {
        let key = self.settings.recovery_key.as_deref();
        let mut is_kept = key.is_some() && recovery::has_identity(self.client).await?;
        self.client
            .encryption()
            .request_user_identity(self.me)
            .await?;
        if let Some(key) = key.filter(|_| is_kept)
            && !self.is_signed().await?
        {
            match recovery::open(self.client, key)
                .await?
                .import_secrets()
                .await
            {
                // What is kept there is an identity that has since been replaced.
                Ok(()) | Err(SecretStorageError::ImportError { .. }) => {}
                Err(error) => return Err(error.into()),
            }
        }
        if !self.is_signed().await? {
            self.replace().await?;
            is_kept = false;
        }
        if let Some(key) = key.filter(|_| !is_kept) {
            recovery::open(self.client, key)
                .await?
                .export_secrets()
                .await?;
        }
        Ok(())
    }

    /// Signs out the sessions that the bot has opened before, whose keys are lost.
    pub async fn end_dead_sessions(&self) -> Result<(), PlatformError> {
        let dead = self.other_sessions(true).await?;
        if dead.is_empty() {
            return Ok(());
        }
        if let Err(error) = self.client.delete_devices(&dead, None).await {
            let error = matrix_sdk::Error::from(error);
            let answer = self.answer(&error).ok_or(error)?;
            self.client.delete_devices(&dead, Some(answer)).await?;
        }
        Ok(())
    }

    async fn is_signed(&self) -> Result<bool, PlatformError> {
        Ok(PublishedKeys::of(self.client).await?.is_cross_signed())
    }

    /// An identity whose keys are lost can only be replaced, but one that a person uses must not be.
    async fn replace(&self) -> Result<(), SigningError> {
        let encryption = self.client.encryption();
        let with_keys = encryption.get_user_devices(self.me).await?;
        let is_signed = |id: &OwnedDeviceId| {
            with_keys
                .get(id)
                .is_some_and(|it| it.is_cross_signed_by_owner())
        };
        if self.other_sessions(false).await?.iter().any(is_signed) {
            return Err(SigningError::HeldElsewhere);
        }
        let mut signed = encryption.bootstrap_cross_signing(None).await;
        if let Some(answer) = signed.as_ref().err().and_then(|error| self.answer(error)) {
            signed = encryption.bootstrap_cross_signing(Some(answer)).await;
        }
        match signed {
            Err(error) if error.as_uiaa_response().is_some() => Err(SigningError::NeedsPassword),
            signed => Ok(signed?),
        }
    }

    /// The account's other sessions: those that the bot opened, or the rest.
    async fn other_sessions(&self, own: bool) -> Result<Vec<OwnedDeviceId>, PlatformError> {
        let mut sessions = self.client.devices().await?.devices;
        sessions.retain(|it| {
            Some(&*it.device_id) != self.client.device_id()
                && (it.display_name.as_deref() == Some(DEVICE_NAME)) == own
        });
        Ok(sessions.into_iter().map(|it| it.device_id).collect())
    }

    /// The password, if the error is the homeserver's asking for it.
    fn answer(&self, error: &matrix_sdk::Error) -> Option<AuthData> {
        let user = UserIdentifier::Matrix(MatrixUserIdentifier::new(self.me.to_string()));
        let mut password = Password::new(user, self.settings.password.clone()?);
        password
            .session
            .clone_from(&error.as_uiaa_response()?.session);
        Some(AuthData::Password(password))
    }
}
