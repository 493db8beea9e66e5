//! A beam search over the ship's real moves, against bullets that are simulated as it goes.
//!
//! Each layer holds one set of buttons for a few ticks. Of the places reached it keeps the cheapest in
//! each cell of a coarse lattice, so that no part of the field is given up early, and then of finer
//! ones. A move is tested against the bullets only if it could win its cell, which few can.

use glam::Vec2;

use super::cost::{CHANGE, CostModel};
use super::lattice::Lattice;
use super::radar::Radar;
use crate::{Input, Rules, Terms, World};

/// Rest, then eight directions focused, then eight at full speed.
pub(super) const MOVES: u8 = 17;
/// In place of a move: whatever the old plan did in these ticks.
const AS_BEFORE: u8 = MOVES;
/// Anything nearer counts as a hit, since the rules round differently.
const HAIR: f32 = 0.01;
/// For each lattice, its cells and how many of them may be filled, in sixths of the beam's width.
const LATTICES: [(usize, usize); 3] = [(3, 6), (27, 2), (243, 1)];

/// What is going to happen.
pub(crate) trait Future {
    /// The world one tick later, or `None` if no more can be known.
    fn next(&mut self, input: Input) -> Option<&World>;
}

/// How hard to look.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// Ticks to look ahead.
    pub horizon: usize,
    /// About how many places to keep in each layer.
    pub width: usize,
    /// Ticks in a layer.
    pub stride: usize,
}

/// A question for the search.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub rules: &'a Rules,
    pub start: Vec2,
    /// The buttons held on the way to `start`.
    pub held: Input,
    /// The future is run on these inputs, so bullets aim at this path. It stays in the beam while it lives.
    pub old_plan: &'a [Input],
    pub cost_model: CostModel<'a>,
    pub effort: Effort,
}

/// The best inputs found.
pub(crate) struct Plan {
    pub inputs: Vec<Input>,
    /// Whether they stop short because every way on was hit.
    pub trapped: bool,
}

#[derive(Clone, Copy)]
struct Node {
    position: Vec2,
    /// Leaves out this layer's gaps until `tested`. Infinite after a hit.
    cost: f32,
    parent: u32,
    choice: u8,
    held: Input,
    tested: bool,
}

/// The search's memory, kept for its capacity.
#[derive(Default)]
pub(crate) struct Search {
    radars: Vec<Radar>,
    beam: Vec<Node>,
    children: Vec<Node>,
    /// Each child's untested cost above its index, ascending.
    order: Vec<u64>,
    holders: Vec<u32>,
    kept: Vec<u32>,
    /// The parent and choice of every node that has been in the beam, and where each layer starts.
    history: Vec<(u32, u8)>,
    layers: Vec<usize>,
}

/// The buttons for one of the [`MOVES`].
#[inline]
pub(super) fn buttons(choice: u8) -> Input {
    const WAYS: [(i8, i8); 8] = [(-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1)];
    let Some(way) = choice.checked_sub(1) else { return Input::default() };
    let (x, y) = WAYS[usize::from(way) % WAYS.len()];
    Input { left: x < 0, right: x > 0, up: y < 0, down: y > 0, focus: choice <= 8, ..Input::default() }
}

impl Query<'_> {
    #[inline]
    fn input(&self, choice: u8, tick: usize) -> Input {
        if choice == AS_BEFORE { self.old_plan.get(tick).copied().unwrap_or_default() } else { buttons(choice) }
    }

    fn top_speed(&self) -> f32 {
        self.rules.top_speed().max(f32::MIN_POSITIVE)
    }
}

impl Search {
    pub fn run(&mut self, query: &Query, future: &mut impl Future) -> Plan {
        let Effort { horizon, stride, .. } = query.effort;
        self.radars.resize_with(self.radars.len().max(stride), Radar::default);
        self.history.clear();
        self.layers.clear();
        self.beam.clear();
        let (position, held) = (query.start, Input { shoot: false, bomb: false, ..query.held });
        self.beam.push(Node { position, cost: 0.0, parent: 0, choice: AS_BEFORE, held, tested: true });
        let mut trapped = false;
        let mut rules = query.rules.clone();
        for tick in (0..horizon).step_by(stride) {
            let layer = &Query { rules: &rules, ..*query };
            let Some(terms) = self.look(layer, tick, future) else { break };
            self.branch(layer, tick);
            self.prune(layer, tick);
            // A script that is seen with hindsight may slow the player, or raise a wind.
            rules.terms = terms;
            trapped = self.kept.is_empty();
            if trapped {
                break;
            }
            self.beam.clear();
            self.beam.extend(self.kept.iter().map(|&index| self.children[index as usize]));
            self.layers.push(self.history.len());
            self.history.extend(self.beam.iter().map(|node| (node.parent, node.choice)));
        }
        Plan { inputs: self.retrace(query), trapped }
    }

    /// Runs the future through one layer, noting only what the beam can reach. Returns the terms at its end.
    fn look(&mut self, query: &Query, tick: usize, future: &mut impl Future) -> Option<Terms> {
        let ((low, high), mut terms) = (span(&self.beam), None);
        for (step, radar) in self.radars[..query.effort.stride].iter_mut().enumerate() {
            let reach = query.top_speed() * (step + 1) as f32 + query.cost_model.sight();
            let world = future.next(query.input(AS_BEFORE, tick + step))?;
            radar.scan(world, low - reach, high + reach);
            terms = Some(world.rules().terms);
        }
        terms
    }

    fn branch(&mut self, query: &Query, tick: usize) {
        let (rules, stride) = (query.rules, query.effort.stride);
        let last = tick + stride - 1;
        let moves: [_; MOVES as usize + 1] = std::array::from_fn(|choice| {
            let inputs = (tick..=last).map(|tick| query.input(choice as u8, tick));
            let offset: Vec2 = inputs.map(|input| rules.velocity(input)).sum();
            let pace = offset.length() / (query.top_speed() * stride as f32);
            (query.input(choice as u8, tick), query.input(choice as u8, last), offset, pace)
        });
        self.children.clear();
        for (parent, node) in (0..).zip(&self.beam) {
            for choice in 0..MOVES + u8::from(node.choice == AS_BEFORE) {
                let (first, held, offset, pace) = moves[usize::from(choice)];
                let position = rules.keep_inside(node.position + offset);
                let change = if first == node.held || last < query.cost_model.track.len() { 0.0 } else { CHANGE };
                let cost = node.cost + change + query.cost_model.place(rules, position, pace, last) * stride as f32;
                self.children.push(Node { position, cost, parent, choice, held, tested: false });
            }
        }
    }

    fn prune(&mut self, query: &Query, tick: usize) {
        const EMPTY: u32 = u32::MAX;
        let Self { radars, beam, children, order, holders, kept, .. } = self;
        let (low, high) = span(children);
        let test = |child: &mut Node| {
            if !child.tested {
                child.fly(query, beam[child.parent as usize].position, &radars[..query.effort.stride], tick);
            }
            child.cost
        };
        order.clear();
        order.extend((0..).zip(&*children).map(|(index, child)| u64::from(child.cost.to_bits()) << 32 | index));
        order.sort_unstable();
        kept.clear();
        if let Some(index) = children.iter().position(|child| child.choice == AS_BEFORE)
            && test(&mut children[index]).is_finite()
        {
            kept.push(index as u32);
        }
        for (cells, quota) in LATTICES {
            let lattice = Lattice::new(low, high, cells * query.effort.width / 6, 0.0);
            holders.clear();
            holders.resize(lattice.len(), EMPTY);
            let mut room = quota * query.effort.width / 6;
            for index in order.iter().map(|&key| key as u32) {
                let holder = &mut holders[lattice.index(children[index as usize].position)];
                let to_beat = match *holder {
                    EMPTY if room == 0 => continue,
                    EMPTY => f32::INFINITY,
                    held => children[held as usize].cost,
                };
                let child = &mut children[index as usize];
                if child.cost < to_beat && test(child) < to_beat {
                    room -= usize::from(*holder == EMPTY);
                    *holder = index;
                }
            }
            kept.extend(holders.iter().filter(|&&holder| holder != EMPTY));
        }
        kept.sort_unstable();
        kept.dedup();
    }

    fn retrace(&self, query: &Query) -> Vec<Input> {
        let stride = query.effort.stride;
        let mut inputs = vec![Input::default(); self.layers.len() * stride];
        let best = self.beam.iter().enumerate().min_by(|(_, a), (_, b)| a.cost.total_cmp(&b.cost));
        let mut index = best.map_or(0, |(index, _)| index);
        for (layer, start) in self.layers.iter().enumerate().rev() {
            let (parent, choice) = self.history[start + index];
            (layer * stride..).take(stride).for_each(|tick| inputs[tick] = query.input(choice, tick));
            index = parent as usize;
        }
        inputs
    }
}

impl Node {
    /// Flies its choice from `from` exactly as the rules would, adding the cost of each gap.
    #[inline]
    fn fly(&mut self, query: &Query, mut from: Vec2, radars: &[Radar], first_tick: usize) {
        self.tested = true;
        for (tick, radar) in (first_tick..).zip(radars) {
            let to = query.rules.step(from, query.input(self.choice, tick));
            let gap = radar.gap(from, to, query.cost_model.sight());
            if gap < HAIR {
                self.cost = f32::INFINITY;
                return;
            }
            self.cost += query.cost_model.gap(gap, tick);
            from = to;
        }
        self.position = from;
    }
}

fn span(nodes: &[Node]) -> (Vec2, Vec2) {
    nodes.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), node| (low.min(node.position), high.max(node.position)))
}
