//! Replaying a board's flips against its shuffle, to see what the player could have known.

use super::rules::{Board, shuffle};
use super::tile::{Color, Tile};
use crate::kit::Seed;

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
    pub board: Board,
}

impl Memory {
    /// A board with nothing seen.
    pub fn new(seed: &Seed) -> Self {
        Self { colors: shuffle(seed), seen: [false; Tile::COUNT], board: Board::default() }
    }

    /// Judges the next flip, and makes it.
    pub fn flip(&mut self, tile: Tile) -> Recall {
        let first = self.board.first();
        let recall = match (first, self.seen_partner(first.unwrap_or(tile).index())) {
            (Some(_), Some(partner)) if partner != tile.index() => Recall::MissedPartner,
            (_, None) if self.seen[tile.index()] => Recall::SeenAgain,
            _ => Recall::Sound,
        };
        self.board.flip_among(tile, &self.colors);
        self.seen[tile.index()] = true;
        recall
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
        assert_eq!(board.flip(Tile::try_from(tile).unwrap()), recall, "{tile}");
    }
    assert_eq!((board.board.matched.count_ones(), board.board.clicks), (4, 14));
}
