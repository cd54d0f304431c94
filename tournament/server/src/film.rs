//! A game's pictures, small enough to carry: each shape is kept once, and a move lists those that change.

use std::collections::HashMap;

use serde::Serialize;

use crate::refusal::{Refusal, Result};

/// The shapes of any number of games.
#[derive(Default, Serialize)]
#[serde(transparent)]
pub(crate) struct Shapes {
    texts: Vec<String>,
    #[serde(skip)]
    ids: HashMap<String, usize>,
}

/// For each picture of one game: its number of shapes, then a place and a shape for each change.
#[derive(Default, PartialEq, Serialize)]
#[serde(transparent)]
pub(crate) struct Frames {
    changes: Vec<Vec<usize>>,
    #[serde(skip)]
    shown: Vec<usize>,
}

/// Where one game's turns end, and where its points change.
#[derive(Default, Serialize)]
pub(crate) struct Milestones {
    /// The number of moves played at the end of each turn. Empty if each move is a turn.
    pub(crate) turns: Vec<usize>,
    /// A number of moves played, and each seat's points from then on.
    points: Vec<(usize, Vec<i32>)>,
}

impl Milestones {
    /// For the moment after `played` moves, of `moves` in all.
    pub(crate) fn add(
        &mut self,
        played: usize,
        moves: usize,
        ends_turn: bool,
        points: Option<Vec<i32>>,
    ) {
        self.turns.extend(ends_turn.then_some(played));
        if self.turns.len() == moves {
            self.turns.clear();
        }
        if points.as_ref() != self.points.last().map(|(_, points)| points) {
            self.points.extend(points.map(|points| (played, points)));
        }
    }
}

impl Shapes {
    fn id(&mut self, shape: &str) -> usize {
        self.ids.get(shape).copied().unwrap_or_else(|| {
            self.ids.insert(shape.to_owned(), self.texts.len());
            self.texts.push(shape.to_owned());
            self.texts.len() - 1
        })
    }
}

impl Frames {
    pub(crate) fn add(&mut self, shapes: &mut Shapes, svg: &str) {
        let parts = cut(svg);
        let mut changes = vec![parts.len()];
        self.shown.truncate(parts.len());
        for (place, part) in parts.into_iter().enumerate() {
            if self.shown.get(place).is_none_or(|&id| shapes.texts[id] != part) {
                let id = shapes.id(part);
                changes.extend([place, id]);
                match self.shown.get_mut(place) {
                    Some(shown) => *shown = id,
                    None => self.shown.push(id),
                }
            }
        }
        self.changes.push(changes);
    }
}

/// JSON that is safe inside a script element.
pub(crate) fn script_json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value).map_err(Refusal::internal)?.replace('<', "\\u003c"))
}

/// Cuts a picture after each of its root's children. However it is cut, the parts join up again.
fn cut(svg: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut depth = 0;
    let mut start = 0;
    let mut end = 0;
    for tag in svg.split_inclusive('>') {
        depth += if tag.contains("</") { -1 } else { i32::from(!tag.ends_with("/>")) };
        end += tag.len();
        if depth <= 1 {
            parts.push(&svg[start..end]);
            start = end;
        }
    }
    parts.push(&svg[start..]);
    parts
}
