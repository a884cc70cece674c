//! Everything that generated code names. None of it is meant to be called by hand.

mod access;
mod codec;
mod draft;
mod macros;

pub use std::default::Default;
pub use std::option::Option;
pub use std::string::String;
pub use std::sync::LazyLock;
pub use std::vec::Vec;

pub use opsmith_description::dialect::DialectDef;
use opsmith_description::packed;
use opsmith_diagnostics::Diagnostic;

pub use self::access::*;
pub use self::codec::{Decode, Encode, Format};
pub use self::draft::{Draft, Parameters};
pub use self::macros::*;
pub use crate::hooks::*;
pub use crate::semantics::{InferShapes, Kernel};
pub use crate::{
    Attribute, BlockId, Builder, Context, Dialect, Elements, Instance, Ir, OpId, RegionId,
    SymbolRef, Type, Value,
};

pub type Result<T> = std::result::Result<T, Diagnostic>;

/// Gives a generated dialect's description.
pub type Description = fn() -> &'static DialectDef;

pub fn dialect(def: &'static DialectDef, bindings: &[Binding]) -> Dialect {
    Dialect::new(def, DialectHooks::bind(def, bindings))
}

/// Stops the build of code that another version generated, since its description would be misread.
pub const fn check_version(generator: &str) {
    assert!(
        generator.as_bytes().eq_ignore_ascii_case(packed::VERSION.as_bytes()),
        "this code comes from another version of opsmith; generate it again"
    );
}

pub fn unpack(numbers: &'static [u8], texts: &'static str) -> DialectDef {
    packed::unpack(numbers, texts)
}
