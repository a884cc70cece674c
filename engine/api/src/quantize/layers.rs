//! Finds a program's layers, and the forms that each may take.

use std::collections::{HashMap, HashSet};

use opsmith_diagnostics::Diagnostic;
use opsmith_ir::{Attribute, Context, Ir, OpId, Type, Value};

use super::balance::{Balance, Peaks};
use super::constants::{Constants, Unknown, tensor};
use super::ranges::Grid;
use super::weights::Grouping;
use super::{Form, Layer, LayerKind, Quantizable, Request, WeightType, dialects};

/// Smaller weights save little, and tend to matter more.
const FEWEST_WEIGHTS: usize = 1024;

/// A scale takes as much room as four weights.
const FEWEST_IN_CHANNEL: usize = 8;

/// Why a layer stays as it is.
pub(super) type Reason = &'static str;

/// An op with constant weights of `f32`.
pub(super) struct Site<'a> {
    pub op: OpId,
    pub dialect: &'a dyn Quantizable,
    /// Which operand the weights are.
    pub operand: usize,
    pub weights: Attribute,
    /// It is the same for the same weights in any order.
    checksum: u64,
    pub shape: Vec<usize>,
    pub layer: Layer,
    pub request: Option<Request>,
    /// The forms that it may still take, the fastest first. With none it stays in `f32`.
    pub forms: Vec<Form>,
    /// For [`Form::Static`].
    pub grid: Option<Grid>,
    /// For [`Form::Dynamic`].
    pub balance: Option<Balance>,
    pub cost: Option<f64>,
    pub reason: Option<Reason>,
}

/// All ops that a dialect calls layers.
pub(super) struct Survey<'a> {
    pub sites: Vec<Site<'a>>,
    pub refused: Vec<(OpId, Reason)>,
    /// The ops that the weights come from.
    pub sources: HashSet<OpId>,
}

pub(super) const VARYING: Reason = "it has no constant weights";
const SHARED: Reason = "its weights differ from call to call";

impl<'a> Survey<'a> {
    /// Calls are inlined if one op would otherwise meet several sets of weights.
    pub fn of(context: &'a Context, ir: &mut Ir, root: OpId) -> Result<Self, Diagnostic> {
        let survey = Self::as_it_is(context, ir, root)?;
        if survey.refused.iter().all(|it| it.1 != SHARED) {
            return Ok(survey);
        }
        opsmith_passes::inline(ir, root)?;
        Self::as_it_is(context, ir, root)
    }

    /// Sets the forms that each layer may take. With no `weight_only`, inputs are rounded too.
    pub fn allow(&mut self, weight_only: Option<WeightType>) {
        let tables = self.sites.iter().filter(|site| site.layer.kind == LayerKind::Other);
        let tables: HashSet<u64> = tables.map(|site| site.checksum).collect();
        for site in &mut self.sites {
            // A decoder's table also gives its scores, which suffer most from four bits.
            let is_table = tables.contains(&site.checksum);
            site.allow(weight_only.map(|to| if is_table { WeightType::Int8 } else { to }));
        }
    }

    fn as_it_is(context: &'a Context, ir: &Ir, root: OpId) -> Result<Self, Diagnostic> {
        let (mut constants, requests) = (Constants::new(ir, root)?, requests(ir, root));
        let (mut sites, mut refused) = (Vec::new(), Vec::new());
        for op in ir.walk(root) {
            let knows = |dialect: &&dyn Quantizable| !dialect.weight_operands(ir, op).is_empty();
            let Some(dialect) = dialects(context).find(knows) else { continue };
            let request = ir.ancestors(op).find_map(|outer| requests.get(&outer)).copied();
            match Site::of(ir, op, dialect, &mut constants) {
                Ok(site) => sites.push(Site { request, ..site }),
                Err(reason) => refused.push((op, reason)),
            }
        }
        Ok(Self { sites, refused, sources: constants.into_visited() })
    }
}

/// What calls ask for their functions, and so for those that these call in turn.
fn requests(ir: &Ir, root: OpId) -> HashMap<OpId, Request> {
    let call = |op| dialects(ir.context()).find_map(|dialect| dialect.call(ir, op));
    let asking = ir.walk(root).filter_map(call).filter_map(|it| Some((it.function, it.request?)));
    let mut pending = Vec::from_iter(asking);
    let mut requests = HashMap::from_iter(pending.iter().copied());
    while let Some((function, request)) = pending.pop() {
        for callee in ir.walk(function).filter_map(|op| ir.called_function(op)) {
            requests.entry(callee).or_insert_with(|| {
                pending.push((callee, request));
                request
            });
        }
    }
    requests
}

impl<'a> Site<'a> {
    fn of(
        ir: &Ir,
        op: OpId,
        dialect: &'a dyn Quantizable,
        constants: &mut Constants<'_>,
    ) -> Result<Self, Reason> {
        let need = |holds: bool, reason: Reason| if holds { Ok(()) } else { Err(reason) };
        let is_float = |value: &Value| value.ty(ir).element() == Some(&Type::f32());
        let operands = dialect.weight_operands(ir, op);
        let mut floats =
            operands.iter().map(|&index| &ir.operands(op)[index]).chain(ir.results(op));
        need(ir.results(op).len() == 1 && floats.all(is_float), "it does not work in f32")?;
        let mut cause = Unknown::Varies;
        let found = operands.iter().find_map(|&index| {
            let constant = constants.find(ir.operands(op)[index]);
            constant.inspect_err(|&it| cause = cause.max(it)).ok().map(|it| (index, it))
        });
        let (operand, weights) = found.ok_or(match cause {
            Unknown::Varies => VARYING,
            Unknown::Narrow => "its weights are quantized already",
            Unknown::Several => SHARED,
        })?;
        let values = tensor(&weights).ok_or("its weights cannot be read")?;
        need(values.len() >= FEWEST_WEIGHTS, "it has fewer than 1,024 weights")?;
        let shape = values.shape().to_vec();
        let layer = dialect.layer(ir, op, operand, &shape);
        let layer = layer.filter(|it| it.summed.iter().all(|&axis| axis < shape.len()));
        let layer = layer.ok_or("its weights have no channels")?;
        let in_channel: usize = layer.summed.iter().map(|&axis| shape[axis]).product();
        need(in_channel >= FEWEST_IN_CHANNEL, "it has fewer than eight weights in a channel")?;
        let add = |sum: u64, x: &f32| x.is_finite().then(|| sum.wrapping_add(x.to_bits().into()));
        let checksum = values.as_slice().ok().and_then(|it| it.iter().try_fold(0, add));
        let checksum = checksum.ok_or("one of its weights is not finite")?;
        let (request, forms, grid, balance, cost, reason) = Default::default();
        Ok(Self {
            op,
            dialect,
            operand,
            weights,
            checksum,
            shape,
            layer,
            request,
            forms,
            grid,
            balance,
            cost,
            reason,
        })
    }

    fn allow(&mut self, weight_only: Option<WeightType>) {
        let has_kernel = self.layer.kind != LayerKind::Other
            && self.layer.summed.iter().map(|&axis| self.shape[axis]).product::<usize>()
                < self.count();
        let has_blocks = has_kernel && self.grouping(Form::Int4Weights).is_some();
        self.forms = match (self.request, weight_only, &self.layer.kind) {
            (Some(Request::Unchanged), ..) => return self.stop("the program asks for that"),
            (Some(Request::StaticRanges), None, _) if has_kernel => vec![Form::Static],
            (None, Some(WeightType::Int4), _) if has_blocks => {
                vec![Form::Int4Weights, Form::Int8Weights]
            }
            (Some(_), ..) | (_, Some(_), _) => vec![Form::Int8Weights],
            _ if !has_kernel => return self.stop("it would be no faster in int8"),
            (_, _, LayerKind::Product { .. }) => vec![Form::Static, Form::Dynamic],
            _ => vec![Form::Static],
        };
    }

    /// Leaves it in `f32`.
    pub fn stop(&mut self, reason: Reason) {
        (self.forms, self.reason) = (Vec::new(), Some(reason));
    }

    pub fn form(&self) -> Form {
        self.forms.first().copied().unwrap_or(Form::Float)
    }

    pub fn count(&self) -> usize {
        self.shape.iter().product()
    }

    /// `None` if its weights cannot take that form, or stay as they are in it.
    pub fn grouping(&self, form: Form) -> Option<Grouping> {
        match (form, self.request) {
            (Form::Float, _) => None,
            (Form::Int4Weights, _) => Grouping::blocks(&self.shape, *self.layer.summed.last()?),
            (_, Some(Request::Weights { by_channel: false })) => {
                Some(Grouping::bytes(&self.shape, &Vec::from_iter(0..self.shape.len())))
            }
            _ => Some(Grouping::bytes(&self.shape, &self.layer.summed)),
        }
    }

    /// The one axis that a product sums over, in its input and then in its weights.
    pub fn channel_axes(&self) -> Option<(i64, usize)> {
        let LayerKind::Product { input_summed } = &self.layer.kind else { return None };
        let (&[of_input], &[of_weights]) = (&input_summed[..], &self.layer.summed[..]) else {
            return None;
        };
        Some((of_input, of_weights))
    }

    /// How many consecutive weights of such a product meet one channel of its input.
    pub fn channel_run(&self) -> Option<usize> {
        Some(self.shape[self.channel_axes()?.1 + 1..].iter().product())
    }

    pub fn weight_peaks(&self) -> Option<Peaks> {
        let (mut peaks, channels) = (Peaks::default(), self.shape[self.channel_axes()?.1]);
        peaks.add(tensor(&self.weights)?.as_slice().ok()?, channels, self.channel_run()?);
        Some(peaks)
    }

    /// Its operands but for the weights. The input of a product or a convolution is the first.
    pub fn inputs(&self, ir: &Ir) -> Vec<Value> {
        let mut operands = ir.operands(self.op).to_vec();
        operands.remove(self.operand);
        operands
    }
}

/// What a report calls the layer: its op, with the name or the line of its location.
pub(super) fn name(ir: &Ir, op: OpId) -> String {
    let location = ir.location(op);
    match (location.name(), location.place()) {
        (Some(name), _) => format!("{} {name}", ir.name(op)),
        (_, Some(place)) => format!("{}:{}", ir.name(op), place.line),
        _ => ir.name(op).to_owned(),
    }
}
