//! The ops of a routine that depend on constants alone. They are evaluated once, and no plan lowers them.

use opsmith_diagnostics::{Diagnostic, ErrorKind};
use opsmith_ir::{OpId, Value};
use opsmith_tensor::primitive::{Graph, Node, Primitive};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Outcome, Trace};
use crate::destinations::outputs;
use crate::in_place::source;
use crate::interpreter::Run;
use crate::memo::{Fragment, Kind};
use crate::routine::RoutineData;

/// The most views of views of a constant that are kept with it.
const LONGEST_CHAIN: usize = 8;

/// An op that each plan lowers, with what is slow to find out about it.
#[derive(Clone, Copy)]
pub(crate) struct Open {
    pub position: usize,
    pub op: OpId,
    /// `None` if its primitives are not remembered.
    pub(super) kind: Option<Kind>,
    /// Whether its results are all its [`outputs`].
    pub(super) writes_nothing: bool,
}

impl Open {
    pub(super) fn new(run: &Run<'_>, position: usize, op: OpId) -> Self {
        let (ir, interpreter) = (run.ir, run.interpreter);
        let kind = interpreter.optimize.then(|| interpreter.cache.memo.kind(ir, op)).flatten();
        Self { position, op, kind, writes_nothing: *outputs(ir, op) == *ir.results(op) }
    }
}

#[derive(Default)]
pub(crate) struct Settled {
    /// The other ops.
    open: Vec<Open>,
    /// Each gives a constant, or a view of one.
    values: FxHashMap<Value, Fragment>,
    /// Whether no value of the routine comes through an op that runs in place.
    pub(super) is_direct: bool,
}

impl Settled {
    pub fn find(run: &Run<'_>, routine: &RoutineData) -> Result<Self, Diagnostic> {
        let ir = run.ir;
        let (mut trace, mut settled) = (Trace::new(run, None), Self::default());
        let given = FxHashSet::from_iter(&routine.sequence.results);
        for (position, &op) in routine.sequence.ops.iter().enumerate() {
            let open = Open::new(run, position, op);
            let is_closed = open.kind.is_some()
                && ir.operands(op).iter().all(|&it| settled.values.contains_key(&source(ir, it)))
                && !ir.results(op).iter().any(|result| given.contains(result));
            match is_closed.then(|| trace.settle(op)).transpose()?.flatten() {
                Some(values) => settled.values.extend(values),
                None => settled.open.push(open),
            }
        }
        settled.is_direct = routine.is_direct;
        Ok(settled)
    }

    /// The ops from `start` on that have to be lowered.
    pub fn open_from(&self, start: usize) -> &[Open] {
        &self.open[self.open.partition_point(|it| it.position < start)..]
    }

    pub(super) fn get(&self, value: Value) -> Option<&Fragment> {
        self.values.get(&value)
    }
}

impl Trace<'_> {
    /// Lowers `op`, and gives its results if that leaves nothing to run.
    fn settle(&mut self, op: OpId) -> Result<Option<Vec<(Value, Fragment)>>, Diagnostic> {
        let first = self.graph.operations().len();
        match self.lower(op) {
            Ok(Outcome::Lowered) => {}
            Err(error) if error.kind() == ErrorKind::Cancelled => return Err(error),
            _ => return Ok(None),
        }
        if self.graph.operations()[first..].iter().any(|operation| operation.must_run()) {
            return Ok(None);
        }
        let fragment =
            |result: &Value| Some((*result, self.as_fragment(*self.scope.get(result)?)?));
        Ok(self.run.ir.results(op).iter().map(fragment).collect())
    }

    fn as_fragment(&self, node: Node) -> Option<Fragment> {
        let mut chain = vec![node];
        while let Primitive::View(_) = self.graph.producer(chain[chain.len() - 1]).primitive {
            if chain.len() == LONGEST_CHAIN {
                return None;
            }
            chain.push(self.graph.producer(chain[chain.len() - 1]).operands[0]);
        }
        let Primitive::Constant(_) = self.graph.producer(chain[chain.len() - 1]).primitive else {
            return None;
        };
        let (mut part, mut last) = (Graph::default(), None);
        for &link in chain.iter().rev() {
            let (primitive, result) =
                (&self.graph.producer(link).primitive, self.graph.type_of(link));
            last = Some(part.push_one(primitive.clone(), last.as_slice(), result.clone()));
        }
        Fragment::cut(&part, 0, &[], last.as_slice())
    }
}
