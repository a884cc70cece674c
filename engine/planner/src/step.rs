//! One call of a kernel: the unit that is scheduled, given buffers and profiled.

use opsmith_diagnostics::Diagnostic;
use opsmith_tensor::primitive::{Host, Node, Origin};
use smallvec::SmallVec;

/// What a kernel works on in one run.
///
/// Each slice holds exactly one node's elements in row-major order. It is never empty, and is
/// aligned for its element type, though most often to a cache line. For working space there is
/// [`opsmith_kernels::with_scratch`].
pub(crate) struct Buffers<'a, 'b> {
    /// In the order of [`Step::inputs`]. One that is being overwritten in place is empty.
    pub inputs: &'a [&'b [u8]],
    /// In the order of [`Step::outputs`]. They hold stale bytes, and must be written in full.
    pub outputs: &'a mut [&'b mut [u8]],
    /// Whether `outputs[0]` holds an input, as [`Step::reuse`] allows.
    pub in_place: bool,
    /// For kernels that loop for as long as their data says.
    pub host: &'a dyn Host,
}

/// Why a kernel stopped. `?` makes one from a [`Diagnostic`].
pub(crate) struct Fault {
    /// The operation at fault, if it is not the first that the step covers.
    pub origin: Option<Origin>,
    pub cause: Diagnostic,
}

impl From<Diagnostic> for Fault {
    fn from(cause: Diagnostic) -> Self {
        Self { origin: None, cause }
    }
}

/// A step's work. It captures the pool, the instruction set and the weights that it needs.
pub(crate) type Kernel = Box<dyn Fn(Buffers<'_, '_>) -> Result<(), Fault> + Send + Sync>;

/// Whether a step's first output shares the buffer of an input with the same element type and count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reuse {
    /// It never does.
    Never,
    /// It shares that of one of the inputs with these bits, if nothing else reads that any more.
    May(u64),
    /// So many of the first outputs always start out as the first inputs. One that something else still reads is
    /// copied first.
    Updates(usize),
}

/// A kernel with the nodes that it reads and gives, which all have plain elements.
pub(crate) struct Step {
    /// A few words for the profile, such as `gemm 128x384x384 + bias`.
    pub label: String,
    /// What it reads at run time. A constant that is not listed by any step is freed.
    pub inputs: SmallVec<[Node; 4]>,
    /// Every covered node that something outside the step reads.
    pub outputs: SmallVec<[Node; 2]>,
    pub reuse: Reuse,
    /// The arithmetic of one run, with two for each multiply-add.
    pub flops: u64,
    pub kernel: Kernel,
}

impl Step {
    /// A step that overwrites no input and counts no arithmetic.
    pub fn new(
        label: impl Into<String>,
        inputs: &[Node],
        outputs: &[Node],
        kernel: impl Fn(Buffers<'_, '_>) -> Result<(), Fault> + Send + Sync + 'static,
    ) -> Self {
        Self {
            label: label.into(),
            inputs: inputs.into(),
            outputs: outputs.into(),
            reuse: Reuse::Never,
            flops: 0,
            kernel: Box::new(kernel),
        }
    }

    /// Sets [`reuse`](Self::reuse).
    #[must_use]
    pub fn reusing(self, reuse: Reuse) -> Self {
        Self { reuse, ..self }
    }

    /// Sets [`flops`](Self::flops).
    #[must_use]
    pub fn counting(self, flops: u64) -> Self {
        Self { flops, ..self }
    }
}
