//! A game together with what makes it worth watching.

use glam::vec2;
use tamayoke_sim::{Game, Input, Outcome};

use super::{Effects, Layout, Overlay, Scene, Setting, hud};

/// After this many ticks, an ending's fireworks are over and nothing more moves.
const FINALE_TICKS: u32 = 300;

/// A [`Game`] with its [`Effects`]: tick this in place of the game, and it can be drawn at any time.
pub struct Show {
    game: Game,
    effects: Effects,
    name: String,
    /// Ticks since the game was cleared or lost.
    finale: u32,
    /// Whether the next tick takes a continue.
    continuing: bool,
}

impl Show {
    /// `name` stands in for a title if the pattern has none.
    pub fn new(game: Game, name: &str) -> Self {
        Self { game, effects: Effects::default(), name: name.into(), finale: 0, continuing: false }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, for tools that reach in.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// What to call the pattern.
    pub fn title(&self) -> &str {
        let title = &self.game.world().rules().title;
        if title.is_empty() { &self.name } else { title }
    }

    /// Ticks since the game was cleared or lost.
    pub fn finale(&self) -> u32 {
        self.finale
    }

    /// Whether the game has ended and its finale is over.
    pub fn is_over(&self) -> bool {
        self.finale >= FINALE_TICKS
    }

    /// Has the next tick take a continue, and returns whether there was one to take.
    pub fn carry_on(&mut self) -> bool {
        self.continuing = self.game.world().can_continue();
        if self.continuing {
            self.finale = 0;
        }
        self.continuing
    }

    /// Runs one tick. A lost game stands still while its sparks die down.
    pub fn tick(&mut self, input: Input) -> tamayoke_sim::Result<()> {
        if std::mem::take(&mut self.continuing) {
            return self.follow(Input { carry_on: true, ..input });
        }
        let outcome = self.game.outcome();
        if outcome == Outcome::GameOver {
            self.effects.drift(self.game.world());
        } else {
            self.game.tick(if outcome == Outcome::Playing { input } else { Input::default() })?;
            self.effects.tick(self.game.world());
        }
        if outcome == Outcome::Cleared && self.finale == 0 {
            let field = self.game.world().rules().size;
            self.effects.celebrate(field * vec2(0.5, 0.4), field.min_element() * 0.45, 12);
        }
        self.finale = self.finale.saturating_add(u32::from(outcome != Outcome::Playing));
        Ok(())
    }

    /// Runs one tick with exactly `input`, whatever the outcome, as a recording needs.
    pub fn follow(&mut self, input: Input) -> tamayoke_sim::Result<()> {
        self.game.tick(input)?;
        self.effects.tick(self.game.world());
        Ok(())
    }

    /// The same show from its start.
    pub fn again(&self) -> tamayoke_sim::Result<Self> {
        Ok(Self::new(self.game.again()?, &self.name))
    }

    /// The moment `blend` of the way from the tick before (0) to the latest tick (1).
    pub fn scene(&self, blend: f32, setting: Setting) -> Scene<'_> {
        let frozen = self.game.outcome() == Outcome::GameOver;
        Scene { blend, frozen, ..Scene::new(self.game.world(), &self.effects, setting) }
    }

    /// Adds the game's own HUD: the panels that `layout` has room for, the boss's bar, and the ending.
    pub fn hud(&self, overlay: &mut Overlay, layout: &Layout, frame_rate: Option<f32>) {
        let world = self.game.world();
        hud::panels(overlay, layout, world, self.title(), frame_rate);
        self.field_hud(overlay, layout);
        hud::ending(overlay, layout, &self.game, self.finale);
    }

    /// Adds only what lies over the field during play.
    pub fn field_hud(&self, overlay: &mut Overlay, layout: &Layout) {
        hud::field(overlay, layout, self.game.world(), &self.effects);
    }
}
