//! Keeps saved data in a store that may be shared with another window, damaged, full or missing.
//!
//! Every write starts by reading what is there and taking it in, so no score is written over.

use super::format::{self, Contents, Newer};
use super::{Entry, Rankings, Settings};
use crate::replay::checksum;

const SCORES: &str = "scores";
const RUN: &str = "run";

/// The store is blocked, read-only or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// Named texts: files, or `localStorage`.
pub trait Store {
    /// `None` if nothing has that name. Bytes that are not text come back as U+FFFD.
    fn read(&mut self, name: &str) -> Result<Option<String>, Unavailable>;

    /// Leaves the old text or the new, whatever happens.
    fn write(&mut self, name: &str, text: &str) -> Result<(), Unavailable>;

    /// Keeps a text under another name too, byte for byte.
    fn copy(&mut self, from: &str, to: &str) -> Result<(), Unavailable>;
}

/// From the least to the most telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    CannotSave,
    Damaged,
    Newer,
}

/// What a sitting starts with.
#[derive(Clone, Debug, Default)]
pub struct Saved {
    pub settings: Settings,
    pub rankings: Rankings,
    pub unfinished: Option<Entry>,
    pub trouble: Option<Trouble>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Settings(Settings),
    /// This is now the unfinished run. Any other that was kept enters its ranking.
    Keep(Entry),
    /// The run enters its ranking, and is no longer the unfinished one.
    Rank(Entry),
    /// Looks for what other windows have saved.
    Refresh,
    /// Tries again what could not be saved, if there is any.
    Retry,
}

/// What came of a change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Every ranked run, if the change touched the rankings.
    pub ranked: Vec<Entry>,
    pub trouble: Option<Trouble>,
}

pub struct Keeper<S> {
    store: S,
    settings: Settings,
    rankings: Rankings,
    /// The store lacks these, which are tried again whenever the scores are next touched.
    settings_unsaved: bool,
    scores_unsaved: bool,
    /// The run last kept. With the store out of reach, this is the only copy.
    kept: Option<Entry>,
    trouble: Option<Trouble>,
}

impl<S: Store> Keeper<S> {
    pub fn open(store: S) -> (Keeper<S>, Saved) {
        let mut keeper = Keeper {
            store,
            settings: Settings::default(),
            rankings: Rankings::default(),
            settings_unsaved: false,
            scores_unsaved: false,
            kept: None,
            trouble: None,
        };
        keeper.sync_scores();
        keeper.kept = keeper.read(RUN).and_then(|mut contents| contents.entries.pop());
        let saved = Saved {
            settings: keeper.settings,
            rankings: keeper.rankings.clone(),
            unfinished: keeper.kept.clone(),
            trouble: keeper.trouble.take(),
        };
        (keeper, saved)
    }

    pub fn apply(&mut self, change: Change) -> Report {
        let touched = match change {
            Change::Settings(settings) => {
                (self.settings, self.settings_unsaved) = (settings, true);
                self.sync_scores();
                true
            }
            Change::Keep(entry) => self.keep(entry),
            Change::Rank(entry) => {
                self.rank(entry);
                true
            }
            Change::Retry if !self.is_behind() => false,
            Change::Refresh | Change::Retry => {
                self.sync_scores();
                true
            }
        };
        let ranked = if touched { self.rankings.entries().to_vec() } else { Vec::new() };
        Report { ranked, trouble: self.trouble.take() }
    }

    /// Tells whether the rankings were touched.
    fn keep(&mut self, entry: Entry) -> bool {
        let stored = self.read(RUN);
        let writable = stored.is_some();
        let earlier =
            stored.into_iter().flat_map(|contents| contents.entries).chain(self.kept.replace(entry.clone()));
        let displaced: Vec<Entry> = earlier.filter(|other| other.id != entry.id).collect();
        let displaces = !displaced.is_empty();
        for other in displaced {
            self.add(other);
        }
        if displaces {
            self.sync_scores();
        }
        // A displaced run is written over only once its score is safe.
        if writable && !(displaces && self.scores_unsaved) {
            self.write(RUN, &format::write(None, &[entry]));
        }
        displaces
    }

    fn rank(&mut self, entry: Entry) {
        self.kept.take_if(|kept| kept.id == entry.id);
        self.add(entry.clone());
        self.sync_scores();
        if self.read(RUN).is_some_and(|stored| stored.entries.iter().any(|kept| kept.id == entry.id)) {
            // If its score could not be saved, the ended run waits here for a later sitting to rank it.
            self.write(
                RUN,
                &format::write(None, if self.scores_unsaved { std::slice::from_ref(&entry) } else { &[] }),
            );
        }
    }

    fn is_behind(&self) -> bool {
        self.settings_unsaved || self.scores_unsaved
    }

    fn add(&mut self, entry: Entry) {
        self.rankings.add(entry);
        self.scores_unsaved = true;
    }

    /// Takes in the stored scores and writes back what they lack.
    fn sync_scores(&mut self) {
        let Some(stored) = self.read(SCORES) else { return };
        if let Some(settings) = stored.settings.filter(|_| !self.settings_unsaved) {
            self.settings = settings;
        }
        self.rankings.merge(stored.entries);
        if !self.is_behind() {
            return;
        }
        // A full store may still have room for the scores with fewer replays.
        let mut rankings = self.rankings.clone();
        while self.store.write(SCORES, &format::write(Some(&self.settings), rankings.entries())).is_err() {
            if rankings.replay_size() == 0 {
                return self.note(Trouble::CannotSave);
            }
            rankings.trim(rankings.replay_size() / 2);
        }
        (self.settings_unsaved, self.scores_unsaved) = (false, false);
    }

    /// `None` means that what is stored must not be written over.
    fn read(&mut self, name: &str) -> Option<Contents> {
        let trouble = match self.store.read(name) {
            Ok(None) => return Some(Contents::default()),
            Ok(Some(text)) => match format::read(&text) {
                Ok(contents) if contents.damaged => {
                    return Some(contents).filter(|rest| self.set_aside(name, &text, rest));
                }
                Ok(contents) => return Some(contents),
                Err(Newer) => Trouble::Newer,
            },
            Err(Unavailable) => Trouble::CannotSave,
        };
        self.note(trouble);
        None
    }

    /// Keeps a copy of a damaged text, and puts what is left of it in its place.
    fn set_aside(&mut self, name: &str, text: &str, rest: &Contents) -> bool {
        let aside = format!("{name}-damaged-{:08x}", checksum(text.as_bytes()));
        let copied = self.store.copy(name, &aside).is_ok();
        self.note(if copied { Trouble::Damaged } else { Trouble::CannotSave });
        if copied {
            self.write(name, &format::write(rest.settings.as_ref(), &rest.entries));
        }
        copied
    }

    fn write(&mut self, name: &str, text: &str) {
        if self.store.write(name, text).is_err() {
            self.note(Trouble::CannotSave);
        }
    }

    fn note(&mut self, trouble: Trouble) {
        self.trouble = self.trouble.max(Some(trouble));
    }
}
