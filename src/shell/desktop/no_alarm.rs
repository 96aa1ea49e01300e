//! Where nothing can wake the window on time, it keeps drawing for as long as anything is due.

use std::time::Instant;

pub enum Alarm {}

impl Alarm {
    pub fn set_up() -> Option<Alarm> {
        None
    }

    pub fn set(&self, _wake: Option<Instant>) {
        match *self {}
    }

    pub fn toggle_full_screen(&self) {
        match *self {}
    }
}
