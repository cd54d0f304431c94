//! Games between a bot and a person, whose moves come from the parent.

use tournoi_core::referee::Referee;
use tournoi_core::{Fixture, Player, Settings, Stop, Turn, Unplayed};
use tournoi_runner::{Arena, Lasting, RunError};

use super::Parent;
use crate::protocol::{Message, News, Order};

pub(super) fn run(
    parent: &Parent,
    settings: &Settings,
    arena: &Arena,
    mut fixture: Fixture,
) -> Result<(), RunError> {
    let mut bot = Lasting::new(arena, 0);
    loop {
        let bot_index = 1 - fixture.players[0];
        let mut players: [&mut dyn Player; 2] =
            [bot.player(fixture.seeds[bot_index]), &mut Person(parent)];
        players.rotate_right(bot_index);
        let played =
            Referee::new(settings.rules()?.start(fixture.game_seed)?, &[])?.play(&mut players)?;
        bot.hear(1 + bot_index as u8, fixture.game_seed, &played)?;
        match parent.ask(&Message::News(News::Over(played))) {
            Some((Order::Again(next), _)) => fixture = next,
            _ => return Ok(()),
        }
    }
}

struct Person<'a>(&'a Parent);

impl Player for Person<'_> {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<i32, Stop> {
        match self
            .0
            .ask(&Message::News(News::Turn(turn.all_moves.iter().map(|ply| ply.number).collect())))
        {
            Some((Order::Move(number), _)) => Ok(number),
            _ => Err(Stop::Unplayed(Unplayed::Interrupted)),
        }
    }
}
