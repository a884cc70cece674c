//! A gather or a scatter of one run of elements, as each trip of a scan has. Its kernel would take longer to
//! set up than to copy.

use std::ops::Range;

use bytemuck::pod_read_unaligned;
use opsmith_tensor::ElementType::{I32, I64};
use opsmith_tensor::primitive::{Graph, Node, Operation, Primitive};
use smallvec::SmallVec;

use crate::step::Buffers;
use crate::strided::Strided;

pub(crate) struct Block {
    is_gather: bool,
    /// For each component of the index: its greatest value, and its stride in bytes.
    axes: SmallVec<[(usize, usize); 4]>,
    bytes: usize,
}

impl Block {
    /// `None` for any other operation.
    pub fn of(graph: &Graph, operation: &Operation, result: Node) -> Option<Self> {
        let (axes, blocks) = match &operation.primitive {
            Primitive::Gather { axes, .. } => (axes, graph.type_of(result)),
            Primitive::Scatter { axes, combine: None, .. } => {
                (axes, graph.type_of(operation.operands[2]))
            }
            _ => return None,
        };
        let (whole, size) = (Strided::whole(graph, operation.operands[0]), blocks.element.size());
        let [1, 1, sizes @ ..] = &blocks.shape[..] else { return None };
        let mut inner = sizes.iter().zip(&whole.shape[1..]).skip_while(|it| *it.0 == 1).skip(1);
        let is_run = inner.all(|(size, extent)| size == extent);
        let reach = |&axis: &usize| {
            (whole.shape[axis + 1] - sizes[axis], whole.strides[axis + 1].unsigned_abs() * size)
        };
        let is_usual =
            matches!(graph.element(operation.operands[1]), I32 | I64) && !axes.is_empty();

        let (is_gather, axes) = (operation.operands.len() == 2, axes.iter().map(reach));
        (is_run && is_usual).then(|| Self {
            is_gather,
            axes: axes.collect(),
            bytes: blocks.count() * size,
        })
    }

    /// Copies the block, unless it is out of range.
    pub fn copy(&self, buffers: &mut Buffers<'_, '_>) -> Option<()> {
        let run = self.locate(buffers.inputs[1])?;
        match self.is_gather {
            true => buffers.outputs[0].copy_from_slice(&buffers.inputs[0][run]),
            false => buffers.outputs[0][run].copy_from_slice(buffers.inputs[2]),
        }
        Some(())
    }

    fn locate(&self, index: &[u8]) -> Option<Range<usize>> {
        let (mut start, is_narrow) = (0, index.len() == 4 * self.axes.len());
        for (at, &(greatest, stride)) in self.axes.iter().enumerate() {
            let along = match is_narrow {
                true => pod_read_unaligned::<i32>(&index[4 * at..][..4]).into(),
                false => pod_read_unaligned::<i64>(&index[8 * at..][..8]),
            };
            start += usize::try_from(along).ok().filter(|&it| it <= greatest)? * stride;
        }
        Some(start..start + self.bytes)
    }
}
