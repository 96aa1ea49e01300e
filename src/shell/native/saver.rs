//! Saving on a thread of its own, so that a slow disk never delays a step.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::files::Files;
use crate::save::{Change, Keeper, Report, Saved};

pub struct Saver {
    changes: Sender<Change>,
    reports: Receiver<Report>,
    unanswered: usize,
}

impl Saver {
    pub fn open(folder: Option<PathBuf>) -> (Saver, Saved) {
        let files = Files { folder };
        let lock = files.lock();
        let (mut keeper, saved) = Keeper::open(files.clone());
        drop(lock);
        let ((changes, to_make), (made, reports)) = (channel(), channel());
        std::thread::spawn(move || {
            to_make.into_iter().try_for_each(|change| {
                let _lock = files.lock();
                made.send(keeper.apply(change))
            })
        });
        (Saver { changes, reports, unanswered: 0 }, saved)
    }

    pub fn save(&mut self, change: Change) {
        self.unanswered += usize::from(self.changes.send(change).is_ok());
    }

    /// Whether reports are still to come.
    pub fn is_busy(&self) -> bool {
        self.unanswered > 0
    }

    /// The reports that are ready.
    pub fn reports(&mut self) -> Vec<Report> {
        let reports: Vec<Report> = self.reports.try_iter().collect();
        self.unanswered -= reports.len();
        reports
    }

    /// Waits until every change has been made.
    pub fn finish(&mut self) -> Vec<Report> {
        self.reports.iter().take(std::mem::take(&mut self.unanswered)).collect()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.finish();
    }
}
