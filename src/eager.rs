//! Runs single ops by name, with no program.
//!
//! ```
//! use opsmith::eager::Eager;
//! use opsmith::ir::Attribute;
//! use opsmith::Tensor;
//!
//! let eager = Eager::new()?;
//! let row = Tensor::new(&[1, 2], vec![3.0_f32, 4.0])?;
//! let product = eager.op("MatMul").input(row.clone()).input(row);
//! let results = product.attribute("transpose_b", Attribute::bool(true)).run()?;
//! assert_eq!(results[0].as_slice::<f32>()?, [25.0]);
//! # Ok::<(), opsmith::Diagnostic>(())
//! ```

use std::collections::HashMap;
use std::iter::zip;
use std::sync::{Mutex, PoisonError};

use crate::description::{Arity, OpDef};
use crate::ir::{
    Attribute, Context, Dictionary, InsertPoint, Ir, OpName, OpState, SYMBOL_NAME, Type,
};
use crate::{Diagnostic, Diagnostics, ElementType, Source, Tensor, bail, ensure};
use opsmith_tensorflow::derived::{self, Deriver};

use crate::program::{Loader, Module};
use crate::{Function, Options};

/// When this many kinds of call are kept, all are forgotten but those that stand for a resource.
const KEPT: usize = 4096;

/// The name of the function that holds the op, which a user's is unlikely to have.
const ENTRY: &str = "eager op";

/// An op with its attributes and the element types of each group of its operands.
type Kind = (OpName, Dictionary, Vec<Vec<ElementType>>);

/// Runs TensorFlow's ops one at a time, and keeps their plans. Many threads may share it.
///
/// A variable or table lives as long as a tensor holds its handle, which is passed like any other.
pub struct Eager {
    loader: Loader,
    /// A module of the functions that attributes may name.
    library: Source,
    deriver: Mutex<Deriver>,
    functions: Mutex<HashMap<Kind, Function>>,
}

/// One op that is being put together. Nothing is checked until it is [`run`](Self::run).
#[derive(Clone, Debug)]
#[must_use]
pub struct Op<'a> {
    eager: &'a Eager,
    name: OpName,
    attributes: Dictionary,
    /// The tensors of each group, and whether they were given as a list.
    inputs: Vec<(Vec<Tensor>, bool)>,
}

impl Eager {
    /// With the default [`Options`].
    pub fn new() -> Result<Self, Diagnostic> {
        Self::with_options(Options::new())
    }

    /// With the dialects, threads and limits of `options`.
    pub fn with_options(options: Options) -> Result<Self, Diagnostic> {
        let mut loader = options.loader();
        loader.thread_pool = Some(loader.pool()?);
        let deriver = Mutex::new(Deriver::new(&loader.context)?);
        let library = Source::new("<functions>", "module {}");
        Ok(Self { loader, library, deriver, functions: Mutex::default() })
    }

    /// The same with the functions of this MLIR text, which attributes such as the `body` of `While`
    /// may name.
    pub fn with_functions(self, library: Source) -> Result<Self, Diagnostics> {
        let mut ir = Ir::new(self.context());
        let module = ir.parse(&library)?;
        ir.verify(module)?;
        Ok(Self { library, functions: Mutex::default(), ..self })
    }

    /// The dialects, whose `parse_attribute` makes any attribute from its text.
    pub fn context(&self) -> &Context {
        &self.loader.context
    }

    /// Starts on the op of this name, such as `MatMul` or `tf.MatMul`.
    pub fn op(&self, name: &str) -> Op<'_> {
        let dialect = if name.contains('.') { "" } else { "tf." };
        let name = self.loader.context.op_name(&format!("{dialect}{name}"));
        Op { eager: self, name, attributes: Dictionary::new(), inputs: Vec::new() }
    }

    fn function(&self, kind: Kind, def: &OpDef) -> Result<Function, Diagnostic> {
        let functions = || self.functions.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(function) = functions().get(&kind) {
            return Ok(function.clone());
        }
        let (state, operands) =
            self.describe(&kind, def).map_err(|it| it.prefixed(&format!("'{}' op ", kind.0)))?;
        let program = self.loader.start(self.module(state, &operands)?);
        let function = program.map_err(|faults| faults[0].clone())?.function(ENTRY)?;
        // A resource with no name is a new one each time.
        let name = kind.1.get("shared_name").and_then(Attribute::as_bytes).unwrap_or_default();
        if def.slot("shared_name").is_none() || !name.is_empty() {
            let mut functions = functions();
            if functions.len() >= KEPT {
                functions.retain(|(_, attributes, _), _| attributes.get("shared_name").is_some());
            }
            return Ok(functions.entry(kind).or_insert(function).clone());
        }
        Ok(function)
    }

    /// The op with no operands yet, and the types of each group of those.
    fn describe(
        &self,
        (name, given, stored): &Kind,
        def: &OpDef,
    ) -> Result<(OpState, Vec<Vec<Type>>), Diagnostic> {
        let known =
            def.attributes.iter().map(|it| &*it.name).chain(def.derived.iter().map(|it| &*it.name));
        let known: Vec<&str> =
            known.chain(derived::content_attributes(def).map(|it| -> &str { it })).collect();
        if let Some((unknown, _)) = given.iter().find(|(name, _)| !known.contains(name)) {
            return Err(
                Diagnostic::error(format!("has no attribute `{unknown}`")).suggest(unknown, known)
            );
        }
        let mut deriver = self.deriver.lock().unwrap_or_else(PoisonError::into_inner);
        let mut operands = Vec::new();
        for (at, group) in stored.iter().enumerate() {
            let elements = group
                .iter()
                .enumerate()
                .map(|(index, &it)| deriver.operand_element(name, given, (at, index), it));
            operands.push(
                elements.map(|it| it.map(Type::unranked_tensor)).collect::<Result<Vec<_>, _>>()?,
            );
        }
        let mut attributes = Dictionary::new();
        deriver.derive(def, &operands, &[], &mut attributes)?;
        for (name, value) in given.iter() {
            if let Some(derived) = attributes.insert(name, value.clone()).filter(|it| it != value) {
                bail!("is given `{name}` = {value}, but its inputs make that {derived}");
            }
        }
        let mut state = OpState::new(name.clone());
        deriver.results(name, &attributes)?.iter().for_each(|types| state.add_result_group(types));
        state.add_attributes(derived::stored(def, attributes));
        Ok((state, operands))
    }

    /// The library, with a function that is that one op.
    fn module(&self, mut state: OpState, operands: &[Vec<Type>]) -> Result<Module, Diagnostic> {
        let mut ir = Ir::new(&self.loader.context);
        let named = |name: &str| OpState::new(self.loader.context.op_name(name));
        let (module, body) = (ir.parse(&self.library)?, ir.create_region());
        let Some(top_block) = ir.body(module) else { bail!("the functions are in no module") };
        let block = ir.create_block(body, operands.concat());
        let mut arguments = ir.arguments(block);
        for group in operands {
            state.add_operand_group(arguments.split_off(..group.len()).unwrap_or_default());
        }
        let ty = Type::function(operands.concat(), state.result_types.clone());
        let mut builder = ir.builder(InsertPoint::End(block));
        let op = builder.create(state);
        let results = builder.results(op).to_vec();
        builder.create(named("func.return").with_operands(results));
        let main = named("func.func").with_attribute(SYMBOL_NAME, Attribute::string(ENTRY));
        builder
            .in_block(top_block)
            .create(main.with_attribute("function_type", ty).with_region(body));
        Ok(Module::new(ir, module))
    }
}

impl Op<'_> {
    /// Adds the next input.
    pub fn input(mut self, tensor: Tensor) -> Self {
        self.inputs.push((vec![tensor], false));
        self
    }

    /// Adds the next input, which is a list, such as the `values` of `ConcatV2`.
    pub fn input_list(mut self, tensors: impl IntoIterator<Item = Tensor>) -> Self {
        self.inputs.push((tensors.into_iter().collect(), true));
        self
    }

    /// Sets an attribute. Those that follow from the inputs, such as `T` and `N`, need not be set.
    pub fn attribute(mut self, name: &str, value: impl Into<Attribute>) -> Self {
        self.attributes.insert(name, value.into());
        self
    }

    /// Checks the op against its spec, runs it, and gives all its results.
    pub fn run(self) -> Result<Vec<Tensor>, Diagnostic> {
        let Self { eager, name, attributes, inputs } = self;
        let Some(def) = name.def() else {
            let known = eager
                .loader
                .context
                .dialects()
                .iter()
                .flat_map(|it| &it.def().ops)
                .map(|op| &*op.name);
            return Err(
                Diagnostic::error(format!("there is no op `{name}`")).suggest(name.as_str(), known)
            );
        };
        let wanted = || Vec::from_iter(def.operands.iter().map(|group| &*group.name)).join(", ");
        ensure!(
            inputs.len() == def.operands.len(),
            "'{name}' op takes ({}), but is given {} inputs",
            wanted(),
            inputs.len()
        );
        for (group, &(_, is_list)) in zip(def.operands.iter(), &inputs) {
            ensure!(
                !is_list || group.arity != Arity::Single,
                "'{name}' op takes one tensor as `{}`, not a list",
                group.name
            );
        }
        let stored =
            inputs.iter().map(|(group, _)| group.iter().map(Tensor::element_type).collect());
        let function = eager.function((name.clone(), attributes, stored.collect()), def)?;
        function.call(inputs.into_iter().flat_map(|(group, _)| group))
    }
}

impl std::fmt::Debug for Eager {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Eager").finish_non_exhaustive()
    }
}
