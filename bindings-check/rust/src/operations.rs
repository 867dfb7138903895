// Generated from abi/table.c.
//
// SAFETY: a kernel touches only the buffers that it is given, and `uses` lists them.
#![allow(clippy::too_many_arguments)]

use crate::raw::{In, LaunchParams, Out, Status};
use crate::stream::Kernel;
use crate::{Buffer, Number, Offsets, Result, Stream};

type SumFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<<T as Number>::Sum>, ws: Out<u8>) -> Status;

/// The element types of [`sum_into`].
pub trait SumElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<SumFn<Self>>;
}
impl SumElement for crate::F16 { const KERNEL: Kernel<SumFn<Self>> = ("sum_f16", |k| k.sum_f16); }
impl SumElement for crate::Bf16 { const KERNEL: Kernel<SumFn<Self>> = ("sum_bf16", |k| k.sum_bf16); }
impl SumElement for f32 { const KERNEL: Kernel<SumFn<Self>> = ("sum_f32", |k| k.sum_f32); }
impl SumElement for f64 { const KERNEL: Kernel<SumFn<Self>> = ("sum_f64", |k| k.sum_f64); }
impl SumElement for i8 { const KERNEL: Kernel<SumFn<Self>> = ("sum_i8", |k| k.sum_i8); }
impl SumElement for u8 { const KERNEL: Kernel<SumFn<Self>> = ("sum_u8", |k| k.sum_u8); }
impl SumElement for i32 { const KERNEL: Kernel<SumFn<Self>> = ("sum_i32", |k| k.sum_i32); }
impl SumElement for u32 { const KERNEL: Kernel<SumFn<Self>> = ("sum_u32", |k| k.sum_u32); }
impl SumElement for i64 { const KERNEL: Kernel<SumFn<Self>> = ("sum_i64", |k| k.sum_i64); }
impl SumElement for u64 { const KERNEL: Kernel<SumFn<Self>> = ("sum_u64", |k| k.sum_u64); }

/// Enqueues `sum`. The sum, or 0 for no elements. Integers add exactly, and wrap at 64 bits. For
/// floats the error is at most 4e-6 or 1e-14 times the sum of the magnitudes, unless a partial sum
/// overflows.
pub fn sum_into<T: SumElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T::Sum>) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, out, ws) })
}

/// Enqueues `sum`, waits and returns the result. The sum, or 0 for no elements. Integers add
/// exactly, and wrap at 64 bits. For floats the error is at most 4e-6 or 1e-14 times the sum of the
/// magnitudes, unless a partial sum overflows.
pub fn sum<T: SumElement>(stream: &Stream, input: &Buffer<T>) -> Result<T::Sum> {
    let mail = stream.fetch("sum", |mailbox| sum_into::<T>(stream, input, &mailbox.slot(0)))?;
    Ok(mail.at(0))
}

type MinFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<T>, ws: Out<u8>) -> Status;

/// The element types of [`min_into`].
pub trait MinElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<MinFn<Self>>;
}
impl MinElement for crate::F16 { const KERNEL: Kernel<MinFn<Self>> = ("min_f16", |k| k.min_f16); }
impl MinElement for crate::Bf16 { const KERNEL: Kernel<MinFn<Self>> = ("min_bf16", |k| k.min_bf16); }
impl MinElement for f32 { const KERNEL: Kernel<MinFn<Self>> = ("min_f32", |k| k.min_f32); }
impl MinElement for f64 { const KERNEL: Kernel<MinFn<Self>> = ("min_f64", |k| k.min_f64); }
impl MinElement for i8 { const KERNEL: Kernel<MinFn<Self>> = ("min_i8", |k| k.min_i8); }
impl MinElement for u8 { const KERNEL: Kernel<MinFn<Self>> = ("min_u8", |k| k.min_u8); }
impl MinElement for i32 { const KERNEL: Kernel<MinFn<Self>> = ("min_i32", |k| k.min_i32); }
impl MinElement for u32 { const KERNEL: Kernel<MinFn<Self>> = ("min_u32", |k| k.min_u32); }
impl MinElement for i64 { const KERNEL: Kernel<MinFn<Self>> = ("min_i64", |k| k.min_i64); }
impl MinElement for u64 { const KERNEL: Kernel<MinFn<Self>> = ("min_u64", |k| k.min_u64); }

/// Enqueues `min`. The smallest element, with -0 below +0. NaN if any element is NaN. For no
/// elements, +inf or the type's highest value.
pub fn min_into<T: MinElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T>) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, out, ws) })
}

/// Enqueues `min`, waits and returns the result. The smallest element, with -0 below +0. NaN if any
/// element is NaN. For no elements, +inf or the type's highest value.
pub fn min<T: MinElement>(stream: &Stream, input: &Buffer<T>) -> Result<T> {
    let mail = stream.fetch("min", |mailbox| min_into::<T>(stream, input, &mailbox.slot(0)))?;
    Ok(mail.at(0))
}

type MaxFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<T>, ws: Out<u8>) -> Status;

/// The element types of [`max_into`].
pub trait MaxElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<MaxFn<Self>>;
}
impl MaxElement for crate::F16 { const KERNEL: Kernel<MaxFn<Self>> = ("max_f16", |k| k.max_f16); }
impl MaxElement for crate::Bf16 { const KERNEL: Kernel<MaxFn<Self>> = ("max_bf16", |k| k.max_bf16); }
impl MaxElement for f32 { const KERNEL: Kernel<MaxFn<Self>> = ("max_f32", |k| k.max_f32); }
impl MaxElement for f64 { const KERNEL: Kernel<MaxFn<Self>> = ("max_f64", |k| k.max_f64); }
impl MaxElement for i8 { const KERNEL: Kernel<MaxFn<Self>> = ("max_i8", |k| k.max_i8); }
impl MaxElement for u8 { const KERNEL: Kernel<MaxFn<Self>> = ("max_u8", |k| k.max_u8); }
impl MaxElement for i32 { const KERNEL: Kernel<MaxFn<Self>> = ("max_i32", |k| k.max_i32); }
impl MaxElement for u32 { const KERNEL: Kernel<MaxFn<Self>> = ("max_u32", |k| k.max_u32); }
impl MaxElement for i64 { const KERNEL: Kernel<MaxFn<Self>> = ("max_i64", |k| k.max_i64); }
impl MaxElement for u64 { const KERNEL: Kernel<MaxFn<Self>> = ("max_u64", |k| k.max_u64); }

/// Enqueues `max`. The largest element, with -0 below +0. NaN if any element is NaN. For no
/// elements, -inf or the type's lowest value.
pub fn max_into<T: MaxElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T>) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, out, ws) })
}

/// Enqueues `max`, waits and returns the result. The largest element, with -0 below +0. NaN if any
/// element is NaN. For no elements, -inf or the type's lowest value.
pub fn max<T: MaxElement>(stream: &Stream, input: &Buffer<T>) -> Result<T> {
    let mail = stream.fetch("max", |mailbox| max_into::<T>(stream, input, &mailbox.slot(0)))?;
    Ok(mail.at(0))
}

type ArgminFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, value: Out<T>, index: Out<i64>, ws: Out<u8>) -> Status;

/// The element types of [`argmin_into`].
pub trait ArgminElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<ArgminFn<Self>>;
}
impl ArgminElement for crate::F16 { const KERNEL: Kernel<ArgminFn<Self>> = ("argmin_f16", |k| k.argmin_f16); }
impl ArgminElement for crate::Bf16 { const KERNEL: Kernel<ArgminFn<Self>> = ("argmin_bf16", |k| k.argmin_bf16); }
impl ArgminElement for f32 { const KERNEL: Kernel<ArgminFn<Self>> = ("argmin_f32", |k| k.argmin_f32); }
impl ArgminElement for f64 { const KERNEL: Kernel<ArgminFn<Self>> = ("argmin_f64", |k| k.argmin_f64); }
impl ArgminElement for i8 { const KERNEL: Kernel<ArgminFn<Self>> = ("argmin_i8", |k| k.argmin_i8); }
impl ArgminElement for u8 { const KERNEL: Kernel<ArgminFn<Self>> = ("argmin_u8", |k| k.argmin_u8); }
impl ArgminElement for i32 { const KERNEL: Kernel<ArgminFn<Self>> = ("argmin_i32", |k| k.argmin_i32); }
impl ArgminElement for u32 { const KERNEL: Kernel<ArgminFn<Self>> = ("argmin_u32", |k| k.argmin_u32); }
impl ArgminElement for i64 { const KERNEL: Kernel<ArgminFn<Self>> = ("argmin_i64", |k| k.argmin_i64); }
impl ArgminElement for u64 { const KERNEL: Kernel<ArgminFn<Self>> = ("argmin_u64", |k| k.argmin_u64); }

/// Enqueues `argmin`. The first NaN, or else the first smallest element, and its index. -0 equals
/// +0. For no elements, what `min` gives and -1.
pub fn argmin_into<T: ArgminElement>(stream: &Stream, input: &Buffer<T>, value: &Buffer<T>, index: &Buffer<i64>) -> Result<()> {
    let uses = &mut [input.reading(), value.writing(), index.writing()];
    let input = input.as_in();
    let value = value.as_out();
    let index = index.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), value.into(), index.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, value, index, ws) })
}

/// Enqueues `argmin`, waits and returns the value and the index. The first NaN, or else the first
/// smallest element, and its index. -0 equals +0. For no elements, what `min` gives and -1.
pub fn argmin<T: ArgminElement>(stream: &Stream, input: &Buffer<T>) -> Result<(T, i64)> {
    let mail = stream.fetch("argmin", |mailbox| argmin_into::<T>(stream, input, &mailbox.slot(0), &mailbox.slot(8)))?;
    Ok((mail.at(0), mail.at(8)))
}

type ArgmaxFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, value: Out<T>, index: Out<i64>, ws: Out<u8>) -> Status;

/// The element types of [`argmax_into`].
pub trait ArgmaxElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<ArgmaxFn<Self>>;
}
impl ArgmaxElement for crate::F16 { const KERNEL: Kernel<ArgmaxFn<Self>> = ("argmax_f16", |k| k.argmax_f16); }
impl ArgmaxElement for crate::Bf16 { const KERNEL: Kernel<ArgmaxFn<Self>> = ("argmax_bf16", |k| k.argmax_bf16); }
impl ArgmaxElement for f32 { const KERNEL: Kernel<ArgmaxFn<Self>> = ("argmax_f32", |k| k.argmax_f32); }
impl ArgmaxElement for f64 { const KERNEL: Kernel<ArgmaxFn<Self>> = ("argmax_f64", |k| k.argmax_f64); }
impl ArgmaxElement for i8 { const KERNEL: Kernel<ArgmaxFn<Self>> = ("argmax_i8", |k| k.argmax_i8); }
impl ArgmaxElement for u8 { const KERNEL: Kernel<ArgmaxFn<Self>> = ("argmax_u8", |k| k.argmax_u8); }
impl ArgmaxElement for i32 { const KERNEL: Kernel<ArgmaxFn<Self>> = ("argmax_i32", |k| k.argmax_i32); }
impl ArgmaxElement for u32 { const KERNEL: Kernel<ArgmaxFn<Self>> = ("argmax_u32", |k| k.argmax_u32); }
impl ArgmaxElement for i64 { const KERNEL: Kernel<ArgmaxFn<Self>> = ("argmax_i64", |k| k.argmax_i64); }
impl ArgmaxElement for u64 { const KERNEL: Kernel<ArgmaxFn<Self>> = ("argmax_u64", |k| k.argmax_u64); }

/// Enqueues `argmax`. The first NaN, or else the first largest element, and its index. -0 equals
/// +0. For no elements, what `max` gives and -1.
pub fn argmax_into<T: ArgmaxElement>(stream: &Stream, input: &Buffer<T>, value: &Buffer<T>, index: &Buffer<i64>) -> Result<()> {
    let uses = &mut [input.reading(), value.writing(), index.writing()];
    let input = input.as_in();
    let value = value.as_out();
    let index = index.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), value.into(), index.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, value, index, ws) })
}

/// Enqueues `argmax`, waits and returns the value and the index. The first NaN, or else the first
/// largest element, and its index. -0 equals +0. For no elements, what `max` gives and -1.
pub fn argmax<T: ArgmaxElement>(stream: &Stream, input: &Buffer<T>) -> Result<(T, i64)> {
    let mail = stream.fetch("argmax", |mailbox| argmax_into::<T>(stream, input, &mailbox.slot(0), &mailbox.slot(8)))?;
    Ok((mail.at(0), mail.at(8)))
}

type AbsmaxFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<T>, ws: Out<u8>) -> Status;

/// The element types of [`absmax_into`].
pub trait AbsmaxElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<AbsmaxFn<Self>>;
}
impl AbsmaxElement for crate::F16 { const KERNEL: Kernel<AbsmaxFn<Self>> = ("absmax_f16", |k| k.absmax_f16); }
impl AbsmaxElement for crate::Bf16 { const KERNEL: Kernel<AbsmaxFn<Self>> = ("absmax_bf16", |k| k.absmax_bf16); }
impl AbsmaxElement for f32 { const KERNEL: Kernel<AbsmaxFn<Self>> = ("absmax_f32", |k| k.absmax_f32); }
impl AbsmaxElement for f64 { const KERNEL: Kernel<AbsmaxFn<Self>> = ("absmax_f64", |k| k.absmax_f64); }

/// Enqueues `absmax`. The largest magnitude. NaN if any element is NaN, and 0 for no elements.
pub fn absmax_into<T: AbsmaxElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T>) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, out, ws) })
}

/// Enqueues `absmax`, waits and returns the result. The largest magnitude. NaN if any element is
/// NaN, and 0 for no elements.
pub fn absmax<T: AbsmaxElement>(stream: &Stream, input: &Buffer<T>) -> Result<T> {
    let mail = stream.fetch("absmax", |mailbox| absmax_into::<T>(stream, input, &mailbox.slot(0)))?;
    Ok(mail.at(0))
}

type Norm2Fn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<<T as Number>::Sum>, ws: Out<u8>) -> Status;

/// The element types of [`norm2_into`].
pub trait Norm2Element: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<Norm2Fn<Self>>;
}
impl Norm2Element for crate::F16 { const KERNEL: Kernel<Norm2Fn<Self>> = ("norm2_f16", |k| k.norm2_f16); }
impl Norm2Element for crate::Bf16 { const KERNEL: Kernel<Norm2Fn<Self>> = ("norm2_bf16", |k| k.norm2_bf16); }
impl Norm2Element for f32 { const KERNEL: Kernel<Norm2Fn<Self>> = ("norm2_f32", |k| k.norm2_f32); }
impl Norm2Element for f64 { const KERNEL: Kernel<Norm2Fn<Self>> = ("norm2_f64", |k| k.norm2_f64); }

/// Enqueues `norm2`. The Euclidean norm, with no overflow or underflow on the way. NaN if any
/// element is NaN, and 0 for no elements. The relative error is at most 4e-6 or 1e-14.
pub fn norm2_into<T: Norm2Element>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T::Sum>) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, out, ws) })
}

/// Enqueues `norm2`, waits and returns the result. The Euclidean norm, with no overflow or
/// underflow on the way. NaN if any element is NaN, and 0 for no elements. The relative error is at
/// most 4e-6 or 1e-14.
pub fn norm2<T: Norm2Element>(stream: &Stream, input: &Buffer<T>) -> Result<T::Sum> {
    let mail = stream.fetch("norm2", |mailbox| norm2_into::<T>(stream, input, &mailbox.slot(0)))?;
    Ok(mail.at(0))
}

type LogsumexpFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<<T as Number>::Sum>, ws: Out<u8>) -> Status;

/// The element types of [`logsumexp_into`].
pub trait LogsumexpElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<LogsumexpFn<Self>>;
}
impl LogsumexpElement for crate::F16 { const KERNEL: Kernel<LogsumexpFn<Self>> = ("logsumexp_f16", |k| k.logsumexp_f16); }
impl LogsumexpElement for crate::Bf16 { const KERNEL: Kernel<LogsumexpFn<Self>> = ("logsumexp_bf16", |k| k.logsumexp_bf16); }
impl LogsumexpElement for f32 { const KERNEL: Kernel<LogsumexpFn<Self>> = ("logsumexp_f32", |k| k.logsumexp_f32); }
impl LogsumexpElement for f64 { const KERNEL: Kernel<LogsumexpFn<Self>> = ("logsumexp_f64", |k| k.logsumexp_f64); }

/// Enqueues `logsumexp`. `log(sum(exp(in)))`, with no overflow or underflow on the way. An element
/// of -inf adds nothing, and no elements give -inf. NaN if any element is NaN, or else +inf if one
/// is. The error is at most 4e-6 or 1e-14 times the larger of 1 and the result's magnitude.
pub fn logsumexp_into<T: LogsumexpElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T::Sum>) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, out, ws) })
}

/// Enqueues `logsumexp`, waits and returns the result. `log(sum(exp(in)))`, with no overflow or
/// underflow on the way. An element of -inf adds nothing, and no elements give -inf. NaN if any
/// element is NaN, or else +inf if one is. The error is at most 4e-6 or 1e-14 times the larger of 1
/// and the result's magnitude.
pub fn logsumexp<T: LogsumexpElement>(stream: &Stream, input: &Buffer<T>) -> Result<T::Sum> {
    let mail = stream.fetch("logsumexp", |mailbox| logsumexp_into::<T>(stream, input, &mailbox.slot(0)))?;
    Ok(mail.at(0))
}

type StatsFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<crate::Stats>, ws: Out<u8>) -> Status;

/// The element types of [`stats_into`].
pub trait StatsElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<StatsFn<Self>>;
}
impl StatsElement for crate::F16 { const KERNEL: Kernel<StatsFn<Self>> = ("stats_f16", |k| k.stats_f16); }
impl StatsElement for crate::Bf16 { const KERNEL: Kernel<StatsFn<Self>> = ("stats_bf16", |k| k.stats_bf16); }
impl StatsElement for f32 { const KERNEL: Kernel<StatsFn<Self>> = ("stats_f32", |k| k.stats_f32); }
impl StatsElement for f64 { const KERNEL: Kernel<StatsFn<Self>> = ("stats_f64", |k| k.stats_f64); }
impl StatsElement for i8 { const KERNEL: Kernel<StatsFn<Self>> = ("stats_i8", |k| k.stats_i8); }
impl StatsElement for u8 { const KERNEL: Kernel<StatsFn<Self>> = ("stats_u8", |k| k.stats_u8); }
impl StatsElement for i32 { const KERNEL: Kernel<StatsFn<Self>> = ("stats_i32", |k| k.stats_i32); }
impl StatsElement for u32 { const KERNEL: Kernel<StatsFn<Self>> = ("stats_u32", |k| k.stats_u32); }

/// Enqueues `stats`. The count, sum, mean, variance, minimum and maximum of the elements that are
/// not NaN, in one pass. Without any, they are 0, 0, NaN, NaN, +inf and -inf. An integer sum is
/// exact and rounded once, and a float sum is as accurate as `sum`. The variance is divided by the
/// count, and is NaN if an element is infinite. Its relative error is at most 1e-5 or 1e-9, however
/// large the mean.
pub fn stats_into<T: StatsElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<crate::Stats>) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, out, ws) })
}

/// Enqueues `stats`, waits and returns the result. The count, sum, mean, variance, minimum and
/// maximum of the elements that are not NaN, in one pass. Without any, they are 0, 0, NaN, NaN,
/// +inf and -inf. An integer sum is exact and rounded once, and a float sum is as accurate as
/// `sum`. The variance is divided by the count, and is NaN if an element is infinite. Its relative
/// error is at most 1e-5 or 1e-9, however large the mean.
pub fn stats<T: StatsElement>(stream: &Stream, input: &Buffer<T>) -> Result<crate::Stats> {
    let mail = stream.fetch("stats", |mailbox| stats_into::<T>(stream, input, &mailbox.slot(0)))?;
    Ok(mail.at(0))
}

type DotFn<T> = unsafe extern "C" fn(p: LaunchParams, a: In<T>, b: In<T>, out: Out<<T as Number>::Sum>, ws: Out<u8>) -> Status;

/// The element types of [`dot_into`].
pub trait DotElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<DotFn<Self>>;
}
impl DotElement for crate::F16 { const KERNEL: Kernel<DotFn<Self>> = ("dot_f16", |k| k.dot_f16); }
impl DotElement for crate::Bf16 { const KERNEL: Kernel<DotFn<Self>> = ("dot_bf16", |k| k.dot_bf16); }
impl DotElement for f32 { const KERNEL: Kernel<DotFn<Self>> = ("dot_f32", |k| k.dot_f32); }
impl DotElement for f64 { const KERNEL: Kernel<DotFn<Self>> = ("dot_f64", |k| k.dot_f64); }

/// Enqueues `dot`. The inner product of two inputs of one length, or 0 for no elements. The error
/// is at most 4e-6 or 1e-14 times the sum of the products' magnitudes, unless a product or partial
/// sum overflows or underflows.
pub fn dot_into<T: DotElement>(stream: &Stream, a: &Buffer<T>, b: &Buffer<T>, out: &Buffer<T::Sum>) -> Result<()> {
    let uses = &mut [a.reading(), b.reading(), out.writing()];
    let a = a.as_in();
    let b = b.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[a.into(), b.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, a, b, out, ws) })
}

/// Enqueues `dot`, waits and returns the result. The inner product of two inputs of one length, or
/// 0 for no elements. The error is at most 4e-6 or 1e-14 times the sum of the products' magnitudes,
/// unless a product or partial sum overflows or underflows.
pub fn dot<T: DotElement>(stream: &Stream, a: &Buffer<T>, b: &Buffer<T>) -> Result<T::Sum> {
    let mail = stream.fetch("dot", |mailbox| dot_into::<T>(stream, a, b, &mailbox.slot(0)))?;
    Ok(mail.at(0))
}

type SumAxisFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<<T as Number>::Sum>, ws: Out<u8>, outer: u64, length: u64, inner: u64) -> Status;

/// The element types of [`sum_axis`].
pub trait SumAxisElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<SumAxisFn<Self>>;
}
impl SumAxisElement for crate::F16 { const KERNEL: Kernel<SumAxisFn<Self>> = ("sum_axis_f16", |k| k.sum_axis_f16); }
impl SumAxisElement for crate::Bf16 { const KERNEL: Kernel<SumAxisFn<Self>> = ("sum_axis_bf16", |k| k.sum_axis_bf16); }
impl SumAxisElement for f32 { const KERNEL: Kernel<SumAxisFn<Self>> = ("sum_axis_f32", |k| k.sum_axis_f32); }
impl SumAxisElement for f64 { const KERNEL: Kernel<SumAxisFn<Self>> = ("sum_axis_f64", |k| k.sum_axis_f64); }
impl SumAxisElement for i8 { const KERNEL: Kernel<SumAxisFn<Self>> = ("sum_axis_i8", |k| k.sum_axis_i8); }
impl SumAxisElement for u8 { const KERNEL: Kernel<SumAxisFn<Self>> = ("sum_axis_u8", |k| k.sum_axis_u8); }
impl SumAxisElement for i32 { const KERNEL: Kernel<SumAxisFn<Self>> = ("sum_axis_i32", |k| k.sum_axis_i32); }
impl SumAxisElement for u32 { const KERNEL: Kernel<SumAxisFn<Self>> = ("sum_axis_u32", |k| k.sum_axis_u32); }
impl SumAxisElement for i64 { const KERNEL: Kernel<SumAxisFn<Self>> = ("sum_axis_i64", |k| k.sum_axis_i64); }
impl SumAxisElement for u64 { const KERNEL: Kernel<SumAxisFn<Self>> = ("sum_axis_u64", |k| k.sum_axis_u64); }

/// Enqueues `sum_axis`. What `sum` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn sum_axis<T: SumAxisElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T::Sum>, outer: usize, length: usize, inner: usize) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    let outer = outer as u64;
    let length = length as u64;
    let inner = inner as u64;
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into(), outer.into(), length.into(), inner.into()], |kernel, p| unsafe { kernel(p, input, out, ws, outer, length, inner) })
}

type MinAxisFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<T>, ws: Out<u8>, outer: u64, length: u64, inner: u64) -> Status;

/// The element types of [`min_axis`].
pub trait MinAxisElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<MinAxisFn<Self>>;
}
impl MinAxisElement for crate::F16 { const KERNEL: Kernel<MinAxisFn<Self>> = ("min_axis_f16", |k| k.min_axis_f16); }
impl MinAxisElement for crate::Bf16 { const KERNEL: Kernel<MinAxisFn<Self>> = ("min_axis_bf16", |k| k.min_axis_bf16); }
impl MinAxisElement for f32 { const KERNEL: Kernel<MinAxisFn<Self>> = ("min_axis_f32", |k| k.min_axis_f32); }
impl MinAxisElement for f64 { const KERNEL: Kernel<MinAxisFn<Self>> = ("min_axis_f64", |k| k.min_axis_f64); }
impl MinAxisElement for i8 { const KERNEL: Kernel<MinAxisFn<Self>> = ("min_axis_i8", |k| k.min_axis_i8); }
impl MinAxisElement for u8 { const KERNEL: Kernel<MinAxisFn<Self>> = ("min_axis_u8", |k| k.min_axis_u8); }
impl MinAxisElement for i32 { const KERNEL: Kernel<MinAxisFn<Self>> = ("min_axis_i32", |k| k.min_axis_i32); }
impl MinAxisElement for u32 { const KERNEL: Kernel<MinAxisFn<Self>> = ("min_axis_u32", |k| k.min_axis_u32); }
impl MinAxisElement for i64 { const KERNEL: Kernel<MinAxisFn<Self>> = ("min_axis_i64", |k| k.min_axis_i64); }
impl MinAxisElement for u64 { const KERNEL: Kernel<MinAxisFn<Self>> = ("min_axis_u64", |k| k.min_axis_u64); }

/// Enqueues `min_axis`. What `min` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn min_axis<T: MinAxisElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T>, outer: usize, length: usize, inner: usize) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    let outer = outer as u64;
    let length = length as u64;
    let inner = inner as u64;
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into(), outer.into(), length.into(), inner.into()], |kernel, p| unsafe { kernel(p, input, out, ws, outer, length, inner) })
}

type MaxAxisFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<T>, ws: Out<u8>, outer: u64, length: u64, inner: u64) -> Status;

/// The element types of [`max_axis`].
pub trait MaxAxisElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<MaxAxisFn<Self>>;
}
impl MaxAxisElement for crate::F16 { const KERNEL: Kernel<MaxAxisFn<Self>> = ("max_axis_f16", |k| k.max_axis_f16); }
impl MaxAxisElement for crate::Bf16 { const KERNEL: Kernel<MaxAxisFn<Self>> = ("max_axis_bf16", |k| k.max_axis_bf16); }
impl MaxAxisElement for f32 { const KERNEL: Kernel<MaxAxisFn<Self>> = ("max_axis_f32", |k| k.max_axis_f32); }
impl MaxAxisElement for f64 { const KERNEL: Kernel<MaxAxisFn<Self>> = ("max_axis_f64", |k| k.max_axis_f64); }
impl MaxAxisElement for i8 { const KERNEL: Kernel<MaxAxisFn<Self>> = ("max_axis_i8", |k| k.max_axis_i8); }
impl MaxAxisElement for u8 { const KERNEL: Kernel<MaxAxisFn<Self>> = ("max_axis_u8", |k| k.max_axis_u8); }
impl MaxAxisElement for i32 { const KERNEL: Kernel<MaxAxisFn<Self>> = ("max_axis_i32", |k| k.max_axis_i32); }
impl MaxAxisElement for u32 { const KERNEL: Kernel<MaxAxisFn<Self>> = ("max_axis_u32", |k| k.max_axis_u32); }
impl MaxAxisElement for i64 { const KERNEL: Kernel<MaxAxisFn<Self>> = ("max_axis_i64", |k| k.max_axis_i64); }
impl MaxAxisElement for u64 { const KERNEL: Kernel<MaxAxisFn<Self>> = ("max_axis_u64", |k| k.max_axis_u64); }

/// Enqueues `max_axis`. What `max` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn max_axis<T: MaxAxisElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T>, outer: usize, length: usize, inner: usize) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    let outer = outer as u64;
    let length = length as u64;
    let inner = inner as u64;
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into(), outer.into(), length.into(), inner.into()], |kernel, p| unsafe { kernel(p, input, out, ws, outer, length, inner) })
}

type ArgminAxisFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, value: Out<T>, index: Out<i64>, ws: Out<u8>, outer: u64, length: u64, inner: u64) -> Status;

/// The element types of [`argmin_axis`].
pub trait ArgminAxisElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<ArgminAxisFn<Self>>;
}
impl ArgminAxisElement for crate::F16 { const KERNEL: Kernel<ArgminAxisFn<Self>> = ("argmin_axis_f16", |k| k.argmin_axis_f16); }
impl ArgminAxisElement for crate::Bf16 { const KERNEL: Kernel<ArgminAxisFn<Self>> = ("argmin_axis_bf16", |k| k.argmin_axis_bf16); }
impl ArgminAxisElement for f32 { const KERNEL: Kernel<ArgminAxisFn<Self>> = ("argmin_axis_f32", |k| k.argmin_axis_f32); }
impl ArgminAxisElement for f64 { const KERNEL: Kernel<ArgminAxisFn<Self>> = ("argmin_axis_f64", |k| k.argmin_axis_f64); }
impl ArgminAxisElement for i8 { const KERNEL: Kernel<ArgminAxisFn<Self>> = ("argmin_axis_i8", |k| k.argmin_axis_i8); }
impl ArgminAxisElement for u8 { const KERNEL: Kernel<ArgminAxisFn<Self>> = ("argmin_axis_u8", |k| k.argmin_axis_u8); }
impl ArgminAxisElement for i32 { const KERNEL: Kernel<ArgminAxisFn<Self>> = ("argmin_axis_i32", |k| k.argmin_axis_i32); }
impl ArgminAxisElement for u32 { const KERNEL: Kernel<ArgminAxisFn<Self>> = ("argmin_axis_u32", |k| k.argmin_axis_u32); }
impl ArgminAxisElement for i64 { const KERNEL: Kernel<ArgminAxisFn<Self>> = ("argmin_axis_i64", |k| k.argmin_axis_i64); }
impl ArgminAxisElement for u64 { const KERNEL: Kernel<ArgminAxisFn<Self>> = ("argmin_axis_u64", |k| k.argmin_axis_u64); }

/// Enqueues `argmin_axis`. What `argmin` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn argmin_axis<T: ArgminAxisElement>(stream: &Stream, input: &Buffer<T>, value: &Buffer<T>, index: &Buffer<i64>, outer: usize, length: usize, inner: usize) -> Result<()> {
    let uses = &mut [input.reading(), value.writing(), index.writing()];
    let input = input.as_in();
    let value = value.as_out();
    let index = index.as_out();
    let ws = stream.workspace();
    let outer = outer as u64;
    let length = length as u64;
    let inner = inner as u64;
    stream.call(T::KERNEL, uses, &[input.into(), value.into(), index.into(), ws.into(), outer.into(), length.into(), inner.into()], |kernel, p| unsafe { kernel(p, input, value, index, ws, outer, length, inner) })
}

type ArgmaxAxisFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, value: Out<T>, index: Out<i64>, ws: Out<u8>, outer: u64, length: u64, inner: u64) -> Status;

/// The element types of [`argmax_axis`].
pub trait ArgmaxAxisElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<ArgmaxAxisFn<Self>>;
}
impl ArgmaxAxisElement for crate::F16 { const KERNEL: Kernel<ArgmaxAxisFn<Self>> = ("argmax_axis_f16", |k| k.argmax_axis_f16); }
impl ArgmaxAxisElement for crate::Bf16 { const KERNEL: Kernel<ArgmaxAxisFn<Self>> = ("argmax_axis_bf16", |k| k.argmax_axis_bf16); }
impl ArgmaxAxisElement for f32 { const KERNEL: Kernel<ArgmaxAxisFn<Self>> = ("argmax_axis_f32", |k| k.argmax_axis_f32); }
impl ArgmaxAxisElement for f64 { const KERNEL: Kernel<ArgmaxAxisFn<Self>> = ("argmax_axis_f64", |k| k.argmax_axis_f64); }
impl ArgmaxAxisElement for i8 { const KERNEL: Kernel<ArgmaxAxisFn<Self>> = ("argmax_axis_i8", |k| k.argmax_axis_i8); }
impl ArgmaxAxisElement for u8 { const KERNEL: Kernel<ArgmaxAxisFn<Self>> = ("argmax_axis_u8", |k| k.argmax_axis_u8); }
impl ArgmaxAxisElement for i32 { const KERNEL: Kernel<ArgmaxAxisFn<Self>> = ("argmax_axis_i32", |k| k.argmax_axis_i32); }
impl ArgmaxAxisElement for u32 { const KERNEL: Kernel<ArgmaxAxisFn<Self>> = ("argmax_axis_u32", |k| k.argmax_axis_u32); }
impl ArgmaxAxisElement for i64 { const KERNEL: Kernel<ArgmaxAxisFn<Self>> = ("argmax_axis_i64", |k| k.argmax_axis_i64); }
impl ArgmaxAxisElement for u64 { const KERNEL: Kernel<ArgmaxAxisFn<Self>> = ("argmax_axis_u64", |k| k.argmax_axis_u64); }

/// Enqueues `argmax_axis`. What `argmax` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn argmax_axis<T: ArgmaxAxisElement>(stream: &Stream, input: &Buffer<T>, value: &Buffer<T>, index: &Buffer<i64>, outer: usize, length: usize, inner: usize) -> Result<()> {
    let uses = &mut [input.reading(), value.writing(), index.writing()];
    let input = input.as_in();
    let value = value.as_out();
    let index = index.as_out();
    let ws = stream.workspace();
    let outer = outer as u64;
    let length = length as u64;
    let inner = inner as u64;
    stream.call(T::KERNEL, uses, &[input.into(), value.into(), index.into(), ws.into(), outer.into(), length.into(), inner.into()], |kernel, p| unsafe { kernel(p, input, value, index, ws, outer, length, inner) })
}

type AbsmaxAxisFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<T>, ws: Out<u8>, outer: u64, length: u64, inner: u64) -> Status;

/// The element types of [`absmax_axis`].
pub trait AbsmaxAxisElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<AbsmaxAxisFn<Self>>;
}
impl AbsmaxAxisElement for crate::F16 { const KERNEL: Kernel<AbsmaxAxisFn<Self>> = ("absmax_axis_f16", |k| k.absmax_axis_f16); }
impl AbsmaxAxisElement for crate::Bf16 { const KERNEL: Kernel<AbsmaxAxisFn<Self>> = ("absmax_axis_bf16", |k| k.absmax_axis_bf16); }
impl AbsmaxAxisElement for f32 { const KERNEL: Kernel<AbsmaxAxisFn<Self>> = ("absmax_axis_f32", |k| k.absmax_axis_f32); }
impl AbsmaxAxisElement for f64 { const KERNEL: Kernel<AbsmaxAxisFn<Self>> = ("absmax_axis_f64", |k| k.absmax_axis_f64); }

/// Enqueues `absmax_axis`. What `absmax` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn absmax_axis<T: AbsmaxAxisElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T>, outer: usize, length: usize, inner: usize) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    let outer = outer as u64;
    let length = length as u64;
    let inner = inner as u64;
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into(), outer.into(), length.into(), inner.into()], |kernel, p| unsafe { kernel(p, input, out, ws, outer, length, inner) })
}

type Norm2AxisFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<<T as Number>::Sum>, ws: Out<u8>, outer: u64, length: u64, inner: u64) -> Status;

/// The element types of [`norm2_axis`].
pub trait Norm2AxisElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<Norm2AxisFn<Self>>;
}
impl Norm2AxisElement for crate::F16 { const KERNEL: Kernel<Norm2AxisFn<Self>> = ("norm2_axis_f16", |k| k.norm2_axis_f16); }
impl Norm2AxisElement for crate::Bf16 { const KERNEL: Kernel<Norm2AxisFn<Self>> = ("norm2_axis_bf16", |k| k.norm2_axis_bf16); }
impl Norm2AxisElement for f32 { const KERNEL: Kernel<Norm2AxisFn<Self>> = ("norm2_axis_f32", |k| k.norm2_axis_f32); }
impl Norm2AxisElement for f64 { const KERNEL: Kernel<Norm2AxisFn<Self>> = ("norm2_axis_f64", |k| k.norm2_axis_f64); }

/// Enqueues `norm2_axis`. What `norm2` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn norm2_axis<T: Norm2AxisElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T::Sum>, outer: usize, length: usize, inner: usize) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    let outer = outer as u64;
    let length = length as u64;
    let inner = inner as u64;
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into(), outer.into(), length.into(), inner.into()], |kernel, p| unsafe { kernel(p, input, out, ws, outer, length, inner) })
}

type LogsumexpAxisFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<<T as Number>::Sum>, ws: Out<u8>, outer: u64, length: u64, inner: u64) -> Status;

/// The element types of [`logsumexp_axis`].
pub trait LogsumexpAxisElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<LogsumexpAxisFn<Self>>;
}
impl LogsumexpAxisElement for crate::F16 { const KERNEL: Kernel<LogsumexpAxisFn<Self>> = ("logsumexp_axis_f16", |k| k.logsumexp_axis_f16); }
impl LogsumexpAxisElement for crate::Bf16 { const KERNEL: Kernel<LogsumexpAxisFn<Self>> = ("logsumexp_axis_bf16", |k| k.logsumexp_axis_bf16); }
impl LogsumexpAxisElement for f32 { const KERNEL: Kernel<LogsumexpAxisFn<Self>> = ("logsumexp_axis_f32", |k| k.logsumexp_axis_f32); }
impl LogsumexpAxisElement for f64 { const KERNEL: Kernel<LogsumexpAxisFn<Self>> = ("logsumexp_axis_f64", |k| k.logsumexp_axis_f64); }

/// Enqueues `logsumexp_axis`. What `logsumexp` gives along the middle axis of an
/// `[outer][length][inner]` array.
pub fn logsumexp_axis<T: LogsumexpAxisElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T::Sum>, outer: usize, length: usize, inner: usize) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    let outer = outer as u64;
    let length = length as u64;
    let inner = inner as u64;
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into(), outer.into(), length.into(), inner.into()], |kernel, p| unsafe { kernel(p, input, out, ws, outer, length, inner) })
}

type StatsAxisFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<crate::Stats>, ws: Out<u8>, outer: u64, length: u64, inner: u64) -> Status;

/// The element types of [`stats_axis`].
pub trait StatsAxisElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<StatsAxisFn<Self>>;
}
impl StatsAxisElement for crate::F16 { const KERNEL: Kernel<StatsAxisFn<Self>> = ("stats_axis_f16", |k| k.stats_axis_f16); }
impl StatsAxisElement for crate::Bf16 { const KERNEL: Kernel<StatsAxisFn<Self>> = ("stats_axis_bf16", |k| k.stats_axis_bf16); }
impl StatsAxisElement for f32 { const KERNEL: Kernel<StatsAxisFn<Self>> = ("stats_axis_f32", |k| k.stats_axis_f32); }
impl StatsAxisElement for f64 { const KERNEL: Kernel<StatsAxisFn<Self>> = ("stats_axis_f64", |k| k.stats_axis_f64); }
impl StatsAxisElement for i8 { const KERNEL: Kernel<StatsAxisFn<Self>> = ("stats_axis_i8", |k| k.stats_axis_i8); }
impl StatsAxisElement for u8 { const KERNEL: Kernel<StatsAxisFn<Self>> = ("stats_axis_u8", |k| k.stats_axis_u8); }
impl StatsAxisElement for i32 { const KERNEL: Kernel<StatsAxisFn<Self>> = ("stats_axis_i32", |k| k.stats_axis_i32); }
impl StatsAxisElement for u32 { const KERNEL: Kernel<StatsAxisFn<Self>> = ("stats_axis_u32", |k| k.stats_axis_u32); }

/// Enqueues `stats_axis`. What `stats` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn stats_axis<T: StatsAxisElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<crate::Stats>, outer: usize, length: usize, inner: usize) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    let outer = outer as u64;
    let length = length as u64;
    let inner = inner as u64;
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into(), outer.into(), length.into(), inner.into()], |kernel, p| unsafe { kernel(p, input, out, ws, outer, length, inner) })
}

type SumSegmentsFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, offsets: In<i64>, out: Out<<T as Number>::Sum>, ws: Out<u8>) -> Status;

/// The element types of [`sum_segments`].
pub trait SumSegmentsElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<SumSegmentsFn<Self>>;
}
impl SumSegmentsElement for crate::F16 { const KERNEL: Kernel<SumSegmentsFn<Self>> = ("sum_segments_f16", |k| k.sum_segments_f16); }
impl SumSegmentsElement for crate::Bf16 { const KERNEL: Kernel<SumSegmentsFn<Self>> = ("sum_segments_bf16", |k| k.sum_segments_bf16); }
impl SumSegmentsElement for f32 { const KERNEL: Kernel<SumSegmentsFn<Self>> = ("sum_segments_f32", |k| k.sum_segments_f32); }
impl SumSegmentsElement for f64 { const KERNEL: Kernel<SumSegmentsFn<Self>> = ("sum_segments_f64", |k| k.sum_segments_f64); }
impl SumSegmentsElement for i8 { const KERNEL: Kernel<SumSegmentsFn<Self>> = ("sum_segments_i8", |k| k.sum_segments_i8); }
impl SumSegmentsElement for u8 { const KERNEL: Kernel<SumSegmentsFn<Self>> = ("sum_segments_u8", |k| k.sum_segments_u8); }
impl SumSegmentsElement for i32 { const KERNEL: Kernel<SumSegmentsFn<Self>> = ("sum_segments_i32", |k| k.sum_segments_i32); }
impl SumSegmentsElement for u32 { const KERNEL: Kernel<SumSegmentsFn<Self>> = ("sum_segments_u32", |k| k.sum_segments_u32); }
impl SumSegmentsElement for i64 { const KERNEL: Kernel<SumSegmentsFn<Self>> = ("sum_segments_i64", |k| k.sum_segments_i64); }
impl SumSegmentsElement for u64 { const KERNEL: Kernel<SumSegmentsFn<Self>> = ("sum_segments_u64", |k| k.sum_segments_u64); }

/// Enqueues `sum_segments`. What `sum` gives for each segment `in[offsets[s] .. offsets[s + 1])`.
pub fn sum_segments<T: SumSegmentsElement>(stream: &Stream, input: &Buffer<T>, offsets: &Offsets, out: &Buffer<T::Sum>) -> Result<()> {
    let offsets = offsets.for_input(T::KERNEL.0, input.len())?;
    let uses = &mut [input.reading(), offsets.reading(), out.writing()];
    let input = input.as_in();
    let offsets = offsets.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), offsets.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, offsets, out, ws) })
}

type MinSegmentsFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, offsets: In<i64>, out: Out<T>, ws: Out<u8>) -> Status;

/// The element types of [`min_segments`].
pub trait MinSegmentsElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<MinSegmentsFn<Self>>;
}
impl MinSegmentsElement for crate::F16 { const KERNEL: Kernel<MinSegmentsFn<Self>> = ("min_segments_f16", |k| k.min_segments_f16); }
impl MinSegmentsElement for crate::Bf16 { const KERNEL: Kernel<MinSegmentsFn<Self>> = ("min_segments_bf16", |k| k.min_segments_bf16); }
impl MinSegmentsElement for f32 { const KERNEL: Kernel<MinSegmentsFn<Self>> = ("min_segments_f32", |k| k.min_segments_f32); }
impl MinSegmentsElement for f64 { const KERNEL: Kernel<MinSegmentsFn<Self>> = ("min_segments_f64", |k| k.min_segments_f64); }
impl MinSegmentsElement for i8 { const KERNEL: Kernel<MinSegmentsFn<Self>> = ("min_segments_i8", |k| k.min_segments_i8); }
impl MinSegmentsElement for u8 { const KERNEL: Kernel<MinSegmentsFn<Self>> = ("min_segments_u8", |k| k.min_segments_u8); }
impl MinSegmentsElement for i32 { const KERNEL: Kernel<MinSegmentsFn<Self>> = ("min_segments_i32", |k| k.min_segments_i32); }
impl MinSegmentsElement for u32 { const KERNEL: Kernel<MinSegmentsFn<Self>> = ("min_segments_u32", |k| k.min_segments_u32); }
impl MinSegmentsElement for i64 { const KERNEL: Kernel<MinSegmentsFn<Self>> = ("min_segments_i64", |k| k.min_segments_i64); }
impl MinSegmentsElement for u64 { const KERNEL: Kernel<MinSegmentsFn<Self>> = ("min_segments_u64", |k| k.min_segments_u64); }

/// Enqueues `min_segments`. What `min` gives for each segment `in[offsets[s] .. offsets[s + 1])`.
pub fn min_segments<T: MinSegmentsElement>(stream: &Stream, input: &Buffer<T>, offsets: &Offsets, out: &Buffer<T>) -> Result<()> {
    let offsets = offsets.for_input(T::KERNEL.0, input.len())?;
    let uses = &mut [input.reading(), offsets.reading(), out.writing()];
    let input = input.as_in();
    let offsets = offsets.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), offsets.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, offsets, out, ws) })
}

type MaxSegmentsFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, offsets: In<i64>, out: Out<T>, ws: Out<u8>) -> Status;

/// The element types of [`max_segments`].
pub trait MaxSegmentsElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<MaxSegmentsFn<Self>>;
}
impl MaxSegmentsElement for crate::F16 { const KERNEL: Kernel<MaxSegmentsFn<Self>> = ("max_segments_f16", |k| k.max_segments_f16); }
impl MaxSegmentsElement for crate::Bf16 { const KERNEL: Kernel<MaxSegmentsFn<Self>> = ("max_segments_bf16", |k| k.max_segments_bf16); }
impl MaxSegmentsElement for f32 { const KERNEL: Kernel<MaxSegmentsFn<Self>> = ("max_segments_f32", |k| k.max_segments_f32); }
impl MaxSegmentsElement for f64 { const KERNEL: Kernel<MaxSegmentsFn<Self>> = ("max_segments_f64", |k| k.max_segments_f64); }
impl MaxSegmentsElement for i8 { const KERNEL: Kernel<MaxSegmentsFn<Self>> = ("max_segments_i8", |k| k.max_segments_i8); }
impl MaxSegmentsElement for u8 { const KERNEL: Kernel<MaxSegmentsFn<Self>> = ("max_segments_u8", |k| k.max_segments_u8); }
impl MaxSegmentsElement for i32 { const KERNEL: Kernel<MaxSegmentsFn<Self>> = ("max_segments_i32", |k| k.max_segments_i32); }
impl MaxSegmentsElement for u32 { const KERNEL: Kernel<MaxSegmentsFn<Self>> = ("max_segments_u32", |k| k.max_segments_u32); }
impl MaxSegmentsElement for i64 { const KERNEL: Kernel<MaxSegmentsFn<Self>> = ("max_segments_i64", |k| k.max_segments_i64); }
impl MaxSegmentsElement for u64 { const KERNEL: Kernel<MaxSegmentsFn<Self>> = ("max_segments_u64", |k| k.max_segments_u64); }

/// Enqueues `max_segments`. What `max` gives for each segment `in[offsets[s] .. offsets[s + 1])`.
pub fn max_segments<T: MaxSegmentsElement>(stream: &Stream, input: &Buffer<T>, offsets: &Offsets, out: &Buffer<T>) -> Result<()> {
    let offsets = offsets.for_input(T::KERNEL.0, input.len())?;
    let uses = &mut [input.reading(), offsets.reading(), out.writing()];
    let input = input.as_in();
    let offsets = offsets.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), offsets.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, offsets, out, ws) })
}

type ArgminSegmentsFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, offsets: In<i64>, value: Out<T>, index: Out<i64>, ws: Out<u8>) -> Status;

/// The element types of [`argmin_segments`].
pub trait ArgminSegmentsElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<ArgminSegmentsFn<Self>>;
}
impl ArgminSegmentsElement for crate::F16 { const KERNEL: Kernel<ArgminSegmentsFn<Self>> = ("argmin_segments_f16", |k| k.argmin_segments_f16); }
impl ArgminSegmentsElement for crate::Bf16 { const KERNEL: Kernel<ArgminSegmentsFn<Self>> = ("argmin_segments_bf16", |k| k.argmin_segments_bf16); }
impl ArgminSegmentsElement for f32 { const KERNEL: Kernel<ArgminSegmentsFn<Self>> = ("argmin_segments_f32", |k| k.argmin_segments_f32); }
impl ArgminSegmentsElement for f64 { const KERNEL: Kernel<ArgminSegmentsFn<Self>> = ("argmin_segments_f64", |k| k.argmin_segments_f64); }
impl ArgminSegmentsElement for i8 { const KERNEL: Kernel<ArgminSegmentsFn<Self>> = ("argmin_segments_i8", |k| k.argmin_segments_i8); }
impl ArgminSegmentsElement for u8 { const KERNEL: Kernel<ArgminSegmentsFn<Self>> = ("argmin_segments_u8", |k| k.argmin_segments_u8); }
impl ArgminSegmentsElement for i32 { const KERNEL: Kernel<ArgminSegmentsFn<Self>> = ("argmin_segments_i32", |k| k.argmin_segments_i32); }
impl ArgminSegmentsElement for u32 { const KERNEL: Kernel<ArgminSegmentsFn<Self>> = ("argmin_segments_u32", |k| k.argmin_segments_u32); }
impl ArgminSegmentsElement for i64 { const KERNEL: Kernel<ArgminSegmentsFn<Self>> = ("argmin_segments_i64", |k| k.argmin_segments_i64); }
impl ArgminSegmentsElement for u64 { const KERNEL: Kernel<ArgminSegmentsFn<Self>> = ("argmin_segments_u64", |k| k.argmin_segments_u64); }

/// Enqueues `argmin_segments`. What `argmin` gives for each segment `in[offsets[s] .. offsets[s +
/// 1])`.
pub fn argmin_segments<T: ArgminSegmentsElement>(stream: &Stream, input: &Buffer<T>, offsets: &Offsets, value: &Buffer<T>, index: &Buffer<i64>) -> Result<()> {
    let offsets = offsets.for_input(T::KERNEL.0, input.len())?;
    let uses = &mut [input.reading(), offsets.reading(), value.writing(), index.writing()];
    let input = input.as_in();
    let offsets = offsets.as_in();
    let value = value.as_out();
    let index = index.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), offsets.into(), value.into(), index.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, offsets, value, index, ws) })
}

type ArgmaxSegmentsFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, offsets: In<i64>, value: Out<T>, index: Out<i64>, ws: Out<u8>) -> Status;

/// The element types of [`argmax_segments`].
pub trait ArgmaxSegmentsElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<ArgmaxSegmentsFn<Self>>;
}
impl ArgmaxSegmentsElement for crate::F16 { const KERNEL: Kernel<ArgmaxSegmentsFn<Self>> = ("argmax_segments_f16", |k| k.argmax_segments_f16); }
impl ArgmaxSegmentsElement for crate::Bf16 { const KERNEL: Kernel<ArgmaxSegmentsFn<Self>> = ("argmax_segments_bf16", |k| k.argmax_segments_bf16); }
impl ArgmaxSegmentsElement for f32 { const KERNEL: Kernel<ArgmaxSegmentsFn<Self>> = ("argmax_segments_f32", |k| k.argmax_segments_f32); }
impl ArgmaxSegmentsElement for f64 { const KERNEL: Kernel<ArgmaxSegmentsFn<Self>> = ("argmax_segments_f64", |k| k.argmax_segments_f64); }
impl ArgmaxSegmentsElement for i8 { const KERNEL: Kernel<ArgmaxSegmentsFn<Self>> = ("argmax_segments_i8", |k| k.argmax_segments_i8); }
impl ArgmaxSegmentsElement for u8 { const KERNEL: Kernel<ArgmaxSegmentsFn<Self>> = ("argmax_segments_u8", |k| k.argmax_segments_u8); }
impl ArgmaxSegmentsElement for i32 { const KERNEL: Kernel<ArgmaxSegmentsFn<Self>> = ("argmax_segments_i32", |k| k.argmax_segments_i32); }
impl ArgmaxSegmentsElement for u32 { const KERNEL: Kernel<ArgmaxSegmentsFn<Self>> = ("argmax_segments_u32", |k| k.argmax_segments_u32); }
impl ArgmaxSegmentsElement for i64 { const KERNEL: Kernel<ArgmaxSegmentsFn<Self>> = ("argmax_segments_i64", |k| k.argmax_segments_i64); }
impl ArgmaxSegmentsElement for u64 { const KERNEL: Kernel<ArgmaxSegmentsFn<Self>> = ("argmax_segments_u64", |k| k.argmax_segments_u64); }

/// Enqueues `argmax_segments`. What `argmax` gives for each segment `in[offsets[s] .. offsets[s +
/// 1])`.
pub fn argmax_segments<T: ArgmaxSegmentsElement>(stream: &Stream, input: &Buffer<T>, offsets: &Offsets, value: &Buffer<T>, index: &Buffer<i64>) -> Result<()> {
    let offsets = offsets.for_input(T::KERNEL.0, input.len())?;
    let uses = &mut [input.reading(), offsets.reading(), value.writing(), index.writing()];
    let input = input.as_in();
    let offsets = offsets.as_in();
    let value = value.as_out();
    let index = index.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), offsets.into(), value.into(), index.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, offsets, value, index, ws) })
}

type AbsmaxSegmentsFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, offsets: In<i64>, out: Out<T>, ws: Out<u8>) -> Status;

/// The element types of [`absmax_segments`].
pub trait AbsmaxSegmentsElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<AbsmaxSegmentsFn<Self>>;
}
impl AbsmaxSegmentsElement for crate::F16 { const KERNEL: Kernel<AbsmaxSegmentsFn<Self>> = ("absmax_segments_f16", |k| k.absmax_segments_f16); }
impl AbsmaxSegmentsElement for crate::Bf16 { const KERNEL: Kernel<AbsmaxSegmentsFn<Self>> = ("absmax_segments_bf16", |k| k.absmax_segments_bf16); }
impl AbsmaxSegmentsElement for f32 { const KERNEL: Kernel<AbsmaxSegmentsFn<Self>> = ("absmax_segments_f32", |k| k.absmax_segments_f32); }
impl AbsmaxSegmentsElement for f64 { const KERNEL: Kernel<AbsmaxSegmentsFn<Self>> = ("absmax_segments_f64", |k| k.absmax_segments_f64); }

/// Enqueues `absmax_segments`. What `absmax` gives for each segment `in[offsets[s] .. offsets[s +
/// 1])`.
pub fn absmax_segments<T: AbsmaxSegmentsElement>(stream: &Stream, input: &Buffer<T>, offsets: &Offsets, out: &Buffer<T>) -> Result<()> {
    let offsets = offsets.for_input(T::KERNEL.0, input.len())?;
    let uses = &mut [input.reading(), offsets.reading(), out.writing()];
    let input = input.as_in();
    let offsets = offsets.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), offsets.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, offsets, out, ws) })
}

type Norm2SegmentsFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, offsets: In<i64>, out: Out<<T as Number>::Sum>, ws: Out<u8>) -> Status;

/// The element types of [`norm2_segments`].
pub trait Norm2SegmentsElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<Norm2SegmentsFn<Self>>;
}
impl Norm2SegmentsElement for crate::F16 { const KERNEL: Kernel<Norm2SegmentsFn<Self>> = ("norm2_segments_f16", |k| k.norm2_segments_f16); }
impl Norm2SegmentsElement for crate::Bf16 { const KERNEL: Kernel<Norm2SegmentsFn<Self>> = ("norm2_segments_bf16", |k| k.norm2_segments_bf16); }
impl Norm2SegmentsElement for f32 { const KERNEL: Kernel<Norm2SegmentsFn<Self>> = ("norm2_segments_f32", |k| k.norm2_segments_f32); }
impl Norm2SegmentsElement for f64 { const KERNEL: Kernel<Norm2SegmentsFn<Self>> = ("norm2_segments_f64", |k| k.norm2_segments_f64); }

/// Enqueues `norm2_segments`. What `norm2` gives for each segment `in[offsets[s] .. offsets[s +
/// 1])`.
pub fn norm2_segments<T: Norm2SegmentsElement>(stream: &Stream, input: &Buffer<T>, offsets: &Offsets, out: &Buffer<T::Sum>) -> Result<()> {
    let offsets = offsets.for_input(T::KERNEL.0, input.len())?;
    let uses = &mut [input.reading(), offsets.reading(), out.writing()];
    let input = input.as_in();
    let offsets = offsets.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), offsets.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, offsets, out, ws) })
}

type LogsumexpSegmentsFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, offsets: In<i64>, out: Out<<T as Number>::Sum>, ws: Out<u8>) -> Status;

/// The element types of [`logsumexp_segments`].
pub trait LogsumexpSegmentsElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<LogsumexpSegmentsFn<Self>>;
}
impl LogsumexpSegmentsElement for crate::F16 { const KERNEL: Kernel<LogsumexpSegmentsFn<Self>> = ("logsumexp_segments_f16", |k| k.logsumexp_segments_f16); }
impl LogsumexpSegmentsElement for crate::Bf16 { const KERNEL: Kernel<LogsumexpSegmentsFn<Self>> = ("logsumexp_segments_bf16", |k| k.logsumexp_segments_bf16); }
impl LogsumexpSegmentsElement for f32 { const KERNEL: Kernel<LogsumexpSegmentsFn<Self>> = ("logsumexp_segments_f32", |k| k.logsumexp_segments_f32); }
impl LogsumexpSegmentsElement for f64 { const KERNEL: Kernel<LogsumexpSegmentsFn<Self>> = ("logsumexp_segments_f64", |k| k.logsumexp_segments_f64); }

/// Enqueues `logsumexp_segments`. What `logsumexp` gives for each segment `in[offsets[s] ..
/// offsets[s + 1])`.
pub fn logsumexp_segments<T: LogsumexpSegmentsElement>(stream: &Stream, input: &Buffer<T>, offsets: &Offsets, out: &Buffer<T::Sum>) -> Result<()> {
    let offsets = offsets.for_input(T::KERNEL.0, input.len())?;
    let uses = &mut [input.reading(), offsets.reading(), out.writing()];
    let input = input.as_in();
    let offsets = offsets.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), offsets.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, offsets, out, ws) })
}

type StatsSegmentsFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, offsets: In<i64>, out: Out<crate::Stats>, ws: Out<u8>) -> Status;

/// The element types of [`stats_segments`].
pub trait StatsSegmentsElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<StatsSegmentsFn<Self>>;
}
impl StatsSegmentsElement for crate::F16 { const KERNEL: Kernel<StatsSegmentsFn<Self>> = ("stats_segments_f16", |k| k.stats_segments_f16); }
impl StatsSegmentsElement for crate::Bf16 { const KERNEL: Kernel<StatsSegmentsFn<Self>> = ("stats_segments_bf16", |k| k.stats_segments_bf16); }
impl StatsSegmentsElement for f32 { const KERNEL: Kernel<StatsSegmentsFn<Self>> = ("stats_segments_f32", |k| k.stats_segments_f32); }
impl StatsSegmentsElement for f64 { const KERNEL: Kernel<StatsSegmentsFn<Self>> = ("stats_segments_f64", |k| k.stats_segments_f64); }
impl StatsSegmentsElement for i8 { const KERNEL: Kernel<StatsSegmentsFn<Self>> = ("stats_segments_i8", |k| k.stats_segments_i8); }
impl StatsSegmentsElement for u8 { const KERNEL: Kernel<StatsSegmentsFn<Self>> = ("stats_segments_u8", |k| k.stats_segments_u8); }
impl StatsSegmentsElement for i32 { const KERNEL: Kernel<StatsSegmentsFn<Self>> = ("stats_segments_i32", |k| k.stats_segments_i32); }
impl StatsSegmentsElement for u32 { const KERNEL: Kernel<StatsSegmentsFn<Self>> = ("stats_segments_u32", |k| k.stats_segments_u32); }

/// Enqueues `stats_segments`. What `stats` gives for each segment `in[offsets[s] .. offsets[s +
/// 1])`.
pub fn stats_segments<T: StatsSegmentsElement>(stream: &Stream, input: &Buffer<T>, offsets: &Offsets, out: &Buffer<crate::Stats>) -> Result<()> {
    let offsets = offsets.for_input(T::KERNEL.0, input.len())?;
    let uses = &mut [input.reading(), offsets.reading(), out.writing()];
    let input = input.as_in();
    let offsets = offsets.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), offsets.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, offsets, out, ws) })
}

/// Enqueues `check_offsets`. The position of the first offset that is negative, above `length`, or
/// below the one before it. -1 if there is none.
pub fn check_offsets_into(stream: &Stream, offsets: &Buffer<i64>, first_bad: &Buffer<i64>, length: usize) -> Result<()> {
    let uses = &mut [offsets.reading(), first_bad.writing()];
    let offsets = offsets.as_in();
    let first_bad = first_bad.as_out();
    let ws = stream.workspace();
    let length = length as u64;
    stream.call(("check_offsets_i64", |k| k.check_offsets_i64), uses, &[offsets.into(), first_bad.into(), ws.into(), length.into()], |kernel, p| unsafe { kernel(p, offsets, first_bad, ws, length) })
}

/// Enqueues `check_offsets`, waits and returns the result. The position of the first offset that is
/// negative, above `length`, or below the one before it. -1 if there is none.
pub fn check_offsets(stream: &Stream, offsets: &Buffer<i64>, length: usize) -> Result<i64> {
    let mail = stream.fetch("check_offsets", |mailbox| check_offsets_into(stream, offsets, &mailbox.slot(0), length))?;
    Ok(mail.at(0))
}

type SumExactFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<<T as Number>::Sum>, ws: Out<u8>) -> Status;

/// The element types of [`sum_exact_into`].
pub trait SumExactElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<SumExactFn<Self>>;
}
impl SumExactElement for crate::F16 { const KERNEL: Kernel<SumExactFn<Self>> = ("sum_exact_f16", |k| k.sum_exact_f16); }
impl SumExactElement for crate::Bf16 { const KERNEL: Kernel<SumExactFn<Self>> = ("sum_exact_bf16", |k| k.sum_exact_bf16); }
impl SumExactElement for f32 { const KERNEL: Kernel<SumExactFn<Self>> = ("sum_exact_f32", |k| k.sum_exact_f32); }
impl SumExactElement for f64 { const KERNEL: Kernel<SumExactFn<Self>> = ("sum_exact_f64", |k| k.sum_exact_f64); }

/// Enqueues `sum_exact`. The exact sum, rounded once to nearest even. It is infinite only if an
/// element or that rounded sum is, and NaN if there is a NaN or both infinities. A sum of zero is
/// +0.
pub fn sum_exact_into<T: SumExactElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T::Sum>) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, out, ws) })
}

/// Enqueues `sum_exact`, waits and returns the result. The exact sum, rounded once to nearest even.
/// It is infinite only if an element or that rounded sum is, and NaN if there is a NaN or both
/// infinities. A sum of zero is +0.
pub fn sum_exact<T: SumExactElement>(stream: &Stream, input: &Buffer<T>) -> Result<T::Sum> {
    let mail = stream.fetch("sum_exact", |mailbox| sum_exact_into::<T>(stream, input, &mailbox.slot(0)))?;
    Ok(mail.at(0))
}

type SumExactPartialFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, partial: Out<i64>, ws: Out<u8>) -> Status;

/// The element types of [`sum_exact_partial`].
pub trait SumExactPartialElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<SumExactPartialFn<Self>>;
}
impl SumExactPartialElement for crate::F16 { const KERNEL: Kernel<SumExactPartialFn<Self>> = ("sum_exact_partial_f16", |k| k.sum_exact_partial_f16); }
impl SumExactPartialElement for crate::Bf16 { const KERNEL: Kernel<SumExactPartialFn<Self>> = ("sum_exact_partial_bf16", |k| k.sum_exact_partial_bf16); }
impl SumExactPartialElement for f32 { const KERNEL: Kernel<SumExactPartialFn<Self>> = ("sum_exact_partial_f32", |k| k.sum_exact_partial_f32); }
impl SumExactPartialElement for f64 { const KERNEL: Kernel<SumExactPartialFn<Self>> = ("sum_exact_partial_f64", |k| k.sum_exact_partial_f64); }

/// Enqueues `sum_exact_partial`. The exact sum, unrounded, as `ICFFI_EXACT_PARTIAL_LEN` integers.
/// Up to 2^20 partials of any of these types may be added element by element, as `ncclAllReduce`
/// does.
pub fn sum_exact_partial<T: SumExactPartialElement>(stream: &Stream, input: &Buffer<T>, partial: &Buffer<i64>) -> Result<()> {
    let uses = &mut [input.reading(), partial.writing()];
    let input = input.as_in();
    let partial = partial.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), partial.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, partial, ws) })
}

type SumExactRoundFn<T> = unsafe extern "C" fn(p: LaunchParams, partial: In<i64>, out: Out<T>) -> Status;

/// The element types of [`sum_exact_round_into`].
pub trait SumExactRoundElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<SumExactRoundFn<Self>>;
}
impl SumExactRoundElement for f32 { const KERNEL: Kernel<SumExactRoundFn<Self>> = ("sum_exact_round_f32", |k| k.sum_exact_round_f32); }
impl SumExactRoundElement for f64 { const KERNEL: Kernel<SumExactRoundFn<Self>> = ("sum_exact_round_f64", |k| k.sum_exact_round_f64); }

/// Enqueues `sum_exact_round`. What `sum_exact` gives for all that a partial, or a sum of partials,
/// holds. `partial` has exactly `ICFFI_EXACT_PARTIAL_LEN` elements.
pub fn sum_exact_round_into<T: SumExactRoundElement>(stream: &Stream, partial: &Buffer<i64>, out: &Buffer<T>) -> Result<()> {
    let uses = &mut [partial.reading(), out.writing()];
    let partial = partial.as_in();
    let out = out.as_out();
    stream.call(T::KERNEL, uses, &[partial.into(), out.into()], |kernel, p| unsafe { kernel(p, partial, out) })
}

/// Enqueues `sum_exact_round`, waits and returns the result. What `sum_exact` gives for all that a
/// partial, or a sum of partials, holds. `partial` has exactly `ICFFI_EXACT_PARTIAL_LEN` elements.
pub fn sum_exact_round<T: SumExactRoundElement>(stream: &Stream, partial: &Buffer<i64>) -> Result<T> {
    let mail = stream.fetch("sum_exact_round", |mailbox| sum_exact_round_into::<T>(stream, partial, &mailbox.slot(0)))?;
    Ok(mail.at(0))
}

type ReduceSumFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<T>) -> Status;

/// The element types of [`reduce_sum`].
pub trait ReduceSumElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<ReduceSumFn<Self>>;
}
impl ReduceSumElement for f32 { const KERNEL: Kernel<ReduceSumFn<Self>> = ("reduce_sum_f32", |k| k.reduce_sum_f32); }

/// Enqueues `reduce_sum`. The sum of each tile. A tile past the data gives 0.
pub fn reduce_sum<T: ReduceSumElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T>) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    stream.call(T::KERNEL, uses, &[input.into(), out.into()], |kernel, p| unsafe { kernel(p, input, out) })
}

type ReduceMaxFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<T>) -> Status;

/// The element types of [`reduce_max`].
pub trait ReduceMaxElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<ReduceMaxFn<Self>>;
}
impl ReduceMaxElement for f32 { const KERNEL: Kernel<ReduceMaxFn<Self>> = ("reduce_max_f32", |k| k.reduce_max_f32); }

/// Enqueues `reduce_max`. The largest element of each tile, ignoring NaN. A tile of nothing but NaN
/// gives NaN, and a tile past the data gives -inf.
pub fn reduce_max<T: ReduceMaxElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T>) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    stream.call(T::KERNEL, uses, &[input.into(), out.into()], |kernel, p| unsafe { kernel(p, input, out) })
}

type VectorAddFn<T> = unsafe extern "C" fn(p: LaunchParams, a: In<T>, b: In<T>, out: Out<T>) -> Status;

/// The element types of [`vector_add`].
pub trait VectorAddElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<VectorAddFn<Self>>;
}
impl VectorAddElement for f32 { const KERNEL: Kernel<VectorAddFn<Self>> = ("vector_add_f32", |k| k.vector_add_f32); }

/// Enqueues `vector_add`. `out = a + b`.
pub fn vector_add<T: VectorAddElement>(stream: &Stream, a: &Buffer<T>, b: &Buffer<T>, out: &Buffer<T>) -> Result<()> {
    let uses = &mut [a.reading(), b.reading(), out.writing()];
    let a = a.as_in();
    let b = b.as_in();
    let out = out.as_out();
    stream.call(T::KERNEL, uses, &[a.into(), b.into(), out.into()], |kernel, p| unsafe { kernel(p, a, b, out) })
}

type ScaleFn<T> = unsafe extern "C" fn(p: LaunchParams, x: In<T>, out: Out<T>, alpha: T) -> Status;

/// The element types of [`scale`].
pub trait ScaleElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<ScaleFn<Self>>;
}
impl ScaleElement for f32 { const KERNEL: Kernel<ScaleFn<Self>> = ("scale_f32", |k| k.scale_f32); }

/// Enqueues `scale`. `out = alpha * x`.
pub fn scale<T: ScaleElement>(stream: &Stream, x: &Buffer<T>, out: &Buffer<T>, alpha: T) -> Result<()> {
    let uses = &mut [x.reading(), out.writing()];
    let x = x.as_in();
    let out = out.as_out();
    stream.call(T::KERNEL, uses, &[x.into(), out.into(), alpha.into()], |kernel, p| unsafe { kernel(p, x, out, alpha) })
}

type SaxpyFn<T> = unsafe extern "C" fn(p: LaunchParams, x: In<T>, y: Out<T>, alpha: T) -> Status;

/// The element types of [`saxpy`].
pub trait SaxpyElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<SaxpyFn<Self>>;
}
impl SaxpyElement for f32 { const KERNEL: Kernel<SaxpyFn<Self>> = ("saxpy_f32", |k| k.saxpy_f32); }

/// Enqueues `saxpy`. `y = fma(alpha, x, y)`.
pub fn saxpy<T: SaxpyElement>(stream: &Stream, x: &Buffer<T>, y: &Buffer<T>, alpha: T) -> Result<()> {
    let uses = &mut [x.reading(), y.writing()];
    let x = x.as_in();
    let y = y.as_out();
    stream.call(T::KERNEL, uses, &[x.into(), y.into(), alpha.into()], |kernel, p| unsafe { kernel(p, x, y, alpha) })
}

type DaxpyFn<T> = unsafe extern "C" fn(p: LaunchParams, x: In<T>, y: Out<T>, alpha: T) -> Status;

/// The element types of [`daxpy`].
pub trait DaxpyElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<DaxpyFn<Self>>;
}
impl DaxpyElement for f64 { const KERNEL: Kernel<DaxpyFn<Self>> = ("daxpy_f64", |k| k.daxpy_f64); }

/// Enqueues `daxpy`. `y = fma(alpha, x, y)`.
pub fn daxpy<T: DaxpyElement>(stream: &Stream, x: &Buffer<T>, y: &Buffer<T>, alpha: T) -> Result<()> {
    let uses = &mut [x.reading(), y.writing()];
    let x = x.as_in();
    let y = y.as_out();
    stream.call(T::KERNEL, uses, &[x.into(), y.into(), alpha.into()], |kernel, p| unsafe { kernel(p, x, y, alpha) })
}

type FmaChainFn<T> = unsafe extern "C" fn(p: LaunchParams, a: In<T>, b: In<T>, out: Out<T>, steps: u32) -> Status;

/// The element types of [`fma_chain`].
pub trait FmaChainElement: Number {
    #[doc(hidden)]
    const KERNEL: Kernel<FmaChainFn<Self>>;
}
impl FmaChainElement for f32 { const KERNEL: Kernel<FmaChainFn<Self>> = ("fma_chain_f32", |k| k.fma_chain_f32); }

/// Enqueues `fma_chain`. `out = a`, then `steps` times `out = fma(out, b, a)`.
pub fn fma_chain<T: FmaChainElement>(stream: &Stream, a: &Buffer<T>, b: &Buffer<T>, out: &Buffer<T>, steps: u32) -> Result<()> {
    let uses = &mut [a.reading(), b.reading(), out.writing()];
    let a = a.as_in();
    let b = b.as_in();
    let out = out.as_out();
    stream.call(T::KERNEL, uses, &[a.into(), b.into(), out.into(), steps.into()], |kernel, p| unsafe { kernel(p, a, b, out, steps) })
}
