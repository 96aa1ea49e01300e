//! Drives the app as the shell does, with a fake clock and a store in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use lcd_snake::app::{App, Device, Effect, Input, Launch, Options, Time};
use lcd_snake::geometry::Point;
use lcd_snake::input::{Key, Phase, Side, Touch};
use lcd_snake::rules::{Heading, Players, Run, Snake};
use lcd_snake::save::{Keeper, Saved, Store, Unavailable};

use crate::boards::chase;

/// Clones share their contents, as two windows share a folder.
#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<Disk>>);

#[derive(Default)]
pub struct Disk {
    pub files: BTreeMap<String, Vec<u8>>,
    /// Bytes that may be held in all.
    pub room: Option<usize>,
    pub blocked: bool,
    launches: u64,
}

impl Memory {
    pub fn get(&self, name: &str) -> Vec<u8> {
        self.0.borrow().files[name].clone()
    }

    pub fn put(&self, name: &str, bytes: &[u8]) -> Result<(), Unavailable> {
        let mut disk = self.0.borrow_mut();
        let others: usize =
            disk.files.iter().filter(|(other, _)| *other != name).map(|(_, bytes)| bytes.len()).sum();
        if disk.blocked || disk.room.is_some_and(|room| others + bytes.len() > room) {
            return Err(Unavailable);
        }
        disk.files.insert(name.into(), bytes.into());
        Ok(())
    }

    pub fn saved(&self) -> Saved {
        Keeper::open(self.clone()).1
    }
}

impl Store for Memory {
    fn read(&mut self, name: &str) -> Result<Option<String>, Unavailable> {
        let disk = self.0.borrow();
        if disk.blocked {
            Err(Unavailable)
        } else {
            Ok(disk.files.get(name).map(|bytes| String::from_utf8_lossy(bytes).into()))
        }
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), Unavailable> {
        self.put(name, text.as_bytes())
    }

    fn copy(&mut self, from: &str, to: &str) -> Result<(), Unavailable> {
        self.put(to, &self.get(from))
    }
}

pub fn desktop() -> Device {
    Device::window(600, 700, 1.0)
}

/// A touch screen, in dp.
pub fn phone(width: i32, height: i32, density: f32) -> Device {
    let [width, height] = [width, height].map(|dp| (dp as f32 * density).round() as i32);
    Device { touch: true, vibrates: true, quits: false, ..Device::window(width, height, density) }
}

pub const SITE: &str = "https://example.org/snake/";
/// 2 January 2027, 01:00 UTC.
const START: u64 = 1_798_851_600;

pub struct Sitting {
    pub app: App,
    pub store: Memory,
    pub device: Device,
    pub elapsed: Duration,
    pub unix_seconds: u64,
    /// All but the saves.
    pub effects: Vec<Effect>,
    pub frames: u32,
    keeper: Keeper<Memory>,
}

impl Sitting {
    /// Options are written as `mode=wrap seed=7`.
    pub fn with(options: &str) -> Sitting {
        Sitting::on(desktop(), options)
    }

    pub fn on(device: Device, options: &str) -> Sitting {
        Sitting::launch(Memory::default(), device, options, START)
    }

    pub fn in_store(store: &Memory, options: &str) -> Sitting {
        Sitting::launch(store.clone(), desktop(), options, START)
    }

    /// Another sitting with the same store, a minute later. This one gets no chance to save.
    pub fn relaunch(&self, options: &str) -> Sitting {
        Sitting::launch(self.store.clone(), self.device, options, self.time().unix_seconds + 60)
    }

    fn launch(store: Memory, device: Device, asked: &str, unix_seconds: u64) -> Sitting {
        let mut options = Options::default();
        for (name, value) in asked.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
            options.set(name, value).unwrap();
        }
        let (keeper, saved) = Keeper::open(store.clone());
        store.0.borrow_mut().launches += 1;
        let (elapsed, entropy) = (Duration::ZERO, store.0.borrow().launches);
        let time = Time { elapsed, unix_seconds };
        let app = App::new(Launch { device, time, saved, options, entropy, site: Some(SITE.into()) });
        let mut sitting =
            Sitting { app, store, device, elapsed, unix_seconds, effects: Vec::new(), frames: 0, keeper };
        sitting.frame(Vec::new());
        sitting
    }

    fn time(&self) -> Time {
        Time { elapsed: self.elapsed, unix_seconds: self.unix_seconds + self.elapsed.as_secs() }
    }

    pub fn frame(&mut self, inputs: Vec<Input>) -> &mut Sitting {
        self.frames += 1;
        let mut reports = Vec::new();
        for effect in self.app.update(self.time(), inputs) {
            match effect {
                Effect::Save(change) => reports.push(Input::Saved(self.keeper.apply(change))),
                other => self.effects.push(other),
            }
        }
        if reports.is_empty() { self } else { self.frame(reports) }
    }

    /// Lets time pass, with a frame whenever the app asks for one, and one at the end.
    pub fn wait(&mut self, millis: u64) -> &mut Sitting {
        let end = self.elapsed + Duration::from_millis(millis);
        while self.app.next_wake().is_some_and(|wake| wake < end) {
            self.wake();
        }
        self.elapsed = end;
        self.frame(Vec::new())
    }

    fn wake(&mut self) {
        self.elapsed = self.app.next_wake().expect("nothing is due").max(self.elapsed);
        self.frame(Vec::new());
    }

    /// Waits for one more step.
    pub fn step(&mut self) -> &mut Sitting {
        let steps = self.run().steps();
        while self.run().steps() == steps {
            self.wake();
        }
        self
    }

    /// Steers by the shortest way until this many more foods are eaten.
    pub fn eat(&mut self, foods: u32) -> &mut Sitting {
        let goal = self.run().round().foods() + foods;
        while self.run().round().foods() < goal {
            assert_eq!(self.run().outcome(), None);
            self.wasd(chase(self.run().round(), 0).unwrap()).step();
        }
        self
    }

    /// Ends the run, and waits until the result takes keys.
    pub fn crash(&mut self) -> &mut Sitting {
        while self.run().outcome().is_none() {
            let heading = self.snake().heading();
            if self.run().between_rounds() {
                self.wake();
            } else if self.run().rules().players == Players::Two {
                // Left alone, both would reach a wall at the same step.
                self.wasd(Heading::Up).steer(Heading::Up).step();
            } else if self.run().rules().wraps && self.snake().length() > 4 {
                self.wasd(heading.turned(1)).step();
            } else {
                self.wasd(heading).step();
            }
        }
        self.wait(1_100)
    }

    pub fn key(&mut self, key: Key) -> &mut Sitting {
        self.frame(vec![Input::Key(key)])
    }

    pub fn steer(&mut self, heading: Heading) -> &mut Sitting {
        self.frame(vec![arrow(heading)])
    }

    pub fn wasd(&mut self, heading: Heading) -> &mut Sitting {
        self.key(Key::Direction(Side::Left, heading))
    }

    pub fn enter(&mut self) -> &mut Sitting {
        self.key(Key::Enter)
    }

    pub fn escape(&mut self) -> &mut Sitting {
        self.key(Key::Escape)
    }

    pub fn focus(&mut self, focused: bool) -> &mut Sitting {
        self.frame(vec![Input::Focus(focused)])
    }

    pub fn resize(&mut self, device: Device) -> &mut Sitting {
        self.device = device;
        self.frame(vec![Input::Device(device)])
    }

    /// Goes down a list to the row with this label.
    pub fn go_to(&mut self, label: &str) -> &mut Sitting {
        for _ in 0..20 {
            if self.status().starts_with(&format!("Menu: {label}"))
                || self.status().ends_with(&format!(" {label}."))
            {
                return self;
            }
            self.steer(Heading::Down);
        }
        panic!("no row is {label}: {}", self.status());
    }

    pub fn choose(&mut self, label: &str) -> &mut Sitting {
        self.go_to(label).enter()
    }

    /// What sharing the result hands over.
    pub fn share(&mut self) -> String {
        self.escape().choose("Share").escape();
        let Some(Effect::Share(text)) = self.effects.pop() else { panic!("nothing was shared") };
        text
    }

    pub fn touch(&mut self, id: u64, phase: Phase, at: Point) -> &mut Sitting {
        self.frame(vec![Input::Touch(Touch { id, phase, at })])
    }

    pub fn tap(&mut self, at: Point) -> &mut Sitting {
        self.touch(0, Phase::Down, at).touch(0, Phase::Up, at)
    }

    pub fn status(&self) -> String {
        self.app.status()
    }

    pub fn run(&self) -> &Run {
        self.app.run()
    }

    pub fn snake(&self) -> &Snake {
        &self.run().round().snakes()[0]
    }

    /// The head's column and row.
    pub fn head(&self) -> (u8, u8) {
        (self.snake().head().x, self.snake().head().y)
    }

    pub fn stored(&self) -> Saved {
        self.store.saved()
    }

    pub fn stored_scores(&self) -> Vec<u32> {
        self.stored().rankings.entries().iter().map(|entry| entry.score).collect()
    }
}

pub fn arrow(heading: Heading) -> Input {
    Input::Key(Key::Direction(Side::Right, heading))
}
