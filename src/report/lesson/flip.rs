//! The section on Flip!: clicks against perfect memory, and flips that ignored a tile already seen.

use super::Html;
use super::chart::{Axis, BLUE, INK, Mark, WIDE, chart, legend};
use super::figures::{Figures, MOST_CLICKS, Rate};
use super::odds::PERFECT_CLICKS;
use super::words::{count, number, out_of};
use crate::games::Tile;

/// Clicks between two labels.
const LABEL_STEP: usize = 8;
/// The axis reaches at least this far.
const CLICKS_ALWAYS_SHOWN: usize = 40;

/// The section, or a line to say that nobody played.
pub fn section(figures: &Figures) -> Html {
    let ignored = Rate::total(figures.players.values().map(|player| player.ignored));
    if ignored.of == 0 {
        return Ok("<section><h2>Flip!</h2><p>Nobody flipped a tile.</p></section>".into());
    }
    Ok(format!(
        "<section><h2>Flip!</h2>{}<p>A tile already seen was ignored in {}: {} missed a known partner, and {} turned \
         a known tile for nothing.</p><p class=\"note\">A flip <em>misses a known partner</em> when it is a turn's \
         second, the first tile's partner has been face up before, and another tile is picked. It <em>turns a known \
         tile for nothing</em> when its tile has been face up before, while the partner of the turn's first tile has \
         not. Perfect memory does neither. Flips on unfinished boards count too.</p></section>",
        clicks(figures)?,
        out_of(ignored, "flip"),
        number(figures.missed_partners),
        number(ignored.hits - figures.missed_partners),
    ))
}

/// The finished boards by their clicks.
fn clicks(figures: &Figures) -> Html {
    let fewest = figures.players.values().filter_map(|player| player.fewest_clicks).min();
    let (Some(fewest), Some(&most)) = (fewest, figures.boards.keys().last()) else {
        return Ok("<p>No board was finished.</p>".into());
    };
    let last = most.max(CLICKS_ALWAYS_SHOWN).next_multiple_of(LABEL_STEP);
    let tick = |clicks| (clicks as f64, format!("{clicks}{}", if clicks == MOST_CLICKS { "+" } else { "" }));
    let ticks = (Tile::COUNT..=last).step_by(LABEL_STEP).map(tick).collect();
    let x = Axis { title: "Clicks", range: Tile::COUNT as f64 - 1.0..last as f64 + 1.0, ticks };
    let y = Axis::counts("Boards", figures.boards.values().copied().max().unwrap_or(0));
    let bar = |(clicks, boards): (&usize, &u64)| Mark::Bar {
        at: *clicks as f64,
        width: 1.6,
        height: *boards as f64,
        color: BLUE,
    };
    // A turn is two clicks, so every bar has room for two.
    let mut marks: Vec<_> = figures.boards.iter().map(bar).collect();
    marks.push(Mark::exact([(PERFECT_CLICKS, 0.0), (PERFECT_CLICKS, y.range.end)]));
    let boards: u64 = figures.boards.values().sum();
    Ok(format!(
        "<p>The class finished {}, in {:.2} clicks on average against the {PERFECT_CLICKS} of perfect memory. The \
         best took {fewest}.</p>{}{}",
        count(boards, "board"),
        figures.clicks as f64 / boards as f64,
        chart("Clicks for a finished board", WIDE, x, y, marks)?,
        legend(&[(BLUE, "The class"), (INK, "Perfect memory's average")]),
    ))
}
