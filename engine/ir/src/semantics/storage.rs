//! How the IR's types and constants appear at run time.

use num_bigint::BigInt;
use opsmith_compute::{Encoding, OddInteger};
use opsmith_diagnostics::{Diagnostic, bail};
use opsmith_tensor::primitive::TensorType;
use opsmith_tensor::{ElementType, Tensor};

use super::Shape;
use crate::{AttrKind, Attribute, Elements, Signedness, Type};

impl Type {
    /// Whether it has elements and a shape, known or not.
    pub fn is_shaped(&self) -> bool {
        self.is_tensor() || self.is_memref() || self.shape().is_some()
    }

    /// The element type of the tensor that stands for a value of this type, if one can.
    ///
    /// An integer of an odd width, such as `i7`, is held as its value in the next wider type. One of over 64 bits
    /// is held as a string of its bytes in two's complement, the lowest first. An 8-bit float is held as its bits.
    pub fn storage(&self) -> Option<ElementType> {
        let element = self.element_or_self();
        let bits = || element.as_byte_float().map(|_| ElementType::U8);
        element.stored_as().or_else(|| Some(element.odd_integer()?.stored())).or_else(bits)
    }

    /// The least and the greatest value of an integer type whose [storage](Self::storage) could hold more.
    pub fn narrow_range(&self) -> Option<(i64, i64)> {
        self.odd_integer()?.range()
    }

    pub(crate) fn odd_integer(&self) -> Option<OddInteger> {
        let (width, sign) = self.as_integer().filter(|_| !self.is_bool())?;
        OddInteger::new(width, sign != Signedness::Unsigned)
    }

    /// Whether its elements are of a type that the spec declares with `ReferenceTo`.
    pub fn is_reference(&self) -> bool {
        self.element_or_self().as_instance().is_some_and(|of| of.def().reference_to.is_some())
    }
}

impl Attribute {
    /// The tensor that a constant stands for, unless it would take more than `limit` bytes. A number
    /// or a string gives rank 0, and so does an array of two floats, which is a complex number.
    pub fn to_tensor(&self, limit: usize) -> Result<Tensor, Diagnostic> {
        if let Some(bytes) = self.as_bytes() {
            return Ok(Tensor::scalar(bytes.to_vec()));
        }
        if let Some([real, imaginary]) = self.as_array()
            && let Some(part) = real.ty().filter(|&ty| imaginary.ty() == Some(ty))
            && let Some(element) = Type::complex(part.clone()).stored_as()
            && let Some((real, imaginary)) = real.as_f64().zip(imaginary.as_f64())
        {
            let parts = Tensor::from_f64s(element.real(), &[2], &[real, imaginary])?;
            return Tensor::from_bytes(element, &[], parts.bytes());
        }
        if let Some(ty) = self.ty().filter(|ty| ty.odd_integer().is_some()) {
            let number = match self.kind() {
                AttrKind::WideInteger { decimal, .. } => decimal.parse().ok(),
                _ => self.as_i128().map(BigInt::from),
            };
            if let Some(number) = number {
                let bytes = Tensor::scalar(number.to_signed_bytes_le());
                return Elements::of_odd(Type::tensor(&[], ty.clone()), &bytes)?.stored();
            }
        }
        if let Some((kind, value)) = self.ty().and_then(Type::as_byte_float).zip(self.as_f64()) {
            return Ok(Tensor::scalar(kind.encode(value) as u8));
        }
        let stored = self.ty().and_then(Type::storage);
        match (self.to_elements(limit)?, self.as_i128(), self.as_f64(), stored) {
            (Some(elements), .., Some(element)) => {
                let shape = Shape::of_type(elements.ty()).sizes().unwrap_or_default();
                if elements.is_splat() {
                    TensorType { element, shape }.admit(limit)?;
                }
                elements.to_tensor()
            }
            (_, Some(value), _, Some(element)) => Tensor::from_i64s(element, &[], &[value as i64]),
            (_, _, Some(value), Some(element)) => Tensor::from_f64s(element, &[], &[value]),
            _ => match self.ty() {
                Some(ty) => bail!(Unsupported: "a constant of type {ty} cannot be computed with"),
                None => bail!("expected a tensor or a number"),
            },
        }
    }
}
