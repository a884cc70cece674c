//! The parts of an op.

use indexmap::IndexSet;
use opsmith_description::dialect::{
    Arity, AttributeDef, DataKind, Hook, OpDef, Part, Role, Segments, Sign, Trait, TraitSet,
    ValueDef,
};
use opsmith_diagnostics::{Diagnostic, Place, Text};
use opsmith_tablegen::{DagArg, Record};

use super::classes::{op_class, op_name};
use super::{
    Reader, bit, child, children, declared, description, has_format, string, summary, text, traits,
};

/// An entry of `arguments`, `results`, `regions` or `successors`.
struct Entry<'r> {
    name: &'r str,
    summary: Text,
    constraint: Record<'r>,
    decorators: Vec<Record<'r>>,
    place: Place,
}

impl Entry<'_> {
    fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(message).at(self.place.clone())
    }

    /// How messages call it.
    fn title(&self) -> String {
        if self.name.is_empty() { "an entry".into() } else { format!("`{}`", self.name) }
    }
}

/// The side effects that `Arg` and `Res` attach to parts.
pub(super) type Decorators<'r> = Vec<(Part, Record<'r>)>;

impl<'r> Reader<'_, 'r> {
    /// An op, but for its format and `compute`.
    pub(super) fn op(&mut self, record: Record<'r>) -> OpDef {
        if self.keep(record.string("opName")).is_some_and(str::is_empty) {
            self.errors.push(record.error(format!("`{}` has an empty mnemonic", record.name())));
        }
        let trait_records = traits::flatten(record);
        let mut op = OpDef {
            name: op_name(record).into(),
            class: text(op_class(record)),
            summary: summary(record),
            description: description(record),
            traits: self.traits(&trait_records),
            default_dialect: self.default_dialect(record, &trait_records),
            place: record.place(),
            ..OpDef::default()
        };
        op.known_traits = TraitSet::of(&op.traits);
        let mut decorators = Decorators::new();
        let mut attributes = self.arguments(record, &mut op, &mut decorators);
        op.results = self.groups(record, ("results", "outs", "TypeConstraint"), &mut decorators);
        op.regions =
            self.groups(record, ("regions", "region", "RegionConstraint"), &mut decorators);
        op.successors = self.groups(
            record,
            ("successors", "successor", "SuccessorConstraint"),
            &mut decorators,
        );
        op.operand_segments = self.segments(&op, "operand", &op.operands, &mut attributes);
        op.result_segments = self.segments(&op, "result", &op.results, &mut attributes);
        op.attributes = attributes;
        self.check_names(&op);

        op.control_flow = self.control_flow(&op, &trait_records);
        op.type_rules = self.type_rules(&op, &trait_records);
        op.effects = traits::effects(&op, &trait_records, &decorators);
        op.derived = self.derived(record, &op);
        self.check_placeholders(&op);
        op.result_shapes = self.result_shapes(record, &op);
        let canonicalizes = bit(record, "hasCanonicalizer") || bit(record, "hasCanonicalizeMethod");
        let constraints = &self.constraints;
        let inferred = op.result_types_follow(|id| constraints.get(id));
        let hooks = [
            (Hook::Verify, bit(record, "hasVerifier")),
            (Hook::VerifyRegions, bit(record, "hasRegionVerifier")),
            (Hook::Fold, bit(record, "hasFolder")),
            (Hook::Canonicalize, canonicalizes),
            (Hook::Syntax, bit(record, "hasCustomAssemblyFormat") && !has_format(record)),
            (Hook::InferTypes, op.has(Trait::InferTypeOpInterface) && !inferred),
            (Hook::ResultNames, traits::overrides(&trait_records, "getAsmResultNames")),
            (Hook::InferShapes, bit(record, "hasShapeFunction")),
            (Hook::Kernel, bit(record, "hasKernel")),
        ];
        op.hooks = declared(hooks).collect();
        op
    }

    /// The entries of a dag field, whose operator must be `operator`.
    pub(super) fn entries(
        &mut self,
        record: Record<'r>,
        field: &str,
        operator: &str,
    ) -> Vec<DagArg<'r>> {
        let Some(dag) = self.keep(record.dag(field)) else { return Vec::new() };
        let found = dag.operator();
        if found.as_record().is_none_or(|found| found.name() != operator) {
            let message = format!("`{field}` must start with `{operator}`, not `{found}`");
            self.errors.push(record.field_error(field, message));
        }
        dag.args().collect()
    }

    fn constrained_entries(
        &mut self,
        record: Record<'r>,
        field: &str,
        operator: &str,
    ) -> Vec<Entry<'r>> {
        let mut entries = Vec::new();
        for DagArg { name, value, .. } in self.entries(record, field, operator) {
            let name = name.unwrap_or("");
            let place = entry_place(record, field, name);
            let Some(written) = value.as_record() else {
                let message = format!("`{field}` needs a constraint here, but has `{value}`");
                self.errors.push(Diagnostic::error(message).at(place));
                continue;
            };
            let inner = child(written, "constraint").filter(|_| written.is_a("OpVariable"));
            entries.push(Entry {
                name,
                summary: inner.map(|_| summary(written)).unwrap_or_default(),
                constraint: inner.unwrap_or(written),
                decorators: children(written, "decorators"),
                place,
            });
        }
        entries
    }

    /// Fills in the operands and arguments, and returns the attributes.
    fn arguments(
        &mut self,
        record: Record<'r>,
        op: &mut OpDef,
        decorators: &mut Decorators<'r>,
    ) -> Vec<AttributeDef> {
        let (mut operands, mut attributes, mut order) = (Vec::new(), Vec::new(), Vec::new());
        let mut nested = Vec::new();
        for entry in self.constrained_entries(record, "arguments", "ins") {
            let part = if entry.constraint.is_a("TypeConstraint") {
                if entry.constraint.is_a("VariadicOfVariadic") {
                    nested.push((operands.len(), string(entry.constraint, "segmentAttrName")));
                }
                operands.push(self.group(&entry));
                Part::Operand(operands.len() - 1)
            } else {
                let read = self.attribute(&entry);
                let Some(attribute) = self.keep(read) else { continue };
                attributes.push(attribute);
                Part::Attribute(attributes.len() - 1)
            };
            order.push(part);
            decorators.extend(entry.decorators.iter().map(|&decorator| (part, decorator)));
        }
        for (index, name) in nested {
            match attributes.iter().position(|attribute| attribute.name == name) {
                Some(slot) => operands[index].arity = Arity::VariadicOfVariadic(slot),
                None => {
                    let message =
                        format!("no attribute `{name}` holds the sizes of these operands");
                    let error = Diagnostic::error(message).at(operands[index].place.clone());
                    self.errors.push(error.note(format!("add `DenseI32ArrayAttr:${name}`")));
                }
            }
        }
        (op.operands, op.arguments) = (operands, order);
        attributes
    }

    fn attribute(&mut self, entry: &Entry<'r>) -> Result<AttributeDef, Diagnostic> {
        let record = entry.constraint;
        let title = entry.title();
        let (role, kind) = if record.is_a("DerivedAttr") {
            let error = entry.error(format!("{title} is derived, so it cannot be an argument"));
            return Err(error.note("list it in `let derived = (ins ...)`"));
        } else if record.is_a("Attr") {
            (Role::Attribute, self.attribute_kind(record))
        } else if record.is_a("Property") {
            (Role::Property, self.property_kind(record))
        } else {
            let expected = "a type constraint, an attribute or a property";
            return Err(
                entry.error(format!("{title} must be {expected}, but is {}", shown(record)))
            );
        };
        if entry.name.is_empty() {
            return Err(entry.error("an attribute needs a name, as in `I32Attr:$count`"));
        }
        let has_default = !(string(record, "defaultValue").is_empty()
            || (role == Role::Attribute && kind == DataKind::Unit));
        Ok(AttributeDef {
            name: text(entry.name),
            summary: entry.summary.clone(),
            role,
            kind,
            constraint: self.constraint(record),
            optional: bit(record, "isOptional"),
            default: has_default.then(|| self.translator.default_value(record)),
            value_type: child(record, "valueType").and_then(|ty| self.type_builder(ty)),
            place: entry.place.clone(),
        })
    }

    fn groups(
        &mut self,
        record: Record<'r>,
        (field, operator, class): (&str, &str, &str),
        decorators: &mut Decorators<'r>,
    ) -> Vec<ValueDef> {
        let entries = self.constrained_entries(record, field, operator);
        let are_results = field == "results";
        let mut groups = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let (title, group) = (entry.title(), self.group(entry));
            let mistake = if !entry.constraint.is_a(class) {
                let expected = if are_results { "type constraint" } else { operator };
                Some(format!("{title} must be a {expected}, but is {}", shown(entry.constraint)))
            } else if entry.constraint.is_a("VariadicOfVariadic") {
                Some(format!("{title} is a result, so it cannot be `VariadicOfVariadic`"))
            } else if !are_results && group.arity != Arity::Single && index + 1 < entries.len() {
                Some(format!("{title} is variadic, so it must be the last {operator}"))
            } else {
                None
            };
            self.errors.extend(mistake.map(|message| entry.error(message)));
            if are_results {
                decorators
                    .extend(entry.decorators.iter().map(|&found| (Part::Result(index), found)));
            }
            groups.push(group);
        }
        groups
    }

    fn group(&mut self, entry: &Entry<'r>) -> ValueDef {
        let record = entry.constraint;
        let arity =
            if ["Variadic", "VariadicRegion", "VariadicSuccessor"].iter().any(|c| record.is_a(c)) {
                Arity::Variadic
            } else if record.is_a("Optional") {
                Arity::Optional
            } else {
                Arity::Single
            };
        let member = child(record, "baseType").filter(|_| arity != Arity::Single);
        ValueDef {
            name: text(entry.name),
            summary: entry.summary.clone(),
            constraint: self.constraint(member.unwrap_or(record)),
            arity,
            place: entry.place.clone(),
        }
    }

    /// How `groups` divide. `noun` is `operand` or `result`.
    fn segments(
        &mut self,
        op: &OpDef,
        noun: &str,
        groups: &[ValueDef],
        attributes: &mut Vec<AttributeDef>,
    ) -> Segments {
        let (sized, equal) = match noun {
            "operand" => (Trait::AttrSizedOperandSegments, Trait::SameVariadicOperandSize),
            _ => (Trait::AttrSizedResultSegments, Trait::SameVariadicResultSize),
        };
        let mut loose = groups.iter().filter(|group| group.arity != Arity::Single);
        if op.has(sized) {
            attributes.push(AttributeDef {
                name: format!("{noun}SegmentSizes").into(),
                role: Role::SegmentSizes,
                kind: DataKind::DenseArray(
                    DataKind::Integer { bits: 32, sign: Sign::Signless }.into(),
                ),
                constraint: self
                    .implied_constraint("i32 dense array attribute", "::mlir::DenseI32ArrayAttr"),
                place: op.place.clone(),
                ..AttributeDef::default()
            });
            return Segments::Sized(attributes.len() - 1);
        }
        if loose.next().is_none() {
            return Segments::Fixed;
        }
        if let Some(second) = loose.next().filter(|_| !op.has(equal)) {
            let message =
                format!("`{}` has more than one {noun} that is variadic or optional", op.name);
            let (sized, equal) = (sized.name(), equal.name());
            let advice = format!("add the trait `{sized}` or `{equal}` to say where each ends");
            self.errors.push(Diagnostic::error(message).at(second.place.clone()).note(advice));
        }
        Segments::Equal
    }

    fn check_names(&mut self, op: &OpDef) {
        let mut seen = IndexSet::new();
        for (name, part) in op.parts().filter(|(name, _)| !name.is_empty()) {
            if !seen.insert(name) {
                let place = match part {
                    Part::Attribute(slot) => &op.attributes[slot].place,
                    _ => op.group(part).map_or(&op.place, |group| &group.place),
                };
                let message = format!("`{}` has two parts named `{name}`", op.name);
                self.errors.push(Diagnostic::error(message).at(place.clone()));
            }
        }
    }

    /// What the op's C++ `getDefaultDialect` returns: a literal, or else its own dialect.
    fn default_dialect(&self, record: Record<'r>, trait_records: &[Record<'r>]) -> Text {
        const METHOD: &str = "getDefaultDialect";
        let code =
            ["extraClassDefinition", "extraClassDeclaration"].map(|field| string(record, field));
        let Some((_, after)) = code.iter().find_map(|code| code.split_once(METHOD)) else {
            return text(if traits::overrides(trait_records, METHOD) { &self.dialect } else { "" });
        };
        let statement = after.split(';').next().unwrap_or(after);
        text(statement.split('"').nth(1).unwrap_or(&self.dialect))
    }
}

/// How a message calls a record: by its name, or else by its class.
pub(super) fn shown(record: Record<'_>) -> String {
    let class = record.direct_superclasses().next().filter(|_| record.is_anonymous());
    class.map_or_else(|| format!("`{}`", record.name()), |class| format!("`{}<...>`", class.name()))
}

/// Where `$name` stands in a dag field.
pub(super) fn entry_place(record: Record<'_>, field: &str, name: &str) -> Place {
    record.field(field).map_or_else(|| record.place(), |field| field.place_of_name(name))
}
