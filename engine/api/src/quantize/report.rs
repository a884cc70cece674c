//! What the quantizer did, and what that costs.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use opsmith_diagnostics::{Diagnostic, Severity};
use opsmith_ir::Ir;

use super::layers::{Survey, name};

/// The text of a report lists this many of the costliest layers.
const LAYERS_SHOWN: usize = 5;

/// How a layer computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Form {
    /// In int8, with one range for its input that calibration found.
    Static,
    /// In int8, with a range for each row of its input that is found at run time.
    Dynamic,
    /// In `f32`, on weights that are stored in four bits.
    Int4Weights,
    /// In `f32`, on weights that are stored in eight bits.
    Int8Weights,
    /// As it did.
    Float,
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Static => "int8, static range",
            Self::Dynamic => "int8, run-time ranges",
            Self::Int4Weights => "int4 weights",
            Self::Int8Weights => "int8 weights",
            Self::Float => "unchanged",
        })
    }
}

/// What became of a product, a convolution or a lookup.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LayerReport {
    /// Its op, with the name or the line of its location.
    pub name: String,
    /// The shape of its weights, unless it has none that could be rounded.
    pub shape: Option<Vec<usize>>,
    /// How it computes now.
    pub form: Form,
    /// The error of the outputs when it alone is rounded, if that was measured.
    pub cost: Option<f64>,
    /// Why it is unchanged, if it is.
    pub reason: Option<&'static str>,
}

/// How far one output of the quantized program lies from that of the original.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OutputReport {
    /// Its name in the signature.
    pub name: String,
    /// For floats, the length of the difference over that of the original. Else the share of elements that differ.
    pub error: f64,
}

/// What the quantizer did. It prints as a few short tables.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The layers with weights that could be rounded, in the order of the program, and then the others.
    pub layers: Vec<LayerReport>,
    /// Every output, unless there were no samples.
    pub outputs: Vec<OutputReport>,
    /// How many calls the samples held.
    pub calls: usize,
    /// On how many of those the errors were measured.
    pub measured_calls: usize,
    /// The bytes of the layers' weights in a running program, before and after.
    pub weight_bytes: [usize; 2],
    /// What the caller should know beside that.
    pub warnings: Vec<Diagnostic>,
}

impl Report {
    pub(super) fn of(ir: &Ir, survey: &Survey<'_>) -> Self {
        let (mut report, mut before, mut after) = (Self::default(), HashSet::new(), HashSet::new());
        for site in &survey.sites {
            let (form, floats) = (site.form(), 4 * site.count());
            let grouping = site.grouping(form);
            let bytes = grouping.as_ref().map_or(floats, |it| it.memory());
            report.weight_bytes[0] += usize::from(before.insert(&site.weights)) * floats;
            report.weight_bytes[1] += usize::from(after.insert((&site.weights, grouping))) * bytes;
            let (name, shape) = (name(ir, site.op), Some(site.shape.clone()));
            report.layers.push(LayerReport {
                name,
                shape,
                form,
                cost: site.cost,
                reason: site.reason,
            });
        }
        report.layers.extend(survey.refused.iter().map(|&(op, reason)| LayerReport {
            name: name(ir, op),
            shape: None,
            form: Form::Float,
            cost: None,
            reason: Some(reason),
        }));
        report
    }

    /// How many layers have each form and reason, and the first of them.
    fn tally(&self) -> BTreeMap<(Form, Option<&str>), (usize, &str)> {
        let mut tally = BTreeMap::new();
        for layer in &self.layers {
            tally.entry((layer.form, layer.reason)).or_insert((0, &*layer.name)).0 += 1;
        }
        tally
    }

    /// If nothing was quantized, a diagnostic that says why.
    pub fn why_nothing(&self, severity: Severity) -> Option<Diagnostic> {
        self.layers.iter().all(|layer| layer.form == Form::Float).then_some(())?;
        let mut why = Diagnostic::new(severity, "nothing was quantized");
        if self.layers.is_empty() {
            return Some(why.note("the program has no product, convolution or lookup"));
        }
        for ((_, reason), (count, first)) in self.tally() {
            let others =
                if count > 1 { format!(", and {} like it", count - 1) } else { String::new() };
            why = why.note(format!("`{first}`{others}: {}", reason.unwrap_or_default()));
        }
        let has_variables = self.layers.iter().any(|it| it.reason == Some(super::layers::VARYING));
        let advice =
            "weights must be constants, and not inputs or variables that are written or not frozen";
        Some(if has_variables { why.note(advice) } else { why })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "layers")?;
        for ((form, reason), (count, _)) in self.tally() {
            let reason = reason.map(|it| format!(": {it}")).unwrap_or_default();
            writeln!(f, "{count:10}  {form}{reason}")?;
        }
        let [before, after] = self.weight_bytes.map(|bytes| bytes as f64 / 1e6);
        write!(f, "their weights take {after:.2} MB, and took {before:.2} MB")?;
        if !self.outputs.is_empty() {
            write!(
                f,
                "\nerror of each output, on {} of {} calls",
                self.measured_calls, self.calls
            )?;
        }
        for OutputReport { name, error } in &self.outputs {
            write!(f, "\n{error:10.4}  {name}")?;
        }
        let numbered = std::iter::zip(1.., &self.layers);
        let mut costly = Vec::from_iter(numbered.filter_map(|(at, it)| Some((it.cost?, at, it))));
        costly.sort_by(|a, b| b.0.total_cmp(&a.0));
        if !costly.is_empty() {
            write!(f, "\nlayers that cost most, by the error when each alone is rounded")?;
        }
        for (cost, number, layer) in costly.into_iter().take(LAYERS_SHOWN) {
            let shape = layer.shape.as_deref().unwrap_or_default();
            write!(f, "\n{cost:10.4}  {:21}  #{number} {} {shape:?}", layer.form, layer.name)?;
        }
        Ok(())
    }
}
