//! Instanced sprites in one draw call.
