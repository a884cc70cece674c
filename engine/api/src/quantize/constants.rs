//! Finds the constant behind a value, through calls, regions and ops on constants.

use std::collections::{HashMap, HashSet};
use std::iter::zip;

use opsmith_diagnostics::Diagnostic;
use opsmith_ir::{Attribute, Elements, Ir, OpId, Trait, Use, Value};
use opsmith_passes::analysis::FlowGraph;
use opsmith_passes::{Folded, Folder, is_pure};
use opsmith_tensor::Tensor;

use super::dialects;

/// The most ops between weights and the constants that they are computed from.
const LONGEST_CHAIN: usize = 24;

/// The most bytes to which a constant of one repeated value is spelt out.
const LARGEST_SPLAT: usize = 1 << 28;

/// Why a value is no constant of use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unknown {
    /// It is an input, a variable, or is computed from one.
    Varies,
    /// It is widened from narrower constants.
    Narrow,
    /// It is one constant or another, as in a function that several layers share.
    Several,
}

/// Where values go unchanged, in both directions.
struct Routes {
    flows: FlowGraph,
    /// The flows of the calls that only a dialect knows.
    passed: HashMap<Use, Value>,
    sources: HashMap<Value, Vec<Value>>,
    /// The arguments that those calls account for.
    called: HashSet<Value>,
    root: OpId,
}

impl Routes {
    fn of(ir: &Ir, root: OpId) -> Self {
        let flows = FlowGraph::of(ir, root);
        let (mut passed, mut sources) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for op in ir.walk(root) {
            let uses = (0..ir.operands(op).len()).map(|index| Use { op, index });
            let call = dialects(ir.context()).find_map(|dialect| dialect.call(ir, op));
            if let Some(body) = call.and_then(|call| ir.body(call.function)) {
                passed.extend(zip(uses.clone().rev(), ir.arguments(body).iter().rev().copied()));
            }
            if ir.has(op, Trait::ForwardsValue)
                || dialects(ir.context()).any(|it| it.forwards(ir, op))
            {
                passed.extend(zip(uses.clone(), ir.results(op).iter().copied()));
            }
            for (used, &operand) in zip(uses, ir.operands(op)) {
                for &target in flows.targets(used).iter().chain(passed.get(&used)) {
                    sources.entry(target).or_default().push(operand);
                }
            }
        }
        Self { flows, called: passed.values().copied().collect(), passed, sources, root }
    }

    /// Whether callers outside the program see this op's arguments and results.
    fn is_entry(&self, ir: &Ir, op: OpId) -> bool {
        ir.function_type(op).is_some()
            && (op == self.root || ir.is_public(op) && ir.parent_op(op) == Some(self.root))
    }

    /// The values that ops compute and that may become `value`. `None` if a caller may supply it.
    fn origins(&self, ir: &Ir, value: Value) -> Option<Vec<Value>> {
        let (mut origins, mut pending, mut seen) = (Vec::new(), vec![value], HashSet::new());
        while let Some(value) = pending.pop() {
            if !seen.insert(value) {
                continue;
            }
            let owner = ir.defining_block(value).and_then(|block| ir.block_op(block));
            let is_input =
                ir.defining_op(value).is_none() && owner.is_some_and(|op| self.is_entry(ir, op));
            if is_input || self.flows.is_open(value) && !self.called.contains(&value) {
                return None;
            }
            match self.sources.get(&value) {
                Some(sources) => pending.extend(sources),
                None => origins.push(value),
            }
        }
        Some(origins)
    }

    /// Whether `value` is only handed on, or goes into results that are.
    fn is_idle(&self, ir: &Ir, value: Value, computed: &HashSet<OpId>) -> bool {
        let (mut pending, mut seen) = (vec![value], HashSet::new());
        while let Some(value) = pending.pop() {
            for used in ir.uses(value).filter(|&used| seen.insert(used)) {
                let leaves = ir.is_return(used.op)
                    && ir.parent_op(used.op).is_some_and(|op| self.is_entry(ir, op));
                match self.passed.get(&used) {
                    Some(&target) => pending.push(target),
                    None if computed.contains(&used.op) => pending.extend(ir.results(used.op)),
                    None if !leaves && self.flows.is_followed(ir, used) => {
                        pending.extend(self.flows.targets(used))
                    }
                    None => return false,
                }
            }
        }
        true
    }
}

/// The constants of a program that does not change meanwhile.
pub(super) struct Constants<'a> {
    ir: &'a Ir,
    routes: Routes,
    folder: Folder,
    known: HashMap<Value, Attribute>,
}

impl<'a> Constants<'a> {
    pub fn new(ir: &'a Ir, root: OpId) -> Result<Self, Diagnostic> {
        Ok(Self { ir, routes: Routes::of(ir, root), folder: Folder::new()?, known: HashMap::new() })
    }

    /// What `value` is in every run.
    pub fn find(&mut self, value: Value) -> Result<Attribute, Unknown> {
        self.within(value, LONGEST_CHAIN)
    }

    fn within(&mut self, value: Value, steps: usize) -> Result<Attribute, Unknown> {
        let mut found = None;
        for origin in self.routes.origins(self.ir, value).ok_or(Unknown::Varies)? {
            let constant = match self.known.get(&origin) {
                Some(known) => known.clone(),
                None => self.compute(origin, steps)?,
            };
            self.known.insert(origin, constant.clone());
            if *found.get_or_insert_with(|| constant.clone()) != constant {
                return Err(Unknown::Several);
            }
        }
        found.ok_or(Unknown::Varies)
    }

    fn compute(&mut self, value: Value, steps: usize) -> Result<Attribute, Unknown> {
        let ir = self.ir;
        if let Some(constant) = ir.constant(value) {
            return Ok(constant);
        }
        let is_plain = |&op: &OpId| steps > 0 && ir.regions(op).is_empty() && is_pure(ir, op);
        let op = ir.defining_op(value).filter(is_plain).ok_or(Unknown::Varies)?;
        let mut operands = Vec::new();
        for &operand in ir.operands(op) {
            operands.push(Some(tensor(&self.within(operand, steps - 1)?).ok_or(Unknown::Varies)?));
        }
        let is_byte = |it: &Tensor| it.element_type().is_integer() && it.byte_len() == it.len();
        if operands.iter().flatten().any(is_byte) {
            return Err(Unknown::Narrow);
        }
        let mut results =
            zip(ir.results(op), self.folder.fold(ir, op, &operands).unwrap_or_default());
        match results.find(|it| *it.0 == value).map(|it| it.1) {
            Some(Folded::Constant(result)) => {
                Elements::from_tensor(result).map(Attribute::from).map_err(|_| Unknown::Varies)
            }
            _ => Err(Unknown::Varies),
        }
    }

    /// The constant ops, and the ops on constants, that have been looked at.
    pub fn into_visited(self) -> HashSet<OpId> {
        self.known.keys().filter_map(|&value| self.ir.defining_op(value)).collect()
    }
}

pub(super) fn tensor(constant: &Attribute) -> Option<Tensor> {
    constant.to_tensor(LARGEST_SPLAT).ok()
}

/// Erases those of the `visited` ops that nothing needs any more. A constant that calls and loops still hand on,
/// with nothing to read it, becomes zeros, so that their signatures can stay.
pub(super) fn drop_idle(ir: &mut Ir, root: OpId, visited: &HashSet<OpId>) {
    for op in ir.post_order(root).into_iter().rev() {
        let only_forwards = ir.has(op, Trait::ForwardsValue) && is_pure(ir, op);
        let is_needless = (only_forwards || visited.contains(&op))
            && ir.results(op).iter().all(|&result| !ir.is_used(result));
        if is_needless {
            ir.erase_op(op);
        }
    }
    let routes = Routes::of(ir, root);
    let emptied = visited.iter().filter(|&&op| ir.contains(op)).filter_map(|&op| {
        let &[result] = ir.results(op) else { return None };
        let value = ir.constant(result).filter(|_| routes.is_idle(ir, result, visited))?;
        let (name, _) = ir.inherent_attributes(op).find(|it| *it.1 == value)?;
        let ty = value.ty().filter(|ty| ty.element() == Some(&opsmith_ir::Type::f32()))?;
        Some((op, name.to_owned(), Elements::new(ty.clone(), Tensor::scalar(0.0_f32)).ok()?))
    });
    for (op, name, zeros) in Vec::from_iter(emptied) {
        ir.set_attribute(op, &name, zeros.into());
    }
}
