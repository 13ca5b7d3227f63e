//! Play money, in whole dollars.

use std::fmt;

/// Digits between two commas in a printed amount.
pub(super) const GROUP_DIGITS: usize = 3;

/// An amount that is never negative and never above [`Money::MAX`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Money(u64);

impl Money {
    /// No money at all.
    pub const ZERO: Self = Self(0);
    /// The largest whole number that JSON readers hold exactly. The bank ends a game far below it.
    pub const MAX: Self = Self((1 << 53) - 1);

    /// This many dollars, or [`Money::MAX`] if that is less.
    pub const fn new(dollars: u64) -> Self {
        if dollars > Self::MAX.0 { Self::MAX } else { Self(dollars) }
    }

    /// The amount as a plain number.
    pub const fn dollars(self) -> u64 {
        self.0
    }

    /// Adds an amount. Two values below 2^53 cannot overflow.
    pub(crate) fn plus(self, other: Self) -> Self {
        Self::new(self.0 + other.0)
    }

    /// Takes an amount away, stopping at zero.
    pub(crate) fn minus(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// What has been gained since an earlier amount, or below zero, lost.
    pub(crate) fn change_from(self, earlier: Self) -> i64 {
        self.0.cast_signed() - earlier.0.cast_signed()
    }

    /// The largest multiple of `step` that this amount covers.
    pub(crate) fn round_down(self, step: Self) -> Self {
        Self(self.0 - self.0.checked_rem(step.0).unwrap_or(0))
    }

    /// The digits with commas and no currency sign, as `1,000`.
    pub(crate) fn grouped(self) -> String {
        let mut text = self.0.to_string();
        let mut at = text.len();
        while at > GROUP_DIGITS {
            at -= GROUP_DIGITS;
            text.insert(at, ',');
        }
        text
    }
}

impl fmt::Display for Money {
    /// Writes `$1,000`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("${}", self.grouped()))
    }
}
