//! `x: [*batch, n, n]`: holds a tensor's shape against a pattern, and learns from both.

use std::iter::zip;
use std::sync::Arc;

use opsmith_diagnostics::{Diagnostic, bail};

use super::control::{split, unknown_parts};
use super::{Evaluated, Evaluator, Frame};
use crate::syntax::{Declaration, SizeRule};
use crate::value::Unknown;
use crate::{Array, Value};

impl Evaluator<'_> {
    pub(super) fn declare<'p>(
        &mut self,
        frame: &mut Frame<'p>,
        declaration: &'p Declaration,
    ) -> Evaluated<()> {
        let value = frame.slots[declaration.slot].clone();
        let is_tensor =
            |it: &Value| matches!(it, Value::Tensor(_) | Value::Unknown(Unknown::Anything));
        let members = match &value {
            Value::List(members) if members.iter().all(is_tensor) => &members[..],
            Value::Absent => &[],
            _ => {
                frame.slots[declaration.slot] = self.fit(frame, declaration, &value, true)?;
                return Ok(());
            }
        };
        // With no tensor to go by, the new names stand for what is not known.
        for (size, unknown) in
            zip(&declaration.sizes, unknown_parts(declaration.sizes.len(), declaration.rest))
        {
            if let SizeRule::Bind(slot) = size.rule {
                frame.slots[slot] = unknown;
            }
        }
        let fitted = members.iter().map(|member| self.fit(frame, declaration, member, false));
        let fitted = fitted.collect::<Evaluated>()?;
        if !members.is_empty() {
            frame.slots[declaration.slot] = fitted;
        }
        Ok(())
    }

    /// `value` with all that the declaration adds to its shape. Unless it `is_alone`, it is a member of a
    /// variadic operand, and must agree with the others on the new names too.
    fn fit<'p>(
        &mut self,
        frame: &mut Frame<'p>,
        declaration: &'p Declaration,
        value: &Value,
        is_alone: bool,
    ) -> Evaluated {
        let Declaration { sizes, rest, .. } = declaration;
        let (array, text) = (self.outline(value)?, &frame.body.text);
        let (shape, pattern) = (&array.shape, &text[declaration.pattern.clone()]);
        let name = |this: &Self| {
            this.operand_name(&array)
                .unwrap_or_else(|| format!("`{}`", &text[declaration.span.clone()]))
        };
        let found = match Value::from(shape) {
            Value::List(dims) => split(&dims, sizes.len(), *rest),
            _ => Some(unknown_parts(sizes.len(), *rest)),
        };
        let Some(found) = found else {
            let (rank, more) =
                (sizes.len() - usize::from(rest.is_some()), rest.map_or("", |_| " or more"));
            let name = name(self);
            self.is_placed = true;
            bail!("{name} must have rank {rank}{more}, as {pattern}, but has the shape {shape}");
        };
        let mut known = (!self.is_kernel()).then(Vec::new);
        for (at, (size, found)) in zip(sizes, found).enumerate() {
            let (wanted, slot, from) = match size.rule {
                SizeRule::Any => (found.clone(), None, None),
                SizeRule::Bind(slot) if is_alone => (found.clone(), Some(slot), None),
                SizeRule::Bind(slot) => (frame.slots[slot].clone(), Some(slot), None),
                SizeRule::Same { slot, from } => (frame.slots[slot].clone(), Some(slot), from),
                SizeRule::Equal(ref expr) => (self.evaluate(frame, expr)?, None, None),
            };
            let is_rest = *rest == Some(at);
            let exact =
                if is_rest { self.entries_value(&wanted)? } else { self.integer(&wanted)?.into() };
            let Some(merged) = merged(&exact, &found) else {
                let other = from.and_then(|slot| match &frame.slots[slot] {
                    Value::Tensor(other) => Some((self.operand_name(other)?, &other.shape)),
                    _ => None,
                });
                let (name, label) = (name(self), &text[size.span.clone()]);
                self.is_placed = true;
                return Err(Diagnostic::error(match other {
                    Some((other, its)) if other != name => format!(
                        "{other} of the shape {its} and {name} of the shape {shape} disagree on `{label}`, which is \
                         {exact} in one and {found} in the other"
                    ),
                    _ if label == exact.to_string() => {
                        format!("{name} must have the shape {pattern}, but has {shape}")
                    }
                    _ => format!(
                        "{name} must have the shape {pattern}, where `{label}` is {exact}, but has {shape}"
                    ),
                }));
            };
            match (&mut known, &merged) {
                (Some(known), Value::List(dims)) => known.extend_from_slice(dims),
                (Some(known), _) if !is_rest => known.push(merged.clone()),
                _ => known = None,
            }
            if let Some(slot) = slot.filter(|_| !matches!(wanted, Value::Tensor(_))) {
                frame.slots[slot] = merged;
            }
        }
        match (known, value) {
            (Some(known), Value::Tensor(_) | Value::Unknown(_)) => {
                let shape = self.sizes(&known.into_iter().collect())?;
                Ok(Array { shape, ..Arc::unwrap_or_clone(array) }.into())
            }
            _ => Ok(value.clone()),
        }
    }
}

/// All that is known of a number or a list that both values describe; `None` if they differ.
pub(crate) fn merged(a: &Value, b: &Value) -> Option<Value> {
    match (a, b) {
        (Value::Unknown(_), known) | (known, Value::Unknown(_)) => Some(known.clone()),
        (Value::List(a), Value::List(b)) if a.len() == b.len() => {
            zip(a.iter(), b.iter()).map(|(a, b)| merged(a, b)).collect()
        }
        _ => (a.equals(b) == Some(true)).then(|| a.clone()),
    }
}
