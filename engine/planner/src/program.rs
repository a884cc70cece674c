//! What a plan runs: a flat list of instructions over numbered buffers.

use std::ops::Range;

use opsmith_diagnostics::{Diagnostic, ErrorKind};
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::{HostFn, Origin, TensorType};

use crate::Failure;
use crate::step::Kernel;

/// A run of bytes in a buffer. Strings and handles count with [`opsmith_tensor::ElementType::size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub buffer: usize,
    pub start: usize,
    pub len: usize,
}

impl Place {
    /// Its bytes, if the buffer starts at `offset`.
    #[inline]
    pub fn range(self, offset: usize) -> Range<usize> {
        offset + self.start..offset + self.start + self.len
    }
}

/// Where a buffer lies in a run.
#[derive(Clone, Debug)]
pub(crate) enum Home {
    /// At this offset in the arena.
    Arena(usize),
    /// In the tensor with this number: an input, an output, a closure's argument or result.
    Slot(usize),
    /// In the constant with this number.
    Constant(usize),
    /// In the slice with this number, which the caller lends.
    Lent(usize),
}

/// A place for a tensor.
pub(crate) struct Slot {
    pub tensor_type: TensorType,
    /// Whether its tensor is a result, which is used again once the caller has dropped it.
    pub recycles: bool,
}

/// A value on its way out, as a tensor.
pub(crate) struct Export {
    pub place: Place,
    pub tensor_type: TensorType,
    /// Whether nothing reads the buffer afterwards, so that its tensor can move.
    pub last: bool,
}

/// A step with its buffers.
pub(crate) struct Call {
    pub kernel: Kernel,
    pub reads: Box<[Place]>,
    pub writes: Box<[Place]>,
    /// The reads that are also the first writes.
    pub in_place: Range<usize>,
}

/// A closure with its buffers.
pub(crate) struct HostCall {
    pub function: HostFn,
    pub arguments: Vec<Export>,
    /// Each lives in a slot.
    pub results: Vec<(Place, TensorType)>,
}

/// Jump targets are labels while a program is assembled, and then positions.
pub(crate) enum Action {
    Call(Call),
    Host(Box<HostCall>),
    /// Fills the whole of a buffer, by sharing a tensor or by copying.
    Transfer {
        from: Box<Export>,
        to: Place,
    },
    /// Drops a slot's tensor, so that whoever else holds it may change it in place.
    Release(usize),
    Label(usize),
    Jump(usize),
    JumpUnless {
        holds: Place,
        target: usize,
    },
    /// Goes to the target that an `i32` picks, or to the last.
    Switch {
        index: Place,
        targets: Box<[usize]>,
    },
}

pub(crate) struct Instruction {
    pub action: Action,
    /// Roughly its flops and bytes, which tells when to poll.
    pub cost: u64,
    pub origin: Origin,
}

/// What the profile says of an instruction.
pub(crate) struct Account {
    pub label: String,
    pub origins: Vec<Origin>,
    pub flops: u64,
}

/// The memory that a run allocates: its arena and results, or one tensor if that is larger.
#[derive(Clone, Debug, Default)]
pub(crate) struct Demand {
    pub bytes: usize,
    /// The tensor that takes them, if it is one.
    pub tensor_type: Option<TensorType>,
    pub origin: Origin,
}

impl Demand {
    /// Fails if it is over `limit` beside the bytes that are `in_use`.
    #[inline]
    pub fn admit(&self, limit: usize, in_use: usize) -> Result<(), Failure> {
        let fits = self.bytes.saturating_add(in_use) <= limit.min(isize::MAX as usize / 2);
        if fits { Ok(()) } else { Err(self.refusal(limit, in_use)) }
    }

    #[cold]
    fn refusal(&self, limit: usize, in_use: usize) -> Failure {
        let what = match &self.tensor_type {
            Some(tensor_type) => format!("a {tensor_type} takes"),
            None => "the tensors that are alive together take".to_owned(),
        };
        let beside = match self.bytes <= limit {
            true => format!(" beside {in_use} in use"),
            false => String::new(),
        };
        let message =
            format!("{what} {} bytes{beside}, over the memory limit of {limit}", self.bytes);
        Failure {
            origin: self.origin,
            cause: Diagnostic::error(message).with_kind(ErrorKind::OverLimit),
        }
    }
}

pub(crate) struct Program {
    pub instructions: Vec<Instruction>,
    /// One for each instruction.
    pub accounts: Vec<Option<Account>>,
    /// One for each buffer.
    pub homes: Vec<Home>,
    pub constants: Vec<Tensor>,
    /// The inputs' slots come first, unless they are lent.
    pub slots: Vec<Slot>,
    pub outputs: Vec<Export>,
    pub arena_len: usize,
    pub demand: Demand,
}

impl Program {
    /// About how much memory it takes, without the constants that lie on shelves.
    pub fn bytes(&self) -> usize {
        /// An instruction with its kernel and its account, on average.
        const INSTRUCTION: usize = 1500;
        let own = self.constants.iter().filter(|constant| constant.shelf().is_none());
        let own = own.map(|constant| {
            2 * size_of::<Tensor>() + constant.len() * constant.element_type().size()
        });
        size_of::<Self>() + self.instructions.len() * INSTRUCTION + own.sum::<usize>()
    }
}
