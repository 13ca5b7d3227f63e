//! Tests of the product from outside: the public rules, and the real binary over real sockets.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod bots;
mod clients;
mod console;
mod crashes;
mod docs;
mod examples;
mod exports;
mod flip;
mod hostile;
mod installing;
mod orders;
mod released;
mod report;
mod returning;
mod roster_check;
mod rules;
mod standings;
mod starting;
mod storage;
mod strategies;
mod support;
mod table;
mod terminal;
mod web;
