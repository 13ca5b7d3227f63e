//! How our types are written in columns. These spellings are part of the stored format.

use rusqlite::Result;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};

use super::PlayerId;
use crate::games::{Card, Ending, FlipResult, Guess, Money, Outcome, Seed, Settings, Tile};
use crate::names::Name;

/// Stores a type as a simpler one. Reading gives `None` for a value that the type cannot have.
macro_rules! column {
    ($ours:ty as $stored:ty, |$value:ident| $write:expr, $read:expr) => {
        impl ToSql for $ours {
            fn to_sql(&self, column: Assign) -> Result<()> {
                let $value = self;
                $write.to_sql(column)
            }
        }

        impl FromSql for $ours {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                let read: fn($stored) -> Option<$ours> = $read;
                read(<$stored>::column_result(value)?).ok_or(FromSqlError::InvalidType)
            }
        }
    };
}

/// Stores an enum as one word for each variant.
macro_rules! words {
    ($ours:ident { $($variant:ident = $word:literal),+ }) => {
        column!(
            $ours as String,
            |value| match value { $($ours::$variant => $word),+ },
            |word| match word.as_str() { $($word => Some($ours::$variant),)+ _ => None }
        );
    };
}

column!(PlayerId as i64, |id| id.0, |id| Some(PlayerId(id)));
column!(Money as i64, |money| money.dollars().cast_signed(), |n| n.try_into().ok().map(Money::new));
column!(Card as u8, |card| card.rank(), Card::new);
column!(Tile as u8, |tile| tile.index() as u8, Tile::new);
column!(Seed as [u8; 32], |seed| seed.as_bytes(), |bytes| Some(Seed::from_bytes(bytes)));
column!(Name as String, |name| name.as_str(), |text| Some(Name::trusted(&text)));
column!(Settings as String, |settings| serde_json::json!(settings).to_string(), |text| serde_json::from_str(
    &text
)
.ok());
words!(Guess { Higher = "H", Lower = "L" });
words!(Outcome { Win = "win", Tie = "tie", Loss = "loss" });
words!(Ending { Quit = "quit", Bust = "bust", BrokeBank = "bank", RoundLimit = "round_limit", Closed = "closed" });
words!(FlipResult { First = "first", Match = "match", NoMatch = "no_match", TurnedBack = "turned_back" });
