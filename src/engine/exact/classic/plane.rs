//! Nine sets of digits in one SIMD vector, one for each box.
//!
//! ```text
//!             stack 2       stack 1       stack 0
//!          ┌──┬─┬─────────┬─┬─────────┬─┬─────────┐
//! lane 0   │  │g│987654321│g│987654321│g│987654321│   band 0
//! lane 1   │  │g│987654321│g│987654321│g│987654321│   band 1
//! lane 2   │  │g│987654321│g│987654321│g│987654321│   band 2
//! lane 3   │                 zero                 │
//!          └──┴─┴─────────┴─┴─────────┴─┴─────────┘
//!     bit      29       20 19       10 9         0
//! ```
//!
//! Each guard bit `g` is zero at rest. It catches its set's carry or borrow, so that one addition or subtraction
//! works on all nine sets. The other boxes of a stack are a lane shuffle away, and those of a band a shift.

use wide::u32x4;

pub type Plane = u32x4;

/// The bits from one set to the next.
pub const STRIDE: u32 = 10;
pub const DIGITS: u32 = 0x1ff;

pub const NONE: Plane = in_every_box(0);
pub const ONE: Plane = in_every_box(1);
pub const ALL: Plane = in_every_box(DIGITS);
pub const GUARD: Plane = in_every_box(DIGITS + 1);

const fn in_every_box(set: u32) -> Plane {
    let band = set | set << STRIDE | set << (2 * STRIDE);
    Plane::from_array([band, band, band, 0])
}

/// All digits for each set that has any, and none for the others.
#[inline(always)]
pub fn where_any(sets: Plane) -> Plane {
    let carries = (sets + ALL) & GUARD;
    carries - (carries >> (STRIDE - 1))
}

/// Each set without its lowest digit. An empty set spoils its neighbour's answer.
#[inline(always)]
pub fn without_lowest(sets: Plane) -> Plane {
    sets & (sets - ONE)
}

/// For each box, the sets of the two others in its band. Stray bits are left above the three sets.
#[inline(always)]
pub fn across(sets: Plane) -> [Plane; 2] {
    [(sets >> STRIDE) | (sets << (2 * STRIDE)), (sets >> (2 * STRIDE)) | (sets << STRIDE)]
}

/// For each box, the sets of the two others in its stack.
#[inline(always)]
pub fn down(sets: Plane) -> [Plane; 2] {
    let [a, b, c, spare] = sets.to_array();
    [Plane::from_array([b, c, a, spare]), Plane::from_array([c, a, b, spare])]
}

/// Unlike `array::from_fn`, this is sure to be unrolled, which keeps planes in registers.
#[inline(always)]
pub fn three<T>(mut make: impl FnMut(usize) -> T) -> [T; 3] {
    [make(0), make(1), make(2)]
}

/// The same for the nine places in a box, by row and column.
macro_rules! each_place {
    (|$row:ident, $column:ident| $body:block) => {
        each_place!($row, $column, $body, (0, 0) (0, 1) (0, 2) (1, 0) (1, 1) (1, 2) (2, 0) (2, 1) (2, 2))
    };
    ($row:ident, $column:ident, $body:block, $($place:tt)*) => {
        $({
            let ($row, $column): (usize, usize) = $place;
            $body
        })*
    };
}

pub(super) use each_place;
