//! Quantizing a model in the bundled dialects.

use std::path::Path;

use crate::quantize::{IntoSample, Quantized, Quantizer};
use crate::{Diagnostics, Options};

impl Options {
    /// Quantizes what [`load`](Self::load) reads. Each sample is a `Vec` of inputs, in order or with their names.
    ///
    /// ```no_run
    /// use opsmith::quantize::Quantizer;
    /// use opsmith::{Options, numpy};
    ///
    /// let samples = ["a.npz", "b.npz"].into_iter().map(numpy::read_npz);
    /// let quantized = Options::new().quantize("saved_model", &Quantizer::default(), samples)?;
    /// println!("{}", quantized.report);
    /// let program = Options::new().build(quantized.ir, quantized.module)?;
    /// # Ok::<(), opsmith::Diagnostics>(())
    /// ```
    pub fn quantize<S: IntoSample>(
        &self,
        path: impl AsRef<Path>,
        quantizer: &Quantizer,
        samples: impl IntoIterator<Item = S>,
    ) -> Result<Quantized, Diagnostics> {
        let loader = self.loader();
        quantizer.run(&loader, loader.read(path.as_ref())?, samples)
    }
}
