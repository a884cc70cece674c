//! Packs each weight once for its program, and lets the packed form take the original's place.

use std::sync::Arc;

use bytemuck::{cast_slice, cast_slice_mut};
use opsmith_kernels::Slab;
use opsmith_kernels::convolve::{Convolver, PackedFilter};
use opsmith_kernels::gemm::narrow::{self, Format, Panels, Scales};
use opsmith_kernels::gemm::{Matrix, Packed};
use opsmith_tensor::primitive::{Primitive, TensorType};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{ElementType, Tensor};

use super::Method;
use super::epilogue::floats;
use super::source::Weights;
use crate::Machine;
use crate::plain::apply_to_tensors;
use crate::plan::Context;
use crate::strided::{Strided, row_major};

/// The second operand of a layer, in the order in which its kernel reads it.
pub(super) enum Packing {
    Matrix(Packed),
    Filter(PackedFilter),
    /// One matrix for each group.
    Narrow(Vec<Arc<Panels>>),
    /// Winograd's method cannot take the filter.
    Refused,
}

impl Packing {
    fn bytes(&self) -> usize {
        match self {
            Self::Matrix(packed) => packed.bytes(),
            Self::Filter(filter) => filter.bytes(),
            Self::Narrow(groups) => groups.iter().map(|it| it.bytes()).sum(),
            Self::Refused => 0,
        }
    }

    fn scaled(&self, scale: &Tensor) -> Self {
        match self {
            Self::Matrix(packed) => Self::Matrix(packed.scaled(scale)),
            Self::Filter(filter) => Self::Filter(filter.scaled(scale)),
            Self::Narrow(groups) => Self::Narrow(groups.clone()),
            Self::Refused => Self::Refused,
        }
    }

    /// Writes the weights that it was made from, in order.
    fn unpack(&self, out: &mut Tensor) {
        let (size, out) = (out.element_type().size(), out.bytes_mut());
        match self {
            Self::Matrix(packed) => packed.unpack(cast_slice_mut(out), packed.columns()),
            Self::Filter(filter) => filter.unpack(cast_slice_mut(out)),
            Self::Narrow(groups) => {
                for (index, group) in groups.iter().enumerate() {
                    group.unpack(
                        &mut out[index * group.columns() * size..],
                        groups.len() * group.columns(),
                    );
                }
            }
            Self::Refused => unreachable!("it replaces nothing"),
        }
    }
}

/// Changes `method` to the direct one if the weights call for that.
///
/// `None` if the plan's packed weights are over the memory limit already, so that it will be refused.
pub(super) fn pack(
    cx: Context<'_>,
    method: &mut Method,
    weights: &Weights,
    scale: Option<&Tensor>,
) -> Option<Arc<Packing>> {
    let holdings = cx.holdings;
    let key = weights.key("packed");
    let (key, is_reversible) = match &*method {
        Method::Products(sizes) => (key.and((0_u8, sizes.depth)), true),
        Method::Convolution(convolver) => {
            (key.and((1_u8, convolver.layout())), convolver.packs_reversibly())
        }
        _ => unreachable!("no other layer has weights"),
    };
    // Such a form is not scaled, so it serves every scale.
    let (own_scale, later_scale) = if is_reversible { (None, scale) } else { (scale, None) };
    let element = weights.base.element_type();
    let is_reversible = is_reversible
        && match weights.format {
            Some(_) => {
                matches!(element, ElementType::I8 | ElementType::BF16)
                    && weights.narrow.as_ref().is_none_or(|it| it.zero.is_none())
            }
            None => element == ElementType::F32,
        };
    let key = match own_scale {
        Some(scale) if scale.shelf().is_some() => key.and_tensor(scale),
        other => key.and(other.map(Tensor::bytes)),
    };
    let size = weights.packed_bytes();
    let is_over = holdings.packed_bytes.get().saturating_add(size) > cx.host.memory_limit();

    let mut replaced = None;
    let found = holdings.get::<Packing>(key, || {
        let shelf = weights.base.shelf().filter(|_| is_reversible);
        let whole = shelf.and_then(|shelf| {
            Some((shelf, inverse(&weights.read, shelf.bytes() / element.size())?))
        });
        // The form that takes the place of one of the program's weights adds nothing to its memory.
        let is_lasting = whole.as_ref().is_some_and(|(it, _)| it.depth() == 0 && !it.is_retired());
        let packing = (is_lasting || !is_over)
            .then(|| make(cx, method, weights, own_scale.map(floats), is_lasting))?;
        let bytes = if is_lasting { 0 } else { packing.bytes() };
        replaced = whole;
        Some((packing, bytes))
    });
    let Some(found) = found else {
        holdings.packed_bytes.update(|bytes| bytes.saturating_add(size));
        return None;
    };
    if let (Packing::Refused, Method::Convolution(convolver)) = (&*found.value, &mut *method) {
        *convolver = Convolver::new(cx.machine.isa, convolver.geometry().clone());
        return pack(cx, method, weights, scale);
    }
    holdings.packed_bytes.update(|bytes| bytes + found.added_bytes);
    if let Some((shelf, inverse)) = replaced {
        let (packing, entry, machine) = (found.value.clone(), found.entry, cx.machine.serial());
        shelf.retire(Box::new(move || {
            // Later plans find the packed form through its entry.
            let _ = &entry;
            let mut dense = Tensor::zeros(element, &[inverse.count()]).expect(FITS);
            packing.unpack(&mut dense);
            Weights::new(dense, inverse.clone()).dense(&machine)
        }));
    }
    let Some(scale) = later_scale else { return Some(found.value) };
    holdings.count_if_private(scale);
    Some(Arc::new(found.value.scaled(scale)))
}

const FITS: &str = "the weights were in memory before";

fn make(
    cx: Context<'_>,
    method: &Method,
    weights: &Weights,
    scale: Option<&[f32]>,
    is_lasting: bool,
) -> Packing {
    let (machine, store) = (cx.machine, cx.holdings.store);
    let (weights, slab) = (weights.leased(), is_lasting.then_some(&store.slab));
    store.count_packing();
    if let Some(format) = weights.format {
        return Packing::Narrow(make_narrow(machine, method, &weights, format, slab));
    }
    let weights = widened(machine, weights);
    match method {
        Method::Products(sizes) => {
            let dense = (!weights.is_matrix).then(|| weights.dense(machine));
            let matrix = match &dense {
                Some(dense) => Matrix::new(cast_slice(dense.bytes()), sizes.depth, sizes.columns),
                None => sizes.right_of(&cast_slice(weights.base.bytes())[weights.read.offset..], 0),
            };
            Packing::Matrix(Packed::new(machine.isa, &machine.pool, matrix, slab))
        }
        Method::Convolution(convolver) => {
            let filter = convolver.pack(&machine.pool, &weights.dense(machine), scale, slab);
            if convolver.has_refused(&filter) { Packing::Refused } else { Packing::Filter(filter) }
        }
        _ => unreachable!("no other layer has weights"),
    }
}

/// 16-bit floats as `f32`.
fn widened(machine: &Machine, weights: Weights) -> Weights {
    if weights.base.element_type() == ElementType::F32 {
        return weights;
    }
    let Weights { read, .. } = &weights;
    let (convert, wide) =
        (Primitive::Map(ScalarOp::Convert), TensorType::new(ElementType::F32, &read.shape));
    let base =
        apply_to_tensors(machine, &convert, vec![weights.dense(machine)], &wide).expect(FITS);
    Weights::new(
        base,
        Strided { offset: 0, strides: row_major(&read.shape), shape: read.shape.clone(), ..*read },
    )
}

fn make_narrow(
    machine: &Machine,
    method: &Method,
    weights: &Weights,
    mut format: Format,
    slab: Option<&Slab>,
) -> Vec<Arc<Panels>> {
    let (rows, groups) = match method {
        Method::Products(sizes) => (sizes.depth, 1),
        Method::Convolution(convolver) => {
            (convolver.geometry().depth(), convolver.geometry().groups())
        }
        _ => unreachable!("no other layer has weights"),
    };
    let (mut dense, columns) = (weights.dense(machine), weights.read.count() / rows);
    if let Some(narrow) = &weights.narrow
        && let Some((sign, zero)) = &narrow.zero
    {
        let (points, only) =
            (zero.value.leased().to_f64s().expect("they are numbers"), zero.splat());
        for (index, weight) in dense.bytes_mut().iter_mut().enumerate() {
            let point =
                only.unwrap_or_else(|| points[zero.read.position(narrow.places.position(index))]);
            *weight = weight.wrapping_add((sign * point) as i32 as u8);
        }
    }
    let is_nibble = |byte: &u8| (-8..8).contains(&(*byte as i8));
    if format == Format::WidenedI8 && dense.bytes().iter().all(is_nibble) {
        format = Format::WidenedI4;
    }
    let (factors, block) =
        weights.narrow.as_ref().map_or((None, rows), |it| (it.scales(), it.block));
    let group = |group: usize| {
        fn part<T>(
            data: &[T],
            rows: usize,
            [group, groups]: [usize; 2],
            columns: usize,
        ) -> Matrix<'_, T> {
            let own = columns / groups;
            Matrix {
                data: &data[group * own..],
                rows,
                columns: own,
                row_stride: columns,
                column_stride: 1,
            }
        }
        let (bytes, at) = (dense.bytes(), [group, groups]);
        let matrix = match dense.element_type() {
            ElementType::F32 => narrow::Weights::F32(part(cast_slice(bytes), rows, at, columns)),
            ElementType::BF16 => narrow::Weights::Bf16(part(cast_slice(bytes), rows, at, columns)),
            _ => narrow::Weights::I8(part(cast_slice(bytes), rows, at, columns)),
        };
        let scales = factors
            .as_ref()
            .map(|it| Scales { values: part(it, rows / block, at, columns), block });
        Arc::new(Panels::new(machine.isa, &machine.pool, format, matrix, scales, slab))
    };
    (0..groups).map(group).collect()
}

/// The read that undoes `read`, if that takes each of `len` elements once.
fn inverse(read: &Strided, len: usize) -> Option<Strided> {
    let mut axes: Vec<_> = read.axes().zip(row_major(&read.shape)).collect();
    axes.sort_by_key(|&((_, stride), _)| std::cmp::Reverse(stride));
    let shape: opsmith_tensor::Dims = axes.iter().map(|&((size, _), _)| size).collect();
    let is_permutation =
        read.count() == len && axes.iter().map(|&((_, stride), _)| stride).eq(row_major(&shape));
    let strides = axes.iter().map(|&(_, stride)| stride).collect();
    is_permutation.then_some(Strided { shape, strides, ..*read })
}
