//! What a name is, and when two are the same. Pure.

mod guest;
mod name;

pub use guest::guest_name;
pub use name::{Name, NameError};
