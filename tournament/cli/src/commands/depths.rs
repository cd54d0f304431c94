use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use tournoi_base::{Size, Time};
use tournoi_core::Game;

use crate::depths::{Algorithm, Study, Trial, chart};
use crate::output::{self, TableFormat, join, note, print, print_rows, table};
use crate::{options, picture};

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
        let spinner = output::spinner("Searching");
        let study = Study::run(self.game, self.max_depth, self.game_time)?;
        drop(spinner);
        for (algorithm, reached) in
            Algorithm::ALL.map(|algorithm| (algorithm.name(), study.of(algorithm).count()))
        {
            if reached < self.max_depth as usize {
                note(format!(
                    "{algorithm} stopped at depth {reached}: its next game would pass --game-time {}.",
                    Time(self.game_time)
                ));
            }
        }
        if let Some(path) = &self.chart {
            picture::write(path, &chart::draw(&study, self.game.title()))?;
        }
        if self.format == TableFormat::Table {
            return print(text(&study));
        }
        let rows = study
            .costs
            .iter()
            .map(|trial| csv_row("cost", trial))
            .chain(study.grid.iter().map(|trial| csv_row("grid", trial)));
        print_rows(self.format, &study, &CSV_COLUMNS, rows)
    }
}

fn csv_row(study: &str, trial: &Trial) -> Vec<String> {
    let counts = [
        trial.depths[0].into(),
        trial.depths[1].into(),
        trial.moves as u64,
        trial.time_ns,
        trial.nodes,
        trial.peak_memory_bytes,
    ];
    let cells = [study, trial.algorithm.name()]
        .map(str::to_owned)
        .into_iter()
        .chain(counts.map(|count| count.to_string()));
    cells.chain([join(trial.winner, "")]).chain(trial.score.iter().map(i32::to_string)).collect()
}

fn text(study: &Study) -> String {
    let mut costs: Vec<&Trial> = study.costs.iter().collect();
    costs.sort_by_key(|trial| trial.depths[0]);
    let cost = |trial: &&Trial| {
        let (time, memory) =
            (Time(Duration::from_nanos(trial.time_ns)), Size(trial.peak_memory_bytes));
        vec![
            trial.depths[0].to_string(),
            trial.algorithm.name().to_owned(),
            trial.moves.to_string(),
            trial.nodes.to_string(),
            time.to_string(),
            memory.to_string(),
        ]
    };
    let result = |trial: &Trial| {
        format!(
            "{} {}",
            trial.winner.map_or("=".to_owned(), |seat| format!("P{seat}")),
            join(&trial.score, "-")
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
        "One game of {} against itself, at each depth:\n\n{}\n\nWho wins, with player 1's depth down and player 2's across:\n\n{}",
        study.game,
        table(
            &["depth", "algorithm", "moves", "nodes", "time", "peak memory"],
            &costs.iter().map(cost).collect::<Vec<_>>()
        ),
        table(&header, &rows)
    )
}
