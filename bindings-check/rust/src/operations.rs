// Generated from abi/table.c.
//
// SAFETY: a kernel touches only the buffers that it is given, and `uses` lists them.
#![allow(clippy::too_many_arguments)]

use crate::raw::{In, LaunchParams, Out, Status};
use crate::stream::Kernel;
use crate::{Buffer, Element, Result, Stream};

type SumFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<T>, ws: Out<u8>) -> Status;

/// The element types of [`sum_into`].
pub trait SumElement: Element {
    #[doc(hidden)]
    const KERNEL: Kernel<SumFn<Self>>;
}
impl SumElement for f32 { const KERNEL: Kernel<SumFn<Self>> = ("sum_f32", |k| k.sum_f32); }

/// Enqueues `sum`. The sum, or 0 for no elements. At any length, the error is at most 4e-6 times
/// the sum of the magnitudes, unless a partial sum overflows.
pub fn sum_into<T: SumElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T>) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, out, ws) })
}

/// Enqueues `sum`, waits and returns the result. The sum, or 0 for no elements. At any length, the
/// error is at most 4e-6 times the sum of the magnitudes, unless a partial sum overflows.
pub fn sum<T: SumElement>(stream: &Stream, input: &Buffer<T>) -> Result<T> {
    stream.fetch("sum", |out| sum_into(stream, input, out))
}

type MaxFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<T>, ws: Out<u8>) -> Status;

/// The element types of [`max_into`].
pub trait MaxElement: Element {
    #[doc(hidden)]
    const KERNEL: Kernel<MaxFn<Self>>;
}
impl MaxElement for f32 { const KERNEL: Kernel<MaxFn<Self>> = ("max_f32", |k| k.max_f32); }

/// Enqueues `max`. The largest element, with -0 below +0. NaN if any element is NaN, and -inf for
/// no elements.
pub fn max_into<T: MaxElement>(stream: &Stream, input: &Buffer<T>, out: &Buffer<T>) -> Result<()> {
    let uses = &mut [input.reading(), out.writing()];
    let input = input.as_in();
    let out = out.as_out();
    let ws = stream.workspace();
    stream.call(T::KERNEL, uses, &[input.into(), out.into(), ws.into()], |kernel, p| unsafe { kernel(p, input, out, ws) })
}

/// Enqueues `max`, waits and returns the result. The largest element, with -0 below +0. NaN if any
/// element is NaN, and -inf for no elements.
pub fn max<T: MaxElement>(stream: &Stream, input: &Buffer<T>) -> Result<T> {
    stream.fetch("max", |out| max_into(stream, input, out))
}

type ReduceSumFn<T> = unsafe extern "C" fn(p: LaunchParams, input: In<T>, out: Out<T>) -> Status;

/// The element types of [`reduce_sum`].
pub trait ReduceSumElement: Element {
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
pub trait ReduceMaxElement: Element {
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
pub trait VectorAddElement: Element {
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
pub trait ScaleElement: Element {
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
pub trait SaxpyElement: Element {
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
pub trait DaxpyElement: Element {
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
pub trait FmaChainElement: Element {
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
