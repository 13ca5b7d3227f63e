use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

const STEP_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
enum Happening {
    Join(SeatId),
    Drop(SeatId),
    /// A player, how many rounds late they are, and what they type.
    Say(SeatId, u32, &'static str),
    Tick(u64),
    Next,
}

fn happening() -> impl Strategy<Value = Happening> {
    let typed = prop::sample::select(vec!["5", "half", "all", "pass", "h", "l"]);
    prop_oneof![
        2 => (0..5_i64).prop_map(Happening::Join),
        1 => (0..5_i64).prop_map(Happening::Drop),
        9 => (0..5_i64, prop::sample::select(vec![0, 0, 0, 1]), typed).prop_map(|(who, late, text)| Happening::Say(who, late, text)),
        2 => (0..8_u64).prop_map(Happening::Tick),
        1 => Just(Happening::Next),
    ]
}

fn table(rounds: u32, seed: u8) -> Table {
    Table::new(
        Plan { rounds, step_time: STEP_TIME, rules: Rules::default(), seed: Seed::from_bytes([seed; 32]) },
        0..3,
    )
}

fn read(table: &Table, player: SeatId, text: &str) -> Option<Answer> {
    let bet =
        || Bet::parse(text, table.seats.get(&player)?.balance(), &table.plan.rules).ok().map(Answer::Bet);
    if text == "pass" { Some(Answer::Pass) } else { Guess::parse(text).map(Answer::Guess).or_else(bet) }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_bet_settles_once_on_the_shared_cards(happenings in prop::collection::vec(happening(), 0..150), seed: u8) {
        let mut table = table(6, seed);
        let (mut moves, mut accepted) = (Vec::new(), BTreeMap::new());
        for happening in happenings {
            let before = table.clone();
            match happening {
                Happening::Join(player) => {
                    let was_here = before.seats.get(&player).is_some_and(|seat| seat.connections > 0 || seat.has_answered());
                    prop_assert!(table.join(player).1 == table.round + 1 || was_here);
                }
                Happening::Drop(player) => table.leave(player),
                Happening::Say(player, late, text) => {
                    let Some(answer) = read(&table, player, text) else { continue };
                    if table.answer(player, table.round.wrapping_sub(late), answer) {
                        prop_assert_eq!(late, 0);
                        accepted.insert((player, table.round, table.step == Step::Guessing), answer);
                    } else {
                        prop_assert_eq!(&table, &before);
                    }
                }
                Happening::Tick(seconds) => table.tick(Duration::from_secs(seconds)),
                Happening::Next => moves.extend(table.advance()),
            }
            while table.is_step_over() {
                moves.extend(table.advance());
            }
            prop_assert!(table.round <= 6 && (table.cards().1.is_none() || table.seats.values().all(|seat| seat.stake().is_none())));
        }
        moves.extend(table.finish());

        let (mut balances, mut open) = (BTreeMap::new(), BTreeSet::new());
        for (player, made) in moves {
            let balance = balances.entry(player).or_insert(Money::new(100));
            match made {
                Move::Bet(bet) => {
                    prop_assert!(open.insert((player, bet.number)) && bet.balance_before == *balance);
                    prop_assert!(matches!(accepted[&(player, bet.number, false)], Answer::Bet(said) if said.amount() == bet.stake));
                }
                Move::Settled { round, is_automatic } => {
                    let said = accepted.get(&(player, round.open.number, true));
                    prop_assert!(open.remove(&(player, round.open.number)) && is_automatic == said.is_none());
                    prop_assert_eq!(Answer::Guess(round.guess), *said.unwrap_or(&Answer::Guess(Guess::Higher)));
                    prop_assert_eq!((round.open.card, round.computer_card), table.plan.seed.cards(round.open.number));
                    *balance = balance.minus(round.open.stake).plus(round.outcome.payout(round.open.stake));
                }
            }
        }
        prop_assert!(open.is_empty());
        for (player, seat) in &table.seats {
            prop_assert_eq!((seat.balance(), seat.is_ranked), (*balances.get(player).unwrap_or(&Money::new(100)), *player < 3));
        }
    }
}

#[test]
fn a_step_ends_when_all_who_are_here_have_answered_or_time_is_up() {
    let mut table = table(2, 7);
    table.join(0);
    table.join(1);
    table.advance();
    table.join(4);
    assert!(!table.answer(4, 1, Answer::Pass), "a latecomer starts with the next round");
    assert!(table.answer(0, 1, read(&table, 0, "all").unwrap()));
    assert_eq!((table.answers(), table.is_step_over()), ((1, 2), false));
    table.leave(1);
    assert!(table.is_step_over());
    table.advance();
    table.tick(STEP_TIME - Duration::from_millis(1));
    assert!(!table.is_step_over());
    table.tick(Duration::from_millis(1));
    assert!(table.is_step_over());
    table.advance();
    table.advance();
    assert!(
        table.seats[&0].is_out() && !table.answer(0, 2, Answer::Pass),
        "5 against an Ace: silence lost it all"
    );
}
