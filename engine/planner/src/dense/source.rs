//! Where a layer's operands come from.

use opsmith_kernels::gemm::narrow::Format;
use opsmith_kernels::{Elements, ElementsMut, Operand, Target, apply};
use opsmith_tensor::primitive::{Node, Primitive};
use opsmith_tensor::{ElementType, Tensor};

use crate::Machine;
use crate::fusion::Fusion;
use crate::key::Key;
use crate::strided::Strided;
use crate::widening::NarrowMatrix;

/// Elements that are read at run time.
#[derive(Clone)]
pub(super) struct Source {
    pub node: Node,
    pub access: Access,
}

#[derive(Clone)]
pub(super) enum Access {
    /// This run of the node's elements.
    Run(std::ops::Range<usize>),
    /// A copy in another order, which is made in scratch space.
    Copy(Strided),
}

impl Source {
    /// The elements of `node` in order, from the operand of its view if they lie in order there.
    pub fn of(fusion: &Fusion<'_>, node: Node) -> Self {
        let read = Some(fusion.strided(node)).filter(Strided::is_contiguous);
        Self::within(&read.unwrap_or_else(|| Strided::whole(fusion.graph, node)))
    }

    /// From the first element to the last of a read that has no negative stride.
    pub fn within(read: &Strided) -> Self {
        let last: usize = read.axes().map(|(size, stride)| (size - 1) * stride as usize).sum();
        Self { node: read.base, access: Access::Run(read.offset..read.offset + last + 1) }
    }

    /// Whether it is all of its node, in order.
    pub fn is_whole(&self, fusion: &Fusion<'_>) -> bool {
        matches!(&self.access, Access::Run(run) if run.len() == fusion.graph.type_of(self.node).count())
    }
}

/// A constant operand, as a read of a tensor.
pub(super) struct Weights {
    pub base: Tensor,
    pub read: Strided,
    /// Whether a contraction's strides describe it where it lies, so that packing needs no copy.
    pub is_matrix: bool,
    /// The format of a narrow kernel. Otherwise they are packed as `f32`.
    pub format: Option<Format>,
    /// Their zero points and scales, if a graph widens them.
    pub narrow: Option<Box<NarrowMatrix>>,
}

impl Weights {
    /// `None` unless `read` is of a constant that is worth packing. A broadcast would grow.
    pub fn of(fusion: &Fusion<'_>, read: &Strided) -> Option<Self> {
        let base = fusion.constant(read.base)?;
        let suits = base.element_type().widened() == ElementType::F32 && read.count() <= base.len();
        (fusion.optimize && suits).then(|| Self::new(base.clone(), read.clone()))
    }

    pub fn new(base: Tensor, read: Strided) -> Self {
        Self { base, read, is_matrix: false, format: None, narrow: None }
    }

    pub fn narrow(matrix: NarrowMatrix) -> Self {
        let stored = Self::new(matrix.stored.value.leased(), matrix.stored.read.clone());
        Self { narrow: Some(Box::new(matrix)), ..stored }
    }

    /// About the memory that they take once they are packed.
    pub fn packed_bytes(&self) -> usize {
        self.read.count() * self.format.map_or(size_of::<f32>(), |format| format.bits() / 8)
    }

    /// The key in the store of what is made of them for this purpose.
    pub fn key(&self, purpose: &str) -> Key {
        let Strided { offset, shape, strides, .. } = &self.read;
        let key = Key::of((purpose, offset, shape, strides, self.format)).and_tensor(&self.base);
        let Some(narrow) = &self.narrow else { return key };
        let key = key.and((&narrow.places.shape, &narrow.places.strides, narrow.places.offset));
        let key =
            narrow.zero.iter().fold(key, |key, (sign, zero)| zero.key(key.and(sign.to_bits())));
        narrow.scale.iter().fold(key, |key, (op, scale)| scale.key(key.and(op)))
    }

    /// A factor for each column, if they are bytes that need nothing else to become floats.
    pub fn column_scales(&self, fusion: &Fusion<'_>) -> Option<Tensor> {
        let narrow = self.narrow.as_ref().filter(|it| it.zero.is_none() && it.block == it.rows)?;
        (self.format == Some(Format::WidenedI8) && self.base.element_type() == ElementType::I8)
            .then_some(())?;
        let make = || {
            let scales = Tensor::vector(narrow.scales()?);
            let bytes = scales.byte_len();
            Some((scales.shelved(1), bytes))
        };
        Some(fusion.cx.holdings.get::<Tensor>(self.key("scales"), make)?.value.leased())
    }

    /// The same weights, for reading them without making the graph hold them.
    pub fn leased(&self) -> Self {
        Self {
            base: self.base.leased(),
            read: self.read.clone(),
            narrow: self.narrow.clone(),
            ..*self
        }
    }

    /// Whether the weights of some output channel are all whole numbers or short fractions, such as
    /// 3/16. Its sums of integers are then exact, which they would not be once a scale had rounded
    /// the weights.
    pub fn has_exact_channel(&self, fusion: &Fusion<'_>, channels: usize) -> bool {
        let look = || Some((self.leased().find_exact_channel(channels), 0));
        fusion.cx.holdings.get(self.key("exact").and(channels), look).is_none_or(|it| *it.value)
    }

    fn find_exact_channel(&self, channels: usize) -> bool {
        let values: &[f32] = bytemuck::cast_slice(self.base.bytes());
        (0..channels).any(|channel| {
            let indices = (channel..self.read.count()).step_by(channels);
            let mut weights = indices.map(|index| values[self.read.position(index)]);
            // A channel of zeros stays exact under any scale.
            weights.clone().all(|weight| (weight * 256.0).fract() == 0.0)
                && weights.any(|weight| weight != 0.0)
        })
    }

    /// The elements in order.
    pub fn dense(&self, machine: &Machine) -> Tensor {
        const FITS: &str = "a view lies within its operand";
        if self.read.is_contiguous() {
            return self.base.part(self.read.offset, &self.read.shape).expect(FITS);
        }
        let mut dense = Tensor::zeros(self.base.element_type(), &self.read.shape).expect(FITS);
        copy(machine, self.base.element_type(), &self.read, self.base.bytes(), dense.bytes_mut());
        dense
    }
}

/// Writes what `read` takes from `base` to `out`.
pub(super) fn copy(
    machine: &Machine,
    element: ElementType,
    read: &Strided,
    base: &[u8],
    out: &mut [u8],
) {
    let base =
        Operand { element, shape: &[base.len() / element.size()], data: Elements::Plain(base) };
    let target = Target { element, shape: &read.shape, data: ElementsMut::Plain(out) };
    apply(machine.isa, &machine.pool, &Primitive::View(read.view()), &[base], target)
        .expect("a view cannot fail");
}
