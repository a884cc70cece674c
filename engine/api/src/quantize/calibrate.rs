//! Runs the original program on the samples, and looks at what reaches each layer.

use std::iter::zip;
use std::sync::{Arc, Mutex};

use opsmith_diagnostics::{Diagnostic, Diagnostics, ErrorKind, bail};
use opsmith_runtime::Tap;
use opsmith_tensor::primitive::HostFn;

use super::balance::Peaks;
use super::layers::Site;
use super::ranges::Histogram;
use super::samples::{Example, Examples};
use super::{Form, Job, Sample, Stage, locked};

/// Gives each layer that needs one its grid. `total` is the number of samples, if that is known.
pub(super) fn calibrate(
    job: &Job<'_>,
    sites: &mut [Site<'_>],
    samples: &mut dyn Iterator<Item = Result<Sample, Diagnostic>>,
    total: Option<usize>,
) -> Result<Examples, Diagnostics> {
    let function = job.start(job.ir.clone())?;
    let mut watched = Vec::from_iter(sites.iter_mut().filter(|it| it.form() == Form::Static));
    let notes = Vec::from_iter(watched.iter().map(|_| Arc::<Mutex<(Histogram, Peaks)>>::default()));
    let taps = zip(&watched, &notes).map(|(site, notes)| {
        let (notes, channels) =
            (Arc::clone(notes), site.channel_axes().map(|it| (it.0, site.shape[it.1])));
        let function = HostFn::new(move |mut values, _| {
            let ((histogram, peaks), input) = (&mut *locked(&notes), &values[0]);
            if let Err(value) = histogram.add(input.as_slice()?) {
                bail!("is given {value}, which no range holds");
            }
            if let Some((axis, count)) = channels
                && [-1, input.rank() as i64 - 1].contains(&axis)
                && input.shape().last() == Some(&count)
            {
                peaks.add(input.as_slice()?, count, 1);
            }
            Ok(values.split_off(1))
        });
        (site.op, Tap { operands: site.inputs(&job.ir)[..1].to_vec(), function })
    });
    function.program().interpreter().set_taps(taps);

    let mut examples = Examples::default();
    for (index, sample) in samples.enumerate() {
        job.settings.report(Stage::Calibrating, index, total);
        let sample = sample?;
        let label = sample.label.clone().unwrap_or_else(|| format!("sample {}", index + 1));
        let blame = |cause: Diagnostic| match cause.kind() {
            ErrorKind::Cancelled => cause,
            _ => cause.prefixed(&format!("cannot calibrate with {label}: ")),
        };
        let calls = sample.calls(&function).map_err(blame)?;
        let count = calls.len();
        for (done, inputs) in calls.into_iter().enumerate() {
            if total == Some(1) {
                job.settings.report(Stage::Calibrating, done, Some(count));
            }
            let outputs = function.call(inputs.iter().cloned()).map_err(blame)?;
            examples.offer(Example { inputs, outputs });
        }
    }
    for (site, notes) in zip(&mut watched, &notes) {
        let (histogram, peaks) = &*locked(notes);
        if histogram.is_empty() {
            site.stop("no sample reaches it");
            continue;
        }
        site.grid = Some(histogram.grid(job.settings.ranges));
        if site.forms.contains(&Form::Dynamic) {
            site.balance = site.weight_peaks().and_then(|weights| peaks.balance(&weights));
        }
        // Such outliers differ much from input to input, so a static range would clip them.
        if site.balance.is_some() {
            site.forms.retain(|&form| form != Form::Static);
        }
    }
    Ok(examples)
}
