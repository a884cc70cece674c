//! A table at run time.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use opsmith_engine::semantics::{Host, TensorType};

use crate::tf::prelude::*;
use crate::tf::rows::{Tensors, admit_many, joined, stacked};

/// By the bytes of each key: the key and its value.
type Entries = HashMap<Vec<u8>, (Tensor, Tensor), foldhash::fast::RandomState>;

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

/// The bytes that stand for `width` elements of `keys` from `start`.
fn key_bytes(keys: &Tensor, start: usize, width: usize) -> Cow<'_, [u8]> {
    let size = keys.element_type().size();
    match keys.as_slice::<Vec<u8>>().map(|texts| &texts[start..][..width]) {
        Ok([only]) => only.into(),
        Ok(texts) => {
            let framed = texts.iter().map(|text| [&text.len().to_le_bytes()[..], text].concat());
            framed.flatten().collect()
        }
        Err(_) => keys.bytes()[start * size..][..width * size].into(),
    }
}

impl Table {
    pub fn new(kind: Kind) -> Self {
        Self { entries: RwLock::new(kind.is_mutable.then(Entries::default)), kind }
    }

    fn read(&self) -> RwLockReadGuard<'_, Option<Entries>> {
        self.entries.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Option<Entries>> {
        self.entries.write().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn clear(&self) {
        *self.write() = self.kind.is_mutable.then(Entries::default);
    }

    pub fn is_filled(&self) -> bool {
        self.read().is_some()
    }

    pub fn len(&self) -> usize {
        self.read().as_ref().map_or(0, HashMap::len)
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

    fn keys<'a>(&self, keys: &'a Tensor) -> impl Iterator<Item = Cow<'a, [u8]>> + use<'a> {
        let width = self.kind.key.count();
        (0..keys.len() / width).map(move |index| key_bytes(keys, index * width, width))
    }

    fn is_reserved(&self, key: &[u8]) -> bool {
        self.kind.reserved.iter().any(|it| *key_bytes(it, 0, it.len()) == *key)
    }

    fn check_usable(&self, keys: &Tensor) -> Result<(), Diagnostic> {
        self.arrangement(keys)?;
        let usable =
            self.kind.reserved.is_empty() || !self.keys(keys).any(|it| self.is_reserved(&it));
        ensure!(usable, "`keys` holds the table's empty key or its deleted key");
        Ok(())
    }

    /// The entries that `keys` and `values` make, less those with a reserved key.
    fn entries_of(
        &self,
        keys: &Tensor,
        values: &Tensor,
        host: &dyn Host,
    ) -> Result<Entries, Diagnostic> {
        let (wanted, found) = (self.values_for(keys)?, TensorType::of(values));
        ensure!(wanted == found, "`values` must be a {wanted}, but is a {found}");
        admit_many::<(Tensor, Tensor)>(keys.len(), host)?;
        let (Kind { key, value, is_mutable, .. }, mut entries) = (&self.kind, Entries::default());
        for (index, bytes) in self.keys(keys).enumerate().filter(|(_, it)| !self.is_reserved(it)) {
            let key = keys.part(index * key.count(), &key.shape)?;
            let value = values.part(index * value.count(), &value.shape)?;
            if let Some((key, old)) = entries.insert(bytes.into_owned(), (key, value.clone())) {
                let shown = |it: &Tensor| crate::tf::control::excerpt(it, 1);
                ensure!(
                    *is_mutable || old == value,
                    "the key {} has two values, {} and {}",
                    shown(&key)?,
                    shown(&old)?,
                    shown(&value)?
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

    fn change(&self, keys: &Tensor, edit: impl FnOnce(&mut Entries)) -> Result<(), Diagnostic> {
        ensure!(self.kind.is_mutable, "cannot change a table that is filled once");
        self.check_usable(keys)?;
        edit(self.write().get_or_insert_default());
        Ok(())
    }

    pub fn insert(
        &self,
        keys: &Tensor,
        values: &Tensor,
        host: &dyn Host,
    ) -> Result<(), Diagnostic> {
        let new = self.entries_of(keys, values, host)?;
        self.change(keys, |entries| entries.extend(new))
    }

    pub fn remove(&self, keys: &Tensor) -> Result<(), Diagnostic> {
        self.change(keys, |entries| self.keys(keys).for_each(|key| drop(entries.remove(&*key))))
    }

    pub fn find(
        &self,
        keys: &Tensor,
        default: &Tensor,
        host: &dyn Host,
    ) -> Result<Tensor, Diagnostic> {
        self.check_usable(keys)?;
        let (all, one, found) = (self.values_for(keys)?, &self.kind.value, TensorType::of(default));
        ensure!(found == *one || found == all, "the default must be a {one}, but is a {found}");
        // TensorFlow's table that is filled once takes the first default for all keys.
        let stride = if found == *one || !self.kind.is_mutable { 0 } else { one.count() };
        let Some(entries) = &*self.read() else { bail!("the table has not been initialized") };
        admit_many::<Tensor>(keys.len(), host)?;
        let value = |(index, key): (usize, Cow<'_, [u8]>)| match entries.get(&*key) {
            Some((_, value)) => Ok(value.clone()),
            None => default.part(index * stride, &one.shape),
        };
        let values = self.keys(keys).enumerate().map(value).collect::<Result<Vec<_>, _>>()?;
        joined(all.element, &all.shape, &values, host)
    }

    pub fn export(&self, host: &dyn Host) -> Tensors {
        let Some(entries) = &*self.read() else { bail!("the table has not been initialized") };
        let mut entries = Vec::from_iter(entries);
        entries.sort_by_key(|&(bytes, _)| bytes);
        let (keys, values): (Vec<_>, Vec<_>) =
            entries.into_iter().map(|(_, it)| it.clone()).unzip();
        let column = |one: &TensorType, items| {
            let is_row = !self.kind.reserved.is_empty() && one.shape.is_empty();
            let column = stacked(one.element, &one.shape, items, host)?;
            if is_row { column.reshaped(&[keys.len(), 1]) } else { Ok(column) }
        };
        Ok(vec![column(&self.kind.key, &keys)?, column(&self.kind.value, &values)?])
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
        let entry = self.0.as_ref().and_then(|entries| entries.get(key));
        entry.is_some_and(|(_, id)| id.item::<i64>().is_ok_and(|&id| id != -1))
    }
}
