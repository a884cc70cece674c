//! Chooses a narrow kernel for a product, and reads its operands from before they were widened.

use opsmith_kernels::gemm::narrow::{Coding, Format, Quantizer, Rounding};
use opsmith_tensor::ElementType;
use opsmith_tensor::primitive::{Node, Primitive};
use opsmith_tensor::scalar::ScalarOp;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Layer;
use super::source::Weights;
use crate::Precision;
use crate::fusion::Fusion;
use crate::strided::Strided;
use crate::widening::{Known, NarrowMatrix, Widening, as_matrix};

/// A product of fewer terms or columns than this gains nothing from being rounded.
const LEAST_ROUNDED: usize = 16;

/// How a layer's kernel reads narrow operands.
pub(super) struct Narrowing {
    pub format: Format,
    pub coding: Coding,
    /// What is read in place of the bases of the two operands, element for element.
    pub operands: [Node; 2],
    /// The factor of a left operand of integers.
    pub factor: Option<f32>,
    /// The positions of the operations between those nodes and the product.
    pub bypassed: Vec<usize>,
}

/// The narrow kernel for the product at `position`, with its weights if they are constant. Its operands are
/// `inputs`, and a constant of `f32` is rounded only if it `may_round`.
pub(super) fn choose(
    fusion: &Fusion<'_>,
    position: usize,
    inputs: [Node; 2],
    may_round: &dyn Fn() -> bool,
) -> Option<(Narrowing, Option<Weights>)> {
    let (graph, has_bf16) = (fusion.graph, fusion.machine.isa.multiplies_bf16());
    let [left, right] = inputs.map(|input| fusion.strided(input));
    let rounds = has_bf16 && fusion.machine.precision == Precision::Bf16;
    // The usual case is quickly told.
    if graph.element(right.base) == ElementType::F32
        && fusion.constant(right.base).is_some()
        && !rounds
    {
        return None;
    }
    let (element, matrix) =
        (graph.element(right.base), as_matrix(&fusion.operation(position).primitive, &right));
    let widening = |node| {
        Widening::of(graph, node).filter(|it| it.positions.iter().all(|&at| fusion.is_free(at)))
    };
    let mut found = Narrowing {
        format: Format::Bf16,
        coding: Coding::default(),
        operands: [left.base, right.base],
        factor: None,
        bypassed: Vec::new(),
    };
    let mut bypass = |side: usize, stored: Node, positions: &[usize]| {
        found
            .bypassed
            .extend((inputs[side] != found.operands[side]).then(|| graph.position(inputs[side])));
        found.bypassed.extend(positions);
        found.operands[side] = stored;
    };
    let narrow = matrix
        .as_ref()
        .filter(|_| widening(right.base).is_some())
        .and_then(|it| NarrowMatrix::of(graph, it, fusion.cx));
    let plain = matrix.as_ref().and_then(|(read, _)| Weights::of(fusion, read));
    let (format, weights) = match (element, narrow) {
        _ if !fusion.optimize => return None,
        (ElementType::F32 | ElementType::I32, Some((matrix, positions))) => {
            let (mut format, left) = (matrix.widened_format(), widening(left.base));
            let is_bf16 = |it: &Widening| graph.element(it.stored) == ElementType::BF16;
            match (format, &left, left.as_ref().and_then(|it| it.coding(graph))) {
                (Format::WidenedI8, Some(_), Some(coding)) if matrix.block == matrix.rows => {
                    (format, (found.coding, found.factor)) = (Format::Int8, coding);
                }
                _ if element == ElementType::I32 => return None,
                (Format::WidenedBf16, Some(left), _) if has_bf16 && is_bf16(left) => {
                    format = Format::Bf16
                }
                _ => {}
            }
            left.filter(|_| !format.is_widened())
                .inspect(|left| bypass(0, left.stored, &left.positions));
            bypass(1, matrix.stored.read.base, &positions);
            (format, Some(Weights::narrow(matrix)))
        }
        (ElementType::I32, None) => {
            let (left, right) = (widening(left.base)?, widening(right.base)?);
            (right.coding(graph)?.0 == Coding::default()).then_some(())?;
            found.coding = left.coding(graph)?.0;
            bypass(0, left.stored, &left.positions);
            bypass(1, right.stored, &right.positions);
            (Format::Int8, None)
        }
        (ElementType::BF16, _) if has_bf16 => (Format::Bf16, plain),
        (ElementType::BF16, _) => (Format::WidenedBf16, Some(plain?)),
        (ElementType::F32, None) if rounds && may_round() => {
            let (read, summed) = matrix?;
            let (rows, columns) = read.shape.split_at(summed);
            [rows, columns]
                .iter()
                .all(|it| it.iter().product::<usize>() >= LEAST_ROUNDED)
                .then_some(())?;
            (Format::Bf16, Some(plain?))
        }
        _ => return None,
    };
    found.format = format;
    if format == Format::Int8 && only_feeds_products(fusion, found.operands[0], 0) {
        found.take_quantizer(fusion);
    }
    Some((found, weights.map(|weights| Weights { format: Some(format), ..weights })))
}

/// Whether all that reads `node` merely prepares it for a product.
fn only_feeds_products(fusion: &Fusion<'_>, node: Node, depth: usize) -> bool {
    let feeds = |&user: &usize| match fusion.operation(user).primitive {
        Primitive::Contract(_) | Primitive::Convolve(_) => true,
        Primitive::View(_) | Primitive::Pad { .. } | Primitive::Map(_) => {
            only_feeds_products(fusion, fusion.result(user), depth + 1)
        }
        _ => false,
    };
    depth < 6
        && !fusion.is_output(node)
        && fusion.users(node).len() <= 4
        && fusion.users(node).iter().all(feeds)
}

impl Narrowing {
    /// Reads the floats that the left operand is quantized from, if the kernel can do that by itself.
    fn take_quantizer(&mut self, fusion: &Fusion<'_>) -> Option<()> {
        let graph = fusion.graph;
        let limits = if self.coding.is_unsigned { [0.0, 255.0] } else { [-128.0, 127.0_f64] };
        let ([mut least, mut greatest], mut after, mut rounding) = (limits, 0.0, None);
        let (mut before, mut scale) = (None, None);
        let (mut node, mut positions) = (self.operands[0], Vec::new());
        // The operations are met from the last to the first.
        while scale.is_none() && fusion.is_free(graph.position(node)) {
            let (operation, element) = (graph.producer(node), graph.element(node));
            let number = |node| Known::of(graph, node)?.splat().filter(|it| it.is_finite());
            let is_float = matches!(element, ElementType::F32 | ElementType::F64);
            let inner = match (&operation.primitive, &operation.operands[..]) {
                (Primitive::View(_), &[inner]) if Strided::of(graph, node).is_reshape(graph) => {
                    inner
                }
                // Whole numbers pass between floats unchanged, and so does any `f32` on its way to `f64`.
                (Primitive::Map(ScalarOp::Convert), &[inner])
                    if graph.element(inner) == ElementType::F32
                        || graph.element(inner) == ElementType::F64 && rounding.is_none() =>
                {
                    (is_float || element.size() == 1).then_some(inner)?
                }
                (&Primitive::Map(op), &[inner]) if rounding.is_none() && is_float => {
                    rounding = Some(match op {
                        ScalarOp::RoundEven => Rounding::Even,
                        ScalarOp::Round => Rounding::Away,
                        ScalarOp::Floor => Rounding::Floor,
                        _ => return None,
                    });
                    inner
                }
                (&Primitive::Map(op), &[a, b]) if is_float => {
                    let swapped = || {
                        Some((
                            b,
                            number(a).filter(|_| !matches!(op, ScalarOp::Sub | ScalarOp::Div))?,
                        ))
                    };
                    let Some((inner, constant)) = number(b).map(|it| (a, it)).or_else(swapped)
                    else {
                        break;
                    };
                    let is_level =
                        before.is_none() && constant.fract() == 0.0 && constant.abs() < 1e6;
                    match op {
                        ScalarOp::Max if is_level && constant + after <= greatest => {
                            least = least.max(constant + after)
                        }
                        ScalarOp::Min if is_level && constant + after >= least => {
                            greatest = greatest.min(constant + after)
                        }
                        ScalarOp::Add if is_level && rounding.is_none() => after += constant,
                        _ if element != ElementType::F32 => break,
                        ScalarOp::Add if rounding.is_some() && before.is_none() => {
                            before = Some(constant as f32)
                        }
                        ScalarOp::Mul | ScalarOp::Div if rounding.is_some() => {
                            scale = Some((constant as f32, op == ScalarOp::Div))
                        }
                        _ => break,
                    }
                    inner
                }
                _ => break,
            };
            positions.push(graph.position(node));
            node = inner;
        }
        (graph.element(node) == ElementType::F32).then_some(())?;
        let ((factor, divides), limits) =
            (scale.unwrap_or((1.0, false)), [least as i32, greatest as i32]);
        let (before, after) = (before.unwrap_or(0.0), after as f32);
        self.coding.quantizer =
            Some(Quantizer { factor, divides, before, rounding: rounding?, after, limits });
        self.operands[0] = node;
        self.bypassed.append(&mut positions);
        Some(())
    }
}

/// Lets each layer cover the operations that it has bypassed and that nothing else needs, and gives all that were
/// bypassed. Where a layer does not cover them all, it keeps what it reads from being fused away.
pub(super) fn settle(fusion: &mut Fusion<'_>, layers: &mut [Box<Layer>]) -> Vec<usize> {
    let mut bypassers = FxHashMap::<usize, Vec<usize>>::default();
    for (index, layer) in layers.iter().enumerate() {
        layer
            .narrow
            .iter()
            .flat_map(|it| &it.bypassed)
            .for_each(|&at| bypassers.entry(at).or_default().push(index));
    }
    let mut positions = Vec::from_iter(bypassers.keys().copied());
    positions.sort_unstable_by_key(|&position| std::cmp::Reverse(position));
    let mut dead = FxHashSet::default();
    for &position in &positions {
        let (result, own) = (fusion.result(position), &bypassers[&position]);
        let is_needless = |user: &usize| {
            dead.contains(user) || own.iter().any(|&index| layers[index].reads_past(*user, result))
        };
        if !fusion.is_output(result) && fusion.users(result).iter().all(is_needless) {
            dead.insert(position);
        }
    }
    for layer in layers {
        let Some(narrow) = &layer.narrow else { continue };
        if !narrow.bypassed.iter().all(|at| dead.contains(at) && bypassers[at].len() == 1) {
            layer.sources.iter().for_each(|source| fusion.keep(source.node));
        }
        layer.covered.extend(narrow.bypassed.iter().copied().filter(|at| dead.contains(at)));
    }
    positions
}

impl Layer {
    /// Whether the operation at `user` is its own, and it does not read `node` for that.
    fn reads_past(&self, user: usize, node: Node) -> bool {
        self.covered.contains(&user) && self.sources.iter().all(|source| source.node != node)
    }
}
