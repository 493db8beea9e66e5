//! The Tamayoke game.
