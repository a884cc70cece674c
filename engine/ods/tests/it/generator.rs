//! Snapshots of what is made of the specs in `tests/specs/`.

use std::path::{Path, PathBuf};

use opsmith_description::dialect::DialectDef;
use opsmith_description::packed;
use opsmith_diagnostics::Diagnostics;
use opsmith_ods::{RustOptions, Spec, SpecLoader, Untranslated};

fn specs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().join("tests/specs")
}

fn loader() -> SpecLoader {
    SpecLoader::new().include_dirs([specs()])
}

fn rust(spec: &Spec) -> String {
    spec.to_rust(&RustOptions::new().root(specs())).unwrap().code
}

/// Snapshots what `show` makes of each spec in a folder.
fn each_spec(folder: &str, subject: &str, show: fn(Result<Spec, Diagnostics>) -> String) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(format!("../../../../snapshots/{subject}"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    for entry in specs().join(folder).read_dir().unwrap() {
        let path = entry.unwrap().path();
        let shown = show(loader().load(&path)).replace(&specs().display().to_string(), "specs");
        let name = path.file_stem().unwrap().to_str().unwrap();
        settings.bind(|| insta::assert_snapshot!(name, shown));
    }
}

#[test]
fn generated_rust() {
    each_spec("generated", "generated_rust", |spec| {
        // The packed description is no text to review.
        let code = rust(&spec.unwrap());
        let (before, packed) = code.split_once("rt::unpack(\n").unwrap();
        format!("{before}rt::unpack(\n{}", packed.splitn(3, '\n').last().unwrap())
    });
}

#[test]
fn a_packed_description_unpacks_to_the_same() {
    let bundled = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../generated/specs");
    let large = ["tf/ops.td", "stablehlo/ops.td", "linalg/linalg.td"].map(|it| bundled.join(it));
    let small = specs().join("generated").read_dir().unwrap().map(|entry| entry.unwrap().path());
    for path in small.chain(large) {
        for def in loader().include_dirs([&bundled]).load(&path).unwrap().dialects() {
            let (numbers, texts) = packed::pack(def, &|place| place.file.to_string());
            let unpacked: DialectDef = packed::unpack(numbers.leak(), texts.leak());
            for (index, op) in def.ops.iter().enumerate() {
                assert_eq!(unpacked.op_index(&op.name), Some(index));
            }
            assert!(format!("{unpacked:?}") == format!("{def:?}"), "{}", path.display());
        }
    }
}

#[test]
fn references_and_reports() {
    each_spec("generated", "op_docs", |spec| {
        let spec = spec.unwrap();
        format!("{}\n-----\n\n{}", spec.to_markdown(), spec.report())
    });
}

#[test]
fn every_mistake_is_reported_in_one_run() {
    each_spec("mistakes", "spec_mistakes", |spec| spec.unwrap_err().to_string());
}

#[test]
fn line_endings_and_a_bom_do_not_show() {
    let clean = std::fs::read_to_string(specs().join("generated/operands.td")).unwrap();
    let saved = format!("\u{feff}{}", clean.trim_end().replace('\n', "\r\n"));
    let [clean, saved] = [clean, saved].map(|text| loader().load_text("a.td", &text).unwrap());
    assert_eq!(rust(&clean), rust(&saved));
    assert_eq!(clean.to_markdown(), saved.to_markdown());
}

#[test]
fn cpp_that_no_hook_can_supply_is_warned_of_or_refused() {
    let text = r#"include "base.td"
        def Toy_AOp : Toy_Op<"a", [PredOpTrait<"loops", CPred<"[&] { for (;;) {} }()">>]>;"#;
    let spec = loader().load_text("a.td", text).unwrap();
    let generate = |choice| spec.to_rust(&RustOptions::new().untranslated(choice));
    assert!(generate(Untranslated::Allow).unwrap().warnings.is_empty());
    let warnings = generate(Untranslated::Warn).unwrap().warnings;
    assert!(warnings[0].message().contains("for (;;)"), "{warnings}");
    assert_eq!(generate(Untranslated::Deny).unwrap_err()[0].place().unwrap().line, 2);
    assert_eq!(spec.report().ops[0].untranslated.len(), 1);
}

#[test]
fn a_dialect_that_the_spec_lacks_cannot_be_chosen() {
    let spec = loader().load_text("a.td", r#"include "base.td""#).unwrap();
    let error = spec.to_rust(&RustOptions::new().dialect("top")).unwrap_err().to_string();
    assert!(error.contains("no dialect `top`") && error.contains("`toy`"), "{error}");
}

#[test]
fn deep_predicates_and_kinds_fit_a_threads_stack() {
    let text = r#"include "base.td"
        defvar deep = !foldl(Neg<CPred<"$_self.isF32()">>, !range(150), inner, i, Neg<inner>);
        defvar nested = !foldl(TypedArrayAttrBase<I32Attr, "a">, !range(40), inner, i, TypedArrayAttrBase<inner, "a">);
        def Toy_AOp : Toy_Op<"a"> { let arguments = (ins Type<deep, "deep">:$x, nested:$y); }"#;
    let code = rust(&loader().load_text("a.td", text).unwrap());
    assert!(
        code.contains("pub fn y(") && code.lines().all(|line| !line.starts_with(&" ".repeat(200)))
    );
}

#[test]
fn each_of_the_usual_base_files_loads_alone() {
    let files = "IR/OpBase IR/AttrTypeBase IR/EnumAttr IR/PatternBase IR/SymbolInterfaces \
        Interfaces/SideEffectInterfaces Interfaces/InferTypeOpInterface Interfaces/CallInterfaces \
        Interfaces/FunctionInterfaces Interfaces/CastInterfaces Interfaces/ControlFlowInterfaces";
    for file in files.split(' ') {
        let text = format!("include \"mlir/{file}.td\"\ndef D : Dialect {{ let name = \"d\"; }}");
        let spec = SpecLoader::new().load_text("a.td", &text).unwrap();
        assert!(spec.dialect("d").is_some() && spec.files().is_empty(), "{file}");
    }
}

#[test]
fn every_file_of_the_prelude_loads_alone_and_with_all_others() {
    let includes = opsmith_ods::PRELUDE.iter().map(|(path, _)| format!("include \"{path}\"\n"));
    for text in includes.clone().chain([includes.collect()]) {
        let loaded = loader().load_text("a.td", &format!("{text}include \"base.td\""));
        assert!(loaded.is_ok(), "{text}{}", loaded.unwrap_err());
    }
}

#[test]
fn a_default_body_that_is_not_rust_is_a_mistake() {
    let text = r#"include "base.td"
        include "opsmith/Traits.td"
        def Cost : OpInterface<"Cost"> { let methods = [RustInterfaceMethod<"", "int", "cycles", (ins), "1 +">]; }
        def Toy_AOp : Toy_Op<"a", [Cost]>;"#;
    let errors = loader().load_text("a.td", text).unwrap_err().to_string();
    assert!(errors.contains("a.td:3:") && errors.contains("is not Rust"), "{errors}");
}

#[test]
fn checks_that_only_cpp_makes_are_reported() {
    let text = r#"include "base.td"
        include "mlir/Interfaces/CastInterfaces.td"
        def Sound : OpInterface<"Sound"> { let verify = "return check($_op);"; }
        def Toy_AOp : Toy_Op<"a", [Commutative, NativeOpTrait<"Own">, CastOpInterface, Sound]>;"#;
    let report = loader().load_text("a.td", text).unwrap().report();
    let expected = [
        "the method `Sound::verify`",
        "what C++ checks for `Own`",
        "what C++ checks for `CastOpInterface`",
    ];
    assert_eq!(report.ops[0].ignored, expected);
}
