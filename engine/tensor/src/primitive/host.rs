//! Rust closures in a graph, and what they may ask of the interpreter that runs them.

use std::any::Any;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{ElementType, Tensor};
use opsmith_diagnostics::{Diagnostic, ensure};

/// Whether a closure does more than compute its results from its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// It does not.
    Pure,
    /// It runs each time, in its order among the others that are stateful.
    Stateful,
}

type Closure = dyn Fn(Vec<Tensor>, &dyn Host) -> Result<Vec<Tensor>, Diagnostic> + Send + Sync;

/// A shared closure from tensors to tensors.
#[derive(Clone)]
pub struct HostFn {
    function: Arc<Closure>,
    /// Set if it only makes the handle of a bundle.
    pub(super) form: Option<Arc<dyn super::Form>>,
}

impl HostFn {
    /// Wraps `function`.
    pub fn new(
        function: impl Fn(Vec<Tensor>, &dyn Host) -> Result<Vec<Tensor>, Diagnostic>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        Self { function: Arc::new(function), form: None }
    }

    /// Runs it.
    pub fn call(&self, arguments: Vec<Tensor>, host: &dyn Host) -> Result<Vec<Tensor>, Diagnostic> {
        /// An allocator may map a block of this size afresh each time.
        const LARGE: usize = 128 << 10;
        let results = (self.function)(arguments, host)?;
        if results
            .iter()
            .any(|it| it.len() * it.element_type().size() >= LARGE && it.is_sole_owner())
        {
            Tensor::expect_short_lives();
        }
        Ok(results)
    }
}

impl fmt::Debug for HostFn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("HostFn")
    }
}

/// A region or function of the running program, which a closure can call on any shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Routine(#[doc(hidden)] pub usize);

/// The interpreter, as a running graph sees it.
pub trait Host: Sync {
    /// Runs a region or function.
    fn call(&self, routine: Routine, arguments: Vec<Tensor>) -> Result<Vec<Tensor>, Diagnostic>;

    /// What lasts from one call of the program to the next.
    fn state(&self) -> &State;

    /// Fails if the run was cancelled or is past its deadline. Long loops call it now and then.
    fn poll(&self) -> Result<(), Diagnostic>;

    /// The most bytes that a run may take at one time.
    fn memory_limit(&self) -> usize;

    /// The bytes that the run is working in already.
    fn memory_in_use(&self) -> usize {
        0
    }

    /// The number of elements in `shape`, if such a tensor is within the memory limit. Call it
    /// before allocating anything whose size comes from data.
    fn admit(&self, element: ElementType, shape: &[usize]) -> Result<usize, Diagnostic> {
        let (wanted, limit) = (super::TensorType::new(element, shape), self.memory_limit());
        let (count, in_use) = (wanted.admit(limit)?, self.memory_in_use());
        let bytes = count * element.size();
        ensure!(
            bytes.saturating_add(in_use) <= limit,
            OverLimit: "a {wanted} takes {bytes} bytes beside {in_use} in use, over the memory limit of {limit}"
        );
        Ok(count)
    }
}

/// One value of each Rust type, made on first use: variables, tables, queues and the like.
#[derive(Default)]
pub struct State(Mutex<Vec<Arc<dyn Any + Send + Sync>>>);

impl State {
    /// The value of type `T`. It is shared between threads, so it does its own locking.
    pub fn get<T: Any + Default + Send + Sync>(&self) -> Arc<T> {
        let mut values = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found = values.iter().find_map(|value| Arc::clone(value).downcast().ok());
        found.unwrap_or_else(|| {
            let value = Arc::<T>::default();
            values.push(value.clone());
            value
        })
    }
}

/// What a value of a reference type holds a handle to: a tensor that can be replaced.
#[derive(Debug, Default)]
pub struct Cell {
    name: String,
    content: Mutex<Option<Tensor>>,
}

impl Cell {
    /// A cell that holds nothing yet. Messages call it `name`.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), content: Mutex::default() }
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The content, for looking at and changing while no other thread does.
    pub fn lock(&self) -> MutexGuard<'_, Option<Tensor>> {
        self.content.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The tensor that it holds now.
    pub fn read(&self) -> Result<Tensor, Diagnostic> {
        let name = &self.name;
        let unset =
            || Diagnostic::error(format!("reads the variable `{name}`, which was never assigned"));
        let advice = "a graph that is saved without its variables' values must be frozen first";
        self.lock().clone().ok_or_else(|| unset().note(advice))
    }
}
