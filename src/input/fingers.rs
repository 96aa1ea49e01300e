//! Following each finger, and the mouse, from where it lands.

use super::swipe::Swipe;
use super::{Intent, Side};
use crate::geometry::{Point, Rect};
use crate::rules::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Moved,
    Up,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    pub id: u64,
    pub phase: Phase,
    pub at: Point,
}

/// What is on the screen to be touched, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Controls {
    pub pad: Option<Rect>,
    pub pause: Rect,
    pub menu: Rect,
    /// The line between the two sides.
    pub middle: i32,
    /// How far a swipe goes before it turns.
    pub reach: i32,
    /// A list is showing, so that a drag scrolls it.
    pub scrolls: bool,
}

#[derive(Clone, Debug)]
enum Grip {
    Swipe(Side, Swipe),
    Pad(Heading),
    List {
        anchor: Point,
        dragged: bool,
    },
    /// The press has done all that it will.
    Button(Intent),
}

#[derive(Clone, Debug, Default)]
pub struct Fingers {
    down: Vec<(u64, Grip)>,
}

impl Fingers {
    /// Ignores the fingers that are down now, so that none acts on a screen that it did not land on.
    pub fn forget(&mut self) {
        self.down.retain(|(_, grip)| matches!(grip, Grip::Button(_)));
    }

    /// Whether the button or the pad's key with this intent is held.
    pub fn holds(&self, intent: Intent) -> bool {
        self.down.iter().any(|(_, grip)| grip.button() == Some(intent))
    }

    pub fn follow(&mut self, Touch { id, phase, at }: Touch, controls: &Controls) -> Option<Intent> {
        let known = self.down.iter().position(|(other, _)| *other == id);
        let grip = known.map(|place| self.down.swap_remove(place).1);
        match (phase, grip) {
            (Phase::Down, _) => {
                let grip = Grip::new(at, controls);
                let intent = grip.button();
                self.down.push((id, grip));
                intent
            }
            (Phase::Moved, Some(mut grip)) => {
                let intent = grip.move_to(at, controls);
                self.down.push((id, grip));
                intent
            }
            (Phase::Moved, None) => Some(Intent::Hover(at)),
            // A flick may report no move but where it ends.
            (Phase::Up, Some(mut grip)) => {
                grip.move_to(at, controls).or(grip.is_tap().then_some(Intent::Tap(at)))
            }
            (Phase::Up | Phase::Cancelled, _) => None,
        }
    }
}

impl Grip {
    fn new(at: Point, controls: &Controls) -> Grip {
        if controls.pause.contains(at) {
            Grip::Button(Intent::PauseOrChoose)
        } else if controls.menu.contains(at) {
            Grip::Button(Intent::Menu)
        } else if let Some(pad) = controls.pad.filter(|pad| pad.contains(at)) {
            Grip::Pad((at - pad.centre()).heading())
        } else if controls.scrolls {
            Grip::List { anchor: at, dragged: false }
        } else {
            Grip::Swipe(
                if at.x < controls.middle { Side::Left } else { Side::Right },
                Swipe::new(at, controls.reach),
            )
        }
    }

    fn button(&self) -> Option<Intent> {
        match self {
            Grip::Pad(heading) => Some(Intent::Steer(Side::Right, *heading)),
            Grip::Button(intent) => Some(*intent),
            Grip::Swipe(..) | Grip::List { .. } => None,
        }
    }

    fn move_to(&mut self, at: Point, controls: &Controls) -> Option<Intent> {
        match self {
            Grip::Swipe(side, swipe) => swipe.move_to(at).map(|heading| Intent::Steer(*side, heading)),
            // A thumb may roll to another key, but has to be well on it: a tremble is not a turn.
            Grip::Pad(heading) => {
                let pad = controls.pad?;
                let key = Heading::ALL
                    .into_iter()
                    .find(|key| key != heading && pad.ninth(*key).inset(pad.w / 24).contains(at))?;
                *heading = key;
                self.button()
            }
            Grip::List { anchor, dragged } => {
                *dragged |= (at - *anchor).reaches(controls.reach / 2);
                dragged.then(|| Intent::Drag(at.y - std::mem::replace(anchor, at).y))
            }
            Grip::Button(_) => None,
        }
    }

    fn is_tap(&self) -> bool {
        match self {
            Grip::Swipe(_, swipe) => !swipe.has_turned(),
            Grip::List { dragged, .. } => !dragged,
            Grip::Pad(_) | Grip::Button(_) => false,
        }
    }
}
