//! The real binary, on free loopback ports and a temporary folder.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};

use tempfile::{NamedTempFile, TempDir};

use super::{BINARY, Client, between};

pub struct Server {
    child: Child,
    log: NamedTempFile,
    _data: TempDir,
    pub banner: String,
    pub port: u16,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::start_with(Command::new(BINARY).args(flags))
    }

    pub fn start_with(command: &mut Command) -> Self {
        let (data, log) = (TempDir::new().unwrap(), NamedTempFile::new().unwrap());
        command
            .env("CARDTABLE_LISTEN", "127.0.0.1:0")
            .env("CARDTABLE_PACE", "off")
            .env("CARDTABLE_DATA", data.path());
        let mut child = command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(log.reopen().unwrap())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let banner: String =
            lines.take_while(|line| !line.contains("Ctrl-C to stop")).map(|line| line + "\n").collect();
        let mut server = Self { child, log, _data: data, banner, port: 0 };
        assert!(!server.banner.is_empty(), "{}", server.log());
        server.port = between(&server.banner, " nc ", "\n").rsplit(' ').next().unwrap().parse().unwrap();
        server
    }

    /// A connection that has been asked for its name.
    pub fn connect(&self) -> Client {
        let mut client = Client::open(self.port);
        assert!(client.reply().ends_with("Your name> "));
        client
    }

    /// A player at their first bet.
    pub fn join(&self, name: &str) -> Client {
        let mut client = self.connect();
        client.welcome = client.say(name);
        assert!(client.welcome.ends_with("Bet> "), "{}", client.welcome);
        client
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    #[cfg(unix)]
    pub fn signal(&mut self, name: &str) -> ExitStatus {
        assert!(
            Command::new("sh")
                .arg("-c")
                .arg(format!("kill -{name} {}", self.pid()))
                .status()
                .unwrap()
                .success()
        );
        self.child.wait().unwrap()
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
