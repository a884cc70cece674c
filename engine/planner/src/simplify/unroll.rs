//! Spells out a few trips of elementwise work on large tensors, so that they fuse into one pass.

use opsmith_tensor::primitive::{Graph, Node, Operation, Primitive};

use super::builder::Builder;
use super::replay;

/// The most trips, and the most operations that they may come to.
const MOST_TRIPS: usize = 8;
const MOST_OPERATIONS: usize = 512;

/// With fewer elements than this, a run gains less than planning the copies takes.
const LEAST_COUNT: usize = 1 << 14;

impl Builder<'_> {
    /// The loop's operands after the trips that it is known to take, if it is of that kind.
    pub fn unrolled(
        &mut self,
        condition: &Graph,
        body: &Graph,
        operands: &[Node],
    ) -> Option<Vec<Node>> {
        use Primitive::*;
        let is_large = |&node: &Node| body.type_of(node).count() >= LEAST_COUNT;
        let is_elementwise = |operation: &Operation| {
            matches!(operation.primitive, Input(_) | Constant(_) | Map(_) | View(_) | Bitcast)
        };
        let suits = self.cx.optimize
            && body.outputs().iter().any(is_large)
            && condition.operations().iter().chain(body.operations()).all(is_elementwise);
        let trips = suits.then(|| self.most_trips(condition, body, operands))??;
        if trips > MOST_TRIPS || trips * body.operations().len() > MOST_OPERATIONS {
            return None;
        }
        let mut operands = operands.to_vec();
        for _ in 0..trips {
            let holds = replay::whole(self, condition, &operands)[0];
            if !self.always_holds(holds) {
                break;
            }
            let next = replay::whole(self, body, &operands);
            operands[..next.len()].copy_from_slice(&next);
        }
        Some(operands)
    }
}
