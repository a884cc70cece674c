//! StableHLO's layers as the quantizer sees them.

use opsmith_engine::ir::{Builder, Elements};
use opsmith_engine::quantize::{Layer, LayerKind, Quantizable};

use super::prelude::*;

pub(super) struct Layers;

type Made = Result<Value, Diagnostic>;

fn create(
    b: &mut Builder<'_>,
    name: &str,
    operands: &[Value],
    attribute: Option<(&str, Attribute)>,
    ty: Type,
) -> Value {
    let mut state = OpState::new(b.context().op_name(name)).with_results([ty]);
    attribute.and_then(|(name, value)| state.set_attribute(name, value));
    let op = b.create(state.with_operands(operands.iter().copied()));
    b.results(op)[0]
}

/// `x` in the shape of `like`, of which its own axes are `axes`.
fn broadcast(b: &mut Builder<'_>, x: Value, axes: &[i64], like: Value) -> Value {
    let (ty, axes) = (like.ty(b).clone(), ("broadcast_dimensions", Attribute::dense_array(axes)));
    if ty.static_shape().is_some() {
        return create(b, BroadcastInDimOp::NAME, &[x], Some(axes), ty);
    }
    let (rank, sizes_of) =
        (ty.rank().unwrap_or(0) as i64, |it: &[i64]| Type::tensor(it, Type::i32()));
    let along = |axis| Some(("dimension", Attribute::i64(axis)));
    let size = |axis| {
        let size = create(b, GetDimensionSizeOp::NAME, &[like], along(axis), sizes_of(&[]));
        create(b, ReshapeOp::NAME, &[size], None, sizes_of(&[1]))
    };
    let sizes = Vec::from_iter((0..rank).map(size));
    let shape = create(b, ConcatenateOp::NAME, &sizes, along(0), sizes_of(&[rank]));
    create(b, DynamicBroadcastInDimOp::NAME, &[x, shape], Some(axes), ty)
}

fn product(summed: [Vec<i64>; 2], is_batched: bool, operand: usize) -> Option<Layer> {
    let input_summed = summed[1 - operand].clone();
    let kind = if is_batched { LayerKind::Other } else { LayerKind::Product { input_summed } };
    Some(Layer { kind, summed: to_sizes(&summed[operand], "axes").ok()?.to_vec() })
}

impl Quantizable for Layers {
    fn weight_operands(&self, ir: &Ir, op: OpId) -> &'static [usize] {
        use AnyStablehloOp::*;
        match AnyStablehloOp::cast(ir, op) {
            Some(Dot(_) | DotGeneral(_) | Einsum(_)) => &[1, 0],
            Some(Convolution(_) | DynamicConv(_)) => &[1],
            Some(Gather(_) | DynamicGather(_)) if *ir.results(op)[0].element(ir) == Type::f32() => {
                &[0]
            }
            _ => &[],
        }
    }

    fn layer(&self, ir: &Ir, op: OpId, operand: usize, shape: &[usize]) -> Option<Layer> {
        let axes = match AnyStablehloOp::cast(ir, op)? {
            AnyStablehloOp::Dot(op) => {
                return product([vec![op.lhs(ir).rank(ir)? as i64 - 1], vec![0]], false, operand);
            }
            AnyStablehloOp::DotGeneral(op) => {
                let axes = op.dot_dimension_numbers(ir);
                let summed = [axes.lhs_contracting_dimensions(), axes.rhs_contracting_dimensions()];
                return product(summed, !axes.lhs_batching_dimensions().is_empty(), operand);
            }
            AnyStablehloOp::Einsum(op) => {
                return Layer::of_einsum(op.einsum_config(ir), operand, shape);
            }
            AnyStablehloOp::Convolution(op) => op.dimension_numbers(ir),
            AnyStablehloOp::DynamicConv(op) => op.dimension_numbers(ir),
            _ => return Some(Layer::with_channels(shape, &[0])),
        };
        let channels =
            [axes.kernel_input_feature_dimension(), axes.kernel_output_feature_dimension()];
        Layer::of_convolution(shape, channels[0] as usize, channels[1] as usize)
    }

    fn constant(&self, b: &mut Builder<'_>, value: Elements) -> Made {
        let ty = value.ty().clone();
        Ok(create(b, ConstantOp::NAME, &[], Some(("value", value.into())), ty))
    }

    fn map(
        &self,
        b: &mut Builder<'_>,
        function: ScalarOp,
        operands: &[Value],
        element: Type,
    ) -> Made {
        let name = match function {
            ScalarOp::Convert => ConvertOp::NAME,
            ScalarOp::Abs => AbsOp::NAME,
            ScalarOp::RoundEven => RoundNearestEvenOp::NAME,
            ScalarOp::Add => AddOp::NAME,
            ScalarOp::Sub => SubtractOp::NAME,
            ScalarOp::Mul => MulOp::NAME,
            ScalarOp::Div => DivOp::NAME,
            ScalarOp::Min => MinOp::NAME,
            ScalarOp::Max => MaxOp::NAME,
            _ => bail!("has no op for `{}`", function.name()),
        };
        let (mut operands, ty) = (operands.to_vec(), operands[0].ty(b).clone());
        if let [first, second] = &mut operands[..]
            && *second.ty(b) != ty
        {
            let [rank, own] = [*first, *second].map(|it| it.rank(b).unwrap_or(0) as i64);
            let axes = Vec::from_iter(rank - own..rank);
            *second = broadcast(b, *second, &axes, *first);
        }
        Ok(create(b, name, &operands, None, ty.with_element(element)))
    }

    fn reshape(&self, b: &mut Builder<'_>, x: Value, shape: &[i64]) -> Made {
        let ty = x.ty(b).with_shape(shape);
        Ok(create(b, ReshapeOp::NAME, &[x], None, ty))
    }

    fn greatest(&self, b: &mut Builder<'_>, x: Value, axes: &[i64]) -> Made {
        let shape = x.shape(b).unwrap_or_default().to_vec();
        let axes =
            Vec::from_iter(axes.iter().map(|axis| axis.rem_euclid(shape.len().max(1) as i64)));
        let kept = Vec::from_iter((0..shape.len() as i64).filter(|axis| !axes.contains(axis)));
        let sizes = Vec::from_iter(kept.iter().map(|&axis| shape[axis as usize]));
        let zero = self.constant(b, Elements::from_tensor(Tensor::scalar(0.0_f32))?)?;
        let (body, scalar) = (b.create_region(), zero.ty(b).clone());
        b.build_block(body, [scalar.clone(), scalar], |b, pair| {
            let greater = self.map(b, ScalarOp::Max, pair, Type::f32())?;
            ReturnOp::build(b, &[greater])
        })?;
        let state = OpState::new(b.context().op_name(ReduceOp::NAME))
            .with_operands([x, zero])
            .with_attribute("dimensions", Attribute::dense_array(&axes))
            .with_region(body)
            .with_results([Type::tensor(&sizes, Type::f32())]);
        let reduce = b.create(state);
        let greatest = b.results(reduce)[0];
        Ok(broadcast(b, greatest, &kept, x))
    }
}
