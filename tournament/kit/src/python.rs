//! The Python SDK and its starter projects.

use std::path::PathBuf;

use crate::files::{Files, text};

macro_rules! sdk_file {
    ($name:literal) => {
        text($name, include_str!(concat!("../../../bot-sdk/python/", $name)))
    };
}

macro_rules! template {
    ($folder:literal, $name:literal) => {
        text($name, include_str!(concat!("../templates/", $folder, "/", $name)))
    };
}

pub fn awale() -> (PathBuf, Vec<u8>) {
    sdk_file!("awale.py")
}

/// The tester, and what it needs.
pub fn support_files() -> Files {
    vec![
        sdk_file!("tester.py"),
        sdk_file!("tournoi.py"),
        sdk_file!("tournoi_board.py"),
        sdk_file!("tournoi_list.py"),
    ]
}

pub fn project() -> Files {
    [
        support_files(),
        vec![awale(), template!("python", "ia1.py"), template!("python", "README.md")],
    ]
    .concat()
}

/// The course's files, with their functions left to write.
pub fn skeleton() -> Files {
    let homework = vec![
        template!("skeleton", "awale.py"),
        template!("skeleton", "appli_awale.py"),
        template!("skeleton", "ia0.py"),
        template!("skeleton", "README.md"),
    ];
    [support_files(), homework].concat()
}
