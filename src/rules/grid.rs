//! The board as geometry: cells, headings, and what covers each cell.

use std::collections::VecDeque;

use oorandom::Rand32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Up,
    Right,
    Down,
    Left,
}

impl Heading {
    /// Clockwise from the top.
    pub const ALL: [Heading; 4] = [Heading::Up, Heading::Right, Heading::Down, Heading::Left];

    /// This heading after some clockwise quarter turns.
    pub fn turned(self, quarters: usize) -> Heading {
        Heading::ALL[(self as usize + quarters) % 4]
    }

    pub fn opposite(self) -> Heading {
        self.turned(2)
    }

    /// One step as (columns, rows).
    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

/// A column and a row, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub x: u8,
    pub y: u8,
}

/// A board's columns and rows, each within [`Size::SIDES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    pub const SIDES: std::ops::RangeInclusive<u8> = 6..=64;
    pub const SMALL: Size = Size { width: 12, height: 12 };
    pub const NORMAL: Size = Size { width: 20, height: 20 };
    pub const LARGE: Size = Size { width: 30, height: 30 };

    pub fn new(width: u8, height: u8) -> Option<Size> {
        (Size::SIDES.contains(&width) && Size::SIDES.contains(&height)).then_some(Size { width, height })
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Where a cell comes in reading order.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    /// The cell at an [`index`](Size::index).
    pub fn cell(self, index: usize) -> Cell {
        let width = usize::from(self.width);
        Cell { x: (index % width) as u8, y: (index / width) as u8 }
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell { x, y }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Free,
    Wall,
    Snake,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    wraps: bool,
    tiles: Vec<Tile>,
    free: usize,
}

impl Grid {
    pub fn new(size: Size, wraps: bool) -> Grid {
        Grid { size, wraps, tiles: vec![Tile::Free; size.area()], free: size.area() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether leaving by one edge returns by the opposite one.
    pub fn wraps(&self) -> bool {
        self.wraps
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.size.index(cell)]
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let was = std::mem::replace(&mut self.tiles[self.size.index(cell)], tile);
        self.free = self.free + usize::from(tile == Tile::Free) - usize::from(was == Tile::Free);
    }

    pub fn free_cells(&self) -> usize {
        self.free
    }

    /// The neighbouring cell, or `None` past a closed edge.
    pub fn next(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        let along = |at: u8, by: i32, side: u8| match at.wrapping_add(by as u8) {
            to if to < side => Some(to),
            _ => self.wraps.then_some(if by > 0 { 0 } else { side - 1 }),
        };
        let (dx, dy) = heading.offset();
        Some(Cell { x: along(cell.x, dx, self.size.width)?, y: along(cell.y, dy, self.size.height)? })
    }

    /// The fewest steps from one cell to another over free cells.
    pub fn distance(&self, from: Cell, to: Cell) -> Option<u32> {
        let mut unseen = self.tiles.clone();
        let mut frontier = VecDeque::from([(from, 0)]);
        while let Some((cell, steps)) = frontier.pop_front() {
            if cell == to {
                return Some(steps);
            }
            for next in Heading::ALL.into_iter().filter_map(|heading| self.next(cell, heading)) {
                if std::mem::replace(&mut unseen[self.size.index(next)], Tile::Wall) == Tile::Free {
                    frontier.push_back((next, steps + 1));
                }
            }
        }
        None
    }

    /// Draws a free cell other than `taken`. The first throw ignores what is on the board, so two
    /// players with the same dice get the same cell unless one of them covers it.
    pub fn draw(&self, mut dice: Rand32, taken: Option<Cell>) -> Option<Cell> {
        let open = |cell: &Cell| self.tile(*cell) == Tile::Free && Some(*cell) != taken;
        let first = self.size.cell(dice.rand_range(0..self.tiles.len() as u32) as usize);
        if open(&first) {
            return Some(first);
        }
        let count = self.free - usize::from(taken.is_some());
        let nth = (count > 0).then(|| dice.rand_range(0..count as u32))?;
        self.size.cells().filter(open).nth(nth as usize)
    }
}
