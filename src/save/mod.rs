//! What is kept between sittings: settings, rankings and the unfinished run.

mod format;
mod keeper;
mod rankings;
mod settings;

pub use keeper::{Change, Keeper, Report, Saved, Store, Trouble, Unavailable};
pub use rankings::{Entry, REPLAY_BUDGET, Rankings, Table};
pub use settings::{Palette, Settings};
