//! The standings, as a player is shown them.

use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::screen::{GOOD, HEADING, PLAIN};
use super::{Message, Screen, merged};
use crate::games::ALL;
use crate::kit::{Unit, capitalised};
use crate::names::Name;
use crate::store::{PlayerId, Records};

/// Names up to this wide are lined up.
const NAME_COLUMNS: usize = 32;

/// One line of a ranking. Equal results share a place.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub place: usize,
    pub player: PlayerId,
    pub name: Name,
    pub is_you: bool,
    pub records: Records,
}

/// For each game in the list, its leaders, followed by the caller if they are further down.
#[derive(Clone, Debug, PartialEq)]
pub struct League(pub Vec<Vec<Place>>);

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

/// The answer to `/stats`.
pub struct Stats(pub Records);

impl Default for League {
    /// Nobody, in any game.
    fn default() -> Self {
        Self(vec![Vec::new(); ALL.len()])
    }
}

impl League {
    /// An object with each game's places.
    pub fn json(&self, unit: Unit) -> Value {
        let mut object = Map::new();
        for (game, places) in ALL.iter().zip(&self.0).filter(|(game, _)| game.is_solo) {
            let line = |place: &Place| {
                let who = json!({"place": place.place, "name": place.name.as_str(), "you": place.is_you});
                merged(merged(who, place.records.json()), json!(place.records.of(game).summary(unit)))
            };
            object.insert(game.id.into(), places.iter().map(line).collect());
        }
        object.into()
    }
}

impl Message for Top {
    /// Lists the people in every game, and then the bots where there are any.
    fn text(&self, screen: &mut Screen) {
        if self.is_hidden {
            return screen.line("The teacher has hidden the standings. Type /stats for your own record.");
        }
        for (at, game) in ALL.iter().enumerate().filter(|(_, game)| game.is_solo) {
            screen.styled(HEADING, format_args!("{}: {}", capitalised(game.name), game.ranked_by));
            ranking(screen, at, &self.people.0[at]);
        }
        for (at, game) in ALL.iter().enumerate().filter(|(at, _)| !self.bots.0[*at].is_empty()) {
            screen.styled(HEADING, format_args!("Bots, {}", game.name));
            ranking(screen, at, &self.bots.0[at]);
        }
        if self.is_unranked {
            screen.line("Guests are not ranked. Join under your own name to get a place.");
        }
    }

    /// Gives both leagues.
    fn json(&self, unit: Unit) -> Option<Value> {
        Some(json!({
            "type": "top", "people": self.people.json(unit), "bots": self.bots.json(unit),
            "unranked": self.is_unranked, "hidden": self.is_hidden,
        }))
    }
}

/// The places in the game that is at this index of the list.
fn ranking(screen: &mut Screen, game: usize, places: &[Place]) {
    if places.is_empty() {
        screen.line("     Nobody yet.");
    }
    let widest = places.iter().map(|place| place.name.as_str().width()).max().unwrap_or(0).min(NAME_COLUMNS);
    for Place { place, name, is_you, records, .. } in places {
        let gap = " ".repeat(widest.saturating_sub(name.as_str().width()));
        let summary = records.of(ALL[game]).summary(screen.unit);
        let (style, mark) = if *is_you { (GOOD, " (you)") } else { (PLAIN, "") };
        screen.styled(style, format_args!("{place:>3}. {name}{gap}  {summary}{mark}"));
    }
}

impl Message for Stats {
    /// Gives each game's lines.
    fn text(&self, screen: &mut Screen) {
        screen.styled(HEADING, "Your record in this lesson");
        for game in ALL {
            for line in self.0.of(game).stats(game.name, screen.unit) {
                screen.line(format_args!("  {line}"));
            }
        }
    }

    /// Gives every game's fields in one object.
    fn json(&self, _: Unit) -> Option<Value> {
        Some(merged(json!({"type": "stats"}), self.0.json()))
    }
}
