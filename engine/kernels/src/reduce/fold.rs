//! Reduces the middle one of three axes, for any plain type.
//!
//! Up to [`IN_ORDER`] elements are combined from the first to the last in their own type, as a
//! reference interpreter would. More are combined pairwise: 16-bit floats as `f32`, and products,
//! which pairing does not make more accurate, in double precision.

use bytemuck::{cast_slice, cast_slice_mut};
use opsmith_diagnostics::Diagnostic;
use opsmith_tensor::ElementType;
use opsmith_tensor::primitive::Reducer;
use opsmith_tensor::scalar::ScalarOp;

use super::{single, typed};
use crate::elementwise::MapKernel;
use crate::movement::Route;
use crate::{Isa, with_scratch};

/// The most elements that are combined one by one in their own type.
pub const IN_ORDER: usize = 31;

/// About how many bytes are converted to a wider type at a time.
const WIDENED_BYTES: usize = 32 << 10;

/// Calling a kernel for fewer bytes than this wastes most of the call.
const WORTHWHILE: usize = 512;

/// The most bytes that are combined by halves.
const HALVED_BYTES: usize = 8 << 10;

/// The most rows that are added to one total.
const LONGEST_RUN: usize = 128;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fold {
    isa: Isa,
    reducer: Reducer,
    element: ElementType,
    kernel: MapKernel,
}

impl Fold {
    pub fn new(isa: Isa, reducer: Reducer, element: ElementType) -> Result<Self, Diagnostic> {
        Ok(Self {
            isa,
            reducer,
            element,
            kernel: MapKernel::new(isa, reducer.op(), element, element)?,
        })
    }

    pub fn element_size(&self) -> usize {
        self.element.size()
    }

    /// Whether a row of `count` elements is summed in one vector of `f32`.
    pub fn sums_by_vectors(&self, count: usize) -> bool {
        self.adds_singles() && (IN_ORDER + 1..=single::BLOCK).contains(&count)
    }

    /// Reduces `x`, which is `[outer, count, inner]` and not empty, to `out`.
    pub fn run(&self, x: &[u8], count: usize, inner: usize, out: &mut [u8]) {
        let row = inner * self.element.size();
        let vectorised = matches!(self.reducer, Reducer::Sum | Reducer::Max | Reducer::Min);
        // A row that fills no vector is slow on its own.
        let is_across =
            count < if self.reducer == Reducer::Sum { 5 } else { 16 } && out.len() >= WORTHWHILE;
        if self.element == ElementType::F32 && inner == 1 && vectorised && !is_across {
            single::fold_rows(self.isa, self.reducer, cast_slice(x), count, cast_slice_mut(out));
        } else if count > IN_ORDER && self.element != self.wide_element() {
            let (wide, chunk) = (self.widened(), WIDENED_BYTES.div_ceil(count * row) * row);
            for (out, x) in out.chunks_mut(chunk).zip(x.chunks(chunk * count)) {
                with_scratch(out.len() / self.element_size() * wide.element_size(), |totals| {
                    self.run_widened(x, count, inner, totals);
                    wide.convert_to(self, totals, out);
                });
            }
        } else if (inner == 1 && count > IN_ORDER && count * row <= HALVED_BYTES)
            && let Some(fold_rows) = typed::find(self.reducer, self.element)
        {
            fold_rows(self.isa, x, count, out);
        } else if count <= IN_ORDER && row < WORTHWHILE / 8 && out.len() > row {
            self.run_across(x, count, inner, out);
        } else if count > IN_ORDER && row < WORTHWHILE {
            with_scratch(2 * HALVED_BYTES, |scratch| {
                for (out, x) in out.chunks_mut(row).zip(x.chunks(count * row)) {
                    self.combine_short_rows(x, out, scratch);
                }
            });
        } else {
            for (out, x) in out.chunks_mut(row).zip(x.chunks(count * row)) {
                self.combine_rows(x, out);
            }
        }
    }

    /// The type in which more than [`IN_ORDER`] elements are combined.
    fn wide_element(&self) -> ElementType {
        match (self.reducer, self.element.widened()) {
            (Reducer::Product, ElementType::F32) => ElementType::F64,
            (Reducer::Product, ElementType::C64) => ElementType::C128,
            (_, element) => element,
        }
    }

    /// The same reduction of the type in which this one combines many elements.
    pub fn widened(&self) -> Self {
        Self::new(self.isa, self.reducer, self.wide_element())
            .expect("a wider type has the reducer")
    }

    /// Converts elements of this reduction's type to those of `other`.
    pub fn convert_to(&self, other: &Self, x: &[u8], out: &mut [u8]) {
        let kernel = MapKernel::new(self.isa, ScalarOp::Convert, self.element, other.element);
        kernel.expect("plain types convert").run([x, &[], &[]], out);
    }

    /// [`run`](Self::run), with `totals` left in the [`widened`](Self::widened) type.
    pub fn run_widened(&self, x: &[u8], count: usize, inner: usize, totals: &mut [u8]) {
        if self.element == self.wide_element() {
            return self.run(x, count, inner, totals);
        }
        let (wide, row) = (self.widened(), inner * self.element_size());
        if x.len() == count * row && x.len() > WIDENED_BYTES && count > 1 {
            let (front, back) = x.split_at(count / 2 * row);
            self.run_widened(front, count / 2, inner, totals);
            return with_scratch(totals.len(), |more| {
                self.run_widened(back, count - count / 2, inner, more);
                wide.accumulate(totals, more);
            });
        }
        with_scratch(x.len() / self.element_size() * wide.element_size(), |wide_x| {
            self.convert_to(&wide, x, wide_x);
            wide.run(wide_x, count, inner, totals);
        });
    }

    /// For small blocks: takes the same row of many at a time.
    fn run_across(&self, x: &[u8], count: usize, inner: usize, out: &mut [u8]) {
        let row = inner * self.element.size();
        let chunk = (4 * WORTHWHILE).next_multiple_of(row);
        with_scratch(2 * chunk, |scratch: &mut [u8]| {
            for (out, x) in out.chunks_mut(chunk).zip(x.chunks(chunk * count)) {
                let (from, to) = ([(count * inner) as isize, 1], [inner as isize, 1]);
                let shape = [out.len() / row, inner];
                let route = Route::new(self.isa, self.element.size(), &shape, &from, &to);
                let (rows, other) = scratch[..2 * out.len()].split_at_mut(out.len());
                // The total goes back and forth, and ends in `out`.
                let (mut total, mut next) =
                    if count % 2 == 1 { (out, other) } else { (other, out) };
                route.copy_bytes(x, total, (0, 0));
                for index in 1..count {
                    route.copy_bytes(x, rows, (index * inner, 0));
                    self.kernel.run([total, rows, &[]], next);
                    std::mem::swap(&mut total, &mut next);
                }
            }
        });
    }

    /// Combines one half of the rows of `x` with the other, until one is left for `out`.
    fn combine_short_rows(&self, x: &[u8], out: &mut [u8], scratch: &mut [u8]) {
        let (row, (mut held, mut next)) = (out.len(), scratch.split_at_mut(HALVED_BYTES));
        let halve = |rows: &[u8], out: &mut [u8]| {
            let half = rows.len() / row / 2 * row;
            let kept = rows.len() - half;
            self.kernel.run([&rows[..half], &rows[kept..], &[]], &mut out[..half]);
            if kept > half {
                out[half..kept].copy_from_slice(&rows[half..kept]);
            }
            kept
        };
        let mut len = if self.adds_singles() || x.len() > HALVED_BYTES {
            // Several short rows count as one.
            let wanted = if self.adds_singles() { WORTHWHILE } else { HALVED_BYTES / 4 };
            let len = wanted.div_ceil(row).min(x.len() / row / 2) * row;
            let (whole, rest) = x.split_at(x.len() / len * len);
            self.combine_rows(whole, &mut held[..len]);
            self.accumulate(&mut held[..rest.len()], rest);
            len
        } else {
            halve(x, held)
        };
        while len > row {
            len = halve(&held[..len], next);
            std::mem::swap(&mut held, &mut next);
        }
        out.copy_from_slice(&held[..row]);
    }

    fn adds_singles(&self) -> bool {
        (self.reducer, self.element) == (Reducer::Sum, ElementType::F32)
    }

    /// Combines the rows of `x`, each as long as `out`.
    fn combine_rows(&self, x: &[u8], out: &mut [u8]) {
        let (row, count) = (out.len(), x.len() / out.len());
        if count > LONGEST_RUN {
            let (front, back) = x.split_at(count / 2 * row);
            self.combine_rows(front, out);
            with_scratch(row, |total: &mut [u8]| {
                self.combine_rows(back, total);
                self.accumulate(out, total);
            });
        } else if self.adds_singles() {
            single::add_rows(self.isa, cast_slice(x), cast_slice_mut(out));
        } else {
            out.copy_from_slice(&x[..row]);
            x[row..].chunks(row).for_each(|more| self.accumulate(out, more));
        }
    }

    fn accumulate(&self, total: &mut [u8], more: &[u8]) {
        self.kernel.accumulate(total, more);
    }
}
