//! A page of rows: where each lies, how they scroll, and how they look.

use super::board::draw_pair;
use crate::app::layout::THUMB;
use crate::app::menu::{List, Row};
use crate::app::{App, Layout};
use crate::geometry::{Point, Rect};
use crate::lcd::{Colours, Picture, sprites};
use crate::rules::Heading;

/// A list, measured.
struct Sheet {
    /// The part of the screen that the rows show through.
    window: Rect,
    /// Each row, where it lies at the present scroll.
    rows: Vec<(Row, Rect)>,
    scroll: i32,
    /// The height of all rows.
    length: i32,
}

impl Sheet {
    fn most_scroll(&self) -> i32 {
        (self.length - self.window.h).max(0)
    }
}

impl App {
    fn sheet(&self, list: &List, layout: &Layout) -> Sheet {
        let (font, small) = (layout.font, layout.small_font());
        let subtitle = small.wrap(&self.headings(&list.page).1, layout.top.w).len() as i32;
        let top = layout.top.bottom() + subtitle * small.height() + 4 * font.scale;
        let window = Rect { y: top, h: (layout.bottom.bottom() - top).max(0), ..layout.top };
        let least = if self.device.touch { self.device.dp(THUMB * 5 / 6) } else { 0 };
        let mut sheet = Sheet { window, rows: Vec::new(), scroll: 0, length: 0 };
        for row in self.rows(&list.page) {
            let notes = small.wrap(&row.note, text_area(window, layout).w).len() as i32;
            let h =
                (font.height() + font.scale + notes * small.height() + notes.min(1) * font.scale).max(least);
            sheet.rows.push((row, Rect { y: window.y + sheet.length, h, ..window }));
            sheet.length += h;
        }
        sheet.scroll = list.scroll.clamp(0, sheet.most_scroll());
        for (_, rect) in &mut sheet.rows {
            rect.y -= sheet.scroll;
        }
        sheet
    }

    fn open_sheet(&self) -> Option<Sheet> {
        Some(self.sheet(self.list()?, &self.layout()))
    }

    pub(in crate::app) fn row_at(&self, at: Point) -> Option<usize> {
        let sheet = self.open_sheet()?;
        sheet.rows.iter().position(|(_, rect)| rect.within(sheet.window).contains(at))
    }

    /// Moves the rows down by some pixels, as far as they go.
    pub(in crate::app) fn scroll(&mut self, pixels: i32) {
        if let (Some(sheet), Some(list)) = (self.open_sheet(), self.list_mut()) {
            list.scroll = (sheet.scroll - pixels).clamp(0, sheet.most_scroll());
        }
    }

    /// Selects a row, and scrolls no further than brings it into view.
    pub(in crate::app) fn select(&mut self, row: usize) {
        if let (Some(sheet), Some(list)) = (self.open_sheet(), self.list_mut()) {
            list.selected = row;
            let rect = sheet.rows[row].1;
            self.scroll((sheet.window.bottom() - rect.bottom()).min(0).max(sheet.window.y - rect.y));
        }
    }

    pub(super) fn draw_list(&self, picture: &mut Picture, list: &List, layout: &Layout, colours: &Colours) {
        let (sheet, small, dot) = (self.sheet(list, layout), layout.small_font(), layout.font.scale);
        let (title, subtitle) = self.headings(&list.page);
        let mark = picture.patches.len();
        draw_pair(picture, layout, self.top_line(layout), [title, ""], colours);
        for (place, line) in (0..).zip(small.wrap(&subtitle, layout.top.w)) {
            small.draw(
                picture,
                layout.top.x,
                layout.top.bottom() + place * small.height(),
                line,
                colours.ink,
            );
        }
        picture.fill(Rect { y: sheet.window.y - 3 * dot, h: dot, ..sheet.window }, colours.ink);
        picture.cast_shadow(mark, dot / 2, colours.shadow());

        picture.clipped(sheet.window, |picture| {
            for (place, (row, rect)) in sheet.rows.iter().enumerate() {
                if !rect.within(sheet.window).is_empty() {
                    draw_row(picture, row, *rect, place == list.selected, layout, colours);
                }
            }
        });
        if sheet.most_scroll() > 0 {
            let track = Rect { x: sheet.window.right() + dot, w: 2 * dot, ..sheet.window };
            let (above, h) = (track.h * sheet.scroll / sheet.length, track.h * track.h / sheet.length);
            picture.fill(track, colours.shadow());
            picture.fill(Rect { y: track.y + above, h, ..track }, colours.ink);
        }
    }
}

fn text_area(row: Rect, layout: &Layout) -> Rect {
    row.shrunk(2 * layout.font.scale, 0, 2 * layout.font.scale, 0)
}

fn draw_row(
    picture: &mut Picture,
    row: &Row,
    rect: Rect,
    selected: bool,
    layout: &Layout,
    colours: &Colours,
) {
    let (font, small, area) = (layout.font, layout.small_font(), text_area(rect, layout));
    let inverted = Colours { ink: colours.screen, ..*colours };
    if selected {
        picture.fill(rect, colours.ink);
    }
    let (mark, pen) = (picture.patches.len(), if selected { &inverted } else { colours });
    let notes = small.wrap(&row.note, area.w);
    let text = area.centred(area.w, font.height() + notes.len() as i32 * small.height());
    let mut line = Rect { h: font.height(), ..text };
    if selected && row.action.has_values() {
        let side = 7 * font.scale;
        line.w -= side;
        let arrow = Rect { x: line.right() + font.scale, ..line.centred(side, side) };
        sprites::ARROW.draw(picture, arrow, Heading::Right, pen.ink);
    }
    draw_pair(picture, layout, line, [&row.label, &row.value], pen);
    picture.cast_shadow(mark, if selected { 0 } else { font.scale / 2 }, colours.shadow());
    for (place, note) in (0..).zip(notes) {
        small.draw(picture, text.x, line.bottom() + place * small.height(), note, pen.ink);
    }
}
