//! Measures what each layer's rounding costs, and steps back from those that cost too much.
//!
//! One program serves all measurements. It is the original, in which a layer's result can be replaced by that of
//! a rounded copy of its op.

use std::iter::zip;
use std::sync::{Arc, Mutex};

use opsmith_diagnostics::{Diagnostic, Diagnostics};
use opsmith_ir::semantics::Sequence;
use opsmith_ir::{InsertPoint, Ir, Mapping};
use opsmith_runtime::Tap;
use opsmith_tensor::primitive::{HostFn, Routine};

use super::distance::Distance;
use super::layers::Site;
use super::rewrite::Rewriter;
use super::samples::Example;
use super::{Form, Job, Stage, locked};
use crate::Function;

/// A static range is given up if the layer's own error is above this, and this many times that with ranges that
/// are found at run time.
const HARMLESS: f64 = 0.01;
const WORTH_A_PASS: f64 = 1.5;

/// Each layer costs a run on each of this many examples.
const EXAMPLES_FOR_COSTS: usize = 2;

/// What one layer does in a run.
#[derive(Default)]
struct Switch {
    /// The form whose result goes on.
    chosen: Option<Form>,
    /// While it has items, each form is compared with the exact result.
    distances: Vec<Distance>,
}

struct Trial {
    function: Function,
    switches: Vec<Arc<Mutex<Switch>>>,
}

/// A copy of the layer's op in this form, as a function of its inputs.
fn copy(
    ir: &mut Ir,
    rewriter: &mut Rewriter,
    site: &Site<'_>,
    form: Form,
) -> Result<Sequence, Diagnostic> {
    let region = ir.create_region();
    let (block, op) = (ir.create_block(region, []), ir.clone_op(site.op, &mut Mapping::new()));
    ir.move_op(op, InsertPoint::End(block));
    for index in (0..ir.operands(op).len()).filter(|&index| index != site.operand) {
        let (ty, location) = (ir.operands(op)[index].ty(ir).clone(), ir.location(op).clone());
        let argument = ir.add_argument(block, ty, location);
        ir.set_operand(op, index, argument);
    }
    rewriter.apply(ir, site, op, form)?;
    let (parameters, results) = (ir.arguments(block).to_vec(), ir.results(op).to_vec());
    Ok(Sequence { parameters, ops: ir.ops(block).collect(), results })
}

fn switched(switch: Arc<Mutex<Switch>>, copies: Vec<(Form, Routine)>) -> HostFn {
    HostFn::new(move |mut inputs, host| {
        let (exact, mut switch) = (inputs.split_off(inputs.len() - 1), locked(&switch));
        for (distance, &(_, copy)) in zip(&mut switch.distances, &copies) {
            distance.add(&host.call(copy, inputs.clone())?[0], &exact[0])?;
        }
        let chosen = copies.iter().find(|it| Some(it.0) == switch.chosen);
        chosen.map_or(Ok(exact), |&(_, copy)| host.call(copy, inputs))
    })
}

impl Trial {
    fn new(
        job: &Job<'_>,
        rewriter: &mut Rewriter,
        sites: &[&mut Site<'_>],
    ) -> Result<Self, Diagnostics> {
        let (mut ir, mut copies) = (job.ir.clone(), Vec::new());
        for (index, site) in sites.iter().enumerate() {
            job.settings.report(Stage::Rounding, index, Some(sites.len()));
            let each = site.forms.iter().map(|&form| copy(&mut ir, rewriter, site, form));
            copies.push(each.collect::<Result<Vec<_>, _>>()?);
        }
        let function = job.start(ir)?;
        let (program, switches) =
            (function.program(), Vec::from_iter(sites.iter().map(|_| Arc::default())));
        let taps = zip(sites, zip(copies, &switches)).map(|(site, (copies, switch))| {
            let routines = copies.into_iter().map(|it| program.routine(it));
            let function =
                switched(Arc::clone(switch), zip(site.forms.clone(), routines).collect());
            (site.op, Tap { operands: site.inputs(&job.ir), function })
        });
        program.interpreter().set_taps(taps);
        Ok(Self { function, switches })
    }

    /// The error of the outputs when each layer has the form that `choose` gives for its index.
    fn error(
        &self,
        examples: &[Example],
        choose: impl Fn(usize) -> Option<Form>,
    ) -> Result<f64, Diagnostic> {
        for (index, switch) in self.switches.iter().enumerate() {
            locked(switch).chosen = choose(index);
        }
        Ok(Distance::worst(&Distance::of_outputs(&self.function, examples)?))
    }

    /// Drops the static ranges that hurt, and gives the error of a run in which nothing is rounded.
    fn compare_forms(
        &self,
        sites: &mut [&mut Site<'_>],
        examples: &[Example],
    ) -> Result<f64, Diagnostic> {
        for (site, switch) in zip(&*sites, &self.switches) {
            if site.forms == [Form::Static, Form::Dynamic] {
                locked(switch).distances = vec![Distance::default(); 2];
            }
        }
        let noise = self.error(examples, |_| None)?;
        for (site, switch) in zip(sites, &self.switches) {
            if let [fixed, found] = std::mem::take(&mut locked(switch).distances)[..]
                && fixed.relative() > HARMLESS.max(WORTH_A_PASS * found.relative())
            {
                site.forms.remove(0);
            }
        }
        Ok(noise)
    }
}

/// Leaves each layer with the form that it is to have, and with its cost. Gives `false` if there is no telling,
/// because the program's own results differ from run to run.
pub(super) fn choose_forms(
    job: &Job<'_>,
    rewriter: &mut Rewriter,
    sites: &mut [Site<'_>],
    examples: &[Example],
) -> Result<bool, Diagnostics> {
    let mut sites = Vec::from_iter(sites.iter_mut().filter(|site| !site.forms.is_empty()));
    let (trial, tolerance) = (Trial::new(job, rewriter, &sites)?, job.settings.tolerance);
    job.settings.report(Stage::Measuring, 0, Some(sites.len()));
    if trial.compare_forms(&mut sites, examples)? > HARMLESS {
        return Ok(false);
    }
    let few = &examples[..examples.len().min(EXAMPLES_FOR_COSTS)];
    let cost = |index: usize, form: Form| trial.error(few, |it| (it == index).then_some(form));
    for index in 0..sites.len() {
        job.settings.report(Stage::Measuring, index, Some(sites.len()));
        sites[index].cost = Some(cost(index, sites[index].form())?);
    }
    // The errors of layers are nearly independent, so their squares add up.
    let square = |site: &Site<'_>| site.forms.first().and(site.cost).unwrap_or(0.0).powi(2);
    for round in 0.. {
        job.settings.report(Stage::Choosing, round, None);
        let error = trial.error(examples, |index| Some(sites[index].form()))?;
        if error <= tolerance {
            break;
        }
        let total = |sites: &[&mut Site<'_>]| sites.iter().map(|it| square(it)).sum::<f64>();
        let goal = total(&sites) * (tolerance / error).powi(2);
        loop {
            let free = sites.iter_mut().enumerate();
            let free = free.filter(|(_, it)| it.request.is_none() && !it.forms.is_empty());
            let Some((index, site)) = free.max_by(|a, b| square(a.1).total_cmp(&square(b.1)))
            else {
                return Ok(true);
            };
            site.forms.remove(0);
            match site.form() {
                Form::Float => site.stop("it costs too much accuracy"),
                form => site.cost = Some(cost(index, form)?),
            }
            if goal.is_nan() || total(&sites) <= goal {
                break;
            }
        }
    }
    Ok(true)
}
