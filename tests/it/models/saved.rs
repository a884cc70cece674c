//! Signatures, tags and variables.

use std::sync::{Arc, Mutex};

use super::*;

fn words(word: &str) -> Tensor {
    Tensor::vector(vec![Vec::from(word)])
}

#[test]
fn many_threads_share_one_model_and_its_variables() {
    let program = Program::load(model("tagger")).unwrap();
    assert_eq!(program.function_names(), ["count", "python", "serving_default"]);
    let (tag, count) = (program.entry().unwrap(), program.function("count").unwrap());
    let call = recorded("tagger", "serving_default");
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (check(&tag, &call), count.call([words("tea")]).unwrap()));
        }
    });
    assert_eq!(count.call([words("tea")]).unwrap()[0], Tensor::scalar(15));
    assert_says(program.function("python"), "no kernel for tf.EagerPyFunc");
}

#[test]
fn an_input_with_a_default_may_be_left_out() {
    let tag = Program::load(model("tagger")).unwrap().entry().unwrap();
    let with =
        |steps: i32| tag.call_named([("words", words("tea")), ("steps", Tensor::scalar(steps))]);
    assert_eq!(tag.call_named([("words", words("tea"))]), with(2));
    assert_ne!(with(2), with(3));
}

#[test]
fn only_written_variables_stay_variables() {
    let (mut ir, module) = Options::new().import(model("tagger")).unwrap();
    let names = |ir: &opsmith::ir::Ir| {
        let variables = ir.walk(module).filter(|&op| ir.name(op) == "tf_saved_model.global_tensor");
        Vec::from_iter(variables.map(|op| ir.symbol_name(op).unwrap().to_owned()))
    };
    assert_eq!(names(&ir), ["calls", "mix", "rows"]);
    tensorflow::freeze(&mut ir, module).unwrap();
    assert_eq!(names(&ir), ["calls"]);
}

#[test]
fn only_what_a_signature_needs_is_read() {
    let (folder, reports) = (copy_of("tagger"), Arc::new(Mutex::new(Vec::new())));
    fs::remove_file(folder.path().join("assets/words.txt")).unwrap();
    let heard = Arc::clone(&reports);
    let options =
        Options::new().progress(move |done, total| heard.lock().unwrap().push((done, total)));
    let program = options.signatures(["count"]).load(&folder).unwrap();
    check(&program.entry().unwrap(), &recorded("tagger", "count"));
    // One integer, two floats, and two strings with their lengths and a checksum.
    assert_eq!(reports.lock().unwrap().last(), Some(&(25, 25)));
    assert_says(Program::load(&folder), "assets/words.txt`: No such file");
}

#[test]
fn wrong_names_are_answered_with_the_right_ones() {
    let estimator = model("estimator");
    assert_says(Options::new().tags(["gpu"]).load(&estimator), "`serve`; `gpu,train`");
    // That graph was saved without its nodes.
    assert_says(
        Options::new().tags(["train", "gpu"]).load(&estimator),
        "no node `save_1/restore_all`",
    );
    assert_says(Options::new().signatures(["serve"]).load(&estimator), "signatures are: predict");
    assert_says(Options::new().fetches(["words"]).load(&estimator), "has signatures, not nodes");
    let program = Program::load(estimator.join("saved_model.pbtxt")).unwrap();
    assert_says(program.function("serve"), "the program has: predict");
    let predict = program.entry().unwrap();
    assert_says(
        predict.call_named([("word", words(""))]),
        "it takes (words: tensor<?x!tf_type.string>)",
    );
    assert_says(predict.call([Tensor::vector(vec![1])]), ".astype('S')");
}

#[test]
fn inspect_reports_what_cannot_run() {
    let printed = command(&["inspect", "--json", "tests/models/tagger"]).unwrap();
    for part in [
        r#""name":"python","obstacles":["no kernel for tf.EagerPyFunc (1)"]"#,
        r#"{"name":"rows","type":"tensor<4x2xf32>"}"#,
        r#""Tanh":1"#,
    ] {
        assert!(printed.contains(part), "`{part}` is not in: {printed}");
    }
}

#[test]
fn three_lines_run_a_model() -> Result<(), Diagnostics> {
    let program = Program::load("tests/models/sharded")?;
    let x = Tensor::new(&[1, 3], vec![1.0_f32, 2.0, 3.0])?;
    let outputs = program.function("serving_default")?.call_named([("x", x)])?;
    assert_eq!((&*outputs[1].0, outputs[1].1.shape()), ("y", &[1, 70][..]));
    Ok(())
}

#[test]
fn a_function_takes_and_gives_values_in_its_own_order() {
    let program = Options::new().signatures(["spread"]).load(model("nested")).unwrap();
    // These are z, pair["x"], pair["y"], a, and the keywords bias and scale.
    let results = program.run([5, 2, 3, 1, 7, 10].map(Tensor::scalar)).unwrap();
    assert_eq!(results, Vec::from_iter((2347..2358).map(Tensor::scalar)));
}

#[test]
fn an_index_may_be_compressed() {
    let results = Program::load(model("snappy")).unwrap().run([]).unwrap();
    assert_eq!(results[0].to_f64s().unwrap(), [1.5]);
}

#[test]
fn a_node_counts_before_a_signature_that_misstates_it() {
    let folder = changed_estimator(|text| {
        let (graph, signature) = text.split_once("signature_def {").unwrap();
        let wrong = signature.replace("DT_STRING", "DT_FLOAT").replacen("size: -1", "size: 7", 1);
        format!("{graph}signature_def {{{wrong}")
    });
    check(&Program::load(&folder).unwrap().entry().unwrap(), &recorded("estimator", "predict"));
}

#[test]
fn a_vocabulary_is_split_into_lines_as_tensorflow_does() {
    let (folder, call) = (copy_of("estimator"), recorded("estimator", "predict"));
    let load = |content: &str| {
        fs::write(folder.path().join("assets/words.txt"), content).unwrap();
        Program::load(&folder)
    };
    for content in ["tea\r\ncake\r\nbread", "tea\ncake\nbread\n\r"] {
        check(&load(content).unwrap().entry().unwrap(), &call);
    }
    assert_says(load(""), "it is empty");
}

#[test]
fn saved_variables_are_restored_with_all_else_in_the_checkpoint() {
    let folder = copy_of("tagger");
    let program = Options::new().signatures(["count"]).load(&folder).unwrap();
    for calls in [11, 12] {
        assert_eq!(program.run([words("tea")]).unwrap()[0], Tensor::scalar(calls));
        program.save_variables(folder.path().join("variables/variables")).unwrap();
    }
    let again = Program::load(&folder).unwrap();
    let counted = again.function("count").unwrap().call([words("cake")]).unwrap();
    assert_eq!(counted, [Tensor::scalar(13), Tensor::vector(vec![4.0_f32])]);
    check(&again.entry().unwrap(), &recorded("tagger", "serving_default"));
}

#[test]
fn slices_in_several_shards_are_saved_in_one() {
    let folder = copy_of("sharded");
    let variables = folder.path().join("variables");
    let program = Program::load(model("sharded")).unwrap();
    fs::remove_dir_all(&variables).unwrap();
    program.save_variables(variables.join("variables")).unwrap();
    assert_eq!(variables.read_dir().unwrap().count(), 2);
    check(
        &Program::load(&folder).unwrap().entry().unwrap(),
        &recorded("sharded", "serving_default"),
    );
}

#[test]
fn variables_are_not_mixed_with_another_checkpoint() {
    let (folder, other) = (copy_of("tagger"), Program::load(model("sharded")).unwrap());
    let program = Program::load(&folder).unwrap();
    other.save_variables(folder.path().join("variables/variables")).unwrap();
    assert_says(
        program.save_variables(folder.path().join("new")),
        "has changed since it was loaded",
    );
    assert!(!folder.path().join("new.index").exists());
    assert_says(
        Program::load(model("collatz")).unwrap().save_variables("new"),
        "a model with a checkpoint",
    );
}

#[test]
fn a_serving_folder_means_its_highest_version() {
    let base = tempfile::tempdir().unwrap();
    for (name, version) in [("tagger", "9"), ("sharded", "0010"), ("tagger", "temp-11")] {
        fs::rename(copy_of(name).keep(), base.path().join(version)).unwrap();
    }
    fs::write(base.path().join("12"), "").unwrap();
    let function = Program::load(&base).unwrap().entry().unwrap();
    check(&function, &recorded("sharded", "serving_default"));

    fs::create_dir(base.path().join("11")).unwrap();
    assert_says(Program::load(&base), "11`: it is no SavedModel");
}
