//! What the generated views of ops, types and attributes have in common.

use opsmith_description::dialect::OpDef;
use opsmith_diagnostics::{Diagnostic, Diagnostics};

use super::Folded;
use crate::rt::Description;
use crate::{Instance, Ir, OpId};

/// The typed view of an op, as `include_op_defs!` generates it: a copyable [`OpId`].
///
/// Its getters are meant for ops that verify. In one that does not, an attribute of the wrong kind
/// reads as zero or as empty, and the getter of a missing operand, result, region or successor
/// panics.
pub trait Op: Copy + 'static {
    /// The full name, such as `toy.add`.
    const NAME: &'static str;
    #[doc(hidden)]
    const DIALECT: Description;
    #[doc(hidden)]
    const INDEX: usize;

    /// The untyped handle.
    fn id(self) -> OpId;

    #[doc(hidden)]
    fn from_id_unchecked(id: OpId) -> Self;

    /// The description of such ops.
    #[doc(hidden)]
    fn definition() -> &'static OpDef {
        &Self::DIALECT().ops[Self::INDEX]
    }

    /// The typed view of `op`, if it has this very definition and not merely this name.
    #[inline]
    fn cast(ir: &Ir, op: OpId) -> Option<Self> {
        let index = crate::rt::index_in(ir, op, Self::DIALECT())?;
        (index == Self::INDEX).then(|| Self::from_id_unchecked(op))
    }

    /// Verifies the op and all that is in it; see [`Ir::verify`].
    fn verify(self, ir: &Ir) -> Result<(), Diagnostics> {
        ir.verify(self.id())
    }

    /// What its `Fold` hook makes of it; see [`Ir::fold`].
    fn fold(self, ir: &Ir) -> Option<Vec<Folded>> {
        ir.fold(self.id())
    }

    /// An error at the op's location.
    fn error(self, ir: &Ir, message: impl Into<String>) -> Diagnostic {
        ir.error(self.id(), message)
    }
}

/// The typed view of a dialect's type or attribute.
#[doc(hidden)]
pub trait Data: Sized + 'static {
    const DIALECT: Description;
    const INDEX: usize;
    const IS_TYPE: bool;

    fn instance(&self) -> Option<&Instance>;

    fn from_instance_unchecked(instance: Instance) -> Self;
}

/// A type that stands for a name in a spec: a `custom<>` directive, a C++ word or a trait.
#[doc(hidden)]
pub trait Named {
    const NAME: &'static str;
}

/// A [`Named`] that stands for a standard directive.
#[doc(hidden)]
pub trait Standard {}
