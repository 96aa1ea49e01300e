//! The game's icon, drawn from its own sprites.

use super::{Colours, Picture, Stage, sprites};
use crate::geometry::Rect;
use crate::rules::{Cell, Heading};
use crate::save::Palette;

/// A snake about to reach its food, spanning `percent` of a square of LCD.
pub fn icon(side: i32, percent: i32) -> Picture {
    const BODY: [(u8, u8); 7] = [(0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (1, 2), (0, 2)];
    let colours = Colours::of(Palette::Green);
    let mut picture = Picture::new(side, side, colours.screen);
    let cell = side * percent / 300;
    let stage = Stage { rect: Rect::new(0, 0, side, side).centred(3 * cell, 3 * cell), cell, line: 0 };
    let square = |(x, y)| stage.square(Cell { x, y });
    for at in BODY {
        picture.fill(square(at), colours.ink);
    }
    sprites::HEAD.draw(&mut picture, square((1, 0)), Heading::Right, colours.ink);
    sprites::FOOD.draw(&mut picture, square((2, 0)), Heading::Right, colours.ink);
    picture.cast_shadow(0, cell / 14, colours.shadow());
    picture
}
