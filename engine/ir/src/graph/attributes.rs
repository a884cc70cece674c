//! An op's attributes: inherent ones in slots, the others in a dictionary.

use super::{Ir, OpId, SYMBOL_NAME};
use crate::{Attribute, Dictionary, OpName};

#[derive(Clone, Debug)]
pub(super) struct Attributes {
    /// One for each attribute in the description. An unregistered op has one, for its `<...>`.
    pub slots: Box<[Option<Attribute>]>,
    pub others: Dictionary,
}

impl Attributes {
    pub fn new(name: &OpName) -> Self {
        let count = name.def().map_or(1, |def| def.attributes.len());
        Self { slots: vec![None; count].into(), others: Dictionary::new() }
    }

    pub fn get(&self, op: &OpName, name: &str) -> Option<&Attribute> {
        match op.def() {
            Some(def) => def
                .slot(name)
                .map_or_else(|| self.others.get(name), |slot| self.slots[slot].as_ref()),
            None => {
                self.others.get(name).or_else(|| self.slots[0].as_ref()?.as_dictionary()?.get(name))
            }
        }
    }

    pub fn set(&mut self, op: &OpName, name: &str, value: Option<Attribute>) -> Option<Attribute> {
        match (op.def().and_then(|def| def.slot(name)), value) {
            (Some(slot), value) => std::mem::replace(&mut self.slots[slot], value),
            (None, Some(value)) => self.others.insert(name, value),
            (None, None) => self.others.remove(name),
        }
    }
}

/// Attributes.
impl Ir {
    /// The op's attribute or property called `name`, inherent or not.
    pub fn attribute(&self, op: OpId, name: &str) -> Option<&Attribute> {
        self.ops[op].attributes.get(self.op_name(op), name)
    }

    /// The attribute at this position in the op's description.
    #[inline]
    #[doc(hidden)]
    pub fn slot(&self, op: OpId, slot: usize) -> Option<&Attribute> {
        self.slots(op).get(slot)?.as_ref()
    }

    /// The inherent attributes and properties, in the order of the description. An unregistered op
    /// has one slot, for what its text has in `<...>`.
    #[inline]
    pub fn slots(&self, op: OpId) -> &[Option<Attribute>] {
        &self.ops[op].attributes.slots
    }

    /// The attributes that the op's description does not declare.
    #[inline]
    pub fn discardable_attributes(&self, op: OpId) -> &Dictionary {
        &self.ops[op].attributes.others
    }

    /// The filled slots with their names, in the order of the description.
    pub fn inherent_attributes(&self, op: OpId) -> impl Iterator<Item = (&str, &Attribute)> {
        let declared = self.definition(op).map_or(&[][..], |def| &def.attributes);
        let slots = declared.iter().zip(self.slots(op));
        slots.filter_map(|(declared, value)| Some((&*declared.name, value.as_ref()?)))
    }

    /// The inherent and the discardable attributes together, in the order of their names.
    pub fn attributes(&self, op: OpId) -> Vec<(&str, &Attribute)> {
        let others = self.discardable_attributes(op).iter();
        let mut all: Vec<_> = self.inherent_attributes(op).chain(others).collect();
        all.sort_by_key(|&(name, _)| name);
        all
    }

    /// Sets an attribute or property, inherent or not, and returns the value that it had.
    pub fn set_attribute(&mut self, op: OpId, name: &str, value: Attribute) -> Option<Attribute> {
        self.change_attributes(op, name == SYMBOL_NAME, |all, op| all.set(op, name, Some(value)))
    }

    /// Puts the large constants in `root` on shelves, so that each can leave memory once it is packed.
    #[doc(hidden)]
    pub fn shelve_constants(&mut self, root: OpId) {
        let mut shelves = rustc_hash::FxHashMap::default();
        for op in Vec::from_iter(self.walk(root)) {
            for slot in 0..self.slots(op).len() {
                // A limit of nothing leaves sparse constants as they are.
                let elements =
                    self.slots(op)[slot].as_ref().and_then(|it| it.to_elements(0).ok()?);
                if let Some(shelved) = elements.and_then(|it| it.shelved(&mut shelves)) {
                    self.set_slot(op, slot, Some(shelved.into()));
                }
            }
        }
    }

    /// Takes an attribute or property away.
    pub fn remove_attribute(&mut self, op: OpId, name: &str) -> Option<Attribute> {
        self.change_attributes(op, name == SYMBOL_NAME, |all, op| all.set(op, name, None))
    }

    /// Fills or empties one of the op's [`slots`](Self::slots), and returns what it held.
    ///
    /// # Panics
    /// If it has no such slot.
    pub fn set_slot(
        &mut self,
        op: OpId,
        slot: usize,
        value: Option<Attribute>,
    ) -> Option<Attribute> {
        let renames =
            self.definition(op).is_none_or(|def| def.attributes[slot].name == SYMBOL_NAME);
        self.change_attributes(op, renames, |all, _| std::mem::replace(&mut all.slots[slot], value))
    }

    fn change_attributes(
        &mut self,
        op: OpId,
        renames: bool,
        change: impl FnOnce(&mut Attributes, &OpName) -> Option<Attribute>,
    ) -> Option<Attribute> {
        if renames {
            self.unlist_symbol(op);
        }
        let data = &mut self.ops[op];
        let old = change(&mut data.attributes, &data.name);
        if renames {
            self.list_symbol(op);
        }
        old
    }
}
