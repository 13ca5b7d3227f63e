//! Small parts of sentences.

use super::Money;

/// `1,000`.
pub fn number(number: u64) -> String {
    Money::new(number).grouped()
}

/// `1 game` or `2 games`.
pub fn count(how_many: impl Into<u64>, noun: &str) -> String {
    let how_many = how_many.into();
    let ending = match how_many {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", number(how_many))
}

/// The words as they start a sentence.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
