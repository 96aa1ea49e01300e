//! The life of the player's run: laid out, stepped, saved, shelved, resumed and ranked.

use super::{App, Effect, Game, Layout, Screen, words};
use crate::play::Play;
use crate::replay::{Playback, Replay};
use crate::rules::{Board, Choice, Events, Players, Setup, Size};
use crate::save::{Change, Entry, Trouble};
use crate::tunes::Tune;

impl App {
    /// Takes a new choice of set-up. A run that has been played stays on the board, and its rows in the menu.
    pub(super) fn choose(&mut self, mut choice: Choice) {
        if !choice.playable() {
            self.notice.add(&words::too_small(choice.board));
            choice.board = Board::default();
        }
        self.settings.choice = choice;
        if self.game.run().steps() == 0 {
            self.new_game();
        }
    }

    /// The menu has closed. If it changed the set-up, a result gives way to the new board.
    pub(super) fn return_to_board(&mut self) {
        let changed = self.game.run().setup().choice() != self.settings.choice.essential();
        if changed && self.game.is_over() && !self.game.is_race() {
            self.new_game();
        }
    }

    pub(super) fn new_game(&mut self) {
        let setup = self.fresh_setup(self.settings.choice);
        self.start(setup, None);
    }

    pub(super) fn race(&mut self, replay: Replay) {
        self.start(replay.setup(), Some(Playback::new(replay)));
    }

    /// After a race comes the same race.
    pub(super) fn play_again(&mut self) {
        match self.game.ghost.take() {
            Some(ghost) => self.race(ghost.replay().clone()),
            None => self.new_game(),
        }
    }

    /// A board that waits for its first move follows the size of the screen, and the date.
    pub(super) fn refresh_board(&mut self) {
        if self.game.is_untouched() && !self.game.is_race() {
            let setup = self.game.run().setup();
            self.game.play = Play::new(self.setup(setup.choice(), setup.seed()));
            self.game.date = self.time.today();
        }
    }

    pub(super) fn fresh_setup(&mut self, choice: Choice) -> Setup {
        let seed = self.options.seed.unwrap_or(self.dice.rand_u32().into());
        self.setup(choice, seed)
    }

    fn setup(&self, choice: Choice, seed: u64) -> Setup {
        let pad = self.settings.pad && choice.mode.rules(choice.maze, seed).players != Players::Two;
        let fit = Layout::new(&self.device, Size::NORMAL, pad).fit;
        choice.setup(seed, fit, self.time.today()).expect("only playable choices are taken")
    }

    fn start(&mut self, setup: Setup, ghost: Option<Playback>) {
        // Ids rise with time, so that of two equal scores the earlier stays ahead.
        let id = self.time.unix_seconds << 24 | u64::from(self.dice.rand_u32() >> 8);
        self.put_on_board(Game { play: Play::new(setup), id, date: self.time.today(), ghost });
    }

    fn put_on_board(&mut self, game: Game) {
        let before = std::mem::replace(&mut self.game, game);
        if before.is_unfinished() && !before.is_race() {
            self.shelved = Some(before);
        }
    }

    pub(super) fn unshelve(&mut self) {
        if let Some(game) = self.shelved.take() {
            self.put_on_board(game);
        }
    }

    /// Opens the run that an earlier sitting left, if it is what this one asks for.
    pub(super) fn take_up(&mut self, entry: Entry) {
        match Game::resume(&entry) {
            Some(game) if game.is_unfinished() => {
                // Another day's daily game must not pass for today's.
                let setup = game.run().setup();
                let wanted =
                    self.options.allow(setup) && setup.day().is_none_or(|day| day == self.time.today());
                self.shelved = Some(game);
                if wanted {
                    self.unshelve();
                }
            }
            Some(_) => self.rank(entry),
            None => {
                self.tell(Some(Trouble::Damaged));
                self.rank(entry);
            }
        }
    }

    /// Stops whatever is moving.
    pub(super) fn pause(&mut self) {
        self.fingers.forget();
        if let Some(Screen::Show(show)) = self.screens.last_mut() {
            show.pause();
        }
        if self.game.play.live() {
            self.game.play.pause();
            self.save_game();
        }
    }

    pub(super) fn advance_game(&mut self) {
        let Some(events) = self.game.advance(self.time.elapsed) else { return };
        let first_move = self.game.run().steps() == 1;
        if first_move && !self.game.is_race() {
            self.shelved = None;
            self.save_settings(self.settings.choice);
        }
        let best = self.game.is_over() && self.game.is_new_best(&self.rankings);
        let tune = if best { Some(Tune::Best) } else { tune(events) };
        self.beep(tune);
        if let Some(tune) = tune.filter(|_| self.settings.vibration && self.device.vibrates) {
            self.effects.push(Effect::Vibrate { millis: tune.vibration_millis() });
        }
        if self.game.is_over() {
            self.fingers.forget();
        }
        if first_move || tune.is_some() || self.game.is_over() {
            self.save_game();
        }
    }

    /// A race is played on the side: it is ranked as it goes, and leaves the unfinished run alone.
    fn save_game(&mut self) {
        let game = &self.game;
        match game.is_race() {
            false if game.is_unfinished() => self.save(Change::Keep(game.entry())),
            false if game.is_over() => {
                // Keeping it first displaces the unfinished run, even if this one ended at its first step.
                let entry = game.entry();
                self.save(Change::Keep(entry.clone()));
                self.rank(entry);
            }
            true if game.is_ranked() && game.run().score() > 0 => self.rank(game.entry()),
            _ => {}
        }
    }

    fn rank(&mut self, entry: Entry) {
        self.rankings.add(entry.clone());
        self.save(Change::Rank(entry));
    }
}

pub(super) fn tune(events: Events) -> Option<Tune> {
    match events {
        Events { crashed: true, .. } => Some(Tune::Crash),
        Events { new_level: true, .. } | Events { caught_bonus: true, .. } => Some(Tune::Level),
        Events { grew, .. } => grew.then_some(Tune::Eat),
    }
}
