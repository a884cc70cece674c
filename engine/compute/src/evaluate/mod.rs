//! Evaluates a program: over partly known shapes, or into a graph of primitives.

mod calls;
mod control;
mod declarations;
mod elementwise;
mod odd;
mod results;
mod statics;
mod subscripts;
mod tensors;

use std::collections::HashMap;
use std::sync::Arc;

use opsmith_diagnostics::{Diagnostic, ErrorKind, bail, ensure};
use opsmith_tensor::primitive::{Graph, Node};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{ElementType, Tensor};

pub(crate) use self::calls::Remembered;
pub(crate) use self::declarations::merged;
pub use self::results::{Inputs, Lowered};
pub(crate) use self::statics::{Entries, Entry};
use crate::builtins::Builtin;
use crate::limits::{MAX_ITEMS, MAX_NESTING, MAX_STEPS};
use crate::syntax::{Body, Clause, Expr, Item, Kind, Program};
use crate::value::{Formula, Unknown};
use crate::{Array, Value};

pub(crate) type Evaluated<T = Value> = Result<T, Diagnostic>;

/// What an evaluation asks of its caller.
pub trait Backend {
    /// The graph that a kernel adds to. A shape function has none.
    fn graph(&mut self) -> Option<&mut Graph>;

    /// The elements of a tensor. A shape function gets `None` if they are not known, and a kernel an error.
    fn value(&mut self, tensor: &Array) -> Result<Option<Tensor>, Diagnostic>;

    /// The elements of a tensor if they are the same in every run.
    fn constant(&mut self, tensor: &Array) -> Option<Tensor>;

    /// Whether the kernel's results will take the op's place as constants.
    fn is_folding(&self) -> bool {
        false
    }
}

pub(crate) struct Evaluator<'a> {
    backend: &'a mut dyn Backend,
    program: &'a Program,
    is_kernel: bool,
    steps: usize,
    /// Whether the error that is on its way out needs no note of where it arose.
    is_placed: bool,
    /// The node of each formula in each type, with the formula, so that its address stays its own.
    settled: HashMap<(*const Formula, ElementType), (Node, Arc<Formula>)>,
    /// Whether a boolean was read as an integer, so that an integer may stand for a boolean result.
    pub has_widened_a_boolean: bool,
    /// Whether the expression is elementwise and has no element to compute.
    is_empty: bool,
}

/// The slots of the program, or of one call of a function.
struct Frame<'p> {
    body: &'p Body,
    slots: Vec<Value>,
    /// In an elementwise program, the `let`s that nothing has used yet. Otherwise it is empty.
    deferred: Vec<Option<&'p Expr>>,
}

impl<'a> Evaluator<'a> {
    fn new(program: &'a Program, backend: &'a mut dyn Backend) -> Self {
        let (settled, steps, is_placed, has_widened_a_boolean, is_empty) = Default::default();
        Self {
            is_kernel: backend.graph().is_some(),
            backend,
            program,
            steps,
            is_placed,
            settled,
            has_widened_a_boolean,
            is_empty,
        }
    }

    pub fn is_folding(&self) -> bool {
        self.backend.is_folding()
    }

    /// Counts work against the limit.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Evaluated<()> {
        self.steps = self.steps.saturating_add(steps);
        ensure!(self.steps <= MAX_STEPS, OverLimit: "takes more than {MAX_STEPS} steps to evaluate");
        Ok(())
    }

    /// Refuses a list of `count` items before it is made.
    pub fn admit(&mut self, count: usize) -> Evaluated<()> {
        ensure!(count <= MAX_ITEMS, OverLimit: "needs a list of more than {MAX_ITEMS} items");
        self.spend(count)
    }

    /// Most expressions are names and literals, which take no call.
    #[inline]
    fn evaluate<'p>(&mut self, frame: &mut Frame<'p>, expr: &'p Expr) -> Evaluated {
        let value = match &expr.kind {
            Kind::Constant(value) => value,
            &Kind::Slot(slot) if frame.deferred.is_empty() => &frame.slots[slot],
            _ => return self.compound(frame, expr),
        };
        self.steps = self.steps.saturating_add(1);
        Ok(value.clone())
    }

    fn compound<'p>(&mut self, frame: &mut Frame<'p>, expr: &'p Expr) -> Evaluated {
        self.spend(1)?;
        let outcome = match &expr.kind {
            Kind::Constant(value) => return Ok(value.clone()),
            &Kind::Slot(slot) => return self.slot(frame, slot),
            Kind::Block(block) => return self.block(frame, block),
            Kind::If(condition, branches) => self.conditional(frame, condition, branches),
            Kind::Match(subject, arms) => self.choice(frame, subject, arms),
            Kind::Logic(op, sides) => self.logic(frame, *op, sides),
            Kind::Map(op, arguments) => match &arguments[..] {
                [left, right] => self.evaluate(frame, left).and_then(|left| {
                    let right = self.evaluate(frame, right)?;
                    self.map(*op, &[left, right])
                }),
                _ => self.each(frame, arguments).and_then(|it| self.map(*op, &it)),
            },
            Kind::Apply(slot, arguments) => self.apply(frame, *slot, arguments),
            Kind::Builtin(builtin, arguments) => self.builtin(frame, builtin, arguments),
            Kind::Call(function, arguments) => self.call(frame, function, arguments),
            Kind::List(items) => self.list(items.len(), |this, list| {
                items.iter().try_for_each(|it| this.item(frame, it, list))
            }),
            Kind::Comprehension(clauses, item) => {
                self.list(0, |this, list| this.clauses(frame, clauses, item, list))
            }
            Kind::Subscript(value, subscripts) => self.subscripted(frame, value, subscripts),
            Kind::Field(value, name) => {
                self.evaluate(frame, value).and_then(|value| field(&value, name))
            }
            Kind::Require { holds, kind, message, shown } => {
                self.requirement(frame, holds.as_deref(), (*kind, message), shown)
            }
        };
        outcome.and_then(within_limits).map_err(|cause| self.placed(frame, expr, cause))
    }

    /// Notes which part of the op's own text an error comes from.
    fn placed(&mut self, frame: &Frame<'_>, expr: &Expr, cause: Diagnostic) -> Diagnostic {
        if self.is_placed || !std::ptr::eq(frame.body, &self.program.body) {
            return cause;
        }
        self.is_placed = true;
        let line = frame.body.text[expr.span.clone()].lines().next().unwrap_or_default();
        cause.note(format!("its spec says `{line}`"))
    }

    fn slot(&mut self, frame: &mut Frame<'_>, slot: usize) -> Evaluated {
        if let Some(expr) = frame.deferred.get_mut(slot).and_then(Option::take) {
            frame.slots[slot] = self.evaluate(frame, expr)?;
        }
        Ok(frame.slots[slot].clone())
    }

    fn each<'p>(&mut self, frame: &mut Frame<'p>, exprs: &'p [Expr]) -> Evaluated<Vec<Value>> {
        let mut values = Vec::with_capacity(exprs.len());
        for expr in exprs {
            values.push(self.evaluate(frame, expr)?);
        }
        Ok(values)
    }

    /// The value of an argument, which may be left out.
    #[inline]
    fn given<'p>(&mut self, frame: &mut Frame<'p>, argument: &'p Option<Expr>) -> Evaluated {
        argument.as_ref().map_or(Ok(Value::Absent), |expr| self.evaluate(frame, expr))
    }

    #[inline(never)]
    fn builtin<'p>(
        &mut self,
        frame: &mut Frame<'p>,
        builtin: &Builtin,
        arguments: &'p [Option<Expr>],
    ) -> Evaluated {
        let values: &[Value] = match arguments {
            [only] => &[self.given(frame, only)?],
            [first, second] => &[self.given(frame, first)?, self.given(frame, second)?],
            _ => &self.all_given(frame, arguments, arguments.len())?,
        };
        (builtin.run)(self, values)
    }

    /// The values of `arguments`, filled up to `count`.
    fn all_given<'p>(
        &mut self,
        frame: &mut Frame<'p>,
        arguments: &'p [Option<Expr>],
        count: usize,
    ) -> Evaluated<Vec<Value>> {
        let mut values = Vec::with_capacity(count);
        for argument in arguments {
            values.push(self.given(frame, argument)?);
        }
        values.resize_with(count, Value::default);
        Ok(values)
    }

    fn apply<'p>(
        &mut self,
        frame: &mut Frame<'p>,
        slot: usize,
        arguments: &'p [Expr],
    ) -> Evaluated {
        let (function, arguments) = (self.slot(frame, slot)?, self.each(frame, arguments)?);
        let Some(op) = self.function(&function)? else { return Ok(Value::ANYTHING) };
        let (name, wanted, found) = (op.name(), op.arity(), arguments.len());
        ensure!(wanted == found, "`{name}` takes {wanted} arguments, but found {found}");
        self.map(op, &arguments)
    }

    fn logic<'p>(
        &mut self,
        frame: &mut Frame<'p>,
        op: ScalarOp,
        [left, right]: &'p [Expr; 2],
    ) -> Evaluated {
        let (left, decisive) = (self.evaluate(frame, left)?, op == ScalarOp::Or);
        let right = match left {
            Value::Bool(truth) if truth == decisive => return Ok(left),
            // The left side may be what keeps the right one from failing.
            Value::Unknown(_) => {
                self.attempt(|this| this.evaluate(frame, right))?.unwrap_or(Value::Bool(decisive))
            }
            _ => self.evaluate(frame, right)?,
        };
        self.map(op, &[left, right])
    }

    /// Evaluates something that a run may not reach, and so sets its errors apart from those of the limits.
    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Evaluated<T>,
    ) -> Evaluated<Evaluated<T>> {
        match work(self) {
            Err(cause) if cause.kind() == ErrorKind::OverLimit => Err(cause),
            outcome => {
                self.is_placed = false;
                Ok(outcome)
            }
        }
    }

    fn list(
        &mut self,
        least: usize,
        fill: impl FnOnce(&mut Self, &mut Gathered) -> Evaluated<()>,
    ) -> Evaluated {
        let mut list = Gathered { items: Vec::with_capacity(least.max(6)), gap: None };
        fill(self, &mut list)?;
        Ok(match list.gap {
            None => list.items.into_iter().collect(),
            Some(Unknown::Scalars) if list.items.iter().all(Value::is_scalar) => {
                Value::Unknown(Unknown::Scalars)
            }
            Some(_) => Value::ANYTHING,
        })
    }

    fn item<'p>(
        &mut self,
        frame: &mut Frame<'p>,
        item: &'p Item,
        list: &mut Gathered,
    ) -> Evaluated<()> {
        let value = self.evaluate(frame, &item.value)?;
        if !item.is_spread {
            list.items.push(value);
        } else if let Some(items) = self.items(&value)? {
            list.items.extend_from_slice(&items);
        } else if list.gap != Some(Unknown::Anything) {
            let is_flat = value.is_flat() || matches!(value, Value::Tensor(_));
            list.gap = Some(if is_flat { Unknown::Scalars } else { Unknown::Anything });
        }
        ensure!(list.items.len() <= MAX_ITEMS, OverLimit: "needs a list of more than {MAX_ITEMS} items");
        Ok(())
    }

    fn clauses<'p>(
        &mut self,
        frame: &mut Frame<'p>,
        clauses: &'p [Clause],
        item: &'p Item,
        list: &mut Gathered,
    ) -> Evaluated<()> {
        match clauses.split_first() {
            None => return self.item(frame, item, list),
            Some((Clause::If(condition), rest)) => match self.condition(frame, condition)? {
                Some(true) => self.clauses(frame, rest, item, list)?,
                Some(false) => {}
                None => list.gap = Some(Unknown::Anything),
            },
            Some((Clause::For(pattern, source), rest)) => {
                let source = self.evaluate(frame, source)?;
                let Some(values) = self.items(&source)? else {
                    list.gap = Some(Unknown::Anything);
                    return Ok(());
                };
                for value in values.iter() {
                    self.bind(frame, pattern, value.clone())?;
                    self.clauses(frame, rest, item, list)?;
                }
            }
        }
        Ok(())
    }
}

/// A list that is being made.
struct Gathered {
    items: Vec<Value>,
    /// Set once it has a part whose length is not known.
    gap: Option<Unknown>,
}

fn within_limits(value: Value) -> Evaluated {
    if let Value::List(list) = &value {
        ensure!(list.depth <= MAX_NESTING, OverLimit: "needs lists that nest more than {MAX_NESTING} deep");
        ensure!(list.weight <= MAX_ITEMS, OverLimit: "needs a list of more than {MAX_ITEMS} items");
    }
    Ok(value)
}

fn field(value: &Value, name: &str) -> Evaluated {
    match value {
        Value::Unknown(_) => Ok(Value::ANYTHING),
        Value::Type(element) if name == "name" => Ok(Value::text(element.to_string())),
        Value::Record(fields) => {
            fields.iter().find(|it| it.0 == name).map(|it| it.1.clone()).ok_or_else(|| {
                let error = Diagnostic::error(format!("the attribute has no parameter `{name}`"));
                error.suggest(name, fields.iter().map(|it| &*it.0))
            })
        }
        _ => bail!("{} has no field `{name}`", value.describe()),
    }
}
