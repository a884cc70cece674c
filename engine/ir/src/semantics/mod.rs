//! What an op means: its shape function and its kernel.

mod byte_floats;
mod compute;
mod control;
mod emit;
mod fact;
mod inference;
mod lowering;
mod storage;

pub(crate) use compute::Programs;
pub use compute::{Encodings, Update};
pub use control::{Body, Loop, Sequence};
pub use emit::{BufferView, EmitBackend, Emitter, Label, Lifetime, Variable};
pub use fact::Fact;
pub use inference::{InferShapes, Knowledge, ShapeHook, Shapes};
pub use lowering::{Backend, Kernel, KernelHook, Lowering};
pub use opsmith_compute::Encoding;
pub use opsmith_tensor::{Dim, Shape, ShapedType, merge_dims};
