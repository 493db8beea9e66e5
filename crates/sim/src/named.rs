//! Enums whose variants patterns and command lines call by name.

/// Declares an enum with `NAMED` and `name`. The first variant is the default.
macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $first:ident = $first_name:literal $(, $variant:ident = $name:literal)* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $kind {
            #[default]
            #[doc = concat!("`", $first_name, "`")]
            $first,
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl $kind {
            /// Every one with its name, in order.
            pub const NAMED: &[(&str, Self)] = &[($first_name, Self::$first) $(, ($name, Self::$variant))*];

            /// What patterns and command lines call it.
            pub fn name(self) -> &'static str {
                Self::NAMED[self as usize].0
            }
        }
    };
}

pub(crate) use named;
