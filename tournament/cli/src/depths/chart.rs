//! The study as SVG: three costs by depth, and who wins.

use std::time::Duration;

use tournoi_base::{Size, Time};
use tournoi_views::words::join;

use super::{Algorithm, Study, Trial};

const PANEL: (f64, f64) = (420.0, 270.0);
const COLUMNS: [f64; 2] = [100.0, 640.0];
const ROWS: [f64; 2] = [120.0, 500.0];
const LINES: [&str; 2] = ["#c8551b", "#17699e"];
/// A draw, then a win for each player.
const RESULTS: [(&str, &str); 3] =
    [("#e3e0d8", "draw"), ("#f4c66b", "player 1 wins"), ("#a5d3e6", "player 2 wins")];

struct Panel {
    title: &'static str,
    value: fn(&Trial) -> u64,
    label: fn(u64) -> String,
    is_logarithmic: bool,
}

const PANELS: [Panel; 3] = [
    Panel {
        title: "Time for a game (log scale)",
        value: |trial| trial.time_ns,
        label: |ns| Time(Duration::from_nanos(ns)).to_string(),
        is_logarithmic: true,
    },
    Panel {
        title: "Nodes in a game (log scale)",
        value: |trial| trial.nodes,
        label: rounded,
        is_logarithmic: true,
    },
    Panel {
        title: "Peak memory",
        value: |trial| trial.peak_memory_bytes,
        label: |bytes| Size(bytes).to_string(),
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

fn text(x: f64, y: f64, size: f64, anchor: &str, words: impl std::fmt::Display) -> String {
    format!(
        r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" text-anchor="{anchor}">{words}</text>"#
    )
}

fn swatch(x: f64, y: f64, colour: &str, words: &str) -> String {
    format!(r#"<rect x="{x}" y="{}" width="16" height="16" rx="3" fill="{colour}"/>"#, y - 13.0)
        + &text(x + 22.0, y, 14.0, "start", words)
}

pub fn draw(study: &Study, title: &str) -> String {
    let mut shapes =
        text(30.0, 44.0, 24.0, "start", format!("{title}: minimax and alpha-beta by depth"));
    shapes +=
        &(swatch(850.0, 42.0, LINES[0], "minimax") + &swatch(960.0, 42.0, LINES[1], "alpha-beta"));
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
    let values = || study.costs.iter().map(|trial| (panel.value)(trial).max(1));
    let (least, most) = (values().min().unwrap_or(1), values().max().unwrap_or(1));
    let ticks: Vec<u64> = match panel.is_logarithmic {
        true => (least.ilog10()..=most.ilog10() + 1).map(|power| 10_u64.pow(power)).collect(),
        false => (0..=4).map(|quarter| quarter * most.max(4).next_power_of_two() / 4).collect(),
    };
    let scale = |value: u64| {
        if panel.is_logarithmic { (value.max(1) as f64).log10() } else { value as f64 }
    };
    let (bottom, top) = (scale(ticks[0]), scale(ticks[ticks.len() - 1]));
    let deepest = study.costs.iter().map(|trial| trial.depths[0]).max().unwrap_or(1);
    let x = |depth: u32| PANEL.0 * (f64::from(depth) - 0.5) / f64::from(deepest);
    let y = |value: u64| PANEL.1 * (top - scale(value)) / (top - bottom);

    let mut shapes = text(0.0, -20.0, 17.0, "start", panel.title)
        + &text(PANEL.0 / 2.0, PANEL.1 + 42.0, 14.0, "middle", "depth");
    for &tick in &ticks {
        shapes += &format!(r##"<path d="M0 {:.1}h{}" stroke="#ddd"/>"##, y(tick), PANEL.0);
        shapes += &text(-8.0, y(tick) + 4.0, 13.0, "end", (panel.label)(tick));
    }
    shapes.extend((1..=deepest).map(|depth| text(x(depth), PANEL.1 + 20.0, 13.0, "middle", depth)));
    // The second is thinner, so that both show where they coincide.
    for ((algorithm, colour), width) in Algorithm::ALL.into_iter().zip(LINES).zip([4.0, 2.0]) {
        let points: Vec<(f64, f64)> = study
            .of(algorithm)
            .map(|trial| (x(trial.depths[0]), y((panel.value)(trial))))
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
    let mut shapes = text(0.0, -20.0, 17.0, "start", "Who wins, and the score")
        + &text(PANEL.0 / 2.0, PANEL.1 + 42.0, 14.0, "middle", "player 2's depth");
    shapes += &format!(
        r#"<g transform="rotate(-90)">{}</g>"#,
        text(-PANEL.1 / 2.0, -38.0, 14.0, "middle", "player 1's depth")
    );
    for trial in &study.grid {
        let [y, x] = [(trial.depths[0], tall), (trial.depths[1], wide)]
            .map(|(depth, side)| f64::from(depth - 1) * side);
        let colour = RESULTS[usize::from(trial.winner.unwrap_or(0))].0;
        shapes += &format!(
            r##"<rect x="{x:.1}" y="{y:.1}" width="{wide:.1}" height="{tall:.1}" fill="{colour}" stroke="#fff" stroke-width="2"/>"##
        );
        shapes += &text(
            x + wide / 2.0,
            y + tall / 2.0 + 4.0,
            (wide / 3.6).min(14.0),
            "middle",
            join(&trial.score, "–"),
        );
        if trial.depths[0] == trial.depths[1] {
            shapes += &text(-10.0, y + tall / 2.0 + 4.0, 13.0, "end", trial.depths[0]);
            shapes += &text(x + wide / 2.0, PANEL.1 + 20.0, 13.0, "middle", trial.depths[1]);
        }
    }
    shapes.extend(
        [(1, 20.0), (2, 170.0), (0, 320.0)]
            .map(|(result, x)| swatch(x, PANEL.1 + 72.0, RESULTS[result].0, RESULTS[result].1)),
    );
    shapes
}
