//! What `portable.h` has Luau call, in place of the platform's mathematics and of addresses.

#![expect(unsafe_code, reason = "each exported name starts with the project's own")]

use std::cell::Cell;

use link_cplusplus as _;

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
    /// That of the script that this thread is running.
    static KEY_COUNT: Cell<u32> = const { Cell::new(0) };
}

#[unsafe(no_mangle)]
extern "C" fn tamayoke_next_key() -> u32 {
    KEY_COUNT.replace(KEY_COUNT.get().wrapping_add(1))
}

/// How many objects one script has used as keys. Games that take turns on a thread each keep their own.
#[derive(Default)]
pub(super) struct KeyCount(u32);

impl KeyCount {
    pub fn during<R>(&mut self, script: impl FnOnce() -> R) -> R {
        let outer = KEY_COUNT.replace(self.0);
        let result = script();
        self.0 = KEY_COUNT.replace(outer);
        result
    }
}
