//! Tests of the product from outside: the public rules, and the real binary over real sockets.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod clients;
mod docs;
mod examples;
mod hostile;
mod rules;
mod starting;
mod support;
mod terminal;
