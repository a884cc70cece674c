//! The makings of an op.

use opsmith_description::dialect::Segments;

use super::{Attributes, BlockId, RegionId, Value};
use crate::{Attribute, Dictionary, Location, OpName, Type};

/// Everything that an op is made from. [`Builder::create`](crate::Builder::create) makes it.
#[derive(Clone, Debug)]
pub struct OpState {
    pub(super) name: OpName,
    pub(super) attributes: Attributes,
    /// Where it comes from.
    pub location: Location,
    /// All operands, group after group.
    pub operands: Vec<Value>,
    /// The types of all results, group after group.
    pub result_types: Vec<Type>,
    /// Regions that no op holds yet.
    pub regions: Vec<RegionId>,
    /// The blocks to which it may branch.
    pub successors: Vec<BlockId>,
}

impl OpState {
    /// An op of this kind with nothing else yet.
    pub fn new(name: OpName) -> Self {
        Self {
            attributes: Attributes::new(&name),
            name,
            location: Location::UNKNOWN,
            operands: Vec::new(),
            result_types: Vec::new(),
            regions: Vec::new(),
            successors: Vec::new(),
        }
    }

    /// The op's kind.
    pub fn name(&self) -> &OpName {
        &self.name
    }

    /// The attribute or property called `name`.
    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.get(&self.name, name)
    }

    /// Sets an attribute or property, inherent or not, and returns the value that it had.
    pub fn set_attribute(&mut self, name: &str, value: Attribute) -> Option<Attribute> {
        self.attributes.set(&self.name, name, Some(value))
    }

    /// Takes an attribute or property away.
    pub fn remove_attribute(&mut self, name: &str) -> Option<Attribute> {
        self.attributes.set(&self.name, name, None)
    }

    /// Sets each of `attributes`, inherent or not.
    pub fn add_attributes(&mut self, mut attributes: Dictionary) {
        let declared = self.name.def().map_or(&[][..], |def| &def.attributes);
        for (declared, slot) in declared.iter().zip(&mut self.attributes.slots) {
            *slot = attributes.remove(&declared.name).or(slot.take());
        }
        let others = &mut self.attributes.others;
        *others = match std::mem::take(others) {
            earlier if earlier.is_empty() => attributes,
            earlier => earlier.into_iter().chain(attributes).collect(),
        };
    }

    /// The inherent attributes and properties, in the order of the description.
    pub fn slots(&self) -> &[Option<Attribute>] {
        &self.attributes.slots
    }

    /// [`slots`](Self::slots) for changing.
    #[doc(hidden)]
    pub fn slots_mut(&mut self) -> &mut [Option<Attribute>] {
        &mut self.attributes.slots
    }

    /// The attributes that the description does not declare.
    pub fn discardable_attributes(&self) -> &Dictionary {
        &self.attributes.others
    }

    /// Appends the next group of operands, and its size if the op stores segment sizes.
    pub fn add_operand_group(&mut self, values: &[Value]) {
        self.operands.extend_from_slice(values);
        self.add_segment(self.name.def().map(|def| def.operand_segments), values.len());
    }

    /// Appends the next group of results, and its size if the op stores segment sizes.
    pub fn add_result_group(&mut self, types: &[Type]) {
        self.result_types.extend_from_slice(types);
        self.add_segment(self.name.def().map(|def| def.result_segments), types.len());
    }

    fn add_segment(&mut self, segments: Option<Segments>, size: usize) {
        if let Some(Segments::Sized(slot)) = segments {
            let slot = &mut self.attributes.slots[slot];
            let mut sizes = super::groups::sizes(slot.as_ref()).to_vec();
            sizes.push(size as i32);
            *slot = Some(super::groups::sizes_attribute(&sizes));
        }
    }

    /// Appends operands.
    #[must_use]
    pub fn with_operands(mut self, operands: impl IntoIterator<Item = Value>) -> Self {
        self.operands.extend(operands);
        self
    }

    /// Appends results of these types.
    #[must_use]
    pub fn with_results(mut self, types: impl IntoIterator<Item = Type>) -> Self {
        self.result_types.extend(types);
        self
    }

    /// Sets an attribute or property.
    #[must_use]
    pub fn with_attribute(mut self, name: &str, value: impl Into<Attribute>) -> Self {
        self.set_attribute(name, value.into());
        self
    }

    /// Appends a region.
    #[must_use]
    pub fn with_region(mut self, region: RegionId) -> Self {
        self.regions.push(region);
        self
    }

    /// Sets the location.
    #[must_use]
    pub fn at(self, location: Location) -> Self {
        Self { location, ..self }
    }
}
