//! From `Your name> ` to a seat in the class.

use super::Connection;
use crate::names::{Name, guest_name};
use crate::protocol::{Closing, Event, Mistake, Prompt};

/// Asks for a name until one is free, and welcomes the player.
pub async fn sign_in(connection: &mut Connection) -> Result<Name, Closing> {
    loop {
        let line = connection.read_line(Prompt::Name).await?;
        if line.trim().eq_ignore_ascii_case("/quit") {
            return Err(Closing::HungUp);
        }
        match take_seat(connection, &line) {
            Ok(name) => {
                tracing::info!(?name, "signed in");
                connection.tell(Event::Welcome { name: name.clone() });
                return Ok(name);
            }
            Err(mistake) => connection.tell(Event::Mistake(mistake)),
        }
    }
}

/// Seats the connection under the name on this line, or under a generated one.
fn take_seat(connection: &mut Connection, line: &str) -> Result<Name, Mistake> {
    if line.trim_start().starts_with('/') {
        return Err(Mistake::SignInFirst);
    }
    let visit = &mut connection.visit;
    let mut name = Name::parse(line).map_err(Mistake::Name)?;
    if !name.asks_for_guest() {
        return if visit.sit_down(&name) { Ok(name) } else { Err(Mistake::NameTaken) };
    }
    name = guest_name(visit.class.dealer.bytes(), false);
    while !visit.sit_down(&name) {
        name = guest_name(visit.class.dealer.bytes(), true);
    }
    Ok(name)
}
