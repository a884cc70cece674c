//! What a spec says of calls, branches, and the values that enter and leave regions.

use super::{Hook, OpDef, Part, Trait};
use crate::packed::described;

described! {
    /// Where an op sends control and values.
    #[derive(Clone, Debug, Default, PartialEq, Eq)]
    pub struct ControlFlow {
        /// What it calls, if it is a call.
        pub call: Option<CallDef>,
        /// For each group of successors, the group of operands that it gets, if any. It is empty
        /// if the spec does not say.
        pub successor_operands: Vec<Option<usize>>,
        /// The values that it passes on unchanged.
        pub flows: Vec<FlowDef>,
    }

    /// The parts of a call.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct CallDef {
        /// The attribute that names the callee, or the operand that is the callee.
        pub callee: Part,
        /// The group of operands that the callee gets. With none, it gets all operands.
        pub arguments: Option<usize>,
    }

    /// A list of values that becomes another list, position by position.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct FlowDef {
        /// Where the values come from.
        pub from: FlowSource,
        /// What they become.
        pub to: FlowTarget,
    }

    /// Where values come from. A *body* is a group of regions, or an attribute that names functions.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum FlowSource {
        /// This group of operands.
        Operands(usize),
        /// What any one region or function of this body returns, from this position on.
        Yield(Part, usize),
        /// What all the regions or functions of this body return, end to end.
        AllYields(Part),
    }

    /// What values become.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum FlowTarget {
        /// This group of results.
        Results(usize),
        /// The arguments of each region or function of this body, from this position on.
        Arguments(Part, usize),
    }
}

impl OpDef {
    /// Whether it calls a function by name and then goes on with the next op, so that the
    /// function's body can stand in its place.
    pub fn is_plain_call(&self) -> bool {
        let call = self.control_flow.as_ref().and_then(|stated| stated.call);
        call.is_some_and(|call| matches!(call.callee, Part::Attribute(_)))
            && self.regions.is_empty()
            && self.successors.is_empty()
            && !self.has(Trait::Terminator)
    }

    /// Whether the interpreter runs it by running its callee, as it has no kernel of its own.
    pub fn runs_as_call(&self) -> bool {
        self.is_plain_call() && !self.declares(Hook::Kernel)
    }
}
