//! `opsmith bench`.

use std::time::Instant;

use opsmith_engine::Diagnostics;
use opsmith_ir::Context;

use crate::call::Call;
use crate::{inputs, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    call: Call,

    /// Runs that are not timed, after the first, which counts as loading
    #[arg(long, value_name = "N", default_value_t = 3)]
    warmup: u32,

    /// Runs that are timed
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    runs: u32,

    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, built_in: &Context) -> Result<(), Diagnostics> {
        let milliseconds_since = |start: Instant| start.elapsed().as_secs_f64() * 1e3;
        let start = Instant::now();
        let (function, inputs) = self.call.open(built_in)?;
        let (program, inputs) = (function.program(), inputs::read_all(&function, inputs)?);
        let time_one_run = || {
            let (inputs, start) = (inputs.clone(), Instant::now());
            function.call(inputs).map(|_| milliseconds_since(start))
        };
        time_one_run()?;
        let load_ms = milliseconds_since(start);

        (0..self.warmup).try_for_each(|_| time_one_run().map(drop))?;
        let mut times = (0..self.runs).map(|_| time_one_run()).collect::<Result<Vec<f64>, _>>()?;
        times.sort_by(f64::total_cmp);
        let (runs, min_ms) = (times.len(), times[0]);
        let median_ms = f64::midpoint(times[(runs - 1) / 2], times[runs / 2]);

        let (threads, simd) = (program.threads(), program.instruction_set());
        let report = if self.json {
            serde_json::json!({
                "load_ms": load_ms, "median_ms": median_ms, "min_ms": min_ms,
                "runs": runs, "threads": threads, "simd": simd,
            })
            .to_string()
        } else {
            format!(
                "median {median_ms:.4} ms, least {min_ms:.4} ms, of {runs} runs on {threads} threads \
                 with {simd}\nloading, planning and the first run took {load_ms:.1} ms"
            )
        };
        Ok(output::write(None, report + "\n")?)
    }
}
