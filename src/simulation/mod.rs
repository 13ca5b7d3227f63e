//! A whole class in memory, on a paused clock, with faults in a seeded order. `docs/testing.md` lists the checks.

mod books;
mod student;
mod tasks;
mod world;

use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;
use serde_json::json;

use crate::store::probe::Disk;
use world::World;

const DEFAULT_RUNS: u64 = 8;
const STEPS: usize = 400;
const NAMES: [&str; 5] = ["Ada", "Bo", "Cy", "Dee", "Eve"];
const COMMANDS: [&str; 9] = ["/flip", "/flip", "/guess", "/guess", "/new", "/quit", "/top", "/fair", "what"];
const TABLE_ROUNDS: u32 = 3;
const STEP_SECONDS: u64 = 10;
/// A step that is cut short runs fewer turns than this, so the next one finds work half done.
const FEW_TURNS: usize = 8;

/// One of these.
fn pick<T: Copy>(random: &mut StdRng, choices: &[T]) -> T {
    choices[random.random_range(0..choices.len())]
}

/// A student joins, plays, or drops out.
async fn student_acts(world: &mut World) {
    let absent: Vec<_> =
        NAMES.into_iter().filter(|name| world.students.iter().all(|it| it.name != *name)).collect();
    if absent.len() == NAMES.len() || (!absent.is_empty() && world.random.random_ratio(1, 4)) {
        let name = pick(&mut world.random, &absent);
        return world.join(name);
    }
    let at = world.random.random_range(0..world.students.len());
    let (name, answer) = (world.students[at].name, world.students[at].answer(&mut world.random));
    match world.random.random_range(0..100) {
        0..3 => {
            world.story.push(format!("{name} drops out"));
            world.students.remove(at);
        }
        // A takeover, in a race with the old session's move.
        3..13 => {
            world.join(name);
            let turns = world.random.random_range(0..FEW_TURNS);
            world.run(turns).await;
            if let Some(at) = world.students.iter().position(|it| it.name == name && it.ticket.is_some()) {
                world.send(at, &answer);
            }
        }
        13..23 if world.students[at].ticket.is_some() => {
            let command = pick(&mut world.random, &COMMANDS);
            world.send(at, command);
        }
        23..60 => {
            for at in 0..world.students.len() {
                let answer = world.students[at].answer(&mut world.random);
                world.send(at, &answer);
            }
        }
        _ => world.send(at, &answer),
    }
}

/// The teacher gives an order.
fn teacher_acts(world: &mut World) {
    let random = &mut world.random;
    let settings = json!({
        "guessing": random.random_ratio(9, 10),
        "minutes": pick(random, &[None, None, Some(1)]),
        "round_limit": pick(random, &[None, None, Some(3)]),
        "bank": pick(random, &[200, 100_000]),
    });
    let order = match random.random_range(0..16) {
        0 | 1 => json!({"order": "pause"}),
        2..8 => json!({"order": "resume"}),
        8 | 9 => json!({"order": "new_lesson", "settings": settings}),
        10 => json!({"order": "settings", "settings": settings}),
        11 | 12 => json!({"order": "start_table", "rounds": TABLE_ROUNDS, "seconds": STEP_SECONDS}),
        13 => json!({"order": "next_step"}),
        14 => json!({"order": "end_table"}),
        _ => json!({"order": "clear_table"}),
    };
    world.order(order);
}

/// One thing happens, and the server gets some or all of the time that it needs.
async fn step(world: &mut World) {
    match world.random.random_range(0..100) {
        0 => world.restart(),
        1 if world.has_table() => world.restart(),
        2 | 3 => {
            let disk = pick(&mut world.random, &[Disk::ReadOnly, Disk::FailsMidway, Disk::FailsAtCommit]);
            world.set_disk(disk);
        }
        4..14 => world.set_disk(Disk::Sound),
        14..18 => {
            let seconds = pick(&mut world.random, &[1, 3, 4, 4, 9, 9, STEP_SECONDS]);
            world.wait(Duration::from_secs(seconds)).await;
        }
        18 => {
            let seconds = pick(&mut world.random, &[12, 60, 4000]);
            world.jump(Duration::from_secs(seconds)).await;
        }
        19..31 => teacher_acts(world),
        _ => student_acts(world).await,
    }
    if world.random.random() {
        world.settle().await;
    } else {
        let turns = world.random.random_range(0..FEW_TURNS);
        world.run(turns).await;
    }
}

/// Runs one seed, and returns its story.
#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn simulate(seed: u64) -> Vec<String> {
    let mut world = World::new(seed);
    for _ in 0..STEPS {
        step(&mut world).await;
    }
    // Once the faults stop, a table must reach its end unaided.
    world.set_disk(Disk::Sound);
    world.settle().await;
    world.order(json!({"order": "resume"}));
    for _ in 0..=TABLE_ROUNDS * 4 {
        world.wait(Duration::from_secs(STEP_SECONDS)).await;
        world.settle().await;
    }
    assert!(!world.has_table(), "the table never ends");
    world.check_ledger_is_whole();
    std::mem::take(&mut world.story)
}

/// The number in an environment variable.
fn variable(name: &str) -> Option<u64> {
    let text = std::env::var(name).ok()?;
    Some(text.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}

#[test]
fn the_invariants_hold_through_faults() {
    if let Some(seed) = variable("CARDTABLE_SIMULATION_SEED") {
        return println!("{}", simulate(seed).join("\n"));
    }
    let runs = variable("CARDTABLE_SIMULATION_RUNS").unwrap_or(DEFAULT_RUNS);
    let mut unseen = vec![
        r#""type":"result""#,
        r#""type":"flip""#,
        r#""type":"farewell""#,
        r#""type":"round_resumed""#,
        r#""type":"game_closed""#,
        r#""type":"hold""#,
        r#""type":"pause""#,
        r#""type":"time_up""#,
        r#""type":"dropped""#,
        r#""type":"table_over""#,
        r#""automatic":true"#,
        r#""code":"taken_over""#,
    ];
    for story in (0..runs).map(simulate) {
        unseen.retain(|mark| !story.iter().any(|line| line.contains(mark)));
    }
    assert!(runs < DEFAULT_RUNS || unseen.is_empty(), "no run got as far as {unseen:?}");
}

#[test]
fn a_seed_replays_exactly() {
    let seed = variable("CARDTABLE_SIMULATION_SEED").unwrap_or(0);
    assert!(simulate(seed) == simulate(seed), "seed {seed} told two stories");
}
