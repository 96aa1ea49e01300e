//! LCD Snake. `docs/code-map.md` is the tour.

pub mod replay;
pub mod rules;
