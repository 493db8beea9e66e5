//! Puts a frame together: backdrop, the playfield's one draw, bloom, and the HUD.

use anyhow::Result;
use glam::{UVec2, Vec2, uvec2};
use tamayoke_render::{Batch, Bloom, Camera, Offscreen, Renderer, Sprite, View};

use super::art::Art;
use super::backdrop::{Backdrop, Sky};
use super::bullets::BulletSprites;
use super::layout::{Layout, Surroundings};
use super::letters::Letters;
use super::notices::notices;
use super::options::PictureOptions;
use super::overlay::Overlay;
use super::pass::{begin_pass, clip};
use super::scene::Scene;
use super::world::WorldSprites;
use crate::platform::controls::Caps;
use crate::platform::gpu::Gpu;

/// Holds the art and the pipelines, and draws scenes with them. It keeps nothing of the game.
pub struct Painter {
    /// Spares a slow adapter: no bloom, and the backdrop is repainted a part at a time.
    pub is_low_detail: bool,
    /// The player's options.
    pub options: PictureOptions,
    /// What legends call the keys.
    pub caps: Caps,
    /// From 0 to 1 as the whole picture fades out.
    pub fade: f32,
    /// Messages to show over everything.
    pub notices: Vec<String>,
    gpu: Gpu,
    format: wgpu::TextureFormat,
    renderer: Renderer,
    backdrop: Backdrop,
    glow: Bloom,
    /// Where the playfield is drawn first, when it is to glow.
    unlit: Option<Offscreen>,
    art: Art,
    letters: Letters,
    bullets: BulletSprites,
    figures: Vec<Sprite>,
    view: View,
    batch: Batch,
    overlay: Overlay,
    draw_calls: u32,
}

impl Painter {
    /// Builds the pipelines for targets of `format`, an 8-bit one that is not sRGB.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Self> {
        let Gpu { device, queue, .. } = gpu;
        let mut art = Art::new(gpu);
        let mut glow = Bloom::new(device, queue, format)?;
        (glow.threshold, glow.intensity) = (0.5, 0.55);
        Ok(Self {
            is_low_detail: false,
            options: PictureOptions::default(),
            caps: Caps::default(),
            fade: 0.0,
            notices: Vec::new(),
            gpu: gpu.clone(),
            format,
            renderer: Renderer::new(device, format)?,
            backdrop: Backdrop::new(device, format, art.media.clone()),
            glow,
            unlit: None,
            bullets: BulletSprites::new(&mut art)?,
            letters: Letters::new(&art),
            art,
            figures: Vec::new(),
            view: View::new(device, queue),
            batch: Batch::new(device, queue),
            overlay: Overlay::new(gpu),
            draw_calls: 0,
        })
    }

    /// The device that it draws with.
    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// The format of the targets that it draws into.
    pub fn format(&self) -> wgpu::TextureFormat {
        self.format
    }

    /// How many draw calls the playfield's sprites took in the last frame.
    pub fn draw_calls(&self) -> u32 {
        self.draw_calls
    }

    /// Draws `scene` into `target`, under whatever `hud` adds. It does not wait for the GPU.
    pub fn draw(
        &mut self,
        target: &wgpu::TextureView,
        scene: &Scene,
        hud: impl FnOnce(&mut Overlay, &Layout),
    ) -> Result<wgpu::SubmissionIndex> {
        let picture = uvec2(target.texture().width(), target.texture().height());
        let field = scene.world.rules().size;
        let layout = Layout::new(scene.surroundings, picture, field);
        loop {
            if self.art.is_spent() || self.letters.are_too_many() {
                self.art = Art::new(&self.gpu);
                self.letters = Letters::new(&self.art);
                self.bullets = BulletSprites::new(&mut self.art)?;
                self.backdrop = Backdrop::new(&self.gpu.device, self.format, self.art.media.clone());
            }
            let sky = self.sky(scene);
            let camera = self.place(picture, &layout, scene, sky)?;
            self.upload(scene, sky, camera)?;
            if !self.art.is_spent() {
                break self.art.end_frame();
            }
        }
        self.overlay.begin(picture, layout.unit, scene.effects.seconds(scene.blend));
        self.overlay.caps.clone_from(&self.caps);
        self.overlay.options = self.options;
        self.overlay.props(scene, &layout);
        hud(&mut self.overlay, &layout);
        notices(&mut self.overlay, picture.as_vec2() / layout.unit, self.fade, &self.notices);
        self.overlay.upload()?;
        let submission = self.submit(target, picture, &layout, scene.surroundings);
        self.gpu.check().map(|()| submission)
    }

    fn sky<'a>(&self, &Scene { world, effects, blend, .. }: &Scene<'a>) -> Sky<'a> {
        let name = effects.backdrop.as_ref().unwrap_or(&world.backdrop).name();
        Sky {
            seconds: effects.seconds(blend),
            card: effects.spell.at(blend),
            name: self.art.or_usual("backdrop", name, "backdrop"),
            light: (1.0 - effects.dusk.at(blend)) * (1.0 - self.options.dimming),
        }
    }

    /// Aims the camera and the backdrop at the picture, or at the texture that bloom starts from.
    fn place(&mut self, picture: UVec2, layout: &Layout, scene: &Scene, sky: Sky) -> Result<Camera> {
        let Gpu { device, queue, .. } = &self.gpu;
        let (glows, size) =
            (!self.is_low_detail && scene.surroundings != Surroundings::Plain, layout.field.size.as_uvec2());
        self.unlit.take_if(|unlit| !glows || unlit.size() != size);
        if glows && self.unlit.is_none() {
            self.unlit = Some(Offscreen::new(device, queue, size, self.format)?);
        }
        let (camera, origin) = if glows {
            (scene.camera(size, self.options.shake), Vec2::ZERO)
        } else {
            (scene.camera(picture, self.options.shake).within(layout.field), layout.field.origin)
        };
        self.view.prepare(&camera);
        if scene.surroundings != Surroundings::Plain {
            self.backdrop.prepare(queue, layout, origin, sky, &scene.camera(size, 0.0));
        }
        Ok(camera)
    }

    fn upload(&mut self, scene: &Scene, sky: Sky, camera: Camera) -> Result<()> {
        let field = &scene.world.field;
        self.bullets.load(&mut self.art, &scene.world.images, sky.seconds)?;
        self.figures.clear();
        let Self { art, letters, bullets, figures: sprites, .. } = self;
        let mut world = WorldSprites { art, letters, camera, bullets, scene, options: self.options, sprites };
        if scene.surroundings != Surroundings::Plain {
            world.backdrop(sky.name, sky.light);
        }
        world.beneath_bullets();
        let split = world.sprites.len();
        world.above_bullets();
        let (beneath, above) = self.figures.split_at(split);
        self.batch.prepare_with(self.figures.len() + field.len(), |mut writer| {
            writer.extend_from_slice(beneath);
            self.bullets.pack(field, scene.world_blend(), self.options.colour_blind, &mut writer);
            writer.extend_from_slice(above);
        })?;
        Ok(())
    }

    fn submit(
        &mut self,
        target: &wgpu::TextureView,
        picture: UVec2,
        layout: &Layout,
        surroundings: Surroundings,
    ) -> wgpu::SubmissionIndex {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let scenery = surroundings != Surroundings::Plain;
        let copied =
            scenery && self.is_low_detail && self.backdrop.copy(&self.gpu.device, &mut encoder, target, layout);
        let playfield = |pass: &mut wgpu::RenderPass| {
            if scenery && !copied {
                self.backdrop.render_field(pass);
            }
            self.renderer.render(pass, &self.art.atlas, &self.view, &self.batch);
        };
        if let Some(unlit) = &self.unlit {
            playfield(&mut begin_pass(&mut encoder, unlit.view(), false));
            self.glow.prepare(&mut encoder, unlit);
        }
        let mut pass = begin_pass(&mut encoder, target, copied);
        if scenery && !copied {
            self.backdrop.render_surround(&mut pass, layout, picture);
        }
        let (corner, size) = (layout.field.origin, layout.field.size);
        clip(&mut pass, corner, corner + size);
        if self.unlit.is_some() {
            pass.set_viewport(corner.x, corner.y, size.x, size.y, 0.0, 1.0);
            self.glow.render(&mut pass);
        } else {
            playfield(&mut pass);
        }
        self.draw_calls = self.renderer.take_draw_calls();
        clip(&mut pass, Vec2::ZERO, picture.as_vec2());
        self.overlay.render(&self.renderer, &mut pass);
        self.renderer.take_draw_calls();
        drop(pass);
        self.gpu.queue.submit([encoder.finish()])
    }
}
