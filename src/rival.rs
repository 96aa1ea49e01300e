//! The computer's snake in a duel. It tries each of its turns against each of the player's, and takes
//! the one whose worst outcome is best.

use crate::rules::{Heading, Round, Run};

/// The way that the computer's snake, the second, goes next.
pub fn heading(run: &Run) -> Heading {
    let round: &Round = run.round();
    let snake = &round.snakes()[1];
    let cost = |heading: &Heading| {
        let next = round.grid().next(snake.head(), *heading);
        let far = next.zip(round.food()).map(|(a, b)| a.x.abs_diff(b.x) + a.y.abs_diff(b.y));
        (round.crashes([None, Some(*heading)])[1].is_some(), far)
    };
    [0, 1, 3]
        .map(|quarters| snake.heading().turned(quarters))
        .into_iter()
        .min_by_key(cost)
        .unwrap_or(snake.heading())
}
