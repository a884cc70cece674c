//! What each primitive computes.

use std::sync::Arc;

use super::Strides;
use super::{Effect, Graph, HostFn};
use crate::scalar::ScalarOp;
use crate::{ElementType, Tensor, dispatch};
use opsmith_diagnostics::Diagnostic;

/// One kind of work on dense, row-major tensors. Index operands may have any integer type.
#[derive(Clone, Debug)]
pub enum Primitive {
    /// The graph's input with this index.
    Input(usize),
    /// A value that is known when the plan is made.
    Constant(Tensor),
    /// Each element's own index along `axis`.
    Iota {
        /// The axis that counts.
        axis: usize,
    },
    /// A function of corresponding elements. All operands have the result's shape.
    Map(ScalarOp),
    /// The operand's bytes, read as the result's type and shape. Never to or from booleans.
    Bitcast,
    /// A strided read: any reshape, transpose, slice, reversal or broadcast.
    View(View),
    /// The operands, end to end along `axis`.
    Concat {
        /// The only axis on which their sizes may differ.
        axis: usize,
    },
    /// `(x, fill)`: `x` with a scalar around and between its elements. The result's shape says how
    /// much comes after.
    Pad {
        /// For each axis, the elements in front.
        before: Vec<usize>,
        /// For each axis, the elements between two of `x`.
        between: Vec<usize>,
    },
    /// `(x, indices)`: blocks of `x` from starts that are known only at run time.
    ///
    /// `x` is `[batch, d0, d1, ...]` and `indices` is `[batch, n, axes.len()]`. The result is
    /// `[batch, n, s0, s1, ...]`, where the `s` are the sizes of one block.
    Gather {
        /// The `d` on which each component of an index is the start. On the others it is 0.
        axes: Vec<usize>,
        /// What becomes of a block that does not lie within `x`.
        out_of_range: OutOfRange,
    },
    /// `(x, indices, updates)`: `x` with blocks combined into it, in order. The layouts are those of
    /// `Gather`, and `updates` is like its result.
    Scatter {
        /// As in `Gather`.
        axes: Vec<usize>,
        /// As in `Gather`.
        out_of_range: OutOfRange,
        /// A binary function of the old element and the update; `None` replaces.
        combine: Option<ScalarOp>,
    },
    /// Combines the elements along `axes`, which the result lacks. Nothing gives the identity.
    Reduce {
        /// How two elements combine.
        reducer: Reducer,
        /// In increasing order.
        axes: Vec<usize>,
    },
    /// The index, as `i64`, of the first extreme along an axis that is not empty. NaN is extreme.
    ArgReduce {
        /// Whether the greatest is wanted, or the least.
        greatest: bool,
        /// The axis, which the result lacks.
        axis: usize,
    },
    /// Running results along `axis`, each including its own element.
    Scan {
        /// How two elements combine.
        reducer: Reducer,
        /// The axis, walked from its start.
        axis: usize,
    },
    /// Combines the elements in a sliding window. Padding and holes count as the identity.
    Window {
        /// How two elements combine.
        reducer: Reducer,
        /// One for each axis of the operand.
        axes: Vec<WindowAxis>,
    },
    /// `(a, b)`: sums of products, with the batch axes first, then the free axes of `a`, then of `b`.
    Contract(Contraction),
    /// `(x, filter)`: `[batch, spatial..., in]` and `[taps..., in / groups, out]` give
    /// `[batch, spatial..., out]`.
    Convolve(Convolution),
    /// `(keys...)`: the `i64` indices that sort the last axis stably, by the first key and then the
    /// next. NaN is greater than any number, and 0 equals -0. A result that is shorter on that axis
    /// holds the first of them.
    ArgSort {
        /// Whether the greatest comes first.
        descending: bool,
    },
    /// `(holds, shown...)`: fails unless every element of `holds` is true. It has no result.
    Check {
        /// The cause. Each `{}` stands for one of `shown`, which have the shape of `holds`, at the
        /// first element that is false.
        message: String,
    },
    /// A loop. Both graphs take all the operands. The first operands, as many as there are results,
    /// are carried: `body` gives their next values. The others stay the same.
    While {
        /// Gives one scalar boolean.
        condition: Arc<Graph>,
        /// Gives the carried values, in unchanged types.
        body: Arc<Graph>,
    },
    /// `(index, arguments...)`: runs one branch on the arguments; the last, if the scalar `i32`
    /// index is out of range.
    Case {
        /// All have the same input and output types.
        branches: Vec<Arc<Graph>>,
    },
    /// A Rust closure, for work that fits no other primitive. It owns each argument that nothing
    /// later needs, so it can update in place.
    Host {
        /// The closure. Its results are checked against their declared types.
        function: HostFn,
        /// Whether it may be dropped, merged, moved or run when the plan is made.
        effect: Effect,
    },
}

/// Result element `[i, j, ...]` is the operand's element number `offset + i * strides[0] + ...`.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct View {
    /// The first element's place in the operand's row-major order.
    pub offset: usize,
    /// One for each axis of the result, in elements.
    pub strides: Strides,
}

impl Clone for View {
    #[inline]
    fn clone(&self) -> Self {
        Self { strides: Strides::from_slice(&self.strides), ..*self }
    }
}

/// An associative and commutative way to combine elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Reducer {
    Sum,
    Product,
    /// Its identity is -inf or the least integer.
    Max,
    Min,
    And,
    Or,
    Xor,
}

impl Reducer {
    /// The scalar that leaves any element of a plain type as it is.
    pub fn identity(self, element: ElementType) -> Result<Tensor, Diagnostic> {
        let bound = match self {
            Self::Max => f64::NEG_INFINITY,
            Self::Min => f64::INFINITY,
            Self::Product => return Tensor::from_i64s(element, &[], &[1]),
            Self::And => return Tensor::from_i64s(element, &[], &[-1]),
            Self::Sum | Self::Or | Self::Xor => return Tensor::zeros(element, &[]),
        };
        dispatch!(complex T = element => Ok(Tensor::scalar(T::new(bound as _, bound as _))), else match element {
            ElementType::Bool => Ok(Tensor::scalar(bound > 0.0)),
            _ => Tensor::from_f64s(element, &[], &[bound]),
        })
    }

    /// The function that combines two elements.
    pub const fn op(self) -> ScalarOp {
        match self {
            Self::Sum => ScalarOp::Add,
            Self::Product => ScalarOp::Mul,
            Self::Max => ScalarOp::Max,
            Self::Min => ScalarOp::Min,
            Self::And => ScalarOp::And,
            Self::Or => ScalarOp::Or,
            Self::Xor => ScalarOp::Xor,
        }
    }
}

/// What a gather or a scatter does with a block that does not lie within the tensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OutOfRange {
    /// Fails, naming the index.
    Fail,
    /// Moves the block until it fits.
    Clamp,
    /// Leaves out the elements that are outside; a gather reads them as zeros.
    Skip,
}

impl OutOfRange {
    /// What [`Fail`](Self::Fail) says of `size` elements from `start`, along an axis of `extent`.
    pub fn complaint(start: impl std::fmt::Display, size: usize, extent: usize) -> String {
        match size {
            1 => format!("index {start} is not in [0, {extent})"),
            _ => format!("{size} elements from index {start} are not in [0, {extent})"),
        }
    }
}

/// How a window slides along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WindowAxis {
    /// The number of taps.
    pub size: usize,
    /// The distance between two windows.
    pub stride: usize,
    /// The distance between two taps.
    pub dilation: usize,
    /// The padding in front of the operand.
    pub before: usize,
    /// The padding after it.
    pub after: usize,
}

impl WindowAxis {
    /// A window of one element, which leaves the axis as it is.
    pub const UNIT: Self = Self { size: 1, stride: 1, dilation: 1, before: 0, after: 0 };

    /// How many windows fit an operand of size `input`; `None` on overflow or a stride of 0.
    pub fn output_size(&self, input: usize) -> Option<usize> {
        let padded = input.checked_add(self.before)?.checked_add(self.after)?;
        let extent = match self.size {
            0 => 0,
            size => (size - 1).checked_mul(self.dilation)?.checked_add(1)?,
        };
        match padded.checked_sub(extent) {
            Some(room) if padded > 0 => room.checked_div(self.stride)?.checked_add(1),
            _ => Some(0),
        }
    }
}

/// Which axes of two operands belong together. Operands and result have one element type.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Contraction {
    /// Pairs of axes that the result keeps once.
    pub batch: Vec<(usize, usize)>,
    /// Pairs of axes that are summed over.
    pub summed: Vec<(usize, usize)>,
}

/// A cross-correlation over any number of spatial axes, padded with zeros.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Convolution {
    /// One for each spatial axis; the sizes are the filter's.
    pub axes: Vec<WindowAxis>,
    /// Into how many consecutive groups the input and output channels are split.
    pub groups: usize,
}
