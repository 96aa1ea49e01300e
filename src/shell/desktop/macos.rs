//! What is particular to macOS.

use std::time::Duration;

use objc2::AnyThread;
use objc2_app_kit::NSSound;
use objc2_foundation::NSData;

pub use super::not_linux::{Alarm, add_desktop_entry, backend};
use crate::tunes::SAMPLE_RATE;

/// Returns when the samples have been played. With no sound device, that is at once.
pub fn play(samples: &[i16]) {
    let Ok(wav) = super::not_linux::wav(samples) else { return };
    objc2::rc::autoreleasepool(|_| {
        if let Some(sound) = NSSound::initWithData(NSSound::alloc(), &NSData::with_bytes(&wav))
            && sound.play()
        {
            // Playing returns at once, and the sound has to outlive it.
            std::thread::sleep(Duration::from_secs(samples.len() as u64) / SAMPLE_RATE);
        }
    });
}

pub fn attach_console() {}
