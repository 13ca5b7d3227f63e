//! The standings, as a player is shown them.

use crate::games::Record;
use crate::names::Name;

/// One line of a ranking. Equal results share a place.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub place: usize,
    /// The player's number, which stands in for a hidden name.
    pub player: i64,
    pub name: Name,
    pub is_you: bool,
    pub record: Record,
}

/// The leaders in both games, followed by the caller if they are further down.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct League {
    pub guessing: Vec<Place>,
    pub flip: Vec<Place>,
}

/// The answer to `/top`. People and bots are ranked apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Top {
    pub people: League,
    pub bots: League,
    /// The caller is a guest, and so has no place.
    pub is_unranked: bool,
    /// The teacher has hidden the standings, so both leagues are empty.
    pub is_hidden: bool,
}
