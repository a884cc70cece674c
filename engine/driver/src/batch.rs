//! Runs a function on a large input, some rows at a time.

use std::iter::zip;
use std::ops::Range;

use opsmith_engine::ir::DYNAMIC;
use opsmith_engine::semantics::Dims;
use opsmith_engine::{Diagnostic, ErrorKind, Function, Port, Tensor, bail, dispatch, ensure};

use crate::inputs::{Input, rows_of};
use crate::progress;
use crate::spool::Spool;

enum Argument {
    /// Every batch gets all of it.
    Whole(Tensor),
    Split(Input),
}

pub struct Job<'a> {
    function: &'a Function,
    arguments: Vec<Argument>,
    rows: usize,
    batch_size: usize,
    /// Whether the function takes only full batches, so that the last must be filled up.
    is_fixed: bool,
}

/// The size that the port's type gives to the first axis, if it gives one.
fn fixed_rows(port: &Port) -> Option<usize> {
    port.ty().shape()?.first().filter(|&&size| size != DYNAMIC).map(|&size| size as usize)
}

fn describe(rows: &Range<usize>) -> String {
    match rows.len() {
        0 => "the empty input".into(),
        1 => format!("row {}", rows.start),
        _ => format!("rows {} to {}", rows.start, rows.end - 1),
    }
}

impl<'a> Job<'a> {
    /// Each input is split along its first axis, unless it is one of `whole`, has no such axis, or
    /// has just the size there that its type demands, as a model's weights do.
    pub fn new(
        function: &'a Function,
        inputs: Vec<Input>,
        batch_size: usize,
        whole: &[String],
    ) -> Result<Self, Diagnostic> {
        let ports = function.inputs();
        let position = |name: &String| {
            let error =
                || Diagnostic::error(format!("`--whole` names `{name}`, which is no input"));
            let found = function.input_position(name);
            found.ok_or_else(|| error().suggest(name, ports.iter().map(Port::name)))
        };
        let whole = whole.iter().map(position).collect::<Result<Vec<_>, _>>()?;
        let (mut arguments, mut split) = (Vec::new(), Vec::new());
        for (index, input) in inputs.into_iter().enumerate() {
            let port = ports.get(index);
            let splits = |&(port, rows): &(&Port, usize)| {
                !whole.contains(&index) && fixed_rows(port) != Some(rows)
            };
            arguments.push(match port.zip(input.rows()).filter(splits) {
                Some(found) => {
                    split.push(found);
                    Argument::Split(input)
                }
                None => Argument::Whole(input.read_all(port)?),
            });
        }
        let rows = split.first().map_or(batch_size, |it| it.1);
        for &(port, found) in &split {
            let (name, first, ty) = (port.name(), split[0].0.name(), port.ty());
            if let Some(fixed) = fixed_rows(port).filter(|&fixed| fixed != batch_size) {
                let cause = format!("input `{name}` is a {ty}, but is given {found} rows");
                let advice = format!("to split them, use `--batch-size {fixed}`");
                return Err(Diagnostic::error(cause).note(advice));
            }
            if found != rows {
                let cause = format!("input `{first}` has {rows} rows, but `{name}` has {found}");
                let advice = "to give all of an input to every batch, name it with `--whole`";
                return Err(Diagnostic::error(cause).note(advice));
            }
        }
        // With fixed sizes, an input of just one batch looks like weights.
        ensure!(
            !split.is_empty() || ports.iter().any(|port| fixed_rows(port) == Some(batch_size)),
            "no input has rows for `--batch-size` to split"
        );
        let is_fixed = split.iter().any(|(port, _)| fixed_rows(port).is_some());
        Ok(Self { function, arguments, rows, batch_size, is_fixed })
    }

    /// Runs every batch, and adds each result's rows to its spool.
    pub fn run(mut self, spools: &mut [Spool]) -> Result<(), Diagnostic> {
        let bar = progress::of_rows(self.rows);
        // Even an empty input runs once, since only that tells the shapes of the results.
        for first in (0..self.rows.max(1)).step_by(self.batch_size) {
            let rows = first..first + self.batch_size.min(self.rows - first);
            self.run_batch(&rows, spools)?;
            bar.set_position(rows.end as u64);
        }
        spools.iter_mut().try_for_each(Spool::finish)
    }

    fn run_batch(&mut self, rows: &Range<usize>, spools: &mut [Spool]) -> Result<(), Diagnostic> {
        let in_batch = |cause: Diagnostic| cause.prefixed(&format!("{}: ", describe(rows)));
        let read = self.arguments.iter_mut().map(|argument| match argument {
            Argument::Whole(tensor) => Ok(tensor.clone()),
            Argument::Split(input) => input.read_rows(rows.start, rows.len()),
        });
        let batch = read.collect::<Result<Vec<_>, _>>().map_err(in_batch)?;
        let size = if self.is_fixed && !rows.is_empty() { self.batch_size } else { rows.len() };
        let results = self.call(&batch, 0..rows.len(), size);
        let results = results.map_err(|cause| self.blame(&batch, rows, size, cause))?;
        for ((port, result), spool) in zip(self.function.outputs(), results).zip(spools) {
            let mut keep = || match result.shape() {
                [found, ..] if *found == size => spool.push(&rows_of(&result, 0, rows.len())?),
                shape => bail!(Failed: "its shape is {shape:?}, not one row for each of {size}"),
            };
            let name = port.name();
            keep()
                .map_err(|it| in_batch(it.prefixed(&format!("cannot join result `{name}`: "))))?;
        }
        Ok(())
    }

    /// Calls the function on some rows of a batch, of which the last is repeated to make `size`.
    fn call(
        &self,
        batch: &[Tensor],
        rows: Range<usize>,
        size: usize,
    ) -> Result<Vec<Tensor>, Diagnostic> {
        let inputs = zip(&self.arguments, batch).map(|(argument, tensor)| match argument {
            Argument::Whole(_) => Ok(tensor.clone()),
            Argument::Split(_) => filled(rows_of(tensor, rows.start, rows.len())?, size),
        });
        self.function.call(inputs.collect::<Result<Vec<_>, _>>()?)
    }

    /// The error of a batch, told of the row that causes it if one does.
    fn blame(
        &self,
        batch: &[Tensor],
        rows: &Range<usize>,
        size: usize,
        cause: Diagnostic,
    ) -> Diagnostic {
        let is_late = cause.kind() == ErrorKind::Cancelled;
        let Some((index, cause)) =
            (!is_late).then(|| self.culprit(batch, rows.len(), size)).flatten()
        else {
            return cause.prefixed(&format!("{}: ", describe(rows)));
        };
        let row = rows.start + index;
        let files = self.arguments.iter().filter_map(|argument| match argument {
            Argument::Split(Input::Files(files)) => Some(files[row].display()),
            _ => None,
        });
        let cause = cause.prefixed(&format!("row {row}: "));
        files.fold(cause, |cause, file| cause.note(format!("that row is the file `{file}`")))
    }

    /// The first of `count` rows that fails with no other beside it, and its error. Each trial has the
    /// shape of the batch, so that only the values can make the difference.
    fn culprit(&self, batch: &[Tensor], count: usize, size: usize) -> Option<(usize, Diagnostic)> {
        let error_of = |rows| self.call(batch, rows, size).err();
        let mut rows = 0..count;
        while rows.len() > 1 {
            let middle = rows.start.midpoint(rows.end);
            let is_early = error_of(rows.start..middle).is_some();
            rows = if is_early { rows.start..middle } else { middle..rows.end };
        }
        let last = count.checked_sub(1)?;
        let cause = error_of(rows.clone()).filter(|it| it.kind() != ErrorKind::Cancelled)?;
        // What the first row and the last have in common, such as a wrong type, is no row's fault.
        let is_shared =
            rows.start == 0 && last > 0 && error_of(last..count).as_ref() == Some(&cause);
        (!is_shared).then_some((rows.start, cause))
    }
}

/// Repeats the last row until there are `size`. Zeros would not do: they may not be valid input.
fn filled(tensor: Tensor, size: usize) -> Result<Tensor, Diagnostic> {
    let mut shape = Dims::from_slice(tensor.shape());
    let rows = std::mem::replace(&mut shape[0], size);
    if rows == size {
        return Ok(tensor);
    }
    let (last, mut full) =
        (rows_of(&tensor, rows - 1, 1)?, Tensor::zeros(tensor.element_type(), &shape)?);
    dispatch!(any T = tensor.element_type() => {
        let items = tensor.as_slice::<T>()?.iter().chain(last.as_slice::<T>()?.iter().cycle());
        zip(full.as_mut_slice::<T>()?, items).for_each(|(place, item)| place.clone_from(item));
    });
    Ok(full)
}
