//! Servers on loopback, which stop when they are dropped.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// A real server program.
pub struct Server {
    process: Child,
    /// Such as `http://127.0.0.1:4000`.
    pub url: String,
}

impl Server {
    /// `listen` tells the program which free port to take.
    pub fn start(mut command: Command, listen: impl FnOnce(&mut Command, u16)) -> Self {
        let address =
            TcpListener::bind("127.0.0.1:0").and_then(|l| l.local_addr()).expect("a port");
        listen(&mut command, address.port());
        let process =
            command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("it starts");
        let mut server = Self { process, url: format!("http://{address}") };
        wait_until("the server listens", || {
            assert!(server.process.try_wait().expect("a status").is_none(), "{command:?} ended");
            TcpStream::connect(address).is_ok()
        });
        server
    }

    /// An emulator of AWS.
    pub fn moto() -> Option<Self> {
        crate::tool("moto_server")?;
        let mut moto = crate::tool("python")?;
        moto.arg(crate::root().join("scripts/moto_with_images.py"));
        Some(Self::start(moto, |moto, port| {
            moto.args(["-H", "127.0.0.1", "-p", &port.to_string()]);
        }))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}

/// Polls for up to two minutes.
#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(120), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// An HTTP request.
pub struct Request {
    /// The request line and the headers, in lower case.
    pub head: String,
    /// The body.
    pub body: String,
}

/// Answers each request with a status and a body, until the tests end. Gives its URL.
pub fn serve(mut answer: impl FnMut(Request) -> (u16, String) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").expect("a port");
    let url = format!("http://{}", listener.local_addr().expect("an address"));
    let mut exchange = move |stream: TcpStream| {
        let (mut reader, mut head) = (BufReader::new(&stream), String::new());
        while reader.read_line(&mut head).ok()? > 2 {}
        let head = head.to_lowercase();
        let length =
            head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut body = String::new();
        reader.take(length.unwrap_or(0)).read_to_string(&mut body).ok()?;
        let (status, body) = answer(Request { head, body });
        let headers = format!("Content-Length: {}\r\nETag: \"1\"\r\nConnection: close", body.len());
        write!(&stream, "HTTP/1.1 {status} X\r\n{headers}\r\n\r\n{body}").ok()
    };
    std::thread::spawn(move || {
        listener.incoming().flatten().for_each(|stream| _ = exchange(stream))
    });
    url
}
