//! Tests that reach inside a game, to arrange a position or to swap its secrets.
