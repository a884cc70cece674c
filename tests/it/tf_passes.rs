//! `--tf-shape-inference` and `--tf-quantize-weights`.

use opsmith::dialects::{context, tf};
use opsmith::ir::{Ir, OpId};
use opsmith::{Diagnostics, Program, Source, Tensor, passes};

use crate::programs::{files, problems};

type Pass = fn(&mut Ir, OpId) -> Result<(), Diagnostics>;

fn after(text: &str, passes: &[Pass]) -> String {
    let mut ir = Ir::new(&context());
    let module = ir.parse(&Source::new("a.mlir", text)).unwrap();
    for pass in passes {
        pass(&mut ir, module).unwrap();
        ir.verify(module).unwrap_or_else(|error| panic!("{error}\n{}", ir.print(module)));
    }
    ir.print(module)
}

#[test]
fn shapes_flow_through_calls_branches_loops_and_handles() {
    let text = std::fs::read_to_string("tests/passes/shapes.mlir").unwrap();
    let printed = after(&text, &[tf::infer_shapes]);
    let wanted: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("// gives: ")).collect();
    assert!(wanted.len() > 4 && wanted.iter().all(|line| printed.contains(line)), "{printed}");
}

#[test]
fn optimised_programs_give_the_same_results() {
    let inline: Pass = |ir, module| Ok(passes::inline(ir, module)?);
    let mut all = Vec::new();
    for path in files() {
        let text = std::fs::read_to_string(&path).unwrap();
        let optimised =
            Source::new(path.display().to_string(), after(&text, &[tf::infer_shapes, inline]));
        // A failure may be worded otherwise once ops have merged, and files are found by a program's path.
        if !text.contains("// error: ") && !text.contains("FromTextFile") {
            all.extend(problems(&path, &text, &opsmith::Options::new().parse(optimised).unwrap()));
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn a_constant_has_its_own_shape_whatever_its_type_says() {
    let text = r#"func.func @main() -> tensor<*xi32> {
        %none = "tf.Const"() {value = dense<> : tensor<0xi32>} : () -> tensor<*xi32>
        %range = "tf.Range"(%none, %none, %none)
            : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
        return %range : tensor<*xi32>
    }"#;
    let canonicalize: Pass = |ir, module| Ok(passes::canonicalize(ir, module)?);
    assert!(after(text, &[canonicalize]).contains("tf.Range"));
}

#[test]
fn quantized_weights_keep_each_channel_accurate() {
    // The columns differ in size by a factor of a million, which one scale could not serve.
    let weight = |at: i32| format!("{:.4}", f64::from(at * 37 % 101 - 50) * 1.25_f64.powi(at % 64));
    let weights: Vec<_> = (0..64 * 64).map(weight).collect();
    let rows: Vec<_> = weights.chunks(64).map(|row| format!("[{}]", row.join(", "))).collect();
    let (ty, rows) = ("tensor<64x64xf32>", rows.join(", "));
    let text = |op: &str| {
        format!(
            "func.func @main(%x: {ty}) -> {ty} {{
        %w = \"tf.Const\"() <{{value = dense<[{rows}]> : {ty}}}> : () -> {ty}
        %y = \"tf.{op}\"(%x, %w) : ({ty}, {ty}) -> {ty}
        return %y : {ty}
    }}"
        )
    };
    assert!(!after(&text("AddV2"), &[tf::quantize_weights]).contains("xi8>"));

    let (exact, quantized) = (text("MatMul"), after(&text("MatMul"), &[tf::quantize_weights]));
    assert!(quantized.contains("tensor<64x64xi8>") && quantized.contains("tensor<1x64xf32>"));
    let canonicalize: Pass = |ir, module| Ok(passes::canonicalize(ir, module)?);
    assert!(after(&quantized, &[canonicalize]).contains("tensor<64x64xi8>"));
    let identity =
        Tensor::new(&[64, 64], (0..64 * 64).map(|at| f32::from(at % 65 == 0)).collect()).unwrap();
    let run = |text: &str| {
        Program::parse(text).unwrap().run([identity.clone()]).unwrap()[0].to_f64s().unwrap()
    };
    for (at, (exact, found)) in (0..).zip(std::iter::zip(run(&exact), run(&quantized))) {
        assert!(
            (exact - found).abs() <= 50.0 * 1.25_f64.powi(at % 64) / 253.0,
            "{exact} became {found}"
        );
    }
}
