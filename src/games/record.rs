//! What a player has done in a lesson, and what that is worth in the standings.

use super::{Ending, Money, Outcome, Round};

/// Counts of settled rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub rounds: u32,
    pub wins: u32,
    pub ties: u32,
    /// The rounds in which the player made the guess themselves.
    pub guesses: u32,
    /// Those guesses that had the best chance.
    pub better_guesses: u32,
}

/// A game that is still going. An open stake is not in its balance, so parking a bad card gains nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub balance: Money,
    pub tally: Tally,
}

/// One player's results in one lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub games: u32,
    pub busts: u32,
    pub tally: Tally,
    pub best_balance: Option<Money>,
    /// The rounds played in the lesson, over all games, when the bank first broke.
    pub bank_rounds: Option<u32>,
    pub boards_started: u32,
    pub boards_finished: u32,
    pub fewest_clicks: Option<u32>,
}

impl Tally {
    /// Counts one round. An automatic guess says nothing about the player's judgement.
    pub fn count(&mut self, round: &Round, is_automatic: bool) {
        self.add(Self {
            rounds: 1,
            wins: (round.outcome == Outcome::Win).into(),
            ties: (round.outcome == Outcome::Tie).into(),
            guesses: (!is_automatic).into(),
            better_guesses: (!is_automatic && round.guess.is_better(round.open.card)).into(),
        });
    }

    /// Adds other counts to these.
    fn add(&mut self, other: Self) {
        self.rounds = self.rounds.saturating_add(other.rounds);
        self.wins = self.wins.saturating_add(other.wins);
        self.ties = self.ties.saturating_add(other.ties);
        self.guesses = self.guesses.saturating_add(other.guesses);
        self.better_guesses = self.better_guesses.saturating_add(other.better_guesses);
    }

    /// The rounds that were lost.
    pub fn losses(&self) -> u32 {
        self.rounds.saturating_sub(self.wins).saturating_sub(self.ties)
    }
}

impl Record {
    /// Adds a Guessing Game, finished or (with no ending) as it stands.
    pub fn add_game(&mut self, game: Progress, ending: Option<Ending>) {
        self.games = self.games.saturating_add(1);
        self.tally.add(game.tally);
        self.best_balance = self.best_balance.max(Some(game.balance));
        match ending {
            Some(Ending::Bust) => self.busts = self.busts.saturating_add(1),
            Some(Ending::BrokeBank) => self.bank_rounds = self.bank_rounds.or(Some(self.tally.rounds)),
            _ => {}
        }
    }

    /// Adds a finished board.
    pub fn add_board(&mut self, clicks: u32) {
        self.boards_finished = self.boards_finished.saturating_add(1);
        self.fewest_clicks = Some(self.fewest_clicks.map_or(clicks, |fewest| fewest.min(clicks)));
    }

    /// The place in the Guessing Game, least first: bank-breakers by their rounds, then the rest by balance.
    pub fn guessing_rank(&self) -> Option<(u64, u64)> {
        let best = self.best_balance?;
        Some(self.bank_rounds.map_or((1, Money::MAX.minus(best).dollars()), |rounds| (0, rounds.into())))
    }

    /// The place in Flip!, least first: fewest clicks, then fewest boards started.
    pub fn flip_rank(&self) -> Option<(u64, u64)> {
        Some((self.fewest_clicks?.into(), self.boards_started.into()))
    }
}
