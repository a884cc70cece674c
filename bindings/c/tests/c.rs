//! Installs the library, and compiles and runs C programs against it as the manual says.
//!
//! `OPSMITH_C_RUNNER` names a command, such as valgrind, under which they run.

use std::fs;

use opsmith_c::{OPSMITH_INTERNAL, guard, opsmith_status_code, opsmith_status_message};

#[test]
fn the_header_is_current() {
    let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
    let bindings = cbindgen::Builder::new().with_config(config).with_src("src/lib.rs").generate();
    let mut header = Vec::new();
    bindings.unwrap().write(&mut header);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write("include/opsmith.h", &header).unwrap();
    }
    let (header, stored) = (String::from_utf8(header).unwrap(), read("include/opsmith.h"));
    assert!(stored == header, "the header is out of date: run this test with UPDATE_DOCS=1");
}

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap().replace('\r', "")
}

#[test]
fn the_manual_quotes_code_that_runs() {
    let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    let (page, code) = (read("../../docs/c.md"), read("examples/iris.c") + &read("examples/op.c"));
    let blocks =
        Vec::from_iter(page.split("```c\n").skip(1).filter_map(|it| it.split("```").next()));
    assert!(!blocks.is_empty());
    blocks.iter().for_each(|block| assert!(words(&code).contains(&words(block)), "{block}"));
}

#[test]
#[allow(unsafe_code)]
fn a_panic_becomes_a_status() {
    let status = guard(|| panic!("{}\0b", 'a'));
    assert_eq!(opsmith_status_code(status.as_deref()), OPSMITH_INTERNAL);
    // SAFETY: a status has a C string for as long as it lives.
    let message = unsafe { std::ffi::CStr::from_ptr(opsmith_status_message(status.as_deref())) };
    assert_eq!(message, c"error: a bug in opsmith: a\\00b");
}

#[cfg(target_os = "linux")]
#[test]
fn c_programs_link_and_run() {
    let (prefix, this) = (tempfile::tempdir().unwrap(), std::env::current_exe().unwrap());
    let shell = |script: &str| {
        let mut command = std::process::Command::new("sh");
        command.args(["-ec", script]).current_dir("../..").env("PREFIX", prefix.path());
        command.env("BUILT", this.parent().unwrap());
        command.env("PKG_CONFIG_PATH", prefix.path().join("lib/pkgconfig"));
        let done = command.env("LD_LIBRARY_PATH", prefix.path().join("lib")).output().unwrap();
        let complaint = String::from_utf8_lossy(&done.stderr);
        let is_checked = std::env::var_os("OPSMITH_C_RUNNER").is_some();
        // What valgrind finds in a child process shows only in its messages.
        assert!(
            done.status.success() && !(is_checked && complaint.contains("==")),
            "{script}:\n{complaint}"
        );
        String::from_utf8(done.stdout).unwrap()
    };
    let run = |compiler: &str, source: &str, libraries: &str| {
        shell(&format!(
            r#"{compiler} -Wall -Wextra -Wpedantic -Werror -g -o "$PREFIX/a" bindings/c/{source} \
                 $(pkg-config --cflags opsmith) {libraries}
               $OPSMITH_C_RUNNER "$PREFIX/a" {}"#,
            if source.starts_with("tests") { r#""$PREFIX/saved""# } else { "" }
        ))
    };
    shell(r#"bindings/c/install "$PREFIX" "$BUILT""#);
    let (version, shared) =
        (concat!(env!("CARGO_PKG_VERSION"), "\n"), "$(pkg-config --libs opsmith)");
    assert_eq!(shell("pkg-config --modversion opsmith"), version);
    assert_eq!(run("cc -std=c99 -pthread", "tests/api.c", shared), version);
    assert!(prefix.path().join("saved.index").exists());
    assert_eq!(run("cc -std=c99", "examples/op.c", shared), "25\n");
    let flowers = "setosa 1.0\nvirginica 1.0\n";
    assert_eq!(run("c++", "examples/iris.c", shared), flowers);

    // With the shared library gone, the same flags find the static one.
    fs::remove_file(prefix.path().join("lib/libopsmith_c.so")).unwrap();
    assert_eq!(run("cc", "examples/iris.c", "$(pkg-config --static --libs opsmith)"), flowers);
}
