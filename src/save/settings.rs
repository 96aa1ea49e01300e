//! The player's preferences.

use crate::rules::{Choice, Named};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Green,
    Backlit,
    Dark,
}

impl Named for Palette {
    const ALL: &[(Palette, &str)] =
        &[(Palette::Green, "green"), (Palette::Backlit, "backlit"), (Palette::Dark, "dark")];
}

impl Named for bool {
    const ALL: &[(bool, &str)] = &[(false, "off"), (true, "on")];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The last set-up.
    pub choice: Choice,
    pub palette: Palette,
    pub sound: bool,
    pub vibration: bool,
    pub pad: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            choice: Choice::default(),
            palette: Palette::default(),
            sound: true,
            vibration: true,
            pad: true,
        }
    }
}
