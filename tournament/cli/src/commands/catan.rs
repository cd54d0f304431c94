use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;
use tournoi_base::{Message, message};
use tournoi_catan::advice::{Advice, Choice, advise};
use tournoi_catan::{Board, Hex, Node};
use tournoi_views::spreadsheet::Cell;

use crate::failure::usage;
use crate::output::{TableFormat, join, print, print_rows};
use crate::{picture, text_file};

const COLUMNS: [&str; 7] = ["node", "tiles", "chance", "percent", "yield", "numbers", "resources"];

#[derive(Args)]
pub struct Catan {
    /// A file with one tile a line: 0,1=mouton,5
    board: PathBuf,
    /// The picture to draw, as .png or .svg
    #[arg(short, long, value_name = "FILE", default_value = "hexagones.png", value_parser = picture::path)]
    output: PathBuf,
    /// A node that is settled: its number, or its tiles as "0,0 0,1 1,1". Repeat it for each
    #[arg(long, value_name = "NODE", allow_hyphen_values = true)]
    taken: Vec<String>,
    /// How many free nodes to advise
    #[arg(long, value_name = "N", default_value_t = 5)]
    top: usize,
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
}

impl Catan {
    pub fn run(self) -> Result<()> {
        let board: Board = text_file::read(&self.board)?
            .parse()
            .with_context(|| self.board.display().to_string())?;
        let nodes = board.nodes();
        let mut taken: Vec<&Node> = Vec::new();
        for text in &self.taken {
            let node = find(&nodes, text).map_err(|why| {
                usage(message!("at-place", place = format!("--taken {text:?}"), why = why))
            })?;
            if let Some(near) = taken.iter().find(|near| near.id != node.id && near.crowds(node)) {
                return Err(usage(message!("catan-neighbours", first = near.id, second = node.id)));
            }
            taken.push(node);
        }
        let advice = advise(&nodes, &taken, self.top);
        picture::write(
            &self.output,
            &tournoi_catan::picture::draw(&board, &nodes, &taken, &advice),
        )?;

        let ids: Vec<usize> = taken.iter().map(|node| node.id).collect();
        print_rows(
            self.format,
            &json!({"nodes": nodes, "taken": ids, "advice": advice}),
            &COLUMNS,
            nodes.iter().map(row),
        )?;
        if self.format == TableFormat::Table {
            print(format!("\n{}\n\n{}", message!("catan-unit"), advice_text(&advice)))?;
        }
        Ok(())
    }
}

fn find<'a>(nodes: &'a [Node], text: &str) -> Result<&'a Node, Message> {
    if let Ok(id) = text.trim().trim_start_matches('#').parse::<usize>() {
        return nodes
            .iter()
            .find(|node| node.id == id)
            .ok_or(message!("catan-no-such-node", count = nodes.len()));
    }
    let numbers: Vec<&str> = tournoi_games::list_items(text).collect();
    if numbers.len() != 6 {
        return Err(message!("catan-name-a-node"));
    }
    let mut tiles =
        numbers.chunks(2).map(|pair| pair.join(",").parse()).collect::<Result<Vec<Hex>, _>>()?;
    tiles.sort();
    nodes.iter().find(|node| node.tiles[..] == tiles).ok_or(message!("catan-no-corner"))
}

fn row(node: &Node) -> Vec<Cell> {
    let figures = [
        node.id.to_string(),
        join(node.tiles.map(|tile| format!("({tile})")), " "),
        node.chance.to_string(),
        node.percent().to_string(),
        node.cards.to_string(),
        join(&node.numbers, " "),
    ];
    let resources = node
        .resources
        .iter()
        .map(|(resource, cards)| Message::join([resource.name(), Message::verbatim(cards)], " "));
    figures.into_iter().map(Cell::from).chain([Message::join(resources, ", ").into()]).collect()
}

fn advice_text(advice: &Advice) -> String {
    let sentence = |choice: &Choice| {
        let ids = choice.nodes.iter().map(|id| Message::verbatim(format!("#{id}")));
        let nodes = ids.reduce(|others, last| message!("catan-and", others = others, last = last));
        format!("{}.", message!("at-place", place = nodes.unwrap_or_default(), why = choice.reason))
    };
    let section = |title: Message, choices: &[Choice]| match choices {
        [] => format!("{title}\n  {}", message!("catan-no-choice")),
        _ => format!("{title}\n  {}", join(choices.iter().map(sentence), "\n  ")),
    };
    let best = section(message!("catan-best-nodes"), &advice.best);
    let pair = section(message!("catan-best-pair"), advice.pair.as_slice());
    format!("{best}\n\n{pair}")
}
