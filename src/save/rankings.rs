//! The best runs of every set-up.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::replay::Recording;
use crate::rules::{Choice, Day, Setup};

/// Characters of replay code kept in all. Browsers give a site at least five times as many.
pub const REPLAY_BUDGET: usize = 500_000;

/// Which ranking a run belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    Of(Choice),
    Daily(Day),
}

impl Table {
    pub fn of(setup: Setup) -> Table {
        setup.day().map_or(Table::Of(setup.choice()), Table::Daily)
    }

    /// How many runs it keeps.
    pub fn places(self) -> usize {
        match self {
            Table::Daily(_) => 1,
            Table::Of(choice) if choice.mode.rules(choice.maze, 0).solo() => 10,
            Table::Of(_) => 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Drawn when the run starts, so that it is known again wherever it is resumed.
    pub id: u64,
    pub table: Table,
    pub score: u32,
    pub length: u32,
    pub steps: u32,
    pub date: Day,
    /// `None` once the replay has made room for newer ones.
    pub code: Option<Arc<str>>,
}

impl Entry {
    pub fn new(id: u64, recording: &Recording, date: Day) -> Entry {
        let run = recording.run();
        let code = Some(recording.replay().code().into());
        Entry {
            id,
            table: Table::of(run.setup()),
            score: run.score(),
            length: run.length() as u32,
            steps: run.steps(),
            date,
            code,
        }
    }

    /// Of equal scores, the earlier stays ahead.
    fn order(&self) -> (Table, Reverse<u32>, Day, u64) {
        (self.table, Reverse(self.score), self.date, self.id)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rankings {
    /// By table, then best first.
    entries: Vec<Entry>,
}

impl Rankings {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Best first.
    pub fn table(&self, table: Table) -> &[Entry] {
        &self.entries[self.range(table)]
    }

    pub fn best(&self, table: Table) -> u32 {
        self.table(table).first().map_or(0, |entry| entry.score)
    }

    /// Each day's best, oldest first.
    pub fn dailies(&self) -> &[Entry] {
        &self.entries[self.range(Table::Daily(Day(0))).start..]
    }

    /// Days in a row with a daily score. Today does not break the streak until it is over.
    pub fn streak(&self, today: Day) -> usize {
        let played = |day: &u32| self.best(Table::Daily(Day(*day))) > 0;
        usize::from(played(&today.0)) + (0..today.0).rev().take_while(played).count()
    }

    /// Gives a run its place, if it earns one. Of two copies of a run, the one that got further stays.
    pub fn add(&mut self, entry: Entry) {
        if entry.score == 0 {
            return;
        }
        let mut range = self.range(entry.table);
        if let Some(same) = range.clone().find(|at| self.entries[*at].id == entry.id) {
            let progress = |entry: &Entry| (entry.score, entry.steps, entry.code.is_some());
            if progress(&self.entries[same]) >= progress(&entry) {
                return;
            }
            self.entries.remove(same);
            range.end -= 1;
        }
        let (at, places) =
            (self.entries.partition_point(|other| other.order() < entry.order()), entry.table.places());
        self.entries.insert(at, entry);
        if range.len() >= places {
            self.entries.remove(range.end);
        }
    }

    /// Adds many runs, and keeps the replays within their budget.
    pub fn merge(&mut self, entries: Vec<Entry>) {
        for entry in entries {
            self.add(entry);
        }
        self.trim(REPLAY_BUDGET);
    }

    /// Characters of replay code held.
    pub fn replay_size(&self) -> usize {
        self.entries.iter().filter_map(|entry| entry.code.as_deref()).map(str::len).sum()
    }

    /// Lets replays go until they fit: the oldest first, and a table's best last. Scores stay.
    pub fn trim(&mut self, budget: usize) {
        let mut size = self.replay_size();
        while size > budget {
            let kept = (0..self.entries.len()).filter(|at| self.entries[*at].code.is_some());
            let first_to_go = kept.min_by_key(|&at| {
                let entry = &self.entries[at];
                let best = at == 0 || self.entries[at - 1].table != entry.table;
                (best, entry.date, entry.score)
            });
            let Some(code) = first_to_go.and_then(|at| self.entries[at].code.take()) else { break };
            size -= code.len();
        }
    }

    fn range(&self, table: Table) -> std::ops::Range<usize> {
        self.entries.partition_point(|entry| entry.table < table)
            ..self.entries.partition_point(|entry| entry.table <= table)
    }
}
