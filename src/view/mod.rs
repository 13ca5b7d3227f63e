//! Events into bytes. All wording for terminals is here.

mod art;
mod guessing;
mod info;
mod mistakes;
mod screen;
mod text;

pub use screen::Screen;
