//! Finds the passes.
//!
//! Operations are taken in order, and each joins the open passes whose results it reads in step with
//! them. Any other read closes a pass, so whatever needs its outputs comes after all its members.

use opsmith_tensor::primitive::{Graph, Node, Operation, Primitive};
use smallvec::SmallVec;

use super::{LONGEST_PASS, Pass, is_elementwise, is_pairing};
use crate::fusion::Fusion;
use crate::strided::Strided;

/// A piece holds whole rows, so with longer ones its values would not even stay in the second cache.
const LONGEST_ROW: usize = 1 << 17;

/// The length of the rows that `operation` reduces, if it does nothing else.
pub(super) fn reduced_columns(graph: &Graph, operation: &Operation) -> Option<usize> {
    let Primitive::Reduce { axes, .. } = &operation.primitive else { return None };
    let shape = &graph.type_of(operation.operands[0]).shape;
    let columns: usize = axes.iter().map(|&axis| shape[axis]).product();
    let first = *axes.iter().find(|&&axis| shape[axis] > 1)?;
    let trailing = shape[first..].iter().product::<usize>() == columns;
    (trailing && (2..=LONGEST_ROW).contains(&columns) && !shape.contains(&0)).then_some(columns)
}

/// The node behind any number of views.
fn behind_views(graph: &Graph, mut node: Node) -> Node {
    while let Primitive::View(_) = graph.producer(node).primitive {
        node = graph.producer(node).operands[0];
    }
    node
}

/// Whether `read` of a member's result gives each place in the pass its own element, or its row's.
fn is_in_step(graph: &Graph, pass: &Pass, read: &Strided) -> bool {
    let spread = |columns: usize| match read.merged()[..] {
        [(size, 0)] => size == columns && pass.count == columns,
        [rows, (size, 0)] => size == columns && rows == (pass.count / columns, 1),
        _ => false,
    };
    let is_per_row = |columns: usize| graph.type_of(read.base).count() * columns == pass.count;
    read.is_reshape(graph)
        || pass.columns.is_some_and(|columns| is_per_row(columns) && spread(columns))
}

/// The passes, of which some are empty, and the one that each operation belongs to.
pub(super) fn passes(fusion: &Fusion<'_>) -> (Vec<Pass>, Vec<Option<usize>>) {
    let graph = fusion.graph;
    let (mut passes, mut open) = (Vec::<Pass>::new(), Vec::<bool>::new());
    let mut owners: Vec<Option<usize>> = vec![None; graph.operations().len()];
    for (position, operation) in graph.operations().iter().enumerate() {
        if matches!(operation.primitive, Primitive::View(_)) && fusion.is_free(position) {
            continue;
        }
        let columns = reduced_columns(graph, operation);
        let fuses = fusion.is_free(position)
            && (columns.is_some()
                || is_elementwise(graph, operation)
                || is_pairing(graph, operation));
        let mut read_passes = SmallVec::<[usize; 3]>::new();
        for &operand in &operation.operands {
            let base = behind_views(graph, operand);
            if let Some(owner) = owners[graph.position(base)] {
                let is_in_step = || {
                    let read = fusion.strided(operand);
                    read.base == base && is_in_step(graph, &passes[owner], &read)
                };
                open[owner] &= fuses
                    && !is_pairing(graph, graph.producer(base))
                    && (base == operand || is_in_step());
                read_passes.push(owner);
            }
        }
        if !fuses {
            continue;
        }

        let count = graph.type_of(operation.operands[0]).count();
        let mut joined = Pass { members: Vec::new(), count, columns };
        let mut home = None;
        for owner in read_passes {
            if !open[owner] || home == Some(owner) {
                continue;
            }
            let other = &mut passes[owner];
            // An operation on a pass's per-row results takes on its size, if it has joined no other.
            let per_row = other.count != joined.count && home.is_none() && columns.is_none();
            let rows_agree = other.columns.zip(joined.columns).is_none_or(|(a, b)| a == b);
            let same_level =
                other.count == joined.count && (count == joined.count || other.columns.is_some());
            if !((per_row || same_level)
                && rows_agree
                && other.members.len() + joined.members.len() < LONGEST_PASS)
            {
                open[owner] = false;
                continue;
            }
            std::mem::swap(&mut joined.members, &mut other.members);
            joined.members.append(&mut other.members);
            (joined.count, joined.columns) = (other.count, joined.columns.or(other.columns));
            open[owner] = *home.get_or_insert(owner) == owner;
        }
        let home = home.unwrap_or(passes.len());
        joined.members.push(position);
        joined.members.sort_unstable();
        joined.members.iter().for_each(|&member| owners[member] = Some(home));
        if home == passes.len() {
            passes.push(joined);
            open.push(true);
        } else {
            passes[home] = joined;
        }
    }
    (passes, owners)
}
