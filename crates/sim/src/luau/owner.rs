//! Who a task acts for, and which tasks descend from which.

use std::cell::RefCell;
use std::rc::Rc;

use glam::Vec2;

use crate::{EnemyId, Handle, Revision, World};

/// Under revision 1, an owner this deep gave its children to its own parent.
const FIRST_DEPTH_LIMIT: u32 = 64;

/// What a task acts for: `fire` starts there by default, and the task ends when it goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    Pattern,
    Player,
    Enemy(EnemyId),
    Bullet(u64),
}

/// A task's claim to go on. Stopping one stops every task that descends from it.
pub(super) struct Owner {
    pub subject: Subject,
    /// The number of the phase that it comes from, or 0.
    pub phase: u64,
    descent: Rc<RefCell<Descent>>,
    index: usize,
    depth: u32,
    /// Its parent, at [`FIRST_DEPTH_LIMIT`].
    stand_in: Option<Rc<Owner>>,
}

impl Owner {
    /// The owner of a pattern's first task.
    pub fn pattern() -> Rc<Self> {
        let descent = Rc::<RefCell<Descent>>::default();
        let index = descent.borrow_mut().add(None);
        Rc::new(Self { subject: Subject::Pattern, phase: 0, descent, index, depth: 0, stand_in: None })
    }

    /// An owner that lasts as long as `subject`, whatever becomes of this one.
    pub fn unrelated(&self, subject: Subject) -> Rc<Self> {
        let (descent, index) = (Rc::clone(&self.descent), self.descent.borrow_mut().add(None));
        Rc::new(Self { subject, phase: self.phase, descent, index, depth: 0, stand_in: None })
    }

    /// An owner that stops with this one. It comes from the same phase, unless it begins one.
    pub fn child(self: &Rc<Self>, subject: Subject, begun: Option<u64>, revision: Revision) -> Rc<Self> {
        let parent = self.stand_in.as_ref().unwrap_or(self);
        let (descent, index) = (Rc::clone(&self.descent), self.descent.borrow_mut().add(Some(parent.index)));
        let depth = parent.depth.saturating_add(1);
        let stand_in = (revision < Revision::SECOND && depth == FIRST_DEPTH_LIMIT).then(|| Rc::clone(parent));
        Rc::new(Self { subject, phase: begun.unwrap_or(self.phase), descent, index, depth, stand_in })
    }

    pub fn stop(&self) {
        self.descent.borrow_mut().stop(self.index);
    }

    pub fn is_stopped(&self) -> bool {
        self.descent.borrow().stopped[self.index]
    }

    /// Where its subject is, unless it has been stopped or that has gone.
    pub fn position(&self, world: &World) -> Option<Vec2> {
        match self.subject {
            _ if self.is_stopped() => None,
            Subject::Pattern => Some(world.rules().size * Vec2::new(0.5, 0.25)),
            Subject::Player => Some(world.player.position),
            Subject::Enemy(id) => world.enemy(id).map(|enemy| enemy.position),
            Subject::Bullet(id) => world.field.find(Handle::single(id)).next().map(|bullet| bullet.position),
        }
    }
}

impl Drop for Owner {
    fn drop(&mut self) {
        self.descent.borrow_mut().remove(self.index);
    }
}

/// Each owner is a pair of brackets in a linked list, with its descendants between them. Removing a pair leaves
/// those inside their other ancestors, so a task that spawns its successor for ever takes no more room or time.
#[derive(Default)]
struct Descent {
    /// Owner N opens at 2N and closes at 2N + 1.
    links: Vec<Link>,
    stopped: Vec<bool>,
    free: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
struct Link {
    previous: usize,
    next: usize,
}

impl Descent {
    fn add(&mut self, parent: Option<usize>) -> usize {
        let index = self.free.pop().unwrap_or_else(|| {
            self.links.extend([Link::default(); 2]);
            self.stopped.push(false);
            self.stopped.len() - 1
        });
        self.stopped[index] = parent.is_some_and(|parent| self.stopped[parent]);
        let (open, close) = (2 * index, 2 * index + 1);
        self.join(open, close);
        match parent.map(|parent| 2 * parent + 1) {
            Some(end) => {
                self.join(self.links[end].previous, open);
                self.join(close, end);
            }
            None => self.join(close, open),
        }
        index
    }

    fn remove(&mut self, index: usize) {
        for bracket in [2 * index, 2 * index + 1] {
            let Link { previous, next } = self.links[bracket];
            self.join(previous, next);
        }
        self.free.push(index);
    }

    fn stop(&mut self, index: usize) {
        let mut bracket = 2 * index;
        while bracket != 2 * index + 1 {
            // All that is inside one that was stopped before is stopped too.
            let skips = std::mem::replace(&mut self.stopped[bracket / 2], true) && bracket.is_multiple_of(2);
            bracket = if skips { bracket + 1 } else { self.links[bracket].next };
        }
    }

    fn join(&mut self, first: usize, second: usize) {
        (self.links[first].next, self.links[second].previous) = (second, first);
    }
}
