use crate::{check_offsets, Buffer, Error, Result, Stream};

/// The borders of segments, as for Arrow lists or CSR rows: segment `s` is
/// `input[offsets[s]..offsets[s + 1]]`. They never decrease, and lie from 0 to [`Self::data_len`].
///
/// They are a copy on the GPU that nothing can write, so they stay as they were checked. Clones
/// share it. The calls over segments take no plain buffer:
///
/// ```compile_fail,E0308
/// fn unchecked(stream: &icffi::Stream, x: &icffi::Buffer<i64>) -> icffi::Result<()> {
///     icffi::sum_segments(stream, x, x, x)
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Offsets {
    copy: Buffer<i64>,
    data_len: usize,
}

impl Offsets {
    /// Copies `offsets` on the stream's GPU, checks them for data of `data_len` elements, and waits.
    pub fn from_buffer(stream: &Stream, offsets: &Buffer<i64>, data_len: usize) -> Result<Self> {
        let operation = "Offsets::from_buffer";
        let copy = Buffer::allocate(operation, stream, offsets.len())?;
        copy.copy_from(stream, offsets)?;
        Self::checked(operation, stream, copy, data_len)
    }

    /// Does the same with offsets from the host.
    pub fn from_slice(stream: &Stream, offsets: &[i64], data_len: usize) -> Result<Self> {
        let operation = "Offsets::from_slice";
        let copy = Buffer::allocate(operation, stream, offsets.len())?;
        copy.write(stream, offsets)?;
        Self::checked(operation, stream, copy, data_len)
    }

    fn checked(
        operation: &'static str,
        stream: &Stream,
        copy: Buffer<i64>,
        data_len: usize,
    ) -> Result<Self> {
        let position = match usize::try_from(check_offsets(stream, &copy, data_len)?) {
            Ok(position) => position,
            Err(_) => return Ok(Self { copy, data_len }),
        };
        let at = |position| Ok(copy.slice(position..=position)?.to_vec(stream)?[0]);
        let bad: i64 = at(position)?;
        let fault = match usize::try_from(bad) {
            Err(_) => "which is negative".into(),
            Ok(bad) if bad > data_len => format!("above the data's length of {data_len}"),
            Ok(_) => format!("below the {} before it", at(position - 1)?),
        };
        let cause = format!("offsets[{position}] is {bad}, {fault}");
        Err(Error::invalid(operation, cause))
    }

    /// The number of segments, and so of results: one less than that of the offsets, or 0 for none.
    pub fn segments(&self) -> usize {
        self.copy.len().saturating_sub(1)
    }

    /// The length that they were checked for. A call refuses a shorter input.
    pub fn data_len(&self) -> usize {
        self.data_len
    }

    /// As [`Buffer::move_to`].
    pub fn move_to(&self, stream: &Stream) -> Result<()> {
        self.copy.move_to(stream)
    }

    /// What `kernel` is given beside an input of `len` elements.
    #[inline]
    pub(crate) fn for_input(&self, kernel: &'static str, len: usize) -> Result<&Buffer<i64>> {
        let needed = self.data_len;
        if len < needed {
            let cause = format!("in has length {len} but the offsets were checked for {needed}");
            return Err(Error::invalid(kernel, cause));
        }
        Ok(&self.copy)
    }
}
