//! Runs the examples in the README and the manual.
//!
//! In a `console` block, `$ opsmith ...` runs from the project's root and must print the lines below
//! it; `...` there stands for any text. An `mlir` or `tablegen` block must be part of a file that
//! tests use, unless a test runs it from its page. Rust blocks are doctests, or quoted from such files.
#![cfg(all(feature = "cli", feature = "tf"))]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn files(folder: &Path, endings: &[&str]) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let below = |path: PathBuf| match path.extension().and_then(|it| it.to_str()) {
        _ if path.is_dir() && !path.ends_with("target") => files(&path, endings),
        Some(ending) if endings.contains(&ending) => vec![path],
        _ => Vec::new(),
    };
    paths.flat_map(below).collect()
}

fn pages() -> Vec<PathBuf> {
    let mut pages = files(Path::new("docs"), &["md"]);
    // The op reference repeats the specs' descriptions.
    pages.retain(|page| page.parent() == Some(Path::new("docs")));
    pages.extend(["README.md".into(), "CONTRIBUTING.md".into()]);
    pages
}

/// Each page's name with each of its blocks in this language.
fn blocks(language: &str) -> Vec<(String, String)> {
    let of_page = |page: PathBuf| {
        let text = fs::read_to_string(&page).unwrap();
        let fenced = text.split("```").skip(1).step_by(2).filter_map(|it| it.split_once('\n'));
        let wanted = fenced.filter(|(label, _)| label.trim() == language);
        wanted.map(|(_, block)| (page.display().to_string(), block.to_owned())).collect::<Vec<_>>()
    };
    pages().into_iter().flat_map(of_page).collect()
}

/// Whether a doctest, or a test of formats or of TableGen, reads such blocks from the page itself.
fn is_run_from_page(page: &str, language: &str) -> bool {
    let name = Path::new(page).file_name().unwrap().to_str().unwrap();
    matches!(
        (name, language),
        ("README.md", "rust") | ("formats.md", "tablegen" | "mlir") | ("tablegen.md", "tablegen")
    )
}

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn matches(pattern: &str, text: &str) -> bool {
    match pattern.split_once("...") {
        None => pattern == text,
        Some((start, rest)) => text.strip_prefix(start.trim_end()).is_some_and(|text| {
            (0..=text.len())
                .filter_map(|at| text.get(at..))
                .any(|end| matches(rest.trim_start(), end))
        }),
    }
}

#[test]
fn commands_print_what_the_manual_shows() {
    let all = blocks("console");
    assert!(!all.is_empty());
    for (page, block) in all {
        for example in format!("\n{}", block.replace("\\\n", "")).split("\n$ ").skip(1) {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            let arguments = line.strip_prefix("opsmith ").or(line.strip_prefix("cargo run -- "));
            let arguments =
                shlex::split(arguments.unwrap_or_else(|| panic!("{page}: cannot run `{line}`")));
            let done = Command::new(env!("CARGO_BIN_EXE_opsmith"))
                .args(arguments.unwrap())
                .output()
                .unwrap();
            let printed = String::from_utf8([done.stdout, done.stderr].concat()).unwrap();
            assert!(matches(&words(shown), &words(&printed)), "{page}: `{line}` prints\n{printed}");
            assert_eq!(done.status.success(), !shown.contains("error"), "{page}: `{line}`");
        }
    }
}

#[test]
fn quoted_code_is_in_files_that_tests_use() {
    let folders = ["examples", "tests", "macros/tests", "tablegen/tests", "generated/specs", "src"];
    let paths = folders.iter().flat_map(|folder| files(Path::new(folder), &["rs", "td", "mlir"]));
    let tested = words(
        &paths
            .map(|path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned())
            .collect::<String>(),
    );
    let quotes = ["mlir", "tablegen", "rust"].into_iter().flat_map(|language| {
        blocks(language).into_iter().filter(move |(page, _)| !is_run_from_page(page, language))
    });
    let stray: Vec<_> = quotes.filter(|(_, block)| !tested.contains(&words(block))).collect();
    assert!(stray.is_empty(), "the manual quotes code that is nowhere: {stray:#?}");
}

#[test]
fn the_readme_links_to_every_page() {
    let readme = fs::read_to_string("README.md").unwrap();
    for page in pages().iter().filter_map(|page| page.strip_prefix("docs").ok()) {
        assert!(readme.contains(&format!("(docs/{})", page.display())), "{page:?}");
    }
}

/// The Python package's tests run that page.
#[test]
fn the_readmes_python_is_from_the_python_page() {
    let [readme, page] = ["README.md", "docs/python.md"].map(|name| {
        let of_page = blocks("pycon").into_iter().filter(|it| Path::new(&it.0) == Path::new(name));
        of_page.map(|(_, block)| block).collect::<String>()
    });
    let mut lines = page.lines();
    assert!(
        !readme.is_empty() && readme.lines().all(|line| lines.any(|it| it == line)),
        "{readme}"
    );
}
