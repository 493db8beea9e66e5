//! Bullets, lasers, patterns and rules.
