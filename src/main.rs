//! The `cardtable` program.

/// Hands over to the library.
fn main() -> std::process::ExitCode {
    cardtable::main()
}
