//! The server over real sockets, each test with one of its own on loopback.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;
use soroi_api::limits::REQUEST_BYTES;

use super::connections::serve;
use super::limits::{HEAD_BYTES, Limits, OWN_BYTES};
use super::{listen, reachable, routes};
use crate::failure::Failure;

const ENDLESS: &str = r#"{"trials": 1e12, "threads": 1}"#;
/// Only so that something which never happens fails a test instead of hanging it.
const NEVER: Duration = Duration::from_secs(120);
const MOMENT: Duration = Duration::from_millis(300);
const DAY: Duration = Duration::from_secs(86_400);

struct Server {
    address: SocketAddr,
    state: Arc<routes::Server>,
}

struct Reply {
    status: u16,
    head: String,
    body: String,
}

impl Server {
    fn start(limits: Limits) -> Self {
        let listener = listen((Ipv4Addr::LOCALHOST, 0).into(), soroi::Lang::English).unwrap();
        let (address, state) = (listener.local_addr().unwrap(), routes::Server::new(limits));
        let router = routes::router(Arc::clone(&state), address.ip());
        std::thread::spawn(move || serve(listener, router, limits));
        Self { address, state }
    }

    fn send(&self, line: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        write!(stream, "{line} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n\r\n{body}").unwrap();
        stream
    }

    fn begin(&self, command: &str, body: &str) -> TcpStream {
        self.send(&format!("POST /api/{command}"), &format!("Host: localhost\r\nContent-Length: {}", body.len()), body)
    }

    fn post(&self, command: &str, body: &str) -> Reply {
        Reply::read(self.begin(command, body))
    }

    fn ask(&self, line: &str, headers: &str) -> Reply {
        Reply::read(self.send(line, headers, ""))
    }

    fn wait_until_full(&self) {
        wait_until(|| self.state.jobs.running.available_permits() == 0);
    }

    fn free_bytes(&self) -> usize {
        self.state.bodies.memory.available_permits()
    }

    fn stall_in_head(&self) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.write_all(b"POST /api/odds HTTP/1.1\r\nHost: local").unwrap();
        stream
    }

    fn stall_in_body(&self, sent: usize) -> TcpStream {
        self.send("POST /api/odds", &format!("Host: localhost\r\nContent-Length: {}", sent + 1), &" ".repeat(sent))
    }
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < NEVER);
        std::thread::sleep(Duration::from_millis(1));
    }
}

impl Reply {
    fn read(mut stream: TcpStream) -> Self {
        stream.set_read_timeout(Some(NEVER)).unwrap();
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Self { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    fn assert_refused(&self, status: u16, cause: &str) {
        assert_eq!(self.status, status, "{}", self.body);
        assert!(self.json()["error"]["message"].as_str().unwrap().contains(cause), "{}", self.body);
    }
}

#[test]
fn serves_the_page_the_commands_and_the_schema() {
    let server = Server::start(Limits::USUAL);
    let page = server.ask("GET /", "Host: localhost");
    assert!(page.body.contains("default-src 'none'") && page.head.contains("frame-ancestors 'none'"));
    assert!(server.ask("GET /game/round.js", "Host: localhost").head.contains("text/javascript"));
    assert_eq!(server.post("odds", r#"{"suits": 5}"#).json()["total"], "8259888");

    let reply = server.ask("GET /api/schema", "Host: localhost");
    let schema = reply.json();
    for command in soroi_api::commands() {
        assert!(schema["commands"][command]["request"]["properties"]["rules"].is_object(), "{command}");
    }
    for reference in reply.body.split("\"#").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert!(schema.pointer(reference).is_some(), "{reference}");
    }
}

#[test]
fn every_refusal_is_json() {
    let server = Server::start(Limits::USUAL);
    server.post("eval", r#"{"cards": "Zq"}"#).assert_refused(400, "`Zq`");
    server.post("odds", "{").assert_refused(400, "not JSON");
    server.post("odds", r#"{"rules": "omaha6", "jokers": 3, "suits": 9}"#).assert_refused(422, "too many");
    server.post("fold", "").assert_refused(404, "odds, simulate");
    server.ask("GET /api/odds", "Host: localhost").assert_refused(405, "POST");
    server.ask("POST /api/eval", "Host: localhost\r\nPrefer: status=200").assert_refused(200, "card");
}

#[test]
fn refuses_a_foreign_host_or_origin() {
    let server = Server::start(Limits::USUAL);
    for host in ["Host: cards.example", "Host: localhost.example:80", "Host: 192.0.2.1", "Accept: */*"] {
        server.ask("GET /", host).assert_refused(403, "Host");
    }
    for origin in ["http://cards.example", "http://localhost:1", "null"] {
        server.ask("POST /api/odds", &format!("Host: localhost:2\r\nOrigin: {origin}")).assert_refused(403, "Origin");
    }
    for host in ["localhost:2", "127.0.0.1:2", "[::1]:2"] {
        assert_eq!(server.ask("POST /api/odds", &format!("Host: {host}\r\nOrigin: http://{host}")).status, 200);
    }
}

#[test]
fn refuses_an_oversized_body_whether_or_not_its_length_is_given() {
    let (server, size) = (Server::start(Limits::USUAL), REQUEST_BYTES + 1);
    server.ask("POST /api/odds", &format!("Host: localhost\r\nContent-Length: {size}")).assert_refused(413, "limit");
    let chunk = format!("{size:x}\r\n{}", " ".repeat(size));
    let stream = server.send("POST /api/odds", "Host: localhost\r\nTransfer-Encoding: chunked", &chunk);
    Reply::read(stream).assert_refused(413, "limit");
}

#[test]
fn takes_no_path_from_a_request() {
    let server = Server::start(Limits::USUAL);
    server.post("rules", r#"{"rules": "../soroi/presets/holdem.toml"}"#).assert_refused(400, "preset");
    for path in ["/../web/main.js", "/%2e%2e/web/main.js", "/../Cargo.toml"] {
        server.ask(&format!("GET {path}"), "Host: localhost").assert_refused(404, "nothing is here");
    }
}

#[test]
fn stops_a_job_at_the_time_limit() {
    let server = Server::start(Limits { time: Duration::ZERO, ..Limits::USUAL });
    server.post("simulate", ENDLESS).assert_refused(422, "limit of 0 seconds");
}

#[test]
fn refuses_more_requests_than_it_may_hold() {
    let server = Server::start(Limits { running: 1, admitted: 1, ..Limits::USUAL });
    let _client = server.begin("simulate", ENDLESS);
    server.wait_until_full();
    server.post("odds", "").assert_refused(503, "try again");
}

#[test]
fn long_jobs_do_not_block_a_quick_one() {
    let server = Server::start(Limits { time: DAY, trial: DAY, ..Limits::USUAL });
    let _clients: Vec<_> = (0..Limits::USUAL.running).map(|_| server.begin("simulate", ENDLESS)).collect();
    server.wait_until_full();
    assert_eq!(server.post("odds", "").json()["total"], "2598960");
}

#[test]
fn a_job_ends_when_its_client_leaves_and_one_that_outlasted_its_trial_takes_the_turn() {
    let server = Server::start(Limits { running: 1, time: DAY, trial: Duration::ZERO, ..Limits::USUAL });
    let client = server.begin("simulate", ENDLESS);
    server.wait_until_full();
    let next = server.begin("simulate", r#"{"trials": 1000}"#);
    drop(client);
    assert_eq!(Reply::read(next).json()["trials"], "1000");
}

#[test]
fn a_busy_port_is_named_with_a_way_out() {
    let address = Server::start(Limits::USUAL).address;
    let Err(Failure::Refused(error)) = listen(address, soroi::Lang::English) else {
        panic!("the port was taken twice")
    };
    assert!(error.message.contains(&format!("port {} is in use", address.port())) && error.message.contains("--port"));
}

#[test]
fn a_client_that_stalls_in_its_headers_or_its_body_is_dropped() {
    let server = Server::start(Limits { patience: MOMENT, ..Limits::USUAL });
    let (mut in_head, in_body) = (server.stall_in_head(), server.stall_in_body(1));
    in_head.set_read_timeout(Some(NEVER)).unwrap();
    assert_eq!(in_head.read(&mut [0]).unwrap(), 0);
    Reply::read(in_body).assert_refused(408, "in time");
}

#[test]
fn stalled_clients_take_no_place_from_a_request() {
    let server = Server::start(Limits { patience: DAY, admitted: 1, ..Limits::USUAL });
    // Both ends are in this process, and macOS allows one 256 open files.
    let pairs = if cfg!(target_os = "linux") { 100 } else { 20 };
    let _clients: Vec<_> = (0..pairs).map(|_| [server.stall_in_head(), server.stall_in_body(1)]).collect();
    assert_eq!(server.post("odds", "").json()["total"], "2598960");
}

#[test]
fn large_bodies_share_an_allowance_that_small_ones_do_not_need() {
    let server = Server::start(Limits { patience: DAY, shared_bytes: 1000, ..Limits::USUAL });
    let (client, large) = (server.stall_in_body(OWN_BYTES + 1000), " ".repeat(OWN_BYTES + 1));
    wait_until(|| server.free_bytes() == 0);
    server.post("odds", &large).assert_refused(503, "requests and answers");
    server.post("deal", r#"{"count": 500}"#).assert_refused(503, "requests and answers");
    assert_eq!(server.post("odds", &large[1..]).status, 200);
    drop(client);
    wait_until(|| server.free_bytes() == 1000);
    assert_eq!(server.post("odds", &large).status, 200);
}

#[test]
fn an_answer_that_is_never_read_is_given_up() {
    let server = Server::start(Limits { patience: MOMENT, ..Limits::USUAL });
    // It is larger than the system's buffers.
    let _client = server.begin("deal", r#"{"count": 10000, "deal": 13, "score": 13}"#);
    wait_until(|| server.free_bytes() < Limits::USUAL.shared_bytes);
    wait_until(|| server.free_bytes() == Limits::USUAL.shared_bytes);
}

#[test]
fn a_connection_past_the_limit_waits_for_one_to_close() {
    let server = Server::start(Limits { patience: DAY, connections: 1, ..Limits::USUAL });
    let (first, second) = (server.stall_in_head(), server.send("GET /", "Host: localhost", ""));
    second.set_read_timeout(Some(MOMENT)).unwrap();
    assert!(second.peek(&mut [0]).is_err());
    drop(first);
    assert_eq!(Reply::read(second).status, 200);
}

#[test]
fn headers_have_a_limit() {
    let server = Server::start(Limits::USUAL);
    let start = "GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nCookie: ";
    for (end, status) in [("\r\n\r\n", 200), ("more", 431)] {
        let mut stream = TcpStream::connect(server.address).unwrap();
        write!(stream, "{start}{}{end}", "x".repeat(HEAD_BYTES - start.len() - end.len())).unwrap();
        assert_eq!(Reply::read(stream).status, status);
    }
}

#[test]
fn the_address_shown_is_of_the_family_that_is_listened_on() {
    let shown = ["[::]:1", "0.0.0.0:1", "[::1]:1"].map(|address| reachable(address.parse().unwrap()).to_string());
    assert_eq!(shown, ["[::1]:1", "127.0.0.1:1", "[::1]:1"]);
}
