#![doc = include_str!("../README.md")]

pub mod dialects;
#[cfg(feature = "import")]
pub mod eager;
mod executable;
mod options;
mod quantizing;

#[cfg(feature = "cli")]
pub use opsmith_driver as driver;
pub use opsmith_engine::*;
#[cfg(feature = "import")]
pub use opsmith_tensorflow::models as tensorflow;

pub use self::executable::Program;
pub use self::options::Options;
