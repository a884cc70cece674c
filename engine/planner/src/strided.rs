//! The arithmetic of strided reads.

pub(crate) use opsmith_tensor::primitive::Strides;
use opsmith_tensor::primitive::{Graph, Node, Primitive, View};
use opsmith_tensor::{Dims, Tensor};
use smallvec::SmallVec;

/// A node as a read of another: element `[i, j, ...]` is `base`'s number `offset + i * strides[0] +
/// ...`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Strided {
    pub base: Node,
    pub offset: usize,
    pub shape: Dims,
    /// 0 on a broadcast axis and on an axis of size 1; negative on a reversed one.
    pub strides: Strides,
}

impl Strided {
    /// `node` as a read of itself.
    pub fn whole(graph: &Graph, node: Node) -> Self {
        let shape = graph.shape(node);
        Self { base: node, offset: 0, strides: row_major(&shape), shape }
    }

    /// `node` as a read of its operand if it is a `View`, and else of itself.
    pub fn of(graph: &Graph, node: Node) -> Self {
        let producer = graph.producer(node);
        match &producer.primitive {
            Primitive::View(view) => Self::new(producer.operands[0], view, graph.shape(node)),
            _ => Self::whole(graph, node),
        }
    }

    /// `view` of `base`, in `shape`.
    pub fn new(base: Node, view: &View, shape: Dims) -> Self {
        let mut strides = Strides::from_slice(&view.strides);
        shape.iter().zip(&mut strides).filter(|axis| *axis.0 == 1).for_each(|axis| *axis.1 = 0);
        Self { base, offset: view.offset, shape, strides }
    }

    /// The number of elements read.
    pub fn count(&self) -> usize {
        self.shape.iter().product()
    }

    /// The number of elements read, without the repeats of a broadcast.
    pub fn distinct(&self) -> usize {
        self.axes().filter(|&(_, stride)| stride != 0).map(|(size, _)| size).product()
    }

    /// Each axis' size and stride.
    pub fn axes(&self) -> impl DoubleEndedIterator<Item = (usize, isize)> + '_ {
        self.shape.iter().copied().zip(self.strides.iter().copied())
    }

    /// Where in `base` it finds its element number `index`.
    pub fn position(&self, mut index: usize) -> usize {
        self.axes().rev().fold(self.offset, |position, (size, stride)| {
            let along = (index % size) as isize;
            index /= size;
            position.wrapping_add_signed(along * stride)
        })
    }

    /// Whether it reads one run of elements in order.
    pub fn is_contiguous(&self) -> bool {
        let mut step = 1;
        self.axes().rev().all(|(size, stride)| {
            let expected = if size == 1 { 0 } else { step };
            step *= size as isize;
            stride == expected
        })
    }

    /// Whether it reads all of `base` in order.
    pub fn is_reshape(&self, graph: &Graph) -> bool {
        self.is_contiguous() && self.count() == graph.type_of(self.base).count()
    }

    /// Its axes with neighbours merged wherever one stride serves both, and none of size 1.
    pub fn merged(&self) -> SmallVec<[(usize, isize); 4]> {
        let mut merged = SmallVec::<[(usize, isize); 4]>::new();
        for (size, stride) in self.axes().filter(|&(size, _)| size != 1) {
            match merged.last_mut() {
                Some(last) if stride.checked_mul(size as isize) == Some(last.1) => {
                    *last = (last.0 * size, stride);
                }
                _ => merged.push((size, stride)),
            }
        }
        merged
    }

    /// The primitive that makes this read.
    pub fn view(&self) -> View {
        View { offset: self.offset, strides: SmallVec::from_slice(&self.strides) }
    }
}

/// The base of [`Strided::of`], which is quicker to find.
#[inline]
pub(crate) fn base_of(graph: &Graph, node: Node) -> Node {
    let producer = graph.producer(node);
    if let Primitive::View(_) = producer.primitive { producer.operands[0] } else { node }
}

/// The one element, as a scalar, that `node` has everywhere, if it is a constant or a view of one.
pub(crate) fn splat(graph: &Graph, node: Node) -> Option<Tensor> {
    let Primitive::Constant(value) = &graph.producer(base_of(graph, node)).primitive else {
        return None;
    };
    let shape = &graph.type_of(node).shape;
    let offset = match &graph.producer(node).primitive {
        Primitive::View(View { offset, strides }) => {
            shape.iter().zip(strides).all(|(&size, &by)| size == 1 || by == 0).then_some(*offset)?
        }
        _ => (value.len() == 1).then_some(0)?,
    };
    value.leased().part(offset, &[]).ok()
}

/// The strides of a dense tensor, with 0 on each axis of size 1.
pub(crate) fn row_major(shape: &[usize]) -> Strides {
    let mut strides = Strides::from_elem(0, shape.len());
    let mut step = 1;
    for (stride, &size) in strides.iter_mut().zip(shape).rev() {
        *stride = if size == 1 { 0 } else { step };
        step *= size as isize;
    }
    strides
}

/// One read that does `outer` on the result of `inner`, if strides can say it.
///
/// Positions in the result of `inner` are numbers in the mixed radix of its sizes. The two compose
/// if stepping along the axes of `outer` never carries from one digit to the next.
pub(crate) fn compose(outer: &Strided, inner: &Strided) -> Option<Strided> {
    let axes = inner.merged();
    let digits = |mut position: usize| -> SmallVec<[isize; 4]> {
        let mut digits = SmallVec::from_elem(0, axes.len());
        for (digit, &(size, _)) in digits.iter_mut().zip(&axes).rev() {
            *digit = (position % size) as isize;
            position /= size;
        }
        digits
    };
    let place = |digits: &[isize]| -> isize {
        digits.iter().zip(&axes).map(|(digit, &(_, stride))| digit * stride).sum()
    };
    let start = digits(outer.offset);
    let (mut lowest, mut highest) = (start.clone(), start.clone());
    let mut strides = Strides::new();
    for (size, stride) in outer.axes() {
        let step = digits(stride.unsigned_abs());
        let reach = if stride < 0 { &mut lowest } else { &mut highest };
        for (digit, by) in reach.iter_mut().zip(&step) {
            *digit += by * stride.signum() * (size as isize - 1);
        }
        strides.push(place(&step) * stride.signum());
    }
    let fits = |axis: usize| lowest[axis] >= 0 && highest[axis] < axes[axis].0 as isize;
    let offset = inner.offset.checked_add_signed(place(&start))?;
    let shape = outer.shape.clone();
    (0..axes.len()).all(fits).then_some(Strided { base: inner.base, offset, shape, strides })
}
