//! The bodies of generated builders.

use opsmith_description::dialect::{Arity, DialectDef, OpDef};
use opsmith_diagnostics::{Diagnostic, bail};

use super::codec::{self, Encode, Format};
use crate::hooks::{Data, Op};
use crate::semantics::Shapes;
use crate::{Attribute, BlockId, Builder, Definition, Instance, Ir, OpId, OpState, Type, Value};

/// The ways in which a group of `T` is given.
pub trait Group<T> {
    /// One list, unless the group is a `VariadicOfVariadic`.
    fn lists(&self) -> Vec<&[T]>;
}

macro_rules! single {
    ($($ty:ty),+) => {$(
        impl Group<$ty> for $ty {
            fn lists(&self) -> Vec<&[$ty]> {
                vec![std::slice::from_ref(self)]
            }
        }
    )+};
}

single!(Value, Type, BlockId);

impl<T> Group<T> for Option<T> {
    fn lists(&self) -> Vec<&[T]> {
        vec![self.as_slice()]
    }
}

impl<T> Group<T> for &[T] {
    fn lists(&self) -> Vec<&[T]> {
        vec![self]
    }
}

impl Group<Value> for &[&[Value]] {
    fn lists(&self) -> Vec<&[Value]> {
        self.to_vec()
    }
}

/// An op whose parts are being gathered. Groups come in the order of the description.
pub struct Draft {
    dialect: &'static DialectDef,
    index: usize,
    operands: Vec<Vec<Value>>,
    results: Vec<Vec<Type>>,
    slots: Vec<(usize, Option<Attribute>)>,
    successors: Vec<BlockId>,
    regions: usize,
}

impl Draft {
    pub fn of<O: Op>() -> Self {
        Self::new(O::DIALECT(), O::INDEX)
    }

    fn new(dialect: &'static DialectDef, index: usize) -> Self {
        let regions =
            dialect.ops[index].regions.iter().filter(|it| it.arity == Arity::Single).count();
        let (operands, results, slots, successors) = Default::default();
        Self { dialect, index, operands, results, slots, successors, regions }
    }

    fn def(&self) -> &'static OpDef {
        &self.dialect.ops[self.index]
    }

    pub fn operands(mut self, values: impl Group<Value>) -> Self {
        let lists = values.lists();
        if let Arity::VariadicOfVariadic(slot) = self.def().operands[self.operands.len()].arity {
            let sizes: Vec<_> = lists.iter().map(|list| list.len() as i32).collect();
            self.slots.push((slot, Some(Attribute::dense_array(&sizes))));
        }
        self.operands.push(lists.concat());
        self
    }

    pub fn results(mut self, types: impl Group<Type>) -> Self {
        self.results.push(types.lists().concat());
        self
    }

    pub fn attribute(mut self, slot: usize, value: impl Encode) -> Self {
        self.slots.push((slot, codec::encode_slot(self.dialect, self.index, slot, &value)));
        self
    }

    pub fn successors(mut self, blocks: impl Group<BlockId>) -> Self {
        self.successors.extend(blocks.lists().concat());
        self
    }

    pub fn regions(mut self, count: usize) -> Self {
        self.regions += count;
        self
    }

    pub fn build<O: Op>(self, builder: &mut Builder<'_>) -> Result<O, Diagnostic> {
        let refused = |error: Diagnostic| error.prefixed(&format!("cannot build `{}`: ", O::NAME));
        self.create(builder).map(O::from_id_unchecked).map_err(refused)
    }

    fn create(self, builder: &mut Builder<'_>) -> Result<OpId, Diagnostic> {
        let (def, dialect) = (self.def(), self.dialect);
        let Some(registered) = builder.context().dialect_of(dialect) else {
            bail!("its dialect `{}` is not registered in this context", dialect.name);
        };
        let name = registered.op_name(self.index);
        let mut state = OpState::new(name.clone());
        for (slot, value) in self.slots {
            state.slots_mut()[slot] = codec::finish_slot(builder.context(), &name, slot, value);
        }
        builder.fill_defaults(&mut state);
        self.operands.iter().for_each(|group| state.add_operand_group(group));
        self.results.iter().for_each(|group| state.add_result_group(group));
        state.successors = self.successors;

        let mut refine: Option<Refine> = None;
        if self.results.len() < def.results.len() {
            let types = if let Some(infer) = name.hooks().and_then(|hooks| hooks.infer_types) {
                refine = (!def.shapes.is_empty()).then_some(refine_results);
                infer(&state, builder)?
            } else if def.result_types_follow(|id| &dialect[id]) {
                crate::constraint::result_types(builder, &state)?
            } else if def.result_types_follow_from_semantics() {
                refine = Some(refine_results);
                unranked_results(builder, def, &state)?
            } else if def.compute.as_ref().is_some_and(|compute| compute.gives_types) {
                refine = Some(compute_results);
                vec![Type::none(); def.results.len()]
            } else {
                bail!("its result types come from an `InferTypes` hook, which is not bound");
            };
            match &types[..] {
                types if types.len() == def.results.len() => {
                    types.chunks(1).for_each(|ty| state.add_result_group(ty))
                }
                types => state.result_types = types.to_vec(),
            }
        }
        state.regions = (0..self.regions).map(|_| builder.create_region()).collect();
        let point = builder.point;
        let op = builder.create(state);
        if let Some(Err(error)) = refine.map(|refine| refine(builder, op)) {
            builder.erase_op(op);
            builder.point = point;
            return Err(error);
        }
        Ok(op)
    }
}

/// Results with the element types of their operands, as tensors if any operand is one.
fn unranked_results(ir: &Ir, def: &OpDef, state: &OpState) -> Result<Vec<Type>, Diagnostic> {
    let on_tensors = state.operands.iter().any(|operand| operand.ty(ir).is_tensor());
    let result = |index| {
        let source = def.element_source(index).and_then(|group| state.operand_group(group).first());
        let Some(source) = source else {
            bail!("no operand gives the element type of result {index}")
        };
        Ok(if on_tensors {
            Type::unranked_tensor(source.element(ir).clone())
        } else {
            source.ty(ir).clone()
        })
    };
    (0..def.results.len()).map(result).collect()
}

/// Completes the result types of an op that was just made.
type Refine = fn(&mut Ir, OpId) -> Result<(), Diagnostic>;

/// Gives the results the types that the op's `compute` finds.
fn compute_results(ir: &mut Ir, op: OpId) -> Result<(), Diagnostic> {
    let types = Shapes::of_types(ir).computed_types(op)?;
    ir.results(op).to_vec().into_iter().zip(types).for_each(|(result, ty)| ir.set_type(result, ty));
    Ok(())
}

/// Gives unranked results the shapes that the op's shape function finds.
fn refine_results(ir: &mut Ir, op: OpId) -> Result<(), Diagnostic> {
    let facts = Shapes::of_types(ir).infer(op)?;
    for (result, fact) in ir.results(op).to_vec().into_iter().zip(facts) {
        let is_unranked = result.ty(ir).is_tensor() && result.rank(ir).is_none();
        if let Some(extents) = fact.shape.extents().filter(|_| is_unranked) {
            ir.set_type(result, Type::tensor(&extents, result.element(ir).clone()));
        }
    }
    Ok(())
}

/// A type or attribute whose parameters are being gathered, in order.
pub struct Parameters {
    definition: Definition,
    values: Vec<Option<Attribute>>,
}

impl Parameters {
    pub fn of<D: Data>() -> Self {
        Self { definition: super::macros::definition::<D>(), values: Vec::new() }
    }

    pub fn with(mut self, value: impl Encode) -> Self {
        let kind = &self.definition.def().parameters[self.values.len()].kind;
        self.values.push(value.encode(Format { kind, dialect: self.definition.dialect() }));
        self
    }

    pub fn finish<D: Data>(self) -> D {
        D::from_instance_unchecked(Instance::new(self.definition, self.values))
    }
}
