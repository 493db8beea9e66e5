//! Every WGSL source, embedded so that any kind of install carries them.
