//! Sliding reductions of any plain type over any axes, one axis after another.

use bytemuck::{cast_slice, cast_slice_mut};
use opsmith_diagnostics::Diagnostic;
use opsmith_tensor::primitive::{Reducer, WindowAxis};
use opsmith_tensor::{ElementType, Tensor};

use crate::elementwise::MapKernel;
use crate::gemm::PARALLEL_CYCLES;
use crate::movement::Route;
use crate::reduce::{IN_ORDER, WideSums, add_taps};
use crate::sliding::{place_of, span_of, taps_within, windows_within};
use crate::{Isa, Pool, Sliding, with_scratch};

/// A `Window` of fixed sizes. It combines elements in their own type, except in long sums of floats.
pub struct Windows {
    isa: Isa,
    combine: MapKernel,
    /// Present for a sum of floats.
    sums: Option<WideSums>,
    identity: Tensor,
    passes: Vec<Pass>,
}

/// Windows along the middle axis of `[outer, size, inner]`, which give `[outer, count, inner]`.
struct Pass {
    axis: WindowAxis,
    outer: usize,
    size: usize,
    count: usize,
    inner: usize,
}

impl Windows {
    /// Fails if `reducer` does not apply to `element`.
    pub fn new(
        isa: Isa,
        element: ElementType,
        reducer: Reducer,
        sliding: &Sliding,
    ) -> Result<Self, Diagnostic> {
        let mut order: Vec<_> = (0..sliding.axes.len()).filter(|&at| sliding.slides(at)).collect();
        // With the axes that shrink first, nothing in between is larger than both ends.
        order.sort_by_key(|&at| sliding.output[at] > sliding.input[at]);
        let mut shape = sliding.input.clone();
        let pass = |at: usize| {
            let (size, count) = (sliding.input[at], sliding.output[at]);
            shape[at] = count;
            let (outer, inner) = (shape[..at].iter().product(), shape[at + 1..].iter().product());
            Pass { axis: sliding.axes[at], outer, size, count, inner }
        };
        Ok(Self {
            isa,
            combine: MapKernel::new(isa, reducer.op(), element, element)?,
            sums: WideSums::of(element).filter(|_| reducer == Reducer::Sum).map(|it| it.on(isa)),
            identity: reducer.identity(element)?,
            passes: order.into_iter().map(pass).collect(),
        })
    }

    /// Writes the windows to `out`. Panics if a slice has the wrong length or is not aligned.
    pub fn run(&self, pool: &Pool, input: &[u8], out: &mut [u8]) {
        let Some((last, earlier)) = self.passes.split_last() else {
            return out.copy_from_slice(input);
        };
        if input.is_empty() || out.is_empty() {
            return self.clear(out);
        }
        let bytes = |pass: &Pass| pass.outer * pass.count * pass.inner * self.element_size();
        let most = earlier.iter().map(bytes).max().unwrap_or(0);
        with_scratch(most * earlier.len().min(2), |scratch: &mut [u8]| {
            let (mut next, mut held) = scratch.split_at_mut(most);
            let mut len = None;
            for pass in earlier {
                let source = len.map_or(input, |len| &held[..len]);
                self.pass(pool, pass, source, &mut next[..bytes(pass)]);
                (next, held, len) = (held, next, Some(bytes(pass)));
            }
            self.pass(pool, last, len.map_or(input, |len| &held[..len]), out);
        });
    }

    fn element_size(&self) -> usize {
        self.identity.bytes().len()
    }

    fn clear(&self, out: &mut [u8]) {
        let size = self.element_size();
        let route = Route::new(self.isa, size, &[out.len() / size], &[0], &[1]);
        route.copy_bytes(self.identity.bytes(), out, (0, 0));
    }

    /// Pads many short lines and lays them end to end, so that a tap of all their windows is one run.
    fn slide_lines(&self, pass: &Pass, input: &[u8], out: &mut [u8]) {
        let (&Pass { ref axis, size, count, inner, .. }, bytes) = (pass, self.element_size());
        let (lines, pitch) = (out.len() / (count * inner * bytes), span_of(axis, count) * inner);
        let copy = |width: usize, [from, to]: [usize; 2]| {
            Route::new(self.isa, bytes, &[lines, width], &[from as isize, 1], &[to as isize, 1])
        };
        with_scratch(3 * lines * pitch * bytes, |scratch: &mut [u8]| {
            let (padded, rest) = scratch.split_at_mut(lines * pitch * bytes);
            let (mut total, mut next) = rest.split_at_mut(padded.len());
            self.clear(padded);
            copy(size * inner, [size * inner, pitch]).copy_bytes(
                input,
                padded,
                (0, axis.before * inner),
            );
            let len = padded.len() - (pitch - count * inner) * bytes;
            let step = axis.dilation * inner;
            if self.sums.is_some() && self.identity.element_type() == ElementType::F32 {
                let sums = cast_slice_mut(&mut total[..len]);
                add_taps(self.isa, cast_slice(padded), [axis.size, step], sums);
            } else {
                self.clear(total);
                for tap in 0..axis.size {
                    let terms = &padded[tap * step * bytes..][..len];
                    self.combine.run([&total[..len], terms, &[]], &mut next[..len]);
                    std::mem::swap(&mut total, &mut next);
                }
            }
            copy(count * inner, [pitch, count * inner]).copy_bytes(total, out, (0, 0));
        });
    }

    /// Gathers each tap of many windows into the output's layout, and combines that with it.
    fn pass(&self, pool: &Pool, pass: &Pass, input: &[u8], out: &mut [u8]) {
        const BLOCK_BYTES: usize = 16 << 10;
        let Pass { ref axis, size, count, inner, .. } = *pass;
        let line = count * inner * self.element_size();
        let slides = axis.stride == 1
            && axis.size > 0
            && line < BLOCK_BYTES / 16
            && span_of(axis, count) <= 4 * count;
        let lines = if slides { BLOCK_BYTES / 2 } else { BLOCK_BYTES }.div_ceil(line);
        let pool = if out.len() < 4 * PARALLEL_CYCLES { &Pool::SERIAL } else { pool };
        let from = [size * inner, axis.stride.min(size) * inner, 1].map(|stride| stride as isize);
        let to = [count * inner, inner, 1].map(|stride| stride as isize);
        let sums = self.sums.filter(|_| axis.size.min(size) > IN_ORDER);
        pool.chunks(out, lines * line, |part, out| {
            if slides && sums.is_none() {
                return self.slide_lines(
                    pass,
                    &input[part * lines * size * inner * self.element_size()..],
                    out,
                );
            }
            // A first tap that all windows have takes the place of the identity, unless a sum is to lose -0.
            let mut leads = self.sums.is_none()
                && axis.size > 0
                && windows_within(axis, 0, count, size).len() == count;
            if !leads {
                self.clear(out);
            }
            let len = out.len() / self.element_size();
            let words = sums.map_or(0, |sums| len * sums.words);
            with_scratch(words + out.len().div_ceil(size_of::<f64>()), |scratch: &mut [f64]| {
                let (totals, gathered) = scratch.split_at_mut(words);
                let gathered = &mut cast_slice_mut(gathered)[..out.len()];
                totals.fill(0.0);
                let mut tap = 0;
                while tap < axis.size {
                    let windows = windows_within(axis, tap, count, size);
                    if windows.is_empty() {
                        // Later taps lie in the input only for earlier windows.
                        let Some(earlier) = windows.start.checked_sub(1) else { break };
                        tap = taps_within(axis, earlier, size).start.max(tap + 1);
                        continue;
                    }
                    if windows.len() < count {
                        self.clear(gathered);
                    }
                    let shape = [out.len() / line, windows.len(), inner];
                    let start = part * lines * size + place_of(axis, windows.start, tap);
                    let route = Route::new(self.isa, self.element_size(), &shape, &from, &to);
                    let to = if leads { &mut *out } else { &mut *gathered };
                    route.copy_bytes(input, to, (start * inner, windows.start * inner));
                    match sums {
                        _ if leads => leads = false,
                        Some(sums) => sums.add(totals, gathered, &[0], len, 1.0),
                        None => self.combine.accumulate(out, gathered),
                    }
                    tap += 1;
                }
                if let Some(sums) = sums {
                    (sums.round)(totals, out);
                }
            });
        });
    }
}
