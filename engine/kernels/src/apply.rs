//! One entry point for the primitives that need no preparation.

use opsmith_diagnostics::{Diagnostic, bail};
use opsmith_tensor::primitive::Primitive;

use crate::{Isa, Operand, Pool, Target, elementwise, movement, reduce, sort};

/// Runs `Iota`, `Map`, `Bitcast`, `View`, `Concat`, `Pad`, `Gather`, `Scatter`, `Reduce`,
/// `ArgReduce`, `Scan` or `ArgSort`. It may panic unless the types and shapes are those that
/// [`Graph`](opsmith_tensor::primitive::Graph) gives.
pub fn apply(
    isa: Isa,
    pool: &Pool,
    primitive: &Primitive,
    operands: &[Operand<'_>],
    mut target: Target<'_>,
) -> Result<(), Diagnostic> {
    let target = &mut target;
    match (primitive, operands) {
        // These two check their indices even if there is nothing to write.
        (Primitive::Gather { axes, out_of_range }, [x, indices]) => {
            movement::gather(isa, pool, x, indices, axes, *out_of_range, target)?;
        }
        (Primitive::Scatter { axes, out_of_range, combine }, [x, indices, updates]) => {
            movement::copy(isa, x, target);
            movement::scatter_in_place(
                isa,
                indices,
                updates,
                axes,
                *out_of_range,
                *combine,
                target,
            )?;
        }
        _ if target.count() == 0 => {}
        (Primitive::Iota { axis }, []) => movement::iota(isa, *axis, target)?,
        (Primitive::Map(op), _) => elementwise::map(isa, pool, *op, operands, target)?,
        (Primitive::Bitcast, [x]) => target.bytes().copy_from_slice(x.bytes()),
        (Primitive::View(view), [x]) => movement::view(isa, pool, x, view, target),
        (Primitive::Concat { axis }, _) => movement::concat(isa, pool, operands, *axis, target),
        (Primitive::Pad { before, between }, [x, fill]) => {
            movement::pad(isa, x, fill, before, between, target);
        }
        (Primitive::Reduce { reducer, axes }, [x]) => {
            reduce::reduce(isa, pool, *reducer, x, axes, target)?;
        }
        (Primitive::Scan { reducer, axis }, [x]) => reduce::scan(isa, *reducer, x, *axis, target)?,
        (Primitive::ArgReduce { greatest, axis }, [x]) => {
            sort::arg_reduce(isa, x, *axis, *greatest, target)
        }
        (Primitive::ArgSort { descending }, [_, ..]) => {
            sort::arg_sort(operands, *descending, target)
        }
        _ => bail!("no kernel runs {primitive:?} on {} operands", operands.len()),
    }
    Ok(())
}
