//! Writes an SVG picture as it is, or as PNG.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use resvg::{tiny_skia, usvg};
use tournoi_base::{Message, message};

use crate::output::note_written;
use crate::toolchain::files;

const SCALE: f32 = 1.5;
const MAX_PIXELS_A_SIDE: f32 = 5000.0;

/// For an option that names a picture.
pub fn path(text: &str) -> Result<PathBuf, Message> {
    let is_known =
        [".png", ".svg"].iter().any(|extension| text.to_lowercase().ends_with(extension));
    is_known.then(|| text.into()).ok_or(message!("picture-extension"))
}

pub fn write(path: &Path, svg: &str) -> Result<()> {
    let is_svg = path.to_string_lossy().to_lowercase().ends_with(".svg");
    files::replace(path, &if is_svg { svg.into() } else { png(svg)? })?;
    note_written(path);
    Ok(())
}

/// With our own fonts, so that it is the same on any computer.
fn png(svg: &str) -> Result<Vec<u8>> {
    let mut options = usvg::Options::default();
    for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
        options.fontdb_mut().load_font_data(font.to_vec());
    }
    let tree = usvg::Tree::from_str(svg, &options)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = SCALE.min(MAX_PIXELS_A_SIDE / width.max(height));
    let mut pixels = tiny_skia::Pixmap::new((width * scale) as u32, (height * scale) as u32)
        .context(message!("picture-is-empty"))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}
