//! How the report spells names, amounts and numbers. All that it returns is safe in HTML.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::figures::{Figures, Rate};
use crate::games::Money;
use crate::store::{ExportError, Reader};

/// Stands for a figure that has nothing to be worked out from.
pub const NONE: &str = "–";

/// The wording that depends on the lesson and on the teacher's choice.
pub struct Words {
    pub in_points: bool,
    /// The players, by their highest balance.
    pub order: Vec<i64>,
    names: HashMap<i64, String>,
}

impl Words {
    /// Without a reader for names, players are numbered by balance, which tells nothing of the class list.
    pub fn new(figures: &Figures, in_points: bool, reader: Option<&Reader>) -> Result<Self, ExportError> {
        let mut players: Vec<_> = figures.players.iter().collect();
        players.sort_by_key(|(_, player)| (Reverse(player.peak), player.rounds, player.ignored.hits));
        let order: Vec<i64> = players.into_iter().map(|(id, _)| *id).collect();
        let mut names = HashMap::new();
        for (place, id) in order.iter().enumerate() {
            let name = reader.map(|reader| reader.player_name(*id)).transpose()?.flatten();
            names.insert(*id, name.unwrap_or_else(|| format!("Player {}", place + 1)));
        }
        Ok(Self { in_points, order, names })
    }

    /// A player's name, set apart so that its writing direction cannot reorder the sentence.
    pub fn name(&self, player: i64) -> String {
        format!(
            "<bdi>{}</bdi>",
            html_escape::encode_text(self.names.get(&player).map_or(NONE, String::as_str))
        )
    }

    /// `$1,000` or `1,000 points`.
    pub fn amount(&self, amount: Money) -> String {
        if self.in_points { count(amount.dollars(), "point") } else { amount.to_string() }
    }
}

/// `1,000`.
pub fn number(number: u64) -> String {
    Money::new(number).grouped()
}

/// `1 game` or `2 games`.
pub fn count(how_many: u64, noun: &str) -> String {
    let ending = match how_many {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", number(how_many))
}

/// A share as a whole percentage. Only none is 0%, and only all is 100%.
pub fn percent(share: f64) -> String {
    match (share * 100.0).round() {
        0.0 if share > 0.0 => "under 1%".into(),
        100.0 if share < 1.0 => "over 99%".into(),
        whole => format!("{whole}%"),
    }
}

/// `3 of 4 games (75%)`.
pub fn out_of(rate: Rate, noun: &str) -> String {
    let share = rate.share().map(|share| format!(" ({})", percent(share))).unwrap_or_default();
    format!("{} of {}{share}", number(rate.hits), count(rate.of, noun))
}
