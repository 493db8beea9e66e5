#![doc = include_str!("../README.md")]
//! <style>img[src$=".jpg"] { display: none }</style>

mod atlas;
mod batch;
mod bloom;
mod camera;
mod columns;
mod error;
mod gpu;
mod laser;
mod offscreen;
mod renderer;
mod sprite;
mod staging;
mod target;
mod view;
mod writer;

pub use atlas::{Atlas, Image, ImageStyle};
pub use batch::Batch;
pub use bloom::Bloom;
pub use camera::{Camera, Rect};
pub use error::Error;
pub use glam::{self, UVec2, Vec2, uvec2, vec2};
pub use laser::Laser;
pub use offscreen::Offscreen;
pub use renderer::Renderer;
pub use sprite::Sprite;
pub use target::TargetFormat;
pub use view::View;
pub use wgpu;
pub use writer::SpriteWriter;
