//! Rewords dollars as points, for schools that allow no money. Done in one place, it covers every game.

/// Turns `$10` into `10 points`, and `$10 bet` into `10-point bet`.
pub fn reword(line: &str) -> String {
    let mut pieces = line.split('$');
    let mut reworded =
        pieces.next().unwrap_or_default().replace("You are out of money", "You are out of points");
    for piece in pieces {
        let digits = piece.find(|c: char| !c.is_ascii_digit() && c != ',').unwrap_or(piece.len());
        let (amount, rest) = piece.split_at(piece[..digits].trim_end_matches(',').len());
        let unit = match amount {
            _ if rest.starts_with(" bet") => "-point",
            "1" => " point",
            _ => " points",
        };
        reworded.extend([amount, unit, rest]);
    }
    reworded
}

#[test]
fn amounts_keep_their_commas_and_their_grammar() {
    assert_eq!(reword("You bet $1,000, which leaves $1."), "You bet 1,000 points, which leaves 1 point.");
    assert_eq!(reword("Your $10 bet pays $20."), "Your 10-point bet pays 20 points.");
}
