//! The programs in `examples/`, against a real server.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::assert_has;
use crate::support::{BINARY, Client, Server, stdout};

/// An example's program, which a plain `cargo test` builds beside the binary.
pub fn example(name: &str) -> Command {
    let path = std::path::Path::new(BINARY)
        .with_file_name("examples")
        .join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
    assert!(path.exists(), "run `cargo build --examples` first");
    Command::new(path)
}

#[test]
fn the_player_plays_a_whole_game() {
    let server = Server::start(&[]);
    let game = stdout(example("player").arg(format!("127.0.0.1:{}", server.port)).output().unwrap());
    assert_has!(game, "Round 5.", "Thanks for playing");
}

#[test]
fn the_embedded_server_serves() {
    let mut child = example("embedded_server").stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let mut client = Client::open(line.rsplit(' ').next().unwrap().parse().unwrap());
    client.send(b"Ada\n10\nh\nn\n");
    let game = client.hang_up();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_has!(game, "Thanks for playing, Ada.");
}
