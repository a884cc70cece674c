//! Kernels: the hook that turns an op into primitives, and what it may ask.

use std::ops::{Deref, DerefMut};

use opsmith_diagnostics::{Diagnostic, bail};
use opsmith_tensor::primitive::{Effect, Graph, Host, HostFn, Node, TensorType};
use opsmith_tensor::{Dims, ElementType, Tensor};

use super::{Body, Emitter, Loop, Sequence, Shape, Variable};
use crate::{Attribute, Elements, Ir, OpId, Value};

/// The meaning of an op whose spec sets `hasKernel`.
///
/// Write [`lower`](Self::lower) for an op on tensors, numbers or whole buffers, and [`emit`](Self::emit) for one
/// that reaches into a buffer, makes a view or jumps. Each stands in for the other. An error needs no place or op
/// name: both are added.
#[diagnostic::on_unimplemented(
    message = "the spec gives `{O}` a kernel, but `{Self}` has none for it",
    note = "write: impl Kernel<{O}> for {Self} {{ fn lower(op: {O}, cx: &mut Lowering<'_>) -> Result<Vec<Node>, Diagnostic> {{ ... }} }}"
)]
pub trait Kernel<O> {
    /// Adds primitives to the graph, and gives a node for each result.
    ///
    /// It runs when a plan is made, after the op's shape function, and sees operands whose shapes are
    /// fully known. Folding runs it too.
    ///
    /// A memref operand is the tensor that it holds, and a memref result becomes a new buffer. The results are
    /// followed by a node for each memref operand that the spec marks with `MemWrite`, which is written to it.
    fn lower(_op: O, cx: &mut Lowering<'_>) -> Result<Vec<Node>, Diagnostic> {
        cx.emitted()
    }

    /// Adds bytecode, and gives a variable for each result. It runs once, before any size is known.
    fn emit(_op: O, cx: &mut Emitter<'_>) -> Result<Vec<Variable>, Diagnostic> {
        cx.lower()
    }

    /// Why this instance cannot run whatever its operands are, if so. Such ops are listed before a
    /// program starts.
    fn obstacle(_op: O, _ir: &Ir) -> Option<String> {
        None
    }
}

/// A [`Kernel`] without its types.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct KernelHook {
    pub lower: fn(OpId, &mut Lowering<'_>) -> Result<Vec<Node>, Diagnostic>,
    pub emit: fn(OpId, &mut Emitter<'_>) -> Result<Vec<Variable>, Diagnostic>,
    pub obstacle: fn(OpId, &Ir) -> Option<String>,
}

/// The interpreter's side of a [`Lowering`], whose methods of the same names have the contracts.
#[doc(hidden)]
pub trait Backend {
    fn graph(&self) -> &Graph;
    fn graph_mut(&mut self) -> &mut Graph;
    fn memory_limit(&self) -> usize;
    fn is_folding(&self) -> bool {
        false
    }
    fn operand(&mut self, value: Value) -> Result<Node, Diagnostic>;
    fn reference(&mut self, value: Value) -> Result<Node, Diagnostic>;
    fn evaluate(&mut self, node: Node) -> Result<Tensor, Diagnostic>;
    fn known(&mut self, node: Node) -> Option<Tensor>;
    fn result_shape(&mut self, index: usize) -> Result<Dims, Diagnostic>;
    fn closure(&mut self, on: &[Node], effect: Effect, f: HostFn) -> Result<Vec<Node>, Diagnostic>;
    fn emitted(&mut self, op: OpId) -> Result<Vec<Node>, Diagnostic>;
    fn body(&mut self, sequence: Sequence) -> Result<Body, Diagnostic>;
    fn inline(&mut self, body: &Body, arguments: &[Node]) -> Result<Option<Vec<Node>>, Diagnostic>;
    fn outline(
        &mut self,
        body: &Body,
        parameters: &[TensorType],
    ) -> Result<Option<(Graph, Vec<Node>)>, Diagnostic>;
    fn call(&mut self, body: &Body, arguments: &[Node]) -> Result<Vec<Node>, Diagnostic>;
    fn branch(&mut self, index: Node, arms: &[Body], on: &[Node]) -> Result<Vec<Node>, Diagnostic>;
    fn repeat(&mut self, kind: Loop, body: &Body, state: &[Node]) -> Result<Vec<Node>, Diagnostic>;
}

/// What a kernel works with. It dereferences to the [`Graph`] that is being built.
///
/// Asking for a value that is not a constant ends the plan before this op. The kernel is then
/// called again once the value is there, so it must pass every error on with `?`.
pub struct Lowering<'a> {
    ir: &'a Ir,
    op: OpId,
    pub(super) backend: &'a mut dyn Backend,
}

impl<'a> Lowering<'a> {
    /// Lowers `op` by its kernel or its `compute` expression.
    #[doc(hidden)]
    pub fn run(
        ir: &'a Ir,
        op: OpId,
        backend: &'a mut dyn Backend,
    ) -> Result<Vec<Node>, Diagnostic> {
        let mut cx = Self { ir, op, backend };
        match ir.hooks(op).and_then(|hooks| hooks.kernel) {
            Some(kernel) => {
                let first = cx.operations().len();
                let results = (kernel.lower)(op, &mut cx)?;
                super::byte_floats::check_only_moved(ir, op, &mut cx, first).map(|()| results)
            }
            None => match ir.results(op).first().and_then(|&result| ir.constant(result)) {
                Some(value) => Ok(vec![cx.attribute(&value)?]),
                None => cx.compute(),
            },
        }
    }

    /// The context of a kernel that the interpreter itself provides.
    #[doc(hidden)]
    pub fn new(ir: &'a Ir, op: OpId, backend: &'a mut dyn Backend) -> Self {
        Self { ir, op, backend }
    }

    /// The IR that holds the op.
    pub fn ir(&self) -> &'a Ir {
        self.ir
    }

    /// The op that is being lowered.
    pub fn op(&self) -> OpId {
        self.op
    }

    /// The node of an operand. A reference gives the tensor that it holds.
    pub fn operand(&mut self, value: Value) -> Result<Node, Diagnostic> {
        self.backend.operand(value)
    }

    /// [`operand`](Self::operand) for each of `values`.
    pub fn operands(&mut self, values: &[Value]) -> Result<Vec<Node>, Diagnostic> {
        values.iter().map(|&value| self.operand(value)).collect()
    }

    /// The nodes of all the op's operands, which must be `N`.
    pub fn inputs<const N: usize>(&mut self) -> Result<[Node; N], Diagnostic> {
        let nodes = self.operands(self.ir.operands(self.op))?;
        nodes.try_into().or_else(|found: Vec<_>| bail!("takes {N} operands, not {}", found.len()))
    }

    /// The node of an operand as it is: a reference stays a handle to its
    /// [`Cell`](opsmith_tensor::primitive::Cell).
    pub fn reference(&mut self, value: Value) -> Result<Node, Diagnostic> {
        self.backend.reference(value)
    }

    /// The value of a node. Ask only for what decides the primitives, such as an axis or a size.
    pub fn evaluate(&mut self, node: Node) -> Result<Tensor, Diagnostic> {
        self.backend.evaluate(node)
    }

    /// The value of a node if it is a constant. Unlike [`evaluate`](Self::evaluate) it never ends
    /// the plan, so a kernel can choose between a static and a dynamic form.
    pub fn known(&mut self, node: Node) -> Option<Tensor> {
        self.backend.known(node)
    }

    /// The value of an operand; see [`evaluate`](Self::evaluate).
    pub fn value(&mut self, operand: Value) -> Result<Tensor, Diagnostic> {
        let node = self.operand(operand)?;
        self.evaluate(node)
    }

    /// The elements of an integer operand; see [`evaluate`](Self::evaluate).
    pub fn ints(&mut self, operand: Value) -> Result<Vec<i64>, Diagnostic> {
        self.value(operand)?.to_i64s()
    }

    /// The one element of an integer operand. `what` names it in the message.
    pub fn int(&mut self, operand: Value, what: &str) -> Result<i64, Diagnostic> {
        let value = self.value(operand)?;
        match value.to_i64s()?[..] {
            [only] => Ok(only),
            _ => bail!("{what} must be one number, but has the shape {:?}", value.shape()),
        }
    }

    /// A result's shape by the op's shape function, for which operands are evaluated if need be.
    pub fn result_shape(&mut self, index: usize) -> Result<Dims, Diagnostic> {
        self.backend.result_shape(index)
    }

    /// How the elements of a result are stored.
    pub fn result_element(&self, index: usize) -> Result<ElementType, Diagnostic> {
        let Some(&result) = self.ir.results(self.op).get(index) else {
            bail!("has no result {index}");
        };
        let declared = self.ir.type_of(result);
        let stored = declared.storage();
        stored.ok_or_else(|| {
            Diagnostic::error(format!("cannot run with a result of type {declared}"))
                .with_kind(opsmith_diagnostics::ErrorKind::Unsupported)
        })
    }

    /// [`result_element`](Self::result_element) and [`result_shape`](Self::result_shape) together.
    pub fn result_type(&mut self, index: usize) -> Result<TensorType, Diagnostic> {
        Ok(TensorType { element: self.result_element(index)?, shape: self.result_shape(index)? })
    }

    /// Makes a closure's results the op's results, for an op that fits no primitive. The kernel
    /// must return what this gives.
    ///
    /// If the shape function knows the results' sizes, the closure becomes part of the plan.
    /// Otherwise the plan ends with it, and the next one is made for the shapes that it gives.
    pub fn closure(
        &mut self,
        operands: &[Node],
        effect: Effect,
        function: impl Fn(Vec<Tensor>, &dyn Host) -> Result<Vec<Tensor>, Diagnostic>
        + Send
        + Sync
        + 'static,
    ) -> Result<Vec<Node>, Diagnostic> {
        self.backend.closure(operands, effect, HostFn::new(function))
    }

    /// Runs the op by [`Kernel::emit`], which ends the plan. The kernel must return what this gives.
    pub fn emitted(&mut self) -> Result<Vec<Node>, Diagnostic> {
        self.backend.emitted(self.op)
    }

    /// The node of a constant attribute; see [`Attribute::to_tensor`]. Elements that are all one value
    /// are not spelt out.
    pub fn attribute(&mut self, constant: &Attribute) -> Result<Node, Diagnostic> {
        let limit = self.backend.memory_limit();
        // A few integers are most often sizes or axes, which other ops read when they are lowered.
        let is_short =
            |it: &Elements| it.len() <= 1 || it.len() <= 16 && it.element().as_integer().is_some();
        match constant.to_elements(limit)? {
            Some(splat) if splat.is_splat() && !is_short(&splat) => {
                let value = self.constant(splat.stored()?.reshaped(&[])?);
                self.broadcast_to(value, &Shape::of_type(splat.ty()).sizes().unwrap_or_default())
            }
            Some(elements) if !elements.is_empty() && elements.ty().storage().is_some() => {
                Ok(self.constant(elements.to_tensor()?))
            }
            _ => Ok(self.constant(constant.to_tensor(limit)?)),
        }
    }
}

impl Deref for Lowering<'_> {
    type Target = Graph;

    fn deref(&self) -> &Graph {
        self.backend.graph()
    }
}

impl DerefMut for Lowering<'_> {
    fn deref_mut(&mut self) -> &mut Graph {
        self.backend.graph_mut()
    }
}
