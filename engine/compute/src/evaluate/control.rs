//! Blocks, statements, choices and requirements.
//!
//! Where shapes alone do not decide a choice, each branch is evaluated and what they agree on is kept. A branch
//! that fails is left out, since a run that takes it has no results.

use std::iter::zip;

use opsmith_diagnostics::{Diagnostic, ErrorKind, bail, ensure};
use opsmith_tensor::{ElementType, Shape};

use super::{Evaluated, Evaluator, Frame};
use crate::read::is_of_class;
use crate::syntax::{Arm, Block, Expr, Pattern, Statement};
use crate::value::Unknown;
use crate::{Array, Value};

impl Evaluator<'_> {
    pub(super) fn block<'p>(&mut self, frame: &mut Frame<'p>, block: &'p Block) -> Evaluated {
        self.statements(frame, &block.statements)?;
        block.values.first().map_or(Ok(Value::Absent), |value| self.evaluate(frame, value))
    }

    pub(super) fn statements<'p>(
        &mut self,
        frame: &mut Frame<'p>,
        statements: &'p [Statement],
    ) -> Evaluated<()> {
        statements.iter().try_for_each(|statement| self.statement(frame, statement))
    }

    fn statement<'p>(&mut self, frame: &mut Frame<'p>, statement: &'p Statement) -> Evaluated<()> {
        match statement {
            &Statement::Let(Pattern::Bind(slot), ref value) if !frame.deferred.is_empty() => {
                frame.deferred[slot] = Some(value);
            }
            Statement::Let(pattern, expr) => {
                let value = self.evaluate(frame, expr)?;
                self.bind(frame, pattern, value)
                    .map_err(|cause| self.placed(frame, expr, cause))?;
            }
            Statement::Assign { slot, index, value } => {
                let mut value = self.evaluate(frame, value)?;
                if let Some(index) = index {
                    let index = self.evaluate(frame, index)?;
                    value =
                        super::within_limits(self.replaced(&frame.slots[*slot], &index, value)?)?;
                }
                frame.slots[*slot] = value;
            }
            Statement::Declare(declaration) => self.declare(frame, declaration)?,
            Statement::For { pattern, list, body, assigned } => {
                let list = self.evaluate(frame, list)?;
                let Some(items) = self.items(&list)? else {
                    assigned
                        .iter()
                        .for_each(|&slot| frame.slots[slot] = forgotten(&frame.slots[slot]));
                    return Ok(());
                };
                for item in items.iter() {
                    self.bind(frame, pattern, item.clone())?;
                    self.block(frame, body)?;
                }
            }
            Statement::Evaluate(expr) => drop(self.evaluate(frame, expr)?),
        }
        Ok(())
    }

    pub(super) fn bind(
        &mut self,
        frame: &mut Frame<'_>,
        pattern: &Pattern,
        value: Value,
    ) -> Evaluated<()> {
        let (patterns, rest) = match pattern {
            Pattern::Ignore => return Ok(()),
            &Pattern::Bind(slot) => {
                frame.slots[slot] = value;
                return Ok(());
            }
            Pattern::List { items, rest } => (items, *rest),
        };
        let values = match self.items(&value)? {
            Some(items) if rest.is_none() && items.len() == patterns.len() => {
                return zip(patterns, items.iter())
                    .try_for_each(|(pattern, item)| self.bind(frame, pattern, item.clone()));
            }
            Some(items) => {
                let (wanted, more) =
                    (patterns.len() - usize::from(rest.is_some()), rest.map_or("", |_| " or more"));
                let parts = split(&items, patterns.len(), rest);
                parts.ok_or_else(|| {
                    Diagnostic::error(format!("expected {wanted}{more} entries, but found {value}"))
                })?
            }
            None if value.is_flat() => unknown_parts(patterns.len(), rest),
            None => vec![Value::ANYTHING; patterns.len()],
        };
        zip(patterns, values).try_for_each(|(pattern, value)| self.bind(frame, pattern, value))
    }

    pub(super) fn condition<'p>(
        &mut self,
        frame: &mut Frame<'p>,
        condition: &'p Expr,
    ) -> Evaluated<Option<bool>> {
        let value = self.evaluate(frame, condition)?;
        self.truth(&value)
    }

    pub(super) fn conditional<'p>(
        &mut self,
        frame: &mut Frame<'p>,
        condition: &'p Expr,
        branches: &'p [Expr; 2],
    ) -> Evaluated {
        match self.condition(frame, condition)? {
            Some(truth) => self.evaluate(frame, &branches[usize::from(!truth)]),
            None => self.any_of(frame, branches),
        }
    }

    fn any_of<'p>(
        &mut self,
        frame: &mut Frame<'p>,
        branches: impl IntoIterator<Item = &'p Expr>,
    ) -> Evaluated {
        let (before, mut outcome) = (frame.slots.clone(), None::<Evaluated<(Value, Vec<Value>)>>);
        for branch in branches {
            self.spend(before.len())?;
            let value = self.attempt(|this| this.evaluate(frame, branch))?;
            let after = std::mem::replace(&mut frame.slots, before.clone());
            outcome = Some(match (outcome, value) {
                (Some(Ok((earlier, slots))), Ok(value)) => Ok((
                    earlier.join(&value),
                    zip(&slots, &after).map(|(a, b)| a.join(b)).collect(),
                )),
                (Some(earlier), Err(_)) => earlier,
                (_, value) => value.map(|value| (value, after)),
            });
        }
        let value;
        (value, frame.slots) = outcome.expect("a choice has a branch")?;
        Ok(value)
    }

    pub(super) fn choice<'p>(
        &mut self,
        frame: &mut Frame<'p>,
        subject: &'p Expr,
        arms: &'p [Arm],
    ) -> Evaluated {
        let value = self.evaluate(frame, subject)?;
        let is_static = value.is_scalar() || matches!(value, Value::Absent);
        let spelled = is_static.then(|| match &value {
            Value::Text(bytes) => String::from_utf8_lossy(bytes),
            other => other.to_string().into(),
        });
        let element = value.element();
        if matches!(value, Value::Unknown(_)) || !is_static && element.is_none() {
            return self.any_of(frame, arms.iter().map(|arm| &arm.value));
        }
        let element = element.filter(|_| !is_static || value.is_untyped());
        let fits = |word: &String| {
            spelled.as_deref() == Some(word) || element.is_some_and(|it| is_of_class(it, word))
        };
        if let Some(arm) =
            arms.iter().find(|arm| arm.words.is_empty() || arm.words.iter().any(fits))
        {
            return self.evaluate(frame, &arm.value);
        }
        self.is_placed = true;
        let choices =
            arms.iter().flat_map(|arm| &arm.words).cloned().collect::<Vec<_>>().join(" or ");
        match (spelled, element) {
            (None, Some(found)) => {
                bail!(Unsupported: "cannot run on {found} elements; expected {choices}")
            }
            _ => {
                let name = &frame.body.text[subject.span.clone()];
                bail!(Unsupported: "cannot run with `{name}` = {value}; expected {choices}")
            }
        }
    }

    pub(super) fn requirement<'p>(
        &mut self,
        frame: &mut Frame<'p>,
        holds: Option<&'p Expr>,
        (kind, message): (ErrorKind, &str),
        shown: &'p [Expr],
    ) -> Evaluated {
        // With no element to compute, none can be at fault.
        if self.is_empty && holds.is_some() {
            return Ok(Value::Absent);
        }
        let holds = holds.map_or(Ok(Value::Bool(false)), |holds| self.evaluate(frame, holds))?;
        let is_static = !matches!(holds, Value::Tensor(_));
        if if is_static { self.all_true(&holds)? != Some(false) } else { !self.is_kernel() } {
            return Ok(Value::Absent);
        }
        let (mut pieces, mut tensors) = (message.split("{}"), Vec::new());
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (value, piece) in zip(self.each(frame, shown)?, pieces) {
            match value {
                _ if is_static => text += &value.to_string(),
                Value::Tensor(_) => {
                    tensors.push(self.rounded(&value, None)?);
                    text += "{}";
                }
                // A `{}` in an attribute must not be taken for the place of a value.
                _ => text += &value.to_string().replace("{}", "{ }"),
            }
            text += piece;
        }
        if is_static {
            self.is_placed = true;
            return Err(Diagnostic::error(text).with_kind(kind));
        }
        let holds = self.rounded(&holds, Some(ElementType::Bool))?;
        self.graph().check(holds, &text, &tensors).map(|()| Value::Absent)
    }

    /// `list` with `value` at `index`.
    fn replaced(&mut self, list: &Value, index: &Value, value: Value) -> Evaluated {
        ensure!(
            !matches!(list, Value::Tensor(_)),
            "cannot assign to a part of a tensor; use `scatter`"
        );
        let Some(items) = self.items(list)? else {
            return Ok(if value.is_scalar() { list.clone() } else { Value::ANYTHING });
        };
        let Some(at) = self.place(index, items.len())? else {
            return Ok(items.iter().map(|item| item.join(&value)).collect());
        };
        let mut items = items.to_vec();
        items[at] = value;
        Ok(items.into_iter().collect())
    }
}

/// `items` as `count` values, of which the one at `rest` is a list of all that the others leave.
pub(super) fn split(items: &[Value], count: usize, rest: Option<usize>) -> Option<Vec<Value>> {
    let Some(rest) = rest else { return (items.len() == count).then(|| items.to_vec()) };
    let end = rest + (items.len() + 1).checked_sub(count)?;
    let mut parts = Vec::with_capacity(count);
    parts.extend_from_slice(&items[..rest]);
    parts.push(items[rest..end].iter().cloned().collect());
    parts.extend_from_slice(&items[end..]);
    Some(parts)
}

/// The same for a list of numbers that is not known.
pub(super) fn unknown_parts(count: usize, rest: Option<usize>) -> Vec<Value> {
    (0..count)
        .map(|at| Value::Unknown(if rest == Some(at) { Unknown::Scalars } else { Unknown::Scalar }))
        .collect()
}

/// What is known of `value` after a loop of which nothing is known has assigned to it.
fn forgotten(value: &Value) -> Value {
    match value {
        Value::Tensor(_) => Array::new(None, Shape::UNRANKED).into(),
        _ => Value::ANYTHING,
    }
}
