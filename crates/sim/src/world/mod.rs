//! Everything in play, and the order in which a tick treats it.

mod bomb;
mod enemy;
mod event;
mod follow;
mod happening;
mod hash;
mod items;
mod phase;
mod player;
mod rules;
mod score;
mod ship;
mod show;
mod stage;
mod targets;
mod terms;
mod weapons;

use std::sync::Arc;

pub use bomb::Bomb;
pub use enemy::{Enemy, EnemyId};
pub use event::Event;
pub use follow::{Follower, Leader};
pub use happening::{Happening, Topic};
pub use items::{Drops, Item, ItemKind};
pub use phase::{Ending, Phase};
pub use player::{Input, Player, PlayerState};
pub use rules::{OnHit, Rules};
pub use score::{CardResult, Stats};
pub use ship::{BombKind, Gun, Ship};
pub use show::{Align, Ease, Eased, Font, Layer, Meter, Prop, Show, Sound, Viewpoint};
pub use stage::{Caption, Difficulty, Stage};
pub use terms::Terms;
pub use weapons::{Shot, ShotLook};

use crate::{Color, Ellipse, Field, Image, Name, Options, Param, Random, Result, Revision, Selection};
use glam::Vec2;

/// Past this many items, erased bullets are scored without becoming sparks.
const MOST_SPARKS: usize = 1_024;

/// The bullets, the player, the enemies and the score: all of a game but the pattern that drives it.
///
/// A clone ticks on by itself, with no new orders from the pattern.
#[derive(Clone)]
pub struct World {
    /// The hostile bullets and lasers.
    pub field: Field,
    /// The player's ship.
    pub player: Player,
    /// What the player flies.
    pub ship: Arc<Ship>,
    /// The items on the field.
    pub items: Vec<Item>,
    /// The player's shots in flight.
    pub shots: Vec<Shot>,
    /// The player's bomb, while it lasts.
    pub bomb: Option<Bomb>,
    /// The boss's attack, while one is running.
    pub phase: Option<Phase>,
    /// The score.
    pub score: u64,
    /// The record of the run so far.
    pub stats: Stats,
    /// The stage, if the pattern has begun one.
    pub stage: Option<Stage>,
    /// The place behind the playfield.
    pub backdrop: Name,
    /// The music, if the pattern has chosen any. An empty name is silence.
    pub music: Option<Name>,
    /// The latest caption.
    pub caption: Option<Caption>,
    /// Sprites, the view and sounds.
    pub show: Show,
    /// What has happened in this tick, of the topics that are [listened](World::listen) for.
    pub happenings: Vec<Happening>,
    /// How the latest phase ended, and the bonus won.
    pub last_ending: (Ending, u64),
    /// The buttons held in the tick before the last.
    pub previous_input: Input,
    /// The figures of the shots that scripts have fired; see [`ShotLook::Scripted`].
    pub shot_figures: Vec<Name>,
    /// What happened in the last tick.
    pub events: Vec<Event>,
    /// The pictures that the pattern has brought so far; see [`Shape::image`](crate::Shape::image).
    pub images: Vec<Image>,
    /// The parameters that the pattern declared.
    pub params: Vec<Param>,
    /// The pattern's random stream.
    pub random: Random,
    /// Hits are still found and reported as events, but do no harm.
    pub invincible: bool,
    /// Whether a script runs the ship's own bomb. Without one, that is a wave.
    pub(crate) runs_own_bomb: bool,
    /// A bit for each topic that is listened for.
    pub(crate) topics: u8,
    /// The name of each tag, from 1.
    #[cfg_attr(not(feature = "luau"), expect(dead_code))]
    pub(crate) tags: Vec<Name>,
    links: Vec<follow::Link>,
    /// Each term that the running phase has changed, and what it was.
    phase_terms: Vec<(usize, f64)>,
    rules: Rules,
    /// How many of the rules' extends have been won.
    extends: usize,
    enemies: Vec<Enemy>,
    last_enemy: EnemyId,
    last_paddle: u64,
    /// The tags of the paddles that end with the running phase.
    phase_paddles: Vec<u64>,
    targets: targets::Targets,
}

impl World {
    /// An empty world at frame 0.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let (player, mut random) = (Player::new(&rules), Random::new(seed));
        Self {
            field: Field::new(rules.size, player.position, random.bits()),
            player,
            ship: Arc::default(),
            items: Vec::new(),
            shots: Vec::new(),
            bomb: None,
            phase: None,
            score: 0,
            stats: Stats::default(),
            stage: None,
            backdrop: Name::default(),
            music: None,
            caption: None,
            show: Show::default(),
            happenings: Vec::new(),
            last_ending: Default::default(),
            previous_input: Input::default(),
            shot_figures: Vec::new(),
            runs_own_bomb: false,
            topics: 0,
            tags: Vec::new(),
            links: Vec::new(),
            phase_terms: Vec::new(),
            events: Vec::with_capacity(2 * event::MOST_OF_A_KIND),
            images: Vec::new(),
            params: Vec::new(),
            random,
            invincible: false,
            rules,
            extends: 0,
            enemies: Vec::new(),
            last_enemy: EnemyId::default(),
            last_paddle: 0,
            phase_paddles: Vec::new(),
            targets: targets::Targets::default(),
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The revision of the rules that it is played under.
    pub fn revision(&self) -> Revision {
        self.field.revision
    }

    /// Changes the rules, which gives a new player and an empty field.
    pub fn set_rules(&mut self, rules: Rules) {
        let (tuning, revision) = (self.field.tuning, self.revision());
        self.player = Player::new(&rules);
        self.field = Field::new(rules.size, self.player.position, self.random.bits());
        (self.field.tuning, self.field.revision) = (tuning, revision);
        self.rules = rules;
    }

    /// Lets the ship and the options of practice change the rules, once the pattern has set them.
    pub(crate) fn equip(&mut self, options: &Options) {
        let rules = &mut self.rules;
        rules.speed *= self.ship.paces[0];
        rules.focus_speed *= self.ship.paces[1];
        rules.power = options.power.unwrap_or(rules.power).clamp(1, 4);
        rules.lives = options.lives.unwrap_or(rules.lives).clamp(1, 99);
        rules.bombs = options.bombs.unwrap_or(rules.bombs).min(99);
        (self.player.power, self.player.lives, self.player.bombs) = (rules.power * 100, rules.lives, rules.bombs);
    }

    /// Adds an event, unless it repeats the one before or the tick has too many.
    pub fn announce(&mut self, event: Event) {
        if self.events.len() < event::MOST_OF_A_KIND && self.events.last() != Some(&event) {
            self.events.push(event);
        }
    }

    /// How many ticks have run. Frames count from 1.
    pub fn frame(&self) -> u32 {
        self.field.now()
    }

    /// Runs one tick of everything but the pattern.
    pub fn tick(&mut self, input: Input) -> Result<()> {
        self.events.clear();
        self.happenings.clear();
        self.show.tick(self.frame());
        self.move_player(input);
        self.move_enemies()?;
        let (worth, is_heard) = (self.worth(self.rules.terms.graze_score), self.hears(Topic::Graze));
        let contact = self.field.tick(self.target())?;
        if self.player.state == PlayerState::Flying {
            self.player.grazes += contact.grazes.len() as u64;
            self.score += worth * contact.grazes.len() as u64;
            if is_heard {
                let graze = |(&position, &id)| Happening { bullet: Some(id), ..Happening::at(Topic::Graze, position) };
                self.happenings.extend(contact.grazes.iter().zip(&contact.grazed).map(graze));
            }
            self.events
                .extend(contact.grazes.iter().take(event::MOST_OF_A_KIND).map(|&position| Event::Graze { position }));
        }
        if let Some(bullet) = contact.hit {
            self.strike_player(Some(bullet), None);
        }
        self.run_bomb();
        self.fly_shots();
        self.settle_enemies();
        self.run_phase();
        self.move_items();
        self.keep_score();
        Ok(())
    }

    /// Turns the bullets in `area` that are not sturdy, or else all, into score, and returns how many there were.
    /// An even sample of them first flies to the player as sparks.
    pub fn erase(&mut self, area: Option<Ellipse>) -> usize {
        self.score_erased(self.field.len(), |field, stride, erased| field.erase_sampling(area, stride, erased))
    }

    /// The same for those of `bullets` that are not sturdy.
    pub fn erase_selected(&mut self, bullets: &Selection) -> usize {
        let most = self.field.handles(bullets).iter().map(|handle| handle.count as usize).sum();
        self.score_erased(most, |field, stride, erased| field.erase_selected(bullets, stride, erased))
    }

    /// `erase` takes no more than the `most`.
    fn score_erased(&mut self, most: usize, erase: impl FnOnce(&mut Field, u32, &mut dyn FnMut(Vec2, Color))) -> usize {
        let (before, items_before) = (self.field.len(), self.items.len());
        // Sampling evenly keeps the sparks spread over everything that went.
        let stride = most.div_ceil(event::MOST_OF_A_KIND).max(1);
        erase(&mut self.field, stride as u32, &mut |position, color| {
            if self.events.len() < 2 * event::MOST_OF_A_KIND {
                self.events.push(Event::Erased { position, color });
            }
            if self.items.len() < MOST_SPARKS {
                self.items.push(Item::spark(position));
            }
        });
        let count = before - self.field.len();
        self.score += self.worth(self.rules.terms.erase_score) * (count - (self.items.len() - items_before)) as u64;
        count
    }
}
