//! The long lists of a description, of which a program uses few items.

use std::fmt;
use std::ops::Index;
use std::sync::OnceLock;

use crate::dialect::OpDef;
use crate::packed::{Packed, Reader, Writer};

/// A list. In a generated dialect, each item is unpacked when it is first read.
#[derive(Clone)]
pub struct Rows<T>(Vec<Row<T>>);

#[derive(Clone)]
pub struct Row<T> {
    item: OnceLock<Box<T>>,
    packed: Reader,
}

impl<T: Packed> Row<T> {
    #[inline]
    fn get(&self) -> &T {
        self.item.get_or_init(|| Packed::unpack(&mut { self.packed }))
    }
}

impl<T: Packed> Rows<T> {
    /// The number of items.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there is no item.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The items, in order.
    pub fn iter(&self) -> <&Self as IntoIterator>::IntoIter {
        self.into_iter()
    }
}

impl Rows<OpDef> {
    /// The position of the op called `name`, among ops that are sorted by name. It unpacks none.
    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        let compare = |row: &Row<OpDef>| match row.item.get() {
            Some(op) => (*op.name).cmp(name),
            // The name is the first field.
            None => { row.packed }.text().cmp(name),
        };
        self.0.binary_search_by(compare).ok()
    }
}

impl<T> Default for Rows<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Packed> Index<usize> for Rows<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        self.0[index].get()
    }
}

impl<T> FromIterator<T> for Rows<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let row = |item: T| Row { item: OnceLock::from(Box::new(item)), packed: Reader::default() };
        Self(items.into_iter().map(row).collect())
    }
}

impl<'a, T: Packed> IntoIterator for &'a Rows<T> {
    type Item = &'a T;
    type IntoIter = std::iter::Map<std::slice::Iter<'a, Row<T>>, fn(&Row<T>) -> &T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter().map(Row::get)
    }
}

impl<T: Packed + fmt::Debug> fmt::Debug for Rows<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

impl<T: Packed> Packed for Rows<T> {
    fn pack(&self, writer: &mut Writer<'_>) {
        self.len().pack(writer);
        self.iter().for_each(|item| writer.apart(item));
    }

    fn unpack(reader: &mut Reader) -> Self {
        let rows = 0..usize::unpack(reader);
        Self(rows.map(|_| Row { item: OnceLock::new(), packed: reader.split() }).collect())
    }
}
