//! Takes an op's primitives from the program's memo, or leaves them there.

use std::iter::zip;

use opsmith_diagnostics::Diagnostic;

use opsmith_planner::{Key, simplified};
use opsmith_tensor::Shelf;
use opsmith_tensor::primitive::{Graph, Node, Primitive};
use smallvec::SmallVec;

use super::{Open, Outcome, Trace};
use crate::destinations::outputs;
use crate::memo::Fragment;

/// An op on constants is folded into its fragment if no result is larger than this. Larger ones are left
/// to the planner's store, from which they can leave memory.
const FOLDED_BYTES: usize = 64 << 10;

/// A constant of this many elements is not folded into one of a wider type.
const FEWEST_NARROW: usize = 256;

/// An op with more operands than this is lowered each time.
const MOST_OPERANDS: usize = 64;

/// An op's operands, and the key of all that its lowering may know of them.
struct Situation {
    key: Key,
    operands: SmallVec<[Node; 4]>,
    /// Whether the key says which constant each of them is.
    is_literal: bool,
}

impl Trace<'_> {
    /// Lowers the current op, unless it has been lowered in the same situation before.
    pub(super) fn lower_or_recall(
        &mut self,
        open @ Open { op, .. }: Open,
    ) -> Result<Outcome, Diagnostic> {
        let memo = &self.run.interpreter.cache.memo;
        let Some(Situation { key, operands, is_literal }) = self.situation(open) else {
            let nodes = self.lower_current(op);
            return self.conclude(op, nodes);
        };
        let start = self.checkpoint();
        if let Some(fragment) = memo.get(&key) {
            return Ok(self.paste(open, &fragment, &operands));
        }
        let sites = self.sites.len();
        self.graph.watch();
        let nodes = self.lower_current(op);
        let is_alone = (is_literal || !self.graph.was_inspected())
            && self.current.evaluation_error.is_none()
            && self.sites.len() == sites;
        let results = nodes.as_ref().ok().cloned().flatten().filter(|_| is_alone);
        let outcome = self.conclude(op, nodes)?;
        let (Outcome::Lowered, Some(results)) = (&outcome, results) else { return Ok(outcome) };
        let Some(mut fragment) = Fragment::cut(&self.graph, start.operations, &operands, &results)
        else {
            return Ok(outcome);
        };
        if !is_literal || self.graph.operations().len() == start.operations {
            memo.insert(key, fragment);
            return Ok(outcome);
        }
        let bytes =
            |&node: &Node| self.graph.type_of(node).count() * self.graph.element(node).size();
        // Only the planner knows whether some product can read narrow weights as they are.
        let count = |node: Node| self.graph.type_of(node).count();
        let widens = |result: &Node| {
            let is_narrower = |it: &Node| count(*it) == count(*result) && bytes(it) < bytes(result);
            count(*result) >= FEWEST_NARROW && operands.iter().any(is_narrower)
        };
        if !operands.is_empty() && results.iter().all(|it| bytes(it) <= FOLDED_BYTES && !widens(it))
        {
            fragment = self.folded(&fragment, &operands).unwrap_or(fragment);
        }
        // Every plan gets the same constants, the first one too.
        self.roll_back(start);
        Ok(self.paste(open, &memo.insert(key, fragment), &operands))
    }

    fn situation(&mut self, Open { op, kind, .. }: Open) -> Option<Situation> {
        let (mut key, values) = (Key::of(kind?), self.run.ir.operands(op));
        (!self.current.sees_values && values.len() <= MOST_OPERANDS).then_some(())?;
        let mut operands = SmallVec::<[Node; 4]>::new();
        for &value in values {
            operands.push(self.node(value).ok()?);
        }
        let has_identity = |node: &Node| match &self.graph.producer(*node).primitive {
            Primitive::Constant(value) => {
                value.byte_len() <= Shelf::SMALL || value.shelf().is_some()
            }
            _ => false,
        };
        let is_literal = operands.iter().all(has_identity);
        for (index, &node) in operands.iter().enumerate() {
            let is_constant = self.is_constant(node);
            let twin = operands[..index].iter().position(|&earlier| earlier == node);
            key = match (&self.graph.producer(node).primitive, twin) {
                (_, Some(twin)) => key.and((0_u8, twin as u8)),
                (Primitive::Constant(value), _)
                    if is_literal || value.byte_len() <= Shelf::SMALL =>
                {
                    key.and(1_u8).and_tensor(value)
                }
                _ => key.and((2 + u8::from(is_constant), self.graph.type_of(node))),
            };
        }
        Some(Situation { key, operands, is_literal })
    }

    fn paste(&mut self, open: Open, fragment: &Fragment, operands: &[Node]) -> Outcome {
        let (ir, nodes) = (self.run.ir, fragment.paste(&mut self.graph, operands));
        let given =
            if open.writes_nothing { ir.results(open.op).into() } else { outputs(ir, open.op) };
        zip(given.iter(), &nodes).for_each(|(&result, &node)| self.bind(result, node));
        Outcome::Lowered
    }

    /// What `fragment` comes to on `operands`, which are constants.
    fn folded(&self, fragment: &Fragment, operands: &[Node]) -> Option<Fragment> {
        let mut part = Graph::default();
        let copy = |&node: &Node| {
            let primitive = self.graph.producer(node).primitive.clone();
            part.push_one(primitive, &[], self.graph.type_of(node).clone())
        };
        let copies: SmallVec<[Node; 4]> = operands.iter().map(copy).collect();
        let results = fragment.paste(&mut part, &copies);
        part.set_outputs(results.into_vec());
        let part = simplified(&part, &self.run.interpreter.machine, self.run, &self.holdings);
        let is_view = |primitive: &Primitive| {
            matches!(primitive, Primitive::Constant(_) | Primitive::View(_))
        };
        let is_done = part.operations().iter().all(|operation| is_view(&operation.primitive));
        is_done.then(|| Fragment::cut(&part, 0, operands, part.outputs()))?
    }
}
