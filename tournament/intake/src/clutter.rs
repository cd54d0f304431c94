//! What tools leave in a project, and no bot takes.

/// A folder that holds this file is a virtual environment, whatever its name.
pub(crate) const VIRTUAL_ENVIRONMENT_MARK: &str = "pyvenv.cfg";

const CLUTTER: [&str; 9] = [
    "__MACOSX",
    "__pycache__",
    "Thumbs.db",
    "desktop.ini",
    "node_modules",
    "site-packages",
    "target",
    "venv",
    "tournoi-sdk",
];

pub(crate) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || CLUTTER.contains(&name)
}
