//! How a product is shared among threads, and cut into blocks that stay in the caches.

use std::ops::Range;
use std::ptr::null;

use smallvec::SmallVec;

use super::microkernel::{Microkernel, takes_two_panels, tile_rows};
use super::pack::{pack, panel_width};
use super::{Left, PARALLEL_CYCLES, Right, activate_block, check_output};
use crate::vector::SharedOutput;
use crate::{Caches, Epilogue, Isa, Pool, share, with_scratch};

/// The most rows in one block.
const MAX_ROWS: usize = 256;

/// A product whose result has at least one column.
#[derive(Clone, Copy)]
pub(crate) struct Product<'a> {
    pub isa: Isa,
    pub left: Left<'a>,
    pub right: Right<'a>,
    pub out_stride: usize,
    pub epilogue: &'a Epilogue<'a>,
}

/// A checked product, as all its threads see it. Rows count from the first that is computed.
struct Job<'a> {
    product: Product<'a>,
    first_row: usize,
    out: SharedOutput,
    columns: usize,
    /// The columns in a panel.
    width: usize,
    /// The rows in a tile.
    height: usize,
    /// Whether the right operand is a matrix that is read as it lies.
    in_place: bool,
    /// The most products in one call of the microkernel.
    span: usize,
    /// The numbers of the spans that are summed.
    spans: Range<usize>,
    /// Whether each thread walks its panels from the last.
    backwards: bool,
}

/// The part of the summed axis that one call of the microkernel covers: some segments, and some
/// elements of each.
struct Span {
    segments: Range<usize>,
    elements: Range<usize>,
    /// The same part as rows of the right operand.
    rows: Range<usize>,
    is_first: bool,
    is_last: bool,
}

impl Product<'_> {
    /// Computes `rows` into `out`. The output, the addend and the indices that the activation
    /// is given start at the first of them.
    pub fn run(mut self, pool: &Pool, rows: Range<usize>, out: &mut [f32]) {
        if rows.is_empty() {
            return;
        }
        self.check(&rows, out);
        let (depth, columns) = self.right.shape();
        let Caches { l1, l2, .. } = Caches::get();
        if let Right::Matrix(matrix) = &mut self.right {
            *matrix = matrix.normalised();
        }
        let width = match self.right {
            Right::Matrix(_) => panel_width(self.isa, columns),
            Right::Packed(packed) => packed.width,
            Right::Widened(narrow) => narrow.panels.width,
        };
        let height = tile_rows(self.isa, width);
        let bytes = depth * columns * size_of::<f32>();
        let in_place = matches!(self.right, Right::Matrix(matrix)
            if matrix.column_stride == 1
                && (rows.len() <= 2 * height || depth * matrix.row_stride * 4 <= l1 / 2));
        let (span, most_spans) = if in_place && bytes > l2 / 2 && columns > 4 * width {
            // The processor's prefetcher can follow only so many rows of the matrix at a time.
            (16, 128)
        } else {
            (1024, 24)
        };
        let backwards = matches!(self.right, Right::Packed(packed)
            if rows.len() <= height && bytes > l1 / 2 && bytes < 4 * l2 * pool.threads() && packed.turn());
        let mut job = Job {
            product: self,
            first_row: rows.start,
            out: SharedOutput::new(out),
            columns,
            width,
            height,
            in_place,
            span,
            spans: 0..1,
            backwards,
        };
        if depth > span {
            let [segments, elements] = job.splits();
            job.spans.end = segments.count * elements.count;
        }
        if job.spans.len() <= most_spans {
            job.run(pool, rows.len());
        } else {
            job.run_deep(pool, rows.len(), most_spans, out);
        }
    }

    fn check(&self, rows: &Range<usize>, out: &[f32]) {
        let (depth, columns) = self.right.shape();
        self.left.check(self.left.data.len(), rows, depth);
        match self.right {
            Right::Matrix(matrix) => matrix.check(),
            Right::Packed(packed) => assert_eq!(packed.isa, self.isa),
            Right::Widened(narrow) => {
                assert!(narrow.panels.isa == self.isa && narrow.panels.format().is_widened())
            }
        }
        check_output(out, self.out_stride, (rows.len(), columns), self.epilogue);
    }
}

/// A range in the fewest even parts of at most `most`, rounded up to a multiple of `unit`.
struct Split {
    range: Range<usize>,
    size: usize,
    count: usize,
}

impl Split {
    fn new(range: Range<usize>, most: usize, unit: usize) -> Self {
        let len = range.len();
        if len <= most {
            return Self { range, size: len, count: 1 };
        }
        let size = len.div_ceil(len.div_ceil(most.max(1))).next_multiple_of(unit);
        Self { range, size, count: len.div_ceil(size) }
    }

    fn part(&self, index: usize) -> Range<usize> {
        let start = self.range.start + index * self.size;
        start..self.range.end.min(start + self.size)
    }
}

/// The parts of a [`Split`].
pub(super) fn split_evenly(
    range: Range<usize>,
    most: usize,
    unit: usize,
) -> impl Iterator<Item = Range<usize>> {
    let split = Split::new(range, most, unit);
    (0..split.count).map(move |index| split.part(index))
}

/// Calls `part` with the rows and the columns of each thread's block of a result, in whole `tile`s.
///
/// Work of few `cycles` stays on one thread. With `packs`, each thread copies the columns that it reads.
pub(super) fn share_result(
    pool: &Pool,
    [rows, columns]: [usize; 2],
    [height, width]: [usize; 2],
    cycles: usize,
    packs: bool,
    part: &(dyn Fn(Range<usize>, Range<usize>) + Sync),
) {
    let threads = pool.threads();
    if threads == 1 || cycles < PARALLEL_CYCLES {
        return part(0..rows, 0..columns);
    }
    let (tiles, panels) = (rows.div_ceil(height), columns.div_ceil(width));
    // Each thread reads all of the operand that is not split.
    let (each_row, each_column) = (12, if packs { 32 } else { 12 });
    let cost = |across: usize| {
        let down = (threads / across).min(tiles);
        let columns = columns.min(panels.div_ceil(across) * width);
        let rows = rows.div_ceil(down);
        rows * columns + each_row * rows + each_column * columns
    };
    let across = (1..=threads.min(panels)).min_by_key(|&across| cost(across)).unwrap_or(1);
    let down = (threads / across).min(tiles);
    pool.run(across * down, &|index| {
        let panels = share(panels, across, index % across);
        part(
            share(rows, down, index / across),
            panels.start * width..columns.min(panels.end * width),
        );
    });
}

impl Job<'_> {
    fn run(&self, pool: &Pool, rows: usize) {
        let (depth, vectors) =
            (self.product.right.shape().0, self.columns.div_ceil(self.product.isa.lanes()));
        // With few rows, the time goes into reading the right operand.
        let cycles = rows.max(4) * vectors * (depth + 8) / 2;
        let packs = !matches!(self.product.right, Right::Packed(_)) && !self.in_place;
        share_result(
            pool,
            [rows, self.columns],
            [self.height, self.width],
            cycles,
            packs,
            &|rows, columns| self.part(rows, columns),
        );
    }

    /// For sums of more than `most_spans` spans: takes that many at a time, and adds up in `f64`.
    #[cold]
    fn run_deep(&self, pool: &Pool, rows: usize, most_spans: usize, out: &mut [f32]) {
        let (columns, Product { out_stride, epilogue, .. }) = (self.columns, self.product);
        let product =
            Product { out_stride: columns, epilogue: &Epilogue::default(), ..self.product };
        for rows in split_evenly(0..rows, 4 * MAX_ROWS, self.height) {
            let len = rows.len() * columns;
            with_scratch(len + len.div_ceil(2), |scratch: &mut [f64]| {
                let (totals, sums) = scratch.split_at_mut(len);
                let sums: &mut [f32] = &mut bytemuck::cast_slice_mut(sums)[..len];
                totals.fill(0.0);
                for spans in split_evenly(self.spans.clone(), most_spans, 1) {
                    let (first_row, out) = (self.first_row + rows.start, SharedOutput::new(sums));
                    Job { product, first_row, out, spans, ..*self }.run(pool, rows.len());
                    totals
                        .iter_mut()
                        .zip(&*sums)
                        .for_each(|(total, &sum)| *total += f64::from(sum));
                }
                sums.iter_mut().zip(totals).for_each(|(sum, total)| *sum = *total as f32);
                for (row, sums) in rows.zip(sums.chunks_exact_mut(columns)) {
                    let index = row * out_stride;
                    epilogue.apply(index, columns, sums, &mut out[index..][..columns]);
                }
            });
        }
    }

    /// How spans divide the segments, and the elements of a segment. A span holds either several
    /// whole segments, or a part of one.
    fn splits(&self) -> [Split; 2] {
        let Left { segments, depth, .. } = self.product.left;
        let together = (self.span / depth.max(1)).max(1);
        [Split::new(0..segments.len(), together, 1), Split::new(0..depth, self.span, 16)]
    }

    fn spans(&self) -> impl Iterator<Item = Span> {
        let (depth, [by_segment, by_element]) = (self.product.left.depth, self.splits());
        self.spans.clone().map(move |index| {
            let segments = by_segment.part(index / by_element.count);
            let elements = by_element.part(index % by_element.count);
            let start = segments.start * depth + elements.start;
            let rows = start..start + segments.len() * elements.len();
            let (is_first, is_last) = (index == self.spans.start, index + 1 == self.spans.end);
            Span { segments, elements, rows, is_first, is_last }
        })
    }

    /// Computes one thread's block of the result.
    fn part(&self, rows: Range<usize>, columns: Range<usize>) {
        let Product { right, epilogue, out_stride, .. } = self.product;
        let Caches { l1, l2, .. } = Caches::get();
        let depth = right.shape().0.max(1);
        let span = depth.min(self.span);
        let stays = depth * columns.len() * size_of::<f32>() <= l2 / 2;
        let activate = |rows, columns| {
            // SAFETY: the output was checked, and the block is this thread's alone.
            unsafe { activate_block(epilogue, self.out, out_stride, rows, columns) }
        };
        // Rows that stay in the first-level cache while the panels pass.
        let few_rows = (l1 / 4 / size_of::<f32>() / span).clamp(2 * self.height, 96);
        match right {
            Right::Packed(_) if stays && rows.len() > 256 => {
                for rows in split_evenly(rows, few_rows, self.height) {
                    for span in self.spans() {
                        self.block(rows.clone(), columns.clone(), &span, &[], false);
                    }
                    activate(rows, columns.clone());
                }
            }
            // The rows stay in the second-level cache, and the panels stream past them.
            Right::Packed(_) => {
                let most = (l2 / 2 / size_of::<f32>() / span).min(MAX_ROWS - self.height);
                for rows in split_evenly(rows, most, self.height) {
                    for span in self.spans() {
                        self.block(rows.clone(), columns.clone(), &span, &[], true);
                    }
                    activate(rows, columns.clone());
                }
            }
            // A block of the matrix stays in the second-level cache, and the rows stream past it.
            Right::Matrix(_) | Right::Widened(_) => {
                let most = (l2 / 2 / size_of::<f32>() / span / self.width).max(1) * self.width;
                for columns in split_evenly(columns, most, self.width) {
                    for span in self.spans() {
                        self.with_panels(&span, columns.clone(), &mut |panels| {
                            for rows in split_evenly(rows.clone(), few_rows, self.height) {
                                self.block(rows.clone(), columns.clone(), &span, panels, false);
                                if span.is_last {
                                    activate(rows, columns.clone());
                                }
                            }
                        });
                    }
                }
            }
        }
    }

    /// Calls `work` with those panels of a block of the right operand that cannot be read in place.
    fn with_panels(&self, span: &Span, mut columns: Range<usize>, work: &mut dyn FnMut(&[f32])) {
        let isa = self.product.isa;
        if span.rows.is_empty() || (self.in_place && columns.len().is_multiple_of(isa.lanes())) {
            return work(&[]);
        }
        if self.in_place {
            columns.start = columns.end / self.width * self.width;
        }
        with_scratch(span.rows.len() * columns.len().next_multiple_of(isa.lanes()), |panels| {
            match self.product.right {
                Right::Matrix(matrix) => {
                    pack(isa, matrix.block(span.rows.clone(), columns), self.width, panels)
                }
                Right::Widened(narrow) => narrow.panels.widen(span.rows.clone(), columns, panels),
                Right::Packed(_) => unreachable!("it is read where it lies"),
            }
            work(panels);
        });
    }

    /// Adds one span's products to a block of the result, panel by panel. While it `streams`, the
    /// next panel is prefetched; otherwise the next rows are.
    fn block(
        &self,
        rows: Range<usize>,
        columns: Range<usize>,
        span: &Span,
        panels: &[f32],
        streams: bool,
    ) {
        let Product { left, out_stride, epilogue, .. } = self.product;
        let mut kernel = Microkernel {
            rows: rows.len(),
            left: left.data.as_ptr().wrapping_add(span.elements.start),
            segments: &left.segments[span.segments.clone()],
            depth: span.elements.len(),
            out_stride,
            clamp: epilogue.clamp.filter(|_| span.is_last),
            ..Microkernel::EMPTY
        };
        let mut starts = SmallVec::<[usize; MAX_ROWS]>::new();
        if let &[(_, stride)] = left.rows {
            kernel.left = kernel.left.wrapping_add((self.first_row + rows.start) * stride);
            kernel.left_stride = stride;
        } else {
            starts.resize(rows.len(), 0);
            left.locate(self.first_row + rows.start, &mut starts);
            kernel.starts = starts.as_ptr();
        }
        let mut rest = columns;
        if let Right::Packed(packed) = self.product.right
            && takes_two_panels(self.product.isa, rows.len(), self.width)
        {
            let pairs = rest.start..rest.end - rest.len() % (2 * self.width);
            let gap = (packed.rows.max(1) - 1) * self.width;
            rest.start = pairs.end;
            let both = Job { width: 2 * self.width, spans: self.spans.clone(), ..*self };
            both.sweep(Microkernel { gap, ..kernel }, (rows.clone(), pairs), span, panels, streams);
        }
        self.sweep(kernel, (rows, rest), span, panels, streams);
    }

    /// Runs `kernel` on each panel of a block.
    fn sweep(
        &self,
        mut kernel: Microkernel<'_>,
        (rows, columns): (Range<usize>, Range<usize>),
        span: &Span,
        panels: &[f32],
        streams: bool,
    ) {
        let Product { isa, right, out_stride, epilogue, .. } = self.product;
        let Span { is_first, is_last, .. } = *span;
        let count = columns.len().div_ceil(self.width);
        let scale = if let Right::Packed(packed) = right { packed.scale() } else { null() };
        for turn in 0..count {
            let index = if self.backwards { count - 1 - turn } else { turn };
            let column = columns.start + index * self.width;
            kernel.columns = self.width.min(columns.end - column);
            kernel.panel_stride = kernel.columns.next_multiple_of(isa.lanes());
            match right {
                Right::Packed(packed) => {
                    kernel.panel_stride = kernel.panel_stride.min(packed.width);
                    let start = column * packed.rows + span.rows.start * kernel.panel_stride;
                    let panels = packed.panels.as_slice::<f32>();
                    kernel.panel = panels[start..].as_ptr();
                    kernel.scale = if scale.is_null() { scale } else { scale.wrapping_add(column) };
                    kernel.is_thin = rows.len() <= self.height && packed.bytes() > Caches::get().l2;
                    if streams && rows.len() > self.height {
                        let next = match turn + 1 == count && !is_last {
                            true => columns.start * packed.rows + span.rows.end * self.width,
                            false if turn + 1 == count => {
                                (column + kernel.panel_stride) * packed.rows
                            }
                            false => start + self.width * packed.rows,
                        };
                        let next = panels.as_ptr().wrapping_add(next);
                        kernel.look_ahead(next, span.rows.len() * self.width);
                    }
                }
                Right::Matrix(matrix) if self.in_place && kernel.columns == kernel.panel_stride => {
                    let start = span.rows.start * matrix.row_stride + column;
                    kernel.panel = matrix.data.as_ptr().wrapping_add(start);
                    kernel.panel_stride = matrix.row_stride;
                }
                Right::Matrix(_) if self.in_place => kernel.panel = panels.as_ptr(),
                Right::Matrix(_) => {
                    kernel.panel = panels[index * self.width * span.rows.len()..].as_ptr();
                }
                Right::Widened(narrow) => {
                    kernel.panel = panels[index * self.width * span.rows.len()..].as_ptr();
                    kernel.scale = narrow
                        .scale
                        .as_ref()
                        .map_or(null(), |all| all[column..][..kernel.columns].as_ptr());
                }
            }
            let at = rows.start * out_stride + column;
            kernel.out = self.out.at(at);
            kernel.bias = if is_last { epilogue.bias_at(column) } else { null() };
            kernel.addend = if is_first { epilogue.addend_at(at, kernel.out) } else { kernel.out };
            if !streams {
                // While it computes, each panel prefetches its share of the next block of rows: of
                // the left operand or the output if one is much the larger, and else of both.
                let ahead = |rows_start: *const f32, stride: usize| {
                    let each = rows.len() * stride / count;
                    (rows_start.wrapping_add(rows.len() * stride + turn * each), each)
                };
                let dense = if kernel.left_stride == kernel.depth { kernel.depth } else { 0 };
                let (left, left_len) = ahead(kernel.left, dense);
                let dense = if columns.len() == out_stride { out_stride } else { 0 };
                let (out, out_len) = ahead(kernel.out.wrapping_sub(column), dense);
                if left_len >= out_len * 2 {
                    kernel.look_ahead(left, left_len);
                } else if !kernel.addend.is_null() && kernel.addend != kernel.out {
                    let (addend, _) = ahead(kernel.addend.wrapping_sub(column), dense);
                    (kernel.ahead, kernel.ahead_len) = ([out, addend], out_len);
                } else if out_len >= left_len * 2 {
                    kernel.look_ahead(out, out_len);
                } else {
                    (kernel.ahead, kernel.ahead_len) = ([out, left], out_len.max(left_len));
                }
            }
            // SAFETY: `Product::check` saw that the operands and the output hold these rows and
            // columns, which are this thread's alone. A panel that ends within a vector is packed.
            unsafe { kernel.run(isa) };
        }
    }
}
