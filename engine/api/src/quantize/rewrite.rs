//! Gives a layer's op its rounded operands.

use std::collections::HashMap;

use opsmith_diagnostics::{Diagnostic, bail};
use opsmith_ir::{Attribute, Builder, Elements, InsertPoint, Ir, OpId, Type, Value};
use opsmith_tensor::Tensor;
use opsmith_tensor::scalar::ScalarOp;

use super::balance::Balance;
use super::constants::{drop_idle, tensor};
use super::layers::{Site, Survey};
use super::ranges::Grid;
use super::weights::{Grouping, Rounded};
use super::{Form, LayerKind, Quantizable};

/// The least step of a range that is found at run time. A row of zeros has it.
const LEAST_STEP: f32 = 1e-36;

/// Rounds each set of weights once, however many layers and trials use it.
#[derive(Default)]
pub(super) struct Rewriter {
    rounded: HashMap<(Attribute, Grouping, Option<Balance>), Rounded>,
}

impl Rewriter {
    /// Gives each layer its first form, and drops the weights that are no longer read.
    pub fn finish(
        &mut self,
        ir: &mut Ir,
        root: OpId,
        survey: &Survey<'_>,
        progress: &dyn Fn(usize),
    ) -> Result<(), Diagnostic> {
        for (done, site) in survey.sites.iter().enumerate() {
            progress(done);
            self.apply(ir, site, site.op, site.form())?;
        }
        drop_idle(ir, root, &survey.sources);
        Ok(())
    }

    /// Puts `op`, which is that of `site` or a copy of it, in this form.
    pub fn apply(
        &mut self,
        ir: &mut Ir,
        site: &Site<'_>,
        op: OpId,
        form: Form,
    ) -> Result<(), Diagnostic> {
        let Some(grouping) = site.grouping(form) else { return Ok(()) };
        let balance = site.balance.as_ref().filter(|_| form == Form::Dynamic);
        let key = (site.weights.clone(), grouping, balance.cloned());
        if !self.rounded.contains_key(&key) {
            let Some(weights) = tensor(&site.weights) else { bail!("cannot read the weights") };
            let weights = weights.as_slice()?;
            let balanced =
                balance.zip(site.channel_run()).map(|(it, run)| it.for_weights(weights, run));
            self.rounded.insert(key.clone(), key.1.round(balanced.as_deref().unwrap_or(weights))?);
        }
        let (location, place) = (ir.location(op).clone(), usize::from(site.operand == 0));
        let input = ir.operands(op)[place];
        let builder = ir.builder(InsertPoint::Before(op)).at(location);
        let mut speller = Speller { builder, dialect: site.dialect };
        let weights = speller.weights(self.rounded[&key].clone(), &site.shape)?;
        let input = match (form, site.grid, &site.layer.kind) {
            (Form::Static, Some(grid), _) => speller.on_grid(input, grid)?,
            (Form::Dynamic, _, LayerKind::Product { input_summed }) => {
                speller.by_row(input, input_summed, balance)?
            }
            _ => input,
        };
        ir.set_operand(op, site.operand, weights);
        ir.set_operand(op, place, input);
        Ok(())
    }
}

type Spelt = Result<Value, Diagnostic>;

struct Speller<'a> {
    builder: Builder<'a>,
    dialect: &'a dyn Quantizable,
}

impl Speller<'_> {
    fn map(&mut self, function: ScalarOp, operands: &[Value]) -> Spelt {
        self.dialect.map(&mut self.builder, function, operands, Type::f32())
    }

    fn with_number(&mut self, function: ScalarOp, x: Value, number: f32) -> Spelt {
        if number == 0.0 && matches!(function, ScalarOp::Add | ScalarOp::Sub) {
            return Ok(x);
        }
        self.with_constant(function, x, Tensor::scalar(number))
    }

    fn with_constant(&mut self, function: ScalarOp, x: Value, constant: Tensor) -> Spelt {
        let constant =
            self.dialect.constant(&mut self.builder, Elements::from_tensor(constant)?)?;
        self.map(function, &[x, constant])
    }

    /// Whole numbers, after they have been bytes of this type.
    fn through(&mut self, levels: Value, byte: Type) -> Spelt {
        let bytes = self.dialect.map(&mut self.builder, ScalarOp::Convert, &[levels], byte)?;
        self.map(ScalarOp::Convert, &[bytes])
    }

    fn weights(&mut self, Rounded { integers, scales }: Rounded, shape: &[usize]) -> Spelt {
        let has_blocks = integers.ty().rank() != Some(shape.len());
        let integers = self.dialect.constant(&mut self.builder, integers)?;
        let scales = self.dialect.constant(&mut self.builder, scales)?;
        let levels = self.map(ScalarOp::Convert, &[integers])?;
        let weights = self.map(ScalarOp::Mul, &[levels, scales])?;
        let shape = Vec::from_iter(shape.iter().map(|&size| size as i64));
        if has_blocks {
            self.dialect.reshape(&mut self.builder, weights, &shape)
        } else {
            Ok(weights)
        }
    }

    /// The nearest values of `grid`.
    fn on_grid(&mut self, x: Value, Grid { step, zero }: Grid) -> Spelt {
        let steps = self.with_number(ScalarOp::Mul, x, step.recip())?;
        let mut levels = self.map(ScalarOp::RoundEven, &[steps])?;
        for (function, number) in [(ScalarOp::Add, zero), (ScalarOp::Max, 0), (ScalarOp::Min, 255)]
        {
            levels = self.with_number(function, levels, number.into())?;
        }
        let levels = self.through(levels, Type::unsigned(8))?;
        let steps = self.with_number(ScalarOp::Sub, levels, zero.into())?;
        self.with_number(ScalarOp::Mul, steps, step)
    }

    /// The nearest of 255 values that span the greatest magnitude along `axes`.
    fn by_row(&mut self, mut x: Value, axes: &[i64], balance: Option<&Balance>) -> Spelt {
        if let Some(balance) = balance {
            x = self.with_constant(ScalarOp::Mul, x, balance.for_input())?;
        }
        let sizes = self.map(ScalarOp::Abs, &[x])?;
        let greatest = self.dialect.greatest(&mut self.builder, sizes, axes)?;
        let step = self.with_number(ScalarOp::Mul, greatest, 1.0 / 127.0)?;
        let step = self.with_number(ScalarOp::Max, step, LEAST_STEP)?;
        let steps = self.map(ScalarOp::Div, &[x, step])?;
        let levels = self.map(ScalarOp::RoundEven, &[steps])?;
        let levels = self.through(levels, Type::integer(8))?;
        self.map(ScalarOp::Mul, &[levels, step])
    }
}
