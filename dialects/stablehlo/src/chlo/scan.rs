//! `scan`: a loop over the slices of its inputs.

use opsmith_engine::hooks::{Syntax, VerifyRegions};
use opsmith_engine::ir::{Attribute, OpState, Parser, Printer, RegionStyle};

use super::{Hooks, ScanOp};
use crate::stablehlo::Checked;
use crate::stablehlo::axes::{ranked, to_axis, to_size};
use crate::stablehlo::syntax::expect_key;
use crate::stablehlo::types::{check_region, check_types, types_of};
use opsmith_core::regions::{Computation, IN_ORDER, accumulating, repeat, set_row};
use opsmith_engine::prelude::*;

const LENGTHS: &str = "the sizes of the scanned axis";

impl Syntax<ScanOp> for Hooks {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> Checked {
        let inputs = parser.parse_list("(", ")", Parser::parse_operand)?;
        parser.expect("inits")?;
        let inits = parser.parse_list("(", ")", Parser::parse_operand)?;
        expect_key(parser, "dimension")?;
        state.set_attribute("dimension", Attribute::i64(parser.parse_integer()?));
        state.add_attributes(parser.parse_optional_dictionary_with_keyword()?);
        state.regions.push(parser.parse_region(&[])?);
        parser.expect(":")?;
        let ty = parser.parse_function_type()?;
        let operands = parser.resolve_all(&[&inputs[..], &inits].concat(), &ty.inputs)?;
        let (outputs, carries) = ty.results.split_at(ty.results.len().saturating_sub(inits.len()));
        state.add_operand_group(&operands[..inputs.len()]);
        state.add_operand_group(&operands[inputs.len()..]);
        state.add_result_group(outputs);
        state.add_result_group(carries);
        Ok(())
    }

    fn print(op: ScanOp, printer: &mut Printer<'_>) {
        let ir = printer.ir();
        printer.print_list("(", ")", op.inputs(ir).iter().copied(), Printer::print_value);
        printer.print_list(" inits (", ")", op.inits(ir).iter().copied(), Printer::print_value);
        write!(printer, " dimension={}", op.dimension(ir));
        printer.print_attributes_with_keyword(
            op.id(),
            &["dimension", "operandSegmentSizes", "resultSegmentSizes"],
        );
        printer.write(" ");
        printer.print_region(op.body(ir), RegionStyle::FULL);
        printer.write(" : ");
        printer.print_op_type(op.id());
    }
}

/// The number of slices, as far as the attribute and the declared types say.
fn declared_length(op: ScanOp, ir: &Ir) -> Result<Dim, Diagnostic> {
    let stated = op.scan_dim_size(ir).map(|size| to_size(size.into())).transpose()?;
    op.inputs(ir).iter().chain(op.outputs(ir)).try_fold(stated, |length, value| {
        let dims = ranked(&Shape::of_type(value.ty(ir)))?;
        merge_dims(length, dims[to_axis(op.dimension(ir), dims.len(), "dimension")?], LENGTHS)
    })
}

impl VerifyRegions<ScanOp> for Hooks {
    fn verify_regions(op: ScanOp, ir: &Ir) -> Checked {
        declared_length(op, ir)?;
        let carried = types_of(ir, op.inits(ir));
        check_types(ir, &types_of(ir, op.carries(ir)), &carried, "its carries must be")?;
        let with_slices = |values: &[Value]| -> Vec<Type> {
            let slice = |ty: &Type| {
                let mut dims = ranked(&Shape::of_type(ty)).unwrap_or_default();
                dims.remove(op.dimension(ir) as usize);
                Shape::new(dims).tensor_of(ty.element_or_self())
            };
            ir.types_of(values).map(slice).chain(carried.clone()).collect()
        };
        check_region(
            ir,
            (op.body(ir), "body"),
            &with_slices(op.inputs(ir)),
            &with_slices(op.outputs(ir)),
        )
    }
}

/// The outputs, with a row for each trip, and then the last carries.
fn in_order(
    cx: &mut Lowering<'_>,
    body: &Computation,
    rows: &[Node],
    inits: &[Node],
    length: usize,
) -> Nodes {
    let count = body.graph.outputs().len() - inits.len();
    let blank = body.graph.outputs()[..count].iter().map(|&output| {
        cx.zeros(body.graph.element(output), &[&[length], &body.graph.shape(output)[..]].concat())
    });
    let state = [&blank.collect::<Nodes>()?, inits].concat();
    repeat(cx, length, &state, |trip, index, state| {
        let slices = trip.rows(rows, index)?;
        let mut next = trip.call(body, &[&slices, &state[count..]].concat())?;
        for (slice, &all) in zip(&mut next[..count], state) {
            *slice = set_row(trip, all, index, *slice)?;
        }
        Ok(next)
    })
}

kernel!([ScanOp], |op, ir, cx| {
    let (axis, turned) =
        (op.dimension(ir) as usize, if op.is_reverse(ir) { vec![0] } else { vec![] });
    let (inits, mut length) = (cx.operands(op.inits(ir))?, declared_length(op, ir)?);
    let (mut rows, mut parameters) = (Vec::new(), Vec::new());
    for input in cx.operands(op.inputs(ir))? {
        let input = cx.move_axis(input, axis, 0)?;
        let mut slice = cx.type_of(input).clone();
        length = merge_dims(length, Some(slice.shape.remove(0)), LENGTHS)?;
        rows.push(cx.reverse(input, &turned)?);
        parameters.push(slice);
    }
    let Some(length) = length else { bail!("needs an input or `scan_dim_size`") };
    parameters.extend(inits.iter().map(|&init| cx.type_of(init).clone()));
    let (body, count) = (Computation::on(cx, op.body(ir), &parameters)?, op.outputs(ir).len());
    let may_regroup = op.is_associative(ir) == Some(true) && length > IN_ORDER;
    // Only sums and products of floats round.
    let is_exact = |reducer, element: ElementType| {
        length > 0 && (!element.real().is_float() || matches!(reducer, Reducer::Max | Reducer::Min))
    };
    let mut results = match (body.running_reducer(), &rows[..], &inits[..]) {
        (Some(reducer), &[x], &[init]) if may_regroup || is_exact(reducer, cx.element(x)) => {
            let element = cx.element(x);
            let [x, init] = accumulating(cx, [x, init], reducer, length)?;
            let totals = cx.scan(x, reducer, 0)?;
            let totals = cx.map(reducer.op(), &[init, totals])?;
            let totals = cx.convert(totals, element)?;
            let (last, shape) = (cx.slice_axis(totals, 0, length - 1, 1)?, cx.shape(init));
            vec![totals, cx.reshape(last, &shape)?]
        }
        _ => in_order(cx, &body, &rows, &inits, length)?,
    };
    for output in &mut results[..count] {
        let forwards = cx.reverse(*output, &turned)?;
        *output = cx.move_axis(forwards, 0, axis)?;
    }
    Ok(results)
});
