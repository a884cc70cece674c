//! From a pass to the program that runs it. Passes that are alike, as in the layers of a model, share one.

use std::sync::Arc;

use opsmith_kernels::elementwise::{Program, ProgramBuilder, Value};
use opsmith_tensor::primitive::{Node, Primitive, Reducer};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{ElementType, Tensor};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Pass;
use crate::fusion::Fusion;
use crate::key::Key;
use crate::strided::{Strided, base_of};

/// About the memory that a program takes for each of its values.
const VALUE_BYTES: usize = 256;

/// Up to this many elements, any view is read as it lies.
const SMALL: usize = 1 << 10;

pub(super) struct Compiled {
    pub program: Arc<Program>,
    pub inputs: Vec<Node>,
    pub outputs: Vec<Node>,
}

/// How a program gets one of its values. Those are known by their index.
#[derive(Hash)]
enum Definition {
    Load {
        source: usize,
        offset: usize,
        axes: SmallVec<[(usize, isize); 4]>,
    },
    Constant(SmallVec<[u8; 16]>),
    Map(ScalarOp, SmallVec<[usize; 3]>),
    Reduce(Reducer, usize),
    Bitcast(usize),
    /// The elements of two values, side by side.
    Pair([usize; 2]),
}

struct Compiler<'a> {
    fusion: &'a Fusion<'a>,
    pass: &'a Pass,
    is_member: &'a dyn Fn(usize) -> bool,
    definitions: Vec<(Definition, ElementType)>,
    values: FxHashMap<Node, usize>,
    inputs: Vec<Node>,
}

/// The program's outputs are the members' results that anything else reads.
pub(super) fn compile(
    fusion: &Fusion<'_>,
    pass: &Pass,
    is_member: &dyn Fn(usize) -> bool,
) -> Option<Compiled> {
    let room = 2 * pass.members.len() + 1;
    let values = FxHashMap::with_capacity_and_hasher(room, Default::default());
    let (definitions, inputs) = (Vec::with_capacity(room), Vec::new());
    let mut compiler = Compiler { fusion, pass, is_member, definitions, values, inputs };
    // For each output: its value, and whether that has one element for each row.
    let (mut outputs, mut stored) = (Vec::new(), SmallVec::<[(usize, bool); 2]>::new());
    for &position in &pass.members {
        let (operation, result) = (fusion.operation(position), fusion.result(position));
        let mut operands = SmallVec::new();
        operation.operands.iter().for_each(|&operand| operands.push(compiler.value(operand)));
        let definition = match operation.primitive {
            Primitive::Map(op) => Definition::Map(op, operands),
            Primitive::Reduce { reducer, .. } => Definition::Reduce(reducer, operands[0]),
            Primitive::Concat { .. } => Definition::Pair([operands[0], operands[1]]),
            _ => Definition::Bitcast(operands[0]),
        };
        let each = if let Definition::Pair(_) = definition { 2 } else { 1 };
        let value = compiler.define(result, definition);
        if compiler.escapes(result) {
            stored.push((value, fusion.graph.type_of(result).count() != each * pass.count));
            outputs.push(result);
        }
    }
    let Compiler { definitions, inputs, .. } = compiler;
    let key = Key::of(("pass", pass.count, pass.columns, &definitions, &stored));
    let found = fusion.cx.holdings.get(key, || {
        let builder = ProgramBuilder::new(fusion.machine.isa, pass.count, pass.columns);
        Some((build(builder, &definitions, &stored)?, definitions.len() * VALUE_BYTES))
    })?;
    Some(Compiled { program: found.value, inputs, outputs })
}

fn build(
    mut builder: ProgramBuilder,
    definitions: &[(Definition, ElementType)],
    stored: &[(usize, bool)],
) -> Option<Program> {
    let mut values = Vec::<Value>::with_capacity(definitions.len());
    for &(ref definition, element) in definitions {
        values.push(match *definition {
            Definition::Load { source, offset, ref axes } => {
                builder.load(source, element, offset, axes)
            }
            Definition::Constant(ref bytes) => {
                builder.constant(Tensor::from_bytes(element, &[], bytes).ok()?)
            }
            Definition::Map(op, ref operands) => {
                let all = [0, 1, 2].map(|at| values[operands[at.min(operands.len() - 1)]]);
                builder.map(op, &all[..operands.len()], element).ok()?
            }
            Definition::Reduce(reducer, operand) => {
                builder.reduce(reducer, values[operand]).ok()?
            }
            Definition::Pair(both) => {
                let parts = both.map(|it| builder.bitcast(values[it], ElementType::F32));
                builder.map(ScalarOp::Complex, &parts, ElementType::C64).ok()?
            }
            Definition::Bitcast(operand) => builder.bitcast(values[operand], element),
        });
    }
    stored.iter().for_each(|&(value, per_row)| builder.store(values[value], per_row));
    Some(builder.finish())
}

impl Compiler<'_> {
    fn escapes(&self, node: Node) -> bool {
        let fusion = self.fusion;
        let stays = |node: Node| {
            !fusion.is_output(node) && fusion.users(node).iter().all(|&user| (self.is_member)(user))
        };
        let is_inner_view = |user: usize| {
            matches!(fusion.operation(user).primitive, Primitive::View(_))
                && stays(fusion.result(user))
        };
        fusion.is_output(node)
            || !fusion.users(node).iter().all(|&user| (self.is_member)(user) || is_inner_view(user))
    }

    fn define(&mut self, node: Node, definition: Definition) -> usize {
        self.values.insert(node, self.definitions.len());
        self.definitions.push((definition, self.fusion.graph.element(node)));
        self.definitions.len() - 1
    }

    fn value(&mut self, node: Node) -> usize {
        let (fusion, graph) = (self.fusion, self.fusion.graph);
        let base = if fusion.is_free(graph.position(node)) { base_of(graph, node) } else { node };
        let is_inner = (self.is_member)(graph.position(base));
        if let Some(&value) = self.values.get(if is_inner { &base } else { &node }) {
            return value;
        }
        let definition = match fusion.splat(node) {
            Some(scalar) => Definition::Constant(SmallVec::from_slice(scalar.bytes())),
            None => {
                let read = Some(fusion.strided(node)).filter(|read| self.is_readable(read));
                self.load(&read.unwrap_or_else(|| Strided::whole(graph, node)))
            }
        };
        self.define(node, definition)
    }

    /// Whether the pass can read a view as it lies, and about as fast as if a copy had made it.
    fn is_readable(&self, read: &Strided) -> bool {
        let axes = read.merged();
        let Some((&(size, stride), outer)) = axes.split_last() else { return true };
        let fits_rows =
            read.count() != self.pass.count || size.is_multiple_of(self.pass.columns.unwrap_or(1));
        let is_transposed = stride.abs() > 1 && outer.iter().any(|axis| axis.1 == 1);
        let is_crumbled = matches!(outer, [_, .., (rows, _)] if rows * size < 64);
        fits_rows && (read.count() <= SMALL || !(is_transposed || is_crumbled))
    }

    fn load(&mut self, read: &Strided) -> Definition {
        let source =
            self.inputs.iter().position(|&input| input == read.base).unwrap_or_else(|| {
                self.inputs.push(read.base);
                self.inputs.len() - 1
            });
        let mut axes = read.merged();
        axes.push((self.pass.count / read.count(), 0));
        Definition::Load { source, offset: read.offset, axes }
    }
}
