//! Gathers one feature of many examples into tensors.

use opsmith_engine::Element;
use opsmith_engine::semantics::Host;

use super::example::Example;
use crate::tf::string::{row_splits, sparse_rows};
use opsmith_engine::prelude::*;

pub(super) struct Batch<'a> {
    examples: Vec<Example<'a>>,
    names: &'a [Vec<u8>],
    /// `[n]` for a vector of examples, and `[]` for one alone.
    shape: &'a [usize],
    host: &'a dyn Host,
}

pub(super) fn concatenate<'t>(
    element: ElementType,
    parts: impl Iterator<Item = &'t Tensor>,
) -> Result<Tensor, Diagnostic> {
    fn of<'t, T: Element>(parts: impl Iterator<Item = &'t Tensor>) -> Result<Tensor, Diagnostic> {
        let mut all = Vec::<T>::new();
        for part in parts {
            all.extend_from_slice(part.as_slice()?);
        }
        Ok(Tensor::vector(all))
    }
    match element {
        ElementType::F32 => of::<f32>(parts),
        ElementType::I64 => of::<i64>(parts),
        _ => of::<Vec<u8>>(parts),
    }
}

/// What a message calls an example.
pub(super) fn example_name(names: &[Vec<u8>], index: usize) -> String {
    match names.get(index) {
        Some(name) => format!("example `{}`", name.escape_ascii()),
        None => format!("example {index}"),
    }
}

/// `list`, unless it holds another type than `element`.
pub(super) fn typed(
    list: Option<Tensor>,
    element: ElementType,
) -> Result<Option<Tensor>, Diagnostic> {
    match list {
        Some(list) if list.element_type() != element => {
            bail!("holds {}, not {element}", list.element_type())
        }
        list => Ok(list),
    }
}

impl<'a> Batch<'a> {
    pub fn read(
        serialized: &'a Tensor,
        names: &'a [Vec<u8>],
        host: &'a dyn Host,
    ) -> Result<Self, Diagnostic> {
        let count = serialized.len();
        ensure!(
            names.is_empty() || names.len() == count,
            "has {} names for {count} examples",
            names.len()
        );
        let mut batch = Self { examples: Vec::new(), names, shape: serialized.shape(), host };
        for (index, bytes) in serialized.as_slice::<Vec<u8>>()?.iter().enumerate() {
            let subject = |error: Diagnostic| {
                error.prefixed(&format!("finds that {} ", example_name(names, index)))
            };
            let example = Example::read(bytes).map_err(subject)?;
            batch.examples.push(example);
        }
        Ok(batch)
    }

    /// What `accept` makes of each example's list under `key`.
    fn column(
        &self,
        key: &[u8],
        element: ElementType,
        accept: impl Fn(Option<Tensor>) -> Result<Tensor, Diagnostic>,
    ) -> Result<Vec<Tensor>, Diagnostic> {
        self.host.poll()?;
        let list = |example: &Example<'_>| accept(typed(example.feature(key)?, element)?);
        let lists = self.examples.iter().enumerate().map(|(index, example)| {
            list(example).map_err(|error| {
                error.prefixed(&format!(
                    "finds that feature `{}` of {} ",
                    key.escape_ascii(),
                    example_name(self.names, index)
                ))
            })
        });
        lists.collect()
    }

    /// All values of a feature, and how many each example has.
    fn values(&self, key: &[u8], element: ElementType) -> Result<(Tensor, Vec<usize>), Diagnostic> {
        let none = Tensor::zeros(element, &[0])?;
        let lists = self.column(key, element, |list| Ok(list.unwrap_or_else(|| none.clone())))?;
        Ok((concatenate(element, lists.iter())?, lists.iter().map(Tensor::len).collect()))
    }

    /// Indices, values and shape.
    pub fn sparse(&self, key: &[u8], element: ElementType) -> Result<[Tensor; 3], Diagnostic> {
        let (values, lengths) = self.values(key, element)?;
        if !self.shape.is_empty() {
            return sparse_rows(&lengths, values);
        }
        let count = values.len() as i64;
        Ok([
            Tensor::new(&[values.len(), 1], (0..count).collect())?,
            values,
            Tensor::vector(vec![count]),
        ])
    }

    /// Values and row splits, of which one example alone has none.
    pub fn ragged(
        &self,
        key: &[u8],
        element: ElementType,
        splits: ElementType,
    ) -> Result<[Tensor; 2], Diagnostic> {
        let (values, lengths) = self.values(key, element)?;
        if self.shape.is_empty() {
            return Ok([values, Tensor::zeros(splits, &[0])?]);
        }
        let ends = row_splits(lengths);
        Ok([values, Tensor::from_i64s(splits, &[ends.len()], &ends)?])
    }

    pub fn fixed(
        &self,
        key: &[u8],
        shape: &[usize],
        default: &Tensor,
    ) -> Result<Tensor, Diagnostic> {
        let (element, whole) = (default.element_type(), [self.shape, shape].concat());
        self.host.admit(element, &whole)?;
        let (count, given) = (shape.iter().product::<usize>(), default.shape());
        ensure!(
            default.is_empty() || given == shape,
            "has a default of shape {given:?} for a feature of {shape:?}"
        );
        let lists = self.column(key, element, |list| match list {
            Some(list) if list.len() == count => Ok(list),
            Some(list) => bail!("has {} values, but its shape {shape:?} takes {count}", list.len()),
            None if default.is_empty() => bail!("is missing, and has no default"),
            None => Ok(default.clone()),
        })?;
        concatenate(element, lists.iter())?.reshaped(&whole)
    }

    /// A feature of any number of items of `shape`, filled with `padding` to the longest.
    pub fn padded(
        &self,
        key: &[u8],
        shape: &[usize],
        padding: &Tensor,
    ) -> Result<Tensor, Diagnostic> {
        let (element, given) = (padding.element_type(), padding.shape());
        ensure!(
            padding.len() == 1,
            "needs one value to pad with, but has a default of shape {given:?}"
        );
        let (stride, none) = (self.host.admit(element, shape)?, Tensor::zeros(element, &[0])?);
        let lists = self.column(key, element, |list| {
            let list = list.unwrap_or_else(|| none.clone());
            ensure!(
                list.len().is_multiple_of(stride),
                "has {} values, no multiple of {stride}",
                list.len()
            );
            Ok(list)
        })?;
        let longest = lists.iter().map(Tensor::len).max().unwrap_or(0);
        let whole = [self.shape, &[longest / stride.max(1)], shape].concat();
        self.host.admit(element, &whole)?;
        let filled = |list| {
            std::iter::once(list).chain(std::iter::repeat_n(padding, longest - Tensor::len(list)))
        };
        concatenate(element, lists.iter().flat_map(filled))?.reshaped(&whole)
    }
}
