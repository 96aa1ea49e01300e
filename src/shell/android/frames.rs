//! When frames are drawn. Every request goes through here, because of two habits of miniquad's:
//!
//! - It draws a frame for each request, in turn. Touches come faster than frames, so a request for
//!   each would leave the game further and further behind a moving finger.
//! - Given a request while there is no surface, it spins until there is one.

use std::sync::{Condvar, Mutex};
use std::time::{Duration, Instant};

/// The longest that Android's thread waits for the game's. At 5 s an app is "not responding".
const PATIENCE: Duration = Duration::from_secs(4);

struct Frames {
    /// There is a surface to draw on.
    visible: bool,
    /// When the next frame is wanted.
    due: Option<Instant>,
    /// miniquad owes us a frame. It draws the first unasked.
    owed: bool,
    /// The first frame is done, so the game is listening.
    started: bool,
    /// A frame has paused the game and saved it, since `pause` was last called.
    paused: bool,
    /// A wait ran out and no frame has come since, so that more waits would only add up.
    stalled: bool,
}

// Java calls plain functions, so what its thread shares with the game's has to be static.
static FRAMES: Mutex<Frames> = Mutex::new(Frames {
    visible: false,
    due: None,
    owed: true,
    started: false,
    paused: false,
    stalled: false,
});
static CHANGED: Condvar = Condvar::new();

/// Passes requests on to miniquad, one at a time, as they fall due. It needs a thread to itself.
pub fn schedule() {
    let mut frames = FRAMES.lock().unwrap();
    loop {
        let due = frames.due.filter(|_| frames.visible && !frames.owed);
        match due.map(|due| due.saturating_duration_since(Instant::now())) {
            None => frames = CHANGED.wait(frames).unwrap(),
            Some(Duration::ZERO) => {
                (frames.due, frames.owed) = (None, true);
                macroquad::miniquad::window::schedule_update();
            }
            Some(time) => frames = CHANGED.wait_timeout(frames, time).unwrap().0,
        }
    }
}

/// Asks for a frame as soon as one can be drawn.
pub fn ask() {
    change(|frames| frames.due = Some(Instant::now()));
}

/// Ends a frame, and asks for another at `wake`.
pub fn finish(paused: bool, wake: Option<Instant>) {
    change(|frames| {
        frames.due = frames.due.into_iter().chain(wake).min();
        (frames.owed, frames.started, frames.stalled) = (false, true, false);
        frames.paused |= paused;
    });
}

/// Starts the frames and waits for the very first, or stops them and waits for the last.
pub fn set_visible(visible: bool) {
    change(|frames| (frames.visible, frames.due) = (visible, Some(Instant::now())));
    wait_until(|frames| if visible { frames.started } else { !frames.owed });
}

/// Calls `send_pause`, and waits until the game has dealt with that and with all that came before.
pub fn pause(send_pause: impl FnOnce()) {
    // With no surface the game is paused already, and no frame would come.
    if FRAMES.lock().unwrap().visible {
        change(|frames| frames.paused = false);
        send_pause();
        ask();
        wait_until(|frames| frames.paused);
    }
}

fn change(edit: impl FnOnce(&mut Frames)) {
    edit(&mut FRAMES.lock().unwrap());
    CHANGED.notify_all();
}

fn wait_until(done: impl Fn(&Frames) -> bool) {
    let waiting = |frames: &mut Frames| !done(frames) && !frames.stalled;
    let (mut frames, wait) = CHANGED.wait_timeout_while(FRAMES.lock().unwrap(), PATIENCE, waiting).unwrap();
    frames.stalled |= wait.timed_out();
}
