//! Binds layers to their inputs and packed weights, and runs them.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::{cast_slice, cast_slice_mut};
use opsmith_diagnostics::Diagnostic;
use opsmith_kernels::convolve::{self, Filter, LayerChain, Middle};
use opsmith_kernels::elementwise::MapKernel;
use opsmith_kernels::gemm::narrow::{Activations, Coding, Format, Narrow, Panels, Weights};
use opsmith_kernels::gemm::{self, Right};
use opsmith_kernels::{Addend, Epilogue, Windows, plain, with_scratch};
use opsmith_tensor::primitive::{Host, Node};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{ElementType, Tensor};

use super::chain::ChainedLayers;
use super::epilogue::{Bias, floats};
use super::narrow::Narrowing;
use super::pack::{Packing, pack};
use super::source::{self, Access, Source};
use super::{Layer, Method};
use crate::Machine;
use crate::fusion::Fusion;
use crate::step::{Buffers, Reuse, Step};

/// A layer whose weights are packed, and which knows its inputs by their index in the step.
struct Bound {
    label: String,
    machine: Machine,
    element: ElementType,
    method: Method,
    packed: Option<Arc<Packing>>,
    narrow: Option<BoundNarrow>,
    operands: Vec<(usize, Access, ElementType)>,
    row_scale: Option<(usize, Range<usize>)>,
    constant_bias: Option<Tensor>,
    variable_bias: Option<(usize, Range<usize>)>,
    addend: Option<(usize, Range<usize>)>,
    clamp: Option<[f32; 2]>,
    activation: Option<ActivationFn>,
}

/// What a narrow kernel needs besides its operands.
struct BoundNarrow {
    format: Format,
    coding: Coding,
    offsets: Option<Vec<i32>>,
    scale: Option<Tensor>,
    gives_integers: bool,
    /// Its constant weights, for each group.
    groups: Vec<Narrow>,
}

impl BoundNarrow {
    /// `panels`, as the weights of this group.
    fn with(&self, panels: Arc<Panels>, group: usize) -> Narrow {
        let own = group * panels.columns()..(group + 1) * panels.columns();
        Narrow {
            coding: self.coding,
            offsets: self.offsets.as_ref().map(|all| all[own.clone()].to_vec()),
            gives_integers: self.gives_integers,
            scale: self.scale.as_ref().map(|all| floats(all)[own].to_vec()),
            panels,
        }
    }
}

type ActivationFn = Box<dyn Fn(usize, &mut [f32]) + Send + Sync>;

pub(super) fn step(fusion: &Fusion<'_>, group: ChainedLayers) -> Step {
    let flops = group.layers().fold(0, |flops, layer| layer.flops.saturating_add(flops));
    let end = group.last.as_ref().unwrap_or(&group.middle);
    let output = end.output;
    let may_overwrite = end.epilogue.addend.as_ref().is_some_and(|addend| addend.is_whole(fusion));

    let mut inputs = Vec::new();
    let ChainedLayers { first, mut middle, mut last } = group;
    if first.is_some() {
        middle.sources.clear();
    }
    last.iter_mut().for_each(|last| last.sources.clear());
    let mut bind = |layer: Box<Layer>| Box::new(Bound::new(fusion, *layer, &mut inputs));
    let (first, middle, last) = (first.map(&mut bind), bind(middle), last.map(&mut bind));
    let layers = first.iter().chain([&middle]).chain(&last);
    let label =
        fusion.cx.label(|| layers.map(|layer| &*layer.label).collect::<Vec<_>>().join(", "));

    let is_read_once =
        |&index: &usize| inputs.iter().filter(|&&node| node == inputs[index]).count() == 1;
    let addend = last.as_ref().unwrap_or(&middle).addend.as_ref().map(|addend| addend.0);
    let reuse = addend
        .filter(|index| may_overwrite && is_read_once(index))
        .map_or(Reuse::Never, |index| Reuse::May(1 << index));
    let step = if first.is_none() && last.is_none() {
        Step::new(label, &inputs, &[output], move |buffers| Ok(middle.run(buffers)?))
    } else {
        Step::new(label, &inputs, &[output], move |buffers| {
            if let Some(first) = &first {
                first.admit_padding(buffers.host)?;
            }
            run_chain(first.as_deref(), &middle, last.as_deref(), buffers);
            Ok(())
        })
    };
    step.reusing(reuse).counting(flops)
}

fn run_chain(
    first: Option<&Bound>,
    middle: &Bound,
    last: Option<&Bound>,
    buffers: Buffers<'_, '_>,
) {
    let Buffers { inputs, outputs, in_place, .. } = buffers;
    let overwrites = in_place && last.is_none();
    let chain = LayerChain {
        first: first.map(|first| first.as_layer(inputs, false)),
        middle: match &middle.method {
            Method::Pooling(pooling) => {
                Middle::Pooling(pooling, middle.epilogue(inputs, overwrites))
            }
            _ => Middle::Depthwise(middle.as_layer(inputs, overwrites)),
        },
        last: last.map(|last| last.as_layer(inputs, in_place)),
    };
    let (index, Access::Run(run), element) = &first.unwrap_or(middle).operands[0] else {
        unreachable!("a chain reads its input where it lies")
    };
    let size = element.size();
    let input = Activations::of_size(size, &inputs[*index][run.start * size..run.end * size]);
    chain.run(&middle.machine.pool, input, cast_slice_mut(outputs[0]));
}

/// The bytes that 16-bit floats take as `f32`, if those are within the memory limit.
fn widened_bytes(host: &dyn Host, narrow: &[u8]) -> Result<usize, Diagnostic> {
    Ok(host.admit(ElementType::F32, &[narrow.len() / 2])? * size_of::<f32>())
}

impl Bound {
    fn new(fusion: &Fusion<'_>, layer: Layer, inputs: &mut Vec<Node>) -> Self {
        let (cx, gives_integers) = (fusion.cx, layer.gives_integers());
        let Layer { element, mut method, sources, weights, narrow, epilogue, mut label, .. } =
            layer;
        label.extend(epilogue.words().filter(|_| cx.describe));
        let mut list = |source: Source| {
            inputs.push(source.node);
            (inputs.len() - 1, source.access, fusion.graph.element(source.node))
        };
        let operands = sources.into_iter().map(&mut list).collect();
        let mut list_run = |source| match list(source) {
            (index, Access::Run(run), _) => (index, run),
            _ => unreachable!("an epilogue reads its terms where they lie"),
        };
        let (constant_bias, variable_bias) = match epilogue.bias {
            None => (None, None),
            Some(Bias::Constant(values)) => {
                cx.holdings.count_if_private(&values);
                (Some(values.unshelved()), None)
            }
            Some(Bias::Variable(source)) => (None, Some(list_run(source))),
        };
        let scale = epilogue.scale.as_ref();
        let packed = weights.and_then(|weights| pack(cx, &mut method, &weights, scale));

        if let Method::Convolution(convolver) = &method {
            let filter = if let Some(Packing::Filter(filter)) = packed.as_deref() {
                Some(filter)
            } else {
                None
            };
            label = cx.label(|| format!("{} {label}", convolver.method(filter)));
        }
        let narrow = narrow.map(|Narrowing { format, coding, .. }| {
            let (offsets, scale) = (epilogue.offsets, scale.cloned());
            let mut bound =
                BoundNarrow { format, coding, offsets, scale, gives_integers, groups: Vec::new() };
            if let Some(Packing::Narrow(groups)) = packed.as_deref() {
                bound.groups =
                    groups.iter().enumerate().map(|(at, it)| bound.with(it.clone(), at)).collect();
                (bound.format, bound.offsets, bound.scale) = (groups[0].format(), None, None);
            }
            label = cx.label(|| format!("{} {label}", bound.format.name()));
            bound
        });
        Self {
            label,
            narrow,
            row_scale: epilogue.row_scale.map(&mut list_run),
            machine: cx.machine.clone(),
            element,
            packed,
            method,
            operands,
            constant_bias,
            variable_bias,
            addend: epilogue.addend.map(list_run),
            clamp: epilogue.clamp,
            activation: epilogue.activation.map(|activation| -> ActivationFn {
                Box::new(move |_, values| activation.apply(values))
            }),
        }
    }

    fn epilogue<'a>(&'a self, inputs: &[&'a [u8]], in_place: bool) -> Epilogue<'a> {
        let read = |(index, run): &(usize, Range<usize>)| &cast_slice(inputs[*index])[run.clone()];
        Epilogue {
            bias: self
                .constant_bias
                .as_ref()
                .map(floats)
                .or_else(|| self.variable_bias.as_ref().map(read)),
            addend: match &self.addend {
                None => Addend::None,
                Some(_) if in_place => Addend::Output,
                Some(addend) => Addend::Slice(read(addend)),
            },
            clamp: self.clamp,
            activation: self.activation.as_deref().map(|activation| activation as _),
        }
    }

    fn as_layer<'a>(&'a self, inputs: &[&'a [u8]], in_place: bool) -> convolve::Layer<'a> {
        let (Method::Convolution(convolver), Some(filter)) = (&self.method, self.packed_filter())
        else {
            unreachable!("the convolutions in a chain have constant filters")
        };
        convolve::Layer { convolver, filter, epilogue: self.epilogue(inputs, in_place) }
    }

    fn packed_filter(&self) -> Option<Filter<'_>> {
        match self.packed.as_deref()? {
            Packing::Filter(filter) => Some(Filter::Packed(filter)),
            _ => self.narrow.as_ref().map(|narrow| Filter::Narrow(&narrow.groups)),
        }
    }

    /// The type in which the kernel reads an operand of `element`.
    fn read_as(&self, element: ElementType) -> ElementType {
        if self.narrow.as_ref().is_some_and(|it| !it.format.is_widened()) {
            element
        } else {
            element.widened()
        }
    }

    /// Fails if a convolution's padded copy of its input would pass the memory limit.
    fn admit_padding(&self, host: &dyn Host) -> Result<(), Diagnostic> {
        if let Method::Convolution(convolver) = &self.method {
            host.admit(ElementType::F32, &[convolver.padded_len()])?;
        }
        Ok(())
    }

    fn run(&self, buffers: Buffers<'_, '_>) -> Result<(), Diagnostic> {
        let Buffers { inputs, outputs, in_place, host } = buffers;
        let (epilogue, out) = (self.epilogue(inputs, in_place), &mut *outputs[0]);
        let row_scale =
            self.row_scale.as_ref().map(|(index, run)| &cast_slice(inputs[*index])[run.clone()]);
        self.admit_padding(host)?;
        self.with_operand(0, inputs, host, &mut |first| {
            self.with_operand(1, inputs, host, &mut |second| {
                if self.element == self.element.widened() {
                    return self.compute([first, second], row_scale, out, &epilogue);
                }
                with_scratch(widened_bytes(host, out)?, |wide| {
                    self.compute([first, second], row_scale, wide, &epilogue)?;
                    self.convert(ElementType::F32, self.element, wide, out)
                })
            })
        })
    }

    /// Calls `work` with an operand as the kernel reads it, or with nothing if there is none.
    #[inline]
    fn with_operand(
        &self,
        index: usize,
        inputs: &[&[u8]],
        host: &dyn Host,
        work: &mut dyn FnMut(&[u8]) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let Some(&(input, ref access, element)) = self.operands.get(index) else {
            return work(cast_slice::<f32, u8>(&[]));
        };
        let size = element.size();
        let mut widen = |bytes: &[u8]| {
            if element == self.read_as(element) {
                return work(bytes);
            }
            with_scratch(widened_bytes(host, bytes)?, |wide| {
                self.convert(element, ElementType::F32, bytes, wide)?;
                work(wide)
            })
        };
        match access {
            Access::Run(run) => widen(&inputs[input][run.start * size..run.end * size]),
            Access::Copy(read) => with_scratch(host.admit(element, &read.shape)? * size, |copy| {
                source::copy(&self.machine, element, read, inputs[input], copy);
                widen(copy)
            }),
        }
    }

    fn convert(
        &self,
        from: ElementType,
        to: ElementType,
        bytes: &[u8],
        out: &mut [u8],
    ) -> Result<(), Diagnostic> {
        MapKernel::new(self.machine.isa, ScalarOp::Convert, from, to)?.run([bytes, &[], &[]], out);
        Ok(())
    }

    fn compute(
        &self,
        operands: [&[u8]; 2],
        row_scale: Option<&[f32]>,
        out: &mut [u8],
        epilogue: &Epilogue<'_>,
    ) -> Result<(), Diagnostic> {
        let (isa, pool, element) = (self.machine.isa, &self.machine.pool, self.element.widened());
        let floats = |index: usize| cast_slice::<u8, f32>(operands[index]);
        let left_size = self.read_as(self.operands[0].2).size();
        if let (Method::Products(sizes), Some(narrow)) = (&self.method, &self.narrow) {
            let len = sizes.rows * sizes.columns;
            for (index, out) in cast_slice_mut(out).chunks_exact_mut(len).enumerate() {
                let packed_now = narrow.groups.is_empty().then(|| {
                    let right = match narrow.format {
                        Format::Int8 => Weights::I8(sizes.right_of(cast_slice(operands[1]), index)),
                        _ => Weights::Bf16(sizes.right_of(cast_slice(operands[1]), index)),
                    };
                    narrow
                        .with(Arc::new(Panels::new(isa, pool, narrow.format, right, None, None)), 0)
                });
                let left = Activations::of_size(
                    left_size,
                    &operands[0][sizes.start(0, index) * left_size..],
                );
                let right = packed_now.as_ref().unwrap_or_else(|| &narrow.groups[0]);
                epilogue.shifted(index * len, |epilogue| {
                    right.multiply(
                        pool,
                        (left, sizes.rows, sizes.left[0]),
                        row_scale,
                        out,
                        epilogue,
                    )
                });
            }
            return Ok(());
        }
        match (&self.method, self.packed.as_deref()) {
            (Method::Products(sizes), Some(Packing::Matrix(packed))) => {
                let (left, right) = (sizes.left_of(floats(0), 0), Right::Packed(packed));
                gemm::multiply(
                    isa,
                    pool,
                    left,
                    right,
                    cast_slice_mut(out),
                    sizes.columns,
                    epilogue,
                );
            }
            (Method::Scores(sizes), _) => {
                let sides = (
                    sizes.left_of(floats(0), 0),
                    sizes.right_of(cast_slice(operands[1]), 0).transposed(),
                );
                let scale = self.narrow.as_ref().and_then(|it| it.scale.as_ref()).map(self::floats);
                gemm::score(isa, pool, sides, scale, cast_slice_mut(out), epilogue);
            }
            (Method::Products(sizes), _) => {
                sizes.multiply(isa, pool, [floats(0), floats(1)], cast_slice_mut(out), epilogue);
            }
            (Method::Convolution(convolver), _) => {
                let filter = self.packed_filter().unwrap_or_else(|| Filter::Plain(floats(1)));
                convolver.run(
                    pool,
                    Activations::of_size(left_size, operands[0]),
                    filter,
                    cast_slice_mut(out),
                    epilogue,
                );
            }
            (Method::Pooling(pooling), _) => {
                pooling.run(pool, floats(0), cast_slice_mut(out), epilogue)
            }
            (Method::PlainProducts(sizes), _) => {
                plain::contract(isa, pool, element, sizes, operands, out)
            }
            (Method::PlainConvolution(geometry), _) => {
                plain::convolve(isa, pool, element, geometry, operands, out);
            }
            (Method::PlainWindows(reducer, sliding), _) => {
                Windows::new(isa, element, *reducer, sliding)?.run(pool, operands[0], out);
            }
        }
        Ok(())
    }
}
