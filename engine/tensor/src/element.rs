//! The types of a tensor's elements.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use half::{bf16, f16};
use num_complex::{Complex32, Complex64};

use crate::storage::Stored;

/// How a tensor's elements are stored. A dialect's own types map to these: a quantized type to its
/// integer, a resource or a list to [`Handle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum ElementType {
    /// One byte, 0 or 1.
    Bool,
    I8,
    I16,
    I32,
    I64,
    U8,
    U16,
    U32,
    U64,
    F16,
    BF16,
    F32,
    F64,
    /// Two `f32`.
    C64,
    /// Two `f64`.
    C128,
    /// Any bytes.
    String,
    /// A shared Rust value.
    Handle,
}

impl ElementType {
    /// Every element type.
    #[doc(hidden)]
    pub const ALL: [Self; 17] = {
        use ElementType::*;
        [Bool, I8, I16, I32, I64, U8, U16, U32, U64, F16, BF16, F32, F64, C64, C128, String, Handle]
    };

    /// The name as MLIR text has it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bool => "i1",
            Self::I8 => "i8",
            Self::I16 => "i16",
            Self::I32 => "i32",
            Self::I64 => "i64",
            Self::U8 => "ui8",
            Self::U16 => "ui16",
            Self::U32 => "ui32",
            Self::U64 => "ui64",
            Self::F16 => "f16",
            Self::BF16 => "bf16",
            Self::F32 => "f32",
            Self::F64 => "f64",
            Self::C64 => "complex<f32>",
            Self::C128 => "complex<f64>",
            Self::String => "string",
            Self::Handle => "handle",
        }
    }

    /// The type that [`name`](Self::name) calls `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|element| element.name() == name)
    }

    /// The bytes that one element takes in a tensor, apart from what it points to.
    pub const fn size(self) -> usize {
        match self {
            Self::Bool | Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 | Self::F16 | Self::BF16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 | Self::C64 => 8,
            Self::C128 => 16,
            Self::String => size_of::<Vec<u8>>(),
            Self::Handle => size_of::<Handle>(),
        }
    }

    /// Whether elements are just their bytes: all but strings and handles.
    pub const fn is_plain(self) -> bool {
        !matches!(self, Self::String | Self::Handle)
    }

    /// Whether it is a signed integer.
    pub const fn is_signed(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    /// Whether it is an unsigned integer. `Bool` is none.
    pub const fn is_unsigned(self) -> bool {
        matches!(self, Self::U8 | Self::U16 | Self::U32 | Self::U64)
    }

    /// Whether it is an integer. `Bool` is none.
    pub const fn is_integer(self) -> bool {
        self.is_signed() || self.is_unsigned()
    }

    /// Whether it is a real floating-point type.
    pub const fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::BF16 | Self::F32 | Self::F64)
    }

    /// Whether it is a complex type.
    pub const fn is_complex(self) -> bool {
        matches!(self, Self::C64 | Self::C128)
    }

    /// The type of a complex number's parts; any other type is its own.
    pub const fn real(self) -> Self {
        match self {
            Self::C64 => Self::F32,
            Self::C128 => Self::F64,
            other => other,
        }
    }

    /// The type in which arithmetic is done: `F32` for the 16-bit floats, else the type itself.
    pub const fn widened(self) -> Self {
        match self {
            Self::F16 | Self::BF16 => Self::F32,
            other => other,
        }
    }
}

impl fmt::Display for ElementType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// An element that is a shared Rust value, such as a variable or a list. The default holds nothing.
#[derive(Clone, Default)]
pub struct Handle(Option<Arc<dyn Any + Send + Sync>>);

impl Handle {
    /// Wraps `value`.
    pub fn new<T: Any + Send + Sync>(value: T) -> Self {
        Self(Some(Arc::new(value)))
    }

    /// The value, if it is a `T`.
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.as_ref()?.downcast_ref()
    }

    /// The value for changing, if it is a `T`. It is cloned first unless this is its only handle.
    pub fn make_mut<T: Any + Clone + Send + Sync>(&mut self) -> Option<&mut T> {
        let shared = self.0.as_mut()?;
        if Arc::get_mut(shared).is_none() {
            *shared = Arc::new(shared.downcast_ref::<T>()?.clone());
        }
        Arc::get_mut(shared)?.downcast_mut()
    }
}

/// Handles are equal if they share one value.
impl PartialEq for Handle {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Some(a), Some(b)) => Arc::ptr_eq(a, b),
            (a, b) => a.is_none() && b.is_none(),
        }
    }
}

impl fmt::Debug for Handle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<handle>")
    }
}

/// The Rust type of a tensor's elements. Strings are `Vec<u8>`.
pub trait Element:
    Stored + Clone + Default + PartialEq + fmt::Debug + Send + Sync + 'static
{
    /// The element type that this stands for.
    const TYPE: ElementType;
}

/// An element that converts to and from the widest types as Rust's `as` does. A complex number
/// gives its real part, and anything but zero is `true`.
pub trait Number: Element + Copy {
    /// The nearest value to `value`.
    fn from_f64(value: f64) -> Self;
    /// `value`, wrapped around if this is a narrower integer.
    fn from_i64(value: i64) -> Self;
    /// This value as an `f64`.
    fn to_f64(self) -> f64;
    /// This value as an `i64`.
    fn to_i64(self) -> i64;
}

/// The integer type of the same width as `element`. A boolean counts as a byte.
pub fn integer_like(element: ElementType, signed: bool) -> Option<ElementType> {
    let fits = |integer: &ElementType| {
        integer.is_integer() && integer.is_signed() == signed && integer.size() == element.size()
    };
    ElementType::ALL.into_iter().find(fits).filter(|_| element.is_plain() && !element.is_complex())
}

macro_rules! elements {
    ($($rust:ty => $variant:ident),+) => {
        $(impl Element for $rust {
            const TYPE: ElementType = ElementType::$variant;
        })+
    };
}

elements!(bool => Bool, i8 => I8, i16 => I16, i32 => I32, i64 => I64);
elements!(u8 => U8, u16 => U16, u32 => U32, u64 => U64);
elements!(f16 => F16, bf16 => BF16, f32 => F32, f64 => F64, Complex32 => C64, Complex64 => C128);
elements!(Vec<u8> => String, Handle => Handle);

/// Implements [`Number`] through a primitive type for which `as` does the work.
macro_rules! numbers {
    ($($rust:ty: $via:ty, $wrap:expr, $unwrap:expr;)+) => {
        $(#[allow(clippy::unnecessary_cast, clippy::redundant_closure_call)]
        impl Number for $rust {
            #[inline]
            fn from_f64(value: f64) -> Self {
                $wrap(value as $via)
            }
            #[inline]
            fn from_i64(value: i64) -> Self {
                $wrap(value as $via)
            }
            #[inline]
            fn to_f64(self) -> f64 {
                $unwrap(self) as f64
            }
            #[inline]
            fn to_i64(self) -> i64 {
                $unwrap(self) as i64
            }
        })+
    };
    ($($primitive:ty),+) => {
        numbers!($($primitive: $primitive, std::convert::identity, std::convert::identity;)+);
    };
}

numbers!(i8, i16, i32, i64, u8, u16, u32, u64, f32, f64);
numbers! {
    bool: f64, |value: f64| value != 0.0, u8::from;
    f16: f64, f16::from_f64, f16::to_f64;
    bf16: f64, bf16::from_f64, bf16::to_f64;
    Complex32: f32, Complex32::from, |value: Complex32| value.re;
    Complex64: f64, Complex64::from, |value: Complex64| value.re;
}

/// Evaluates `$body` with `$T` as the Rust type of an [`ElementType`] in the given class, or
/// `$otherwise` for a type outside it.
///
/// The classes are `integer`, `float`, `real` (both), `complex`, `number` (all of those and `bool`)
/// and `any`, which takes no `$otherwise`.
#[macro_export]
macro_rules! dispatch {
    (@arms $element:expr, $T:ident, $body:expr, [$($variant:ident $rust:ty),+] $($otherwise:expr)?) => {
        match $element {
            $($crate::ElementType::$variant => {
                type $T = $rust;
                $body
            })+
            $(#[allow(unreachable_patterns)] _ => $otherwise)?
        }
    };
    (@integer $element:expr, $T:ident, $body:expr, [$($more:tt)*] $($otherwise:expr)?) => {
        $crate::dispatch!(@arms $element, $T, $body,
            [I8 i8, I16 i16, I32 i32, I64 i64, U8 u8, U16 u16, U32 u32, U64 u64 $($more)*] $($otherwise)?)
    };
    (@real $element:expr, $T:ident, $body:expr, [$($more:tt)*] $($otherwise:expr)?) => {
        $crate::dispatch!(@integer $element, $T, $body,
            [, F16 $crate::f16, BF16 $crate::bf16, F32 f32, F64 f64 $($more)*] $($otherwise)?)
    };
    (@number $element:expr, $T:ident, $body:expr, [$($more:tt)*] $($otherwise:expr)?) => {
        $crate::dispatch!(@real $element, $T, $body,
            [, Bool bool, C64 $crate::Complex32, C128 $crate::Complex64 $($more)*] $($otherwise)?)
    };
    (float $T:ident = $element:expr => $body:expr, else $otherwise:expr) => {
        $crate::dispatch!(@arms $element, $T, $body,
            [F16 $crate::f16, BF16 $crate::bf16, F32 f32, F64 f64] $otherwise)
    };
    (complex $T:ident = $element:expr => $body:expr, else $otherwise:expr) => {
        $crate::dispatch!(@arms $element, $T, $body,
            [C64 $crate::Complex32, C128 $crate::Complex64] $otherwise)
    };
    (any $T:ident = $element:expr => $body:expr) => {
        $crate::dispatch!(@number $element, $T, $body, [, String Vec<u8>, Handle $crate::Handle]
            unreachable!("`dispatch!` lists every element type"))
    };
    ($class:ident $T:ident = $element:expr => $body:expr, else $otherwise:expr) => {
        $crate::dispatch!(@$class $element, $T, $body, [] $otherwise)
    };
}
