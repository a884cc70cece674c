//! The `impl` blocks that every generated type, attribute and enum has alike.

use opsmith_description::dialect::EnumDef;

use crate::hooks::Data;
use crate::{Attribute, Definition, DialectRef, Instance};

pub use crate::{
    __typed_data as typed_data, __typed_enum as typed_enum, __typed_flags as typed_flags,
};

pub(super) fn definition<D: Data>() -> Definition {
    let dialect = DialectRef::Static(D::DIALECT());
    if D::IS_TYPE {
        Definition::of_type(dialect, D::INDEX)
    } else {
        Definition::of_attribute(dialect, D::INDEX)
    }
}

pub fn is_instance<D: Data>(instance: &Instance) -> bool {
    *instance.definition() == definition::<D>()
}

/// The value of an enum, stored bare or as the parameter of its attribute.
pub fn enum_value(stored: Option<&Attribute>, def: &EnumDef) -> u64 {
    let inner =
        stored.and_then(Attribute::as_instance).and_then(|it| it.parameters().first()?.as_ref());
    inner.or(stored).and_then(Attribute::as_i128).unwrap_or(0) as u64
        & (u64::MAX >> (64 - def.bits))
}

#[doc(hidden)]
#[macro_export]
macro_rules! __typed_data {
    (@is_type Type) => { true };
    (@is_type Attribute) => { false };
    (@as_attribute Type, $name:ident) => {
        impl ::core::convert::From<$name> for $crate::Attribute {
            fn from(typed: $name) -> Self {
                typed.0.into()
            }
        }
    };
    (@as_attribute Attribute, $name:ident) => {};
    ($name:ident, $untyped:ident, $dialect:expr, $index:expr) => {
        impl $name {
            /// The typed view of `untyped`, if it is one of these.
            #[must_use]
            pub fn cast(untyped: &$crate::$untyped) -> ::core::option::Option<Self> {
                $crate::rt::is_instance::<Self>(untyped.as_instance()?).then(|| Self(untyped.clone()))
            }
        }

        impl $crate::rt::Data for $name {
            const DIALECT: $crate::rt::Description = $dialect;
            const INDEX: usize = $index;
            const IS_TYPE: bool = $crate::__typed_data!(@is_type $untyped);

            fn instance(&self) -> ::core::option::Option<&$crate::Instance> {
                self.0.as_instance()
            }

            fn from_instance_unchecked(instance: $crate::Instance) -> Self {
                Self(instance.into())
            }
        }

        impl $crate::rt::Decode<'_> for $name {
            fn decode(stored: ::core::option::Option<&$crate::Attribute>) -> Self {
                Self($crate::rt::Decode::decode(stored))
            }
        }

        impl $crate::rt::Encode for $name {
            fn encode(&self, format: $crate::rt::Format<'_>) -> ::core::option::Option<$crate::Attribute> {
                $crate::rt::Encode::encode(&self.0, format)
            }
        }

        impl ::core::ops::Deref for $name {
            type Target = $crate::$untyped;

            fn deref(&self) -> &$crate::$untyped {
                &self.0
            }
        }

        impl ::core::convert::From<$name> for $crate::$untyped {
            fn from(typed: $name) -> Self {
                typed.0
            }
        }

        $crate::__typed_data!(@as_attribute $untyped, $name);

        impl ::core::fmt::Display for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&self.0, f)
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __typed_enum {
    ($name:ident, $dialect:expr, $index:expr) => {
        impl $name {
            /// Its name in IR.
            #[must_use]
            pub fn as_str(self) -> &'static str {
                &$dialect().enums[$index].cases[self as usize].text
            }

            /// The case with this name in IR.
            #[must_use]
            pub fn from_name(name: &str) -> ::core::option::Option<Self> {
                Self::ALL.iter().copied().find(|case| case.as_str() == name)
            }

            /// Its value in the spec.
            #[must_use]
            pub fn value(self) -> u64 {
                $dialect().enums[$index].cases[self as usize].value
            }

            /// The first case with this value.
            #[must_use]
            pub fn from_value(value: u64) -> ::core::option::Option<Self> {
                Self::ALL.iter().copied().find(|case| case.value() == value)
            }
        }

        impl $crate::rt::Decode<'_> for $name {
            fn decode(stored: ::core::option::Option<&$crate::Attribute>) -> Self {
                Self::from_value($crate::rt::enum_value(stored, &$dialect().enums[$index]))
                    .unwrap_or(Self::ALL[0])
            }
        }

        impl $crate::rt::Encode for $name {
            fn encode(
                &self,
                format: $crate::rt::Format<'_>,
            ) -> ::core::option::Option<$crate::Attribute> {
                $crate::rt::Encode::encode(&self.value(), format)
            }
        }

        impl ::core::fmt::Display for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.pad(self.as_str())
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __typed_flags {
    ($name:ident, $dialect:expr, $index:expr) => {
        impl $name {
            /// Its bits.
            #[must_use]
            pub const fn bits(self) -> u64 {
                self.0
            }

            /// The set with these bits, unless one of them is no flag.
            #[must_use]
            pub fn from_bits(bits: u64) -> ::core::option::Option<Self> {
                let known = $dialect().enums[$index].cases.iter().fold(0, |all, case| all | case.value);
                (bits & !known == 0).then_some(Self(bits))
            }

            /// Whether it has every flag of `other`.
            #[must_use]
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Whether it has no flag.
            #[must_use]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }
        }

        $crate::__typed_flags!(@operator $name, BitOr, bitor, |a, b| a | b);
        $crate::__typed_flags!(@operator $name, BitAnd, bitand, |a, b| a & b);
        $crate::__typed_flags!(@operator $name, Sub, sub, |a, b| a & !b);

        impl $crate::rt::Decode<'_> for $name {
            fn decode(stored: ::core::option::Option<&$crate::Attribute>) -> Self {
                Self($crate::rt::enum_value(stored, &$dialect().enums[$index]))
            }
        }

        impl $crate::rt::Encode for $name {
            fn encode(&self, format: $crate::rt::Format<'_>) -> ::core::option::Option<$crate::Attribute> {
                $crate::rt::Encode::encode(&self.0, format)
            }
        }
    };
    (@operator $name:ident, $operator:ident, $method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl ::core::ops::$operator for $name {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }
    };
}
