//! Cross-signing, without which clients may hide the bot's messages or keep their keys from it.

use matrix_sdk::Client;
use matrix_sdk::ruma::api::client::uiaa::{AuthData, Password};

use super::account;
use super::settings::Settings;
use crate::delivery::PlatformError;

/// Has this session signed by the account's identity, making one if need be.
pub(super) async fn cross_sign(client: &Client, settings: &Settings) -> Result<(), PlatformError> {
    let encryption = client.encryption();
    let me = client.user_id().ok_or(PlatformError::Forbidden)?;
    let has_identity = encryption.request_user_identity(me).await?.is_some();
    let device = encryption.get_own_device().await;
    let device = device.map_err(matrix_sdk::Error::from)?;
    if device.is_some_and(|device| device.is_cross_signed_by_owner()) {
        return Ok(());
    }
    // An identity whose keys are lost can only be replaced, but one that a person uses must not be.
    let sessions = client.devices().await?.devices;
    let mut names = sessions
        .iter()
        .map(|session| session.display_name.as_deref());
    if has_identity && names.any(|name| name != Some(account::DEVICE_NAME)) {
        tracing::warn!(
            "some Matrix clients may hide the bot's encrypted messages, as another session holds \
             its account's cross-signing keys: sign {me} out everywhere else, and restart the bot"
        );
        return Ok(());
    }
    let Err(error) = encryption.bootstrap_cross_signing(None).await else {
        return Ok(());
    };
    let Some(challenge) = error.as_uiaa_response() else {
        return Err(error.into());
    };
    let mut password = Password::new(account::identifier(settings), settings.password.clone());
    password.session.clone_from(&challenge.session);
    let answer = Some(AuthData::Password(password));
    match encryption.bootstrap_cross_signing(answer).await {
        Err(error) if error.as_uiaa_response().is_some() => Err(PlatformError::Forbidden),
        signed => Ok(signed?),
    }
}
