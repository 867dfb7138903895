//! Rust's side of ../referee.h.
use icffi::{Buffer, Library, Stream};

#[repr(C)]
#[derive(Default)]
struct Turn {
    len: u64,
    calls: u32,
    waits: u32,
}

#[link(name = "referee")]
extern "C" {
    fn start_race(stream: usize, x: usize, out: usize);
    fn next_turn(turn: &mut Turn, fetched: f32) -> bool;
    fn start_clock();
}

fn main() -> icffi::Result<()> {
    let stream = Stream::new(&Library::load()?, 0)?;
    let all = Buffer::<f32>::zeros(&stream, 1 << 26)?;
    let out = Buffer::zeros(&stream, 1)?;
    let (mut turn, mut fetched) = (Turn::default(), 0.0);
    unsafe { start_race(stream.as_raw() as _, all.as_ptr() as _, out.as_ptr() as _) };
    while unsafe { next_turn(&mut turn, fetched) } {
        let x = all.slice(..turn.len as usize)?;
        unsafe { start_clock() };
        for _ in 0..turn.calls {
            match turn.waits {
                0 => icffi::sum_into(&stream, &x, &out)?,
                _ => fetched = icffi::sum(&stream, &x)?,
            }
        }
    }
    Ok(())
}
