//! The quantizer, from Rust and from the command, and the kernels that narrow programs reach.

use std::iter::zip;
use std::sync::{Arc, Mutex};

use opsmith::ir::bytecode::Input;
use opsmith::program::Loader;
use opsmith::quantize::{Form, IntoSample, Quantized, Quantizer, Ranges, Stage, WeightType};
use opsmith::{Diagnostics, Options, Program, Source, Tensor, dialects, numpy};

/// Numbers from -1 to 1 that depend on the seed alone.
fn noise(count: usize, seed: u64) -> Vec<f32> {
    let mut state = seed;
    let mut next = move || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 40) as f32 / (1 << 23) as f32 - 1.0
    };
    (0..count).map(|_| next()).collect()
}

fn floats(shape: &[usize], seed: u64) -> Tensor {
    Tensor::new(shape, noise(shape.iter().product(), seed)).unwrap()
}

/// Replaces each `NOISE<sizes x type>` by a constant of its own. Floats stay below 1/4, and `i4` below 8.
fn with_weights(text: &str) -> String {
    let mut parts = text.split("NOISE<");
    let first = parts.next().unwrap().to_owned();
    zip(1.., parts).fold(first, |text, (seed, part)| {
        let (sizes, element) = part.split_once('>').unwrap().0.rsplit_once('x').unwrap();
        let count = sizes.split('x').map(|size| size.parse::<usize>().unwrap()).product();
        let digits = |number: f32| match element {
            "f32" => format!("{:08X}", (number / 4.0).to_bits().swap_bytes()),
            "i4" => format!("{:02X}", (number * 8.0) as i8 & 15),
            _ => format!("{:02X}", (number * 127.0) as i8),
        };
        let digits: String = noise(count, seed).into_iter().map(digits).collect();
        format!("{text}dense<\"0x{digits}\"> : tensor<{part}")
    })
}

fn program_text(name: &str) -> String {
    with_weights(&std::fs::read_to_string(format!("tests/quantize/{name}.mlir")).unwrap())
}

fn quantize(
    text: &str,
    quantizer: &Quantizer,
    samples: impl IntoIterator<Item = impl IntoSample>,
) -> Result<Quantized, Diagnostics> {
    let loader = Loader::new(dialects::context());
    quantizer.run(&loader, loader.read_input(Input::Text(Source::new("a.mlir", text)))?, samples)
}

fn with(change: impl FnOnce(&mut Quantizer)) -> Quantizer {
    let mut quantizer = Quantizer::default();
    change(&mut quantizer);
    quantizer
}

fn samples(shape: &[usize]) -> impl Iterator<Item = Vec<Tensor>> {
    (100..112).map(|seed| vec![floats(shape, seed)])
}

fn forms(quantized: &Quantized) -> Vec<Form> {
    quantized.report.layers.iter().map(|layer| layer.form).collect()
}

fn error(found: &Tensor, exact: &Tensor) -> f64 {
    let (found, exact) = (found.to_f64s().unwrap(), exact.to_f64s().unwrap());
    assert_eq!(found.len(), exact.len());
    let missed: f64 = zip(found, &exact).map(|(a, b)| (a - b).powi(2)).sum();
    (missed / exact.iter().map(|it| it * it).sum::<f64>()).sqrt()
}

/// The kernel of each product and convolution in a run, such as `int8` or `f32`.
fn kernels(program: &Program, input: &Tensor) -> Vec<String> {
    let steps = program.entry().unwrap().profile(vec![input.clone()]).unwrap();
    let kernel = |label: &str| match label.split(' ').collect::<Vec<_>>()[..] {
        ["gemm" | "conv", ..] => Some("f32".to_owned()),
        [kernel, "gemm" | "conv", ..] => Some(kernel.to_owned()),
        _ => None,
    };
    steps.iter().filter_map(|(step, _)| kernel(&step.label)).collect()
}

/// Reads the result back from its text, and gives its error on `input` and its kernels.
fn outcome(original: &str, quantized: &Quantized, input: &Tensor) -> (f64, Vec<String>) {
    let text = quantized.ir.print(quantized.module);
    let programs = [&text, original].map(|text| Program::parse(text).unwrap());
    let [found, exact] = programs.each_ref().map(|it| it.run([input.clone()]).unwrap().remove(0));
    (error(&found, &exact), kernels(&programs[0], input))
}

fn has_only_narrow_weights(Quantized { ir, module, .. }: &Quantized) -> bool {
    let mut constants = ir.walk(*module).filter_map(|op| ir.attribute(op, "value")?.as_dense());
    constants.all(|it| it.bytes().len() < 4096 || *it.element() != opsmith::ir::Type::f32())
}

const NETWORKS: [&str; 2] = ["network_tf", "network_stablehlo"];

#[test]
fn networks_reach_the_int8_kernels_and_stay_accurate_on_other_data() {
    for text in NETWORKS.map(program_text) {
        for ranges in [Ranges::LeastError, Ranges::Extremes, Ranges::Percentile(99.99)] {
            let quantizer = with(|it| it.ranges = ranges);
            let quantized = quantize(&text, &quantizer, samples(&[2, 6, 6, 8])).unwrap();
            let (error, kernels) = outcome(&text, &quantized, &floats(&[5, 6, 6, 8], 7));
            assert!(0.001 < error && error < 0.03, "{ranges:?}: {error}");
            assert_eq!(kernels, ["int8"; 3]);
            let report = &quantized.report;
            assert!((0.5..2.0).contains(&(report.outputs[0].error / error)), "{report}");
            assert_eq!((report.calls, report.measured_calls), (12, 6));
            assert!(report.layers.iter().all(|it| it.cost.is_some_and(|cost| cost > 0.0)));
            assert!(has_only_narrow_weights(&quantized));
        }
    }
}

#[test]
fn weights_alone_need_no_data() {
    let kinds = [(WeightType::Int8, "int8-weight", 0.01), (WeightType::Int4, "int4-weight", 0.13)];
    for text in NETWORKS.map(program_text) {
        for (to, kernel, most) in kinds {
            let quantizer = with(|it| it.weight_only = Some(to));
            let quantized = quantize(&text, &quantizer, samples(&[]).take(0)).unwrap();
            let (error, kernels) = outcome(&text, &quantized, &floats(&[1, 6, 6, 8], 7));
            assert!(most / 10.0 < error && error < most, "{to:?}: {error}");
            assert_eq!(kernels, [kernel; 3]);
        }
    }
}

#[test]
fn a_table_that_also_gives_scores_keeps_eight_bits() {
    let (text, quantizer) =
        (program_text("tied"), with(|it| it.weight_only = Some(WeightType::Int4)));
    let quantized = quantize(&text, &quantizer, samples(&[]).take(0)).unwrap();
    assert_eq!(forms(&quantized), [Form::Int8Weights, Form::Int4Weights, Form::Int8Weights]);
    let (error, kernels) = outcome(&text, &quantized, &Tensor::vector(vec![3, 39, 0]));
    assert!(error < 0.1 && kernels == ["int4-weight", "int8-weight"], "{error} {kernels:?}");
}

#[test]
fn rows_of_unlike_sizes_get_their_ranges_at_run_time() {
    let input = |seed| {
        let mut rows = noise(64 * 32, seed);
        rows[..32].iter_mut().for_each(|it| *it *= 300.0);
        rows[32..64].fill(0.0);
        Tensor::new(&[64, 32], rows).unwrap()
    };
    for text in ["dense_tf", "dense_stablehlo"].map(program_text) {
        let quantized = quantize(&text, &Quantizer::default(), [vec![input(1)]]).unwrap();
        assert_eq!(forms(&quantized), [Form::Dynamic]);
        // No range that was fixed for the large row would leave anything of these.
        let (error, kernels) = outcome(&text, &quantized, &floats(&[9, 32], 2));
        assert!(error < 0.01 && kernels == ["int8"], "{error} {kernels:?}");
        assert!(outcome(&text, &quantized, &input(3)).0 < 0.01);
    }
}

#[test]
fn a_channel_that_is_always_large_does_not_drown_the_others() {
    let input = |seed| {
        let mut rows = noise(64 * 32, seed);
        rows.iter_mut().step_by(32).for_each(|it| *it *= 100.0);
        Tensor::new(&[64, 32], rows).unwrap()
    };
    for text in ["dense_tf", "dense_stablehlo"].map(program_text) {
        // The weights take little notice of that channel, as those behind a layer norm's outliers do.
        let (start, digits) = (text.find("0x").unwrap() + 2, 32 * 8);
        let mut text = text;
        for row in 0..32 {
            text.replace_range(start + row * digits..start + row * digits + 8, "0000003B");
        }
        let quantized = quantize(&text, &Quantizer::default(), [vec![input(1)]]).unwrap();
        let (error, kernels) = outcome(&text, &quantized, &input(2));
        assert!(error < 0.012 && kernels == ["int8"], "{error} {kernels:?}");
    }
}

#[test]
fn a_percentile_leaves_out_the_rarest_values() {
    let (text, usual) = (program_text("network_tf"), floats(&[40, 6, 6, 8], 1));
    let mut spoilt = usual.clone();
    spoilt.as_mut_slice::<f32>().unwrap()[0] = 100.0;
    let error_with = |ranges| {
        let quantizer = with(|it| (it.ranges, it.tolerance) = (ranges, f64::INFINITY));
        outcome(&text, &quantize(&text, &quantizer, [vec![spoilt.clone()]]).unwrap(), &usual).0
    };
    assert!(error_with(Ranges::Percentile(99.9)) < error_with(Ranges::Extremes) / 3.0);
}

#[test]
fn the_costliest_layers_step_back_until_the_tolerance_holds() {
    let text = program_text("network_tf");
    let run =
        |tolerance| quantize(&text, &with(|it| it.tolerance = tolerance), samples(&[2, 6, 6, 8]));
    let tolerance = 0.6 * run(1.0).unwrap().report.outputs[0].error;
    let quantized = run(tolerance).unwrap();
    assert!(quantized.report.outputs[0].error <= tolerance, "{}", quantized.report);
    assert!(forms(&quantized).contains(&Form::Float));
    assert!(run(0.0).err().unwrap().to_string().contains("costs too much accuracy"));
}

#[test]
fn an_input_that_never_changes_gets_a_usable_range() {
    let text = program_text("dense_tf");
    for (constant, reach) in [(0.0_f32, 1.0), (3.0, 3.0), (-1e-20, -1e-20)] {
        let sample = vec![Tensor::new(&[2, 32], vec![constant; 64]).unwrap()];
        let quantized = quantize(&text, &Quantizer::default(), [sample]).unwrap();
        let input = noise(64, 1).into_iter().map(|it| it.abs() * reach).collect();
        let (error, _) = outcome(&text, &quantized, &Tensor::new(&[2, 32], input).unwrap());
        assert!(error < 0.02, "{constant}: {error}");
    }
}

#[test]
fn weights_are_found_behind_calls_loops_and_tables() {
    let (text, input) = (program_text("indirect"), floats(&[3, 32], 1));
    let quantized = quantize(&text, &Quantizer::default(), samples(&[3, 32])).unwrap();
    let rounded =
        |it: &Quantized| forms(it).into_iter().filter(|&form| form != Form::Float).count();
    assert_eq!(rounded(&quantized), 3, "{}", quantized.report);
    assert!(outcome(&text, &quantized, &input).0 < 0.03);

    let quantizer = with(|it| it.weight_only = Some(WeightType::Int8));
    let quantized = quantize(&text, &quantizer, samples(&[]).take(0)).unwrap();
    assert_eq!(rounded(&quantized), 4, "{}", quantized.report);
    assert!(outcome(&text, &quantized, &input).0 < 0.02);
    let written = quantized.ir.print(quantized.module);
    assert!(has_only_narrow_weights(&quantized));
    let again = quantize(&written, &quantizer, samples(&[]).take(0)).err().unwrap();
    assert!(again.to_string().contains("quantized already"), "{again}");
}

#[test]
fn a_call_of_a_module_says_how_it_is_quantized() {
    let cases = [
        ("static_range_ptq { }", Some(Form::Static), "tensor<1x32xf32>"),
        ("weight_only_ptq { }", Some(Form::Int8Weights), "tensor<1x32xf32>"),
        (
            "weight_only_ptq {input_quantized_types {key: 1, value {per_tensor {}}}}",
            Some(Form::Int8Weights),
            "tensor<1x1xf32>",
        ),
        ("no_quantization { }", None, "the program asks for that"),
    ];
    for (method, form, wanted) in cases {
        let text = program_text("requested").replace("METHOD", method);
        let found = quantize(&text, &Quantizer::default(), samples(&[3, 32]));
        assert_eq!(found.as_ref().ok().map(|it| forms(it)[0]), form);
        let shown = found.map_or_else(|why| why.to_string(), |it| it.ir.print(it.module));
        assert!(shown.contains(wanted), "{method}: {shown}");
    }
}

#[test]
fn a_stack_of_inputs_is_several_calls() {
    let stages = Arc::new(Mutex::new(Vec::new()));
    let seen = Arc::clone(&stages);
    let quantizer = with(|it| {
        it.progress =
            Some(Arc::new(move |stage, _, total| seen.lock().unwrap().push((stage, total))))
    });
    for shape in [&[5, 3, 32][..], &[15, 32]] {
        let quantized = quantize(&program_text("indirect"), &quantizer, [vec![floats(shape, 1)]]);
        assert_eq!(quantized.unwrap().report.calls, 5);
    }
    assert!(stages.lock().unwrap().contains(&(Stage::Calibrating, Some(5))));
}

#[test]
fn the_command_refuses_bad_data_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [model, data, out] = ["a.mlir", "data.npz", "out.mlir"].map(|it| folder.path().join(it));
    std::fs::write(&model, program_text("dense_tf")).unwrap();
    let run = |name: &str, array: &Tensor| {
        numpy::write_npz(std::fs::File::create(&data).unwrap(), [(name, array)]).unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_opsmith"));
        command.arg("quantize").arg(&model).arg("--calibrate").arg(&data).arg("-o").arg(&out);
        let output = command.output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    };
    let all = |value: f32| Tensor::new(&[1, 32], vec![value; 32]).unwrap();
    for (name, array, cause) in [
        ("y", floats(&[2, 32], 1), "has no input `y`"),
        ("arr_0", Tensor::new(&[1, 32], vec![0.5_f64; 32]).unwrap(), "must be a tensor<?x32xf32>"),
        ("arr_0", floats(&[2, 31], 1), "but is a tensor<2x31xf32>"),
        ("arr_0", all(f32::NAN), "holds NaN"),
        ("arr_0", all(f32::INFINITY), "is given inf"),
        ("arr_0", floats(&[0, 32], 1), "arrays are empty"),
    ] {
        let (status, said) = run(name, &array);
        assert!(status == Some(1) && said.contains(cause) && said.contains("data.npz"), "{said}");
        assert!(!out.exists());
    }
    let (status, said) = run("arr_0", &floats(&[8, 32], 1));
    assert!(status == Some(0) && said.contains("layers that cost most"), "{said}");
    assert_eq!(kernels(&Program::load(&out).unwrap(), &all(0.5)), ["int8"]);

    let none = quantize(&program_text("dense_tf"), &Quantizer::default(), samples(&[]).take(0));
    assert!(none.err().unwrap().to_string().contains("no samples"));
}

#[test]
fn the_example_of_the_manual_runs() -> Result<(), Diagnostics> {
    let folder = tempfile::tempdir().unwrap();
    let [model, files @ ..] = ["a.mlir", "a.npz", "b.npz"].map(|it| folder.path().join(it));
    std::fs::write(&model, program_text("dense_tf")).unwrap();
    for (seed, file) in zip(1.., &files) {
        numpy::write_npz(
            std::fs::File::create(file).unwrap(),
            [("arr_0", &floats(&[4, 32], seed))],
        )?;
    }
    let samples = files.iter().map(opsmith::numpy::read_npz);
    let quantized = Options::new().quantize(model, &Quantizer::default(), samples)?;
    println!("{}", quantized.report);
    let program = Options::new().build(quantized.ir, quantized.module)?;
    assert_eq!(kernels(&program, &floats(&[2, 32], 3)), ["int8"]);
    Ok(())
}

#[test]
fn every_spelling_reaches_its_kernel_and_keeps_its_results() {
    let (text, input) = (program_text("spellings"), floats(&[8, 64], 1));
    for case in text.split("// -----\n") {
        let (kernel, title) = case.lines().next().unwrap()[3..].split_once(": ").unwrap();
        let options = [true, false].map(|it| Options::new().optimize(it));
        let programs = options.map(|it| it.parse(Source::new(title, case)).unwrap());
        assert_eq!(
            kernels(&programs[0], &input).first().map(String::as_str),
            Some(kernel),
            "{title}"
        );
        let [fused, plain] = programs.map(|it| it.run([input.clone()]).unwrap().remove(0));
        assert!(error(&fused, &plain) < 1e-6, "{title}");
    }
}

#[test]
fn eight_bit_floats_round_as_their_constants_do() {
    // Each number with nine significant bits, and its neighbours: all halves between two such floats are there.
    let near = |key: u32| [0, 1, u32::MAX].map(|it| f32::from_bits((key << 15).wrapping_add(it)));
    let numbers = Vec::from_iter((0..1 << 17).flat_map(near));
    for &kind in opsmith::ir::FloatKind::ALL.iter().filter(|kind| kind.width() == 8) {
        let (wide, narrow) = ("tensor<?xf32>", format!("tensor<?x{}>", kind.name()));
        let text = format!(
            "func.func @main(%x: {wide}) -> ({narrow}, {wide}) {{
                %0 = stablehlo.convert %x : ({wide}) -> {narrow}
                %1 = stablehlo.convert %0 : ({narrow}) -> {wide}
                return %0, %1 : {narrow}, {wide}
            }}"
        );
        let results =
            Program::parse(&text).unwrap().run([Tensor::vector(numbers.clone())]).unwrap();
        let found =
            zip(results[0].as_slice::<u8>().unwrap(), results[1].as_slice::<f32>().unwrap());
        for (&number, (&bits, &value)) in zip(&numbers, found) {
            let wanted = kind.decode(kind.encode(number.into())) as f32;
            let agree =
                |it: f32| it.to_bits() == wanted.to_bits() || it.is_nan() && wanted.is_nan();
            assert!(agree(value) && agree(kind.decode(bits.into()) as f32), "{kind:?}: {number:e}");
        }
    }
}
