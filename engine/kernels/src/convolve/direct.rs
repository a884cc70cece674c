//! Convolution as one matrix product whose left operand is the input where it lies.
//!
//! Each window is a row that comes in segments, so no matrix of patches is ever formed. Padding
//! takes one copy of the input.

use std::ops::Range;

use opsmith_tensor::Dims;

use super::{Filter, Form, Geometry, Layer, PackedFilter};
use crate::gemm::narrow::{Activations, NarrowProduct};
use crate::gemm::{Left, PARALLEL_CYCLES, Product, Right};
use crate::sliding::span_of;
use crate::{Epilogue, Pool, with_scratch};

pub(super) struct Direct {
    /// The spatial sizes of the padded input, if any window reaches outside the input.
    padded: Option<Dims>,
    /// Where each window starts, as in [`Left`].
    pub rows: Vec<(usize, usize)>,
    pub segments: Vec<usize>,
    pub depth: usize,
}

impl Direct {
    /// `None` if the padded input would be far larger than the input and the output.
    pub fn new(geometry: &Geometry) -> Option<Self> {
        let Geometry { batch, sliding, channels_in, groups, .. } = geometry;
        let axes = &sliding.axes;
        let spans: Dims = axes.iter().zip(&sliding.output).map(|(a, &n)| span_of(a, n)).collect();
        let outside = |at: usize| axes[at].before > 0 || spans[at] > sliding.input[at];
        let padded = (0..axes.len()).any(outside).then_some(spans);
        let sizes = padded.as_ref().unwrap_or(&sliding.input);
        let len = sizes.iter().try_fold(batch * channels_in, |len, &size| len.checked_mul(size))?;
        if len / 8 > geometry.input_len() + geometry.output_len() + (1 << 17) {
            return None;
        }

        let (mut rows, mut segments) = (vec![(1, *channels_in)], vec![0]);
        let mut add_rows = |size: usize, stride: usize| match &mut rows[0] {
            _ if size == 1 => {}
            inner if inner.0 == 1 => *inner = (size, stride),
            inner if inner.0 * inner.1 == stride => inner.0 *= size,
            _ => rows.insert(0, (size, stride)),
        };
        let (mut depth, mut pitch) = (channels_in / groups, *channels_in);
        for ((axis, &windows), &size) in axes.iter().zip(&sliding.output).zip(sizes).rev() {
            add_rows(windows, axis.stride.saturating_mul(pitch));
            if segments.len() == 1 && axis.dilation.saturating_mul(pitch) == depth {
                depth *= axis.size;
            } else {
                let starts = (0..axis.size).map(|tap| tap * axis.dilation * pitch);
                segments = starts.flat_map(|at| segments.iter().map(move |s| at + s)).collect();
            }
            pitch *= size;
        }
        add_rows(*batch, pitch);
        Some(Self { padded, rows, segments, depth })
    }

    /// Whether each output pixel depends on the input pixel with its own index, and no other.
    pub fn is_pointwise(&self, geometry: &Geometry) -> bool {
        let Geometry { sliding, .. } = geometry;
        self.padded.is_none() && sliding.taps() == 1 && sliding.input == sliding.output
    }

    /// The elements in the padded copy of the input, if there is one.
    pub fn padded_len(&self, geometry: &Geometry) -> usize {
        let pixels = self.padded.as_ref().map_or(0, |sizes| sizes.iter().product());
        geometry.batch * pixels * geometry.channels_in
    }

    /// Calls `work` with the input as [`run`](Self::run) needs it.
    pub fn with_padded(
        &self,
        layer: &Layer<'_>,
        pool: &Pool,
        input: Activations<'_>,
        work: &mut dyn FnMut(Activations<'_>),
    ) {
        let (geometry, narrow) =
            (&layer.convolver.geometry, layer.filter.narrow().and_then(<[_]>::first));
        let size = narrow.map_or(input.size(), |it| it.panels.left_size());
        // Windows that overlap would convert each element several times.
        let converts = size != input.size()
            && geometry.pixels() * geometry.depth() > 2 * geometry.input_len() / geometry.groups;
        let sizes = self.padded.as_ref().or(converts.then_some(&geometry.sliding.input));
        let Some((width, outer)) = sizes.and_then(|sizes| sizes.split_last()) else {
            return work(input);
        };
        let Geometry { batch, sliding, channels_in: channels, .. } = geometry;
        let (line, lines) = (width * channels, batch * outer.iter().product::<usize>());
        let source_line = sliding.input[outer.len()] * channels;
        let before = sliding.axes[outer.len()].before.min(*width) * channels;
        let kept = source_line.min(line - before);
        let source_of = |line: usize| {
            let (mut rest, mut start, mut pitch) = (line, 0, source_line);
            for (at, &size) in outer.iter().enumerate().rev() {
                let index = (rest % size).checked_sub(sliding.axes[at].before)?;
                start += (index < sliding.input[at]).then(|| index * pitch)?;
                (rest, pitch) = (rest / size, pitch * sliding.input[at]);
            }
            Some(input.part(start + rest * pitch, kept))
        };
        let zero = narrow.map_or(0, |it| it.zero_byte());
        with_scratch((lines * line * size).div_ceil(4), |padded: &mut [u32]| {
            let padded = &mut bytemuck::cast_slice_mut::<u32, u8>(padded)[..lines * line * size];
            let parts = if lines * line < 4 * PARALLEL_CYCLES { 1 } else { pool.threads() };
            let each = lines.div_ceil(parts);
            pool.chunks(padded, each * line * size, |part, chunk| {
                for (index, to) in chunk.chunks_exact_mut(line * size).enumerate() {
                    let source = source_of(part * each + index).unwrap_or(input.part(0, 0));
                    let (front, rest) = to.split_at_mut(before * size);
                    let (middle, back) = rest.split_at_mut(source.len() * size);
                    front.fill(zero);
                    match narrow {
                        Some(narrow) => narrow.convert(source, middle),
                        None => middle.copy_from_slice(source.bytes()),
                    }
                    back.fill(zero);
                }
            });
            work(Activations::of_size(size, padded));
        });
    }

    /// Computes `pixels` of the layer's output into `out`, which holds just those.
    pub fn run(
        &self,
        pool: &Pool,
        layer: &Layer<'_>,
        padded: Activations<'_>,
        pixels: Range<usize>,
        out: &mut [f32],
    ) {
        self.run_from(pool, layer, padded, pixels.start, pixels, out);
    }

    /// [`run`](Self::run) where the window of the first of `pixels` has the number `first` in
    /// `padded`, which for a pointwise layer may hold only the pixels that are needed.
    pub fn run_from(
        &self,
        pool: &Pool,
        layer: &Layer<'_>,
        padded: Activations<'_>,
        first: usize,
        pixels: Range<usize>,
        out: &mut [f32],
    ) {
        let (isa, geometry) = (layer.convolver.isa, &layer.convolver.geometry);
        let Geometry { channels_in, channels_out, groups, .. } = *geometry;
        let origin = pixels.start * channels_out;
        let present = [(first + pixels.len(), channels_in)];
        let rows = if self.is_pointwise(geometry) { &present } else { &self.rows[..] };
        let run_group = |pool, group: usize, windows, out: &mut [f32], epilogue: &Epilogue<'_>| {
            let start = group * (channels_in / groups);
            let data = padded.part(start, padded.len() - start);
            let left = Left { data, rows, segments: &self.segments, depth: self.depth };
            if let Some(groups) = layer.filter.narrow() {
                let (right, out_stride) = (&groups[group], channels_out);
                return NarrowProduct { left, right, row_scale: None, out_stride, epilogue }
                    .run(pool, windows, out);
            }
            let left = left.with(data.floats());
            let right = match layer.filter {
                Filter::Packed(PackedFilter { form: Form::Panels(panels), .. }) => {
                    Right::Packed(&panels[group])
                }
                other => Right::Matrix(geometry.group_of(other.rows(), group)),
            };
            Product { isa, left, right, out_stride: channels_out, epilogue }
                .run(pool, windows, out);
        };
        if groups == 1 {
            return layer.epilogue.shifted(origin, |epilogue| {
                run_group(pool, 0, first..first + pixels.len(), out, epilogue);
            });
        }
        // All groups meet a few pixels while those are in the cache.
        const PIXELS: usize = 48;
        let is_small = out.len() * geometry.depth() / isa.lanes() < PARALLEL_CYCLES;
        let pool = if is_small { &Pool::SERIAL } else { pool };
        pool.chunks(out, PIXELS * channels_out, |part, out| {
            let (start, origin) = (first + part * PIXELS, origin + part * PIXELS * channels_out);
            let windows = start..start + out.len() / channels_out;
            for group in 0..groups {
                let column = group * (channels_out / groups);
                let epilogue = layer.epilogue.within(origin + column, column);
                run_group(pool, group, windows.clone(), &mut out[column..], &epilogue);
            }
            layer.epilogue.activate(origin, out);
        });
    }
}
