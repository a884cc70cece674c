//! The files that `opsmith tblgen` writes.

use std::fs::{self, File};
use std::process::Command;
use std::time::SystemTime;

use tempfile::TempDir;

/// A folder with `main.td`, which includes a file from a folder with a space in its name.
fn project() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("my base")).unwrap();
    let base = "#ifdef WIDE\nclass C { int w = 64; }\n#else\nclass C { int w = 32; }\n#endif\n";
    fs::write(folder.path().join("my base/c.td"), base).unwrap();
    fs::write(folder.path().join("main.td"), "include \"c.td\"\ndef X : C;").unwrap();
    folder
}

/// The exit status and standard output.
fn tblgen(folder: &TempDir, words: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_opsmith"));
    command.current_dir(folder).args(["tblgen", "main.td", "-I", "my base"]);
    let done = command.args(words.split_whitespace()).output().unwrap();
    (done.status.code().unwrap(), String::from_utf8(done.stdout).unwrap())
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap().replace("base\\c", "base/c")
}

#[test]
fn the_output_file_gets_what_would_be_printed() {
    let folder = project();
    let (_, printed) = tblgen(&folder, "");
    assert!(printed.ends_with("def X {\t// C\n  int w = 32;\n}\n"), "{printed}");
    assert_eq!(tblgen(&folder, "-o out"), (0, String::new()));
    assert_eq!(read(&folder, "out"), printed);
}

#[test]
fn a_mistake_leaves_the_output_files_alone() {
    let folder = project();
    fs::write(folder.path().join("out"), "old").unwrap();
    fs::write(folder.path().join("main.td"), "def X : Missing;").unwrap();
    assert_eq!(tblgen(&folder, "-o out -d out.d").0, 1);
    assert_eq!(read(&folder, "out"), "old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);
}

#[test]
fn the_make_rule_lists_the_includes_and_needs_a_target() {
    let folder = project();
    assert_eq!(tblgen(&folder, "-d out.d").0, 2);
    assert_eq!(tblgen(&folder, "-o out -d out.d").0, 0);
    assert_eq!(read(&folder, "out.d"), "out: my\\ base/c.td\n");
}

#[test]
fn write_if_changed_touches_the_file_only_for_new_content() {
    let folder = project();
    let out = folder.path().join("out");
    let is_rewritten_by = |words: &str| {
        let file = File::options().append(true).create(true).open(&out).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        drop(file);
        assert_eq!(tblgen(&folder, words).0, 0);
        out.metadata().unwrap().modified().unwrap() != SystemTime::UNIX_EPOCH
    };
    assert!(is_rewritten_by("-o out --write-if-changed"));
    assert!(!is_rewritten_by("-o out -write-if-changed"));
    assert!(is_rewritten_by("-o out"));
    assert!(is_rewritten_by("-o out --write-if-changed -DWIDE"));
    assert!(read(&folder, "out").contains("int w = 64;"));
}

#[test]
fn the_reference_and_the_report_cover_the_chosen_dialect() {
    let folder = project();
    let spec = r#"include "mlir/IR/OpBase.td"
        def A : Dialect { let name = "a"; }
        def B : Dialect { let name = "b"; }
        def A_XOp : Op<A, "x">;
        def B_YOp : Op<B, "y">;"#;
    fs::write(folder.path().join("main.td"), spec).unwrap();
    let (_, page) = tblgen(&folder, "--gen-op-doc --dialect b");
    assert!(page.contains("`b.y`") && !page.contains("`a.x`"), "{page}");
    assert_eq!(tblgen(&folder, "--gen-op-doc --dialect c").0, 1);
    let (_, report) = tblgen(&folder, "--report --json --dialect b");
    assert!(report.contains("b.y") && !report.contains("a.x"), "{report}");
    assert_eq!(tblgen(&folder, "--dialect b").0, 2);
    assert_eq!(tblgen(&folder, "--dump-json --dialect b").0, 2);
}
