//! The page's files. A release holds them, and a debug build reads them from disk so that edits show at once.

use axum::http::header;
use axum::response::{IntoResponse, Response};

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Files;

pub fn file(path: &str) -> Option<Response> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    // Only a listed name is looked up, so a request never becomes a path.
    let file = Files::get(&Files::iter().find(|known| known == name)?)?;
    Some(([(header::CONTENT_TYPE, media_type)], file.data).into_response())
}
