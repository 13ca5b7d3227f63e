//! Replaying a board's flips against its shuffle, to see what the player could have known.

use crate::games::{Color, Seed, Tile, shuffle};

/// Whether a flip made use of what had been seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// Perfect memory could have made it.
    Sound,
    /// The first tile's partner had been seen, and the second flip went elsewhere.
    MissedPartner,
    /// The tile had been seen, and could neither make a known pair nor show anything new.
    SeenAgain,
}

/// One board, as far as it has been replayed.
pub struct Memory {
    colors: [Color; Tile::COUNT],
    seen: [bool; Tile::COUNT],
    first: Option<usize>,
    pairs: usize,
    pub clicks: u64,
}

impl Memory {
    /// A board with nothing seen.
    pub fn new(seed: &Seed) -> Self {
        Self { colors: shuffle(seed), seen: [false; Tile::COUNT], first: None, pairs: 0, clicks: 0 }
    }

    /// Judges the next flip.
    pub fn flip(&mut self, tile: Tile) -> Recall {
        let tile = tile.index();
        let recall = match (self.first, self.seen_partner(self.first.unwrap_or(tile))) {
            (Some(_), Some(partner)) if partner != tile => Recall::MissedPartner,
            (_, None) if self.seen[tile] => Recall::SeenAgain,
            _ => Recall::Sound,
        };
        match self.first.take() {
            Some(first) => {
                self.pairs += usize::from(first != tile && self.colors[first] == self.colors[tile])
            }
            None => self.first = Some(tile),
        }
        self.seen[tile] = true;
        self.clicks += 1;
        recall
    }

    /// Whether every pair has been found.
    pub fn is_finished(&self) -> bool {
        self.pairs == Color::ALL.len()
    }

    /// The other tile of this colour, if it has been seen.
    fn seen_partner(&self, tile: usize) -> Option<usize> {
        (0..Tile::COUNT)
            .find(|&other| other != tile && self.seen[other] && self.colors[other] == self.colors[tile])
    }
}

#[test]
fn only_flips_that_perfect_memory_would_not_make_are_counted() {
    use Recall::{MissedPartner, SeenAgain, Sound};
    let colors = std::array::from_fn(|tile| Color::ALL[tile / 2]);
    let mut board = Memory { colors, ..Memory::new(&Seed::from_bytes([0; 32])) };
    let turns = [
        [(0, Sound), (2, Sound)],
        [(0, SeenAgain), (4, Sound)],
        [(6, Sound), (2, SeenAgain)],
        [(1, Sound), (8, MissedPartner)],
        [(10, Sound), (10, SeenAgain)],
        [(0, Sound), (1, Sound)],
        [(12, Sound), (13, Sound)],
    ];
    for &(tile, recall) in turns.as_flattened() {
        assert_eq!(board.flip(Tile::new(tile).unwrap()), recall, "{tile}");
    }
    assert_eq!((board.pairs, board.clicks), (2, 14));
}
