//! One function of a program, and calls of it.

use std::iter::zip;
use std::sync::Arc;
use std::time::{Duration, Instant};

use opsmith_diagnostics::{Diagnostic, ErrorKind};
use opsmith_ir::OpId;
use opsmith_ir::semantics::Sequence;
use opsmith_runtime::{Cancel, Control, Profile, check_runnable};
use opsmith_tensor::primitive::{Cell, Routine};
use opsmith_tensor::{Handle, Tensor};

use super::{Executable, Port, Ports};

/// A function or signature of a program, of which every op can run.
///
/// The first call with some input shapes makes a plan, and later ones use it again. A clone is cheap.
#[derive(Clone)]
pub struct Function {
    program: Executable,
    signature: Arc<Signature>,
    cancel: Option<Cancel>,
    deadline: Option<Instant>,
}

struct Signature {
    name: String,
    op: OpId,
    routine: Routine,
    inputs: Vec<Port>,
    outputs: Vec<Port>,
}

impl Function {
    pub(super) fn new(program: Executable, name: &str, op: OpId) -> Result<Self, Diagnostic> {
        let ir = &program.0.ir;
        let body = ir.body(op).and_then(|block| ir.block_region(block));
        let Some(region) = body.filter(|_| ir.function_type(op).is_some()) else {
            return Err(ir.error(op, "has no body to run"));
        };
        check_runnable(ir, op)?;
        let sequence = Sequence::of_blocks(ir, region);
        let Ports { inputs, outputs } = Ports::of(ir, op);
        let signature = Arc::new(Signature {
            name: name.to_owned(),
            op,
            routine: program.0.interpreter.body(ir, sequence).routine,
            inputs,
            outputs,
        });
        Ok(Self { program, signature, cancel: None, deadline: None })
    }

    /// The program that it belongs to.
    pub fn program(&self) -> &Executable {
        &self.program
    }

    /// The name by which it was found.
    pub fn name(&self) -> &str {
        &self.signature.name
    }

    /// Its inputs, in order.
    pub fn inputs(&self) -> &[Port] {
        &self.signature.inputs
    }

    /// The place among the [`inputs`](Self::inputs) of the one that answers to `name`.
    pub fn input_position(&self, name: &str) -> Option<usize> {
        let ports = self.inputs();
        let aliased = || ports.iter().position(|port| port.aliases().iter().any(|a| a == name));
        ports.iter().position(|port| port.name() == name).or_else(aliased)
    }

    /// Its outputs, in order.
    pub fn outputs(&self) -> &[Port] {
        &self.signature.outputs
    }

    /// The same function, whose calls fail soon after `cancel` is set.
    #[must_use]
    pub fn with_cancel(&self, cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..self.clone() }
    }

    /// The same function, whose calls fail soon after `deadline`.
    #[must_use]
    pub fn with_deadline(&self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self.clone() }
    }

    /// [`with_deadline`](Self::with_deadline) for the moment that is `timeout` from now.
    #[must_use]
    pub fn with_timeout(&self, timeout: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(timeout), ..self.clone() }
    }

    /// Runs it on inputs in order.
    ///
    /// # Errors
    /// The error's [`kind`](Diagnostic::kind) says what went wrong:
    ///
    /// | kind | cause |
    /// | --- | --- |
    /// | `Invalid` | the inputs do not fit the signature; nothing has run |
    /// | `Unsupported` | an op cannot run on such types |
    /// | `Failed` | an op fails, as on sizes that disagree or a false assertion |
    /// | `Cancelled` | the call was cancelled, or passed its deadline |
    /// | `OverLimit` | it needs more memory or deeper calls than allowed |
    pub fn call(
        &self,
        inputs: impl IntoIterator<Item = Tensor>,
    ) -> Result<Vec<Tensor>, Diagnostic> {
        self.call_with(inputs.into_iter().collect(), None)
    }

    /// Runs it on inputs by name, and gives the outputs with their names. An input for which the
    /// signature has a default may be left out.
    pub fn call_named<N: AsRef<str>>(
        &self,
        inputs: impl IntoIterator<Item = (N, Tensor)>,
    ) -> Result<Vec<(String, Tensor)>, Diagnostic> {
        let results = self.call(self.arrange(inputs.into_iter().map(|(n, t)| (Some(n), t)))?)?;
        Ok(zip(self.outputs().iter().map(|port| port.name().to_owned()), results).collect())
    }

    /// Puts inputs in order. Those with no name fill the places that the others leave.
    pub fn arrange<N: AsRef<str>, T: From<Tensor>>(
        &self,
        inputs: impl IntoIterator<Item = (Option<N>, T)>,
    ) -> Result<Vec<T>, Diagnostic> {
        let ports = self.inputs();
        let (mut places, mut unnamed) = (Vec::from_iter(ports.iter().map(|_| None)), Vec::new());
        for (name, tensor) in inputs {
            let Some(name) = name.as_ref().map(N::as_ref) else {
                unnamed.push(tensor);
                continue;
            };
            let Some(index) = self.input_position(name) else {
                let error = self.input_error(format!("has no input `{name}`"));
                return Err(error.suggest(name, ports.iter().map(Port::name)));
            };
            if places[index].replace(tensor).is_some() {
                return Err(self.input_error(format!("is given `{}` twice", ports[index].name())));
            }
        }
        let mut unnamed = unnamed.into_iter();
        let filled = zip(places, ports).map(|(tensor, port)| {
            let missing = || self.input_error(format!("is not given its input `{}`", port.name()));
            let default = || port.default_value(self.program.0.memory_limit).map(T::from);
            tensor.or_else(|| unnamed.next()).or_else(default).ok_or_else(missing)
        });
        let mut arranged = filled.collect::<Result<Vec<T>, _>>()?;
        arranged.extend(unnamed);
        Ok(arranged)
    }

    /// Runs it once, and gives a line of text for each step with the step itself.
    pub fn profile(
        &self,
        inputs: Vec<Tensor>,
    ) -> Result<Vec<(opsmith_runtime::ProfiledStep, Vec<String>)>, Diagnostic> {
        let (profile, ir) = (Profile::default(), &self.program.0.ir);
        self.call_with(inputs, Some(&profile))?;
        let describe = |&op: &OpId| match ir.location(op).place() {
            Some(place) => format!("{}:{}", ir.name(op), place.line),
            None => format!("{} {}", ir.name(op), ir.location(op).name().unwrap_or_default()),
        };
        let steps = profile.into_steps().into_iter();
        Ok(steps.map(|step| (step.clone(), step.ops.iter().map(describe).collect())).collect())
    }

    fn call_with(
        &self,
        inputs: Vec<Tensor>,
        profile: Option<&Profile>,
    ) -> Result<Vec<Tensor>, Diagnostic> {
        let (wanted, given) = (self.inputs().len(), inputs.len());
        if wanted != given {
            return Err(self.input_error(format!("takes {wanted} inputs, but is given {given}")));
        }
        zip(self.inputs(), &inputs)
            .try_for_each(|(port, tensor)| port.admit(tensor))
            .map_err(|error| self.at_function(error))?;

        let (shared, cancel) = (&*self.program.0, self.cancel.as_ref());
        let control = Control { cancel, deadline: self.deadline, profile, ..Control::default() };
        let (ir, routine) = (&shared.ir, self.signature.routine);
        let mut results = shared.interpreter.call(ir, routine, inputs, &control)?;
        for (port, result) in zip(self.outputs(), &mut results) {
            if port.ty().is_reference()
                && let Some(cell) = result.item::<Handle>().ok().and_then(Handle::get::<Cell>)
            {
                *result = cell.read().map_err(|error| {
                    ir.blame(self.signature.op, error).with_kind(ErrorKind::Failed)
                })?;
            }
        }
        Ok(results)
    }

    fn at_function(&self, error: Diagnostic) -> Diagnostic {
        error.at(self.program.0.ir.location(self.signature.op).place())
    }

    fn input_error(&self, message: String) -> Diagnostic {
        let ports = self.inputs().iter().map(|port| format!("{}: {}", port.name(), port.ty()));
        let error = Diagnostic::error(format!("`{}` {message}", self.name()));
        let error = error.note(format!("it takes ({})", ports.collect::<Vec<_>>().join(", ")));
        let remarks = self.inputs().iter().filter_map(|it| Some((it.name(), it.remark()?)));
        self.at_function(
            remarks.fold(error, |error, (name, it)| error.note(format!("`{name}` is {it}"))),
        )
    }
}

impl std::fmt::Debug for Function {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut out = f.debug_struct("Function");
        out.field("name", &self.name()).field("inputs", &self.inputs());
        out.field("outputs", &self.outputs()).finish_non_exhaustive()
    }
}
