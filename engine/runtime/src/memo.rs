//! What ops have lowered to, so that a new plan lowers only those whose operands have changed.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use opsmith_ir::{Attribute, Ir, OpId, OpName, Type};
use opsmith_planner::Key;
use opsmith_tensor::primitive::{Graph, Node, Primitive, TensorType};
use opsmith_tensor::{Shelf, Tensor};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// A node of a fragment: the op's operands come first, and then the results of its operations.
type Local = u32;

struct Operation {
    primitive: Primitive,
    operands: SmallVec<[Local; 4]>,
    result: Option<TensorType>,
}

/// The primitives of one op.
pub(crate) struct Fragment {
    operations: Vec<Operation>,
    results: SmallVec<[Local; 4]>,
}

impl Fragment {
    /// The operations of `graph` from `first` on, if they are plain and read nothing but `operands`.
    pub fn cut(graph: &Graph, first: usize, operands: &[Node], results: &[Node]) -> Option<Self> {
        let own = &graph.operations()[first..];
        let base = own.iter().find_map(|it| it.results().next()).map_or(usize::MAX, Node::index);
        let locals = |nodes: &[Node]| {
            let mut locals = SmallVec::new();
            for node in nodes {
                let inner = node.index().checked_sub(base).map(|offset| operands.len() + offset);
                locals.push(inner.or_else(|| operands.iter().position(|it| it == node))? as Local);
            }
            Some(locals)
        };
        let mut operations = Vec::with_capacity(own.len());
        for operation in own {
            use Primitive::*;
            let primitive = match &operation.primitive {
                Input(_) | While { .. } | Case { .. } | Host { .. } => return None,
                Constant(value) => Constant(lasting(value)),
                plain => plain.clone(),
            };
            let result = operation.results().next().map(|node| graph.type_of(node).clone());
            operations.push(Operation {
                primitive,
                operands: locals(&operation.operands)?,
                result,
            });
        }
        Some(Self { operations, results: locals(results)? })
    }

    /// Adds it to `graph`, and gives the op's results.
    pub fn paste(&self, graph: &mut Graph, operands: &[Node]) -> SmallVec<[Node; 2]> {
        let mut nodes = SmallVec::<[Node; 32]>::from_slice(operands);
        for Operation { primitive, operands, result } in &self.operations {
            let mut read = SmallVec::<[Node; 4]>::new();
            operands.iter().for_each(|&at| read.push(nodes[at as usize]));
            graph
                .push(primitive.clone(), &read, result.clone())
                .results()
                .for_each(|it| nodes.push(it));
        }
        let mut results = SmallVec::new();
        self.results.iter().for_each(|&at| results.push(nodes[at as usize]));
        results
    }

    fn bytes(&self) -> usize {
        let constant = |operation: &Operation| match &operation.primitive {
            Primitive::Constant(value) if value.shelf().is_none_or(|shelf| shelf.depth() > 0) => {
                2 * size_of::<Tensor>() + value.len() * value.element_type().size()
            }
            _ => 0,
        };
        let tables = 2 * size_of::<(Key, Self)>() + size_of_val(&self.operations[..]) * 3 / 2;
        tables + self.operations.iter().map(constant).sum::<usize>()
    }
}

/// `value` with an identity by which all plans can share what they make of it.
fn lasting(value: &Tensor) -> Tensor {
    match value.shelf() {
        None if value.byte_len() > Shelf::SMALL => value.clone().shelved(1),
        _ => value.leased(),
    }
}

/// Ops of one kind lower alike.
pub(crate) type Kind = usize;

/// All that an op's `compute` sees of it.
type Description = (OpName, Vec<Option<Attribute>>, Vec<Type>, usize);

#[derive(Default)]
struct Tables {
    kinds: FxHashMap<OpId, Option<Kind>>,
    by_description: FxHashMap<Description, Kind>,
    /// Those that were used since the last turn, and their size. The others go at the next.
    recent: FxHashMap<Key, Arc<Fragment>>,
    recent_bytes: usize,
    earlier: FxHashMap<Key, Arc<Fragment>>,
}

/// A program's fragments, by the kind of op and what is known of its operands.
pub(crate) struct Memo {
    budget: usize,
    tables: Mutex<Tables>,
}

impl Tables {
    fn kind(&mut self, ir: &Ir, op: OpId) -> Option<Kind> {
        let fresh = self.kinds.len();
        *self.kinds.entry(op).or_insert_with(|| {
            let def = ir.definition(op)?;
            let types = Vec::from_iter(
                ir.types_of(ir.operands(op)).chain(ir.types_of(ir.results(op))).cloned(),
            );
            let is_plain =
                |ty: &Type| !ty.is_reference() && ty.storage().is_some_and(|it| it.is_plain());
            if !(types.iter().all(is_plain)
                && ir.regions(op).is_empty()
                && ir.symbol_references(op).is_empty())
            {
                return None;
            }
            // A hook may look at anything around its op.
            let has_hook =
                ir.hooks(op).is_some_and(|it| it.kernel.is_some() || it.infer_shapes.is_some());
            let sizes = (0..def.operands.len()).map(|group| ir.operand_group(op, group).len());
            if has_hook || def.compute.is_none() || sizes.filter(|&size| size != 1).count() > 1 {
                return Some(fresh);
            }
            let description =
                (ir.op_name(op).clone(), ir.slots(op).to_vec(), types, ir.operands(op).len());
            Some(*self.by_description.entry(description).or_insert(fresh))
        })
    }
}

impl Memo {
    pub fn new(budget: usize) -> Self {
        Self { budget, tables: Mutex::default() }
    }

    /// `None` for an op that is lowered each time.
    pub fn kind(&self, ir: &Ir, op: OpId) -> Option<Kind> {
        self.tables().kind(ir, op)
    }

    pub fn get(&self, key: &Key) -> Option<Arc<Fragment>> {
        let mut tables = self.tables();
        if let Some(fragment) = tables.recent.get(key) {
            return Some(Arc::clone(fragment));
        }
        let (key, fragment) = tables.earlier.remove_entry(key)?;
        tables.recent_bytes += fragment.bytes();
        tables.recent.insert(key, Arc::clone(&fragment));
        Some(fragment)
    }

    /// Gives the fragment that counts, which is an earlier one if another thread was first.
    pub fn insert(&self, key: Key, fragment: Fragment) -> Arc<Fragment> {
        let mut tables = self.tables();
        tables.recent_bytes += fragment.bytes();
        Arc::clone(tables.recent.entry(key).or_insert_with(|| Arc::new(fragment)))
    }

    /// Forgets the fragments that have not been used for a while, if it is over its budget. That is done
    /// between plans, so that one plan's fragments stay whatever their size.
    pub fn trim(&self) {
        let tables = &mut *self.tables();
        if tables.recent_bytes > self.budget / 2 {
            std::mem::swap(&mut tables.recent, &mut tables.earlier);
            tables.recent.clear();
            tables.recent_bytes = 0;
        }
    }

    fn tables(&self) -> MutexGuard<'_, Tables> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
