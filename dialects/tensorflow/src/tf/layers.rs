//! TensorFlow's layers as the quantizer sees them, and `--tf-quantize-weights`.

use opsmith_engine::ir::{Attribute, Builder, Elements};
use opsmith_engine::quantize::{Call, Layer, Quantizable, Request, WeightType, round_weights};
use opsmith_engine::{Diagnostics, Severity};

use super::build::create;
use super::prelude::*;

/// Rewrites the constant `f32` weights of matrix products, convolutions and embedding lookups as
/// `Cast(i8 values) * scales`, symmetric about zero. If there are none, it says why on standard error;
/// [`round_weights`] gives a report instead.
pub fn quantize_weights(ir: &mut Ir, module: OpId) -> Result<(), Diagnostics> {
    use std::io::Write;
    if let Some(why) = round_weights(ir, module, WeightType::Int8)?.why_nothing(Severity::Warning) {
        let _ = writeln!(std::io::stderr(), "{}", why.render(false));
    }
    Ok(())
}

pub(super) struct Layers;

type Made = Result<Value, Diagnostic>;

/// The equation of an op that multiplies its first two operands.
fn equation(ir: &Ir, op: OpId) -> Option<String> {
    let flipped = match AnyTfOp::cast(ir, op)? {
        AnyTfOp::MatMul(op) => [op.transpose_a(ir), op.transpose_b(ir)],
        AnyTfOp::FusedMatMul(op) => [op.transpose_a(ir), op.transpose_b(ir)],
        AnyTfOp::BatchMatMul(op) => [op.adj_x(ir), op.adj_y(ir)],
        AnyTfOp::BatchMatMulV2(op) => [op.adj_x(ir), op.adj_y(ir)],
        AnyTfOp::BatchMatMulV3(op) => [op.adj_x(ir), op.adj_y(ir)],
        AnyTfOp::Einsum(op) if op.inputs(ir).len() == 2 => return Some(op.equation(ir).to_owned()),
        AnyTfOp::XlaEinsum(op) => return Some(op.equation(ir).to_owned()),
        _ => return None,
    };
    let [a, b] = flipped.map(usize::from);
    Some(format!("...{},...{}->...mn", ["mk", "km"][a], ["kn", "nk"][b]))
}

/// The method in the text form of TensorFlow's `Method` message.
fn request(method: &str) -> Option<Request> {
    let mut words = method.split(|it: char| !it.is_alphanumeric() && it != '_');
    match words.find(|word| !word.is_empty())? {
        "no_quantization" => Some(Request::Unchanged),
        "static_range_ptq" => Some(Request::StaticRanges),
        "weight_only_ptq" => {
            Some(Request::Weights { by_channel: !words.any(|word| word == "per_tensor") })
        }
        _ => None,
    }
}

impl Quantizable for Layers {
    fn weight_operands(&self, ir: &Ir, op: OpId) -> &'static [usize] {
        use AnyTfOp::*;
        match AnyTfOp::cast(ir, op) {
            Some(Conv(_) | Conv2D(_) | Conv3D(_) | FusedConv2D(_)) => &[1],
            Some(Conv2DBackpropInput(_) | DepthwiseConv2dNative(_)) => &[1],
            Some(Gather(_) | GatherV2(_)) if *ir.results(op)[0].element(ir) == Type::f32() => &[0],
            _ if equation(ir, op).is_some() => &[1, 0],
            _ => &[],
        }
    }

    fn layer(&self, ir: &Ir, op: OpId, operand: usize, shape: &[usize]) -> Option<Layer> {
        if let Some(equation) = equation(ir, op) {
            return Layer::of_einsum(&equation, operand, shape);
        }
        let [inputs, outputs] = [shape.len().checked_sub(2)?, shape.len() - 1];
        match AnyTfOp::cast(ir, op)? {
            AnyTfOp::Gather(_) | AnyTfOp::GatherV2(_) => Some(Layer::with_channels(shape, &[0])),
            AnyTfOp::Conv2DBackpropInput(_) => Some(Layer::with_channels(shape, &[inputs])),
            AnyTfOp::DepthwiseConv2dNative(_) => {
                Some(Layer::with_channels(shape, &[inputs, outputs]))
            }
            _ => Layer::of_convolution(shape, inputs, outputs),
        }
    }

    fn call(&self, ir: &Ir, op: OpId) -> Option<Call> {
        let function = super::xla::function(XlaCallModuleOp::cast(ir, op)?, ir).ok()?;
        let method = ir.attribute(op, "_quantization_method").and_then(Attribute::as_str);
        Some(Call { function, request: method.and_then(request) })
    }

    fn forwards(&self, ir: &Ir, op: OpId) -> bool {
        IdentityNOp::cast(ir, op).is_some()
    }

    fn constant(&self, b: &mut Builder<'_>, value: Elements) -> Made {
        let ty = value.ty().clone();
        Ok(create::<ConstOp>(b, &[], [("value", value.into())], [ty])[0])
    }

    fn map(
        &self,
        b: &mut Builder<'_>,
        function: ScalarOp,
        operands: &[Value],
        element: Type,
    ) -> Made {
        let make = match function {
            ScalarOp::Convert => create::<CastOp>,
            ScalarOp::Abs => create::<AbsOp>,
            ScalarOp::RoundEven => create::<RoundOp>,
            ScalarOp::Add => create::<AddV2Op>,
            ScalarOp::Sub => create::<SubOp>,
            ScalarOp::Mul => create::<MulOp>,
            ScalarOp::Div => create::<RealDivOp>,
            ScalarOp::Min => create::<MinimumOp>,
            ScalarOp::Max => create::<MaximumOp>,
            _ => bail!("has no op for `{}`", function.name()),
        };
        let ty = operands[0].ty(b).with_element(element);
        Ok(make(b, operands, [], [ty])[0])
    }

    fn reshape(&self, b: &mut Builder<'_>, x: Value, shape: &[i64]) -> Made {
        let sizes = self.constant(b, Elements::from_tensor(Tensor::vector(shape.to_vec()))?)?;
        let ty = x.ty(b).with_shape(shape);
        Ok(create::<ReshapeOp>(b, &[x, sizes], [], [ty])[0])
    }

    fn greatest(&self, b: &mut Builder<'_>, x: Value, axes: &[i64]) -> Made {
        let axes = self.constant(b, Elements::from_tensor(Tensor::vector(axes.to_vec()))?)?;
        let (keeps, ty) =
            (("keep_dims", Attribute::bool(true)), Type::unranked_tensor(Type::f32()));
        Ok(create::<MaxOp>(b, &[x, axes], [keeps], [ty])[0])
    }
}
