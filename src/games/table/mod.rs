//! The live table: one Guessing Game for a whole class, as a pure state machine. Time is passed in.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Bet, Card, Game, Guess, Money, OpenRound, Round, Rules, Seed};

/// The guess of a player who bets and then says nothing. It is fixed, so silence never dodges a bad card.
pub const SILENT_GUESS: Guess = Guess::Higher;
/// Time to look up before the first bet. It also soaks up answers that were meant for a solo game.
const STARTING_TIME: Duration = Duration::from_secs(3);
/// Time to look at a result.
const REVEAL_TIME: Duration = Duration::from_secs(4);

/// Whose seat it is. The table needs only to tell players apart.
pub type SeatId = i64;

/// What is fixed before the deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub rounds: u32,
    pub step_time: Duration,
    pub rules: Rules,
    pub seed: Seed,
}

/// What the table is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Starting,
    Betting,
    Guessing,
    Reveal,
    Podium,
}

/// What a player says in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Bet(Bet),
    Pass,
    Guess(Guess),
}

/// What the end of a step did to one seat. It must be stored before anyone sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Bet(OpenRound),
    Settled { round: Round, is_automatic: bool },
}

/// One player at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    game: Game,
    /// Whether they were there at the start.
    pub is_ranked: bool,
    /// Two for a moment, while one connection takes over from another.
    connections: u32,
    /// The first round in which they may bet, since they last arrived.
    first_round: u32,
    answer: Option<Answer>,
    /// Their latest settled round, and whether its guess was made for them.
    pub last_round: Option<(Round, bool)>,
}

/// A table, from its first bet to its podium.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub plan: Plan,
    pub step: Step,
    /// Counted from 1, and 0 while the table is starting.
    pub round: u32,
    pub time_left: Duration,
    pub seats: BTreeMap<SeatId, Seat>,
}

impl Seat {
    /// A seat with the starting balance, and nobody in it yet.
    fn new(plan: &Plan, is_ranked: bool) -> Self {
        Self {
            game: Game::new(plan.rules, plan.seed),
            is_ranked,
            connections: 0,
            first_round: 1,
            answer: None,
            last_round: None,
        }
    }

    /// What the player has, leaving out a stake that is on the table.
    pub fn balance(&self) -> Money {
        self.game.balance
    }

    /// The bet that is waiting for its guess.
    pub fn stake(&self) -> Option<Money> {
        self.game.stake
    }

    /// Whether the player has answered in this step.
    pub fn has_answered(&self) -> bool {
        self.answer.is_some()
    }

    /// Whether the player has gone bust or broken the bank, and only watches.
    pub fn is_out(&self) -> bool {
        self.game.ending().is_some()
    }
}

impl Table {
    /// A table at which these players start level, and are ranked.
    pub fn new(plan: Plan, players: impl IntoIterator<Item = SeatId>) -> Self {
        let seats = players.into_iter().map(|player| (player, Seat::new(&plan, true))).collect();
        Self { plan, step: Step::Starting, round: 0, time_left: STARTING_TIME, seats }
    }

    /// Notes a player's connection, and returns their seat and the first round in which they may bet.
    pub fn join(&mut self, player: SeatId) -> (Seat, u32) {
        let seat = self.seats.entry(player).or_insert_with(|| Seat::new(&self.plan, false));
        // Someone whose answer is in is still part of this round.
        if seat.connections == 0 && seat.answer.is_none() {
            seat.first_round = self.round + 1;
        }
        seat.connections += 1;
        (*seat, seat.first_round)
    }

    /// Notes that a player's connection has gone. What they have answered stands.
    pub fn leave(&mut self, player: SeatId) {
        self.seats.entry(player).and_modify(|seat| seat.connections = seat.connections.saturating_sub(1));
    }

    /// Takes an answer if it is to the question that is open, and says whether it was.
    pub fn answer(&mut self, player: SeatId, round: u32, answer: Answer) -> bool {
        let step = if matches!(answer, Answer::Guess(_)) { Step::Guessing } else { Step::Betting };
        let is_open = (step, round) == (self.step, self.round)
            && self.seats.get(&player).is_some_and(|seat| self.asks(seat));
        if is_open {
            self.seats.entry(player).and_modify(|seat| seat.answer = Some(answer));
        }
        is_open
    }

    /// Lets time pass.
    pub fn tick(&mut self, elapsed: Duration) {
        self.time_left = self.time_left.saturating_sub(elapsed);
    }

    /// How many have answered in this step, and how many it is waiting on in all.
    pub fn answers(&self) -> (usize, usize) {
        let answered = self.seats.values().filter(|seat| seat.answer.is_some()).count();
        (answered, answered + self.seats.values().filter(|seat| self.waits_for(seat)).count())
    }

    /// Whether the step's time is up, or everyone has answered. With nobody to bet, betting waits its time out.
    pub fn is_step_over(&self) -> bool {
        let all_answered = || !self.seats.values().any(|seat| self.waits_for(seat));
        match self.step {
            Step::Podium => false,
            _ if self.time_left.is_zero() => true,
            Step::Betting => all_answered() && self.seats.values().any(|seat| seat.answer.is_some()),
            Step::Guessing => all_answered(),
            Step::Starting | Step::Reveal => false,
        }
    }

    /// Ends the step and starts the next.
    pub fn advance(&mut self) -> Vec<(SeatId, Move)> {
        let round = self.round;
        let moves = self
            .seats
            .iter_mut()
            .filter_map(|(player, seat)| Some((*player, Self::play(seat, round)?)))
            .collect();
        let is_last = self.round >= self.plan.rounds
            || (!self.seats.is_empty() && self.seats.values().all(Seat::is_out));
        (self.step, self.time_left) = match self.step {
            Step::Betting => (Step::Guessing, self.plan.step_time),
            Step::Guessing => (Step::Reveal, REVEAL_TIME),
            Step::Starting | Step::Reveal if !is_last => (Step::Betting, self.plan.step_time),
            Step::Starting | Step::Reveal | Step::Podium => (Step::Podium, Duration::ZERO),
        };
        self.round += u32::from(self.step == Step::Betting);
        moves
    }

    /// Goes straight to the podium. Bets whose card has been seen are settled, and others are never placed.
    pub fn finish(&mut self) -> Vec<(SeatId, Move)> {
        let moves = if self.step == Step::Guessing { self.advance() } else { Vec::new() };
        self.seats.values_mut().for_each(|seat| seat.answer = None);
        (self.step, self.time_left) = (Step::Podium, Duration::ZERO);
        moves
    }

    /// The round's card and the computer's, each once it may be seen.
    pub fn cards(&self) -> (Option<Card>, Option<Card>) {
        let (card, computer_card) = self.plan.seed.cards(self.round);
        (
            matches!(self.step, Step::Guessing | Step::Reveal).then_some(card),
            (self.step == Step::Reveal).then_some(computer_card),
        )
    }

    /// The results of the round that is being revealed.
    pub fn results(&self) -> impl Iterator<Item = (SeatId, Round)> {
        let this_round = |(round, _): (Round, bool)| {
            Some(round).filter(|round| self.step == Step::Reveal && round.open.number == self.round)
        };
        self.seats
            .iter()
            .filter_map(move |(player, seat)| Some((*player, seat.last_round.and_then(this_round)?)))
    }

    /// Whether this step has a question for a seat.
    fn asks(&self, seat: &Seat) -> bool {
        match self.step {
            Step::Betting => seat.first_round <= self.round && !seat.is_out(),
            Step::Guessing => seat.stake().is_some(),
            Step::Starting | Step::Reveal | Step::Podium => false,
        }
    }

    /// Whether a seat is holding the step up.
    fn waits_for(&self, seat: &Seat) -> bool {
        seat.connections > 0 && seat.answer.is_none() && self.asks(seat)
    }

    /// Acts on a seat's answer, or on its silence if it has a bet down.
    fn play(seat: &mut Seat, round: u32) -> Option<Move> {
        let guess = match seat.answer.take() {
            Some(Answer::Bet(bet)) => {
                // A player may have sat rounds out, and everyone gets this round's cards.
                seat.game.rounds = round - 1;
                return Some(Move::Bet(seat.game.place_bet(bet)));
            }
            Some(Answer::Guess(guess)) => Some(guess),
            Some(Answer::Pass) | None => None,
        };
        let (round, is_automatic) = (seat.game.settle(guess.unwrap_or(SILENT_GUESS))?, guess.is_none());
        seat.last_round = Some((round, is_automatic));
        Some(Move::Settled { round, is_automatic })
    }
}

#[cfg(test)]
mod tests;
