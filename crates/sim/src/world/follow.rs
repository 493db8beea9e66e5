//! Things that are carried along by another.

use glam::Vec2;

use super::{EnemyId, World};
use crate::{Error, Form, Motion, Result, Selection, Transform};

const MAX_LINKS: usize = 10_000;

/// Something that can follow.
#[derive(Clone, Debug, PartialEq)]
pub enum Follower {
    /// When what they follow goes, bullets and lasers fly free, and beams fade.
    Bullets(Selection),
    /// It goes with what it follows, unless it is a boss.
    Enemy(EnemyId),
    /// The [`Prop`](super::Prop) with this id, which goes with what it follows.
    Prop(u64),
}

/// Something that can be followed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leader {
    /// The ship.
    Player,
    /// An enemy or a boss.
    Enemy(EnemyId),
    /// The bullet with this id.
    Bullet(u64),
}

#[derive(Clone)]
pub(super) struct Link {
    pub follower: Follower,
    leader: Leader,
    /// Where the leader was when the follower was last moved.
    pub last: Vec2,
}

impl World {
    /// Has `follower` move as `leader` does, on top of its own motion, or else stop that.
    pub fn follow(&mut self, follower: Follower, leader: Option<Leader>) -> Result<()> {
        self.links.retain(|link| link.follower != follower);
        if self.links.len() == MAX_LINKS {
            return Err(Error::new(format!("more than {MAX_LINKS} things follow at once")));
        }
        let link = leader.map(|leader| Link { follower, leader, last: self.place_of(leader).unwrap_or_default() });
        self.links.extend(link);
        Ok(())
    }

    /// Has an enemy [glide](super::Enemy::glide), to a place that takes in all that its leader has done so far.
    pub fn move_enemy(&mut self, id: EnemyId, to: Vec2, ticks: u32) {
        if let Some(index) = self.links.iter().position(|link| link.follower == Follower::Enemy(id))
            && let Some(place) = self.place_of(self.links[index].leader)
        {
            let by = place - std::mem::replace(&mut self.links[index].last, place);
            self.shift(&Follower::Enemy(id), by);
        }
        self.enemy_mut(id).into_iter().for_each(|enemy| enemy.glide(to, ticks));
    }

    /// How many things follow.
    pub fn followers(&self) -> usize {
        self.links.len()
    }

    /// Brings every follower up to date with its leader.
    pub fn carry_followers(&mut self) -> Result<()> {
        let (mut links, mut result) = (std::mem::take(&mut self.links), Ok(()));
        links.retain_mut(|link| match self.place_of(link.leader) {
            Some(place) => self.shift(&link.follower, place - std::mem::replace(&mut link.last, place)),
            None => {
                result = result.clone().and(self.release(&link.follower));
                false
            }
        });
        self.links = links;
        result
    }

    fn place_of(&self, leader: Leader) -> Option<Vec2> {
        match leader {
            Leader::Player => Some(self.player.position),
            Leader::Enemy(id) => self.enemy(id).map(|enemy| enemy.position),
            Leader::Bullet(id) => self.field.find(crate::Handle::single(id)).next().map(|bullet| bullet.position),
        }
    }

    /// Returns whether it is still there.
    fn shift(&mut self, follower: &Follower, by: Vec2) -> bool {
        match follower {
            Follower::Bullets(bullets) => {
                if by != Vec2::ZERO {
                    self.field.transform(bullets, Transform::shift(by));
                }
                self.field.holds(bullets)
            }
            &Follower::Enemy(id) => self.enemy_mut(id).map(|enemy| enemy.shift(by)).is_some(),
            &Follower::Prop(id) => {
                let Some(prop) = self.show.prop(id, self.field.now()) else { return false };
                prop.position.iter_mut().zip(by.to_array()).for_each(|(value, by)| value.shift(by));
                prop.carried += by;
                true
            }
        }
    }

    fn release(&mut self, follower: &Follower) -> Result<()> {
        match follower {
            Follower::Bullets(bullets) if self.field.first(bullets).is_some_and(|first| first.form == Form::Beam) => {
                self.field.pause(bullets, false);
                self.field.steer(bullets.clone(), &Motion::new().fade())?;
            }
            &Follower::Enemy(id) if self.enemy(id).is_some_and(|enemy| !enemy.boss) => drop(self.remove_enemy(id)),
            &Follower::Prop(id) => {
                let now = self.frame();
                self.show.prop(id, now).into_iter().for_each(|prop| prop.ends = Some(now));
            }
            _ => {}
        }
        Ok(())
    }
}
