//! What is particular to Linux.

mod alarm;
mod alsa;
mod entry;

use macroquad::miniquad::conf::LinuxBackend;

pub use alarm::Alarm;
pub use entry::add_desktop_entry;

/// X11 if there is one, and otherwise Wayland. miniquad's own fallback panics before it gets there.
pub fn backend() -> Option<LinuxBackend> {
    if x11rb::connect(None).is_ok() {
        Some(LinuxBackend::X11Only)
    } else {
        std::env::var_os("WAYLAND_DISPLAY").filter(|name| !name.is_empty()).map(|_| LinuxBackend::WaylandOnly)
    }
}

/// Returns when the samples have been played. With no sound device, that is at once.
pub fn play(samples: &[i16]) {
    _ = alsa::play(samples);
}

pub fn attach_console() {}
