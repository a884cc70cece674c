//! Reads values as the static numbers, lists and words that a function takes.
//!
//! A tensor will do wherever it is known when the plan is made. Each reader gives `None` for what shapes alone do
//! not tell, which in a kernel never happens.

use std::sync::Arc;

use opsmith_diagnostics::{bail, ensure};
use opsmith_tensor::primitive::{check_axes, wrap_axis};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{Dims, ElementType, Shape, Tensor};

use super::{Evaluated, Evaluator};
use crate::limits::MAX_RANK;
use crate::number::Number;
use crate::value::{List, Unknown, all};
use crate::{Array, Value};

/// An integer, if it is known.
pub(crate) type Entry = Option<i64>;

/// Integers, if at least their number is known.
pub(crate) type Entries = Option<Vec<Entry>>;

/// A shape function follows the elements of integer tensors of up to this many, such as shapes.
pub(super) const MAX_TRACKED: usize = 2 * MAX_RANK;

impl Evaluator<'_> {
    /// The elements of a tensor as static values, in row-major order.
    pub fn elements(&mut self, array: &Array) -> Evaluated<Option<Vec<Value>>> {
        let Some(count) =
            array.shape.count().filter(|&count| self.is_kernel() || count <= MAX_TRACKED)
        else {
            return Ok(None);
        };
        self.admit(count)?;
        let value = match array.node {
            _ if count == 0 => None,
            Some(_) => {
                let node = Some(self.rounded(&array.clone().into(), None)?);
                self.backend.value(&Array { node, ..array.clone() })?
            }
            None if self.is_kernel() => bail!("a result has a type, but no value"),
            None => self.backend.value(array)?,
        };
        Ok(Some(match (value, &array.entries) {
            (Some(tensor), _) => statics_in(&tensor)?,
            (None, Some(entries)) if entries.len() == count => {
                entries.iter().copied().map(Value::from).collect()
            }
            (None, _) => vec![Value::UNKNOWN; count],
        }))
    }

    /// A tensor's elements as lists within lists. Any other value stays as it is.
    pub fn static_value(&mut self, value: &Value) -> Evaluated {
        let Value::Tensor(array) = value else { return Ok(value.clone()) };
        if let Some(sizes) =
            array.shape.sizes().filter(|_| self.is_kernel() || array.shape.count() > Some(0))
        {
            self.admit(
                sizes
                    .iter()
                    .take_while(|&&size| size > 0)
                    .fold(1, |count, &size| size.saturating_mul(count)),
            )?;
        }
        Ok(match (self.elements(array)?, array.shape.sizes(), array.shape.rank()) {
            (Some(items), Some(sizes), _)
                if self.is_kernel() || !items.is_empty() || sizes[0] == 0 =>
            {
                Value::nested(&items, &sizes)
            }
            (.., Some(1)) => Value::Unknown(Unknown::Scalars),
            _ => Value::ANYTHING,
        })
    }

    /// Whether a value is the same in every run.
    pub fn is_constant(&mut self, value: &Value) -> Option<bool> {
        match value {
            Value::Tensor(array) => {
                let is_constant = self.backend.constant(array).is_some();
                (is_constant || self.is_kernel()).then_some(is_constant)
            }
            Value::List(items) => all(items.iter().map(|item| self.is_constant(item))),
            Value::Unknown(_) => None,
            _ => Some(true),
        }
    }

    /// The items of a list, the rows of a tensor, or the letters of a string.
    pub fn items(&mut self, value: &Value) -> Evaluated<Option<Arc<List>>> {
        let listed = match value {
            Value::List(items) => return self.spend(items.len()).map(|()| Some(Arc::clone(items))),
            Value::Text(bytes) => bytes.chunks(1).map(Value::text).collect(),
            _ => self.static_value(value)?,
        };
        match listed {
            Value::List(items) => self.spend(items.len()).map(|()| Some(items)),
            Value::Unknown(_) => Ok(None),
            _ => bail!("expected a list, but found {}", value.describe()),
        }
    }

    /// The single values in `value`, however its lists nest.
    pub fn flattened(&mut self, value: &Value) -> Evaluated<Option<Vec<Value>>> {
        match value {
            Value::Tensor(array) => self.elements(array),
            Value::List(items) => {
                self.spend(items.len())?;
                let mut flat = Vec::with_capacity(items.len());
                for item in items.iter() {
                    match item {
                        _ if item.is_scalar() => flat.push(item.clone()),
                        _ => match self.flattened(item)? {
                            Some(inner) => flat.extend(inner),
                            None => return Ok(None),
                        },
                    }
                }
                Ok(Some(flat))
            }
            Value::Unknown(Unknown::Scalars | Unknown::Anything) => Ok(None),
            _ => Ok(Some(vec![value.clone()])),
        }
    }

    /// A static value as it is, or the one element of a tensor.
    fn single(&mut self, value: &Value) -> Evaluated {
        let Value::Tensor(array) = value else { return Ok(value.clone()) };
        let is_single = array
            .shape
            .dims()
            .unwrap_or_default()
            .iter()
            .all(|dim| dim.is_none_or(|size| size == 1));
        ensure!(
            is_single,
            "{} must be one number, but has the shape {}",
            self.called(array),
            array.shape
        );
        Ok(self.elements(array)?.and_then(|mut all| all.pop()).unwrap_or(Value::UNKNOWN))
    }

    /// A whole number of any size.
    pub fn wide_integer(&mut self, value: &Value) -> Evaluated<Option<i128>> {
        match self.single(value)? {
            Value::Unknown(_) => Ok(None),
            Value::Bool(truth) => Ok(Some(truth.into())),
            Value::Formula(formula) if formula.value.is_none() => {
                bail!("`{}` has no static value for these numbers", formula.op.name())
            }
            other => match other.number().and_then(Number::to_integer) {
                Some(integer) => Ok(Some(integer)),
                None => bail!("expected a whole number, but found {}", other.describe()),
            },
        }
    }

    pub fn integer(&mut self, value: &Value) -> Evaluated<Entry> {
        if let &(Value::Integer(number) | Value::Literal(Number::Integer(number))) = value
            && let Ok(number) = i64::try_from(number)
        {
            return Ok(Some(number));
        }
        let narrow = |wide: i128| {
            i64::try_from(wide).or_else(|_| bail!("the number {wide} is too large for a size"))
        };
        self.wide_integer(value)?.map(narrow).transpose()
    }

    /// [`integer`](Self::integer) for an argument that may be left out.
    pub fn integer_or(&mut self, value: &Value, default: i64) -> Evaluated<Entry> {
        if matches!(value, Value::Absent) { Ok(Some(default)) } else { self.integer(value) }
    }

    pub fn entries(&mut self, value: &Value) -> Evaluated<Entries> {
        let flattened;
        let items = match value {
            Value::List(items) if value.is_flat() => {
                self.spend(items.len()).map(|()| &items[..])?
            }
            _ => {
                flattened = self.flattened(value)?;
                let Some(items) = &flattened else { return Ok(None) };
                items
            }
        };
        let mut entries = Vec::with_capacity(items.len());
        for item in items {
            entries.push(self.integer(item)?);
        }
        Ok(Some(entries))
    }

    /// [`entries`](Self::entries) as a list.
    pub fn entries_value(&mut self, value: &Value) -> Evaluated {
        let listed =
            self.entries(value)?.map(|entries| entries.into_iter().map(Value::from).collect());
        Ok(listed.unwrap_or(Value::Unknown(Unknown::Scalars)))
    }

    /// An entry for each of `count` axes. One number stands for all, and so does `default` if none is given.
    pub fn per_axis(
        &mut self,
        value: &Value,
        count: usize,
        default: i64,
        what: &str,
    ) -> Evaluated<Vec<Entry>> {
        if matches!(value, Value::Absent) || value.is_scalar() {
            return Ok(vec![self.integer_or(value, default)?; count]);
        }
        let entries = self.entries(value)?.unwrap_or_else(|| vec![None; count]);
        let (what, found) = (self.called_or(value, what), entries.len());
        ensure!(
            found == count,
            "{what} must have {count} entries, one for each axis, but has {found}"
        );
        Ok(entries)
    }

    /// A list of sizes as a shape.
    pub fn sizes(&mut self, value: &Value) -> Evaluated<Shape> {
        if let Value::Unknown(_) = value {
            return Ok(Shape::UNRANKED);
        }
        let Some(entries) = self.entries(value)? else { return Ok(Shape::UNRANKED) };
        self.shape_of(&entries, value)
    }

    /// `entries`, which came from `value`, as a shape.
    pub fn shape_of(&self, entries: &[Entry], value: &Value) -> Evaluated<Shape> {
        let (what, rank) = (|| self.called_or(value, "a shape"), entries.len());
        ensure!(rank <= MAX_RANK, OverLimit: "{} has {rank} entries, but the highest rank is {MAX_RANK}", what());
        if let Some(negative) = entries.iter().flatten().find(|&&size| size < 0) {
            bail!("{} must not be negative, but holds {negative}", what());
        }
        Ok(Shape::new(entries.iter().map(|&size| size.map(|size| size as usize))))
    }

    /// An axis of a tensor of `rank`, where a negative one counts from the end.
    pub fn axis(&mut self, value: &Value, rank: Option<usize>) -> Evaluated<Option<usize>> {
        match (self.integer(value)?, rank) {
            (Some(axis), Some(rank)) => wrap_axis(axis, rank).map(Some),
            (axis, _) => Ok(axis.and_then(|axis| axis.try_into().ok())),
        }
    }

    /// Distinct axes of a tensor of `rank`, if all are known.
    pub fn axes(&mut self, value: &Value, rank: usize) -> Evaluated<Option<Dims>> {
        let Some(entries) = self.entries(value)? else { return Ok(None) };
        let axes = entries
            .iter()
            .flatten()
            .map(|&axis| wrap_axis(axis, rank))
            .collect::<Evaluated<Dims>>()?;
        check_axes(axes.iter().copied(), rank)?;
        Ok((axes.len() == entries.len()).then_some(axes))
    }

    /// An index into `len` items, where a negative one counts from the end.
    pub fn place(&mut self, index: &Value, len: usize) -> Evaluated<Option<usize>> {
        let place = |index: i64| {
            wrap_axis(index, len).or_else(|_| bail!("there is no entry {index} among {len}"))
        };
        self.integer(index)?.map(place).transpose()
    }

    pub fn truth(&mut self, value: &Value) -> Evaluated<Option<bool>> {
        match value {
            &Value::Bool(truth) => Ok(Some(truth)),
            Value::Unknown(_) => Ok(None),
            Value::Tensor(_) => {
                bail!("a tensor cannot decide this; use `select`, or `value` if it is a constant")
            }
            _ => bail!("expected true or false, but found {}", value.describe()),
        }
    }

    /// [`truth`](Self::truth) for an argument that is false if it is left out.
    pub fn flag(&mut self, value: &Value) -> Evaluated<Option<bool>> {
        if matches!(value, Value::Absent) { Ok(Some(false)) } else { self.truth(value) }
    }

    /// The truth of each single value in `value`.
    pub fn truths(&mut self, value: &Value) -> Evaluated<Vec<Option<bool>>> {
        self.flattened(value)?
            .map_or(Ok(vec![None]), |items| items.iter().map(|it| self.truth(it)).collect())
    }

    pub fn all_true(&mut self, value: &Value) -> Evaluated<Option<bool>> {
        if let &Value::Bool(truth) = value { Ok(Some(truth)) } else { self.truths(value).map(all) }
    }

    pub fn word(&mut self, value: &Value) -> Evaluated<Option<String>> {
        match self.single(value)? {
            Value::Unknown(_) => Ok(None),
            text @ Value::Text(_) => Ok(Some(text.to_string())),
            other => bail!("expected a string, but found {}", other.describe()),
        }
    }

    pub fn function(&mut self, value: &Value) -> Evaluated<Option<ScalarOp>> {
        match value {
            &Value::Function(op) => Ok(Some(op)),
            Value::Unknown(_) => Ok(None),
            _ => bail!("expected a function such as `add`, but found {}", value.describe()),
        }
    }

    /// The element type that `value` is or has.
    pub fn element_type(&mut self, value: &Value) -> Evaluated<Option<ElementType>> {
        let element = value.element();
        ensure!(
            element.is_some() || !self.is_kernel(),
            "expected a type, but found {}",
            value.describe()
        );
        Ok(element)
    }

    /// "`input`", if the tensor is an operand as it came.
    pub fn operand_name(&self, array: &Array) -> Option<String> {
        let name = &self.program.operand_names[array.operand?.0];
        (!name.is_empty()).then(|| format!("`{name}`"))
    }

    /// What a message calls a tensor.
    pub fn called(&self, array: &Array) -> String {
        self.operand_name(array).unwrap_or_else(|| "a tensor".into())
    }

    /// The same with its shape.
    pub fn shown(&self, array: &Array) -> String {
        format!("{} of the shape {}", self.called(array), array.shape)
    }

    fn called_or(&self, value: &Value, what: &str) -> String {
        let name = if let Value::Tensor(array) = value { self.operand_name(array) } else { None };
        name.unwrap_or_else(|| what.into())
    }
}

fn statics_in(tensor: &Tensor) -> Evaluated<Vec<Value>> {
    Ok(match tensor.element_type() {
        ElementType::Bool => tensor.as_slice::<bool>()?.iter().copied().map(Value::Bool).collect(),
        ElementType::String => tensor.as_slice::<Vec<u8>>()?.iter().map(Value::text).collect(),
        _ => Number::all_in(tensor)?.into_iter().map(Value::from).collect(),
    })
}
