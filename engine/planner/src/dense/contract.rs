//! Any contraction as a batch of matrix products.

use opsmith_kernels::gemm::{Batched, THIN};
use opsmith_tensor::primitive::{Contraction, Node, Primitive};
use opsmith_tensor::{Dims, ElementType};

use super::source::{Access, Source, Weights};
use super::{Layer, Method, crossed, narrow};
use crate::fusion::Fusion;
use crate::strided::{Strided, row_major};

/// A table of fewer rows than this is not worth looking for.
const LEAST_TABLE: usize = 4096;

/// An operand with its axes in the order batch, rows, columns.
struct Side {
    read: Strided,
    /// Where the axes of the rows start, and those of the columns.
    starts: [usize; 2],
}

impl Side {
    fn new(read: &Strided, groups: [&[usize]; 3]) -> Self {
        let order = || groups.into_iter().flatten();
        let shape = order().map(|&axis| read.shape[axis]).collect();
        let strides = order().map(|&axis| read.strides[axis]).collect();
        let starts = [groups[0].len(), groups[0].len() + groups[1].len()];
        Self { read: Strided { shape, strides, ..*read }, starts }
    }

    /// The size and stride of the rows and of the columns, if one stride serves each.
    fn matrix(&self) -> Option<[(usize, usize); 2]> {
        let Strided { shape, strides, .. } = &self.read;
        let merge = |axes: std::ops::Range<usize>| {
            let (shape, strides) = (shape[axes.clone()].into(), strides[axes].into());
            match (Strided { shape, strides, ..self.read }).merged()[..] {
                [] => Some((1, 0)),
                [(size, stride)] => Some((size, stride as usize)),
                _ => None,
            }
        };
        let [rows, columns] = self.starts;
        let forwards = strides.iter().all(|&stride| stride >= 0);
        forwards.then_some([merge(rows..columns)?, merge(columns..shape.len())?])
    }

    /// Where to read it, and its [`matrix`](Self::matrix) there. If it has none as it lies, this
    /// becomes a read of a copy. So it does if it `needs_rows` whose elements are consecutive.
    fn settle(&mut self, needs_rows: bool) -> (Source, [(usize, usize); 2]) {
        if let Some(matrix) =
            self.matrix().filter(|[_, columns]| !needs_rows || columns.0 == 1 || columns.1 == 1)
        {
            return (Source::within(&self.read), matrix);
        }
        let mut copied = self.read.clone();
        for axis in (0..self.starts[0]).filter(|&axis| self.read.strides[axis] == 0) {
            copied.shape[axis] = 1;
        }
        self.read.strides = row_major(&copied.shape);
        let source = Source { node: copied.base, access: Access::Copy(copied) };
        (source, self.matrix().expect("a dense tensor's axes merge"))
    }
}

/// Whether some gather reads the elements of the constant `node`, in whatever shape.
fn is_table(fusion: &Fusion<'_>, node: Node) -> bool {
    let place = |node| fusion.constant(node)?.place_on_shelf();
    let gathers = fusion
        .graph
        .operations()
        .iter()
        .filter(|it| matches!(it.primitive, Primitive::Gather { .. }));
    place(node)
        .is_some_and(|own| gathers.map(|it| place(it.operands[0])).any(|table| table == Some(own)))
}

pub(super) fn layer(fusion: &Fusion<'_>, position: usize, contraction: &Contraction) -> Layer {
    let operands = &fusion.operation(position).operands;
    let [mut left, mut right] = [0, 1].map(|side| {
        let read = fusion.strided(operands[side]);
        let own = |pairs: &[(usize, usize)]| pairs.iter().map(|&(a, b)| [a, b][side]).collect();
        let (batch, summed): (Dims, Dims) = (own(&contraction.batch), own(&contraction.summed));
        let is_free = |axis: &usize| !batch.contains(axis) && !summed.contains(axis);
        let free: Dims = (0..read.shape.len()).filter(is_free).collect();
        Side::new(
            &read,
            if side == 0 { [&batch, &free, &summed] } else { [&batch, &summed, &free] },
        )
    });
    // The last batch axes, if the right operand is the same along them, are more rows of the left.
    let varying = right.read.strides[..right.starts[0]].iter().rposition(|&stride| stride != 0);
    left.starts[0] = varying.map_or(0, |axis| axis + 1);

    let batch_axes = left.starts[0];
    let shared = (batch_axes == 0).then(|| {
        let Strided { shape, strides, .. } = &right.read;
        let first = right.starts[0];
        Strided { shape: shape[first..].into(), strides: strides[first..].into(), ..right.read }
    });
    let size =
        |side: &Side, part: std::ops::Range<usize>| side.read.shape[part].iter().product::<usize>();
    let (row_count, depth_count) =
        (size(&left, batch_axes..left.starts[1]), size(&right, right.starts[0]..right.starts[1]));
    let column_count = size(&right, right.starts[1]..right.read.shape.len());
    // A few rows go as fast over a table that is gathered from too, and then it is in memory once.
    let lies_well = |right: &Side| {
        let strides =
            left.matrix().zip(right.matrix()).map(|([_, depth], [rows, _])| (depth.1, rows.1));
        row_count <= THIN
            && column_count >= LEAST_TABLE
            && strides == Some((1, 1))
            && is_table(fusion, right.read.base)
    };
    let is_tied = fusion.graph.element(right.read.base) == ElementType::F32 && lies_well(&right);
    // An operand that is no constant is packed in each run.
    let repays_packing = row_count >= 4 && depth_count * column_count >= 256;
    let chosen = narrow::choose(fusion, position, [operands[0], operands[1]], &|| !is_tied);
    let (narrow, mut narrow_weights) =
        chosen.filter(|(_, weights)| weights.is_some() || repays_packing).unzip();
    let table = narrow_weights.as_ref().and_then(Option::as_ref).and_then(|weights| {
        let side = Side { read: weights.read.clone(), starts: [0, contraction.summed.len()] };
        (batch_axes == 0 && lies_well(&side)).then_some(())?;
        Some((side, weights.column_scales(fusion)?))
    });
    if let Some(narrow) = &narrow {
        [left.read.base, right.read.base] = narrow.operands;
    }
    let table_scale = table.map(|(side, scale)| {
        (right, narrow_weights) = (side, Some(None));
        scale
    });
    let (left_source, [rows, depth]) = left.settle(narrow.is_some());
    let (right_source, [right_rows, columns]) = right.settle(false);
    let strides = |axis: usize| [&left, &right].map(|side| side.read.strides[axis] as usize);
    let sizes = Batched {
        batch: (0..batch_axes).map(|axis| (left.read.shape[axis], strides(axis))).collect(),
        rows: rows.0,
        depth: depth.0,
        columns: columns.0,
        left: [rows.1, depth.1],
        right: [right_rows.1, columns.1],
    };

    let count = Some(sizes.count()).filter(|&count| count > 1);
    let label = fusion.cx.label(|| {
        format!("gemm {}", crossed(count.into_iter().chain([rows.0, depth.0, columns.0])))
    });
    let is_float = fusion.graph.element(operands[0]).widened() == ElementType::F32;
    let method = if table_scale.is_some() {
        Method::Scores(sizes)
    } else if is_float || narrow.is_some() {
        Method::Products(sizes)
    } else {
        Method::PlainProducts(sizes)
    };
    let mut layer = Layer::new(fusion, position, method, label, depth.0);
    // Packing would fill each row of a single column up to a whole vector.
    let weights =
        shared.filter(|_| columns.0 > 1 && !is_tied).and_then(|read| Weights::of(fusion, &read));
    let is_matrix = matches!(right_source.access, Access::Run(_));
    layer.weights =
        narrow_weights.unwrap_or(weights.map(|weights| Weights { is_matrix, ..weights }));
    layer.narrowed(narrow);
    layer.epilogue.scale = table_scale.or(layer.epilogue.scale);
    layer.sources.push(left_source);
    layer.sources.extend(layer.weights.is_none().then_some(right_source));
    layer
}
