//! The field against a naive model: one struct a bullet, every column always, no chunks, masks or alarms.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tamayoke_sim::{
    Angle, Ellipse, Field, Formation, Handle, Motion, Random, Sides, Simd, Style, Target, Tuning, Vec2, Volley, vec2,
};

use crate::support::{PLAYER, SIZE};

#[derive(Clone, Debug)]
enum Step {
    Wait(u32),
    Speed(f32),
    Accelerate(f32, f32),
    Turn(f64),
    Aim(f64),
    Wave(f64, f64),
    Gravity(f32, f32),
    Orbit(f64),
    Wrap(u32),
    Bounce(u32),
    Fire(u32),
    Vanish,
}

#[derive(Clone, Debug)]
enum Order {
    Fire { origin: Vec2, count: u32, speed: f32, warm_up: u32, steps: Vec<Step> },
    Steer { first: u64, count: u64, steps: Vec<Step> },
    Erase { centre: Vec2, radius: f32 },
    Tick { ticks: u32, stride: Vec2 },
}

const TERMINAL: f32 = 3.0;
const ORBIT_CENTRE: Vec2 = vec2(180.0, 300.0);

fn ring(count: u32, speed: f32, warm_up: u32, motion: Motion) -> Volley {
    let volley = Volley::of([Formation::Ring { count, radius: 0.0 }]);
    Volley { speed, motion, style: Style { warm_up, ..volley.style }, ..volley }
}

fn compile(steps: &[Step]) -> Motion {
    steps.iter().fold(Motion::new(), |motion, step| match *step {
        Step::Wait(ticks) => motion.wait(ticks),
        Step::Speed(speed) => motion.speed(speed),
        Step::Accelerate(rate, goal) => motion.accelerate(rate, goal),
        Step::Turn(rate) => motion.turn(rate),
        Step::Aim(offset) => motion.aim(offset),
        Step::Wave(swing, period) => motion.wave(swing, period),
        Step::Gravity(x, y) => motion.gravity(vec2(x, y), TERMINAL),
        Step::Orbit(rate) => motion.orbit(rate, Some(ORBIT_CENTRE)),
        Step::Wrap(times) => motion.wrap(Some(times)),
        Step::Bounce(times) => motion.bounce(Sides::ALL, Some(times)),
        Step::Fire(count) => motion.fire(ring(count, 2.5, 0, Motion::new())).unwrap(),
        Step::Vanish => motion.vanish(),
    })
}

#[derive(Clone, Default)]
struct Naive {
    id: u64,
    position: Vec2,
    heading: Angle,
    speed: f32,
    turn: Angle,
    pace: (f32, f32),
    drift: Vec2,
    pull: (Vec2, Vec2),
    orbit: Option<(f32, f32)>,
    wave: (Angle, Angle, f32, Angle),
    wraps: u32,
    bounces: u32,
    steps: Vec<Step>,
    sleep: u32,
    warm_up: u32,
    grazed: bool,
    gone: bool,
}

fn approach(value: f32, goal: f32, rate: f32) -> f32 {
    goal.clamp(value - rate, value + rate)
}

impl Naive {
    fn think(&mut self, player: Vec2, births: &mut Vec<(Vec2, u32)>) {
        while self.sleep == 0 && !self.gone && !self.steps.is_empty() {
            let step = self.steps.remove(0);
            if matches!(step, Step::Gravity(..) | Step::Orbit(_)) && self.orbit.take().is_some() {
                (self.drift, self.turn) = Default::default();
            }
            match step {
                Step::Wait(ticks) => self.sleep = ticks,
                Step::Speed(speed) => (self.speed, self.pace) = (speed, (0.0, 0.0)),
                Step::Accelerate(rate, goal) => self.pace = (goal, rate),
                Step::Turn(rate) => self.turn = Angle::from_degrees(rate),
                Step::Aim(offset) => self.heading = Angle::of(player - self.position) + Angle::from_degrees(offset),
                Step::Wave(swing, period) => {
                    let step = Angle::from_degrees(360.0 / period);
                    self.heading = self.heading - self.wave.3;
                    self.wave = (Angle::DOWN - Angle(step.0 / 2), step, Angle::from_degrees(swing).0 as f32, Angle(0));
                }
                Step::Gravity(x, y) => self.pull = (vec2(x, y).normalize_or_zero() * TERMINAL, vec2(x, y).abs()),
                Step::Orbit(rate) => {
                    let (sin, cos) = rate.to_radians().sin_cos();
                    self.orbit = Some(((cos - 1.0) as f32, sin as f32));
                    (self.turn, self.pull) = (Angle::from_degrees(rate), Default::default());
                }
                Step::Wrap(times) => (self.wraps, self.bounces) = (times, 0),
                Step::Bounce(times) => (self.wraps, self.bounces) = (0, times),
                Step::Fire(count) => births.push((self.position, count)),
                Step::Vanish => self.gone = true,
            }
        }
    }

    fn fly(&mut self) -> Vec2 {
        self.sleep = self.sleep.saturating_sub(1);
        self.speed = approach(self.speed, self.pace.0, self.pace.1);
        let (goal, rate) = self.pull;
        self.drift = vec2(approach(self.drift.x, goal.x, rate.x), approach(self.drift.y, goal.y, rate.y));
        if let Some((cos_less_one, sin)) = self.orbit {
            let Vec2 { x, y } = self.position - ORBIT_CENTRE;
            self.drift = vec2(x * cos_less_one - y * sin, x * sin + y * cos_less_one);
        }
        let (phase, step, swing, offset) = &mut self.wave;
        *phase += *step;
        let swung = Angle((phase.direction().y * *swing) as i32 as u32);
        self.heading += swung - std::mem::replace(offset, swung) + self.turn;
        let velocity = self.heading.direction() * self.speed + self.drift;
        self.position += velocity;
        velocity
    }

    /// Returns each straight part of the move: its two ends, and the shares of the tick at which it was there.
    fn meet_walls(&mut self, velocity: Vec2, margin: f32) -> Vec<[(Vec2, f32); 2]> {
        let (mut legs, mut from) = (Vec::new(), (self.position - velocity, 0.0));
        while self.wraps + self.bounces > 0 {
            let walls = [(0, 0.0, -1.0), (0, SIZE.x, 1.0), (1, 0.0, -1.0), (1, SIZE.y, 1.0)].into_iter();
            let crossed = walls.filter_map(|(axis, wall, outward)| {
                let [before, after] = [from.0, self.position].map(|point| (point[axis] - wall) * outward);
                let share = (before / (before - after)).max(0.0);
                (after > before.max(0.0) && before <= 0.01).then_some((share, axis, wall, outward))
            });
            let Some((share, axis, wall, outward)) = crossed.min_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            let at = (from.0 + (self.position - from.0) * share, from.1 + (1.0 - from.1) * share);
            legs.push([std::mem::replace(&mut from, at), at]);
            if self.wraps > 0 {
                self.wraps -= 1;
                from.0[axis] -= SIZE[axis] * outward;
                self.position[axis] -= SIZE[axis] * outward;
            } else {
                self.bounces -= 1;
                self.position[axis] = wall - (self.position[axis] - wall);
                self.heading = Angle::from_degrees(if axis == 0 { 180.0 } else { 0.0 }) - self.heading;
                self.drift[axis] *= -1.0;
                (self.wave.2, self.wave.3) = (-self.wave.2, -self.wave.3);
            }
        }
        self.gone = self.position.clamp(Vec2::splat(-margin), SIZE + margin) != self.position;
        legs.push([from, (self.position, 1.0)]);
        legs
    }
}

#[derive(Default)]
struct Model {
    bullets: Vec<Naive>,
    fired: u64,
    player: Vec2,
}

impl Model {
    fn fire(&mut self, origin: Vec2, count: u32, speed: f32, warm_up: u32, steps: &[Step]) {
        let mut births = Vec::new();
        for index in 0..count {
            let (id, heading) = (self.fired, Angle::DOWN + Angle::fraction(index, count));
            let mut bullet =
                Naive { id, position: origin, heading, speed, warm_up, steps: steps.to_vec(), ..Naive::default() };
            bullet.think(self.player, &mut births);
            self.bullets.push(bullet);
            self.fired += 1;
        }
        self.deliver(births);
    }

    fn deliver(&mut self, births: Vec<(Vec2, u32)>) {
        births.into_iter().for_each(|(origin, count)| self.fire(origin, count, 2.5, 0, &[]));
        self.bullets.retain(|bullet| !bullet.gone);
    }

    fn tick(&mut self, target: Target) -> (Option<u64>, Vec<Vec2>) {
        let (style, mut births, mut hit, mut grazes) = (Volley::default().style, Vec::new(), None, Vec::new());
        self.player = target.to;
        for bullet in &mut self.bullets {
            bullet.think(self.player, &mut births);
            if bullet.gone {
                continue;
            }
            let velocity = bullet.fly();
            for leg in bullet.meet_walls(velocity, style.margin) {
                let [start, end] = leg.map(|(place, time)| (place - target.from.lerp(target.to, time)).as_dvec2());
                let closest = (-start.dot(end - start) / (end - start).length_squared().max(1e-30)).clamp(0.0, 1.0);
                let gap = start.lerp(end, closest).length() as f32 - style.hit_radius;
                if bullet.warm_up == 0 && gap < target.hit_radius {
                    hit = hit.or(Some(bullet.id));
                }
                if bullet.warm_up == 0 && gap < target.graze_radius && !std::mem::replace(&mut bullet.grazed, true) {
                    grazes.push(leg[1].0);
                }
            }
            bullet.warm_up = bullet.warm_up.saturating_sub(1);
        }
        self.deliver(births);
        (hit, grazes)
    }
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        5 => (1..25_u32).prop_map(Step::Wait),
        1 => (-2.0..30.0_f32).prop_map(Step::Speed),
        1 => (0.0..0.5_f32, -3.0..9.0_f32).prop_map(|(rate, goal)| Step::Accelerate(rate, goal)),
        2 => (-6.0..6.0).prop_map(Step::Turn),
        1 => (-20.0..20.0).prop_map(Step::Aim),
        1 => (1.0..80.0, 5.0..90.0).prop_map(|(swing, period)| Step::Wave(swing, period)),
        1 => (-0.2..0.2_f32, -0.2..0.2_f32).prop_map(|(x, y)| Step::Gravity(x, y)),
        1 => (0.1..4.0).prop_map(Step::Orbit),
        1 => (1..4_u32).prop_map(Step::Wrap),
        1 => (1..4_u32).prop_map(Step::Bounce),
        1 => (1..3_u32).prop_map(Step::Fire),
        1 => Just(Step::Vanish),
    ];
    prop::collection::vec(step, 0..8)
}

fn orders() -> impl Strategy<Value = Vec<Order>> {
    let point = || (0.0..SIZE.x, 0.0..SIZE.y).prop_map(Vec2::from);
    let order = prop_oneof![
        4 => (point(), 1..900_u32, 0.0..9.0_f32, 0..12_u32, steps())
            .prop_map(|(origin, count, speed, warm_up, steps)| Order::Fire { origin, count, speed, warm_up, steps }),
        1 => (0..3_000_u64, 0..1_500_u64, steps()).prop_map(|(first, count, steps)| Order::Steer { first, count, steps }),
        1 => (point(), 0.0..200.0_f32).prop_map(|(centre, radius)| Order::Erase { centre, radius }),
        4 => (1..30_u32, -9.0..9.0_f32, -9.0..9.0_f32).prop_map(|(ticks, x, y)| Order::Tick { ticks, stride: vec2(x, y) }),
    ];
    prop::collection::vec(order, 1..24)
}

fn tunings() -> Vec<Tuning> {
    let levels = [Some(Simd::baseline()), Simd::avx2(), Some(Simd::best())].into_iter().flatten();
    levels.zip([usize::MAX, 700, 1]).map(|(simd, bullets_per_job)| Tuning { simd, bullets_per_job }).collect()
}

fn pool(threads: usize) -> rayon::ThreadPool {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap()
}

fn obey(order: &Order, model: &mut Model, fields: &mut [Field]) {
    match *order {
        Order::Fire { origin, count, speed, warm_up, ref steps } => {
            model.fire(origin, count, speed, warm_up, steps);
            fields
                .iter_mut()
                .for_each(|field| _ = field.fire(origin, &ring(count, speed, warm_up, compile(steps))).unwrap());
        }
        Order::Steer { first, count, ref steps } => {
            let mut births = Vec::new();
            for bullet in model.bullets.iter_mut().filter(|bullet| (first..first + count).contains(&bullet.id)) {
                (bullet.steps, bullet.sleep) = (steps.clone(), 0);
                bullet.think(model.player, &mut births);
            }
            model.deliver(births);
            fields.iter_mut().for_each(|field| field.steer(Handle { first, count }, &compile(steps)).unwrap());
        }
        Order::Erase { centre, radius } => {
            model.bullets.retain(|bullet| bullet.position.distance(centre) >= radius);
            fields.iter_mut().for_each(|field| field.erase(Ellipse::circle(centre, radius), |_, _| {}));
        }
        Order::Tick { ticks, stride } => {
            for _ in 0..ticks {
                let target = Target { to: (model.player + stride).clamp(Vec2::ZERO, SIZE), ..Target::at(model.player) };
                let (hit, grazes) = model.tick(target);
                for field in &mut *fields {
                    let contact = field.tick(target).unwrap();
                    assert_eq!((contact.hit, &contact.grazes), (hit, &grazes));
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_simd_level_and_thread_count_matches_the_naive_model(orders in orders()) {
        let mut model = Model { player: PLAYER, ..Model::default() };
        let tuned = |tuning| {
            let mut field = Field::new(SIZE, PLAYER, 0);
            field.tuning = tuning;
            field
        };
        let mut fields: Vec<Field> = tunings().into_iter().map(tuned).collect();
        let threads = pool(3);
        for order in &orders {
            threads.install(|| obey(order, &mut model, &mut fields));
            let expected: Vec<_> = model.bullets.iter().map(|it| (it.id, it.position, it.heading, it.speed)).collect();
            for field in &fields {
                let found: Vec<_> = field.bullets().iter().map(|it| (it.id, it.position, it.heading, it.speed)).collect();
                prop_assert_eq!(found.iter().zip(&expected).find(|(found, expected)| found != expected), None);
                prop_assert_eq!((found.len(), field.len(), field.hash()), (expected.len(), expected.len(), fields[0].hash()));
            }
        }
    }
}

/// Pins the arithmetic itself, which the model shares: a change here changes everyone's games.
#[test]
fn one_hash_holds_for_every_simd_level_and_thread_count() {
    let burst = Volley::of([Formation::Spread { count: 3, arc: 90.0, jitter: 1.0 }]);
    let motion = Motion::new().wave(30.0, 40.0).home(1.0, 20).scatter(45.0).ease(0.5, 15).split(burst).unwrap();
    for (tuning, threads) in tunings().into_iter().flat_map(|tuning| [1, 2, 5].map(|threads| (tuning, threads))) {
        let (mut field, mut random) = (Field::new(SIZE, PLAYER, 9), Random::new(3));
        field.tuning = tuning;
        pool(threads).install(|| {
            for _ in 0..120 {
                let origin = vec2(random.unit() as f32, random.unit() as f32) * SIZE;
                field.fire(origin, &ring(50, 2.0, 0, motion.clone())).unwrap();
                field.tick(Target::at(SIZE - origin)).unwrap();
            }
        });
        assert_eq!(
            (field.len(), field.hash()),
            (11_154, 17_075_928_272_555_520_849),
            "{tuning:?} on {threads} threads"
        );
    }
}
