//! Types, attributes and enums.

use indexmap::IndexSet;
use opsmith_description::dialect::{
    DataDef, DataKind, EnumCase, EnumDef, EnumId, FlagSyntax, Hook, ParameterDef,
};
use opsmith_diagnostics::Diagnostic;
use opsmith_tablegen::{DagArg, Record, Value};
use opsmith_tensor::ElementType;

use super::{
    Reader, bit, child, children, declared, description, has_format, string, summary, text,
};

impl<'r> Reader<'_, 'r> {
    /// A `TypeDef` or an `AttrDef`, but for its format.
    pub(super) fn data(&mut self, record: Record<'r>) -> DataDef {
        let mut parameters: Vec<ParameterDef> = Vec::new();
        for argument in self.entries(record, "parameters", "ins") {
            let read = self.parameter(record, argument);
            let Some(parameter) = self.keep(read) else { continue };
            if parameters.iter().any(|earlier| earlier.name == parameter.name) {
                let message = format!("two parameters are named `{}`", parameter.name);
                self.errors.push(record.field_error("parameters", message));
            }
            parameters.push(parameter);
        }
        let custom = bit(record, "hasCustomAssemblyFormat") && !has_format(record);
        let mnemonic = string(record, "mnemonic");
        if !mnemonic.is_empty() && !parameters.is_empty() && !custom && !has_format(record) {
            let error = record.error(format!("`{}` has parameters, but no syntax", record.name()));
            self.errors.push(error.note("set `assemblyFormat`, such as \"`<` params `>`\""));
        }
        let hooks = [
            (Hook::Verify, bit(record, "genVerifyDecl")),
            (Hook::Syntax, custom && !mnemonic.is_empty()),
        ];
        let stored_as = stored_as(record);
        DataDef {
            class: text(string(record, "cppClassName")),
            mnemonic: text(mnemonic),
            summary: summary(record),
            description: description(record),
            parameters,
            traits: self.traits(&super::traits::flatten(record)),
            hooks: declared(hooks).collect(),
            stored_as: self.keep(stored_as).flatten(),
            reference_to: child(record, "referenceTo").and_then(|ty| self.built_type(record, ty)),
            place: record.place(),
            ..DataDef::default()
        }
    }

    fn parameter(
        &mut self,
        owner: Record<'r>,
        argument: DagArg<'r>,
    ) -> Result<ParameterDef, Diagnostic> {
        let error = |message: String| owner.field_error("parameters", message);
        let value = argument.value;
        let name =
            argument.name.ok_or_else(|| error(format!("the parameter {value} has no name")))?;
        let mut parameter = ParameterDef { name: text(name), ..ParameterDef::default() };
        let cpp_type = match value {
            Value::String(cpp_type) => cpp_type.trim(),
            Value::Record(record) if record.is_a("AttrOrTypeParameter") => {
                string(record, "cppType")
            }
            Value::Record(record) if record.is_a("TypeConstraint") => string(record, "cppType"),
            Value::Record(record) if record.is_a("Attr") => match string(record, "storageType") {
                "" => "::mlir::Attribute",
                stored => stored,
            },
            _ => {
                let expected = "a C++ type in quotes, a parameter class or a constraint";
                return Err(error(format!(
                    "parameter `{name}` must be {expected}, but is {value}"
                )));
            }
        };
        parameter.cpp_type = text(cpp_type);
        parameter.kind = self.cpp_kind(cpp_type, 0);
        let Value::Record(record) = value else { return Ok(parameter) };
        if record.is_a("TypeConstraint") && !matches!(parameter.kind, DataKind::DialectType(_)) {
            parameter.kind = DataKind::Type;
        } else if record.is_a("Attr") && parameter.kind == DataKind::Opaque {
            parameter.kind = DataKind::Attribute;
        }
        parameter.summary = summary(record);
        parameter.constraint = child(record, "predicate").map(|_| self.constraint(record));
        parameter.self_type = record.is_a("AttributeSelfTypeParameter");
        let default = string(record, "defaultValue");
        parameter.optional = !default.is_empty();
        let constructed = default.strip_suffix("()").map(str::trim);
        let empty = default == "std::nullopt"
            || constructed
                .is_some_and(|ty| ty == cpp_type || ty == string(record, "cppStorageType"));
        if parameter.optional && !empty {
            parameter.default = Some(self.translator.default_value(record));
        }
        Ok(parameter)
    }

    /// Adds the enums of the dialect's namespace that nothing in it uses.
    pub(super) fn own_enums(&mut self) {
        for &info in &self.classes.enums {
            let namespace = string(info, "cppNamespace").trim_start_matches("::");
            if namespace == self.namespace && !info.is_embedded() {
                self.enumeration(info);
            }
        }
    }

    /// The row for an `EnumInfo`.
    pub(super) fn enumeration(&mut self, info: Record<'r>) -> EnumId {
        let namespace = string(info, "cppNamespace").trim_start_matches("::");
        let class = string(info, "className");
        let key = (namespace.to_owned(), class.to_owned());
        if let Some(index) = self.enums.get_index_of(&key) {
            return EnumId(index);
        }
        let bits = self.keep(info.int("bitwidth")).map_or(64, |bits| bits.clamp(1, 64) as u32);
        let mut symbols = IndexSet::new();
        let mut cases = Vec::new();
        for case in children(info, "enumerants") {
            let symbol = string(case, "symbol");
            if !symbols.insert(symbol) {
                self.errors.push(info.error(format!("`{class}` has two cases named `{symbol}`")));
            }
            let value =
                self.keep(case.int("value")).unwrap_or(0) as u64 & (u64::MAX >> (64 - bits));
            cases.push(EnumCase { symbol: text(symbol), text: text(string(case, "str")), value });
        }
        let flags = info.is_a("BitEnumBase").then(|| FlagSyntax {
            separator: text(info.string("separator").unwrap_or("|")),
            primary_groups: bit(info, "printBitEnumPrimaryGroups"),
            quoted: bit(info, "printBitEnumQuoted"),
        });
        let def = EnumDef {
            class: text(class),
            namespace: text(namespace),
            summary: summary(info),
            bits,
            cases,
            flags,
            place: info.place(),
        };
        EnumId(self.enums.insert_full(key, def).0)
    }
}

fn stored_as(record: Record<'_>) -> Result<Option<ElementType>, Diagnostic> {
    let Some(name) = record.optional_string("storedAs")? else { return Ok(None) };
    let names = ElementType::ALL.map(ElementType::name);
    let unknown = || {
        let error = record.error(format!("`{name}` is not an element type")).suggest(name, names);
        error.note(format!("the element types are {}", names.join(", ")))
    };
    ElementType::from_name(name).map(Some).ok_or_else(unknown)
}
