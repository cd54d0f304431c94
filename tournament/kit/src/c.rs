//! The SDK that C and C++ share.

use tournoi_base::Locale;

use crate::files::{File, text};
use crate::locale::Translate;

pub fn header(locale: Locale) -> File {
    text("tournoi.h", locale.translate(include_str!("../../../bot-sdk/c/tournoi.h")))
}
