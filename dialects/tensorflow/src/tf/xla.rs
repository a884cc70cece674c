//! `XlaCallModule`: a call of a StableHLO function, in the same module or in one that the op holds.

use opsmith_engine::ir::{Attribute, InsertPoint, OpState, SymbolRef};
use opsmith_engine::semantics::{Kernel, Sequence};
use opsmith_engine::{Diagnostics, ErrorKind};
use rustc_hash::FxHashMap;

use super::build::{all, embed_module};
use super::control::function_named;
use super::prelude::*;

const NEWEST_VERSION: i64 = 10;

const ENTRY: &str = "_entry_function";
/// In place of an entry: a function outside the module that the op is in.
const OUTER_ENTRY: &str = "_outer_function";
/// Why the module could not be read.
const REFUSAL: &str = "_refusal";

/// The attributes that decide what a module becomes. Ops that agree in them share it.
const MAKINGS: [&str; 4] = ["module", "platforms", "function_list", "disabled_checks"];

/// Reads each op's module, and puts it beside the function that calls it. Its `main` becomes the op's
/// entry function, and is planned together with the ops around the call.
pub(crate) fn embed_modules(ir: &mut Ir, root: OpId) -> Result<(), Diagnostics> {
    #[allow(clippy::mutable_key_type, reason = "an attribute's hash never changes")]
    let mut known = FxHashMap::default();
    for (index, op) in all::<XlaCallModuleOp>(ir, root).into_iter().enumerate() {
        let Some(table) = ir.nearest_symbol_table(op.id()) else { continue };
        let makings = MAKINGS.map(|name| ir.attribute(op.id(), name).cloned());
        let bytes = makings[0].as_ref().and_then(Attribute::as_bytes).unwrap_or_default();
        if bytes.is_empty()
            || ir.attribute(op.id(), ENTRY).is_some()
            || op.version(ir) > NEWEST_VERSION
        {
            continue;
        }
        let (key, value) = match known.get(&(table, makings.clone())).cloned() {
            Some(found) => found,
            None => match embed(ir, op, index) {
                Ok(entry) => (ENTRY, Attribute::from(entry)),
                // The functions that do not reach it can still run.
                Err(errors) if errors.iter().all(|it| it.kind() == ErrorKind::Unsupported) => {
                    (REFUSAL, Attribute::string(errors.first().map_or("", |it| it.message())))
                }
                Err(errors) => return Err(errors),
            },
        };
        known.insert((table, makings), (key, value.clone()));
        ir.set_attribute(op.id(), key, value);
        ir.set_attribute(op.id(), "module", Attribute::string(""));
    }
    Ok(())
}

fn embed(ir: &mut Ir, op: XlaCallModuleOp, index: usize) -> Result<SymbolRef, Diagnostics> {
    let (module, entry) = embed_module(ir, op.id(), "module", &format!("xla_module_{index}"))?;
    let checks_shapes = !is_disabled(op, ir, "shape_assertions");
    for inner in Vec::from_iter(ir.walk(module).filter(|&it| ir.regions(it).is_empty())) {
        match ir.attribute(inner, "call_target_name").and_then(Attribute::as_str) {
            Some("shape_assertion") if !checks_shapes && ir.results(inner).is_empty() => {
                ir.erase_op(inner)
            }
            Some("tf.call_tf_function") => call_back(ir, op, inner)?,
            _ => {}
        }
    }
    // The dialect of the module drops the branches of other platforms by this.
    if let (Some(main), Ok(Some(platform))) = (ir.symbol_in(module, "main"), platform_index(op, ir))
    {
        ir.set_attribute(main, "jax.platform_index", Attribute::i64(platform as i64));
    }
    Ok(entry)
}

/// Replaces what `jax2tf.call_tf` wrote in the module of `op` by a call of one in its `function_list`.
fn call_back(ir: &mut Ir, op: XlaCallModuleOp, call: OpId) -> Result<(), Diagnostic> {
    let setting = |name| ir.attribute(call, "tf.backend_config")?.as_dictionary()?.get(name);
    let index = setting("called_index").and_then(|it| usize::try_from(it.as_i64()?).ok());
    let function = index.and_then(|it| ir.attribute(op.id(), "function_list")?.as_array()?.get(it));
    let Some(function) = function.cloned() else {
        return Err(ir.error(call, "calls a function that is not in `function_list`"));
    };
    // Effects run in the order of their ops, so a token only passes by.
    let has_token = setting("has_token_input_output").and_then(Attribute::as_bool) == Some(true);
    let (operands, results) = (ir.operands(call), ir.results(call));
    let tokens = usize::from(has_token && !operands.is_empty() && !results.is_empty());
    let mut values = operands[..tokens].to_vec();
    let state = OpState::new(ir.op_name(op.id()).clone())
        .with_operands(operands[tokens..].iter().copied())
        .with_results(ir.types_of(&results[tokens..]).cloned())
        .with_attribute("version", Attribute::i64(NEWEST_VERSION))
        .with_attribute("module", Attribute::string(""))
        .with_attribute("Sout", Attribute::array([]))
        .with_attribute(OUTER_ENTRY, function)
        .at(ir.location(call).clone());
    let replacement = ir.builder(InsertPoint::Before(call)).create(state);
    values.extend(ir.results(replacement));
    ir.replace_op(call, &values);
    Ok(())
}

fn is_disabled(op: XlaCallModuleOp, ir: &Ir, check: &str) -> bool {
    op.disabled_checks(ir).iter().any(|it| it.eq_ignore_ascii_case(check))
}

/// The number that the function takes first, if it is for several platforms.
fn platform_index(op: XlaCallModuleOp, ir: &Ir) -> Result<Option<usize>, Diagnostic> {
    let platforms = op.platforms(ir);
    match platforms.iter().position(|name| name.eq_ignore_ascii_case("cpu")) {
        _ if platforms.len() < 2 => Ok(None),
        None if !is_disabled(op, ir, "platform") => {
            bail!("for the platforms {platforms:?}, of which none is the CPU")
        }
        cpu => Ok(Some(cpu.unwrap_or(0))),
    }
}

verifier!([XlaCallModuleOp], |op, ir| {
    let listed = ir.attribute(op.id(), "function_list").and_then(Attribute::as_array);
    let mut symbols = listed.unwrap_or_default().iter().filter_map(Attribute::as_symbol_ref);
    symbols.try_for_each(|symbol| function_named(ir, op.id(), symbol).map(drop))
});

/// The function that the op calls, which has a body.
pub(super) fn function(op: XlaCallModuleOp, ir: &Ir) -> Result<OpId, Diagnostic> {
    let version = op.version(ir);
    ensure!(
        version <= NEWEST_VERSION,
        "of version {version}, where {NEWEST_VERSION} is the newest that is known"
    );
    ensure!(op.dim_args_spec(ir).is_empty(), "with `dim_args_spec`");
    platform_index(op, ir)?;
    if let Some(cause) = ir.attribute(op.id(), REFUSAL).and_then(Attribute::as_str) {
        bail!("[{cause}]");
    }
    let symbol = |name| ir.attribute(op.id(), name).and_then(Attribute::as_symbol_ref);
    let outside = || ir.parent_op(ir.nearest_symbol_table(op.id())?);
    let found = symbol(ENTRY).zip(Some(op.id())).or_else(|| symbol(OUTER_ENTRY).zip(outside()));
    let Some((symbol, from)) = found else { bail!("with neither a `module` nor an `{ENTRY}`") };
    let function = ir.resolve_symbol(from, symbol).filter(|&it| ir.function_type(it).is_some());
    match function.filter(|&function| ir.body(function).is_some()) {
        Some(function) => Ok(function),
        None => bail!("with no function @{}", symbol.nested.last().unwrap_or(&symbol.root)),
    }
}

fn entry(op: XlaCallModuleOp, ir: &Ir) -> Result<Sequence, Diagnostic> {
    Sequence::of_region(ir, ir.regions(function(op, ir)?)[0])
}

impl Kernel<XlaCallModuleOp> for Hooks {
    fn lower(op: XlaCallModuleOp, cx: &mut Lowering<'_>) -> Result<Vec<Node>, Diagnostic> {
        let ir = cx.ir();
        let (mut body, mut arguments) = (entry(op, ir)?, cx.operands(op.args(ir))?);
        // In front of the op's own values come the index of the platform, if there is a choice, and
        // tokens. Those are the only values that are no tensors.
        let is_token = |value: &Value| value.ty(ir).as_instance().is_some();
        body.results.retain(|result| !is_token(result));
        let (platform, extra) =
            (platform_index(op, ir)?, body.parameters.len().saturating_sub(arguments.len()));
        for (index, parameter) in body.parameters[..extra].iter().enumerate() {
            let node = match (parameter.ty(ir).storage(), platform) {
                (Some(element), _) if is_token(parameter) => cx.zeros(element, &[])?,
                (Some(element), Some(cpu)) if index == 0 => cx.number(element, cpu as f64)?,
                _ => bail!(
                    "passes {} arguments to a function that takes {}",
                    op.args(ir).len(),
                    body.parameters.len()
                ),
            };
            arguments.insert(index, node);
        }
        for (&argument, parameter) in zip(&arguments, &body.parameters) {
            let (found, wanted) = (cx.type_of(argument), parameter.ty(ir));
            let fits = wanted.storage() == Some(found.element)
                && Shape::of_type(wanted).admits(&found.shape);
            ensure!(fits, "passes a {found} to a function that takes a {wanted}");
        }
        let body = cx.sequence(body)?;
        cx.call(&body, &arguments)
    }

    fn obstacle(op: XlaCallModuleOp, ir: &Ir) -> Option<String> {
        entry(op, ir).err().map(|cause| cause.message().to_owned())
    }
}
