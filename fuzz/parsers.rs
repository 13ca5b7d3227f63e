//! One fuzzer for all of the parsers, so that the library is built once. `PARSER` names the one to run.
#![no_main]

use std::sync::LazyLock;

use cardtable::fuzz;

static CHECK: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("PARSER").as_deref() {
    Ok("lines") => fuzz::lines,
    Ok("amounts") => fuzz::amounts,
    Ok("tiles") => fuzz::tiles,
    Ok("names") => fuzz::names,
    Ok("rosters") => fuzz::rosters,
    _ => panic!("set PARSER to lines, amounts, tiles, names or rosters"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));
