//! Gathers and scatters: blocks whose starts are data.

use bytemuck::cast_slice;
use opsmith_diagnostics::{Diagnostic, bail, ensure};
use opsmith_tensor::primitive::OutOfRange;
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{Dims, dispatch};

use super::collisions::{Additions, VisitRuns};
use super::route::{Places, Route, dense_strides};
use super::runs::{self, Runs};
use crate::elementwise::MapKernel;
use crate::reduce::{IN_ORDER, WideSums};
use crate::{Elements, ElementsMut, Isa, Operand, Pool, Target};

/// Where the blocks of a gather or a scatter lie.
struct Blocks<'a> {
    isa: Isa,
    element_size: usize,
    /// `[batch, d0, d1, ...]`.
    whole: &'a [usize],
    /// `[batch, n, s0, s1, ...]`.
    blocks: &'a [usize],
    indices: &'a Operand<'a>,
    axes: &'a [usize],
    out_of_range: OutOfRange,
    /// Whether the blocks are the source.
    scattering: bool,
}

impl Blocks<'_> {
    /// Calls `visit` for each block in order, with the copy of what lies within the tensor.
    fn each(&self, visit: &mut dyn FnMut(&Route, Places)) -> Result<(), Diagnostic> {
        let (extents, sizes) = (&self.whole[1..], &self.blocks[2..]);
        let (strides, block_strides) = (dense_strides(self.whole), dense_strides(self.blocks));
        let (outer, inner) = (&strides[1..], &block_strides[2..]);
        let (from, to) = if self.scattering { (inner, outer) } else { (outer, inner) };
        let route = |sizes: &[usize]| Route::new(self.isa, self.element_size, sizes, from, to);
        let index = index_reader(self.indices)?;

        // Only `Skip` lets a block be larger than the tensor.
        let usual: Dims =
            sizes.iter().zip(extents).map(|(&size, &extent)| size.min(extent)).collect();
        let (usual_route, mut kept) = (route(&usual), usual.clone());
        let count = self.blocks[0] * self.blocks[1];
        if self.axes.is_empty() && sizes.contains(&0) {
            return Ok(());
        }
        for block in 0..count {
            let mut in_whole =
                if self.blocks[0] == 1 { 0 } else { block / self.blocks[1] * strides[0] as usize };
            let mut in_block = block * block_strides[1] as usize;
            let listed = if self.indices.shape[0] == 1 { block % self.blocks[1] } else { block };
            let mut cut = false;
            for (component, &axis) in self.axes.iter().enumerate() {
                let mut start = index(self.indices.bytes(), listed * self.axes.len() + component);
                let (size, extent) = (sizes[axis] as i128, extents[axis] as i128);
                if start < 0 || start + size > extent {
                    match self.out_of_range {
                        OutOfRange::Fail => {
                            bail!("{}", OutOfRange::complaint(start, sizes[axis], extents[axis]))
                        }
                        OutOfRange::Clamp => start = start.min(extent - size).max(0),
                        OutOfRange::Skip => {
                            cut = true;
                            kept[axis] =
                                ((start + size).min(extent) - start.max(0)).max(0) as usize;
                            in_block += (-start).clamp(0, size) as usize * inner[axis] as usize;
                            start = start.clamp(0, extent);
                        }
                    }
                }
                in_whole += start as usize * outer[axis] as usize;
            }
            let start = if self.scattering { (in_block, in_whole) } else { (in_whole, in_block) };
            if cut {
                visit(&route(&kept), start);
                kept.copy_from_slice(&usual);
            } else {
                visit(&usual_route, start);
            }
        }
        Ok(())
    }
}

type IndexReader = fn(&[u8], usize) -> i128;

fn index_reader(indices: &Operand<'_>) -> Result<IndexReader, Diagnostic> {
    dispatch!(integer T = indices.element => {
        Ok(|bytes, position| cast_slice::<u8, T>(bytes)[position].into())
    }, else bail!("expected integer indices, but found {}", indices.element))
}

/// If `indices` has only one batch, that serves all.
pub(crate) fn gather(
    isa: Isa,
    pool: &Pool,
    x: &Operand<'_>,
    indices: &Operand<'_>,
    axes: &[usize],
    out_of_range: OutOfRange,
    target: &mut Target<'_>,
) -> Result<(), Diagnostic> {
    if runs::gather(isa, pool, x, indices, axes, out_of_range, target) {
        return Ok(());
    }
    if out_of_range == OutOfRange::Skip || x.count() == 0 {
        target.clear();
    }
    let (element_size, whole, blocks) = (x.element.size(), x.shape, target.shape);
    Blocks { isa, element_size, whole, blocks, indices, axes, out_of_range, scattering: false }
        .each(&mut |route, start| route.copy(x.data, &mut target.data, start))
}

/// Runs `Primitive::Scatter` on a `target` that holds its first operand already. After an error, some
/// of the blocks may have been written.
pub fn scatter_in_place(
    isa: Isa,
    indices: &Operand<'_>,
    updates: &Operand<'_>,
    axes: &[usize],
    out_of_range: OutOfRange,
    combine: Option<ScalarOp>,
    target: &mut Target<'_>,
) -> Result<(), Diagnostic> {
    let (element, size) = (target.element, target.element.size());
    let (whole, blocks) = (target.shape, updates.shape);
    let blocks = Blocks {
        isa,
        element_size: size,
        whole,
        blocks,
        indices,
        axes,
        out_of_range,
        scattering: true,
    };
    // Indices that must be reported are left to the general loop.
    let runs = Runs::of(isa, whole, updates.shape, indices, axes, out_of_range).filter(|runs| {
        out_of_range == OutOfRange::Skip || runs.clamps || runs.each(&mut |_, _| ())
    });
    if let Some(op @ (ScalarOp::Add | ScalarOp::Sub)) = combine
        && let Some(sums) = WideSums::of(element).map(|it| it.on(isa))
        && updates.shape[1] > IN_ORDER
        && updates.count().min(target.count()) > 0
    {
        let each_run = |visit: VisitRuns<'_>| match &runs {
            Some(runs) => {
                runs.each(&mut |first, starts| visit(first * runs.len, starts, runs.len));
                Ok(())
            }
            None => blocks.each(&mut |route, start| {
                route.each_run(start, &mut |(from, to), len| visit(from, &[to], len));
            }),
        };
        let row_len = updates.shape[2..].last().copied().unwrap_or(1);
        let additions = Additions {
            sums,
            kernel: MapKernel::new(isa, op, element, element)?,
            sign: if op == ScalarOp::Add { 1.0 } else { -1.0 },
            element_size: size,
            updates: updates.bytes(),
            usual_len: runs.as_ref().map_or(row_len, |runs| runs.len),
            each_run: &each_run,
        };
        if additions.add_if_crowded(target.bytes())? {
            return Ok(());
        }
    }
    if runs.is_some_and(|runs| runs.scatter(updates.bytes(), combine, target)) {
        return Ok(());
    }
    match (combine, updates.data, &mut target.data) {
        (None, source, target) => {
            blocks.each(&mut |route, start| route.copy(source, target, start))
        }
        (Some(op), Elements::Strings(source), ElementsMut::Strings(target)) => {
            ensure!(op == ScalarOp::Add, "`{}` does not combine strings", op.name());
            blocks.each(&mut |route, start| {
                route.each_run(start, &mut |(from, to), len| {
                    (0..len).for_each(|step| target[to + step].extend(&source[from + step]));
                });
            })
        }
        (Some(op), ..) => {
            let kernel = MapKernel::new(isa, op, element, element)?;
            blocks.each(&mut |route, start| {
                route.each_run(start, &mut |(from, to), len| {
                    let total = &mut target.bytes()[to * size..][..len * size];
                    kernel.accumulate(total, &updates.bytes()[from * size..][..len * size]);
                });
            })
        }
    }
}
