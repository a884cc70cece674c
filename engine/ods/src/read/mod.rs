//! From evaluated records to descriptions of dialects.
//!
//! Records are read through the classes and fields that `mlir-tblgen` reads, so upstream's base
//! files and our prelude serve alike. A mistake is noted and reading goes on.

mod classes;
mod compute;
mod constraint;
mod control;
mod data;
pub(crate) mod interface;
mod kind;
mod op;
mod pass;
mod pattern;
mod semantics;
mod traits;

use indexmap::{IndexMap, IndexSet};
use opsmith_description::dialect::{
    ConstraintId, DataDef, DialectDef, EnumDef, Hook, OpDef, TraitDef,
};
use opsmith_diagnostics::{Diagnostics, Text};
use opsmith_tablegen::{Record, Records};

use self::classes::Classes;
use self::compute::Functions;
use self::constraint::Constraints;
pub(crate) use self::interface::{Body, Implementer, Interface, Method, Passed};
pub(crate) use self::pass::{Initial, Pass, PassOption, passes};
use crate::cpp::Translator;
use crate::format;

/// The dialect whose types and attributes are part of the IR itself.
const BUILTIN: &str = "builtin";

/// A dialect's description, and what the engine has no use for.
#[derive(Debug)]
pub(crate) struct Dialect {
    pub(crate) def: DialectDef,
    /// The C++ of each predicate that is not wholly translated.
    pub(crate) untranslated: IndexMap<ConstraintId, String>,
    pub(crate) interfaces: Vec<Interface>,
}

/// Reads every dialect that has an op, type or attribute, and adds what is wrong to `errors`.
pub(crate) fn dialects<'r>(records: &'r Records, errors: &mut Diagnostics) -> Vec<Dialect> {
    let members = members_by_dialect(records, errors);
    let classes = Classes::new(records);
    let (mut translator, mut functions) =
        (Translator::new(records), Functions::of(records, errors));
    let read = |(name, members): (&&str, &Members<'r>)| {
        let reader = Reader {
            dialect: name.to_string(),
            namespace: string(members.dialect, "cppNamespace").trim_start_matches("::").into(),
            classes: &classes,
            translator: &mut translator,
            functions: &mut functions,
            constraints: Constraints::default(),
            enums: IndexMap::new(),
            verified_traits: IndexSet::new(),
            errors,
        };
        reader.dialect(members)
    };
    let mut dialects: Vec<_> = members.iter().map(read).collect();
    pattern::read_all(records, &mut translator, &mut dialects, errors);
    dialects
}

/// The records that make up one dialect.
struct Members<'r> {
    dialect: Record<'r>,
    ops: Vec<Record<'r>>,
    types: Vec<Record<'r>>,
    attributes: Vec<Record<'r>>,
}

fn members_by_dialect<'r>(
    records: &'r Records,
    errors: &mut Diagnostics,
) -> IndexMap<&'r str, Members<'r>> {
    let mut found = IndexMap::new();
    for (class, field) in [("Op", "opDialect"), ("TypeDef", "dialect"), ("AttrDef", "dialect")] {
        for record in records.derived_from(class) {
            let named = record.record(field).and_then(|owner| Ok((owner, owner.string("name")?)));
            let (dialect, name) = match named {
                Ok(named) => named,
                Err(error) => {
                    errors.push(error);
                    continue;
                }
            };
            if name == BUILTIN && class != "Op" {
                continue;
            }
            let empty = || Members { dialect, ops: vec![], types: vec![], attributes: vec![] };
            let members = found.entry(name).or_insert_with(empty);
            match class {
                "Op" => members.ops.push(record),
                "TypeDef" => members.types.push(record),
                _ => members.attributes.push(record),
            }
        }
    }
    for dialect in records.derived_from("Dialect").filter(|dialect| !dialect.is_embedded()) {
        let empty = || Members { dialect, ops: vec![], types: vec![], attributes: vec![] };
        match dialect.string("name") {
            Ok(name) => _ = found.entry(name).or_insert_with(empty),
            Err(error) => errors.push(error),
        }
    }
    found
}

/// Reads one dialect.
struct Reader<'a, 'r> {
    dialect: String,
    /// The C++ namespace in which the dialect's unqualified names are looked up.
    namespace: String,
    classes: &'a Classes<'r>,
    translator: &'a mut Translator<'r>,
    functions: &'a mut Functions<'r>,
    constraints: Constraints<'r>,
    enums: IndexMap<(String, String), EnumDef>,
    verified_traits: IndexSet<Text>,
    errors: &'a mut Diagnostics,
}

impl<'r> Reader<'_, 'r> {
    fn dialect(mut self, members: &Members<'r>) -> Dialect {
        let record = members.dialect;
        self.translator.enter(&self.namespace);
        let mut broken = IndexSet::new();
        let types = self.each(&members.types, &mut broken, Self::data);
        let attributes = self.each(&members.attributes, &mut broken, Self::data);
        let mut ops = self.each(&members.ops, &mut broken, Self::op);
        ops.sort_by(|a, b| a.1.name.cmp(&b.1.name));
        self.own_enums();
        let of_data = types.iter().chain(&attributes).flat_map(|(_, def)| &def.traits);
        let traits = ops.iter().flat_map(|(_, op)| &op.traits).chain(of_data);
        let traits: Vec<_> = traits.filter_map(TraitDef::name).collect();
        let interfaces = self.interfaces(record, &traits);
        self.check_distinct("op", &ops, |op| &op.name);
        for (what, defs) in [("type", &types), ("attribute", &attributes)] {
            self.check_distinct(&format!("{what} mnemonic"), defs, |def| &def.mnemonic);
            self.check_distinct(&format!("{what} class"), defs, |def| &def.class);
        }

        let verifies =
            ["hasOperationAttrVerify", "hasRegionArgAttrVerify", "hasRegionResultAttrVerify"];
        let hooks = [
            (Hook::VerifyAttribute, verifies.iter().any(|field| bit(record, field))),
            (Hook::Materialize, bit(record, "hasConstantMaterializer")),
        ];
        let (constraints, untranslated) = std::mem::take(&mut self.constraints).finish();
        let mut dialect = DialectDef {
            name: self.dialect.clone().into(),
            namespace: self.namespace.clone().into(),
            verified_traits: self.verified_traits.iter().cloned().collect(),
            summary: summary(record),
            description: description(record),
            types: types.iter().map(|(_, def)| def.clone()).collect(),
            attributes: attributes.iter().map(|(_, def)| def.clone()).collect(),
            enums: std::mem::take(&mut self.enums).into_values().collect(),
            constraints: constraints.into_iter().collect(),
            hooks: declared(hooks).collect(),
            place: record.place(),
            ..DialectDef::default()
        };

        // Formats and `compute` come last, as they look at whole descriptions. Those of a record
        // with other mistakes would only repeat them.
        let mut with_format = |(record, mut def): (Record<'r>, DataDef)| {
            if has_format(record) && !broken.contains(&record) {
                def.format = format::parameter_format(record, &def, &dialect, self.errors);
            }
            def
        };
        let types = types.into_iter().map(&mut with_format).collect();
        let attributes = attributes.into_iter().map(&mut with_format).collect();
        (dialect.types, dialect.attributes) = (types, attributes);
        let finish = |(record, mut op): (Record<'r>, OpDef)| {
            if !broken.contains(&record) {
                if has_format(record) {
                    op.format = format::op_format(record, &op, &dialect, self.errors);
                }
                self.meaning(record, &mut op, &dialect);
            }
            op
        };
        dialect.ops = ops.into_iter().map(finish).collect();
        dialect.functions = self.functions.take_used();
        Dialect { def: dialect, untranslated, interfaces }
    }

    /// Reads each record, and adds those with mistakes to `broken`.
    fn each<T>(
        &mut self,
        records: &[Record<'r>],
        broken: &mut IndexSet<Record<'r>>,
        read: fn(&mut Self, Record<'r>) -> T,
    ) -> Vec<(Record<'r>, T)> {
        let read_one = |&record: &Record<'r>| {
            let before = self.errors.len();
            let def = read(self, record);
            if self.errors.len() > before {
                broken.insert(record);
            }
            (record, def)
        };
        records.iter().map(read_one).collect()
    }

    fn check_distinct<T>(&mut self, what: &str, defs: &[(Record<'r>, T)], name: fn(&T) -> &Text) {
        let mut seen = IndexMap::new();
        for (record, def) in defs.iter().filter(|(_, def)| !name(def).is_empty()) {
            let first = *seen.entry(name(def)).or_insert(*record);
            if first != *record {
                let error = record.error(format!("the {what} `{}` is defined twice", name(def)));
                self.errors.push(error.note_at(first.place(), "first defined here"));
            }
        }
    }

    /// Notes the error, if there is one.
    fn keep<T>(&mut self, result: Result<T, impl Into<Diagnostics>>) -> Option<T> {
        result.map_err(|errors| self.errors.extend(errors.into())).ok()
    }
}

fn has_format(record: Record<'_>) -> bool {
    record.get("assemblyFormat").is_some()
}

/// The hooks whose flag is set.
fn declared<const N: usize>(flags: [(Hook, bool); N]) -> impl Iterator<Item = Hook> {
    flags.into_iter().filter_map(|(hook, set)| set.then_some(hook))
}

/// A flag, which is off where the record's classes lack it.
fn bit(record: Record<'_>, field: &str) -> bool {
    record.get(field).and_then(|value| value.as_bit()).unwrap_or(false)
}

/// A string without the space around it, which is empty where it is missing or unset.
fn string<'r>(record: Record<'r>, field: &str) -> &'r str {
    record.get(field).and_then(|value| value.as_str()).unwrap_or("").trim()
}

/// A field that holds a def, unless it is missing or unset.
fn child<'r>(record: Record<'r>, field: &str) -> Option<Record<'r>> {
    record.get(field)?.as_record()
}

/// The defs in a list, which is empty where it is missing or unset.
fn children<'r>(record: Record<'r>, field: &str) -> Vec<Record<'r>> {
    let list = record.get(field).and_then(|value| value.as_list());
    list.into_iter().flat_map(|list| list.iter().filter_map(|item| item.as_record())).collect()
}

fn text(text: &str) -> Text {
    text.to_owned().into()
}

/// The `summary` on one line.
fn summary(record: Record<'_>) -> Text {
    string(record, "summary").split_whitespace().collect::<Vec<_>>().join(" ").into()
}

/// The `description` without its common indentation.
fn description(record: Record<'_>) -> Text {
    let raw = record.get("description").and_then(|value| value.as_str()).unwrap_or("");
    let mut lines = raw.split('\n').map(|line| line.trim_end().replace('\r', ""));
    // The first line follows the opening bracket, so its indentation says nothing.
    let first = lines.next().unwrap_or_default();
    let rest: Vec<String> = lines.collect();
    let indentation = |line: &String| line.len() - line.trim_start_matches([' ', '\t']).len();
    let common = rest.iter().filter(|line| !line.is_empty()).map(indentation).min().unwrap_or(0);
    let rest = rest.iter().map(|line| line.get(common..).unwrap_or(""));
    let lines: Vec<&str> = std::iter::once(first.trim_start()).chain(rest).collect();
    text(lines.join("\n").trim_matches('\n'))
}

/// A C++ name without its namespace.
fn unqualified(name: &str) -> &str {
    name.rsplit("::").next().unwrap_or(name).trim()
}

/// Splits `Name<A, B<C>>::Impl` into `Name` and its template arguments.
fn template(cpp: &str) -> (&str, Vec<&str>) {
    let (Some(open), Some(close)) = (cpp.find('<'), cpp.rfind('>')) else {
        return (cpp.trim(), vec![]);
    };
    let inner = cpp.get(open + 1..close).unwrap_or("");
    let mut depth = 0_i32;
    let at_top_comma = |c: char| {
        depth += i32::from(matches!(c, '<' | '(')) - i32::from(matches!(c, '>' | ')'));
        c == ',' && depth == 0
    };
    let arguments = inner.split(at_top_comma).map(str::trim).filter(|part| !part.is_empty());
    (cpp[..open].trim(), arguments.collect())
}
