//! The study of depths as SVG: three costs by depth, and who wins.

use std::fmt::Display;
use std::time::Duration;

use askama::filters::{Html, escape};
use tournoi_base::{Message, Size, message};
use tournoi_core::Verdict;
use tournoi_core::depths::{Algorithm, Study, StudyGame};
use tournoi_views::amounts::amount;
use tournoi_views::names;
use tournoi_views::words::join;

const PANEL: (f64, f64) = (420.0, 270.0);
const COLUMNS: [f64; 2] = [100.0, 640.0];
const ROWS: [f64; 2] = [120.0, 500.0];
const LINES: [&str; 2] = ["#c8551b", "#17699e"];
/// A draw, then a win for each player.
const RESULT_COLOURS: [&str; 3] = ["#e3e0d8", "#f4c66b", "#a5d3e6"];

struct Panel {
    title: fn() -> Message,
    value: fn(&StudyGame) -> u64,
    label: fn(u64) -> String,
    is_logarithmic: bool,
}

const PANELS: [Panel; 3] = [
    Panel {
        title: || message!("chart-time"),
        value: |played| played.time_ns,
        label: |ns| amount(Duration::from_nanos(ns)).to_string(),
        is_logarithmic: true,
    },
    Panel {
        title: || message!("chart-nodes"),
        value: |played| played.nodes,
        label: rounded,
        is_logarithmic: true,
    },
    Panel {
        title: || message!("label-peak-memory"),
        value: |played| played.peak_memory_bytes,
        label: |bytes| amount(Size(bytes)).to_string(),
        is_logarithmic: false,
    },
];

fn rounded(count: u64) -> String {
    let (size, unit) = [(1_000_000_000, " G"), (1_000_000, " M"), (1000, " k")]
        .into_iter()
        .find(|unit| count >= unit.0)
        .unwrap_or((1, ""));
    format!("{}{unit}", count / size)
}

fn text(x: f64, y: f64, size: f64, anchor: &str, words: impl Display) -> String {
    // A plugin chooses its own title.
    let Ok(words) = escape(words, Html);
    format!(
        r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" text-anchor="{anchor}">{words}</text>"#
    )
}

fn swatch(x: f64, y: f64, colour: &str, words: impl Display) -> String {
    format!(r#"<rect x="{x}" y="{}" width="16" height="16" rx="3" fill="{colour}"/>"#, y - 13.0)
        + &text(x + 22.0, y, 14.0, "start", words)
}

pub fn draw(study: &Study, title: &str) -> String {
    let mut shapes = text(30.0, 44.0, 24.0, "start", message!("chart-title", title = title));
    shapes += &(swatch(850.0, 42.0, LINES[0], "minimax")
        + &swatch(960.0, 42.0, LINES[1], message!("chart-alpha-beta")));
    let panels = PANELS.iter().map(|panel| costs(study, panel)).chain([grid(study)]);
    for (index, panel) in panels.enumerate() {
        shapes += &format!(
            r#"<g transform="translate({} {})">{panel}</g>"#,
            COLUMNS[index % 2],
            ROWS[index / 2]
        );
    }
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="1100" height="860" viewBox="0 0 1100 860" font-family="DejaVu Sans, sans-serif" fill="#23201b"><rect width="1100" height="860" fill="#fff"/>{shapes}</svg>"##
    )
}

fn costs(study: &Study, panel: &Panel) -> String {
    let values = || study.costs.iter().map(|played| (panel.value)(played).max(1));
    let (least, most) = (values().min().unwrap_or(1), values().max().unwrap_or(1));
    let ticks: Vec<u64> = match panel.is_logarithmic {
        true => (least.ilog10()..=most.ilog10() + 1).map(|power| 10_u64.pow(power)).collect(),
        false => (0..=4).map(|quarter| quarter * most.max(4).next_power_of_two() / 4).collect(),
    };
    let scale = |value: u64| {
        if panel.is_logarithmic { (value.max(1) as f64).log10() } else { value as f64 }
    };
    let (bottom, top) = (scale(ticks[0]), scale(ticks[ticks.len() - 1]));
    let deepest = study.costs.iter().map(|played| played.depths[0]).max().unwrap_or(1);
    let x = |depth: u32| PANEL.0 * (f64::from(depth) - 0.5) / f64::from(deepest);
    let y = |value: u64| PANEL.1 * (top - scale(value)) / (top - bottom);

    let mut shapes = text(0.0, -20.0, 17.0, "start", (panel.title)())
        + &text(
            PANEL.0 / 2.0,
            PANEL.1 + 42.0,
            14.0,
            "middle",
            tournoi_views::words::column_heading("depth"),
        );
    for &tick in &ticks {
        shapes += &format!(r##"<path d="M0 {:.1}h{}" stroke="#ddd"/>"##, y(tick), PANEL.0);
        shapes += &text(-8.0, y(tick) + 4.0, 13.0, "end", (panel.label)(tick));
    }
    shapes.extend((1..=deepest).map(|depth| text(x(depth), PANEL.1 + 20.0, 13.0, "middle", depth)));
    // The second is thinner, so that both show where they coincide.
    for ((algorithm, colour), width) in Algorithm::ALL.into_iter().zip(LINES).zip([4.0, 2.0]) {
        let points: Vec<(f64, f64)> = study
            .of(algorithm)
            .map(|played| (x(played.depths[0]), y((panel.value)(played))))
            .collect();
        let path = join(points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")), " ");
        shapes.extend((points.len() > 1).then(|| format!(r#"<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)));
        shapes.extend(points.iter().map(|(x, y)| {
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{}" fill="{colour}"/>"#, width + 2.0)
        }));
    }
    shapes
}

fn grid(study: &Study) -> String {
    let count = study.grid_rows().len() as f64;
    let (wide, tall) = (PANEL.0 / count, PANEL.1 / count);
    let mut shapes = text(0.0, -20.0, 17.0, "start", message!("chart-results"))
        + &text(
            PANEL.0 / 2.0,
            PANEL.1 + 42.0,
            14.0,
            "middle",
            message!("chart-players-depth", seat = 2),
        );
    shapes += &format!(
        r#"<g transform="rotate(-90)">{}</g>"#,
        text(-PANEL.1 / 2.0, -38.0, 14.0, "middle", message!("chart-players-depth", seat = 1))
    );
    for played in &study.grid {
        let [y, x] = [(played.depths[0], tall), (played.depths[1], wide)]
            .map(|(depth, side)| f64::from(depth - 1) * side);
        let colour = RESULT_COLOURS[usize::from(played.winner.unwrap_or(0))];
        shapes += &format!(
            r##"<rect x="{x:.1}" y="{y:.1}" width="{wide:.1}" height="{tall:.1}" fill="{colour}" stroke="#fff" stroke-width="2"/>"##
        );
        shapes += &text(
            x + wide / 2.0,
            y + tall / 2.0 + 4.0,
            (wide / 3.6).min(14.0),
            "middle",
            join(&played.score, "–"),
        );
        if played.depths[0] == played.depths[1] {
            shapes += &text(-10.0, y + tall / 2.0 + 4.0, 13.0, "end", played.depths[0]);
            shapes += &text(x + wide / 2.0, PANEL.1 + 20.0, 13.0, "middle", played.depths[1]);
        }
    }
    let y = PANEL.1 + 72.0;
    for (seat, x) in [(1, 20.0), (2, 170.0)] {
        shapes += &swatch(x, y, RESULT_COLOURS[seat], message!("chart-player-wins", seat = seat));
    }
    shapes + &swatch(320.0, y, RESULT_COLOURS[0], names::verdict(Verdict::Draw))
}

#[cfg(test)]
mod tests {
    use tournoi_core::registry;

    use super::*;

    #[test]
    fn a_title_is_never_markup() {
        let study = Study::run(registry::find("hexapawn").unwrap(), 1, Duration::MAX).unwrap();
        let svg = draw(&study, "Q&A <script>");
        assert!(svg.contains("Q&#38;A &#60;script&#62;: minimax"), "{svg}");
    }
}
