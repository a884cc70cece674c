//! The geometry of a window that slides over several axes.

use std::ops::Range;

use opsmith_tensor::Dims;
use opsmith_tensor::primitive::WindowAxis;

/// Windows over the axes of a dense, row-major grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sliding {
    pub(crate) input: Dims,
    pub(crate) axes: Vec<WindowAxis>,
    pub(crate) output: Dims,
}

impl Sliding {
    /// Panics unless there is one axis for each size, and its windows can be counted.
    pub fn new(input: &[usize], axes: &[WindowAxis]) -> Self {
        assert_eq!(input.len(), axes.len());
        let count =
            |(axis, &size): (&WindowAxis, _)| axis.output_size(size).expect("a valid window");
        let output: Dims = axes.iter().zip(input).map(count).collect();
        assert_countable(input);
        assert_countable(&output);
        Self { input: input.into(), axes: axes.into(), output }
    }

    /// The number of places in the input.
    pub fn inputs(&self) -> usize {
        self.input.iter().product()
    }

    /// The number of windows.
    pub fn outputs(&self) -> usize {
        self.output.iter().product()
    }

    /// The number of taps in a window.
    pub fn taps(&self) -> usize {
        self.axes.iter().fold(1, |taps, axis| taps.saturating_mul(axis.size))
    }

    /// Whether the windows change anything along an axis.
    pub(crate) fn slides(&self, at: usize) -> bool {
        let WindowAxis { size, stride, before, after, .. } = self.axes[at];
        (size, stride, before, after) != (1, 1, 0, 0)
    }

    /// Calls `visit` with the index of each tap of a window that is not in the padding, in order,
    /// and its place in the input.
    pub(crate) fn for_each_tap(&self, window: usize, visit: &mut dyn FnMut(usize, usize)) {
        let mut position = self.output.clone();
        let mut rest = window;
        for index in position.iter_mut().rev() {
            (rest, *index) = (rest / *index, rest % *index);
        }
        let ranges = (self.axes.iter().zip(&position).zip(&self.input))
            .map(|((axis, &index), &size)| taps_within(axis, index, size))
            .collect::<smallvec::SmallVec<[_; 4]>>();
        if ranges.iter().any(Range::is_empty) {
            return;
        }
        let mut taps: Dims = ranges.iter().map(|range| range.start).collect();
        loop {
            let (mut tap, mut place) = (0_usize, 0);
            for (at, axis) in self.axes.iter().enumerate() {
                tap = tap.wrapping_mul(axis.size).wrapping_add(taps[at]);
                place = place * self.input[at] + place_of(axis, position[at], taps[at]);
            }
            // The last axis is walked by steps, with no sums over the others.
            let (count, step) = ranges
                .last()
                .zip(self.axes.last())
                .map_or((1, 0), |(range, axis)| (range.len(), axis.dilation));
            (0..count).for_each(|next| visit(tap.wrapping_add(next), place + next * step));
            let Some(at) =
                (0..taps.len().saturating_sub(1)).rfind(|&at| taps[at] + 1 < ranges[at].end)
            else {
                return;
            };
            taps[at] += 1;
            (at + 1..taps.len()).for_each(|later| taps[later] = ranges[later].start);
        }
    }
}

/// Panics if the product of some of `sizes` overflows, as the kernels' bounds checks rely on them.
pub(crate) fn assert_countable(sizes: &[usize]) {
    let count = sizes.iter().try_fold(1_usize, |count, &size| count.checked_mul(size.max(1)));
    assert!(count.is_some(), "there are too many elements in {sizes:?}");
}

/// The `i` below `count` for which `offset + i * step` lies in `before..before + size`.
#[inline]
fn steps_within(
    offset: usize,
    step: usize,
    count: usize,
    before: usize,
    size: usize,
) -> Range<usize> {
    let reaching = |bound: usize| match (bound.saturating_sub(offset), step) {
        (0, _) => 0,
        (_, 0) => count,
        (distance, 1) => distance.min(count),
        (distance, _) => distance.div_ceil(step).min(count),
    };
    reaching(before)..reaching(before + size)
}

/// The taps of a window that lie in an input of `size`.
#[inline]
pub(crate) fn taps_within(axis: &WindowAxis, window: usize, size: usize) -> Range<usize> {
    steps_within(window * axis.stride, axis.dilation, axis.size, axis.before, size)
}

/// Those of `count` windows whose `tap` lies in an input of `size`.
#[inline]
pub(crate) fn windows_within(
    axis: &WindowAxis,
    tap: usize,
    count: usize,
    size: usize,
) -> Range<usize> {
    steps_within(tap * axis.dilation, axis.stride, count, axis.before, size)
}

/// The place in the input of a tap that lies in it.
#[inline]
pub(crate) fn place_of(axis: &WindowAxis, window: usize, tap: usize) -> usize {
    window * axis.stride + tap * axis.dilation - axis.before
}

/// How many places `windows` consecutive windows span, padding included. Neither may be empty.
#[inline]
pub(crate) fn span_of(axis: &WindowAxis, windows: usize) -> usize {
    (windows - 1) * axis.stride + (axis.size - 1) * axis.dilation + 1
}
