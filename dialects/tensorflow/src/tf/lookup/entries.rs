//! The entries of a table: its keys and values as two columns, and the row of each key.

use std::borrow::Cow;

use foldhash::HashMap;
use opsmith_engine::semantics::{Host, TensorType};

use crate::tf::prelude::*;
use crate::tf::rows::{admit_many, copy_runs, words, zeros};

/// The keys in a tensor, in the form in which they are hashed.
pub(super) enum Keys<'a> {
    Words(Vec<u64>),
    Bytes(Vec<Cow<'a, [u8]>>),
}

impl<'a> Keys<'a> {
    /// Each key has `width` elements.
    pub fn of(keys: &'a Tensor, width: usize) -> Self {
        if let Some(words) = words(keys, width) {
            return Self::Words(words);
        }
        let joined = |texts: &'a [Vec<u8>]| match texts {
            [only] => only.into(),
            _ => {
                let framed = texts.iter().map(|it| [&it.len().to_le_bytes()[..], it].concat());
                framed.flatten().collect()
            }
        };
        Self::Bytes(match keys.as_slice::<Vec<u8>>() {
            Ok(texts) => texts.chunks(width).map(joined).collect(),
            Err(_) => {
                keys.bytes().chunks(width * keys.element_type().size()).map(Cow::from).collect()
            }
        })
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Words(keys) => keys.len(),
            Self::Bytes(keys) => keys.len(),
        }
    }

    /// Whether the key at `index` is among `others`.
    pub fn is_among(&self, index: usize, others: &[Keys<'_>]) -> bool {
        others.iter().any(|other| match (self, other) {
            (Self::Words(keys), Keys::Words(others)) => others.contains(&keys[index]),
            (Self::Bytes(keys), Keys::Bytes(others)) => others.contains(&keys[index]),
            _ => false,
        })
    }
}

/// Rows of one type, in a vector that has room for more.
pub(super) struct Column {
    row: TensorType,
    items: Tensor,
}

impl Column {
    fn new(row: &TensorType) -> Self {
        let items = Tensor::zeros(row.element, &[0]).expect("an empty tensor fits");
        Self { row: row.clone(), items }
    }

    /// Sets each row in `moves` to the row of `source` that comes with it. There are `rows` in all.
    fn write(
        &mut self,
        rows: usize,
        source: &Tensor,
        moves: &[(usize, usize)],
    ) -> Result<(), Diagnostic> {
        let (width, len) = (self.row.count(), self.items.len());
        if rows * width > len {
            let mut longer = Tensor::zeros(self.row.element, &[(rows * width).max(2 * len)])?;
            copy_runs(&mut longer, &self.items, len, &mut std::iter::once((0, 0)))?;
            self.items = longer;
        }
        let mut moves = moves.iter().map(|(to, from)| (to * width, from * width));
        copy_runs(&mut self.items, source, width, &mut moves)
    }

    pub fn row(&self, row: usize) -> Result<Tensor, Diagnostic> {
        self.items.part(row * self.row.count(), &self.row.shape)
    }

    /// A tensor with an item for each of `rows`, which is zero for one that is `None`.
    pub fn read(&self, rows: &[Option<usize>], host: &dyn Host) -> Result<Tensor, Diagnostic> {
        let (width, shape) = (self.row.count(), [&[rows.len()], &self.row.shape[..]].concat());
        let mut items = zeros(self.row.element, &shape, host)?;
        let mut moves = zip(0.., rows).filter_map(|(to, &from)| Some((to * width, from? * width)));
        copy_runs(&mut items, &self.items, width, &mut moves)?;
        Ok(items)
    }
}

/// A table uses only one of the two maps, by the type of its keys.
pub(super) struct Entries {
    by_word: HashMap<u64, usize>,
    by_bytes: HashMap<Vec<u8>, usize>,
    /// The rows of removed entries, which new ones take.
    vacant: Vec<usize>,
    pub keys: Column,
    pub values: Column,
}

impl Entries {
    pub fn new(key: &TensorType, value: &TensorType) -> Self {
        let (keys, values) = (Column::new(key), Column::new(value));
        Self { by_word: <_>::default(), by_bytes: <_>::default(), vacant: Vec::new(), keys, values }
    }

    pub fn len(&self) -> usize {
        self.by_word.len() + self.by_bytes.len()
    }

    /// Adds or replaces the entries of all keys but the `reserved` ones. Of equal keys the last counts.
    pub fn insert(
        &mut self,
        [keys, values]: [&Tensor; 2],
        reserved: &[Keys<'_>],
        host: &dyn Host,
    ) -> Result<(), Diagnostic> {
        admit_many::<(Vec<u8>, [usize; 3])>(keys.len(), host)?;
        let hashed = Keys::of(keys, self.keys.row.count());
        let (mut rows, missing) =
            (self.len() + self.vacant.len(), hashed.len().saturating_sub(self.len()));
        let mut new_row = || {
            self.vacant.pop().unwrap_or_else(|| {
                rows += 1;
                rows - 1
            })
        };
        let indices = (0..hashed.len()).filter(|&index| !hashed.is_among(index, reserved));
        let mut moves = Vec::with_capacity(hashed.len());
        match &hashed {
            Keys::Words(keys) => {
                self.by_word.reserve(missing);
                let mut row = |key| *self.by_word.entry(key).or_insert_with(&mut new_row);
                moves.extend(indices.map(|index| (row(keys[index]), index)));
            }
            Keys::Bytes(keys) => {
                self.by_bytes.reserve(missing);
                let mut row = |key: &[u8]| match self.by_bytes.get(key) {
                    Some(&row) => row,
                    None => *self.by_bytes.entry(key.to_vec()).or_insert_with(&mut new_row),
                };
                moves.extend(indices.map(|index| (row(&keys[index]), index)));
            }
        }
        self.keys.write(rows, keys, &moves)?;
        self.values.write(rows, values, &moves)
    }

    pub fn remove(&mut self, keys: &Keys<'_>) {
        match keys {
            Keys::Words(keys) => {
                self.vacant.extend(keys.iter().filter_map(|key| self.by_word.remove(key)));
            }
            Keys::Bytes(keys) => {
                self.vacant.extend(keys.iter().filter_map(|key| self.by_bytes.remove(&**key)));
            }
        }
    }

    /// The row of each key that has one.
    pub fn find(&self, keys: &Keys<'_>) -> Vec<Option<usize>> {
        match keys {
            Keys::Words(keys) => keys.iter().map(|key| self.by_word.get(key).copied()).collect(),
            Keys::Bytes(keys) => keys.iter().map(|key| self.find_text(key)).collect(),
        }
    }

    pub fn find_text(&self, key: &[u8]) -> Option<usize> {
        self.by_bytes.get(key).copied()
    }

    /// The rows in use, in the order of their keys' bytes.
    pub fn rows(&self) -> Vec<Option<usize>> {
        fn ordered<K: Ord>(mut pairs: Vec<(K, &usize)>) -> impl Iterator<Item = Option<usize>> {
            pairs.sort_unstable_by(|a, b| a.0.cmp(&b.0));
            pairs.into_iter().map(|(_, &row)| Some(row))
        }
        let words = self.by_word.iter().map(|(&key, row)| (key, row)).collect();
        ordered(words).chain(ordered(self.by_bytes.iter().collect())).collect()
    }
}
