//! The release binary, on free loopback ports, with its store on and fully durable.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::Outcome;

/// A running server, which is killed when this is dropped.
pub struct Server {
    child: Child,
    data: PathBuf,
    pub port: u16,
}

/// The program, set to use a folder.
pub fn cardtable(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cardtable"));
    command.env("CARDTABLE_DATA", data).stdin(Stdio::null());
    command
}

/// A folder on the same disk as the build, since the system's temporary folder may be in memory.
pub fn scratch() -> Outcome<tempfile::TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

/// A figure from a process's status, such as `VmRSS`, in bytes.
pub fn memory(process: u32, figure: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(figure))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? * 1024.0)
}

impl Server {
    /// Starts a server, and returns once it has said that it is open.
    pub fn start(data: &Path, pace: &str) -> Outcome<Self> {
        let flags = ["--listen", "127.0.0.1:0", "--max-connections", "11000", "--pace", pace];
        let mut child = cardtable(data).args(flags).stdout(Stdio::piped()).spawn()?;
        let lines = BufReader::new(child.stdout.take().ok_or("no output")?).lines().map_while(Result::ok);
        let port =
            lines.filter(|line| line.contains(" nc ")).find_map(|line| line.rsplit(' ').next()?.parse().ok());
        Ok(Self { port: port.ok_or("the server did not start")?, child, data: data.into() })
    }

    /// The server's resident memory in bytes.
    pub fn memory(&self) -> f64 {
        memory(self.child.id(), "VmRSS").unwrap_or(f64::NAN)
    }

    /// How many descriptors it has open.
    pub fn descriptors(&self) -> Outcome<usize> {
        Ok(std::fs::read_dir(format!("/proc/{}/fd", self.child.id()))?.count())
    }

    /// The size of its write-ahead log in bytes.
    pub fn log_size(&self) -> Outcome<u64> {
        Ok(self.data.join("cardtable.db-wal").metadata()?.len())
    }

    /// Calls one of the console's routes, and gives the response to be read.
    pub async fn open(&self, method_and_path: &str, body: &str) -> Outcome<TcpStream> {
        let [address, key] =
            ["cardtable.console", "cardtable.key"].map(|file| std::fs::read_to_string(self.data.join(file)));
        let mut stream = TcpStream::connect(address?).await?;
        let head = format!(
            "{method_and_path} HTTP/1.0\r\nAuthorization: Bearer {}\r\nContent-Length: {}",
            key?,
            body.len()
        );
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).await?;
        Ok(stream)
    }

    /// Calls a route that answers with JSON.
    pub async fn call(&self, method_and_path: &str, body: &str) -> Outcome<serde_json::Value> {
        let mut response = String::new();
        self.open(method_and_path, body).await?.read_to_string(&mut response).await?;
        Ok(serde_json::from_str(response.split_once("\r\n\r\n").ok_or("no body")?.1)?)
    }
}

impl Drop for Server {
    /// Leaves no server behind.
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
