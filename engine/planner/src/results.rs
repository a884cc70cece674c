//! Each thread's earlier results, whose memory is used again once the caller has dropped them.

use std::cell::{Cell, RefCell};

use opsmith_diagnostics::Diagnostic;
use opsmith_kernels::{release_scratch, shrink_scratch};
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::TensorType;

/// The most results that a thread remembers.
const MOST_SPARES: usize = 128;

/// Memory that none of this many calls has needed is given back.
const CALLS_PER_ROUND: usize = 16;

struct Spare {
    tensor: Tensor,
    /// Whether it was given out in this round of calls.
    is_recent: bool,
}

thread_local! {
    /// The oldest comes first.
    static SPARES: RefCell<Vec<Spare>> = const { RefCell::new(Vec::new()) };
    static CALLS: Cell<usize> = const { Cell::new(0) };
}

/// A tensor of plain elements that nobody else holds, with any contents.
pub(crate) fn take(wanted: &TensorType) -> Result<Tensor, Diagnostic> {
    let count = wanted.count();
    let spare = SPARES.try_with(|spares| {
        let mut spares = spares.borrow_mut();
        let fits = |Spare { tensor, .. }: &Spare| {
            tensor.is_sole_owner()
                && tensor.element_type() == wanted.element
                && (count..=2 * count + 64).contains(&tensor.capacity())
        };
        if let Some(position) = spares.iter().rposition(fits) {
            return Some(spares.remove(position).tensor);
        }
        // As much goes as comes, so that spares do not pile up. Much larger ones serve other results.
        let bytes = count * wanted.element.size();
        let mut owed = bytes;
        spares.retain(|Spare { tensor, .. }| {
            let goes = owed > 0 && tensor.is_sole_owner() && tensor.byte_len() <= 2 * bytes;
            owed = owed.saturating_sub(if goes { tensor.byte_len() } else { 0 });
            !goes
        });
        None
    });
    // The room to spare serves a result that grows from call to call.
    let fresh = || Tensor::lasting_zeros(wanted.element, &[count + count / 4]);
    spare.ok().flatten().map_or_else(fresh, Ok)?.resized(&wanted.shape)
}

/// Remembers a tensor from [`take`] that goes to the caller.
pub(crate) fn remember(tensor: &Tensor) {
    let _ = SPARES.try_with(|spares| {
        let mut spares = spares.borrow_mut();
        if spares.len() == MOST_SPARES {
            spares.remove(0);
        }
        spares.push(Spare { tensor: tensor.clone(), is_recent: true });
    });
}

/// Makes a result of this thread's latest call the caller's own, and gives the address at which its bytes may
/// be written for as long as it is held and not cloned. It is copied only if more than the spares share it,
/// as a weight, a variable or another result may.
pub fn claim_result(result: &mut Tensor) -> *mut u8 {
    let address = result.bytes().as_ptr();
    let was_spare = SPARES.try_with(|spares| {
        let mut spares = spares.borrow_mut();
        let position = spares.iter().rposition(|it| it.tensor.bytes().as_ptr() == address);
        position.map(|position| spares.remove(position)).is_some()
    });
    let address = result.bytes_mut().as_mut_ptr();
    if was_spare == Ok(true) {
        remember(result);
    }
    address
}

/// Tells that this thread has ended a call of a program. Now and then it gives back the working
/// memory that its latest calls have not needed.
pub fn end_call() {
    if CALLS.replace((CALLS.get() + 1) % CALLS_PER_ROUND) + 1 == CALLS_PER_ROUND {
        shrink_scratch();
        let _ = SPARES.try_with(|spares| {
            spares.borrow_mut().retain_mut(|spare| std::mem::take(&mut spare.is_recent));
        });
    }
}

/// Gives back all of this thread's idle working memory.
pub fn release_memory() {
    release_scratch();
    let _ = SPARES.try_with(RefCell::take);
}
