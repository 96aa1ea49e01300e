//! A message for the player. It waits while a snake is moving, and stays until it can have been read.

use std::time::Duration;

const TIME_TO_READ: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, Default)]
pub struct Notice {
    texts: Vec<String>,
    /// Since when it has been on the screen.
    shown: Option<Duration>,
}

impl Notice {
    pub fn add(&mut self, text: &str) {
        if self.texts.iter().all(|known| known != text) {
            self.texts.push(text.into());
        }
        self.shown = None;
    }

    pub fn show(&mut self, visible: bool, now: Duration) {
        self.shown = (visible && !self.texts.is_empty()).then(|| self.shown.unwrap_or(now));
    }

    /// The player has done something else.
    pub fn dismiss(&mut self, now: Duration) {
        if self.shown.is_some_and(|shown| now >= shown + TIME_TO_READ) {
            *self = Notice::default();
        }
    }

    pub fn visible(&self) -> Option<String> {
        self.shown.map(|_| self.texts.join(" "))
    }
}
