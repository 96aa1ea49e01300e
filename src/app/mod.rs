//! The screens, and the moves between them. The app takes inputs and the time, and gives back
//! effects, a picture, a status for screen readers, and when it next needs waking.

mod actions;
mod game;
mod intents;
mod layout;
mod menu;
mod notice;
mod options;
mod runs;
mod view;
pub mod words;

use std::time::Duration;

pub use layout::{Device, Layout};
pub use options::Options;

use crate::input::{Fingers, Key, Touch};
use crate::play::{Play, Show};
use crate::rules::{Choice, Day, Players, Run, Setup, Size};
use crate::save::{Change, Rankings, Report, Saved, Settings, Trouble};
use crate::tunes::Tune;
use game::Game;
use menu::List;
use notice::Notice;

#[derive(Clone, Copy, Debug, Default)]
pub struct Time {
    /// On a clock that never goes back. Steps follow this one.
    pub elapsed: Duration,
    /// Since 1970, on the calendar's clock, which may jump.
    pub unix_seconds: u64,
}

impl Time {
    fn today(self) -> Day {
        Day((self.unix_seconds / 86_400) as u32)
    }
}

/// All that a sitting starts from.
#[derive(Clone, Debug)]
pub struct Launch {
    pub device: Device,
    pub time: Time,
    pub saved: Saved,
    pub options: Options,
    /// Differs at every launch. Fresh seeds come from it.
    pub entropy: u64,
    /// The address that shared links start with.
    pub site: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    /// A key repeats because it is held.
    Held(Key),
    Touch(Touch),
    /// Notches of a mouse wheel, upwards.
    Wheel(i32),
    Focus(bool),
    Device(Device),
    /// Text that should hold a friend's run: a link that was opened, or what was pasted.
    Challenge(String),
    /// A code to watch straight away.
    Watch(String),
    Saved(Report),
    /// Something that the platform has to tell the player.
    Notice(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Answered by [`Input::Saved`].
    Save(Change),
    Beep(Tune),
    Vibrate {
        millis: u32,
    },
    Share(String),
    /// Answered by [`Input::Challenge`].
    Paste,
    FullScreen,
    Quit,
}

/// What can cover the player's own board.
#[derive(Clone, Debug)]
enum Screen {
    List(List),
    Show(Box<Show>),
}

pub struct App {
    device: Device,
    time: Time,
    options: Options,
    site: Option<String>,
    dice: oorandom::Rand32,
    settings: Settings,
    /// The settings as last saved. Flags change them only once a run is played.
    saved_settings: Settings,
    rankings: Rankings,
    /// The run on the board.
    game: Game,
    /// The unfinished run, while another is on the board.
    shelved: Option<Game>,
    /// The last is on top. With none, the board shows.
    screens: Vec<Screen>,
    fingers: Fingers,
    notice: Notice,
    troubles_told: Vec<Trouble>,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(Launch { device, time, saved, options, entropy, site }: Launch) -> App {
        let blank =
            Game { play: Play::new(Setup::classic(Size::NORMAL, 0)), id: 0, date: Day(0), ghost: None };
        let mut app = App {
            device,
            time,
            options,
            site,
            dice: oorandom::Rand32::new(entropy),
            settings: saved.settings,
            saved_settings: saved.settings,
            rankings: saved.rankings,
            game: blank,
            shelved: None,
            screens: Vec::new(),
            fingers: Fingers::default(),
            notice: Notice::default(),
            troubles_told: Vec::new(),
            effects: Vec::new(),
        };
        app.tell(saved.trouble);
        app.choose(options.over(app.settings.choice));
        if let Some(entry) = saved.unfinished {
            app.take_up(entry);
        }
        app
    }

    /// Inputs come before the step that is due, so that a turn made in time is never late.
    pub fn update(&mut self, time: Time, inputs: Vec<Input>) -> Vec<Effect> {
        let yesterday = std::mem::replace(&mut self.time, time).today();
        if yesterday != time.today() {
            self.refresh_board();
        }
        for input in inputs {
            self.receive(input);
        }
        match self.screens.last_mut() {
            None => self.advance_game(),
            Some(Screen::Show(show)) => {
                // At speed the beeps would be a buzz.
                let events = show.advance(time.elapsed).filter(|_| show.speed() <= 4);
                self.beep(events.and_then(runs::tune));
            }
            Some(Screen::List(_)) => {}
        }
        self.notice.show(!self.is_live(), time.elapsed);
        std::mem::take(&mut self.effects)
    }

    /// When, on the clock of [`Time::elapsed`], something changes without any input.
    pub fn next_wake(&self) -> Option<Duration> {
        match self.screens.last() {
            None => self.game.play.next_wake(self.time.elapsed, !self.device.reduced_motion),
            Some(Screen::Show(show)) => show.next_wake(),
            Some(Screen::List(_)) => None,
        }
    }

    /// Whether a snake is on the move, so that the screen should stay on.
    pub fn is_live(&self) -> bool {
        match self.screens.last() {
            None => self.game.play.live(),
            Some(_) => self.next_wake().is_some(),
        }
    }

    /// The run that is being watched, or else the player's own.
    pub fn run(&self) -> &Run {
        match self.screens.last() {
            Some(Screen::Show(show)) => show.run(),
            _ => self.game.run(),
        }
    }

    pub fn layout(&self) -> Layout {
        // In a duel each player needs half of the screen to swipe on.
        let shared = self.screens.is_empty() && self.game.run().rules().players == Players::Two;
        // The menu stays still while its rows change the board.
        let board = if self.list().is_some() { Size::NORMAL } else { self.run().setup().size() };
        Layout::new(&self.device, board, self.settings.pad && !shared)
    }

    fn receive(&mut self, input: Input) {
        match input {
            Input::Key(key) => self.obey(key.intent()),
            Input::Held(key @ Key::Direction(..)) if self.list().is_some() => self.obey(key.intent()),
            Input::Held(_) => {}
            Input::Touch(touch) => self.touch(touch),
            Input::Wheel(notches) => self.scroll(notches * self.device.dp(24)),
            Input::Focus(true) => self.save(Change::Refresh),
            Input::Focus(false) => {
                self.pause();
                self.save(Change::Retry);
            }
            Input::Device(device) => {
                // A finger's path means nothing across a change of coordinates.
                if (device.width, device.density) != (self.device.width, self.device.density) {
                    self.fingers.forget();
                }
                self.device = device;
                self.refresh_board();
            }
            Input::Challenge(text) => self.open_code(&text, false),
            Input::Watch(text) => self.open_code(&text, true),
            Input::Saved(Report { ranked, trouble }) => {
                self.rankings.merge(ranked);
                self.tell(trouble);
            }
            Input::Notice(text) => self.notice.add(&text),
        }
    }

    fn save(&mut self, change: Change) {
        self.effects.push(Effect::Save(change));
    }

    fn save_settings(&mut self, choice: Choice) {
        let settings = Settings { choice, ..self.settings };
        if std::mem::replace(&mut self.saved_settings, settings) != settings {
            self.save(Change::Settings(settings));
        }
    }

    /// Each kind of trouble is told once in a sitting.
    fn tell(&mut self, trouble: Option<Trouble>) {
        if let Some(trouble) = trouble.filter(|trouble| !self.troubles_told.contains(trouble)) {
            self.troubles_told.push(trouble);
            self.notice.add(words::trouble(trouble));
        }
    }

    pub fn sound_is_on(&self) -> bool {
        self.settings.sound && !self.options.mute
    }

    fn beep(&mut self, tune: Option<Tune>) {
        let tune = tune.filter(|_| self.sound_is_on());
        self.effects.extend(tune.map(Effect::Beep));
    }
}
