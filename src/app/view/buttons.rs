//! The pause and menu buttons, and the pad.

use crate::app::{App, Layout};
use crate::geometry::Rect;
use crate::input::{Intent, Side};
use crate::lcd::{Colours, Picture, sprites};
use crate::rules::Heading;

impl App {
    pub(super) fn draw_buttons(&self, picture: &mut Picture, layout: &Layout, colours: &Colours) {
        let pause = if self.is_live() { sprites::PAUSE } else { sprites::PLAY };
        let menu = if self.screens.is_empty() { sprites::MENU } else { sprites::BACK };
        let mut buttons = vec![
            (layout.pause, pause, Heading::Right, Intent::PauseOrChoose),
            (layout.menu, menu, Heading::Right, Intent::Menu),
        ];
        if let Some(pad) = layout.pad {
            buttons.extend(
                Heading::ALL
                    .map(|way| (pad.ninth(way), sprites::ARROW, way, Intent::Steer(Side::Right, way))),
            );
        }
        for (rect, sprite, facing, intent) in buttons {
            // A finger gets keys on the casing; a mouse, small signs on the LCD.
            if self.device.touch {
                let face =
                    colours.button.mixed(colours.casing, if self.fingers.holds(intent) { 45 } else { 0 });
                picture.rounded(rect, rect.w / 4, Rect::default(), face, colours.casing);
                let side = rect.w / 16 * 7;
                sprite.draw(picture, rect.centred(side, side), facing, colours.casing);
            } else {
                let side = 7 * layout.font.scale;
                sprite.draw(
                    picture,
                    Rect { x: rect.right() - side, ..rect.centred(side, side) },
                    facing,
                    colours.ink,
                );
            }
        }
    }
}
