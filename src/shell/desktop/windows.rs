//! What is particular to Windows.

use windows_sys::Win32::Media::Audio::{PlaySoundA, SND_MEMORY, SND_NODEFAULT, SND_SYNC};
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

pub use super::not_linux::{Alarm, add_desktop_entry, backend};

/// Returns when the samples have been played. With no sound device, that is at once.
pub fn play(samples: &[i16]) {
    if let Ok(wav) = super::not_linux::wav(samples) {
        // SAFETY: with SND_MEMORY the pointer is to a whole WAV file, and SND_SYNC is done with it on return.
        unsafe { PlaySoundA(wav.as_ptr(), std::ptr::null_mut(), SND_MEMORY | SND_SYNC | SND_NODEFAULT) };
    }
}

/// A windowed program has no console of its own, so it prints to the one that started it.
pub fn attach_console() {
    // SAFETY: it takes no pointer, and fails harmlessly if there is no such console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
