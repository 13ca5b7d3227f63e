//! Events as the JSON of `docs/protocol.md`. Each field is spelled out, so no refactoring can change the protocol.

use serde_json::{Value, json};

use super::codes::{closing_code, mistake_code};
use super::screen::Screen;
use crate::games::{
    BoardView, ClosedGame, Ending, Face, FlipResult, Guess, Money, Outcome, Record, Round, Tile,
};
use crate::protocol::{Event, Farewell, League, Place, Prompt, Turn};

/// Raised only by a change that would break a bot.
const PROTOCOL_VERSION: u32 = 1;

/// Turns one client's events into JSON objects.
pub struct Json {
    /// Words each `message` just as a terminal would get it.
    wording: Screen,
}

impl Default for Json {
    /// A client that has been told nothing yet.
    fn default() -> Self {
        Self { wording: Screen::local(false) }
    }
}

impl Json {
    /// The object for an event, as one line of text, unless the event is only for terminals.
    pub fn message(&mut self, event: &Event) -> Option<String> {
        let object = match event {
            Event::Board(_) => return None,
            Event::Hello => json!({"type": "hello", "protocol": PROTOCOL_VERSION}),
            Event::Prompt(question) => prompt(question),
            Event::Mistake(mistake) => {
                json!({"type": "error", "code": mistake_code(*mistake), "message": self.words(event)})
            }
            Event::CodeNeeded => json!({"type": "code_needed", "message": self.words(event)}),
            Event::Welcome { name, is_back, code } => {
                json!({"type": "welcome", "name": name.as_str(), "returning": is_back, "code": code.map(|code| code.to_string())})
            }
            Event::Pass(pass) => json!({"type": "pass", "pass": pass.to_string()}),
            Event::GameEntered { hash, rules } => json!({
                "type": "game", "hash": hash.to_string(),
                "start": rules.start.dollars(), "step": rules.step.dollars(), "bank": rules.bank.dollars(),
                "round_limit": rules.round_limit,
            }),
            Event::History { first_round, balances } => {
                let balances: Vec<u64> = balances.iter().map(|balance| balance.dollars()).collect();
                json!({"type": "history", "first_round": first_round, "balances": balances})
            }
            Event::RoundStarted { number, balance } => {
                json!({"type": "round", "round": number, "balance": balance.dollars()})
            }
            Event::RoundResumed { number } => json!({"type": "round_resumed", "round": number}),
            Event::CardDealt(open) => json!({
                "type": "card", "round": open.number, "stake": open.stake.dollars(),
                "card": open.card.rank(), "balance": open.balance_left().dollars(),
            }),
            Event::RoundSettled(round) => result(round),
            Event::Farewell(words) => farewell(words),
            Event::Parked { open, start, .. } => json!({
                "type": "parked", "balance": open.balance_left().dollars(),
                "stake": open.stake.dollars(), "net": open.balance_before.change_from(*start),
            }),
            Event::BoardEntered { hash } => json!({"type": "board", "hash": hash.to_string()}),
            Event::Flipped(flip) => json!({
                "type": "flip", "tile": flip.tile.to_string(), "color": flip.color.to_string(), "result": flip_result(flip.result),
            }),
            Event::BoardFinished { board, best, seed } => json!({
                "type": "board_finished", "board": tiles(board), "clicks": board.clicks, "best": best,
                "hash": seed.hash().to_string(), "seed": seed.to_string(),
            }),
            Event::BoardAbandoned { seed } => {
                json!({"type": "board_abandoned", "hash": seed.hash().to_string(), "seed": seed.to_string()})
            }
            Event::OnHold | Event::HoldOver => {
                json!({"type": "hold", "on": *event == Event::OnHold, "message": self.words(event)})
            }
            Event::Top(top) => {
                json!({"type": "top", "people": league(&top.people), "bots": league(&top.bots), "unranked": top.is_unranked, "hidden": top.is_hidden})
            }
            Event::Stats { record, best_clicks } => {
                with_record(json!({"type": "stats", "best_clicks": best_clicks}), record)
            }
            Event::Who { names, total } => {
                json!({"type": "who", "names": names.iter().map(|name| name.as_str()).collect::<Vec<_>>(), "total": total})
            }
            Event::Fair(hash) => json!({"type": "fair", "hash": hash.map(|hash| hash.to_string())}),
            Event::Lesson(id, settings) => {
                self.wording.show(event);
                json!({"type": "lesson", "lesson": id, "guessing": settings.guessing, "flip": settings.flip, "points": settings.points})
            }
            Event::Notice(text) => json!({"type": "notice", "message": &**text}),
            Event::Pause(is_paused) => {
                json!({"type": "pause", "on": is_paused, "message": self.words(event)})
            }
            Event::TimeUp => json!({"type": "time_up", "message": "Time is up. Wait for your teacher."}),
            Event::GameClosed(closed) => {
                let ClosedGame { game, ending, automatic_round, .. } = &**closed;
                let words = self.words(event);
                json!({
                                    "type": "game_closed", "ending": ending_word(*ending), "balance": game.balance.dollars(),
                                    "net": game.balance.change_from(game.rules.start), "hash": game.seed.hash().to_string(),
                                    "seed": game.seed.to_string(), "round": automatic_round.map(|round| result(&round)),
                                    "message": words.rsplit_once('\n').map(|(before_seed, _)| before_seed),
                })
            }
            Event::Table(event) => super::json_table::object(event),
            Event::Dropped => json!({"type": "dropped", "message": self.words(event)}),
            Event::Renamed(name) => json!({"type": "renamed", "name": name.as_str()}),
            Event::Color(_) => json!({"type": "text", "message": "Colour is for terminals."}),
            Event::Closing(closing) => {
                json!({"type": "closing", "code": closing_code(*closing), "message": self.words(event)})
            }
            Event::Help
            | Event::Rules(..)
            | Event::FlipLeft
            | Event::NamesAreGenerated
            | Event::HowToQuit => {
                json!({"type": "text", "message": self.words(event)})
            }
        };
        Some(object.to_string())
    }

    /// What a plain terminal would be told.
    fn words(&mut self, event: &Event) -> String {
        self.wording.show(event);
        String::from_utf8_lossy(&std::mem::take(&mut self.wording.pending)).trim().replace('\r', "")
    }
}

/// A question, with what is needed to answer it.
fn prompt(prompt: &Prompt) -> Value {
    match prompt {
        Prompt::TableBet { turn, balance, step } => in_turn(bet_prompt("table_bet", *balance, *step), turn),
        Prompt::TableGuess { turn, card, stake } => in_turn(
            json!({"type": "prompt", "prompt": "table_guess", "card": card.rank(), "stake": stake.dollars()}),
            turn,
        ),
        Prompt::TableOver => json!({"type": "prompt", "prompt": "table_over"}),
        Prompt::Name => json!({"type": "prompt", "prompt": "name"}),
        Prompt::Code => json!({"type": "prompt", "prompt": "code"}),
        Prompt::Bet { balance, step } => bet_prompt("bet", *balance, *step),
        Prompt::Guess { card, stake } => {
            json!({"type": "prompt", "prompt": "guess", "card": card.rank(), "stake": stake.dollars()})
        }
        Prompt::Tile(board) => json!({
            "type": "prompt", "prompt": "tile", "board": tiles(board), "clicks": board.clicks,
            "first": board.first.map(|tile| tile.to_string()),
        }),
        Prompt::PlayAgain(activity) => {
            json!({"type": "prompt", "prompt": "play_again", "game": activity.word()})
        }
    }
}

/// Adds a table's round and time to its question.
fn in_turn(mut prompt: Value, turn: &Turn) -> Value {
    (prompt["round"], prompt["seconds"]) = (turn.round.into(), turn.seconds.into());
    prompt
}

/// A question that takes an amount.
fn bet_prompt(name: &str, balance: Money, step: Money) -> Value {
    json!({
        "type": "prompt", "prompt": name, "balance": balance.dollars(),
        "min": step.dollars(), "max": balance.round_down(step).dollars(), "step": step.dollars(),
    })
}

/// A settled round.
pub(super) fn result(round: &Round) -> Value {
    let Round { open, guess, computer_card, outcome, balance } = round;
    let outcome_word = match outcome {
        Outcome::Win => "win",
        Outcome::Tie => "tie",
        Outcome::Loss => "loss",
    };
    json!({
        "type": "result", "round": open.number, "stake": open.stake.dollars(), "card": open.card.rank(),
        "computer_card": computer_card.rank(), "guess": if *guess == Guess::Higher { "H" } else { "L" },
        "outcome": outcome_word, "payout": outcome.payout(open.stake).dollars(), "balance": balance.dollars(),
    })
}

/// The end of a game.
fn farewell(Farewell { name, ending, balance, rules, seed }: &Farewell) -> Value {
    json!({
        "type": "farewell", "name": name.as_str(), "ending": ending_word(*ending), "balance": balance.dollars(),
        "net": balance.change_from(rules.start), "hash": seed.hash().to_string(), "seed": seed.to_string(),
    })
}

/// The word for how a game ended.
fn ending_word(ending: Ending) -> &'static str {
    match ending {
        Ending::Quit => "quit",
        Ending::Bust => "bust",
        Ending::BrokeBank => "bank",
        Ending::RoundLimit => "round_limit",
        Ending::Closed => "closed",
    }
}

/// The word for what a click did.
fn flip_result(result: FlipResult) -> &'static str {
    match result {
        FlipResult::First => "first",
        FlipResult::Match => "match",
        FlipResult::NoMatch => "no_match",
        FlipResult::TurnedBack => "turned_back",
    }
}

/// The sixteen tiles, as far as they can be seen.
fn tiles(board: &BoardView) -> Value {
    let tile = |(tile, face): (Tile, Face)| {
        let (state, color) = match face {
            Face::Down => ("down", None),
            Face::Up(color) => ("up", Some(color.to_string())),
            Face::Matched(color) => ("matched", Some(color.to_string())),
        };
        json!({"tile": tile.to_string(), "state": state, "color": color})
    };
    Tile::all().zip(board.faces).map(tile).collect()
}

/// One league's leaders in both games.
pub fn league(league: &League) -> Value {
    let place = |place: &Place| {
        with_record(
            json!({"place": place.place, "name": place.name.as_str(), "you": place.is_you}),
            &place.record,
        )
    };
    let places = |places: &[Place]| places.iter().map(place).collect::<Value>();
    json!({"guessing": places(&league.guessing), "flip": places(&league.flip)})
}

/// Adds a record's fields to an object.
pub fn with_record(mut object: Value, record: &Record) -> Value {
    let tally = record.tally;
    let fields = json!({
        "games": record.games, "busts": record.busts, "rounds": tally.rounds, "wins": tally.wins, "ties": tally.ties,
        "losses": tally.losses(), "guesses": tally.guesses, "better_guesses": tally.better_guesses,
        "best_balance": record.best_balance.map(Money::dollars), "bank_rounds": record.bank_rounds,
        "boards_started": record.boards_started, "boards_finished": record.boards_finished, "fewest_clicks": record.fewest_clicks,
    });
    if let (Some(object), Value::Object(fields)) = (object.as_object_mut(), fields) {
        object.extend(fields);
    }
    object
}
