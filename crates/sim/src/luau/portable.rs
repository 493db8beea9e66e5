//! What `portable.h` has Luau call, in place of the platform's mathematics and of addresses.

#![expect(unsafe_code, reason = "each exported name starts with the project's own")]

use std::cell::RefCell;

use link_cplusplus as _;
use rustc_hash::FxHashMap;

macro_rules! export {
    ($($name:ident($($argument:ident),+))+) => {$(
        #[unsafe(export_name = concat!("tamayoke_", stringify!($name)))]
        extern "C" fn $name($($argument: f64),+) -> f64 {
            libm::$name($($argument),+)
        }
    )+};
}

export! {
    acos(x) asin(x) atan(x) atan2(y, x) cos(x) sin(x) tan(x) cosh(x) sinh(x) tanh(x)
    exp(x) pow(x, y) log(x) log2(x) log10(x)
}

thread_local! {
    /// Those of the script that this thread is running.
    static RUNNING: RefCell<KeyNumbers> = RefCell::default();
}

#[unsafe(no_mangle)]
extern "C" fn tamayoke_key_number(address: usize, known: bool) -> usize {
    RUNNING.with_borrow_mut(|KeyNumbers { by_address, count }| {
        let number = by_address.entry(address).or_default();
        if !known {
            *count = count.wrapping_add(1);
            *number = *count;
        }
        *number as usize
    })
}

/// The objects that one script has used as keys. Games that take turns on a thread each keep their own.
#[derive(Default)]
pub(super) struct KeyNumbers {
    by_address: FxHashMap<usize, u32>,
    count: u32,
}

impl KeyNumbers {
    pub fn during<R>(&mut self, script: impl FnOnce() -> R) -> R {
        let swap = |own: &mut Self| RUNNING.with_borrow_mut(|running| std::mem::swap(running, own));
        swap(self);
        let result = script();
        swap(self);
        result
    }
}
