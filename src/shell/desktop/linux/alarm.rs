//! Wakes the window on X11, so that it can sleep between steps.
//!
//! miniquad's loop sleeps until an X event comes, and has no timer. So a second connection sends the
//! window one: a turn of the sideways mouse wheel, for which macroquad draws a frame and the game does
//! nothing. The same connection watches for what miniquad draws no frame for: exposure, and focus.
//!
//! miniquad also goes to sleep one event late: having handled the events that were waiting, it waits
//! for one more before it draws. So whatever happens is followed by a few events that mean nothing.

use std::ffi::c_ulong;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, BUTTON_PRESS_EVENT, ButtonPressEvent, ChangeWindowAttributesAux, ClientMessageEvent,
    ConnectionExt, EventMask, Window,
};
use x11rb::rust_connection::RustConnection;

const SIDEWAYS_WHEEL: u8 = 6;
/// The gaps between the meaningless events double from the first to the last.
const FIRST_NUDGE: Duration = Duration::from_millis(1);
const LAST_NUDGE: Duration = Duration::from_millis(128);

enum Message {
    /// A frame has run, and wants the next one then.
    Set(Option<Instant>),
    Draw,
    Input,
}

struct Target {
    connection: RustConnection,
    root: Window,
    window: Window,
}

pub struct Alarm {
    target: Arc<Target>,
    messages: Sender<Message>,
}

impl Alarm {
    /// Must be called from a frame. `None` unless the window is drawn through GLX.
    pub fn set_up() -> Option<Alarm> {
        let target = Arc::new(Target::find()?);
        let watched =
            EventMask::EXPOSURE | EventMask::FOCUS_CHANGE | EventMask::KEY_PRESS | EventMask::POINTER_MOTION;
        let attributes = ChangeWindowAttributesAux::new().event_mask(watched | EventMask::STRUCTURE_NOTIFY);
        target.connection.change_window_attributes(target.window, &attributes).ok()?.check().ok()?;

        let (messages, inbox) = channel();
        let (ringer, watcher, seen) = (target.clone(), target.clone(), messages.clone());
        std::thread::spawn(move || ringer.ring(&inbox));
        std::thread::spawn(move || {
            while let Ok(event) = watcher.connection.wait_for_event() {
                let draw = matches!(event, Event::Expose(_) | Event::FocusIn(_) | Event::FocusOut(_));
                _ = seen.send(if draw { Message::Draw } else { Message::Input });
            }
        });
        Some(Alarm { target, messages })
    }

    pub fn set(&self, wake: Option<Instant>) {
        _ = self.messages.send(Message::Set(wake));
    }

    /// Asks the window manager. miniquad's way hides the window first, which loses the focus.
    pub fn toggle_full_screen(&self) {
        const TOGGLE: u32 = 2;
        let Target { connection, root, window } = &*self.target;
        let atom = |name: &[u8]| Some(connection.intern_atom(false, name).ok()?.reply().ok()?.atom);
        if let (Some(state), Some(full_screen)) = (atom(b"_NET_WM_STATE"), atom(b"_NET_WM_STATE_FULLSCREEN"))
        {
            let event = ClientMessageEvent::new(32, *window, state, [TOGGLE, full_screen, 0, 1, 0]);
            self.target.send(*root, EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY, event);
        }
    }
}

impl Target {
    /// miniquad does not give out its window. But a client numbers what it creates in order, and the
    /// window is the last thing with a class that it made before the GLX drawable.
    fn find() -> Option<Target> {
        // SAFETY: this is the type in <GL/glx.h>, and the call only reads this thread's state.
        let drawable = unsafe {
            let gl = libloading::Library::new("libGL.so.1").ok()?;
            gl.get::<unsafe extern "C" fn() -> c_ulong>("glXGetCurrentDrawable").ok()?() as u32
        };
        let (connection, screen) = x11rb::connect(None).ok()?;
        let (root, first) =
            (connection.setup().roots[screen].root, drawable & !connection.setup().resource_id_mask);
        let has_class = |id: &u32| {
            let class = connection.get_property(false, *id, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 1);
            class.is_ok_and(|class| class.reply().is_ok_and(|class| class.value_len > 0))
        };
        let window = (first..drawable).rev().find(has_class)?;
        Some(Target { connection, root, window })
    }

    fn ring(&self, inbox: &Receiver<Message>) {
        let (mut wake, mut gap): (Option<Instant>, Option<Duration>) = (None, None);
        loop {
            let until_wake = wake.map(|wake| wake.saturating_duration_since(Instant::now()));
            let message =
                inbox.recv_timeout(until_wake.into_iter().chain(gap).min().unwrap_or(Duration::MAX));
            let due = wake.take_if(|wake| *wake <= Instant::now()).is_some();
            let draw = match message {
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) if !due => {
                    self.send(
                        self.window,
                        EventMask::NO_EVENT,
                        ClientMessageEvent::new(32, self.window, AtomEnum::NOTICE, [0; 5]),
                    );
                    gap = gap.map(|gap| gap * 2).filter(|gap| *gap <= LAST_NUDGE);
                    continue;
                }
                Ok(Message::Set(next)) => {
                    wake = next;
                    false
                }
                Ok(Message::Input) => due,
                Ok(Message::Draw) | Err(RecvTimeoutError::Timeout) => true,
            };
            if draw {
                let wheel = ButtonPressEvent {
                    response_type: BUTTON_PRESS_EVENT,
                    detail: SIDEWAYS_WHEEL,
                    event: self.window,
                    ..ButtonPressEvent::default()
                };
                self.send(self.window, EventMask::NO_EVENT, wheel);
            }
            gap = Some(FIRST_NUDGE);
        }
    }

    /// With no mask, an event goes to whoever made the window. It fails only once that has gone.
    fn send(&self, to: Window, mask: EventMask, event: impl Into<[u8; 32]>) {
        _ = self.connection.send_event(false, to, mask, event).map(|sent| sent.ignore_error());
        _ = self.connection.flush();
    }
}
