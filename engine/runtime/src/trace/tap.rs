//! Closures that see the values at an op, as calibration needs.

use opsmith_diagnostics::Diagnostic;
use opsmith_ir::{OpId, Value};
use opsmith_tensor::primitive::{Effect, HostFn, Primitive};

use super::{Outcome, Trace};

/// Runs behind an op each time that the op does, within any loop or call.
pub struct Tap {
    /// Those of the op's operands that it looks at.
    pub operands: Vec<Value>,
    /// It gets those and then the op's results, and gives what takes the results' place.
    pub function: HostFn,
}

impl Trace<'_> {
    /// Adds the tap of an op that has just been lowered, if it has one.
    pub(super) fn tap(&mut self, op: OpId, outcome: Outcome) -> Result<Outcome, Diagnostic> {
        let tap = self.run.interpreter.taps.get().and_then(|taps| taps.get(&op));
        let (Outcome::Lowered, Some(tap)) = (&outcome, tap) else { return Ok(outcome) };
        let results = self.run.ir.results(op);
        let seen = tap.operands.iter().chain(results).map(|&value| self.node(value));
        let seen = seen.collect::<Result<Vec<_>, _>>()?;
        let types = seen[tap.operands.len()..].iter().map(|&it| self.graph.type_of(it).clone());
        let types = Vec::from_iter(types);
        let closure = Primitive::Host { function: tap.function.clone(), effect: Effect::Stateful };
        let given = self.graph.push(closure, &seen, types).results();
        std::iter::zip(results, given).for_each(|(&result, node)| self.bind(result, node));
        Ok(outcome)
    }
}
