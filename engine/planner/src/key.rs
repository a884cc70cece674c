//! Exact keys for tables of operations and of their results.

use std::hash::{Hash, Hasher};
use std::mem::discriminant;

use opsmith_tensor::primitive::Primitive;
use opsmith_tensor::{ElementType, Handle, Shelf, Tensor};
use smallvec::SmallVec;

/// All that tells one thing from another, as the bytes that hashing it would see.
#[derive(Default, PartialEq, Eq, Hash)]
pub struct Key(SmallVec<[u8; 96]>);

impl Hasher for Key {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// Most numbers are small, so each takes only the bytes that it needs. Short keys need no allocation.
    #[inline]
    fn write_usize(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    #[inline]
    fn write_isize(&mut self, number: isize) {
        self.write_usize(number as usize);
    }

    #[inline]
    fn write_u8(&mut self, number: u8) {
        self.0.push(number);
    }

    fn finish(&self) -> u64 {
        unreachable!("a key is compared whole")
    }
}

impl Key {
    /// The key of `parts`.
    pub fn of(parts: impl Hash) -> Self {
        Self::default().and(parts)
    }

    /// Adds `parts`.
    #[must_use]
    pub fn and(mut self, parts: impl Hash) -> Self {
        parts.hash(&mut self);
        self
    }

    /// Adds which elements `value` has. Unless it is small and plain or lies on a shelf, that is
    /// their address, which means nothing once they are freed.
    #[must_use]
    pub fn and_tensor(self, value: &Tensor) -> Self {
        self.and(Identity(value))
    }
}

/// Hashes as [`Key::and_tensor`] says.
struct Identity<'a>(&'a Tensor);

impl Hash for Identity<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let value = self.0;
        (value.element_type(), value.shape()).hash(state);
        match (value.element_type(), value.place_on_shelf()) {
            (_, Some(place)) => (0_u8, place).hash(state),
            (ElementType::String, _) => {
                value.as_slice::<Vec<u8>>().map(<[_]>::as_ptr).ok().hash(state)
            }
            (ElementType::Handle, _) => {
                value.as_slice::<Handle>().map(<[_]>::as_ptr).ok().hash(state)
            }
            _ if value.byte_len() > Shelf::SMALL => (1_u8, value.bytes().as_ptr()).hash(state),
            _ => (2_u8, value.bytes()).hash(state),
        }
    }
}

/// Hashes a primitive that has no closure or graph in it.
pub(crate) struct Plain<'a>(pub &'a Primitive);

impl Hash for Plain<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        use Primitive::*;
        discriminant(self.0).hash(state);
        match self.0 {
            Constant(value) => Identity(value).hash(state),
            Bitcast => {}
            Input(number) | Iota { axis: number } | Concat { axis: number } => number.hash(state),
            Map(op) => op.hash(state),
            View(view) => view.hash(state),
            Pad { before, between } => (before, between).hash(state),
            Gather { axes, out_of_range } => (axes, out_of_range).hash(state),
            Scatter { axes, out_of_range, combine } => (axes, out_of_range, combine).hash(state),
            Reduce { reducer, axes } => (reducer, axes).hash(state),
            ArgReduce { greatest, axis } => (greatest, axis).hash(state),
            Scan { reducer, axis } => (reducer, axis).hash(state),
            Window { reducer, axes } => (reducer, axes).hash(state),
            Contract(contraction) => contraction.hash(state),
            Convolve(convolution) => convolution.hash(state),
            ArgSort { descending } => descending.hash(state),
            Check { .. } | While { .. } | Case { .. } | Host { .. } => {
                unreachable!("only plain primitives have keys")
            }
        }
    }
}
