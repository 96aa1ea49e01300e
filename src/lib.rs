//! LCD Snake. `docs/code-map.md` is the tour.

pub mod autopilot;
pub mod play;
pub mod replay;
pub mod rival;
pub mod rules;
pub mod save;
