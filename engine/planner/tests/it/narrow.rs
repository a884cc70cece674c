//! Products of operands that are stored narrow, in the ways in which models spell them.

use opsmith_kernels::Isa;
use opsmith_planner::{Holdings, Options, Plan, Precision, Store};
use opsmith_tensor::ElementType::{self, BF16, F32, I8, I32, U8};
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::{
    Convolution, Graph, Node, OutOfRange, Padding, Reducer, WindowAxis,
};
use opsmith_tensor::scalar::ScalarOp::*;

use crate::support::*;

const AROUND: WindowAxis = WindowAxis { size: 3, before: 1, after: 1, ..WindowAxis::UNIT };

/// The labels of the steps, once the results are found to be those of the unfused plan.
fn steps_of(
    inputs: &[(ElementType, &[usize])],
    build: impl FnOnce(&mut Graph, &[Node]) -> Built<Vec<Node>>,
) -> String {
    let inputs =
        Vec::from_iter(inputs.iter().map(|&(element, shape)| Dice(1).tensor(element, shape)));
    let graph = graph(&types_of(&inputs), build);
    let [(expected, _), (found, steps)] = [false, true].map(|optimize| {
        plan(&graph, optimize).profile(inputs.clone(), &TestHost::default()).unwrap()
    });
    assert_eq!(difference(&found, &expected), None);
    labels(&steps).join("; ")
}

fn constant(graph: &mut Graph, element: ElementType, shape: &[usize]) -> Node {
    graph.constant(Dice(shape.len() as u64).tensor(element, shape))
}

fn widened(graph: &mut Graph, shape: &[usize], to: ElementType) -> Built<Node> {
    let stored = constant(graph, I8, shape);
    graph.convert(stored, to)
}

/// `x` in steps of 1/64 from a zero point of 3.
fn quantized(graph: &mut Graph, x: Node) -> Built<Node> {
    let steps = graph.map_number(Mul, x, 64.0)?;
    let level = graph.map(RoundEven, &[steps])?;
    let level = graph.map_number(Add, level, 3.0)?;
    let level = graph.map_number(Max, level, -50.0)?;
    graph.convert(level, I8)
}

fn centred(graph: &mut Graph, stored: Node, to: ElementType) -> Built<Node> {
    let wide = graph.convert(stored, to)?;
    graph.map_number(Sub, wide, 3.0)
}

#[test]
fn a_product_of_integers_takes_its_quantizer_and_its_epilogue() {
    let steps = steps_of(&[(F32, &[9, 30])], |graph, x| {
        let stored = quantized(graph, x[0])?;
        let (left, right) = (centred(graph, stored, I32)?, widened(graph, &[30, 20], I32)?);
        let (sums, offsets) = (graph.matmul(left, right)?, constant(graph, I32, &[20]));
        let sums = graph.sub(sums, offsets)?;
        let (sums, scales) = (graph.convert(sums, F32)?, constant(graph, F32, &[20]));
        let scaled = graph.mul(sums, scales)?;
        Ok(vec![graph.map_number(Max, scaled, 0.0)?])
    });
    assert_eq!(steps, "int8 gemm 9x30x20 + clamp");
}

#[test]
fn neither_operand_need_be_constant() {
    let steps = steps_of(&[(U8, &[2, 8, 32]), (I8, &[2, 32, 16])], |graph, x| {
        let (left, right) = (centred(graph, x[0], I32)?, graph.convert(x[1], I32)?);
        Ok(vec![graph.matmul(left, right)?])
    });
    assert_eq!(steps, "int8 gemm 2x8x32x16");
}

#[test]
fn each_row_may_have_a_scale_of_its_own() {
    let steps = steps_of(&[(I8, &[7, 32]), (F32, &[7, 1])], |graph, x| {
        let (left, right) = (graph.convert(x[0], I32)?, widened(graph, &[32, 16], I32)?);
        let sums = graph.matmul(left, right)?;
        let sums = graph.convert(sums, F32)?;
        Ok(vec![graph.mul(sums, x[1])?])
    });
    assert_eq!(steps, "int8 gemm 7x32x16");
}

fn dequantized(graph: &mut Graph, stored: Node) -> Built<Node> {
    let steps = centred(graph, stored, F32)?;
    graph.map_number(Mul, steps, 1.0 / 64.0)
}

fn dequantized_filter(graph: &mut Graph, shape: &[usize]) -> Built<Node> {
    let (weights, scales) = (widened(graph, shape, F32)?, constant(graph, F32, &shape[3..]));
    graph.mul(weights, scales)
}

#[test]
fn a_convolution_between_casts_pads_with_the_zero_point() {
    for (channels, groups) in [(3, 1), (8, 1), (16, 2)] {
        let steps = steps_of(&[(F32, &[2, 6, 5, channels])], |graph, x| {
            let stored = quantized(graph, x[0])?;
            let (x, zero) = (dequantized(graph, stored)?, graph.number(F32, 0.0)?);
            let sides = [0, 1, 2, 0].map(|before| Padding { before, after: 0, between: 0 });
            let (x, filter) = (
                graph.pad(x, zero, &sides)?,
                dequantized_filter(graph, &[3, 3, channels / groups, 12])?,
            );
            Ok(vec![graph.convolve(x, filter, Convolution { axes: vec![AROUND; 2], groups })?])
        });
        assert_eq!(steps, format!("int8 conv 3x3 of 2x6x5x{channels} to 12"));
    }
}

#[test]
fn what_a_product_reads_past_is_there_for_its_other_users() {
    let steps = steps_of(&[(F32, &[1, 4, 4, 16])], |graph, x| {
        let unit = Convolution { axes: vec![WindowAxis::UNIT; 2], groups: 1 };
        let x = graph.map(Tanh, x)?;
        let stored = quantized(graph, x)?;
        let x = dequantized(graph, stored)?;
        let filters = [
            dequantized_filter(graph, &[1, 1, 16, 16])?,
            dequantized_filter(graph, &[1, 1, 16, 24])?,
        ];
        let (same, wider) =
            (graph.convolve(x, filters[0], unit.clone())?, graph.convolve(x, filters[1], unit)?);
        Ok(vec![graph.add(same, x)?, wider, graph.reduce(filters[1], Reducer::Sum, &[2], false)?])
    });
    assert_eq!(steps.matches("int8 conv").count(), 2, "{steps}");
}

#[test]
fn a_depthwise_convolution_of_bytes_is_exact() {
    let steps = steps_of(&[(I8, &[1, 5, 5, 32])], |graph, x| {
        let (x, filter) = (centred(graph, x[0], I32)?, widened(graph, &[3, 3, 1, 32], I32)?);
        Ok(vec![graph.convolve(x, filter, Convolution { axes: vec![AROUND; 2], groups: 32 })?])
    });
    assert!(steps.contains("depthwise"), "{steps}");
}

#[test]
fn weights_stay_narrow_with_scales_by_column_or_by_block() {
    // The shapes of the stored weights and of their scales, and whether they are then transposed.
    let layouts: [(&[usize], &[usize], bool); 4] = [
        (&[64, 24], &[24], false),
        (&[24, 64], &[24, 1], true),
        (&[4, 16, 24], &[4, 1, 24], false),
        (&[24, 2, 32], &[24, 2, 1], true),
    ];
    for ((shape, scales, is_transposed), (rows, bound)) in
        layouts.into_iter().flat_map(|it| [(it, (1, 7.0)), (it, (9, 127.0))])
    {
        let steps = steps_of(&[(F32, &[rows, 64])], |graph, x| {
            let stored = constant(graph, I8, shape);
            let stored = graph.map_number(Min, stored, bound)?;
            let (weights, scales) = (graph.convert(stored, F32)?, constant(graph, F32, scales));
            let weights = graph.mul(weights, scales)?;
            let weights =
                graph.reshape(weights, if is_transposed { &[24, 64] } else { &[64, 24] })?;
            let weights = if is_transposed { graph.transpose(weights, &[1, 0])? } else { weights };
            Ok(vec![graph.matmul(x[0], weights)?])
        });
        assert_eq!(
            steps,
            format!("int{}-weight gemm {rows}x64x24", if bound < 8.0 { 4 } else { 8 })
        );
    }
}

#[test]
fn a_table_of_bytes_that_also_scores_is_not_packed() {
    for (rows, depth) in [(1, 64), (3, 203)] {
        let inputs = [Tensor::vector((0..rows).map(|row| 1000 * row).collect::<Vec<i32>>())];
        let graph = graph(&types_of(&inputs), |graph, x| {
            let (table, scales) =
                (widened(graph, &[4099, depth], F32)?, constant(graph, F32, &[4099, 1]));
            let table = graph.mul(table, scales)?;
            let picked = graph.take(table, x[0], 0, 0, OutOfRange::Fail)?;
            let (picked, turned) = (graph.map(Tanh, &[picked])?, graph.transpose(table, &[1, 0])?);
            let (scores, bias) = (graph.matmul(picked, turned)?, constant(graph, F32, &[4099]));
            Ok(vec![graph.add(scores, bias)?])
        });
        let (host, store) = (TestHost::default(), Store::default());
        let shared =
            Plan::sharing(&graph, &machine(), &host, Options::default(), Holdings::new(&store));
        let (found, steps) = shared.unwrap().profile(inputs.to_vec(), &host).unwrap();
        assert_eq!(
            difference(&found, &plan(&graph, false).run(inputs.to_vec(), &host).unwrap()),
            None
        );
        assert!(labels(&steps).contains(&&*format!("int8-weight gemm {rows}x{depth}x4099 + bias")));
        assert_eq!(store.packings(), 0);
    }
}

#[test]
fn weights_that_no_narrow_kernel_takes_are_folded() {
    let steps = steps_of(&[(F32, &[3, 32])], |graph, x| {
        let (weights, by_row) = (widened(graph, &[32, 16], F32)?, constant(graph, F32, &[32, 1]));
        let (scaled, bent) = (graph.mul(weights, by_row)?, graph.map(Tanh, &[weights])?);
        let y = graph.matmul(x[0], scaled)?;
        let z = graph.transpose(bent, &[1, 0])?;
        Ok(vec![graph.matmul(y, z)?])
    });
    assert_eq!(steps, "gemm 3x32x16; gemm 3x16x32");
}

#[test]
fn bf16_operands_are_not_widened_in_memory() {
    let steps = steps_of(&[(BF16, &[5, 33])], |graph, x| {
        let weights = constant(graph, BF16, &[33, 18]);
        let (left, right) = (graph.convert(x[0], F32)?, graph.convert(weights, F32)?);
        Ok(vec![graph.matmul(left, right)?])
    });
    assert!(
        steps.ends_with(if Isa::best().multiplies_bf16() {
            "bf16 gemm 5x33x18"
        } else {
            "bf16-weight gemm 5x33x18"
        }),
        "{steps}"
    );
}

#[test]
fn only_a_machine_that_may_round_does() {
    let x = Tensor::new(&[1, 32], vec![1.0_f32 + 1.0 / 1024.0; 32]).unwrap();
    let graph = graph(&types_of(std::slice::from_ref(&x)), |graph, x| {
        let ones = graph.constant(Tensor::new(&[32, 32], vec![1.0_f32; 1024])?);
        Ok(vec![graph.matmul(x[0], ones)?])
    });
    let first = |precision| {
        let host = TestHost::default();
        let plan = Plan::new(
            graph.clone(),
            &machine().with_precision(precision),
            &host,
            Options { optimize: true, ..Options::default() },
        );
        plan.unwrap().run(vec![x.clone()], &host).unwrap()[0].as_slice::<f32>().unwrap()[0]
    };
    assert_eq!(first(Precision::F32), 32.03125);
    assert_eq!(first(Precision::Bf16), if Isa::best().multiplies_bf16() { 32.0 } else { 32.03125 });
}

#[test]
fn weights_stay_narrow_in_a_loop() {
    let steps = steps_of(&[(F32, &[2, 32])], |graph, x| {
        Ok(counted_loop(graph, 3, x, |graph, _, carried| {
            let (weights, scales) = (widened(graph, &[32, 32], F32)?, constant(graph, F32, &[32]));
            let weights = graph.mul(weights, scales)?;
            let sums = graph.matmul(carried[0], weights)?;
            Ok(vec![graph.map_number(Mul, sums, 0.01)?])
        }))
    });
    assert!(steps.contains("-weight gemm 2x32x32"), "{steps}");
}
