//! The interpreter's lasting state, and one run of it.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock, PoisonError, RwLock};
use std::time::Instant;

use opsmith_diagnostics::{Diagnostic, ErrorKind, bail, ensure};
use opsmith_ir::limits::with_stack;
use opsmith_ir::semantics::{Body, Sequence};
use opsmith_ir::{Ir, OpId};
use opsmith_planner::{Machine, end_call, scratch_in_use};
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::{Host, Routine, State};
use rustc_hash::FxHashMap;

use crate::cache::{Cache, Statistics};
use crate::memory::{Globals, Memory, MemrefType, View};
use crate::profile::Profile;
use crate::routine::{Manner, RoutineData};
use crate::trace::Tap;

/// A call may trace and plan, so for [`with_stack`] it counts as this many levels of recursion.
const LEVELS_PER_CALL: usize = 40;

/// How far a program may go.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most bytes that a run may work in at one time.
    pub memory: usize,
    /// The most calls, branches and loops that may be active inside each other.
    pub call_depth: usize,
    /// The same for calls within bytecode, which take only their registers.
    pub bytecode_call_depth: usize,
    /// About the most bytes that the plans for earlier shapes may take.
    pub plan_cache: usize,
}

impl Default for Limits {
    fn default() -> Self {
        let memory = usize::try_from(4_u64 << 30).unwrap_or(1 << 30);
        Self { memory, call_depth: 4000, bytecode_call_depth: 1_000_000, plan_cache: 32 << 20 }
    }
}

/// Stops runs from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    is_wanted: Option<fn() -> bool>,
}

impl Cancel {
    /// A flag that is not set.
    pub fn new() -> Self {
        Self::default()
    }

    /// A flag that also counts as set whenever `is_wanted` says so. A run asks that often, on its own threads.
    pub fn when(is_wanted: fn() -> bool) -> Self {
        Self { is_wanted: Some(is_wanted), ..Self::default() }
    }

    /// Makes every run that was given this flag fail soon.
    pub fn cancel(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    fn is_set(&self) -> bool {
        self.flag.load(Ordering::Relaxed) || self.is_wanted.is_some_and(|ask| ask())
    }
}

/// What a caller asks of one run.
#[derive(Default)]
pub struct Control<'a> {
    /// The run fails once this is set.
    pub cancel: Option<&'a Cancel>,
    /// The run fails once this has passed.
    pub deadline: Option<Instant>,
    /// The run fails after this many polls: a bound on work that does not depend on the clock.
    pub fuel: Option<AtomicUsize>,
    /// Whether the results will become constants in the program.
    pub is_fold: bool,
    /// Where to record the time of each step.
    pub profile: Option<&'a Profile>,
}

/// The plans and the state of one program. Every call must pass the same, unchanged [`Ir`].
pub struct Interpreter {
    pub(crate) machine: Machine,
    pub(crate) limits: Limits,
    pub(crate) optimize: bool,
    pub(crate) cache: Cache,
    pub(crate) globals: Globals,
    pub(crate) taps: OnceLock<FxHashMap<OpId, Tap>>,
    state: State,
    routines: RwLock<Routines>,
}

#[derive(Default)]
struct Routines {
    all: Vec<Arc<RoutineData>>,
    by_sequence: FxHashMap<(Sequence, Option<Manner>), Routine>,
}

impl Interpreter {
    /// An interpreter with no plans yet. Without `optimize`, its plans fuse nothing.
    pub fn new(machine: Machine, limits: Limits, optimize: bool) -> Self {
        let cache = Cache::new(limits.plan_cache);
        Self {
            machine,
            limits,
            optimize,
            cache,
            globals: Globals::default(),
            taps: OnceLock::new(),
            state: State::default(),
            routines: RwLock::default(),
        }
    }

    /// The threads and instruction set that it uses.
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// What it has planned and packed so far.
    pub fn statistics(&self) -> Statistics {
        self.cache.statistics()
    }

    /// What lasts from call to call.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Puts closures behind these ops, in the plans that are made from now on. Only the first call counts.
    pub fn set_taps(&self, taps: impl IntoIterator<Item = (OpId, Tap)>) {
        self.taps.get_or_init(|| taps.into_iter().collect());
    }

    /// Makes `sequence` callable.
    pub fn body(&self, ir: &Ir, sequence: Sequence) -> Body {
        self.body_in(ir, sequence, None)
    }

    /// The same, in a manner other than that which suits its ops.
    pub(crate) fn body_in(&self, ir: &Ir, sequence: Sequence, manner: Option<Manner>) -> Body {
        let mut routines = self.routines.write().unwrap_or_else(PoisonError::into_inner);
        let Routines { all, by_sequence } = &mut *routines;
        let routine = *by_sequence.entry((sequence, manner)).or_insert_with_key(|(sequence, _)| {
            all.push(Arc::new(RoutineData::new(ir, sequence.clone(), manner)));
            Routine(all.len() - 1)
        });
        Body::new(routine, all[routine.0].captures.clone())
    }

    /// Runs a routine on its arguments and then its captures. A memref is passed and given as the tensor that it
    /// holds.
    ///
    /// The program has been verified and the caller has checked the arguments, so no error is of
    /// the kind [`ErrorKind::Invalid`]. One that a kernel gave no other kind becomes `Failed`.
    pub fn call(
        &self,
        ir: &Ir,
        routine: Routine,
        arguments: Vec<Tensor>,
        control: &Control<'_>,
    ) -> Result<Vec<Tensor>, Diagnostic> {
        let memory = Memory::new(&self.globals);
        let results = Run::new(self, ir, control, &memory).enter(routine, arguments);
        drop(memory);
        end_call();
        let results = results.map_err(|error| match error.kind() {
            ErrorKind::Invalid => error.with_kind(ErrorKind::Failed),
            _ => error,
        })?;
        Ok(results.into_iter().map(|result| result.unshelved().marked_constant(false)).collect())
    }

    pub(crate) fn routine(&self, routine: Routine) -> Result<Arc<RoutineData>, Diagnostic> {
        let routines = self.routines.read().unwrap_or_else(PoisonError::into_inner);
        match routines.all.get(routine.0) {
            Some(data) => Ok(Arc::clone(data)),
            None => bail!("a closure called a routine of another program"),
        }
    }
}

/// One level of calls in one run.
#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    pub interpreter: &'a Interpreter,
    pub ir: &'a Ir,
    pub control: &'a Control<'a>,
    pub memory: &'a Memory<'a>,
    pub depth: usize,
    /// Whether it serves the making of a plan.
    pub is_planning: bool,
}

impl<'a> Run<'a> {
    pub fn new(
        interpreter: &'a Interpreter,
        ir: &'a Ir,
        control: &'a Control<'a>,
        memory: &'a Memory<'a>,
    ) -> Self {
        Self { interpreter, ir, control, memory, depth: 0, is_planning: false }
    }

    /// Calls a routine from outside, where there are no buffers.
    fn enter(&self, routine: Routine, arguments: Vec<Tensor>) -> Result<Vec<Tensor>, Diagnostic> {
        let (ir, data) = (self.ir, self.interpreter.routine(routine)?);
        let owner = data.sequence.ops.first().and_then(|&op| ir.parent_op(op));
        let Some(owner) = owner.filter(|_| data.manner == Manner::Bytecode) else {
            return self.call(routine, arguments);
        };
        let mut types = ir.types_of(&data.sequence.parameters);
        let passed =
            arguments.into_iter().map(|tensor| match types.next().filter(|it| it.is_memref()) {
                Some(ty) => {
                    Ok(self.memory.adopt(&MemrefType::of(ty)?, tensor, owner, self)?.boxed())
                }
                None => Ok(tensor),
            });
        let passed = passed.collect::<Result<_, _>>().map_err(|cause| ir.blame(owner, cause))?;
        let given = self.call(routine, passed)?.into_iter().enumerate().map(|(index, tensor)| {
            let Some(view) = View::behind(&tensor) else { return Ok(tensor) };
            let contents = self.memory.heap().read(view, self);
            contents.map_err(|cause| {
                let cause = cause.prefixed(&format!("cannot give result {index}: it "));
                ir.blame(owner, self.memory.explain(ir, view.buffer, cause))
            })
        });
        given.collect()
    }
}

pub(crate) fn too_deep(limit: usize) -> Diagnostic {
    let message = format!(
        "calls are nested more than {limit} deep: does a function call itself without end?"
    );
    Diagnostic::error(message).with_kind(ErrorKind::OverLimit)
}

impl Host for Run<'_> {
    fn call(&self, routine: Routine, arguments: Vec<Tensor>) -> Result<Vec<Tensor>, Diagnostic> {
        let (inner, limit) = (Self { depth: self.depth + 1, ..*self }, self.interpreter.limits);
        if inner.depth > limit.call_depth {
            return Err(too_deep(limit.call_depth));
        }
        self.poll()?;
        let data = self.interpreter.routine(routine)?;
        with_stack(self.depth.saturating_mul(LEVELS_PER_CALL), || data.run(&inner, arguments))
    }

    fn state(&self) -> &State {
        &self.interpreter.state
    }

    fn poll(&self) -> Result<(), Diagnostic> {
        let Control { cancel, deadline, fuel, .. } = self.control;
        ensure!(
            !cancel.is_some_and(Cancel::is_set),
            Cancelled: "the run was cancelled"
        );
        ensure!(deadline.is_none_or(|end| Instant::now() < end), Cancelled: "the run is past its deadline");
        let burn = |fuel: &AtomicUsize| {
            fuel.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(1))
        };
        ensure!(
            fuel.as_ref().is_none_or(|fuel| burn(fuel).is_ok()),
            OverLimit: "the run takes too many steps"
        );
        Ok(())
    }

    fn memory_limit(&self) -> usize {
        self.interpreter.limits.memory
    }

    fn memory_in_use(&self) -> usize {
        scratch_in_use() + self.memory.in_use()
    }
}
