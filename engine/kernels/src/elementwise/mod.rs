//! Functions of corresponding elements: one at a time, or many in one pass.

mod complex;
mod convert;
mod float;
mod functions;
mod integer;
mod kernel;
mod objects;
mod program;
mod uniform;

pub use kernel::MapKernel;
use opsmith_diagnostics::Diagnostic;
use opsmith_tensor::scalar::ScalarOp;
pub use program::{Program, ProgramBuilder, Value};

use crate::{Isa, Operand, Pool, Target};

/// The elements that are worth waking another thread for.
pub(crate) const THREAD_SHARE: usize = 1 << 15;

pub(crate) fn map(
    isa: Isa,
    pool: &Pool,
    op: ScalarOp,
    operands: &[Operand<'_>],
    target: &mut Target<'_>,
) -> Result<(), Diagnostic> {
    let element = operands[operands.len() - 1].element;
    if !element.is_plain() {
        return objects::map(op, operands, target);
    }
    let kernel = MapKernel::new(isa, op, element, target.element)?;
    let size = target.element.size();
    pool.chunks(target.bytes(), THREAD_SHARE * size, |index, out| {
        let mut parts: [&[u8]; 3] = [&[]; 3];
        for (part, operand) in parts.iter_mut().zip(operands) {
            let width = operand.element.size();
            *part = &operand.bytes()[index * THREAD_SHARE * width..][..out.len() / size * width];
        }
        kernel.run(parts, out);
    });
    Ok(())
}
