//! The built-in patterns and stages, embedded so that any kind of install carries them.
