//! A table at run time.

use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use opsmith_engine::semantics::{Host, TensorType};

use super::entries::{Column, Entries, Keys};
use crate::tf::prelude::*;
use crate::tf::rows::{Tensors, admit_many, copy_runs};

#[derive(Clone, PartialEq)]
pub(super) struct Kind {
    pub key: TensorType,
    pub value: TensorType,
    pub is_mutable: bool,
    /// The keys by which TensorFlow's dense table marks its free buckets.
    pub reserved: Vec<Tensor>,
}

pub(super) struct Table {
    pub kind: Kind,
    /// `None` until a table that is filled once has been.
    entries: RwLock<Option<Entries>>,
}

impl Kind {
    /// What a new table holds.
    fn blank(&self) -> Option<Entries> {
        self.is_mutable.then(|| Entries::new(&self.key, &self.value))
    }
}

impl Table {
    pub fn new(kind: Kind) -> Self {
        Self { entries: RwLock::new(kind.blank()), kind }
    }

    fn read(&self) -> RwLockReadGuard<'_, Option<Entries>> {
        self.entries.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Option<Entries>> {
        self.entries.write().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn clear(&self) {
        *self.write() = self.kind.blank();
    }

    pub fn is_filled(&self) -> bool {
        self.read().is_some()
    }

    pub fn len(&self) -> usize {
        self.read().as_ref().map_or(0, Entries::len)
    }

    /// The shape in which `keys` holds whole keys.
    fn arrangement<'a>(&self, keys: &'a Tensor) -> Result<&'a [usize], Diagnostic> {
        let (key, found) = (&self.kind.key, TensorType::of(keys));
        let outer =
            keys.shape().strip_suffix(&key.shape[..]).filter(|_| key.element == found.element);
        outer.map_or_else(|| bail!("each key of the table is a {key}, but `keys` is a {found}"), Ok)
    }

    fn values_for(&self, keys: &Tensor) -> Result<TensorType, Diagnostic> {
        let value = &self.kind.value;
        Ok(TensorType::new(value.element, &[self.arrangement(keys)?, &value.shape].concat()))
    }

    fn reserved(&self) -> Vec<Keys<'_>> {
        self.kind.reserved.iter().map(|key| Keys::of(key, key.len())).collect()
    }

    /// The keys in `keys`, none of which may be reserved.
    fn usable<'a>(&self, keys: &'a Tensor, host: &dyn Host) -> Result<Keys<'a>, Diagnostic> {
        self.arrangement(keys)?;
        admit_many::<[usize; 5]>(keys.len(), host)?;
        let (keys, reserved) = (Keys::of(keys, self.kind.key.count()), self.reserved());
        let usable = reserved.is_empty() || !(0..keys.len()).any(|at| keys.is_among(at, &reserved));
        ensure!(usable, "`keys` holds the table's empty key or its deleted key");
        Ok(keys)
    }

    fn check_values(&self, keys: &Tensor, values: &Tensor) -> Result<(), Diagnostic> {
        let (wanted, found) = (self.values_for(keys)?, TensorType::of(values));
        ensure!(wanted == found, "`values` must be a {wanted}, but is a {found}");
        Ok(())
    }

    /// The entries that `keys` and `values` make, less those with a reserved key.
    fn entries_of(
        &self,
        keys: &Tensor,
        values: &Tensor,
        host: &dyn Host,
    ) -> Result<Entries, Diagnostic> {
        self.check_values(keys, values)?;
        let Kind { key, value, is_mutable, .. } = &self.kind;
        let mut entries = Entries::new(key, value);
        entries.insert([keys, values], &self.reserved(), host)?;
        if *is_mutable || entries.len() * key.count() == keys.len() {
            return Ok(entries);
        }
        let rows = entries.find(&Keys::of(keys, key.count()));
        for (index, row) in zip(0.., rows).filter_map(|(index, row)| Some((index, row?))) {
            let own = values.part(index * value.count(), &value.shape)?;
            let last = entries.values.row(row)?;
            if own != last {
                let key = entries.keys.row(row)?;
                let shown = |it: &Tensor| crate::tf::control::excerpt(it, 1);
                bail!(
                    "the key {} has two values, {} and {}",
                    shown(&key)?,
                    shown(&own)?,
                    shown(&last)?
                );
            }
        }
        Ok(entries)
    }

    /// Replaces all entries. A table that is filled once lets as many again pass, and stays as it is.
    pub fn fill(&self, keys: &Tensor, values: &Tensor, host: &dyn Host) -> Result<(), Diagnostic> {
        // A dense table's checkpoint has a row for each bucket, even if the entries are scalars.
        let of_buckets = |tensor: &Tensor, one: &TensorType| match tensor.shape() {
            &[count, 1] if !self.kind.reserved.is_empty() && one.shape.is_empty() => {
                tensor.clone().reshaped(&[count])
            }
            _ => Ok(tensor.clone()),
        };
        let (keys, values) =
            (of_buckets(keys, &self.kind.key)?, of_buckets(values, &self.kind.value)?);
        let (new, mut entries) = (self.entries_of(&keys, &values, host)?, self.write());
        match &*entries {
            Some(old) if !self.kind.is_mutable => {
                ensure!(old.len() == new.len(), "the table has been filled with other entries");
            }
            _ => *entries = Some(new),
        }
        Ok(())
    }

    fn change(
        &self,
        edit: impl FnOnce(&mut Entries) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        match self.write().as_mut().filter(|_| self.kind.is_mutable) {
            Some(entries) => edit(entries),
            None => bail!("cannot change a table that is filled once"),
        }
    }

    pub fn insert(
        &self,
        keys: &Tensor,
        values: &Tensor,
        host: &dyn Host,
    ) -> Result<(), Diagnostic> {
        self.check_values(keys, values)?;
        self.change(|entries| {
            self.usable(keys, host)?;
            entries.insert([keys, values], &[], host)
        })
    }

    pub fn remove(&self, keys: &Tensor, host: &dyn Host) -> Result<(), Diagnostic> {
        self.change(|entries| self.usable(keys, host).map(|keys| entries.remove(&keys)))
    }

    pub fn find(
        &self,
        keys: &Tensor,
        default: &Tensor,
        host: &dyn Host,
    ) -> Result<Tensor, Diagnostic> {
        let hashed = self.usable(keys, host)?;
        let (all, one, found) = (self.values_for(keys)?, &self.kind.value, TensorType::of(default));
        ensure!(found == *one || found == all, "the default must be a {one}, but is a {found}");
        // TensorFlow's table that is filled once takes the first default for all keys.
        let width = one.count();
        let stride = if found == *one || !self.kind.is_mutable { 0 } else { width };
        let Some(entries) = &*self.read() else { bail!("the table has not been initialized") };
        let rows = entries.find(&hashed);
        let mut values = entries.values.read(&rows, host)?;
        let missing = (0..rows.len()).filter(|&index| rows[index].is_none());
        copy_runs(&mut values, default, width, &mut missing.map(|at| (at * width, at * stride)))?;
        values.reshaped(&all.shape)
    }

    pub fn export(&self, host: &dyn Host) -> Tensors {
        let Some(entries) = &*self.read() else { bail!("the table has not been initialized") };
        let rows = entries.rows();
        let read = |column: &Column| {
            let items = column.read(&rows, host)?;
            let is_row = !self.kind.reserved.is_empty() && items.rank() == 1;
            if is_row { items.reshaped(&[rows.len(), 1]) } else { Ok(items) }
        };
        Ok(vec![read(&entries.keys)?, read(&entries.values)?])
    }
}

/// The strings to which a table gives an id. The table cannot change while this lasts.
#[cfg(feature = "text")]
pub(in crate::tf) struct Vocabulary<'a>(RwLockReadGuard<'a, Option<Entries>>);

#[cfg(feature = "text")]
impl<'a> Vocabulary<'a> {
    pub fn of(handle: &'a Tensor) -> Result<Self, Diagnostic> {
        let table = crate::tf::handles::held::<Table>(handle, "a table")?;
        let Kind { key, value, .. } = &table.kind;
        let is_scalar = |ty: &TensorType, element| *ty == TensorType::new(element, &[]);
        ensure!(
            is_scalar(key, ElementType::String) && is_scalar(value, ElementType::I64),
            "needs a table from strings to i64, but has one from a {key} to a {value}"
        );
        ensure!(table.is_filled(), "the table has not been initialized");
        Ok(Self(table.read()))
    }

    /// An id of -1 counts as none.
    pub fn contains(&self, key: &[u8]) -> bool {
        let id = self.0.as_ref().and_then(|it| it.values.row(it.find_text(key)?).ok());
        id.is_some_and(|id| id.item::<i64>().is_ok_and(|&id| id != -1))
    }
}
