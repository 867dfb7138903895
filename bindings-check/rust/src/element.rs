/// IEEE binary16, as its bits.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default)]
pub struct F16(pub u16);

/// bfloat16, as its bits.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Bf16(pub u16);

/// What [`stats`](crate::stats) gives, of the elements that are not NaN.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stats {
    /// Their number.
    pub count: u64,
    /// 0 for none.
    pub sum: f64,
    /// NaN for none.
    pub mean: f64,
    /// Divided by `count`, and NaN for none.
    pub variance: f64,
    /// +inf for none.
    pub min: f64,
    /// -inf for none.
    pub max: f64,
}

/// A type that a buffer can hold. Any bits are a value of it.
pub trait Element: Copy + Default + Send + Sync + sealed::Sealed + 'static {}

/// An element that can also be a scalar argument, which is any but [`Stats`]:
///
/// ```compile_fail,E0277
/// let _: icffi::raw::Value = icffi::Stats::default().into();
/// ```
/// ```compile_fail,E0277
/// let _: &dyn icffi::Argument = &icffi::Stats::default();
/// ```
///
/// Each operation takes the numbers that it has a kernel for:
///
/// ```compile_fail,E0277
/// fn length(stream: &icffi::Stream, x: &icffi::Buffer<i32>) {
///     let _ = icffi::norm2(stream, x);
/// }
/// ```
pub trait Number: Element {
    /// The type of a sum: `f32` for the half types, and 64 bits for integers. No other will do:
    ///
    /// ```compile_fail,E0308
    /// fn add(stream: &icffi::Stream, x: &icffi::Buffer<i8>, out: &icffi::Buffer<i8>) {
    ///     let _ = icffi::sum_into(stream, x, out);
    /// }
    /// ```
    type Sum: Number;
}

mod sealed {
    pub trait Sealed {
        /// Its `icffi_type`.
        const TYPE: u32;
    }

    pub trait OwnSum: super::Element {}
}

macro_rules! elements {
    ($($element:ty = $type:literal),*) => {$(
        impl sealed::Sealed for $element {
            const TYPE: u32 = $type;
        }
        impl Element for $element {}
    )*};
}

elements!(
    F16 = 0,
    Bf16 = 1,
    f32 = 2,
    f64 = 3,
    i8 = 4,
    u8 = 5,
    i32 = 6,
    u32 = 7,
    i64 = 8,
    u64 = 9,
    Stats = 10
);

// With one impl for both floats, the sum of untyped float literals has a type before they do.
// Otherwise `sum(..)?` would fall back to `()`.
impl<T: sealed::OwnSum> Number for T {
    type Sum = T;
}
impl sealed::OwnSum for f32 {}
impl sealed::OwnSum for f64 {}
impl sealed::OwnSum for i64 {}
impl sealed::OwnSum for u64 {}

macro_rules! wider_sums {
    ($($number:ty => $sum:ty),*) => {$(
        impl Number for $number {
            type Sum = $sum;
        }
    )*};
}

wider_sums!(F16 => f32, Bf16 => f32, i8 => i64, u8 => u64, i32 => i64, u32 => u64);
