//! What each address answers.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode};
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use super::bodies::Bodies;
use super::guard::guard;
use super::jobs::Jobs;
use super::limits::Limits;
use super::page;
use super::refusal::{Refusal, json};

/// `bindings/generate` writes it, as the code that finds it would take a tenth of every build.
const SCHEMA: &str = include_str!("schema.json");

pub struct Server {
    pub bodies: Bodies,
    pub jobs: Jobs,
}

impl Server {
    pub fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self { bodies: Bodies::new(limits), jobs: Jobs::new(limits) })
    }
}

pub fn router(server: Arc<Server>, listening: IpAddr) -> Router {
    let add = |router: Router<_>, command: &'static str| {
        router.route(&format!("/api/{command}"), post(move |State(server), request| answer(server, command, request)))
    };
    soroi_api::commands()
        .chain(soroi_api::PAGE_REQUESTS)
        .fold(Router::new(), add)
        .route(
            "/api/schema",
            get(async |State(server): State<Arc<Server>>| server.bodies.send(SCHEMA.to_owned()).map(json)),
        )
        .method_not_allowed_fallback(async || {
            Refusal::input(StatusCode::METHOD_NOT_ALLOWED, "use POST for a command, and GET for the schema")
        })
        .fallback(page_file)
        .layer(from_fn_with_state(listening, guard))
        .with_state(server)
}

async fn answer(server: Arc<Server>, command: &'static str, request: Request) -> Response {
    let wants_ok = request.headers().get("prefer").is_some_and(|wish| wish == "status=200");
    let report = async {
        // A request counts as a job only once it has arrived, so clients that stall take no job's place.
        let body = server.bodies.receive(request.into_body()).await?;
        let text = str::from_utf8(body.as_ref());
        let text = text.map_err(|_| Refusal::input(StatusCode::BAD_REQUEST, "the request is not UTF-8"))?;
        server.bodies.send(server.jobs.run(command, text).await?)
    };
    match report.await {
        Ok(report) => json(report),
        Err(refusal) if wants_ok => json(refusal.error.to_json()),
        Err(refusal) => refusal.into_response(),
    }
}

async fn page_file(request: Request) -> Result<Response, Refusal> {
    let is_read = matches!(*request.method(), Method::GET | Method::HEAD);
    page::file(request.uri().path()).filter(|_| is_read).ok_or_else(|| {
        let commands = soroi_api::commands().collect::<Vec<_>>().join(", ");
        Refusal::input(StatusCode::NOT_FOUND, format!("nothing is here; the commands under /api/ are {commands}"))
    })
}
