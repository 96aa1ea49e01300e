//! What desktops and Android have in common: files, threads, and the standard library's randomness.

mod files;
mod saver;

use std::hash::{BuildHasher, RandomState};

pub use saver::Saver;

/// The standard library seeds its hashers from the operating system.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

/// The address that shared links start with, if the build was told one.
pub fn site() -> Option<String> {
    option_env!("LCD_SNAKE_SITE").filter(|site| !site.is_empty()).map(String::from)
}
