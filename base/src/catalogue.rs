//! Every sentence, in both languages. They are in `locales/`, in one Fluent file a subject.

use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use include_dir::{Dir, include_dir};

use crate::Locale;

type Bundle = FluentBundle<FluentResource>;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");
/// The Rust SDK ships the games, so their sentences stay beside them.
const GAMES_IN_ENGLISH: &str = include_str!("../../games/src/locales/en.ftl");
const GAMES_IN_FRENCH: &str = include_str!("../../games/src/locales/fr.ftl");

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| read(Locale::English, GAMES_IN_ENGLISH));
static FRENCH: LazyLock<Bundle> = LazyLock::new(|| read(Locale::French, GAMES_IN_FRENCH));

pub(crate) fn bundle(locale: Locale) -> &'static Bundle {
    match locale {
        Locale::English => &ENGLISH,
        Locale::French => &FRENCH,
    }
}

fn read(locale: Locale, games: &str) -> Bundle {
    let language: unic_langid::LanguageIdentifier = locale.code().parse().expect("a valid code");
    let mut bundle = FluentBundle::new_concurrent(vec![language]);
    // The marks would show in terminals, and be copied with names.
    bundle.set_use_isolating(false);
    let files = FILES.get_dir(locale.code()).into_iter().flat_map(Dir::files);
    for source in files.filter_map(|file| file.contents_utf8()).chain([games]) {
        let resource = FluentResource::try_new(source.to_owned());
        let resource = resource.map_err(|(_, errors)| errors).expect("valid Fluent");
        bundle.add_resource(resource).expect("no code twice");
    }
    bundle
}
