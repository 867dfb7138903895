/// IEEE binary16, as its bits.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default)]
pub struct F16(pub u16);

/// bfloat16, as its bits.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Bf16(pub u16);

/// A type that a buffer can hold. Any bits are a value of it.
pub trait Element: Copy + Default + Send + Sync + sealed::Sealed + 'static {}

mod sealed {
    pub trait Sealed {
        /// Its `icffi_type`.
        const TYPE: u32;
    }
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
    u64 = 9
);
