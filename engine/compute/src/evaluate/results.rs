//! A whole program's way in and way out: from an op's operands to its results.

use std::iter::zip;
use std::sync::Arc;

use opsmith_diagnostics::{Diagnostic, bail, ensure};
use opsmith_tensor::primitive::Node;
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{ElementType, Shape};

use super::{Backend, Evaluated, Evaluator, Frame};
use crate::read::with_stack;
use crate::syntax::{Form, Program};
use crate::{Array, Encoding, Value};

/// One op, as a program sees it. A group of operands or of results is a tensor, a list of them, or absent.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    /// Each group of operands.
    pub operands: Vec<Value>,
    /// The value in each slot. Only those that the program [reads](Program::attributes) need be filled.
    pub attributes: Vec<Value>,
    /// Each group of results, as it is declared.
    pub results: Vec<Value>,
}

/// What a kernel comes to.
#[derive(Debug)]
pub struct Lowered {
    /// A node for each result.
    pub results: Vec<Node>,
    /// The new value of each of the program's [variables](Program::variables).
    pub variables: Vec<Node>,
}

fn members(group: &Value) -> &[Value] {
    match group {
        Value::Absent => &[],
        Value::List(members) => members,
        one => std::slice::from_ref(one),
    }
}

impl Program {
    /// Evaluates it over partly known shapes, and gives what is known of each result. An operand that is passed on
    /// as it is still says which it is.
    pub fn infer(
        &self,
        inputs: &Inputs,
        backend: &mut dyn Backend,
    ) -> Result<Vec<Arc<Array>>, Diagnostic> {
        let mut evaluator = Evaluator::new(self, backend);
        let (values, _) = evaluator.run(inputs)?;
        let result = |(value, declared): (Value, Arc<Array>)| match value {
            // A result that is only like an operand does not have its elements.
            Value::Tensor(array) if self.form == Form::Shapes && array.operand.is_some() => {
                Ok(Arc::new(Array { entries: None, ..Arc::unwrap_or_clone(array) }))
            }

            Value::Tensor(array) => Ok(array),
            _ if self.form == Form::Shapes => {
                Ok(Arc::new(Array::new(None, evaluator.sizes(&value)?)))
            }
            _ => evaluator.tensor(&value, declared.element),
        };
        values.into_iter().map(result).collect()
    }

    /// Adds its primitives to the backend's graph.
    pub fn lower(&self, inputs: &Inputs, backend: &mut dyn Backend) -> Result<Lowered, Diagnostic> {
        let mut evaluator = Evaluator::new(self, backend);
        let mut common = None;
        if self.is_elementwise() {
            let mut operands = inputs.operands.iter().flat_map(members);
            common = operands
                .try_fold(Shape::scalar(), |all, next| {
                    all.broadcast(&evaluator.outline(next)?.shape)
                })?
                .sizes();
            evaluator.is_empty = common.as_ref().is_some_and(|sizes| sizes.contains(&0));
        }
        let (values, slots) = evaluator.run(inputs)?;
        let mut results = Vec::new();
        for (value, declared) in values {
            let node = evaluator.stored(&value, &declared)?;
            results.push(
                common
                    .as_ref()
                    .map_or(Ok(node), |sizes| evaluator.graph().broadcast_to(node, sizes))?,
            );
        }
        let variable =
            |&slot: &usize| evaluator.rounded(&slots[slot], inputs.operands[slot].element());
        Ok(Lowered {
            results,
            variables: self.variables.iter().map(variable).collect::<Evaluated<_>>()?,
        })
    }
}

/// The value of a result, and how the result is declared.
type Given = (Value, Arc<Array>);

impl Evaluator<'_> {
    /// Gives the results, and the slots as they are in the end.
    fn run(&mut self, inputs: &Inputs) -> Evaluated<(Vec<Given>, Vec<Value>)> {
        let (program, body) = (self.program, &self.program.body);
        let mut slots = Vec::with_capacity(body.slots);
        for given in [&inputs.operands, &inputs.attributes, &inputs.results] {
            slots.extend_from_slice(given);
        }
        slots.resize(body.slots, Value::Absent);
        // A `let` that only some arms of a `match` use need not suit the types of the others.
        let is_lazy = self.is_kernel() && program.is_elementwise();
        let mut frame =
            Frame { body, slots, deferred: vec![None; if is_lazy { body.slots } else { 0 }] };
        let mut values = with_stack(|| {
            self.statements(&mut frame, &body.block.statements)?;
            self.each(&mut frame, &body.block.values)
        })?;
        if let ([all], 2..) = (&values[..], inputs.results.len()) {
            values = self.spread(all, inputs.results.len())?;
        }
        let mut given = Vec::new();
        for (value, group) in zip(values, &inputs.results) {
            let values = match group {
                Value::List(members) => self.spread(&value, members.len())?,
                _ => vec![value],
            };
            for (value, declared) in zip(values, members(group)) {
                given.push((value, self.outline(declared)?));
            }
        }
        Ok((given, frame.slots))
    }

    fn spread(&mut self, list: &Value, count: usize) -> Evaluated<Vec<Value>> {
        match list {
            Value::List(items) if items.len() == count => Ok(items.to_vec()),
            Value::List(items) => {
                bail!("has {count} results, but its operands and attributes give {}", items.len())
            }
            Value::Unknown(_) => Ok(vec![Value::ANYTHING; count]),
            _ => bail!("expected a list of {count} results, but found {}", list.describe()),
        }
    }

    /// The node of `value` in the type in which a result is stored.
    fn stored(&mut self, value: &Value, declared: &Array) -> Evaluated<Node> {
        let array = self.tensor(value, declared.element)?;
        let (value, found) = (Value::Tensor(Arc::clone(&array)), array.element);
        if let Some(wanted) = declared.odd() {
            let fits = match array.odd() {
                Some(own) => own.bits == wanted.bits,
                None => found
                    .is_some_and(|it| it.is_integer() && it.size() == wanted.expressed().size()),
            };
            ensure!(
                fits,
                "`compute` gives other elements than the result's integers of {} bits",
                wanted.bits
            );
            return self.as_odd(&value, wanted);
        }
        if let (Some(node), Some(own), Some(wanted)) =
            (array.node, &array.encoding, &declared.encoding)
            && own.stored() == wanted.stored()
            && (Arc::ptr_eq(own, wanted)
                || array.operand.is_none() && (own.varies_by_place() || wanted.varies_by_place()))
        {
            return Ok(node);
        }
        let mut node = self.rounded(&value, found)?;
        if let Some((found, wanted)) = found.zip(declared.element) {
            let same_bits = found.is_integer() && found.size() == wanted.size();
            if same_bits && wanted.is_integer() {
                node = self.graph().bitcast(node, wanted)?;
            } else if same_bits && wanted == ElementType::Bool && self.has_widened_a_boolean {
                node = self.graph().map_number(ScalarOp::And, node, 1.0)?;
                node = self.graph().convert(node, wanted)?;
            } else {
                ensure!(
                    found == wanted,
                    "`compute` gives {found} elements, but the result has {wanted}"
                );
            }
        }
        declared.encoding.as_ref().map_or(Ok(node), |encoding| encoding.encode(self.graph(), node))
    }
}
