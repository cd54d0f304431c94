use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use tournoi_base::{Size, message};
use tournoi_core::Game;
use tournoi_core::depths::{Algorithm, Study, StudyGame};
use tournoi_views::amounts::amount;

use crate::failure::usage;
use crate::options::SeatsOption;
use crate::output::{self, TableFormat, join, note, print, print_rows, table};
use crate::{depths_chart, options, picture};

const CSV_COLUMNS: [&str; 11] = [
    "study",
    "algorithm",
    "depth_1",
    "depth_2",
    "moves",
    "time_ns",
    "nodes",
    "peak_memory_bytes",
    "winner",
    "score_1",
    "score_2",
];

#[derive(Args)]
pub struct Depths {
    /// The game to study
    #[arg(long, default_value = "awale", value_parser = crate::game::parse)]
    game: &'static dyn Game,
    #[command(flatten)]
    seats: SeatsOption,
    /// The deepest search
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = value_parser!(u32).range(1..=20))]
    max_depth: u32,
    /// An algorithm stops at the depth before one game would take this long
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = options::duration)]
    game_time: Duration,
    /// Also draw a chart, as .png or .svg
    #[arg(short = 'o', long, visible_alias = "output", value_name = "FILE", value_parser = picture::path)]
    chart: Option<PathBuf>,
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
}

impl Depths {
    pub fn run(self) -> Result<()> {
        let game = match self.seats.seats {
            None => self.game.with_seats(2).unwrap_or(self.game),
            Some(_) => self.seats.seat(self.game)?,
        };
        if game.seats() > 2 {
            return Err(usage(message!("depths-needs-two-seats", seats = game.seats())));
        }
        let spinner = output::spinner(message!("spinner-searching"));
        let study = Study::run(game, self.max_depth, self.game_time)?;
        drop(spinner);
        for algorithm in Algorithm::ALL {
            let reached = study.of(algorithm).count();
            if reached < self.max_depth as usize {
                note(message!(
                    "depths-stopped",
                    algorithm = algorithm.to_string(),
                    depth = reached,
                    time = self.game_time
                ));
            }
        }
        if let Some(path) = &self.chart {
            picture::write(path, &depths_chart::draw(&study, self.game.title()))?;
        }
        if self.format == TableFormat::Table {
            return print(text(&study));
        }
        let rows = study
            .costs
            .iter()
            .map(|played| csv_row("cost", played))
            .chain(study.grid.iter().map(|played| csv_row("grid", played)));
        print_rows(self.format, &study, &CSV_COLUMNS, rows)
    }
}

fn csv_row(study: &str, played: &StudyGame) -> Vec<String> {
    let counts = [
        played.depths[0].into(),
        played.depths[1].into(),
        played.moves as u64,
        played.time_ns,
        played.nodes,
        played.peak_memory_bytes,
    ];
    let cells = [study.to_owned(), played.algorithm.to_string()]
        .into_iter()
        .chain(counts.map(|count| count.to_string()));
    cells.chain([join(played.winner, "")]).chain(played.score.iter().map(i32::to_string)).collect()
}

fn text(study: &Study) -> String {
    let mut costs: Vec<&StudyGame> = study.costs.iter().collect();
    costs.sort_by_key(|played| played.depths[0]);
    let cost = |played: &&StudyGame| {
        vec![
            played.depths[0].to_string(),
            played.algorithm.to_string(),
            played.moves.to_string(),
            played.nodes.to_string(),
            amount(Duration::from_nanos(played.time_ns)).to_string(),
            amount(Size(played.peak_memory_bytes)).to_string(),
        ]
    };
    let result = |played: &StudyGame| {
        format!(
            "{} {}",
            played
                .winner
                .map_or("=".to_owned(), |seat| message!("depths-winner", seat = seat).to_string()),
            join(&played.score, "-")
        )
    };
    let rows: Vec<Vec<String>> = study
        .grid_rows()
        .map(|row| {
            [row[0].depths[0].to_string()].into_iter().chain(row.iter().map(result)).collect()
        })
        .collect();
    let header: Vec<&str> = ["depth"].into_iter().chain(rows.iter().map(|row| &*row[0])).collect();
    format!(
        "{}\n\n{}\n\n{}\n\n{}",
        message!("depths-costs-title", game = study.game),
        table(
            &["depth", "algorithm", "moves", "nodes", "time", "peak memory"],
            &costs.iter().map(cost).collect::<Vec<_>>()
        ),
        message!("depths-grid-title"),
        table(&header, &rows)
    )
}
