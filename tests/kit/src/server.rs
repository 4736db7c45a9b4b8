//! Serves the files of one folder, until dropped.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::thread::JoinHandle;
use tiny_http::{Header, Response};

pub struct Server {
    pub address: SocketAddr,
    server: Arc<tiny_http::Server>,
    thread: Option<JoinHandle<()>>,
}

fn answer(folder: &Path, request: tiny_http::Request) -> std::io::Result<()> {
    let name = match request.url().split('?').next().unwrap_or_default().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    // Only what the folder lists, so that no path leads out of it.
    let Some(file) = folder.read_dir()?.flatten().find(|entry| entry.file_name() == name) else {
        return request.respond(Response::empty(404));
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        _ => "application/manifest+json",
    };
    // The last two give the benchmark a fine clock.
    let headers = [
        ("Content-Type", kind),
        ("Cache-Control", "no-cache"),
        ("Cross-Origin-Opener-Policy", "same-origin"),
        ("Cross-Origin-Embedder-Policy", "require-corp"),
    ];
    let mut response = Response::from_data(std::fs::read(file.path())?);
    headers.into_iter().for_each(|(name, value)| response.add_header(Header::from_bytes(name, value).unwrap()));
    request.respond(response)
}

impl Server {
    pub fn start(folder: &Path, address: SocketAddr) -> std::io::Result<Server> {
        let listener = std::net::TcpListener::bind(address)?;
        let address = listener.local_addr()?;
        let server = Arc::new(tiny_http::Server::from_listener(listener, None).map_err(std::io::Error::other)?);
        let (requests, folder) = (server.clone(), folder.to_owned());
        let thread =
            std::thread::spawn(move || requests.incoming_requests().for_each(|request| drop(answer(&folder, request))));
        Ok(Server { address, server, thread: Some(thread) })
    }

    /// On a free port of the loopback address.
    pub fn local(folder: &Path) -> Server {
        Server::start(folder, ([127, 0, 0, 1], 0).into()).expect("a free port")
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Serves until the process ends.
    pub fn wait(mut self) {
        self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.server.unblock();
        self.thread.take().map(JoinHandle::join);
    }
}
