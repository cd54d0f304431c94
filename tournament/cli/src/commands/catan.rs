use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;
use tournoi_catan::advice::{Advice, Choice, advise};
use tournoi_catan::{Board, Hex, Node};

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
        let (nodes, mut taken) = (board.nodes(), Vec::<&Node>::new());
        for text in &self.taken {
            let node =
                find(&nodes, text).map_err(|why| usage(format!("--taken {text:?}: {why}")))?;
            if let Some(near) = taken.iter().find(|near| near.id != node.id && near.crowds(node)) {
                return Err(usage(format!(
                    "--taken: nodes {} and {} are neighbours, which the distance rule forbids",
                    near.id, node.id
                )));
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
            print(format!("\nChance and yield are in 36ths.\n\n{}", tell(&advice)))?;
        }
        Ok(())
    }
}

fn find<'a>(nodes: &'a [Node], text: &str) -> Result<&'a Node, String> {
    if let Ok(id) = text.trim().trim_start_matches('#').parse::<usize>() {
        return nodes
            .iter()
            .find(|node| node.id == id)
            .ok_or(format!("the nodes are numbered from 1 to {}", nodes.len()));
    }
    let numbers: Vec<&str> = tournoi_games::list_items(text).collect();
    if numbers.len() != 6 {
        return Err("give a node's number, or its three tiles".to_owned());
    }
    let mut tiles =
        numbers.chunks(2).map(|pair| pair.join(",").parse()).collect::<Result<Vec<Hex>, _>>()?;
    tiles.sort();
    nodes
        .iter()
        .find(|node| node.tiles[..] == tiles)
        .ok_or("these tiles do not meet at a corner that touches land".to_owned())
}

fn row(node: &Node) -> Vec<String> {
    vec![
        node.id.to_string(),
        join(node.tiles.map(|tile| format!("({tile})")), " "),
        node.chance.to_string(),
        node.percent().to_string(),
        node.cards.to_string(),
        join(&node.numbers, " "),
        join(
            node.resources.iter().map(|(resource, cards)| format!("{} {cards}", resource.name())),
            ", ",
        ),
    ]
}

fn tell(advice: &Advice) -> String {
    let line = |choice: &Choice| {
        format!(
            "  {}: {}.",
            join(choice.nodes.iter().map(|id| format!("#{id}")), " and "),
            choice.reason
        )
    };
    let or_none = |lines: String| if lines.is_empty() { "  None.".to_owned() } else { lines };
    format!(
        "Best free nodes:\n{}\n\nBest pair of starting settlements:\n{}",
        or_none(join(advice.best.iter().map(line), "\n")),
        or_none(join(advice.pair.iter().map(line), ""))
    )
}
