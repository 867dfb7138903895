//! Rust's side of ../referee.h.
use icffi::{raw, Buffer, Geometry, Library, Offsets, Stream};

#[repr(C)]
#[derive(Default)]
struct Turn {
    len: u64,
    calls: u32,
    work: u32,
}

#[link(name = "referee")]
extern "C" {
    fn start_race(stream: raw::Stream, x: *mut f32, out: *mut f32, offsets: *mut i64);
    fn next_turn(turn: &mut Turn, fetched: f32) -> bool;
    fn start_clock();
}

fn main() -> icffi::Result<()> {
    let stream = Stream::new(&Library::load()?, 0)?;
    let package = std::env::var_os("CLAMP").unwrap_or_default();
    let clamp = stream.library().package_kernel(package, "clamp_f32")?;
    let all = Buffer::<f32>::zeros(&stream, 1 << 26)?;
    let out = Buffer::zeros(&stream, 64)?;
    let borders = Buffer::zeros(&stream, 2 * (out.len() + 1))?;
    let (mut turn, mut fetched) = (Turn::default(), 0.0);
    unsafe {
        start_race(
            stream.as_raw(),
            all.as_ptr(),
            out.as_ptr(),
            borders.as_ptr(),
        )
    };
    let few = Offsets::from_buffer(&stream, &borders.slice(..=out.len())?, 1 << 10)?;
    let many = Offsets::from_buffer(&stream, &borders.slice(out.len() + 1..)?, all.len())?;
    while unsafe { next_turn(&mut turn, fetched) } {
        let x = all.slice(..turn.len as usize)?;
        let offsets = if x.len() == all.len() { &many } else { &few };
        unsafe { start_clock() };
        for _ in 0..turn.calls {
            match turn.work {
                0 => icffi::sum_into(&stream, &x, &out)?,
                1 => fetched = icffi::sum(&stream, &x)?,
                2 => fetched = icffi::argmax(&stream, &x)?.1 as f32,
                3 => unsafe { clamp.call(&stream, Geometry::covering(x.len(), 256), &[&x, &x])? },
                4 => icffi::sum_segments(&stream, &x, offsets, &out)?,
                _ => icffi::sum_axis(&stream, &x, &out, out.len(), x.len() / out.len(), 1)?,
            }
        }
    }
    Ok(())
}
