//! Draws the icons in `assets/` from the game's own art: `cargo run --example icons`.

use std::error::Error;
use std::fs::File;

use lcd_snake::lcd::icon;

/// A file, its side in pixels, and the percentage of that which the art spans. A mask may cut a
/// maskable icon down to a circle of 80%.
const ICONS: [(&str, i32, i32); 4] =
    [("icon-192", 192, 72), ("icon-512", 512, 72), ("icon-maskable", 512, 54), ("apple-touch-icon", 180, 66)];

fn main() -> Result<(), Box<dyn Error>> {
    for (name, side, percent) in ICONS {
        let file = File::create(format!("{}/assets/{name}.png", env!("CARGO_MANIFEST_DIR")))?;
        let mut encoder = png::Encoder::new(file, side as u32, side as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        let bytes: Vec<u8> = icon(side, percent).pixels().into_iter().flat_map(|colour| colour.0).collect();
        encoder.write_header()?.write_image_data(&bytes)?;
    }
    Ok(())
}
