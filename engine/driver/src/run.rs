//! `opsmith run`.

use std::fmt::Write;
use std::mem::ManuallyDrop;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use opsmith_engine::numpy::Parts;
use opsmith_engine::{Diagnostic, Diagnostics, Function, Tensor};
use opsmith_ir::Context;

use crate::batch::Job;
use crate::call::Call;
use crate::results::Results;
use crate::{inputs, output};

/// A profile's line names at most this many of a step's ops.
const OPS_SHOWN: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    call: Call,

    #[command(flatten, next_help_heading = "Results and batches")]
    results: Results,

    /// Split the inputs along their first axis, and run this many rows at a time in bounded memory
    #[arg(long, value_name = "N", conflicts_with = "profile")]
    batch_size: Option<NonZero<usize>>,

    /// Do not split this input: every batch gets all of it
    #[arg(long, value_name = "NAME", requires = "batch_size")]
    whole: Vec<String>,

    /// After the run, save a SavedModel's variables as a checkpoint with this prefix
    #[arg(long, value_name = "PREFIX")]
    save_variables: Option<PathBuf>,

    /// Run once more, and print the time of each step on standard error
    #[arg(long)]
    profile: bool,
}

impl Args {
    pub fn run(self, built_in: &Context) -> Result<(), Diagnostics> {
        let (function, inputs) = self.call.open(built_in)?;
        // The end of the process frees the weights faster than dropping them would.
        let function = ManuallyDrop::new(function);
        self.results.check(function.outputs())?;
        if let Some(size) = self.batch_size {
            let job = Job::new(&function, inputs, size.get(), &self.whole)?;
            let mut spools = self.results.spools(function.outputs())?;
            job.run(&mut spools)?;
            return Ok(self.finish(&function, None, &spools)?);
        }
        let inputs = inputs::read_all(&function, inputs)?;
        let kept = self.profile.then(|| inputs.clone());
        Ok(self.finish(&function, kept, &function.call(inputs)?)?)
    }

    fn finish(
        &self,
        function: &Function,
        to_profile: Option<Vec<Tensor>>,
        results: &[impl Parts],
    ) -> Result<(), Diagnostic> {
        if let Some(prefix) = &self.save_variables {
            function.program().save_variables(prefix)?;
        }
        if let Some(inputs) = to_profile {
            output::report_text(&profile(function, inputs)?);
        }
        self.results.write(function.outputs(), results)
    }
}

fn profile(function: &Function, inputs: Vec<Tensor>) -> Result<String, Diagnostic> {
    let steps = function.profile(inputs)?;
    let total: Duration = steps.iter().map(|(step, _)| step.time).sum();
    let mut table = String::from("       ms      %  GFLOP/s    calls  step (op:line)\n");
    for (step, mut ops) in steps {
        let seconds = step.time.as_secs_f64().max(1e-9);
        let (ms, share) = (seconds * 1e3, 100.0 * seconds / total.as_secs_f64().max(1e-9));
        let rate = match step.flops {
            0 => String::new(),
            flops => format!("{:.1}", flops as f64 / seconds / 1e9),
        };
        if ops.len() > OPS_SHOWN {
            let more = ops.split_off(OPS_SHOWN).len();
            ops.push(format!("{more} more"));
        }
        let (calls, label, ops) = (step.calls, step.label, ops.join(", "));
        let _ = writeln!(table, "{ms:9.3} {share:6.1} {rate:>8} {calls:8}  {label} ({ops})");
    }
    Ok(format!("{table}{:9.3} in all", total.as_secs_f64() * 1e3))
}
