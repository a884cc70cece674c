//! The innermost loops of a copy of plain elements.

use std::ptr::copy_nonoverlapping;

use super::route::Axis;
use crate::reduce::SKIPPED;
use crate::{Isa, autovectorised};

/// The longest run that is copied without a call.
pub(super) const SHORT_RUN: usize = 128;

/// How many runs of a transposition are done before their neighbours, which share their lines.
const BLOCK: usize = 64;

/// Copies a run of `width` bytes for each index of two axes, whose strides are in bytes.
///
/// # Safety
/// All those runs are readable at `from` and writable at `to`, and the two do not overlap.
pub(super) unsafe fn copy(isa: Isa, axes: [Axis; 2], width: usize, from: *const u8, to: *mut u8) {
    // The longer axis goes innermost.
    let [outer, inner] = axes;
    let axes = if inner.size < 5 && outer.size > inner.size { [inner, outer] } else { axes };
    let line: Line = match (width, axes[1]) {
        (_, Axis { from, to, size: 16.. }) if to == width as isize => {
            spaced(width, from).unwrap_or(line_of(width))
        }
        _ => line_of(width),
    };
    let [outer, inner] = axes;
    let is_nearer = |outer: isize, inner: isize| outer != 0 && outer.abs() < inner.abs();
    let block = match is_nearer(outer.from, inner.from) || is_nearer(outer.to, inner.to) {
        true => BLOCK.max(8192 / inner.from.abs().max(inner.to.abs()) as usize),
        false => inner.size,
    };
    let mut first = 0;
    while first < inner.size {
        let part = Axis { size: block.min(inner.size - first), ..inner };
        let (from, to) = (
            from.wrapping_offset(first as isize * inner.from),
            to.wrapping_offset(first as isize * inner.to),
        );
        // SAFETY: these are some of the caller's runs.
        unsafe { line(isa, [outer, part], width, from, to) };
        first += block;
    }
}

type Line = unsafe fn(Isa, [Axis; 2], usize, *const u8, *mut u8);

/// The instance of `$function` whose moves suit runs of `$width` bytes.
macro_rules! for_width {
    ($function:ident, $width:expr) => {
        match $width {
            1 => $function::<1, true>,
            2 => $function::<2, true>,
            3 => $function::<2, false>,
            4 => $function::<4, true>,
            5..8 => $function::<4, false>,
            8 => $function::<8, true>,
            9..16 => $function::<8, false>,
            16..=32 => $function::<16, false>,
            33..=64 => $function::<32, false>,
            65..=SHORT_RUN => $function::<64, false>,
            _ => $function::<0, false>,
        }
    };
}

fn line_of(width: usize) -> Line {
    for_width!(runs, width)
}

/// Takes a source with the size of its elements, the starts of runs, and their width in bytes. It
/// writes the runs one after another, and zeros for those that start at [`SKIPPED`].
type Picker = fn(&[u8], usize, &[usize], usize, &mut [u8]);

pub(super) fn picker(width: usize) -> Picker {
    for_width!(pick, width)
}

fn pick<const N: usize, const IS_EXACT: bool>(
    source: &[u8],
    size: usize,
    starts: &[usize],
    width: usize,
    out: &mut [u8],
) {
    assert!(N == 0 || (N..=if IS_EXACT { N } else { 2 * N }).contains(&width));
    let last = (source.len() - width) / size;
    assert!(width <= source.len() && starts.len() <= out.len() / width);
    let mut to = out.as_mut_ptr();
    for &start in starts {
        // SAFETY: `out` has room for every run, and one that starts up to `last` lies in `source`.
        unsafe {
            if start <= last {
                copy_run::<N, IS_EXACT>(source.as_ptr().add(start * size), to, width);
            } else {
                assert!(start == SKIPPED);
                to.write_bytes(0, if IS_EXACT { N } else { width });
            }
            to = to.add(width);
        }
    }
}

/// Copies `width` bytes, which are `N` if `IS_EXACT`. Otherwise they are up to twice that, and two
/// moves overlap. An `N` of 0 stands for any number.
///
/// # Safety
/// As for [`copy_nonoverlapping`].
#[inline(always)]
unsafe fn copy_run<const N: usize, const IS_EXACT: bool>(
    from: *const u8,
    to: *mut u8,
    width: usize,
) {
    // SAFETY: both moves lie within the run.
    unsafe {
        copy_nonoverlapping(from, to, if N == 0 { width } else { N });
        if N > 0 && !IS_EXACT {
            copy_nonoverlapping(from.add(width - N), to.add(width - N), N);
        }
    }
}

unsafe fn runs<const N: usize, const IS_EXACT: bool>(
    _: Isa,
    [outer, inner]: [Axis; 2],
    width: usize,
    from: *const u8,
    to: *mut u8,
) {
    for line in 0..outer.size as isize {
        let (mut from, mut to) =
            (from.wrapping_offset(line * outer.from), to.wrapping_offset(line * outer.to));
        for _ in 0..inner.size {
            // SAFETY: as `copy` is promised, and `line_of` has matched the width.
            unsafe { copy_run::<N, IS_EXACT>(from, to, width) };
            (from, to) = (from.wrapping_offset(inner.from), to.wrapping_offset(inner.to));
        }
    }
}

/// A vectorised loop that gathers bytes or words which lie a few apart, or backwards.
fn spaced(width: usize, stride: isize) -> Option<Line> {
    Some(match (width, stride) {
        (1, -1) => gathered::<1, -1>,
        (1, 2) => gathered::<1, 2>,
        (1, 3) => gathered::<1, 3>,
        (1, 4) => gathered::<1, 4>,
        (2, -2) => gathered::<2, -1>,
        (2, 4) => gathered::<2, 2>,
        (4, -4) => gathered::<4, -1>,
        (4, 8) => gathered::<4, 2>,
        (4, 12) => gathered::<4, 3>,
        (4, 16) => gathered::<4, 4>,
        _ => return None,
    })
}

unsafe fn gathered<const N: usize, const STEP: isize>(
    isa: Isa,
    [outer, inner]: [Axis; 2],
    _: usize,
    from: *const u8,
    to: *mut u8,
) {
    autovectorised!(isa, {
        for line in 0..outer.size as isize {
            let from = from.wrapping_offset(line * outer.from).cast::<[u8; N]>();
            let to = to.wrapping_offset(line * outer.to).cast::<[u8; N]>();
            for at in 0..inner.size as isize {
                // SAFETY: as `copy` is promised, and `spaced` has matched the strides.
                unsafe { *to.offset(at) = *from.offset(at * STEP) };
            }
        }
    });
}

/// Writes the elements of `parts` to `out` by turns, if there is a vectorised loop for that.
pub(super) fn interleave(isa: Isa, size: usize, parts: &[&[u8]], out: &mut [u8]) -> bool {
    fn typed<T: bytemuck::Pod, const N: usize>(isa: Isa, parts: &[&[u8]], out: &mut [u8]) {
        let out = bytemuck::cast_slice_mut::<u8, T>(out).as_chunks_mut::<N>().0;
        let parts: [&[T]; N] = std::array::from_fn(|at| bytemuck::cast_slice(parts[at]));
        assert!(parts.iter().all(|part| part.len() >= out.len()));
        let starts = parts.map(<[T]>::as_ptr);
        autovectorised!(isa, {
            for (at, group) in out.iter_mut().enumerate() {
                for turn in 0..N {
                    // SAFETY: no part is shorter than `out`.
                    group[turn] = unsafe { *starts[turn].add(at) };
                }
            }
        });
    }
    let typed = match (size, parts.len()) {
        (1, 3) => typed::<u8, 3>,
        (1, 4) => typed::<u8, 4>,
        (4, 2) => typed::<u32, 2>,
        (4, 3) => typed::<u32, 3>,
        (4, 4) => typed::<u32, 4>,
        _ => return false,
    };
    typed(isa, parts, out);
    true
}
