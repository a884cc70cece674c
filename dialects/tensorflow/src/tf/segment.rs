//! Segment ops whose number of rows depends on their data. Those that are told it have a `compute`.

use opsmith_engine::semantics::{Effect, Formula, Graph};

use super::arrays::{check_below, place};
use super::prelude::*;

/// How the rows of a segment become one.
#[derive(Clone, Copy, PartialEq)]
enum Merge {
    Sum,
    Product,
    Max,
    Min,
    Mean,
    /// The sum, over the square root of the number of rows.
    SqrtN,
}

/// Which of `count` segments each row belongs to. A row with an id out of range belongs to none.
#[derive(Clone, Copy)]
pub(super) struct Segments {
    pub ids: Node,
    pub count: usize,
}

impl Segments {
    /// Combines the rows of `data` into rows that start as `initial`.
    pub fn fold(self, graph: &mut Graph, data: Node, op: ScalarOp, initial: f64) -> Built {
        let (element, data) = (graph.element(data), graph.widen(data)?);
        let (shape, initial) = (graph.shape(data), graph.number_like(data, initial)?);
        let mut all = graph.broadcast_to(initial, &[&[1, self.count], &shape[1..]].concat())?;
        if self.count > 0 {
            let ids = graph.reshape(self.ids, &[1, shape[0], 1])?;
            let rows = graph.reshape(data, &[&[1, shape[0], 1], &shape[1..]].concat())?;
            all = graph.scatter([all, ids, rows], &[0], Some(op), OutOfRange::Skip)?;
        }
        let all = graph.convert(all, element)?;
        graph.reshape(all, &[&[self.count], &shape[1..]].concat())
    }

    /// The number of rows in each segment, in a shape that broadcasts along rows of `rank` axes.
    fn sizes(self, graph: &mut Graph, rank: usize) -> Built {
        let one = graph.number(ElementType::I64, 1.0)?;
        let ones = graph.broadcast_to(one, &graph.shape(self.ids))?;
        let sizes = self.fold(graph, ones, ScalarOp::Add, 0.0)?;
        graph.reshape(sizes, &[&[self.count], &vec![1; rank - 1][..]].concat())
    }

    /// Divides each row of `sums` by what `merge` says of the size of its segment.
    fn scale(self, graph: &mut Graph, sums: Node, merge: Merge) -> Built {
        if !matches!(merge, Merge::Mean | Merge::SqrtN) {
            return Ok(sums);
        }
        let element = graph.element(sums);
        let wide = if element.is_signed() { ElementType::I64 } else { element };
        let wide = if element.is_unsigned() { ElementType::U64 } else { wide };
        let sizes = self.sizes(graph, graph.rank(sums))?;
        let sizes = graph.map_number(ScalarOp::Max, sizes, 1.0)?;
        let (sums, mut divisors) = (graph.convert(sums, wide)?, graph.convert(sizes, wide)?);
        if merge == Merge::SqrtN {
            divisors = graph.map(ScalarOp::Sqrt, &[divisors])?;
        }
        let scaled = graph.div(sums, divisors)?;
        graph.convert(scaled, element)
    }

    /// One row for each segment. The greatest or least of no rows is 0.
    fn merge(self, graph: &mut Graph, data: Node, merge: Merge) -> Built {
        let (op, initial) = match merge {
            Merge::Sum | Merge::Mean | Merge::SqrtN => (ScalarOp::Add, 0.0),
            Merge::Product => (ScalarOp::Mul, 1.0),
            Merge::Max => (ScalarOp::Max, f64::NEG_INFINITY),
            Merge::Min => (ScalarOp::Min, f64::INFINITY),
        };
        if initial.is_infinite() {
            let extremes = self.fold(graph, data, op, initial)?;
            let sizes = self.sizes(graph, graph.rank(data))?;
            let empty = graph.map_number(ScalarOp::Eq, sizes, 0.0)?;
            let zero = graph.number_like(data, 0.0)?;
            return graph.select(empty, zero, extremes);
        }
        let (element, data) = (graph.element(data), graph.widen(data)?);
        let merged = self.fold(graph, data, op, initial)?;
        let merged = self.scale(graph, merged, merge)?;
        graph.convert(merged, element)
    }

    /// [`merge`](Self::merge) for ids that must be sorted.
    fn merge_sorted(self, graph: &mut Graph, data: Node, merge: Merge) -> Built {
        check_below(graph, self.ids, self.count, "the segment id")?;
        let pairs = graph.type_of(self.ids).count().saturating_sub(1);
        let (earlier, later) =
            (graph.slice_axis(self.ids, 0, 0, pairs)?, graph.slice_axis(self.ids, 0, 1, pairs)?);
        let sorted = graph.map(ScalarOp::Le, &[earlier, later])?;
        graph.check(
            sorted,
            "`segment_ids` must be sorted, but {} comes before {}",
            &[earlier, later],
        )?;
        self.merge(graph, data, merge)
    }
}

/// The segments that sorted ids call for: up to the last one.
fn segments_reached(ids: &Tensor) -> Result<usize, Diagnostic> {
    let Some(last) = ids.len().checked_sub(1) else { return Ok(0) };
    Ok(to_sizes(&ids.part(last, &[])?.to_i64s()?, "a segment id")?[0] + 1)
}

/// A sorted reduction whose last id says how many segments there are.
fn merge_to_last(cx: &mut Lowering<'_>, [data, ids]: [Node; 2], merge: Merge) -> Nodes {
    if let Some(known) = cx.known(ids) {
        let segments = Segments { ids, count: segments_reached(&known)? };
        return Ok(vec![segments.merge_sorted(cx, data, merge)?]);
    }
    cx.closure(&[data, ids], Effect::Pure, move |inputs, host| {
        let count = segments_reached(&inputs[1])?;
        let merged = Formula::run_once(inputs, host, |graph, nodes| {
            Segments { ids: nodes[1], count }.merge_sorted(graph, nodes[0], merge)
        });
        Ok(vec![merged?])
    })
}

fn sorted(cx: &mut Lowering<'_>, merge: Merge) -> Nodes {
    let operands = cx.inputs()?;
    merge_to_last(cx, operands, merge)
}

fn sparse(cx: &mut Lowering<'_>, merge: Merge) -> Nodes {
    let [data, indices, ids] = cx.inputs()?;
    let rows = cx.take(data, indices, 0, 0, OutOfRange::Fail)?;
    merge_to_last(cx, [rows, ids], merge)
}

fn sparse_gradient(cx: &mut Lowering<'_>, merge: Merge) -> Nodes {
    let ([gradient, indices, ids, size], element) = (cx.inputs()?, cx.result_element(0)?);
    let (count, gradient) = (cx.shape(gradient)[0], cx.widen(gradient)?);
    let scaled = Segments { ids, count }.scale(cx, gradient, merge)?;
    let rows = cx.take(scaled, ids, 0, 0, OutOfRange::Fail)?;
    cx.closure(&[rows, indices, size], Effect::Pure, move |inputs, host| {
        let (indices, size) =
            (inputs[1].to_i64s()?, to_sizes(&inputs[2].to_i64s()?, "the size")?[0]);
        let mut distinct = indices.clone();
        distinct.sort_unstable();
        distinct.dedup();
        distinct.iter().try_for_each(|&index| place(index, size, "the index").map(drop))?;
        let rank_of = |index: &i64| distinct.partition_point(|other| other < index) as i64;
        let operands =
            vec![inputs[0].clone(), Tensor::vector(indices.iter().map(rank_of).collect())];
        let sums = Formula::run_once(operands, host, |graph, nodes| {
            let segments = Segments { ids: nodes[1], count: distinct.len() };
            let sums = segments.merge(graph, nodes[0], Merge::Sum)?;
            graph.convert(sums, element)
        })?;
        Ok(vec![sums, Tensor::from_i64s(inputs[1].element_type(), &[distinct.len()], &distinct)?])
    })
}

kernel!([SegmentSumOp], |_, _, cx| sorted(cx, Merge::Sum));
kernel!([SegmentProdOp], |_, _, cx| sorted(cx, Merge::Product));
kernel!([SegmentMaxOp], |_, _, cx| sorted(cx, Merge::Max));
kernel!([SegmentMinOp], |_, _, cx| sorted(cx, Merge::Min));
kernel!([SegmentMeanOp], |_, _, cx| sorted(cx, Merge::Mean));
kernel!([SparseSegmentSumOp], |_, _, cx| sparse(cx, Merge::Sum));
kernel!([SparseSegmentMeanOp], |_, _, cx| sparse(cx, Merge::Mean));
kernel!([SparseSegmentSqrtNOp], |_, _, cx| sparse(cx, Merge::SqrtN));
kernel!([SparseSegmentSumGradV2Op], |_, _, cx| sparse_gradient(cx, Merge::Sum));
kernel!([SparseSegmentMeanGradV2Op], |_, _, cx| sparse_gradient(cx, Merge::Mean));
kernel!([SparseSegmentSqrtNGradV2Op], |_, _, cx| sparse_gradient(cx, Merge::SqrtN));
