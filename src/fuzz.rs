//! What the fuzzers in `fuzz/` run: each of our parsers, with what must hold of whatever it accepts.
//!
//! The tests run the same checks on a few inputs, so that they cannot rot between runs of the fuzzers.

use crate::games::flip::rules::Board;
use crate::games::{Bet, Money, Rules, Seed};
use crate::limits::{LINE_BYTES, NAME_BYTES};
use crate::names::{Code, Look, Name, Pass};
use crate::net::Decoder;
use crate::protocol::Input;
use crate::roster::{self, Choices};

/// Telnet and line editing: the cut into packets changes nothing, and a line is short and has no control byte.
pub fn lines(bytes: &[u8]) {
    let Some((size, bytes)) = bytes.split_first() else { return };
    let whole = Decoder::decode_all([bytes]);
    assert_eq!(Decoder::decode_all(bytes.chunks(usize::from(*size).max(1))), whole);
    for input in whole.0 {
        if let Input::Line(line) = input {
            assert!(line.len() <= LINE_BYTES && !line.bytes().any(|byte| byte.is_ascii_control()));
        }
    }
}

/// Amounts: a bet that is accepted fits the balance and the step, and reads back from how it is printed.
pub fn amounts(bytes: &[u8]) {
    let Some(([step, balance @ ..], text)) = bytes.split_first_chunk::<9>() else { return };
    let (balance, step) = (Money::new(u64::from_le_bytes(*balance) >> (step % 64)), u64::from(*step).max(1));
    let rules = Rules { step: Money::new(step), ..Rules::default() };
    if let Ok(bet) = Bet::parse(&String::from_utf8_lossy(text), balance, &rules) {
        assert!(
            bet.amount() >= rules.step
                && bet.amount() <= balance
                && bet.amount().dollars().is_multiple_of(step)
        );
        assert_eq!(Bet::parse(&bet.amount().to_string(), balance, &rules), Ok(bet));
    }
}

/// Tiles: whatever is typed at a board, matches come in pairs and no third tile is ever up.
pub fn tiles(bytes: &[u8]) {
    let (mut board, seed) = (Board::default(), Seed::from_bytes([7; 32]));
    for line in String::from_utf8_lossy(bytes).lines() {
        for tile in board.view(&seed).parse_tiles(line).unwrap_or_default() {
            board.flip(tile, &seed);
            assert!(board.matched.count_ones().is_multiple_of(2) && board.showing.count_ones() <= 2);
            assert_eq!(board.matched & board.showing, 0);
        }
    }
}

/// Names and sign-in: a name is safe on a screen and is the same when typed again, as are codes and passes.
pub fn names(bytes: &[u8]) {
    let line = String::from_utf8_lossy(bytes);
    let (name, code) = line.split_once('#').unwrap_or((&line, &line));
    if let Ok(name) = Name::parse(name) {
        check_name(&name);
    }
    if let Some(code) = Code::parse(code) {
        assert_eq!(Code::parse(&code.to_string()), Some(code));
    }
    if let Some(pass) = Pass::parse(code) {
        assert_eq!(Pass::parse(&pass.to_string()), Some(pass));
    }
}

/// Roster columns: a file that is accepted gives valid names, each once.
pub fn rosters(bytes: &[u8]) {
    let Some((choice, bytes)) = bytes.split_first() else { return };
    let name_column = [None, None, Some("1"), Some("B+A")][usize::from(choice % 4)].map(String::from);
    if let Ok(roster) =
        roster::read(bytes, &Choices { name_column, number_duplicates: *choice > 127, ..Choices::default() })
    {
        let mut keys = std::collections::HashSet::new();
        for student in roster.students {
            check_name(&student.name);
            assert!(keys.insert(student.name.key()) && !student.name.asks_for_guest());
        }
    }
}

/// What must hold of any name.
fn check_name(name: &Name) {
    let text = name.as_str();
    assert!(text.len() <= NAME_BYTES && !text.contains(|c: char| c.is_control() || "<>#$/".contains(c)));
    assert_eq!(Name::parse(text).as_ref(), Ok(name));
    assert!(!name.key().is_empty() && !Look::of(name).written.is_empty());
}

#[test]
fn the_checks_pass_on_ordinary_input() {
    let inputs: [&[u8]; 5] = [
        b"\x03Ada\xff\xf4x\r\n",
        b"\x05\xff\xff\0\0\0\0\0\x0050%",
        b"a1 b2\nc3\nc3",
        b"Ada#K7M4-QX2P",
        b"\0Name\nAda Lee\n",
    ];
    for check in [lines, amounts, tiles, names, rosters] {
        inputs.into_iter().for_each(check);
    }
}
