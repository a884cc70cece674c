//! Two products and the work between them, run one slice at a time: attention, head by head.
//!
//! Where every operation from one contraction to the next keeps the leading axes apart, the same
//! small graph serves each slice of them. It is planned once, reads its operands through their
//! strides, and keeps all that lies between the products in one core's cache.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use opsmith_kernels::{Caches, with_scratch};
use opsmith_tensor::Dims;
use opsmith_tensor::primitive::{Graph, Host, Node, Operation, Primitive, TensorType};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::Failure;
use crate::execute::Run;
use crate::fusion::Fusion;
use crate::key::{Key, Plain};
use crate::plan::Context;
use crate::program::Program;
use crate::schedule::{Inputs, schedule};
use crate::simplify::simplify;
use crate::step::Step;
use crate::strided::{Strided, compose};

/// The most operations from the first product to the second, views included.
const LONGEST_REGION: usize = 96;

/// A slice of the first product with fewer elements than this does not repay its calls.
const SMALLEST_SLICE: usize = 1 << 10;

/// Fewer rows than this do not repay packing the right operands again.
const FEWEST_ROWS: usize = 48;

/// The most elementwise operations in a row that a slice repeats in order to make its part of a mask.
const DEEPEST_MASK: usize = 8;

/// How a region is cut. Each of its tensors has `runs` equal, consecutive runs of elements.
#[derive(Clone, Copy)]
struct Cut {
    runs: usize,
    /// The runs come in groups of this many, and no slice spans two groups.
    rows: usize,
    /// The runs in a slice. If it does not divide `rows`, a group's last slice overlaps the one before.
    band: usize,
}

impl Cut {
    fn slices(self) -> usize {
        self.runs / self.rows * self.rows.div_ceil(self.band)
    }

    /// The first run that a slice computes, and how many of its runs an earlier slice gives.
    fn start(self, slice: usize) -> (usize, usize) {
        let bands = self.rows.div_ceil(self.band);
        let row = slice % bands * self.band;
        let first = row.min(self.rows - self.band);
        (slice / bands * self.rows + first, row - first)
    }

    /// The shapes of one run and of one slice of a tensor of `shape`, if it can be cut so.
    fn shapes(self, shape: &[usize]) -> Option<[Dims; 2]> {
        let (mut run, mut count) = (Dims::from_slice(shape), self.runs);
        for size in &mut run {
            let cuts = count.min(*size);
            if !count.is_multiple_of(cuts) || *size % cuts != 0 {
                return None;
            }
            (count, *size) = (count / cuts, *size / cuts);
        }
        let mut slice = run.clone();
        if self.band > 1 {
            let axis = (0..shape.len()).rfind(|&axis| run[axis] != shape[axis])?;
            slice[axis] = (shape[axis] == self.rows && run[axis] == 1).then_some(self.band)?;
        }
        (count == 1).then_some([run, slice])
    }
}

/// Gives a step for each region that is better run in slices.
pub(crate) fn claim(fusion: &mut Fusion<'_>, cx: Context<'_>) {
    for position in 0..fusion.graph.operations().len() {
        if let Some(cut) = best_cut(fusion, position)
            && let Some(region) = Region::grow(fusion, position, cut)
        {
            let covered = region.covered.clone();
            if let Some(step) = region.into_step(cx) {
                fusion.add(step, &covered);
            }
        }
    }
}

/// How the product at `position` is best cut, if it is one of two variables.
fn best_cut(fusion: &Fusion<'_>, position: usize) -> Option<Cut> {
    let operation = fusion.operation(position);
    let Primitive::Contract(contraction) = &operation.primitive else { return None };
    let result = fusion.graph.type_of(fusion.result(position));
    let weights = fusion.constant(fusion.strided(operation.operands[1]).base);
    if !fusion.is_free(position) || weights.is_some() {
        return None;
    }
    let (batch, rest) = result.shape.split_at(contraction.batch.len());
    let (matrices, elements): (usize, usize) = (batch.iter().product(), rest.iter().product());
    let (&rows, threads) = (rest.iter().find(|&&size| size > 1)?, fusion.machine.threads());
    let room = room(result);
    // Long sequences are also cut across their rows.
    let most_cuts = (rows / FEWEST_ROWS).clamp(1, 1 << 12);
    let mut cuts = (1..=most_cuts).filter(|cuts| rows % cuts == 0);
    let is_even = |count: usize| count.is_multiple_of(threads) || count >= 4 * threads;
    let cuts = cuts
        .clone()
        .find(|&cuts| elements / cuts <= room && is_even(matrices * cuts))
        .or(cuts.next_back())?;
    let (count, needed) = (matrices * cuts, elements.div_ceil(room).min(most_cuts));
    if needed > 1 && (2 * cuts <= needed || !is_even(count)) {
        let cuts = (needed..).find(|&cuts| is_even(matrices * cuts))?;
        return Some(Cut { runs: matrices * rows, rows, band: rows.div_ceil(cuts) });
    }
    let pays = count > 1 && is_even(count) && elements / cuts >= SMALLEST_SLICE;
    pays.then_some(Cut { runs: count, rows: 1, band: 1 })
}

/// How many elements of one tensor a slice has room for.
fn room(of: &TensorType) -> usize {
    Caches::get().l2 / 4 / of.element.size()
}

/// For each axis of the result of `operation`, the axis of its operand `side` that goes with it.
fn operand_axes(
    graph: &Graph,
    operation: &Operation,
    side: usize,
) -> Option<SmallVec<[Option<usize>; 4]>> {
    let all = |side: usize| 0..graph.rank(operation.operands[side]);
    Some(match &operation.primitive {
        Primitive::Map(_) => all(side).map(Some).collect(),
        Primitive::Reduce { axes, .. } => {
            all(0).filter(|axis| !axes.contains(axis)).map(Some).collect()
        }
        Primitive::Contract(contraction) => {
            let mut axes: SmallVec<_> =
                contraction.batch.iter().map(|&(a, b)| Some([a, b][side])).collect();
            for owner in [0, 1] {
                let paired = || contraction.batch.iter().chain(&contraction.summed);
                let free = all(owner).filter(|&axis| paired().all(|&(a, b)| [a, b][owner] != axis));
                axes.extend(free.map(|axis| (owner == side).then_some(axis)));
            }
            axes
        }
        _ => return None,
    })
}

/// What each slice reads of a node from outside.
struct Feed {
    /// Its element number `i` is the first that a slice reads if it starts with run `i`.
    starts: Strided,
    /// The elements from there to the last.
    extent: usize,
    element_size: usize,
}

impl Feed {
    fn part<'a>(&self, bytes: &'a [u8], run: usize) -> &'a [u8] {
        &bytes[self.starts.position(run) * self.element_size..][..self.extent * self.element_size]
    }
}

/// The result of an operation that reads an operand: the operand's axis for each of its own, its shape,
/// and those of one run and one slice of it.
struct Reader<'a> {
    axes: &'a [Option<usize>],
    whole: &'a [usize],
    run: &'a [usize],
    slice: &'a [usize],
}

impl Reader<'_> {
    /// Narrows `read` to what the first slice reads, and gives where the others start.
    fn narrow(&self, read: &mut Strided) -> Strided {
        let shape = self.whole.iter().zip(self.run).map(|(size, part)| size / part).collect();
        let mut starts = Strided { shape, strides: SmallVec::new(), ..*read };
        for (own, axis) in self.axes.iter().enumerate() {
            starts.strides.push(axis.map_or(0, |axis| {
                read.shape[axis] = self.slice[own];
                read.strides[axis] * self.run[own] as isize
            }));
        }
        starts
    }
}

/// If `read` is of a large elementwise result that comes from broadcasts alone, as a causal mask does:
/// its operation, and the reads of the operands that give the same elements.
fn as_mask<'a>(
    fusion: &Fusion<'a>,
    read: &Strided,
    depth: usize,
) -> Option<(&'a Operation, Vec<Strided>)> {
    let (operation, whole) = (fusion.graph.producer(read.base), fusion.graph.type_of(read.base));
    let is_map = matches!(operation.primitive, Primitive::Map(_));
    if !is_map || depth == DEEPEST_MASK || whole.count() <= 4 * room(whole) {
        return None;
    }
    let operand = |&operand: &Node| {
        let inner = fusion.strided(operand);
        let composed = compose(read, &inner)?;
        (inner.distinct() < whole.count() || as_mask(fusion, &composed, depth + 1).is_some())
            .then_some(composed)
    };
    Some((operation, operation.operands.iter().map(operand).collect::<Option<_>>()?))
}

/// A region, and the graph of one slice of it.
struct Region<'a> {
    fusion: &'a Fusion<'a>,
    cut: Cut,
    graph: Graph,
    /// The node of the slice's graph for each result in the region.
    nodes: FxHashMap<Node, Node>,
    feeds: Vec<Feed>,
    covered: Vec<usize>,
}

impl<'a> Region<'a> {
    /// Follows all that reads the product at `first`, until it comes together in another product.
    fn grow(fusion: &'a Fusion<'a>, first: usize, cut: Cut) -> Option<Self> {
        let (graph, nodes, feeds, covered) = Default::default();
        let mut region = Self { fusion, cut, graph, nodes, feeds, covered };
        let mut pending = BTreeSet::from([first]);
        for _ in 0..LONGEST_REGION {
            let position = pending.pop_first().filter(|&position| fusion.is_free(position))?;
            let operation = fusion.operation(position);
            let result = operation.results().next()?;
            match operation.primitive {
                // Its readers look through it, which they can do for one view only.
                Primitive::View(_) if region.nodes.contains_key(&operation.operands[0]) => {}
                _ => region.add(position)?,
            }
            if matches!(operation.primitive, Primitive::Contract(_))
                && position != first
                && pending.is_empty()
            {
                region.graph.set_outputs(vec![region.nodes[&result]]);
                return Some(region);
            }
            if fusion.is_output(result) || fusion.users(result).len() > LONGEST_REGION {
                return None;
            }
            pending.extend(fusion.users(result));
        }
        None
    }

    fn add(&mut self, position: usize) -> Option<()> {
        let (source, operation) = (self.fusion.graph, self.fusion.operation(position));
        let result = self.fusion.result(position);
        let TensorType { element, shape } = source.type_of(result);
        let [run, slice] = self.cut.shapes(shape).filter(|_| element.is_plain())?;
        self.graph.set_origin(operation.origin);
        let mut operands = SmallVec::<[Node; 3]>::new();
        for (side, &operand) in operation.operands.iter().enumerate() {
            let axes = operand_axes(source, operation, side)?;
            let reader = Reader { axes: &axes, whole: shape, run: &run, slice: &slice };
            operands.push(self.operand(self.fusion.strided(operand), &reader, 0)?);
        }
        let slice = TensorType { element: *element, shape: slice };
        self.nodes
            .insert(result, self.graph.push_one(operation.primitive.clone(), &operands, slice));
        self.covered.push(position);
        Some(())
    }

    /// The node for a slice's part of `read`.
    fn operand(&mut self, mut read: Strided, reader: &Reader<'_>, depth: usize) -> Option<Node> {
        let element = Some(self.fusion.graph.element(read.base)).filter(|x| x.is_plain())?;
        let is_outside = !self.nodes.contains_key(&read.base);
        let mask = is_outside.then(|| as_mask(self.fusion, &read, depth)).flatten();
        let starts = reader.narrow(&mut read);
        if let Some((operation, reads)) = mask {
            let operands = reads.into_iter().map(|read| self.operand(read, reader, depth + 1));
            let operands: Vec<Node> = operands.collect::<Option<_>>()?;
            let result = TensorType::new(element, &read.shape);
            return Some(self.graph.push_one(operation.primitive.clone(), &operands, result));
        }
        let mut view = read.view();
        let base = if let Some(&inner) = self.nodes.get(&read.base) {
            let block = (self.graph.type_of(inner).count() / self.cut.band) as isize;
            (starts.merged()[..] == [(self.cut.runs, block)]).then_some(inner)?
        } else if let Some(value) = self
            .fusion
            .constant(read.base)
            .filter(|_| starts.merged().iter().all(|axis| axis.1 == 0))
        {
            self.graph.constant(value.clone())
        } else {
            let reach =
                read.axes().map(|(size, stride)| Some((size - 1) * usize::try_from(stride).ok()?));
            let extent = reach.sum::<Option<usize>>()? + 1;
            self.feeds.push(Feed { starts, extent, element_size: element.size() });
            view.offset = 0;
            self.graph.input(TensorType::new(element, &[extent]))
        };
        // This refuses a read that leaves its own slice of a result in the region.
        self.graph.view(base, &read.shape, view).ok()
    }

    fn into_step(self, cx: Context<'_>) -> Option<Step> {
        let Self { fusion, cut, graph, feeds, covered, .. } = self;
        let count = cut.slices();
        let serial = cx.machine.serial();
        let cx = Context { machine: &serial, ..cx };
        let program = plan(&graph, cx)?;
        program.demand.admit(cx.host.memory_limit(), 0).ok()?;

        let accounts = || program.accounts.iter().flatten();
        let flops = accounts().fold(0, |flops, account| account.flops.saturating_add(flops));
        let label = cx.label(|| {
            let labels: Vec<&str> = accounts().map(|account| &*account.label).collect();
            format!("{count} slices of {}", labels.join("; "))
        });
        let inputs: Vec<Node> = feeds.iter().map(|feed| feed.starts.base).collect();
        let (output, pool) = (fusion.result(*covered.last()?), fusion.machine.pool.clone());
        let step = Step::new(label, &inputs, &[output], move |buffers| {
            let (inputs, host, fault) = (buffers.inputs, buffers.host, OnceLock::new());
            let mut rest = &mut *buffers.outputs[0];
            let run_len = rest.len() / cut.runs;
            let own = |slice| rest.split_off_mut(..(cut.band - cut.start(slice).1) * run_len);
            let mut parts: SmallVec<[&mut [u8]; 32]> = (0..count).filter_map(own).collect();
            pool.each(&mut parts, |slice, output| {
                let (run, _) = cut.start(slice);
                let lent: SmallVec<[&[u8]; 8]> =
                    feeds.iter().zip(inputs).map(|(feed, bytes)| feed.part(bytes, run)).collect();
                if let Err(failure) = run_slice(&program, &lent, output, host) {
                    fault.get_or_init(|| failure.cause.into());
                }
            });
            fault.into_inner().map_or(Ok(()), Err)
        });
        Some(step.counting(flops.saturating_mul(count as u64)))
    }
}

/// The program of one slice. Regions that are alike and have no weights, as in the layers of a model, share one.
fn plan(graph: &Graph, cx: Context<'_>) -> Option<Arc<Program>> {
    let make = || schedule(&simplify(graph, cx), cx, Inputs::Lent).ok();
    let mut key = Key::of(("slice", cx.describe));
    for operation in graph.operations() {
        if matches!(&operation.primitive, Primitive::Constant(value) if value.len() > 1) {
            let program = make()?;
            cx.holdings.private_bytes.update(|bytes| bytes + program.bytes());
            return Some(Arc::new(program));
        }
        let result = graph.type_of(operation.results().next()?);
        key = key.and((Plain(&operation.primitive), &operation.operands[..], result));
    }
    let sized = |program: Program| {
        let bytes = program.bytes();
        (program, bytes)
    };
    Some(cx.holdings.get(key, || make().map(sized))?.value)
}

/// Runs one slice, and writes as much of the end of its result as `output` takes.
fn run_slice(
    program: &Program,
    lent: &[&[u8]],
    output: &mut [u8],
    host: &dyn Host,
) -> Result<(), Failure> {
    with_scratch(program.arena_len, |arena| {
        let mut run = Run { program, arena, slots: &mut [], lent, host };
        run.execute(&mut [])?;
        let all = run.bytes(program.outputs[0].place);
        output.copy_from_slice(&all[all.len() - output.len()..]);
        Ok(())
    })
}
