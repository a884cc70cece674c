//! The table of a dialect's constraints.

use indexmap::IndexMap;
use opsmith_description::dialect::{Constraint, ConstraintId, Expr};
use opsmith_diagnostics::{Place, Text};
use opsmith_tablegen::Record;
use rustc_hash::FxHashMap;

use super::classes::{Class, class_name};
use super::{Reader, child, children, string, summary, text};

/// Each distinct constraint, once.
#[derive(Default)]
pub(super) struct Constraints<'r> {
    rows: Vec<Constraint>,
    by_record: FxHashMap<Record<'r>, ConstraintId>,
    untranslated: IndexMap<ConstraintId, String>,
    by_summary: FxHashMap<Text, Vec<ConstraintId>>,
}

impl Constraints<'_> {
    pub(super) fn get(&self, id: ConstraintId) -> &Constraint {
        &self.rows[id.0]
    }

    pub(super) fn finish(self) -> (Vec<Constraint>, IndexMap<ConstraintId, String>) {
        (self.rows, self.untranslated)
    }

    fn add(&mut self, new: Constraint) -> ConstraintId {
        let alike = self.by_summary.entry(new.summary.clone()).or_default();
        let same = |id: &&ConstraintId| {
            let old = &self.rows[id.0];
            (&old.predicate, &old.builder, &old.cpp_class)
                == (&new.predicate, &new.builder, &new.cpp_class)
        };
        if let Some(&id) = alike.iter().find(same) {
            return id;
        }
        let id = ConstraintId(self.rows.len());
        alike.push(id);
        self.rows.push(new);
        id
    }
}

impl<'r> Reader<'_, 'r> {
    /// The row for a `Constraint` or a `PredTrait`.
    pub(super) fn constraint(&mut self, record: Record<'r>) -> ConstraintId {
        if let Some(&id) = self.constraints.by_record.get(&record) {
            return id;
        }
        let predicate = match child(record, "predicate") {
            Some(predicate) => self.translator.predicate(predicate),
            None => Expr::TRUE,
        };
        let cpp_class = match string(record, "storageType") {
            "" => string(record, "cppType"),
            stored => stored,
        };
        let class = match self.classes.find(cpp_class, &self.namespace) {
            _ if record.is_a("TypeDef") || record.is_a("AttrDef") => Some(class_name(record)),
            Some(Class::Type(def) | Class::Attribute(def)) => Some(class_name(def)),
            _ => None,
        };
        let mut summary = summary(record);
        if summary.is_empty() {
            summary = text(if record.is_anonymous() { cpp_class } else { record.name() });
        }
        let constraint = Constraint {
            summary,
            predicate,
            builder: self.type_builder(record),
            class: class.filter(|class| class.dialect != super::BUILTIN),
            cpp_class: text(cpp_class),
            place: users_place(record),
        };
        let left = child(record, "predicate").filter(|_| !constraint.predicate.is_checked());
        let id = self.constraints.add(constraint);
        if let Some(predicate) = left {
            self.constraints.untranslated.insert(id, expanded(predicate));
        }
        self.constraints.by_record.insert(record, id);
        id
    }

    /// The row for a slot that no record declares.
    pub(super) fn implied_constraint(&mut self, summary: &str, cpp_class: &str) -> ConstraintId {
        let predicate = self.translator.expression(&format!("::llvm::isa<{cpp_class}>($_self)"));
        self.constraints.add(Constraint {
            summary: text(summary),
            predicate,
            builder: None,
            class: None,
            cpp_class: text(cpp_class),
            place: Place::default(),
        })
    }

    /// How to build the one type that meets a type constraint.
    pub(super) fn type_builder(&mut self, constraint: Record<'r>) -> Option<Expr> {
        let call = string(constraint, "builderCall");
        (!call.is_empty()).then(|| self.translator.expression(call))
    }
}

/// Where the user's spec has the record. A line of the prelude would tell nobody anything.
fn users_place(record: Record<'_>) -> Place {
    Some(record.place()).filter(|place| !is_in_prelude(place)).unwrap_or_default()
}

fn is_in_prelude(place: &Place) -> bool {
    crate::PRELUDE.iter().any(|(path, _)| place.file == *path)
}

/// A report shows this many of a predicate's parts, and this many bytes of each.
const PARTS_SHOWN: usize = 100;
const BYTES_SHOWN: usize = 8000;

/// A predicate's C++ on one line, as `mlir-tblgen` would expand it.
fn expanded(predicate: Record<'_>) -> String {
    let cpp = expand(predicate, &mut PARTS_SHOWN.clone());
    cpp.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn expand(predicate: Record<'_>, parts_left: &mut usize) -> String {
    let Some(left) = parts_left.checked_sub(1) else { return "...".into() };
    *parts_left = left;
    let Some(kind) = child(predicate, "kind") else { return string(predicate, "predExpr").into() };
    let parts = children(predicate, "children").into_iter().take(PARTS_SHOWN);
    let parts: Vec<_> = parts.map(|part| expand(part, parts_left)).collect();
    let field = |name| string(predicate, name);
    let cpp = match kind.name() {
        "PredCombinerAnd" => format!("({})", parts.join(" && ")),
        "PredCombinerOr" => format!("({})", parts.join(" || ")),
        "PredCombinerNot" => format!("!({})", parts.concat()),
        "PredCombinerSubstLeaves" if !field("pattern").is_empty() => {
            parts.concat().replace(field("pattern"), field("replacement"))
        }
        _ => format!("{} {} {}", field("prefix"), parts.concat(), field("suffix")),
    };
    match cpp.char_indices().nth(BYTES_SHOWN) {
        Some((end, _)) => format!("{} ...", &cpp[..end]),
        None => cpp,
    }
}
