// Generated from abi/table.c.
use super::{In, LaunchParams, Out, Status};

symbols!(Kernels {
    fn sum_f32(p: LaunchParams, input: In<f32>, out: Out<f32>, ws: Out<u8>) -> Status;
    fn max_f32(p: LaunchParams, input: In<f32>, out: Out<f32>, ws: Out<u8>) -> Status;
    fn reduce_sum_f32(p: LaunchParams, input: In<f32>, out: Out<f32>) -> Status;
    fn reduce_max_f32(p: LaunchParams, input: In<f32>, out: Out<f32>) -> Status;
    fn vector_add_f32(p: LaunchParams, a: In<f32>, b: In<f32>, out: Out<f32>) -> Status;
    fn scale_f32(p: LaunchParams, x: In<f32>, out: Out<f32>, alpha: f32) -> Status;
    fn saxpy_f32(p: LaunchParams, x: In<f32>, y: Out<f32>, alpha: f32) -> Status;
    fn daxpy_f64(p: LaunchParams, x: In<f64>, y: Out<f64>, alpha: f64) -> Status;
    fn fma_chain_f32(p: LaunchParams, a: In<f32>, b: In<f32>, out: Out<f32>, steps: u32) -> Status;
});
