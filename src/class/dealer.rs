//! The one source of randomness, passed in so that a test can replay any game.

use parking_lot::Mutex;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use crate::games::Seed;
use crate::names::{Code, Lock};

/// Hands out seeds and other secrets.
pub struct Dealer {
    /// A cryptographic generator: revealed seeds say nothing about later ones.
    generator: Mutex<StdRng>,
    replay: Option<Seed>,
    /// Only the first board is dealt again, or `/new` would change nothing.
    board_replay: Mutex<Option<Seed>>,
}

impl Dealer {
    /// A dealer seeded by the operating system. With `replay`, it deals that game again.
    pub fn new(replay: Option<Seed>) -> Self {
        Self {
            generator: Mutex::new(StdRng::from_rng(&mut rand::rng())),
            replay,
            board_replay: Mutex::new(replay),
        }
    }

    /// A dealer whose every secret follows from one number.
    #[cfg(test)]
    pub fn seeded(seed: u64) -> Self {
        Self { generator: Mutex::new(StdRng::seed_from_u64(seed)), ..Self::new(None) }
    }

    /// The seed for a new Guessing Game.
    pub fn game_seed(&self) -> Seed {
        self.replay.unwrap_or_else(|| Seed::from_bytes(self.bytes()))
    }

    /// The seed for a new Flip! board.
    pub fn board_seed(&self) -> Seed {
        self.board_replay.lock().take().unwrap_or_else(|| Seed::from_bytes(self.bytes()))
    }

    /// A new rejoin code, and the form of it that is stored.
    pub fn code(&self) -> (Code, Lock) {
        let code = Code::from_random(self.bytes());
        (code, code.lock(self.bytes()))
    }

    /// Fresh random bytes.
    pub fn bytes<const N: usize>(&self) -> [u8; N] {
        let mut bytes = [0; N];
        self.generator.lock().fill_bytes(&mut bytes);
        bytes
    }
}
