//! Functions of single elements: on static values at once, on lists item by item, and on tensors as primitives.

use std::sync::Arc;

use opsmith_diagnostics::{bail, ensure};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{ElementType, Shape};

use super::{Evaluated, Evaluator};
use crate::limits::MAX_DEPTH;
use crate::number::Number;
use crate::value::{Formula, Unknown, all, any};
use crate::{Array, Value};

impl Evaluator<'_> {
    pub fn map(&mut self, op: ScalarOp, arguments: &[Value]) -> Evaluated {
        // Most calls are of this kind: arithmetic on sizes.
        if let &[Value::Integer(a), Value::Integer(b) | Value::Literal(Number::Integer(b))] =
            arguments
        {
            use ScalarOp::{Add, Div, Max, Min, Mul, Rem, Sub};
            let numbers = [Number::Integer(a), Number::Integer(b)];
            let exact = || {
                Number::apply(op, &numbers)
                    .filter(|_| matches!(op, Add | Sub | Mul | Div | Rem | Max | Min))
            };
            if let Some(value) =
                Number::test(op, &numbers).map(Value::Bool).or_else(|| exact().map(Value::from))
            {
                return Ok(value);
            }
        }
        let has = |kind: fn(&Value) -> bool| arguments.iter().any(kind);
        let has_tensor = has(|it| matches!(it, Value::Tensor(_)));
        let is_whole = |it: &Value| {
            !it.is_scalar() && !matches!(it, Value::Tensor(_) | Value::Unknown(Unknown::Anything))
        };
        if let (ScalarOp::Eq | ScalarOp::Ne, [a, b]) = (op, arguments)
            && (has(|it| matches!(it, Value::Absent)) || !has_tensor && has(is_whole))
        {
            self.spend(if let Value::List(items) = a { items.weight } else { 0 })?;
            return Ok(a.equals(b).map(|is_equal| is_equal == (op == ScalarOp::Eq)).into());
        }
        if has_tensor {
            self.map_tensors(op, arguments)
        } else if has(|it| matches!(it, Value::Unknown(Unknown::Anything))) {
            Ok(Value::ANYTHING)
        } else if has(|it| matches!(it, Value::List(_) | Value::Unknown(Unknown::Scalars))) {
            self.map_lists(op, arguments)
        } else {
            self.map_scalars(op, arguments)
        }
    }

    fn map_tensors(&mut self, op: ScalarOp, arguments: &[Value]) -> Evaluated {
        let mut shape = Shape::scalar();
        for (index, argument) in arguments.iter().enumerate() {
            let next = self.outline(argument)?;
            if let Ok(both) = shape.broadcast(&next.shape) {
                shape = both;
                continue;
            }
            let mut earlier = arguments[..index]
                .iter()
                .map(|it| self.outline(it))
                .collect::<Evaluated<Vec<_>>>()?;
            earlier.retain(|it| it.shape.broadcast(&next.shape).is_err());
            bail!("{} and {} do not broadcast", self.shown(&earlier[0]), self.shown(&next));
        }
        let element = Self::common_element(&arguments[usize::from(op == ScalarOp::Select)..]);
        // Integers take the type of a function that has no meaning on them.
        let is_static = !arguments.iter().any(|it| matches!(it, Value::Tensor(_)));
        let element = element.map(|it| {
            if is_static && op.result_type(it).is_none() { ElementType::F64 } else { it }
        });
        let result = element.map(|element| op.result_type(element).ok_or(element)).transpose();
        let result = result
            .or_else(|element| bail!(Unsupported: "`{}` is not defined on {element}", op.name()))?;
        if let Some(odd) = arguments.iter().find_map(Value::odd) {
            return self.map_odd(op, arguments, odd, Array::new(result, shape));
        }
        self.computed(result, shape, |this| match element {
            Some(element) => this.map_nodes(op, arguments, element),
            None => bail!("a size or a number is not known here"),
        })
    }

    fn map_lists(&mut self, op: ScalarOp, arguments: &[Value]) -> Evaluated {
        let mut lists = arguments.iter().filter_map(|it| {
            if let Value::List(items) = it { Some((it, items.len())) } else { None }
        });
        let Some((first, len)) = lists.next() else { return Ok(Value::Unknown(Unknown::Scalars)) };
        if let Some((other, _)) = lists.find(|it| it.1 != len) {
            bail!("the lists {first} and {other} must have one length");
        }
        self.spend(len)?;
        let item = |argument: &Value, at: usize| match argument {
            Value::List(items) => items[at].clone(),
            Value::Unknown(_) => Value::UNKNOWN,
            _ => argument.clone(),
        };
        let mut results = Vec::with_capacity(len);
        for at in 0..len {
            results.push(match arguments {
                [a, b] => self.map(op, &[item(a, at), item(b, at)])?,
                _ => self.map(op, &Vec::from_iter(arguments.iter().map(|it| item(it, at))))?,
            });
        }
        Ok(results.into_iter().collect())
    }

    fn map_scalars(&mut self, op: ScalarOp, arguments: &[Value]) -> Evaluated {
        use ScalarOp::{Add, And, Eq, Mul, Ne, Not, Or, Select, Xor};
        let truth =
            |value: &Value| if let &Value::Bool(truth) = value { Some(truth) } else { None };
        let is_logic = arguments.iter().all(|it| matches!(it, Value::Bool(_) | Value::Unknown(_)));
        let is_zero = |value: &Value| matches!(value, Value::Integer(0));
        match (op, arguments) {
            (And, _) if is_logic => Ok(all(arguments.iter().map(truth)).into()),
            (Or, _) if is_logic => Ok(any(arguments.iter().map(truth)).into()),
            (Not, [a]) if is_logic => Ok(truth(a).map(|truth| !truth).into()),
            (Select, [Value::Bool(truth), a, b]) => Ok(if *truth { a } else { b }.clone()),
            (Select, [Value::Unknown(_), a, b]) => Ok(a.join(b)),
            (Mul, [a, Value::Unknown(_)] | [Value::Unknown(_), a]) if is_zero(a) => Ok(a.clone()),
            _ if arguments.iter().any(|it| matches!(it, Value::Unknown(_))) => Ok(Value::UNKNOWN),
            (Eq | Ne, [a @ Value::Text(_), b @ Value::Text(_)])
            | (Eq | Ne | Xor, [a @ Value::Bool(_), b @ Value::Bool(_)]) => {
                Ok(a.equals(b).map(|is_equal| is_equal == (op == Eq)).into())
            }
            (Add, [Value::Text(a), Value::Text(b)]) => {
                self.admit(a.len() + b.len()).map(|()| Value::text([&a[..], &b[..]].concat()))
            }
            _ if op != Select && arguments.iter().all(Value::is_untyped) => {
                self.map_numbers(op, arguments)
            }
            _ => self.map_tensors(op, arguments),
        }
    }

    fn map_numbers(&mut self, op: ScalarOp, arguments: &[Value]) -> Evaluated {
        let numbers: Option<Vec<Number>> = arguments.iter().map(Value::number).collect();
        if let Some(truth) = numbers.as_ref().and_then(|numbers| Number::test(op, numbers)) {
            return Ok(Value::Bool(truth));
        }
        let is_whole = op.result_type(ElementType::I64).is_some()
            && arguments.iter().all(|it| it.element() == Some(ElementType::I64));
        let default = if is_whole { ElementType::I64 } else { ElementType::F64 };
        if op.result_type(default) != Some(default) {
            return self.map_tensors(op, arguments);
        }
        let value = numbers.and_then(|numbers| Number::apply(op, &numbers));
        let inner =
            arguments.iter().map(|it| if let Value::Formula(inner) = it { inner.depth } else { 0 });
        let depth = 1 + inner.max().unwrap_or(0);
        // Arithmetic on a size is exact. So is a chain that a loop has made too long to keep.
        if is_whole && arguments.iter().any(|it| matches!(it, Value::Integer(_)))
            || depth > MAX_DEPTH
        {
            let shown = || arguments.iter().map(Value::to_string).collect::<Vec<_>>().join(" and ");
            ensure!(value.is_some(), "`{}` has no value for {}", op.name(), shown());
            return Ok(value.map(Value::from).unwrap_or_default());
        }
        Ok(Value::Formula(Arc::new(Formula {
            op,
            arguments: arguments.to_vec(),
            default,
            value,
            depth,
        })))
    }
}
