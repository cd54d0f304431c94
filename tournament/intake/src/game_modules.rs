//! The source of a teacher's Python game, as the modules that its bots import.

use tournoi_core::Game;

use crate::Bundle;

const ADAPTER: &str = include_str!("../../../bot-sdk/python/tournoi_game.py");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameModules {
    /// The file with the game's class, and then those that it imports.
    pub files: Vec<(String, Vec<u8>)>,
    /// `tournoi_game.py`, for this class and this number of seats.
    pub adapter: String,
}

impl GameModules {
    /// The custom section in which a plugin keeps its source, as a bundle whose function is the class.
    pub const SECTION: &str = "tournoi:python-game";
    pub const ADAPTER_FILE: &str = "tournoi_game.py";

    /// `None` unless the game is a plugin that was built with its source, and has no secrets.
    pub fn of(game: &dyn Game) -> Option<Self> {
        let file = game.file().filter(|_| !game.hides())?;
        let source = Bundle::decode(Bundle::section(&file.wasm, Self::SECTION)?)?;
        Self::new(source, game.seats(), &game.seat_range().collect::<Vec<_>>())
    }

    fn new(source: Bundle, seats: u8, choices: &[u8]) -> Option<Self> {
        let module = source.files[0].0.strip_suffix(".py")?;
        let import = format!("from {module} import {} as", source.function?);
        let adapter = ADAPTER
            .replace("from game import Game as", &import)
            .replace("SEATS = 2", &format!("SEATS = {seats}"))
            .replace("SEAT_CHOICES = [2]", &format!("SEAT_CHOICES = {choices:?}"));
        Some(Self { files: source.files, adapter })
    }

    /// The name of the module with the class.
    pub fn name(&self) -> &str {
        self.files[0].0.trim_end_matches(".py")
    }

    /// A bot keeps its own copy of a game's file, which it may have changed. But its adapter may
    /// be for another number of seats, so that is always replaced.
    pub fn add_to(&self, bot: &mut Bundle) {
        let adapter = (Self::ADAPTER_FILE.to_owned(), self.adapter.clone().into_bytes());
        for (path, content) in &mut bot.files[1..] {
            if path.rsplit('/').next() == Some(Self::ADAPTER_FILE) {
                content.clone_from(&adapter.1);
            }
        }
        for file in self.files.iter().chain([&adapter]) {
            if !bot.has(&file.0) {
                bot.files.push(file.clone());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundle(files: &[(&str, &str)]) -> Bundle {
        let files = files.iter().map(|&(path, content)| (path.into(), content.into())).collect();
        Bundle { files, function: Some("Race".into()) }
    }

    #[test]
    fn a_bot_keeps_its_own_rules_but_is_told_the_arenas_seats() {
        let source = bundle(&[("game.py", "rules"), ("track.py", "track")]);
        let modules = GameModules::new(source, 3, &[2, 3, 4]).unwrap();
        for line in ["from game import Race as Game", "SEATS = 3", "SEAT_CHOICES = [2, 3, 4]"] {
            assert!(modules.adapter.lines().any(|found| found == line), "{line}");
        }
        let mut bot = bundle(&[("a/ia.py", ""), ("a/tournoi_game.py", "old"), ("game.py", "own")]);
        modules.add_to(&mut bot);
        let expected = [
            ("a/ia.py", ""),
            ("a/tournoi_game.py", &modules.adapter),
            ("game.py", "own"),
            ("track.py", "track"),
            ("tournoi_game.py", &modules.adapter),
        ];
        assert_eq!(bot, bundle(&expected));
    }
}
