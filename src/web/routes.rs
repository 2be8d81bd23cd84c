//! The two things that are served: the page, and its socket.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{FromRequestParts, Query, Request, State};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::serve::ListenerExt;
use serde::Deserialize;
use tokio::net::TcpListener;

use super::access::{self, Credential};
use super::address::{cookie_in, text};
use super::connection::{self, Arrival};
use super::page::{Pages, browser_language};
use super::{Address, Server};
use crate::store::Secret;
use crate::table::TableId;

/// The longest message that a page may send.
const MAX_MESSAGE_BYTES: usize = 4096;
const PROTOCOL: &str = "werera";
/// What a link's secret follows, among a socket's protocols. There it is in no address, and
/// signing in costs no round trip of its own.
const LINK_PREFIX: &str = "link.";
const PROBE_TIMEOUT: Duration = Duration::from_secs(10);

/// Serves the live board until its server is stopped.
pub async fn serve(server: Arc<Server>, listener: TcpListener) -> std::io::Result<()> {
    let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
    let serving = axum::serve(
        listener,
        Router::new()
            .fallback(route)
            .with_state(Arc::clone(&server)),
    );
    tokio::select! {
        served = serving.into_future() => served,
        () = server.hub.keep_current(&server.settings.database_url) => Ok(()),
        () = server.stop.cancelled() => Ok(()),
    }
}

/// Fetches the page from its public address, serving it meanwhile if nothing else does.
pub async fn probe(address: &Address, listener: Option<TcpListener>) -> Result<(), String> {
    let (page, own) = (Arc::new(Pages::new()), address.clone());
    let answer = move |request: Request| async move {
        match own.is_host(request.headers()) && own.within(request.uri().path()) == "/" {
            true => page.response(request.headers()),
            false => StatusCode::NOT_FOUND.into_response(),
        }
    };
    let serving = listener.map(|listener| {
        tokio::spawn(axum::serve(listener, Router::new().fallback(answer)).into_future())
    });
    let fetch = async {
        let client = reqwest::Client::builder()
            .no_proxy()
            .timeout(PROBE_TIMEOUT)
            .build()?;
        client
            .get(address.url())
            .send()
            .await?
            .error_for_status()?
            .text()
            .await
    };
    let fetched = fetch.await;
    serving.inspect(|serving| serving.abort());
    match fetched {
        Ok(body) if body.contains("id=\"werera-start\"") => Ok(()),
        Ok(_) => Err("another program answers there".to_owned()),
        Err(error) => Err(error.without_url().to_string()),
    }
}

async fn route(State(server): State<Arc<Server>>, request: Request) -> Response {
    let (mut parts, address) = (request.into_parts().0, &server.settings.address);
    if !address.is_host(&parts.headers) {
        return StatusCode::MISDIRECTED_REQUEST.into_response();
    }
    if ![Method::GET, Method::HEAD].contains(&parts.method) {
        return StatusCode::METHOD_NOT_ALLOWED.into_response();
    }
    match address.within(parts.uri.path()) {
        "" => Redirect::temporary(address.url()).into_response(),
        "/" => server.pages.response(&parts.headers),
        "/socket" => socket(Arc::clone(&server), &mut parts)
            .await
            .into_response(),
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}

#[derive(Deserialize)]
struct Wanted {
    game: Option<TableId>,
    /// What a guest would like to be called.
    name: Option<String>,
    /// Whether a watch-only link's secret follows, as the first message.
    #[serde(default)]
    watch: bool,
}

async fn socket(server: Arc<Server>, parts: &mut Parts) -> Result<Response, StatusCode> {
    let address = &server.settings.address;
    if !address.is_origin(&parts.headers) {
        return Err(StatusCode::FORBIDDEN);
    }
    let Query::<Wanted>(wanted) =
        Query::try_from_uri(&parts.uri).or(Err(StatusCode::BAD_REQUEST))?;
    let upgrade = WebSocketUpgrade::from_request_parts(parts, &())
        .await
        .or(Err(StatusCode::BAD_REQUEST))?;
    let permit = Arc::clone(&server.sockets)
        .try_acquire_owned()
        .or(Err(StatusCode::SERVICE_UNAVAILABLE))?;

    let mut protocols = text(&parts.headers, header::SEC_WEBSOCKET_PROTOCOL).split(',');
    let link = protocols.find_map(|protocol| protocol.trim().strip_prefix(LINK_PREFIX));
    let browser = browser_language(&parts.headers);
    let cookie = cookie_in(&parts.headers);
    let redeemed = match link {
        Some(link) => access::redeem(
            &server.hub,
            &Secret(link.to_owned()),
            cookie.as_ref(),
            wanted.name.as_deref(),
            browser,
        )
        .await
        .or(Err(StatusCode::SERVICE_UNAVAILABLE))?,
        None => None,
    };
    let set_cookie = redeemed
        .as_ref()
        .map(|(secret, _)| [(header::SET_COOKIE, address.cookie(secret))]);
    let arrival = match redeemed {
        _ if wanted.watch => Arrival::Watching,
        Some((secret, table)) => Arrival::Known(Credential::Session(secret), table),
        None if link.is_some() => Arrival::SpentLink(cookie),
        None => cookie.map_or(Arrival::Unknown, |secret| {
            Arrival::Known(Credential::Session(secret), wanted.game)
        }),
    };
    // The usual buffer for reading would be most of what an open page costs.
    let upgrade = (upgrade.protocols([PROTOCOL]).read_buffer_size(512))
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES);

    let response = upgrade.on_upgrade(move |socket| async move {
        connection::run(server, socket, arrival, browser).await;
        drop(permit);
    });
    Ok((set_cookie, response).into_response())
}
