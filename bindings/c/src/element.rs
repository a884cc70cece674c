//! The types of elements, with the numbers that TensorFlow's `TF_DataType` gives them.

use opsmith::{Diagnostic, ElementType};

/// The type of a tensor's elements. The numbers are those of TensorFlow's `TF_DataType`.
pub type OpsmithType = i32;
/// What a getter gives when there is no type.
pub const OPSMITH_NO_TYPE: OpsmithType = 0;
pub const OPSMITH_F32: OpsmithType = 1;
pub const OPSMITH_F64: OpsmithType = 2;
pub const OPSMITH_I32: OpsmithType = 3;
pub const OPSMITH_U8: OpsmithType = 4;
pub const OPSMITH_I16: OpsmithType = 5;
pub const OPSMITH_I8: OpsmithType = 6;
/// Any bytes, with a length.
pub const OPSMITH_STRING: OpsmithType = 7;
/// Two `float`s.
pub const OPSMITH_C64: OpsmithType = 8;
pub const OPSMITH_I64: OpsmithType = 9;
/// One byte.
pub const OPSMITH_BOOL: OpsmithType = 10;
pub const OPSMITH_BF16: OpsmithType = 14;
pub const OPSMITH_U16: OpsmithType = 17;
/// Two `double`s.
pub const OPSMITH_C128: OpsmithType = 18;
pub const OPSMITH_F16: OpsmithType = 19;
/// A variable, a table or a list, which can only be passed on. As an attribute it is `resource`.
pub const OPSMITH_HANDLE: OpsmithType = 20;
pub const OPSMITH_U32: OpsmithType = 22;
pub const OPSMITH_U64: OpsmithType = 23;

const CODES: [(OpsmithType, ElementType); 17] = [
    (OPSMITH_F32, ElementType::F32),
    (OPSMITH_F64, ElementType::F64),
    (OPSMITH_I32, ElementType::I32),
    (OPSMITH_U8, ElementType::U8),
    (OPSMITH_I16, ElementType::I16),
    (OPSMITH_I8, ElementType::I8),
    (OPSMITH_STRING, ElementType::String),
    (OPSMITH_C64, ElementType::C64),
    (OPSMITH_I64, ElementType::I64),
    (OPSMITH_BOOL, ElementType::Bool),
    (OPSMITH_BF16, ElementType::BF16),
    (OPSMITH_U16, ElementType::U16),
    (OPSMITH_C128, ElementType::C128),
    (OPSMITH_F16, ElementType::F16),
    (OPSMITH_HANDLE, ElementType::Handle),
    (OPSMITH_U32, ElementType::U32),
    (OPSMITH_U64, ElementType::U64),
];

pub fn element_of(code: OpsmithType) -> Result<ElementType, Diagnostic> {
    let found = CODES.iter().find(|row| row.0 == code).map(|row| row.1);
    found.ok_or_else(|| Diagnostic::error(format!("{code} is not an OpsmithType")))
}

pub fn code_of(element: Option<ElementType>) -> OpsmithType {
    CODES.iter().find(|row| Some(row.1) == element).map_or(OPSMITH_NO_TYPE, |row| row.0)
}
