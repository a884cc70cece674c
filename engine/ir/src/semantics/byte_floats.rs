//! The 8-bit floats. A tensor holds their bits as `ui8`, and arithmetic on them is done in `f32`.

use std::sync::{Arc, OnceLock};

use opsmith_compute::Encoding;
use opsmith_diagnostics::{Diagnostic, bail};
use opsmith_tensor::primitive::{Graph, Node, Operation, OutOfRange, Primitive};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{ElementType, Tensor};

use crate::{FloatKind, Ir, OpId, Type};

impl Type {
    /// The format, if it is an 8-bit float. A tensor holds the bits of those as `ui8`.
    pub fn as_byte_float(&self) -> Option<FloatKind> {
        self.as_float().filter(|kind| kind.width() == 8)
    }
}

#[derive(Debug)]
struct ByteFloat(FloatKind);

pub(super) fn encoding(element: &Type) -> Option<Arc<dyn Encoding>> {
    Some(Arc::new(ByteFloat(element.as_byte_float()?)))
}

fn look_up(graph: &mut Graph, table: Tensor, keys: Node) -> Result<Node, Diagnostic> {
    let table = graph.constant(table);
    graph.take(table, keys, 0, 0, OutOfRange::Clamp)
}

impl Encoding for ByteFloat {
    fn stored(&self) -> ElementType {
        ElementType::U8
    }

    fn expressed(&self) -> ElementType {
        ElementType::F32
    }

    fn varies_by_place(&self) -> bool {
        false
    }

    fn decode(&self, graph: &mut Graph, stored: Node) -> Result<Node, Diagnostic> {
        let values = (0..256).map(|bits| self.0.decode(bits) as f32);
        look_up(graph, Tensor::vector(values.collect()), stored)
    }

    /// The first 16 bits of an `f32` decide its rounding, once the last of them also tells whether any others are set.
    fn encode(&self, graph: &mut Graph, numbers: Node) -> Result<Node, Diagnostic> {
        static TABLES: [OnceLock<Tensor>; FloatKind::ALL.len()] =
            [const { OnceLock::new() }; FloatKind::ALL.len()];
        let nearest = |key: u32| self.0.encode(f32::from_bits(key << 16).into()) as u8;
        let table = TABLES[self.0 as usize]
            .get_or_init(|| Tensor::vector((0..1 << 16).map(nearest).collect()));
        let bits = graph.bitcast(numbers, ElementType::U32)?;
        let first = graph.map_number(ScalarOp::ShiftRightLogical, bits, 16.0)?;
        let others = graph.map_number(ScalarOp::And, bits, 65535.0)?;
        let any = graph.map_number(ScalarOp::Min, others, 1.0)?;
        let keys = graph.map(ScalarOp::Or, &[first, any])?;
        look_up(graph, table.clone(), keys)
    }
}

/// Refuses what a kernel in Rust has added to `graph` from `first` on, if that computes with the bits of such floats
/// as if they were integers. It may move them, and hand them to regions and functions.
pub(super) fn check_only_moved(
    ir: &Ir,
    op: OpId,
    graph: &mut Graph,
    first: usize,
) -> Result<(), Diagnostic> {
    let mut values = ir.operands(op).iter().chain(ir.results(op));
    let Some(kind) = values.find_map(|value| value.element(ir).as_byte_float()) else {
        return Ok(());
    };
    let own = graph.set_origin(Default::default());
    graph.set_origin(own);
    let calls = !ir.regions(op).is_empty() || !ir.symbol_references(op).is_empty();
    let computes = |operation: &Operation| {
        use Primitive::*;
        let moves = match operation.primitive {
            Input(_) | Constant(_) | Bitcast | View(_) | Concat { .. } | Pad { .. } => true,
            Gather { .. } | Scatter { combine: None, .. } | Map(ScalarOp::Select) => true,
            While { .. } | Case { .. } => true,
            Host { .. } => calls,
            _ => false,
        };
        let mut nodes = operation.operands.iter().copied().chain(operation.results());
        operation.origin == own && !moves && nodes.any(|it| graph.element(it) == ElementType::U8)
    };
    if graph.operations().iter().skip(first).any(computes) {
        bail!(Unsupported: "cannot compute with {}; convert it to a wider float first", kind.name());
    }
    Ok(())
}
