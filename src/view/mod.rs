//! Events into bytes. All wording for terminals is here.

mod art;
mod flip;
mod guessing;
mod info;
mod mistakes;
mod screen;
mod standings;
mod text;

pub use screen::Screen;
