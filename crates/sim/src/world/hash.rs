//! The state hash, which replays are checked against.
//!
//! Each struct is taken apart by name, so that a new field cannot be forgotten. Adding one to the hash
//! takes a new [`Revision`].

use glam::Vec2;

use super::enemy::Glide;
use super::{Bomb, Enemy, Follower, Gun, Input, Item, Phase, Player, PlayerState, Rules, Ship, Shot, Stats, World};
use crate::Revision;
use crate::hash::StateHash;

impl World {
    /// A hash of all that affects play, the same on every processor. What is only seen or heard is left out,
    /// and so are the pattern's own variables and programs.
    pub fn hash(&self) -> u64 {
        if self.revision() < Revision::SECOND {
            return self.first_hash();
        }
        let mut hash = self.surroundings();
        hash.word(self.field.hash());
        self.field.hash_courses(&mut hash);
        hash.finish()
    }

    /// A hash that takes no longer among a million bullets.
    pub(crate) fn hash_without_bullets(&self) -> u64 {
        if self.revision() < Revision::SECOND {
            return self.field.len() as u64 ^ self.score.rotate_left(32);
        }
        self.surroundings().finish()
    }

    fn surroundings(&self) -> StateHash {
        #[rustfmt::skip]
        let Self {
            field, player, ship, items, shots, bomb, phase, score, stats, random, invincible, rules, extends, enemies,
            last_enemy, last_paddle, phase_paddles,
            stage: _, backdrop: _, music: _, caption: _, events: _, images: _, params: _, targets: _,
            show: _, happenings: _, last_ending: _, previous_input: _, shot_figures: _, runs_own_bomb: _, topics: _,
            tags: _, links, phase_terms,
        } = self;
        let mut hash = StateHash::default();
        field.hash_surroundings(&mut hash);
        hash.words([*score, random.clone().bits(), (*invincible).into(), *extends as u64, last_enemy.0, *last_paddle]);
        hash.each(phase_paddles, |hash, tag| hash.word(*tag));
        add_player(&mut hash, player);
        add_ship(&mut hash, ship);
        add_rules(&mut hash, rules);
        add_stats(&mut hash, stats);
        hash.each(items, |hash, &Item { kind, position, velocity, age, called }| {
            hash.pair(position);
            hash.pair(velocity);
            hash.word(u64::from(age) << 8 | (kind as u64) << 1 | u64::from(called));
        });
        hash.each(shots, |hash, &Shot { position, velocity, heading, damage, homing, age, look: _ }| {
            hash.floats([position.x, position.y, velocity.x, velocity.y, damage]);
            hash.words([heading.0, homing.0, age]);
        });
        hash.each(*bomb, |hash, Bomb { centre, radius, age, paddle, .. }| {
            hash.floats([centre.x, centre.y, radius]);
            hash.word(age);
            hash.each(paddle, |hash, paddle| paddle.hash(hash));
        });
        hash.each(phase, |hash, Phase { enemy, name, age, ticks_left, bonus, survival, capturable: _ }| {
            hash.words([enemy.0, *bonus]);
            hash.words([name.is_empty().into(), *age, *ticks_left, (*survival).into()]);
        });
        hash.each(enemies, add_enemy);
        if self.revision() >= Revision::FOURTH {
            hash.words([player.input.special, phase.as_ref().is_some_and(|phase| phase.capturable)]);
            hash.word(bomb.map_or(0, |bomb| bomb.ticks()));
            hash.doubles({ rules.terms }.each().map(|term| *term));
            hash.doubles(phase_terms.iter().flat_map(|&(index, before)| [index as f64, before]));
            let in_play = links.iter().filter(|link| !matches!(link.follower, Follower::Prop(_)));
            hash.each(in_play, |hash, link| hash.pair(link.last));
            for enemy in enemies {
                hash.words([enemy.damage_rate.to_bits(), enemy.shootable.into(), enemy.touchable.into()]);
            }
        }
        hash
    }

    /// Revision 1's, which covers less.
    fn first_hash(&self) -> u64 {
        let mut hash = StateHash::default();
        let Player { position, lives, bombs, power, shield, grazes, misses, .. } = self.player;
        hash.words([self.field.hash(), self.score, grazes, self.random.clone().bits()]);
        hash.words([self.frame(), lives, bombs, power, shield, misses]);
        hash.pair(position);
        self.shots.iter().for_each(|shot| hash.pair(shot.position));
        self.items.iter().for_each(|item| hash.pair(item.position));
        for enemy in &self.enemies {
            hash.pair(enemy.position);
            hash.pair(Vec2::new(enemy.health, enemy.radius));
        }
        hash.finish()
    }
}

fn add_player(hash: &mut StateHash, player: &Player) {
    let Player { position, previous, state, input, lives, bombs, power, shield, grazes, misses, reload, volleys } =
        *player;
    let Input { left, right, up, down, focus, shoot, bomb, carry_on, special: _ } = input;
    hash.floats([position.x, position.y, previous.x, previous.y]);
    hash.words(match state {
        PlayerState::Flying => [0, 0],
        PlayerState::Struck(left) => [1, left],
        PlayerState::Down(left) => [2, left],
    });
    hash.words([left, right, up, down, focus, shoot, bomb, carry_on]);
    hash.words([lives, bombs, power, shield, misses, reload, volleys]);
    hash.word(grazes);
}

fn add_ship(
    hash: &mut StateHash,
    Ship { paces, bomb, guns, name: _, summary: _, hull: _, is_scripted: _, source: _ }: &Ship,
) {
    hash.floats(*paces);
    hash.word(*bomb as u32);
    hash.each(guns, |hash, &Gun { levels, offsets, tilts, every, speed, damage, homing, shape: _ }| {
        hash.words([levels[0], levels[1], tilts[0].0, tilts[1].0, every, homing.0]);
        hash.floats([offsets[0].x, offsets[0].y, offsets[1].x, offsets[1].y, speed, damage]);
    });
}

fn add_rules(hash: &mut StateHash, rules: &Rules) {
    #[rustfmt::skip]
    let Rules {
        size, start, player_size, hit_radius, graze_radius, speed, focus_speed, lives, bombs, power, continues,
        ref extends, armed, on_hit, title: _, terms: _,
    } = *rules;
    hash.floats([size.x, size.y, start.x, start.y, player_size, hit_radius, graze_radius, speed, focus_speed]);
    hash.words([lives, bombs, power, continues, armed.into(), on_hit as u32]);
    hash.each(extends, |hash, score| hash.word(*score));
}

fn add_stats(hash: &mut StateHash, stats: &Stats) {
    let Stats { continues, cards: _, stages: _, bombs: _, enemies: _, points: _, most_bullets: _ } = *stats;
    hash.words([continues.into(), stats.captures() as u64]);
}

fn add_enemy(hash: &mut StateHash, enemy: &Enemy) {
    #[rustfmt::skip]
    let Enemy {
        id, boss, position, previous, radius, drops, health, max_health, of_phase, glide,
        name: _, phases_left: _, color: _, figure: _, age: _, unhurt: _, damage_rate: _, shootable: _, touchable: _,
    } = *enemy;
    hash.words([id.0, boss.into(), of_phase.into()]);
    hash.floats([position.x, position.y, previous.x, previous.y, radius, health, max_health]);
    hash.words(drops.0);
    hash.each(glide, |hash, Glide { from, to, ticks, done }| {
        hash.floats([from.x, from.y, to.x, to.y]);
        hash.words([ticks, done]);
    });
}
