//! An op's operands, attributes and results as values of the `compute` language.

use std::sync::Arc;

use opsmith_compute::limits::MAX_ITEMS;
use opsmith_compute::{self as compute, Array, Encoding, Inputs, Program};
use opsmith_description::dialect::{Arity, DataKind, DialectDef, OpDef, ValueDef};
use opsmith_diagnostics::{Diagnostic, bail, ensure};
use opsmith_tensor::Shape;
use opsmith_tensor::primitive::{Graph, Node};

use crate::semantics::byte_floats;
use crate::{AttrKind, Attribute, Elements, Ir, OpId, Type, Value};

/// A dialect's [extension](crate::Dialect::with_extension) that says how its element types are encoded, so that
/// any op with a `compute` accepts them. It gives `None` for a type that it does not know.
#[derive(Clone, Copy, Debug)]
pub struct Encodings(pub fn(&Type) -> Option<Arc<dyn Encoding>>);

pub(super) struct Gatherer<'a> {
    ir: &'a Ir,
    op: OpId,
    /// One encoding for each type, so that tensors of one type are seen to be stored alike.
    encodings: Vec<(&'a Type, Arc<dyn Encoding>)>,
}

impl<'a> Gatherer<'a> {
    pub fn new(ir: &'a Ir, op: OpId) -> Self {
        Self { ir, op, encodings: Vec::new() }
    }

    /// What the type of a value says.
    pub fn declared(&mut self, value: Value) -> Array {
        let ty = value.ty(self.ir);
        let element = ty.element_or_self();
        // A reference stands for the tensor that it holds.
        let stored = match element.as_instance().and_then(|of| of.def().reference_to.as_ref()) {
            Some(held) => crate::constraint::build_type(self.ir.context(), held)
                .and_then(|held| held.storage()),
            None => ty.storage(),
        };
        let mut array = Array::new(stored, Shape::of_type(ty));
        if let Some(odd) = element.odd_integer() {
            return array.with_odd(odd);
        }
        if element.as_instance().is_some() || element.as_byte_float().is_some() {
            let known =
                self.encodings.iter().find(|it| it.0 == element).map(|it| Arc::clone(&it.1));
            array.encoding = known.or_else(|| {
                let mut finders = self.ir.context().extensions();
                let encoding = byte_floats::encoding(element)
                    .or_else(|| finders.find_map(|Encodings(find)| find(element)))?;
                self.encodings.push((element, Arc::clone(&encoding)));
                Some(encoding)
            });
            array.element = array.encoding.as_ref().map(|it| it.expressed()).or(array.element);
        }
        array
    }

    /// Refuses a result that no tensor can hold.
    pub fn check_results(&mut self) -> Result<(), Diagnostic> {
        for &result in self.ir.results(self.op) {
            let can_run =
                self.declared(result).element.is_some() || result.ty(self.ir).is_reference();
            ensure!(can_run, Unsupported: "cannot run with a result of type {}", result.ty(self.ir));
        }
        Ok(())
    }

    /// `operand` is told whether the program assigns to it.
    pub fn inputs(
        &mut self,
        program: &Program,
        mut operand: impl FnMut(&mut Self, Value, bool) -> Result<Array, Diagnostic>,
    ) -> Result<Inputs, Diagnostic> {
        let (ir, op) = (self.ir, self.op);
        let (Some(def), Some(dialect)) = (ir.definition(op), ir.dialect(op)) else {
            bail!("is not registered")
        };
        let (mut inputs, mut place) = (Inputs::default(), 0);
        for (group, declared) in def.operands.iter().enumerate() {
            let mut members = Vec::new();
            for &member in ir.operand_group(op, group) {
                let array = operand(self, member, program.variables().contains(&group))?;
                members.push(Array { operand: Some((group, place)), ..array }.into());
                place += 1;
            }
            inputs.operands.push(grouped(declared, members));
        }
        inputs.attributes.resize(def.attributes.len(), compute::Value::Absent);
        for &slot in program.attributes() {
            inputs.attributes[slot] = self.attribute(dialect.def(), def, slot)?;
        }
        for (group, declared) in def.results.iter().enumerate() {
            let members =
                ir.result_group(op, group).iter().map(|&result| self.declared(result).into());
            inputs.results.push(grouped(declared, members.collect()));
        }
        Ok(inputs)
    }

    fn attribute(
        &self,
        dialect: &DialectDef,
        def: &OpDef,
        slot: usize,
    ) -> Result<compute::Value, Diagnostic> {
        let default = || self.ir.context().defaults(self.ir.op_name(self.op)).get(slot)?.as_ref();
        let (declared, value) =
            (&def.attributes[slot], self.ir.slot(self.op, slot).or_else(default));
        let converted = convert(dialect, &declared.kind, value);
        match converted.map_err(|cause| {
            cause.prefixed(&format!("cannot compute with `{}`: ", declared.name))
        })? {
            compute::Value::Integer(number) => Ok(compute::Value::untyped_integer(number)),
            other => Ok(other),
        }
    }
}

/// `declared` as the tensor at `node`.
pub(super) fn with_node(declared: Array, graph: &Graph, node: Node) -> Array {
    let found = graph.type_of(node);
    let element = if declared.encoding.is_some() { declared.element } else { Some(found.element) };
    Array { element, shape: Shape::of_sizes(&found.shape), node: Some(node), ..declared }
}

fn grouped(group: &ValueDef, mut members: Vec<compute::Value>) -> compute::Value {
    match group.arity {
        Arity::Single | Arity::Optional => members.pop().unwrap_or_default(),
        _ => members.into_iter().collect(),
    }
}

/// An attribute of the kind that `dialect` declares for it.
fn convert(
    dialect: &DialectDef,
    kind: &DataKind,
    attribute: Option<&Attribute>,
) -> Result<compute::Value, Diagnostic> {
    use compute::Value::{Absent, Bool, Integer, Record};
    let attribute = match (kind, attribute) {
        (DataKind::Unit, _) => {
            return Ok(Bool(attribute.is_some_and(|it| it.as_bool() != Some(false))));
        }
        (DataKind::Optional(inner), Some(held)) => {
            return convert(
                dialect,
                inner,
                held.as_array().map_or(attribute, <[Attribute]>::first),
            );
        }
        (_, None) => return Ok(Absent),
        (_, Some(attribute)) => attribute,
    };
    if let DataKind::Enum(id) | DataKind::EnumAttribute(id, _) = kind {
        let inner = attribute.as_instance().and_then(|of| of.parameters().first()?.as_ref());
        let number = inner.unwrap_or(attribute).as_i128().map(|number| number as u64);
        let case = dialect[*id].cases.iter().find(|case| Some(case.value) == number);
        return Ok(case.map_or(Absent, |case| compute::Value::text(&*case.text)));
    }
    let item_kind = if let DataKind::Array(inner) = kind { inner } else { &DataKind::Attribute };
    Ok(match attribute.kind() {
        AttrKind::Unit => Bool(true),
        AttrKind::Integer { value, .. } => attribute.as_bool().map_or(Integer(*value), Bool),
        AttrKind::String { bytes, .. } => compute::Value::text(bytes),
        AttrKind::Type(ty) => match ty.element_or_self().stored_as() {
            Some(element) => compute::Value::Type(element),
            None => Record([("name".to_owned(), compute::Value::text(ty.to_string()))].into()),
        },
        AttrKind::Array(items) => items
            .iter()
            .map(|it| convert(dialect, item_kind, Some(it)))
            .collect::<Result<_, _>>()?,
        AttrKind::Dense(elements) | AttrKind::DenseArray(elements) => listed(dialect, elements)?,
        AttrKind::Dictionary(entries) => {
            let field = |(name, value): (&str, _)| {
                Ok((name.to_owned(), convert(dialect, item_kind, Some(value))?))
            };
            Record(entries.iter().map(field).collect::<Result<_, Diagnostic>>()?)
        }
        AttrKind::Dialect(instance) => {
            let (own, mut fields) = (instance.definition().dialect(), Vec::new());
            for (parameter, value) in instance.def().parameters.iter().zip(instance.parameters()) {
                fields.push((
                    parameter.name.to_string(),
                    convert(own, &parameter.kind, value.as_ref())?,
                ));
            }
            match &instance.def().parameters[..] {
                [only] if matches!(only.kind, DataKind::Enum(_)) => fields.remove(0).1,
                _ => Record(fields.into()),
            }
        }
        // Anything else can only be told from what is absent.
        _ => attribute.as_f64().map_or(Record([].into()), compute::Value::float),
    })
}

/// The elements as lists within lists.
fn listed(dialect: &DialectDef, elements: &Elements) -> Result<compute::Value, Diagnostic> {
    let shape = elements.ty().static_shape().unwrap_or_else(|| [elements.len()].as_slice().into());
    let lists = shape
        .iter()
        .take_while(|&&size| size > 0)
        .fold(1_usize, |count, &size| count.saturating_mul(size));
    ensure!(lists <= MAX_ITEMS, OverLimit: "it has more than {MAX_ITEMS} elements");
    let items = (0..elements.len())
        .map(|at| convert(dialect, &DataKind::Attribute, elements.get(at).as_ref()));
    Ok(compute::Value::nested(&items.collect::<Result<Vec<_>, _>>()?, &shape))
}
