//! The traits of `opsmith/ControlFlow.td`, and what other traits imply in their absence.

use opsmith_description::dialect::{
    Arity, CallDef, ControlFlow, DataKind, FlowDef, FlowSource, FlowTarget, OpDef, Part, Trait,
    ValueDef,
};
use opsmith_diagnostics::Diagnostic;
use opsmith_tablegen::Record;

use super::{Reader, children, string, unqualified};

impl<'r> Reader<'_, 'r> {
    pub(super) fn control_flow(
        &mut self,
        op: &OpDef,
        traits: &[Record<'r>],
    ) -> Option<Box<ControlFlow>> {
        let (mut call, mut successor_operands, mut flows) = (None, Vec::new(), Vec::new());
        for &record in traits.iter().filter(|record| record.is_a("_ControlFlowTrait")) {
            if record.is_a("Calls") {
                if call.is_some() {
                    self.errors.push(mistake(op, "has `Calls` twice"));
                }
                call = self.stated_call(op, record);
            } else if record.is_a("BranchesWith") {
                successor_operands = self.successor_operands(op, record);
            } else {
                flows.extend(self.stated_flows(op, record));
            }
        }
        if successor_operands.is_empty() {
            successor_operands = implied_successor_operands(op);
        }
        let found = ControlFlow {
            call: call.or_else(|| self.implied_call(op)),
            successor_operands,
            flows: if flows.is_empty() { implied_flows(op) } else { flows },
        };
        (found != ControlFlow::default()).then(|| found.into())
    }

    fn stated_call(&mut self, op: &OpDef, record: Record<'r>) -> Option<CallDef> {
        let callee = |part| match part {
            Part::Attribute(slot) => is_symbol(&op.attributes[slot].kind).then_some(part),
            Part::Operand(group) => (op.operands[group].arity == Arity::Single).then_some(part),
            _ => None,
        };
        let wanted = "symbol attribute or single operand";
        let callee = self.named_part(op, string(record, "callee"), wanted, callee)?;
        let arguments = match string(record, "calleeArguments") {
            "" if matches!(callee, Part::Operand(_)) => {
                self.errors.push(mistake(op, "calls an operand, so it must name the arguments"));
                return None;
            }
            "" => None,
            name => Some(self.operand_named(op, name)?),
        };
        Some(CallDef { callee, arguments })
    }

    /// `CallOpInterface` alone is enough if only one part of the op could be the callee.
    fn implied_call(&self, op: &OpDef) -> Option<CallDef> {
        if !op.has(Trait::CallOpInterface) {
            return None;
        }
        let takes_function = op.operands.iter().any(|group| {
            unqualified(&self.constraints.get(group.constraint).cpp_class) == "FunctionType"
        });
        let kind = |slot: usize| &op.attributes[slot].kind;
        let mut slots = (0..op.attributes.len()).filter(|&slot| holds_symbols(kind(slot)));
        match (slots.next(), slots.next()) {
            (Some(slot), None) if is_symbol(kind(slot)) && !takes_function => {
                Some(CallDef { callee: Part::Attribute(slot), arguments: None })
            }
            _ => None,
        }
    }

    fn successor_operands(&mut self, op: &OpDef, record: Record<'r>) -> Vec<Option<usize>> {
        let names = self.keep(record.string_list("successorOperands")).unwrap_or_default();
        let (wanted, found) = (op.successors.len(), names.len());
        if wanted != found {
            let message = format!("has {wanted} successors, but its `BranchesWith` lists {found}");
            self.errors.push(mistake(op, &message));
        }
        let mut groups = Vec::new();
        for (successor, name) in op.successors.iter().zip(names) {
            let group = if name.is_empty() { None } else { self.operand_named(op, name) };
            let is_nested =
                |it: usize| matches!(op.operands[it].arity, Arity::VariadicOfVariadic(_));
            if group.is_some_and(|it| is_nested(it) != (successor.arity == Arity::Variadic)) {
                let message = format!("cannot pass `{name}` to `{}`", successor.name);
                let advice = "a `VariadicSuccessor`, and no other, takes a `VariadicOfVariadic`";
                self.errors.push(mistake(op, &message).note(advice));
            }
            groups.push(group);
        }
        groups
    }

    fn stated_flows(&mut self, op: &OpDef, record: Record<'r>) -> Vec<FlowDef> {
        let (sources, targets) = (children(record, "sources"), children(record, "targets"));
        let sources: Vec<_> = sources.iter().filter_map(|&it| self.flow_source(op, it)).collect();
        let targets: Vec<_> = targets.iter().filter_map(|&it| self.flow_target(op, it)).collect();
        sources
            .iter()
            .flat_map(|&from| targets.iter().map(move |&to| FlowDef { from, to }))
            .collect()
    }

    fn flow_source(&mut self, op: &OpDef, record: Record<'r>) -> Option<FlowSource> {
        if record.is_a("FromOperands") {
            return self.operand_named(op, string(record, "part")).map(FlowSource::Operands);
        }
        let (body, skipped) = self.flow_body(op, record)?;
        let is_joined = record.is_a("FromAllYields");
        Some(if is_joined { FlowSource::AllYields(body) } else { FlowSource::Yield(body, skipped) })
    }

    fn flow_target(&mut self, op: &OpDef, record: Record<'r>) -> Option<FlowTarget> {
        if record.is_a("ToResults") {
            let group = |part| if let Part::Result(group) = part { Some(group) } else { None };
            let group = self.named_part(op, string(record, "part"), "result", group);
            return group.map(FlowTarget::Results);
        }
        self.flow_body(op, record).map(|(body, skipped)| FlowTarget::Arguments(body, skipped))
    }

    /// The body that a source or target names, and how many of its values it skips.
    fn flow_body(&mut self, op: &OpDef, record: Record<'r>) -> Option<(Part, usize)> {
        let body = |part| match part {
            Part::Attribute(slot) => holds_symbols(&op.attributes[slot].kind).then_some(part),
            _ => matches!(part, Part::Region(_)).then_some(part),
        };
        let name = string(record, "part");
        let body = self.named_part(op, name, "region or symbol attribute", body)?;
        let skipped = self.keep(record.int("skip"))?;
        let negative = |_| mistake(op, &format!("cannot skip {skipped} values of `{name}`"));
        Some((body, self.keep(usize::try_from(skipped).map_err(negative))?))
    }

    fn operand_named(&mut self, op: &OpDef, name: &str) -> Option<usize> {
        let group = |part| if let Part::Operand(group) = part { Some(group) } else { None };
        self.named_part(op, name, "operand", group)
    }

    /// What `accept` makes of the part called `name`. If nothing, the op is said to lack a `wanted`.
    fn named_part<T>(
        &mut self,
        op: &OpDef,
        name: &str,
        wanted: &str,
        accept: impl Fn(Part) -> Option<T>,
    ) -> Option<T> {
        let missing = || {
            let known = op.parts().filter_map(|(known, part)| accept(part).map(|_| known));
            mistake(op, &format!("has no {wanted} `{name}`")).suggest(name, known)
        };
        self.keep(op.part(name).and_then(&accept).ok_or_else(missing))
    }
}

fn mistake(op: &OpDef, message: &str) -> Diagnostic {
    Diagnostic::error(format!("`{}` {message}", op.name)).at(op.place.clone())
}

/// `BranchOpInterface` alone is enough if the op has just one variadic operand for each successor.
/// An op that also calls something gives its successors values of its own.
fn implied_successor_operands(op: &OpDef) -> Vec<Option<usize>> {
    let arity = |group: usize| op.operands[group].arity;
    let groups: Vec<_> = (0..op.operands.len()).filter(|&it| arity(it) != Arity::Single).collect();
    let fits = |(&group, successor): (&usize, &ValueDef)| match successor.arity {
        Arity::Single => arity(group) == Arity::Variadic,
        _ => matches!(arity(group), Arity::VariadicOfVariadic(_)),
    };
    let is_plain = op.has(Trait::BranchOpInterface)
        && !op.has(Trait::CallOpInterface)
        && groups.len() == op.successors.len()
        && groups.iter().zip(&op.successors).all(fits);
    groups.into_iter().filter(|_| is_plain).map(Some).collect()
}

/// These traits say that the op gives what one of its regions yields.
fn implied_flows(op: &OpDef) -> Vec<FlowDef> {
    use Trait::{PicksByCase, PicksRegionByIndex, PicksRegionByTruth, RunsInPlace};
    let traits = [RunsInPlace, PicksRegionByTruth, PicksRegionByIndex, PicksByCase];
    let gives_yield = traits.iter().any(|&it| op.has(it)) && !op.results.is_empty();
    let flow = |region| FlowDef {
        from: FlowSource::Yield(Part::Region(region), 0),
        to: FlowTarget::Results(0),
    };
    (0..op.regions.len()).filter(|_| gives_yield).map(flow).collect()
}

fn is_symbol(kind: &DataKind) -> bool {
    match kind {
        DataKind::Optional(inner) => is_symbol(inner),
        _ => matches!(kind, DataKind::FlatSymbolRef | DataKind::SymbolRef),
    }
}

/// Whether it is a symbol or an array of them.
fn holds_symbols(kind: &DataKind) -> bool {
    is_symbol(kind) || matches!(kind, DataKind::Array(item) if is_symbol(item))
}
