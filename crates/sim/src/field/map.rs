//! Turning a run's bullets into a renderer's instances, many at once.

use fearless_simd::Simd;
use fearless_simd::dispatch;
use glam::Vec2;

use super::columns::{BLOCK, close_gaps};
use super::view::{Flight, facing};
use super::{Bullet, Run, kernel};
use crate::{Angle, Form, Shape};

/// A vector that lies across two pages takes hundreds of cycles to store.
#[repr(align(64))]
struct Aligned<T>(T);
/// The same for up to 2,048 bytes that vectors are stored into at any offset.
#[repr(align(2048))]
struct WithinPage<T>(T);

impl Run<'_> {
    /// Hands `visit` the `N` words that `make` gives for each bullet, in firing order and some dozens at a time, as
    /// a column for each word.
    ///
    /// This is the quick way to draw. `make` is compiled for the field's instruction set, and runs on many bullets
    /// at once if it is `#[inline(always)]` and `move`, calls nothing that is not, and reads no table. So it is also given what
    /// `look_up` finds for the bullet's shape. Both see bullets that have gone and blank ones too.
    #[inline(always)]
    pub fn map<const N: usize>(
        &self,
        look_up: impl Fn(Shape) -> u32,
        make: impl Fn(Bullet, u32) -> [u32; N] + Copy,
        mut visit: impl FnMut([&[u32]; N]),
    ) {
        dispatch!(self.simd.0, simd => match self.chunk.skins.are_lethal(self.now) {
            true => self.map_blocks::<true, N, _>(simd, &look_up, make, &mut visit),
            false => self.map_blocks::<false, N, _>(simd, &look_up, make, &mut visit),
        });
    }

    /// `LETHAL` says that all are, which lets the compiler drop whatever `make` does for those that are not.
    /// The rest is taken by value, or the compiler would read it again after each write.
    #[inline(always)]
    fn map_blocks<const LETHAL: bool, const N: usize, S: Simd>(
        self,
        simd: S,
        look_up: &impl Fn(Shape) -> u32,
        make: impl Fn(Bullet, u32) -> [u32; N],
        visit: &mut impl FnMut([&[u32]; N]),
    ) {
        let (chunk, skins) = (self.chunk, self.chunk.skins.reader());
        let (Aligned(worked_out), Aligned(bent)) = (&mut Aligned([[0.0; BLOCK]; 2]), &mut Aligned([0; BLOCK]));
        let (Aligned(distances), Aligned(turned)) = (&mut Aligned([0.0; BLOCK]), &mut Aligned([0; BLOCK]));
        let Aligned(found) = &mut Aligned([look_up(skins(0).look.shape); BLOCK]);
        let WithinPage(made) = &mut WithinPage([[0; BLOCK]; N]);
        for (block, alive) in chunk.alive.blocks() {
            let slots = (0..BLOCK).map(|lane| (lane, block * BLOCK + lane));
            let [moves_x, moves_y] = kernel::last_moves(simd, chunk, block, worked_out);
            let last_move = |lane: usize| Vec2::new(moves_x[lane], moves_y[lane]);
            let mut facings = chunk.heading.block(block);
            if let Some([drift_x, drift_y]) = chunk.drift.used() {
                for (lane, slot) in slots.clone() {
                    let (heading, drift) = (Angle(chunk.heading[slot]), [drift_x[slot], drift_y[slot]]);
                    bent[lane] = facing(heading, skins(slot).form, drift, last_move(lane)).0;
                }
                facings = bent;
            }
            if chunk.spin.used().is_some() {
                for (lane, slot) in slots.clone() {
                    let usual = Angle(facings[lane]);
                    let own = chunk.rotation(slot, self.now, usual);
                    turned[lane] = if skins(slot).form == Form::Round { own.0 } else { usual.0 };
                }
                facings = turned;
            }
            if !chunk.skins.share_a_shape() {
                slots.clone().for_each(|(lane, slot)| found[lane] = look_up(skins(slot).look.shape));
            }
            // Apart, because the processor overlaps the rounds of a loop only if each is short.
            if chunk.skins.shared_form() != Some(Form::Round) {
                (0..BLOCK).for_each(|lane| distances[lane] = last_move(lane).length());
            }
            for (lane, slot) in slots {
                let flight =
                    Flight { last_move: last_move(lane), distance: distances[lane], facing: Angle(facings[lane]) };
                let bullet = self.assemble::<LETHAL>(slot, skins(slot), flight);
                let words = make(bullet, found[lane]);
                (0..N).for_each(|word| made[word][lane] = words[word]);
            }
            if alive != u64::MAX {
                close_gaps(simd, &[alive], made.each_mut().map(|column| &mut column[..]));
            }
            visit(std::array::from_fn(|word| &made[word][..alive.count_ones() as usize]));
        }
    }
}
