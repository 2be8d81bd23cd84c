//! Signing in, as seldom as possible: homeservers limit it far harder than anything else.

use std::time::Duration;

use matrix_sdk::authentication::matrix::MatrixSession;
use matrix_sdk::config::RequestConfig;
use matrix_sdk::cross_process_lock::CrossProcessLockConfig;
use matrix_sdk::reqwest::Url;
use matrix_sdk::ruma::api::client::session::login::v3 as login;
use matrix_sdk::ruma::api::client::uiaa::{MatrixUserIdentifier, UserIdentifier};
use matrix_sdk::{Client, ClientBuilder};

use super::error::{self, Error, SignInError};
use super::folder::{self, StoreFolder};
use super::settings::Settings;
use crate::delivery::PlatformError;

/// What the bot's sessions are called in the account's list of them.
pub(super) const DEVICE_NAME: &str = "Werera bot";

/// A client with the saved session or, if that has ended, a new one.
pub(super) async fn sign_in(
    settings: &Settings,
    folder: &StoreFolder,
) -> Result<Client, SignInError> {
    let session = match saved_session(settings).await? {
        Some(session) => session,
        None => log_in(settings, folder).await?,
    };
    let builder = builder(settings)?.sqlite_store(folder.device()?, None);
    let client = builder.build().await;
    let client = client.map_err(|error| folder::unusable(&settings.store, error))?;
    let restored = client.restore_session(session).await;
    restored.map_err(|error| folder::unusable(&settings.store, error))?;
    Ok(client)
}

/// The saved session, if the homeserver still honours it.
pub(super) async fn saved_session(
    settings: &Settings,
) -> Result<Option<MatrixSession>, SignInError> {
    let Some(session) = folder::session(&settings.store)? else {
        return Ok(None);
    };
    let owner = &session.meta.user_id;
    let is_asked_for = |name: &str| name.eq_ignore_ascii_case(&user(settings));
    if !is_asked_for(owner.as_str()) && !is_asked_for(owner.localpart()) {
        return Err(Error::OtherAccount(owner.to_string()).into());
    }
    let client = stateless_client(settings).await?;
    let tried = async {
        client.restore_session(session.clone()).await?;
        Ok::<_, matrix_sdk::Error>(client.whoami().await?)
    };
    match tried.await {
        Ok(_) => Ok(Some(session)),
        Err(error) if error::is_signed_out(&error) => Ok(None),
        Err(error) => Err(SignInError::Passing(error.into())),
    }
}

/// Opens a new session with the password, and saves it.
pub(super) async fn log_in(
    settings: &Settings,
    folder: &StoreFolder,
) -> Result<MatrixSession, SignInError> {
    let client = stateless_client(settings).await?;
    if let Err(error) = client.fetch_server_versions(None).await {
        let is_down = matches!(error, matrix_sdk::HttpError::Reqwest(_))
            || error.as_client_api_error().is_some_and(|answer| {
                answer.status_code.is_server_error() || answer.status_code.as_u16() == 429
            });
        return Err(match is_down {
            true => SignInError::Passing(error.into()),
            false => Error::NotAHomeserver.into(),
        });
    }
    let password = login::Password::new(identifier(settings), settings.password.clone());
    let mut request = login::Request::new(login::LoginInfo::Password(password));
    request.initial_device_display_name = Some(DEVICE_NAME.to_owned());
    let session = match client.send(request).await.map_err(PlatformError::from) {
        Ok(response) => MatrixSession::from(&response),
        Err(failure) if error::is_passing(&failure) => return Err(SignInError::Passing(failure)),
        Err(failure) => return Err(Error::Refused(failure.to_string()).into()),
    };
    folder.replace(&session)?;
    Ok(session)
}

pub(super) fn identifier(settings: &Settings) -> UserIdentifier {
    UserIdentifier::Matrix(MatrixUserIdentifier::new(user(settings)))
}

/// A whole id or a name alone, whether or not its `@` was typed.
fn user(settings: &Settings) -> String {
    let user = settings.user.trim().trim_start_matches('@');
    let sign = if user.contains(':') { "@" } else { "" };
    format!("{sign}{user}")
}

/// A client that stores nothing, and so cannot harm the keys on disk.
async fn stateless_client(settings: &Settings) -> Result<Client, Error> {
    builder(settings)?.build().await.map_err(|_| Error::Address)
}

fn builder(settings: &Settings) -> Result<ClientBuilder, Error> {
    let url = Url::parse(&settings.homeserver).ok();
    let url = url.filter(|url| ["http", "https"].contains(&url.scheme()));
    // Left to itself, matrix-sdk sleeps out a rate limit inside the call, and sends what is stale.
    let dedup_key = RequestConfig::new().disable_retry();
    Ok(Client::builder()
        .homeserver_url(url.ok_or(Error::Address)?)
        .user_agent(concat!("werera/", env!("CARGO_PKG_VERSION")))
        .cross_process_store_config(CrossProcessLockConfig::SingleProcess)
        .request_config(dedup_key.timeout(Duration::from_secs(10))))
}
