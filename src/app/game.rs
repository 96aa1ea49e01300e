//! The player's own run: its play, its name in the rankings, and the ghost that it may be racing.

use std::time::Duration;

use crate::play::{Phase, Play};
use crate::replay::{Playback, Recording};
use crate::rules::{Day, Events, Run, Snake};
use crate::save::{Entry, Rankings, Table};

#[derive(Clone, Debug)]
pub struct Game {
    pub play: Play,
    pub id: u64,
    /// When the run began.
    pub date: Day,
    pub ghost: Option<Playback>,
}

impl Game {
    /// `None` if the entry's replay cannot be read.
    pub fn resume(entry: &Entry) -> Option<Game> {
        let recording = Recording::open(entry.code.as_deref()?).ok()?;
        Some(Game { play: Play::resume(recording), id: entry.id, date: entry.date, ghost: None })
    }

    pub fn run(&self) -> &Run {
        self.play.run()
    }

    pub fn is_race(&self) -> bool {
        self.ghost.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.run().outcome().is_some()
    }

    pub fn is_unfinished(&self) -> bool {
        self.run().steps() > 0 && !self.is_over()
    }

    /// Whether the player has yet to touch it.
    pub fn is_untouched(&self) -> bool {
        self.run().steps() == 0 && self.play.phase() == Phase::Ready
    }

    pub fn table(&self) -> Table {
        Table::of(self.run().setup())
    }

    /// Duels are not ranked, nor is a race against the daily game of another day.
    pub fn is_ranked(&self) -> bool {
        self.table().places() > 0 && self.run().setup().day().is_none_or(|day| day == self.date)
    }

    pub fn entry(&self) -> Entry {
        Entry::new(self.id, self.play.recording(), self.date)
    }

    /// The best of the other runs of this set-up.
    pub fn score_to_beat(&self, rankings: &Rankings) -> u32 {
        rankings.table(self.table()).iter().find(|entry| entry.id != self.id).map_or(0, |entry| entry.score)
    }

    pub fn is_new_best(&self, rankings: &Rankings) -> bool {
        self.is_ranked() && self.run().score() > self.score_to_beat(rankings)
    }

    /// The ghost takes a step whenever the player does.
    pub fn advance(&mut self, now: Duration) -> Option<Events> {
        let events = self.play.advance(now)?;
        if let Some(ghost) = &mut self.ghost {
            ghost.step();
        }
        Some(events)
    }

    /// The ghost's snake, while it is on the same board as the player's.
    pub fn ghost_snake(&self) -> Option<&Snake> {
        let ghost = self.ghost.as_ref()?.run();
        (ghost.round_number() == self.run().round_number()).then(|| &ghost.round().snakes()[0])
    }

    /// Points ahead of the ghost at the same step.
    pub fn lead(&self) -> Option<i32> {
        Some(self.run().score() as i32 - self.ghost.as_ref()?.run().score() as i32)
    }
}
