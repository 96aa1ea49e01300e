//! The window's settings, and putting a picture in it.

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::{self, conf::Platform};
use macroquad::prelude::{Color, clear_background, draw_rectangle};

use crate::app::words;
use crate::lcd::{Colour, Patch, Picture};

/// Rectangles to a draw call.
const BATCH: usize = 4096;

/// A frame is drawn only for an input, or when a platform asks for one.
pub fn conf() -> Conf {
    let on = true;
    Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: words::TITLE.into(),
            window_width: 600,
            window_height: 700,
            window_resizable: true,
            high_dpi: true,
            fullscreen: false,
            sample_count: 0,
            icon: None,
            platform: Platform {
                blocking_event_loop: true,
                linux_wm_class: "lcd-snake",
                ..Platform::default()
            },
        },
        update_on: Some(UpdateTrigger {
            key_down: on,
            mouse_down: on,
            mouse_up: on,
            mouse_motion: on,
            mouse_wheel: on,
            touch: on,
            specific_key: None,
        }),
        default_filter_mode: macroquad::texture::FilterMode::Nearest,
        draw_call_vertex_capacity: 4 * BATCH,
        draw_call_index_capacity: 6 * BATCH,
    }
}

/// In pixels.
pub fn size() -> (i32, i32) {
    let (width, height) = miniquad::window::screen_size();
    (width as i32, height as i32)
}

pub fn draw(picture: &Picture) {
    let colour = |Colour([red, green, blue])| Color::from_rgba(red, green, blue, 255);
    // macroquad draws in units of its own scale, whatever the screen's has since become.
    let unit = miniquad::window::dpi_scale();
    clear_background(colour(picture.background));
    for &Patch { rect, colour: fill } in &picture.patches {
        let [x, y, w, h] = [rect.x, rect.y, rect.w, rect.h].map(|pixels| pixels as f32 / unit);
        draw_rectangle(x, y, w, h, colour(fill));
    }
}
