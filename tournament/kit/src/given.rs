//! What every group has in common before it begins.

use tournoi_base::Locale;
use tournoi_core::{Game, Language};

use crate::python::GUIDE_EXAMPLE;
use crate::starter::starter;

/// All the Python that tournoi gives to a class which plays `game`.
pub fn given_code(game: &dyn Game) -> Vec<String> {
    let starters = Locale::ALL.into_iter().flat_map(|locale| {
        [false, true].map(|skeleton| starter(Language::Python, game, locale, skeleton, ""))
    });
    let files = starters.flatten().flat_map(|starter| starter.files);
    let code =
        files.filter(|(path, _)| path.extension().is_some_and(|extension| extension == "py"));
    let texts = code.map(|(_, content)| String::from_utf8_lossy(&content).into_owned());
    texts.chain([GUIDE_EXAMPLE.to_owned()]).collect()
}
