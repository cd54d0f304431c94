//! Who may do and see what. The API and the pages ask here, and decide nothing of it themselves.

pub(crate) mod games;
mod guards;
mod privacy;
pub(crate) mod role;

pub(crate) use guards::{body_limit, is_hand_in};
