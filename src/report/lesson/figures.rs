//! Counting a lesson in one pass. A player has at most one solo game, one seat and one board open at a time,
//! so what is kept grows with the class and not with its games.

use std::collections::{BTreeMap, HashMap};

use super::lines::Sample;
use super::memory::{Memory, Recall};
use super::odds::{KELLY, RANKS};
use crate::games::{Card, Guess, Money, Outcome, Tile};
use crate::store::{Entry, Play, Settled};

/// Stakes are counted to the nearest twentieth of the balance.
pub const STAKE_STEPS: usize = 20;
/// Games are grouped by their first stake, in quarters of the balance.
pub const OPENINGS: usize = 4;
/// Boards of this many clicks or more are counted together.
pub const MOST_CLICKS: usize = 80;

/// How often something happened, out of how many chances.
#[derive(Clone, Copy, Default)]
pub struct Rate {
    pub hits: u64,
    pub of: u64,
}

impl Rate {
    /// Counts one chance.
    fn count(&mut self, is_hit: bool) {
        self.hits += u64::from(is_hit);
        self.of += 1;
    }

    /// The rate from 0 to 1, if there was any chance.
    pub fn share(self) -> Option<f64> {
        (self.of > 0).then(|| self.hits as f64 / self.of as f64)
    }

    /// Several rates as one.
    pub fn total(rates: impl IntoIterator<Item = Self>) -> Self {
        rates
            .into_iter()
            .fold(Self::default(), |sum, it| Self { hits: sum.hits + it.hits, of: sum.of + it.of })
    }
}

/// The round that a game had last.
#[derive(Clone, Copy)]
struct Latest {
    game: i64,
    opening: usize,
    stake: Money,
    outcome: Outcome,
}

/// One player's lesson.
#[derive(Default)]
pub struct Player {
    pub rounds: u64,
    /// Of their games.
    pub busts: Rate,
    pub peak: Money,
    /// The sum of each stake's share of its balance.
    pub shares: f64,
    /// Of their own guesses.
    pub better: Rate,
    /// Of their bets after a loss.
    pub raised: Rate,
    /// Of their flips.
    pub ignored: Rate,
    pub fewest_clicks: Option<u64>,
    /// In their solo game, and at a table.
    latest: [Option<Latest>; 2],
    board: Option<(i64, Memory)>,
}

/// Everything that the report is worked out from.
#[derive(Default)]
pub struct Figures {
    pub players: BTreeMap<i64, Player>,
    pub sample: Sample,
    pub rounds: u64,
    pub table_rounds: u64,
    pub banks: u64,
    pub stakes: [u64; STAKE_STEPS + 1],
    pub above_kelly: u64,
    pub all_in: u64,
    /// Of games, by their first stake.
    pub busts: [Rate; OPENINGS],
    /// Stakes that fell, stayed and rose.
    pub after_win: [u64; 3],
    pub after_loss: [u64; 3],
    /// Of the players' own guesses, by card.
    pub higher: [Rate; RANKS],
    pub wins: [Rate; RANKS],
    /// Both cards of each deal.
    pub dealt: [u64; RANKS],
    /// Finished boards by their clicks, and the exact sum of those.
    pub boards: BTreeMap<usize, u64>,
    pub clicks: u64,
    pub missed_partners: u64,
    /// The last round of each table whose cards have been counted.
    tables: HashMap<i64, u32>,
}

/// A card's place in an array of ranks.
fn place(card: Card) -> usize {
    usize::from(card.rank()) - 1
}

impl Figures {
    /// Counts the next entry of the ledger.
    pub fn add(&mut self, entry: &Entry) {
        match &entry.play {
            Play::Round(round) => {
                self.add_stake(entry, round);
                self.add_guess(entry, round);
                self.add_deal(round);
            }
            Play::Flip(tile) => self.add_flip(entry, *tile),
        }
    }

    /// Counts a round's bet, and what it did to its game.
    fn add_stake(&mut self, entry: &Entry, round: &Settled) {
        let player = self.players.entry(entry.player).or_default();
        let (stake, before) = (round.stake.dollars(), round.balance_before.dollars().max(1));
        let share = (stake as f64 / before as f64).min(1.0);
        self.rounds += 1;
        self.stakes[(share * STAKE_STEPS as f64).round() as usize] += 1;
        self.above_kelly += u64::from(stake * KELLY.1 > before * KELLY.0);
        self.all_in += u64::from(stake == before);
        player.rounds += 1;
        player.shares += share;
        player.peak = player.peak.max(round.balance_before).max(round.balance());

        let slot = &mut player.latest[usize::from(round.table.is_some())];
        let latest = slot.filter(|latest| latest.game == entry.game);
        let quarter = ((share * OPENINGS as f64).ceil() as usize).saturating_sub(1);
        let opening = latest.map_or(quarter, |latest| latest.opening);
        *slot = Some(Latest { game: entry.game, opening, stake: round.stake, outcome: round.outcome });
        for busts in [&mut self.busts[opening], &mut player.busts] {
            busts.of += u64::from(latest.is_none());
            busts.hits += u64::from(round.balance() < round.rules.step);
        }
        self.banks += u64::from(round.balance() >= round.rules.bank);
        self.sample.add(entry, round, latest.is_none());

        let Some(latest) = latest else { return };
        let change = usize::from(round.stake >= latest.stake) + usize::from(round.stake > latest.stake);
        match latest.outcome {
            Outcome::Win => self.after_win[change] += 1,
            Outcome::Loss => {
                self.after_loss[change] += 1;
                player.raised.count(round.stake > latest.stake);
            }
            Outcome::Tie => {}
        }
    }

    /// Counts a guess, if the player made it.
    fn add_guess(&mut self, entry: &Entry, round: &Settled) {
        if !round.is_automatic {
            self.higher[place(round.card)].count(round.guess == Guess::Higher);
            self.wins[place(round.card)].count(round.outcome == Outcome::Win);
            self.players.entry(entry.player).or_default().better.count(round.guess.is_better(round.card));
        }
    }

    /// Counts a round's cards, unless another seat at its table has done so.
    fn add_deal(&mut self, round: &Settled) {
        if let Some(table) = round.table {
            self.table_rounds += 1;
            let counted = self.tables.entry(table).or_default();
            if round.number <= *counted {
                return;
            }
            *counted = round.number;
        }
        self.dealt[place(round.card)] += 1;
        self.dealt[place(round.computer_card)] += 1;
    }

    /// Counts a flip, and its board if that finished it.
    fn add_flip(&mut self, entry: &Entry, tile: Tile) {
        let player = self.players.entry(entry.player).or_default();
        player.board.take_if(|(id, _)| *id != entry.game);
        let (_, board) = player.board.get_or_insert_with(|| (entry.game, Memory::new(&entry.seed)));
        let recall = board.flip(tile);
        player.ignored.count(recall != Recall::Sound);
        self.missed_partners += u64::from(recall == Recall::MissedPartner);
        if board.is_finished() {
            *self.boards.entry((board.clicks as usize).min(MOST_CLICKS)).or_default() += 1;
            self.clicks += board.clicks;
            player.fewest_clicks = Some(player.fewest_clicks.unwrap_or(u64::MAX).min(board.clicks));
        }
    }
}
