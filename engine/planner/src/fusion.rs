//! A simplified graph while its operations are being grouped into steps.
//!
//! Groups are claimed in turn: scalar work and batch slices, then [`dense`](crate::dense), then
//! [`rows`](crate::rows). What is left free gets one plain step for each operation.
//!
//! In this graph no operation is dead. No `Map`, `Reduce`, `Contract`, `Convolve` or `Window` has
//! an operand or a result that is empty or not plain. When optimising, views are composed where
//! strides allow, and whatever depends on constants alone is a `Constant` or a `View` of one,
//! but for narrow weights that a product [widens](crate::widening).

use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::{Graph, Node, Operation, Primitive};
use smallvec::SmallVec;

use crate::Machine;
use crate::plan::Context;
use crate::step::Step;
use crate::strided::{Strided, splat};

/// A step, and the positions of the operations that it covers.
pub(crate) struct Group {
    pub step: Step,
    pub covered: SmallVec<[usize; 4]>,
}

/// A graph, who reads each node, and which operations have a step. An operation is known by its
/// position in [`Graph::operations`].
pub(crate) struct Fusion<'a> {
    pub graph: &'a Graph,
    pub cx: Context<'a>,
    pub machine: &'a Machine,
    /// If not set, a step covers one operation, so that tests can tell what fusing changes.
    pub optimize: bool,
    /// The users of node `n` are `users[first_user[n]..first_user[n + 1]]`.
    first_user: Vec<usize>,
    users: Vec<usize>,
    is_output: Vec<bool>,
    claimed: Vec<bool>,
    groups: Vec<Group>,
}

impl<'a> Fusion<'a> {
    /// Starts with every operation free.
    pub fn new(graph: &'a Graph, cx: Context<'a>) -> Self {
        let Context { machine, optimize, .. } = cx;
        let operations = graph.operations();
        let mut first_user = vec![0; graph.node_count() + 1];
        for operand in operations.iter().flat_map(|operation| &operation.operands) {
            first_user[operand.index()] += 1;
        }
        let mut total = 0;
        for end in &mut first_user {
            total += *end;
            *end = total;
        }
        let mut users = vec![0; total];
        for (position, operation) in operations.iter().enumerate().rev() {
            for operand in &operation.operands {
                first_user[operand.index()] -= 1;
                users[first_user[operand.index()]] = position;
            }
        }
        let mut is_output = vec![false; graph.node_count()];
        graph.outputs().iter().for_each(|output| is_output[output.index()] = true);
        let (claimed, groups) = (vec![false; operations.len()], Vec::new());
        Self { graph, cx, machine, optimize, first_user, users, is_output, claimed, groups }
    }

    /// The operation at `position`.
    pub fn operation(&self, position: usize) -> &'a Operation {
        &self.graph.operations()[position]
    }

    /// The result of the operation at `position`, which must have one.
    pub fn result(&self, position: usize) -> Node {
        self.operation(position).results().next().expect("the operation has a result")
    }

    /// The positions of the operations that read `node`, in order, once for each operand.
    pub fn users(&self, node: Node) -> &[usize] {
        &self.users[self.first_user[node.index()]..self.first_user[node.index() + 1]]
    }

    /// Whether the graph gives `node`.
    pub fn is_output(&self, node: Node) -> bool {
        self.is_output[node.index()]
    }

    /// Treats `node` as an output, because a step reads it in place of the operations that do.
    pub fn keep(&mut self, node: Node) {
        self.is_output[node.index()] = true;
    }

    /// The one operation that reads `node`, if it is free and the graph does not give `node`.
    pub fn sole_user(&self, node: Node) -> Option<usize> {
        let users = self.users(node);
        let (&first, &last) = (users.first()?, users.last()?);
        (first == last && !self.is_output(node) && self.is_free(first)).then_some(first)
    }

    /// Whether only the operations at `readers` need `node`.
    pub fn is_read_only_by(&self, node: Node, readers: &[usize]) -> bool {
        !self.is_output(node) && self.users(node).iter().all(|user| readers.contains(user))
    }

    /// Whether no step covers the operation at `position` yet.
    pub fn is_free(&self, position: usize) -> bool {
        !self.claimed[position]
    }

    /// `node` as a read of the operand of its `View`, or else of itself. A step that lists the base
    /// as its input need not cover the view, which is made only if some step lists it.
    pub fn strided(&self, node: Node) -> Strided {
        if self.is_free(self.graph.position(node)) {
            Strided::of(self.graph, node)
        } else {
            Strided::whole(self.graph, node)
        }
    }

    /// The value of `node` if it is a `Constant`. Transposes and broadcasts of constants stay views,
    /// so ask for the base of [`strided`](Self::strided).
    pub fn constant(&self, node: Node) -> Option<&'a Tensor> {
        match &self.graph.producer(node).primitive {
            Primitive::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// The one element, as a scalar, that `node` has everywhere, if it is known.
    pub fn splat(&self, node: Node) -> Option<Tensor> {
        splat(self.graph, node)
    }

    /// Adds `step`, which does the work of the operations at `covered`. The first of them is
    /// blamed for a fault.
    ///
    /// Steps are ordered by what they read and give, so they must not need each other in a circle.
    /// They cannot if whatever reads a step's outputs comes after all that it covers. A cheap
    /// operation may be covered by several steps, of which at most one gives its result. A step
    /// whose outputs nothing reads is dropped.
    pub fn add(&mut self, step: Step, covered: &[usize]) {
        covered.iter().for_each(|&position| self.claimed[position] = true);
        self.groups.push(Group { step, covered: covered.into() });
    }

    /// The steps that were added.
    pub fn take_groups(&mut self) -> Vec<Group> {
        std::mem::take(&mut self.groups)
    }
}
