//! Traits, interfaces and side effects.

use indexmap::IndexSet;
use opsmith_description::dialect::{
    Effect, EffectKind, Effects, Head, OpDef, Part, Trait, TraitDef, TypeRule,
};
use opsmith_diagnostics::{Diagnostic, Place};
use opsmith_tablegen::Record;

use super::classes::{Class, op_name};
use super::op::Decorators;
use super::{Reader, bit, children, string, template, text, unqualified};

const MEMORY_EFFECTS: &str = "MemoryEffectOpInterface";

/// The traits of an op, type or attribute, each after those that it needs. A list comes after its
/// members, and is kept because those of `opsmith/ControlFlow.td` have fields of their own.
pub(super) fn flatten(owner: Record<'_>) -> Vec<Record<'_>> {
    let (mut seen, mut flat) = (IndexSet::new(), Vec::new());
    let mut pending: Vec<_> =
        children(owner, "traits").into_iter().rev().map(|r| (r, false)).collect();
    while let Some((record, opened)) = pending.pop() {
        if opened {
            flat.push(record);
        } else if seen.insert(record) {
            pending.push((record, true));
            let inner =
                ["traits", "dependentTraits", "baseInterfaces"].map(|f| children(record, f));
            pending.extend(inner.concat().into_iter().rev().map(|record| (record, false)));
        }
    }
    flat
}

/// Whether `DeclareOpInterfaceMethods` asks for this method.
pub(super) fn overrides(traits: &[Record<'_>], method: &str) -> bool {
    let declarations = traits.iter().filter(|record| record.is_a("DeclareInterfaceMethods"));
    declarations
        .flat_map(|record| record.string_list("alwaysOverriddenMethods"))
        .flatten()
        .any(|found| found == method)
}

impl<'r> Reader<'_, 'r> {
    pub(super) fn traits(&mut self, records: &[Record<'r>]) -> Vec<TraitDef> {
        let distinct: IndexSet<_> =
            records.iter().filter_map(|&record| self.one_trait(record)).collect();
        distinct.into_iter().collect()
    }

    fn one_trait(&mut self, record: Record<'r>) -> Option<TraitDef> {
        if record.is_a("PredTrait") {
            return Some(TraitDef::Predicate(self.constraint(record)));
        }
        let cpp = string(record, "trait");
        if record.is_a("InterfaceTrait") {
            return Some(TraitDef::Interface(text(unqualified(
                cpp.strip_suffix("::Trait").unwrap_or(cpp),
            ))));
        }
        let (name, arguments) = template(cpp);
        if bit(record, "hasVerifier") {
            self.verified_traits.insert(text(unqualified(name)));
        }
        let resolve = |argument| match self.classes.find(argument, &self.namespace) {
            Some(Class::Op(op)) => op_name(op).into(),
            _ => text(argument),
        };
        let arguments = arguments.into_iter().map(resolve).collect();
        (!name.is_empty()).then(|| TraitDef::Native { name: text(unqualified(name)), arguments })
    }

    /// What `AllTypesMatch` and `TypesMatchWith` say. The names in other such traits are checked.
    pub(super) fn type_rules(&mut self, op: &OpDef, traits: &[Record<'r>]) -> Vec<TypeRule> {
        let mut rules = Vec::new();
        for &record in traits {
            if record.is_a("AllMatchSameOperatorTrait") || record.is_a("AnyMatchOperatorTrait") {
                let names = self.keep(record.string_list("values")).unwrap_or_default();
                let parts = self.parts(op, &names, &op.place);
                if record.is_a("AllTypesMatch") {
                    rules.push(TypeRule::Same(parts));
                }
            } else if record.is_a("TypesMatchWith") {
                let names = [string(record, "lhs"), string(record, "rhs")];
                if let [from, to] = self.parts(op, &names, &op.place)[..] {
                    let transform = self.translator.expression(string(record, "transformer"));
                    rules.push(TypeRule::Transform { from, to, transform });
                }
            } else if record.is_a("ShapedTypeMatchesElementCountAndTypes") {
                let names = [string(record, "shaped"), string(record, "elements")];
                if let [from, to] = self.parts(op, &names, &op.place)[..] {
                    let transform = self.translator.expression(
                        "SmallVector<Type>($_self.getNumElements(), $_self.getElementType())",
                    );
                    rules.push(TypeRule::Transform { from, to, transform });
                }
            }
        }
        rules
    }

    /// Checks that each `$name` in the op's predicate traits is one of its parts.
    pub(super) fn check_placeholders(&mut self, op: &OpDef) {
        let mut names = IndexSet::new();
        for id in crate::needs::predicates(&op.traits) {
            self.constraints.get(id).predicate.walk(&mut |expr| {
                if let Head::Named(name) = &expr.head {
                    names.insert(name.to_string());
                }
            });
        }
        names.retain(|name| op.derived.iter().all(|derived| derived.name != **name));
        self.parts(op, &names.iter().map(|name| &**name).collect::<Vec<_>>(), &op.place);
    }

    /// The parts with these names. A name that the op lacks is an error at `place`.
    pub(super) fn parts(&mut self, op: &OpDef, names: &[&str], place: &Place) -> Vec<Part> {
        let missing = |name: &str| {
            let message = format!("`{}` has no operand, result or attribute `{name}`", op.name);
            let error = Diagnostic::error(message).at(place.clone());
            error.suggest(name, op.parts().map(|(known, _)| known))
        };
        names
            .iter()
            .filter_map(|name| self.keep(op.part(name).ok_or_else(|| missing(name))))
            .collect()
    }
}

pub(super) fn effects(op: &OpDef, traits: &[Record<'_>], decorators: &Decorators<'_>) -> Effects {
    let on_memory = |cpp: &str| unqualified(cpp.trim_end_matches("::Trait")) == MEMORY_EFFECTS;
    let (lists, computed): (Vec<Record<'_>>, Vec<_>) = traits
        .iter()
        .filter(|record| on_memory(string(**record, "trait")))
        .partition(|record| record.is_a("SideEffectsTraitBase"));
    let of_op = lists.iter().flat_map(|&list| children(list, "effects")).map(|found| (None, found));
    let of_parts = decorators.iter().map(|&(part, found)| (Some(part), found));
    let of_parts = of_parts.filter(|&(_, found)| on_memory(string(found, "interfaceTrait")));
    let listed: Option<Vec<Effect>> = of_op.chain(of_parts).map(effect).collect();
    let written_in_cpp = computed.iter().any(|record| record.is_a("DeclareInterfaceMethods"));
    match listed {
        Some(_) if written_in_cpp => Effects::Unknown,
        Some(listed) if op.has(Trait::RecursiveMemoryEffects) => Effects::Recursive(listed),
        Some(listed) if !(lists.is_empty() && listed.is_empty()) => Effects::Only(listed),
        _ => Effects::Unknown,
    }
}

fn effect((on, record): (Option<Part>, Record<'_>)) -> Option<Effect> {
    let kind = match unqualified(string(record, "effect")) {
        "Allocate" => EffectKind::Allocate,
        "Free" => EffectKind::Free,
        "Read" => EffectKind::Read,
        "Write" => EffectKind::Write,
        _ => return None,
    };
    Some(Effect { kind, resource: text(unqualified(string(record, "resource"))), on })
}
