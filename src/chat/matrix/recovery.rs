//! The account's secret storage, in which MATRIX_RECOVERY_KEY keeps its cross-signing keys.

use matrix_sdk::Client;
use matrix_sdk::encryption::secret_storage::{ImportError, SecretStorageError, SecretStore};
use matrix_sdk::ruma::events::secret::request::SecretName;
use matrix_sdk::ruma::serde::Raw;
use rand::distr::{Alphanumeric, SampleString};
use serde_json::json;

/// A passphrase is stretched far less than matrix-sdk would, whose 500,000 rounds take minutes
/// unoptimised. So it has to be long.
const ROUNDS: u32 = 5_000;
const MIN_PASSPHRASE_LENGTH: usize = 24;

#[derive(Debug, thiserror::Error)]
pub(super) enum RecoveryError {
    #[error(
        "MATRIX_RECOVERY_KEY does not open the account's key storage: correct it, or leave it out for a new identity"
    )]
    WrongKey,
    #[error(
        "MATRIX_RECOVERY_KEY is too easily guessed: give it at least {MIN_PASSPHRASE_LENGTH} characters"
    )]
    TooShort,
    #[error(transparent)]
    Storage(#[from] SecretStorageError),
    #[error(transparent)]
    Sdk(#[from] matrix_sdk::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

/// Whether the storage holds an identity.
pub(super) async fn has_identity(client: &Client) -> Result<bool, RecoveryError> {
    let name = SecretName::CrossSigningMasterKey;
    Ok(client
        .account()
        .fetch_account_data(name.as_str().into())
        .await?
        .is_some())
}

/// Opens the storage, which is made if the account has none.
pub(super) async fn open(client: &Client, key: &str) -> Result<SecretStore, RecoveryError> {
    let storage = client.encryption().secret_storage();
    if !storage.is_enabled().await? {
        create(client, key).await?;
    }
    let store = match storage.open_secret_store(key).await {
        Err(SecretStorageError::SecretStorageKey(_)) => return Err(RecoveryError::WrongKey),
        opened => opened?,
    };
    // Storage that the bot has made has no check of the key but this.
    match store.get_secret(SecretName::CrossSigningMasterKey).await {
        Err(SecretStorageError::ImportError {
            error: ImportError::Decryption(_),
            ..
        }) => Err(RecoveryError::WrongKey),
        read => Ok(read.map(|_| store)?),
    }
}

async fn create(client: &Client, passphrase: &str) -> Result<(), RecoveryError> {
    if passphrase.chars().count() < MIN_PASSPHRASE_LENGTH {
        return Err(RecoveryError::TooShort);
    }
    let [id, salt] = [(); 2].map(|()| Alphanumeric.sample_string(&mut rand::rng(), 32));
    let key = json!({
        "algorithm": "m.secret_storage.v1.aes-hmac-sha2",
        "passphrase": {"algorithm": "m.pbkdf2", "salt": salt, "iterations": ROUNDS},
    });
    for (kind, content) in [
        (format!("m.secret_storage.key.{id}"), key),
        (
            "m.secret_storage.default_key".to_owned(),
            json!({"key": id}),
        ),
    ] {
        client
            .account()
            .set_account_data_raw(kind.into(), Raw::new(&content)?.cast_unchecked())
            .await?;
    }
    Ok(())
}
