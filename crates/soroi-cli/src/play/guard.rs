//! Keeps other sites from using the server through the user's browser.

use std::net::IpAddr;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::refusal::Refusal;

pub async fn guard(State(listening): State<IpAddr>, request: Request, next: Next) -> Response {
    let mut response = match check(request.headers(), listening) {
        Ok(()) => next.run(request).await,
        Err(message) => Refusal::input(StatusCode::FORBIDDEN, message).into_response(),
    };
    // The rest of the page's policy is in the page, so that it holds on a static host too.
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, "frame-ancestors 'none'"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn check(headers: &HeaderMap, listening: IpAddr) -> Result<(), &'static str> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).filter(|host| is_ours(host, listening));
    let host = host.ok_or("the Host is not this server; reach it as localhost, or by the address that it printed")?;
    match headers.get(header::ORIGIN) {
        Some(origin) if *origin != format!("http://{host}") => Err("the Origin is another site, which may not ask"),
        _ => Ok(()),
    }
}

/// Any name but localhost could be another site's, pointed at this machine. The port may differ through a tunnel.
fn is_ours(host: &str, listening: IpAddr) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    match authority.host().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.is_loopback() || address == listening || listening.is_unspecified(),
        Err(_) => authority.host().eq_ignore_ascii_case("localhost"),
    }
}
