//! Convolutions of any [`Ring`], tap by tap or as products of their windows.

use super::{Cascade, DEPTH, Ring, TILE_ROWS, add_rows, items_per_thread, multiply_by_tiles};
use crate::convolve::Geometry;
use crate::gemm::Matrix;
use crate::sliding::taps_within;
use crate::{Isa, Pool, Sliding, autovectorised, with_scratch};

/// What [`Sliding::for_each_tap`] gives for one window after another.
struct Taps<'a> {
    sliding: &'a Sliding,
    window: Option<usize>,
    taps: Vec<[usize; 2]>,
}

impl<'a> Taps<'a> {
    fn new(sliding: &'a Sliding) -> Self {
        Self { sliding, window: None, taps: Vec::new() }
    }

    /// Each tap that is not in the padding, and its place. Most windows are the last one, moved.
    fn of(&mut self, window: usize) -> &[[usize; 2]] {
        let Sliding { input, axes, output } = self.sliding;
        let step = axes.len().checked_sub(1).and_then(|last| {
            let (axis, index) = (&axes[last], window % output[last]);
            let within = |index| taps_within(axis, index, input[last]);
            let follows = index > 0 && self.window == Some(window - 1);
            (follows && within(index) == within(index - 1)).then_some(axis.stride)
        });
        if let Some(step) = step {
            self.taps.iter_mut().for_each(|[_, place]| *place += step);
        } else {
            self.taps.clear();
            self.sliding.for_each_tap(window, &mut |tap, place| self.taps.push([tap, place]));
        }
        self.window = Some(window);
        &self.taps
    }
}

/// Adds to each channel's sum the products of its own elements and weights at `taps`.
#[inline(never)]
fn add_by_channel<T: Ring>(
    isa: Isa,
    sums: &mut [T],
    taps: &[[usize; 2]],
    [image, filter]: [&[T]; 2],
) {
    let channels = sums.len();
    autovectorised!(isa, {
        for [tap, place] in taps {
            let (x, w) =
                (&image[place * channels..][..channels], &filter[tap * channels..][..channels]);
            for at in 0..channels {
                sums[at] = sums[at].plus(x[at].times(w[at]));
            }
        }
    });
}

pub(crate) fn convolve_as<T: Ring>(
    isa: Isa,
    pool: &Pool,
    geometry: &Geometry,
    [input, filter]: [&[T]; 2],
    out: &mut [T],
) {
    let Geometry { ref sliding, channels_in, channels_out, groups, .. } = *geometry;
    out.fill(T::zeroed());
    if filter.is_empty() {
        return;
    }
    let (group_in, group_out) = (channels_in / groups, channels_out / groups);
    let (places, windows) = (sliding.inputs(), sliding.outputs());
    let each = items_per_thread(pool, geometry.pixels(), filter.len());
    // Patches are of no use if they are mostly padding.
    let has_patches = geometry.depth() <= 1 << 14 && sliding.taps() <= 4 * places;
    if const { T::HAS_TILES } && isa != Isa::SCALAR && group_out > 2 && has_patches {
        return pool.chunks(out, each * channels_out, |part, out| {
            convolve_by_tiles(isa, geometry, [input, filter], part * each, out);
        });
    }
    let levels = Cascade::<T>::levels(sliding.taps() * group_in.div_ceil(DEPTH));
    pool.chunks(out, each * channels_out, |part, out| {
        with_scratch(levels * channels_out, |levels| {
            let (mut cascade, mut taps) = (Cascade::new(levels), Taps::new(sliding));
            for (pixel, sums) in (part * each..).zip(out.chunks_exact_mut(channels_out)) {
                let image = &input[pixel / windows * places * channels_in..];
                let taps = taps.of(pixel % windows);
                if (group_in, group_out) == (1, 1) {
                    for taps in taps.chunks(Cascade::<T>::RADIX) {
                        add_by_channel(isa, sums, taps, [image, filter]);
                        cascade.carry(sums);
                    }
                    cascade.collect(sums);
                    continue;
                }
                for &[tap, place] in taps {
                    let values = &image[place * channels_in..];
                    for first in (0..group_in).step_by(DEPTH) {
                        let weights = &filter[(tap * group_in + first) * channels_out..];
                        for (group, sums) in sums.chunks_exact_mut(group_out).enumerate() {
                            let values =
                                &values[group * group_in..][first..group_in.min(first + DEPTH)];
                            add_rows(
                                isa,
                                sums,
                                values,
                                &weights[group * group_out..],
                                channels_out,
                            );
                        }
                        cascade.carry(sums);
                    }
                }
                cascade.collect(sums);
            }
        });
    });
}

/// Copies the windows of a few pixels at a time into the rows of a matrix, from pixel `first` on.
fn convolve_by_tiles<T: Ring>(
    isa: Isa,
    geometry: &Geometry,
    [input, filter]: [&[T]; 2],
    first: usize,
    out: &mut [T],
) {
    const PIXELS: usize = 16 * TILE_ROWS;
    let Geometry { ref sliding, channels_in, channels_out, groups, .. } = *geometry;
    let (depth, group_in, group_out) =
        (geometry.depth(), channels_in / groups, channels_out / groups);
    let (places, windows) = (sliding.inputs(), sliding.outputs());
    let mut taps = Taps::new(sliding);
    with_scratch(PIXELS * (depth + group_out), |scratch: &mut [T]| {
        let (patches, sums) = scratch.split_at_mut(PIXELS * depth);
        for (first, out) in (first..).step_by(PIXELS).zip(out.chunks_mut(PIXELS * channels_out)) {
            let count = out.len() / channels_out;
            patches.fill(T::zeroed());
            for group in 0..groups {
                for (pixel, patch) in (first..first + count).zip(patches.chunks_mut(depth)) {
                    let image = &input[pixel / windows * places * channels_in + group * group_in..];
                    for &[tap, place] in taps.of(pixel % windows) {
                        match group_in {
                            1 => patch[tap] = image[place * channels_in],
                            _ => patch[tap * group_in..][..group_in]
                                .copy_from_slice(&image[place * channels_in..][..group_in]),
                        }
                    }
                }
                let (columns, sums) =
                    (group * group_out..(group + 1) * group_out, &mut sums[..count * group_out]);
                let weights =
                    Matrix::new(filter, depth, channels_out).block(0..depth, columns.clone());
                multiply_by_tiles(isa, Matrix::new(patches, count, depth), weights, sums);
                for (out, sums) in out.chunks_mut(channels_out).zip(sums.chunks(group_out)) {
                    out[columns.clone()].copy_from_slice(sums);
                }
            }
        }
    });
}
