//! Serves the files of one folder, until dropped. Each request has a connection and a thread of its own.
//!
//! A file `NAME.redirect` sends requests for `NAME` to the address that it holds.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

pub struct Server {
    pub address: SocketAddr,
    stopped: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

fn requested_path(stream: &mut TcpStream) -> io::Result<String> {
    let (mut bytes, mut length) = ([0; 32_768], 0);
    loop {
        length +=
            Some(stream.read(&mut bytes[length..])?).filter(|&read| read > 0).ok_or(io::ErrorKind::UnexpectedEof)?;
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        if request.parse(&bytes[..length]).map_err(io::Error::other)?.is_complete() {
            return Ok(request.path.unwrap_or_default().to_owned());
        }
    }
}

fn answer(folder: &Path, mut stream: TcpStream, stopped: &AtomicBool) -> io::Result<()> {
    let target = requested_path(&mut stream)?;
    let (path, query) = target.split_once('?').unwrap_or((&target, ""));
    if stopped.load(Ordering::SeqCst) {
        return Ok(());
    }
    let name = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
    // Only what the folder lists, so that no path leads out of it.
    let listed = |name: &str| folder.read_dir().ok()?.flatten().find(|entry| entry.file_name() == name);
    if let Some(redirect) = listed(&format!("{name}.redirect")) {
        let location = std::fs::read_to_string(redirect.path())?;
        return write!(
            stream,
            "HTTP/1.1 302 Found\r\nLocation: {location}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
        );
    }
    let (status, body) = match listed(name) {
        Some(file) => ("200 OK", std::fs::read(file.path())?),
        None => ("404 Not Found", Vec::new()),
    };
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/html; charset=utf-8",
    };
    // An isolated page gets a fine clock, which the benchmark needs.
    let policies = match query {
        "isolated" => "Cross-Origin-Opener-Policy: same-origin\r\nCross-Origin-Embedder-Policy: require-corp\r\n",
        _ => "",
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\nCache-Control: no-cache\r\n{policies}\
         Connection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(&[head.into_bytes(), body].concat())
}

impl Server {
    pub fn start(folder: &Path, address: SocketAddr) -> io::Result<Server> {
        let (listener, stopped) = (TcpListener::bind(address)?, Arc::new(AtomicBool::new(false)));
        let (address, folder, flag) = (listener.local_addr()?, folder.to_owned(), stopped.clone());
        let thread = std::thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| !flag.load(Ordering::SeqCst)) {
                let (folder, flag) = (folder.clone(), flag.clone());
                std::thread::spawn(move || answer(&folder, stream, &flag));
            }
        });
        Ok(Server { address, stopped, thread: Some(thread) })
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
        self.stopped.store(true, Ordering::SeqCst);
        // One more connection wakes the thread.
        if TcpStream::connect(("127.0.0.1", self.address.port())).is_ok() {
            self.thread.take().map(JoinHandle::join);
        }
    }
}
