//! How far results lie from the exact ones.

use std::iter::zip;

use opsmith_diagnostics::Diagnostic;
use opsmith_tensor::Tensor;

use super::samples::Example;
use crate::Function;

/// Sums of squares over any number of tensors.
#[derive(Clone, Copy, Default)]
pub(super) struct Distance {
    missed: f64,
    size: f64,
    pub is_of_floats: bool,
}

impl Distance {
    /// Elements that are no floats count as wholly right or wholly wrong, and so do all if the shapes differ.
    pub fn add(&mut self, found: &Tensor, exact: &Tensor) -> Result<(), Diagnostic> {
        let (element, is_alike) = (exact.element_type(), found.shape() == exact.shape());
        self.is_of_floats = element.is_float();
        if self.is_of_floats {
            let exact = exact.to_f64s()?;
            let found = if is_alike { found.to_f64s()? } else { vec![0.0; exact.len()] };
            for (found, exact) in zip(found, exact).filter(|it| it.1.is_finite()) {
                self.missed += if found.is_nan() { f64::INFINITY } else { (found - exact).powi(2) };
                self.size += exact * exact;
            }
            return Ok(());
        }
        let wrong = match (found.as_slice::<Vec<u8>>(), exact.as_slice::<Vec<u8>>()) {
            _ if !is_alike => exact.len(),
            (Ok(found), Ok(exact)) => zip(found, exact).filter(|(a, b)| a != b).count(),
            _ if element.is_plain() => {
                let [found, exact] = [found, exact].map(|it| it.bytes().chunks(element.size()));
                zip(found, exact).filter(|(a, b)| a != b).count()
            }
            _ => 0,
        };
        (self.missed, self.size) = (self.missed + wrong as f64, self.size + exact.len() as f64);
        Ok(())
    }

    /// For floats, the length of the difference over that of the exact values. Else the share that differs.
    pub fn relative(self) -> f64 {
        let share = if self.missed == 0.0 { 0.0 } else { self.missed / self.size };
        if self.is_of_floats { share.sqrt() } else { share }
    }

    /// One for each output of `function`.
    pub fn of_outputs(function: &Function, examples: &[Example]) -> Result<Vec<Self>, Diagnostic> {
        let mut distances = vec![Self::default(); function.outputs().len()];
        for Example { inputs, outputs } in examples {
            let found = function.call(inputs.iter().cloned())?;
            for (distance, (found, exact)) in zip(&mut distances, zip(&found, outputs)) {
                distance.add(found, exact)?;
            }
        }
        Ok(distances)
    }

    /// The greatest error. Where there are floats only those count, since a label may turn on a last bit.
    pub fn worst(distances: &[Self]) -> f64 {
        let has_floats = distances.iter().any(|it| it.is_of_floats);
        let counted = distances.iter().filter(|it| it.is_of_floats == has_floats);
        counted.map(|it| it.relative()).fold(0.0, f64::max)
    }
}
