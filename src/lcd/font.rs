//! Bold dot letters, at a whole number of pixels to the dot.

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_7X13_BOLD};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, renderer::TextRenderer};

use super::{Colour, Picture};
use crate::geometry::Rect;

const COLUMNS: i32 = 7;
const ROWS: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    /// Pixels to the dot.
    pub scale: i32,
}

impl Font {
    pub fn height(self) -> i32 {
        ROWS as i32 * self.scale
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars().count() as i32 * COLUMNS * self.scale
    }

    /// This font, or a smaller one if the text would be too wide.
    pub fn fitting(self, text: &str, width: i32) -> Font {
        Font { scale: (width / Font { scale: 1 }.width(text).max(1)).min(self.scale).max(1) }
    }

    /// Breaks text into lines at spaces, and inside a word only if that is longer than a line.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let columns = (width / self.width(" ")).max(1) as usize;
        let (mut lines, mut rest) = (Vec::new(), text);
        while let Some((over, letter)) = rest.char_indices().nth(columns) {
            let end = rest[..over + letter.len_utf8()].rfind(' ').unwrap_or(over);
            lines.push(&rest[..end]);
            rest = rest[end..].trim_ascii_start();
        }
        lines.extend((!rest.is_empty()).then_some(rest));
        lines
    }

    /// Writes one line with its top left corner at (x, y).
    pub fn draw(self, picture: &mut Picture, x: i32, y: i32, text: &str, colour: Colour) {
        let style = MonoTextStyle::new(&FONT_7X13_BOLD, BinaryColor::On);
        let mut rect = Rect::new(x, y, self.width(" "), self.height());
        for letter in text.chars() {
            let mut glyph = Glyph::default();
            let Ok(_) =
                style.draw_string(letter.encode_utf8(&mut [0; 4]), Point::zero(), Baseline::Top, &mut glyph);
            picture.dots(rect, COLUMNS, &glyph.0, colour);
            rect.x = rect.right();
        }
    }

    /// Writes one line in the middle of `rect`.
    pub fn draw_centred(self, picture: &mut Picture, rect: Rect, text: &str, colour: Colour) {
        // A letter's last column is blank.
        let place = rect.centred(self.width(text) - self.scale, self.height());
        self.draw(picture, place.x, place.y, text, colour);
    }
}

/// One letter, as the rows that [`Picture::dots`] takes.
#[derive(Default)]
struct Glyph([u8; ROWS]);

impl OriginDimensions for Glyph {
    fn size(&self) -> Size {
        FONT_7X13_BOLD.character_size
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = std::convert::Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, lit: I) -> Result<(), Self::Error> {
        for Pixel(at, _) in lit {
            self.0[at.y as usize] |= 1 << at.x;
        }
        Ok(())
    }
}
