//! Plays Classic until the board is full. `docs/autopilot.md` shows why it cannot lose.

use std::collections::BinaryHeap;

use crate::rules::{Cell, Heading, Round, Size};

type Time = i32;
const NEVER: Time = Time::MIN;

#[derive(Clone, Debug)]
pub struct Autopilot {
    size: Size,
    plan: Vec<Heading>,
    touring: bool,
}

impl Autopilot {
    /// `None` unless both sides are even.
    pub fn new(size: Size) -> Option<Autopilot> {
        let even = size.width().is_multiple_of(2) && size.height().is_multiple_of(2);
        even.then_some(Autopilot { size, plan: Vec::new(), touring: false })
    }

    /// The way to go next. Call it once before every step of a Classic run, from the start.
    pub fn heading(&mut self, round: &Round) -> Heading {
        if let Some(food) = round.food() {
            if self.plan.is_empty() {
                self.plan = Search::new(self.size, round, food).tour();
                self.touring = true;
            }
            if self.touring
                && let Some(plan) = Search::new(self.size, round, food).shortcut()
                && plan.len() <= self.plan.len()
            {
                (self.plan, self.touring) = (plan, false);
            }
        }
        self.plan.pop().unwrap_or(round.snakes()[0].heading())
    }
}

#[derive(Clone, Copy)]
struct Way {
    from: Cell,
    heading: Heading,
    time: Time,
    at_edge: Time,
    cost: u32,
}

struct Search<'a> {
    round: &'a Round,
    size: Size,
    head: Cell,
    food: Cell,
    length: Time,
    body: Vec<Time>,
    ways: Vec<Way>,
}

impl Search<'_> {
    fn new(size: Size, round: &Round, food: Cell) -> Search<'_> {
        let snake = &round.snakes()[0];
        let head = snake.head();
        let none = Way { from: head, heading: Heading::Up, time: NEVER, at_edge: NEVER, cost: u32::MAX };
        let (body, ways) = (vec![NEVER; size.area()], vec![none; size.area()]);
        let mut search = Search { round, size, head, food, length: snake.length() as Time, body, ways };
        let mut at_edge = NEVER;
        for (age, segment) in (0..).zip(snake.segments()) {
            search.body[size.index(segment.cell)] = -age;
            if search.on_edge(segment.cell) {
                at_edge = at_edge.max(-age);
            }
        }
        search.ways[size.index(head)] = Way { time: 0, at_edge, cost: 0, ..none };
        search
    }

    fn on_edge(&self, Cell { x, y }: Cell) -> bool {
        x == 0 || y == 0 || x == self.size.width() - 1 || y == self.size.height() - 1
    }

    fn exits(&self, cell: Cell) -> [Heading; 2] {
        let middle = self.size.height() / 2;
        [
            if (cell.y + middle).is_multiple_of(2) { Heading::Right } else { Heading::Left },
            if (cell.x + middle).is_multiple_of(2) { Heading::Up } else { Heading::Down },
        ]
    }

    fn way(&self, cell: Cell) -> Way {
        self.ways[self.size.index(cell)]
    }

    fn visited(&self, cell: Cell, mut end: Cell) -> Time {
        let time = self.way(cell).time;
        while time > 0 && self.way(end).time > time {
            end = self.way(end).from;
        }
        if end == cell { time } else { self.body[self.size.index(cell)] }
    }

    fn step(&self, from: Cell, exit: usize, frozen: bool) -> Option<(Cell, Way)> {
        let grid = self.round.grid();
        let exits = self.exits(from);
        let (heading, aside) = (exits[exit], exits[1 - exit]);
        let to = grid.next(from, heading)?;
        let way = self.way(from);
        let time = way.time + 1;
        let left = Time::from(to.x.abs_diff(self.food.x) + to.y.abs_diff(self.food.y));
        let (now, tail) = if frozen { (0, 1 - self.length) } else { (time, time + left - self.length) };
        if self.visited(to, from) > now - self.length {
            return None;
        }
        let forced = grid.next(from, aside).is_none_or(|cell| self.visited(cell, from) > tail);
        if !forced {
            let touched = match grid.next(to, heading) {
                Some(ahead) => {
                    let side = self.exits(ahead)[1 - exit];
                    let beside =
                        |cell| grid.next(cell, side).map_or(way.at_edge, |cell| self.visited(cell, from));
                    self.visited(ahead, from).max(beside(to)).max(beside(ahead))
                }
                None => way.at_edge,
            };
            if touched >= tail {
                return None;
            }
        }
        let at_edge = if self.on_edge(to) { time } else { way.at_edge };
        Some((to, Way { from, heading, time, at_edge, cost: way.cost + 1 }))
    }

    fn shortcut(mut self) -> Option<Vec<Heading>> {
        let mut queue = BinaryHeap::from([!(self.size.index(self.head) as u32)]);
        while let Some(entry) = queue.pop() {
            let from = self.size.cell(!entry as usize % 4096);
            if from == self.food {
                return Some(self.plan());
            }
            for exit in 0..2 {
                if let Some((to, way)) = self.step(from, exit, false)
                    && way.cost < self.way(to).cost
                {
                    self.ways[self.size.index(to)] = way;
                    queue.push(!(way.cost * 4096 + self.size.index(to) as u32));
                }
            }
        }
        None
    }

    fn tour(mut self) -> Vec<Heading> {
        let mut end = self.head;
        while end != self.food {
            let (to, way) = self.step(end, 0, true).or_else(|| self.step(end, 1, true)).expect("an exit");
            self.ways[self.size.index(to)] = way;
            end = to;
        }
        self.plan()
    }

    fn plan(&self) -> Vec<Heading> {
        let (mut plan, mut cell) = (Vec::new(), self.food);
        while cell != self.head {
            plan.push(self.way(cell).heading);
            cell = self.way(cell).from;
        }
        plan
    }
}
