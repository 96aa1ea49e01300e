//! What the game asks of Java: the methods of `Phone.java`. They are called on the game's thread.

use std::path::PathBuf;

use jni::JNIEnv;
use jni::errors::Result;
use jni::objects::{JObject, JString};
use macroquad::miniquad::native::android::{ACTIVITY, attach_jni_env};

use crate::tunes::SAMPLE_RATE;

pub fn folder() -> Option<PathBuf> {
    text("folder").map(PathBuf::from)
}

pub fn clipboard() -> String {
    text("clipboard").unwrap_or_default()
}

pub fn announce(live: bool, status: &str) {
    call(|env, phone| {
        let status = env.new_string(status)?;
        env.call_method(phone, "announce", "(ZLjava/lang/String;)V", &[live.into(), (&status).into()])?.v()
    });
}

pub fn play(samples: &[i16]) {
    call(|env, phone| {
        let array = env.new_short_array(samples.len() as i32)?;
        env.set_short_array_region(&array, 0, samples)?;
        env.call_method(phone, "play", "([SI)V", &[(&array).into(), (SAMPLE_RATE as i32).into()])?.v()
    });
}

pub fn vibrate(millis: u32) {
    call(|env, phone| env.call_method(phone, "vibrate", "(I)V", &[(millis as i32).into()])?.v());
}

pub fn share(text: &str) {
    call(|env, phone| {
        let text = env.new_string(text)?;
        env.call_method(phone, "share", "(Ljava/lang/String;)V", &[(&text).into()])?.v()
    });
}

pub fn toggle_full_screen() {
    call(|env, phone| env.call_method(phone, "toggleFullScreen", "()V", &[])?.v());
}

pub fn leave() {
    call(|env, phone| env.call_method(phone, "leave", "()V", &[])?.v());
}

fn text(method: &str) -> Option<String> {
    call(|env, phone| {
        let text = JString::from(env.call_method(phone, method, "()Ljava/lang/String;", &[])?.l()?);
        Ok(env.get_string(&text)?.into())
    })
}

/// If Java throws, the exception goes to the log and the game plays on.
fn call<T>(method: impl FnOnce(&mut JNIEnv, &JObject) -> Result<T>) -> Option<T> {
    // SAFETY: the pointer is this thread's own, and the thread never ends, so it need not detach.
    let mut env = unsafe { JNIEnv::from_raw(attach_jni_env().cast()) }.ok()?;
    // SAFETY: this is a global reference to the `Phone`, set once, before this thread was started.
    let phone = unsafe { JObject::from_raw(ACTIVITY.cast()) };
    // This thread never returns to Java, so only a frame of our own frees its local references.
    let result = env.with_local_frame(8, |env| method(env, &phone));
    if env.exception_check().ok()? {
        env.exception_describe().and(env.exception_clear()).ok()?;
    }
    result.ok()
}
