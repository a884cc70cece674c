//! Tells the kinds of model files apart.

use std::io::Read;
use std::path::{Path, PathBuf};

use opsmith_engine::{Diagnostic, ErrorKind};

use crate::files::folder::in_file;

/// A model that we can import.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Format {
    /// A SavedModel, by its folder.
    SavedModel(PathBuf),
    /// A GraphDef, binary or text.
    GraphDef(PathBuf),
}

/// A format that we do not read.
struct Foreign {
    endings: &'static [&'static str],
    /// Bytes that its files hold at this offset.
    mark: Option<(usize, &'static [u8])>,
    name: &'static str,
    advice: &'static str,
}

const FROM_KERAS: &str =
    "export it as a SavedModel: `keras.saving.load_model(FILE).export(FOLDER)`";

const FOREIGN: [Foreign; 6] = [
    Foreign { endings: &["keras"], mark: None, name: "a Keras archive", advice: FROM_KERAS },
    Foreign {
        endings: &["h5", "hdf5"],
        mark: Some((0, b"\x89HDF")),
        name: "an HDF5 file, such as Keras writes",
        advice: FROM_KERAS,
    },
    Foreign {
        endings: &["tflite"],
        mark: Some((4, b"TFL3")),
        name: "a TensorFlow Lite model",
        advice: "give the SavedModel from which it was converted, as `model.export(FOLDER)` or \
                 `tf.saved_model.save(model, FOLDER)` writes it",
    },
    Foreign {
        endings: &["onnx"],
        mark: None,
        name: "an ONNX model",
        advice: "export its source as a SavedModel or as StableHLO, or convert it with `onnx2tf`",
    },
    Foreign {
        endings: &["pt", "pth", "safetensors"],
        mark: None,
        name: "a PyTorch model or a file of weights",
        advice: "export the model as StableHLO text",
    },
    Foreign {
        endings: &["ckpt", "index", "meta"],
        mark: None,
        name: "part of a TensorFlow checkpoint",
        advice: "restore it, and export the model with `tf.saved_model.save(model, FOLDER)`",
    },
];

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|found| endings.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

/// Whether the file's name says that it is in protobuf's text format.
pub fn is_text_proto(path: &Path) -> bool {
    has_ending(path, &["pbtxt", "pbtext", "txtpb", "textproto"])
}

/// The name of the file that holds the graphs of the SavedModel in `folder`.
pub fn saved_model_file(folder: &Path) -> Option<&'static str> {
    let is_there = |name: &&str| folder.join(name).symlink_metadata().is_ok();
    ["saved_model.pb", "saved_model.pbtxt"].into_iter().find(is_there)
}

/// TensorFlow Serving keeps each version of a model in a folder that is named by its number.
///
/// The highest is taken even if it is incomplete: an older one would give other results in silence.
fn latest_version(folder: &Path) -> Option<PathBuf> {
    let children = folder.read_dir().ok()?.flatten().map(|child| child.path());
    let numbered = children.filter_map(|child| {
        let number: u64 = child.file_name()?.to_str()?.parse().ok()?;
        child.is_dir().then_some((number, child))
    });
    numbered.max().map(|(_, version)| version)
}

impl Format {
    /// The file that holds the graph, or the folder that lacks one.
    pub fn main_file(&self) -> PathBuf {
        match self {
            Self::SavedModel(folder) => folder.join(saved_model_file(folder).unwrap_or(".")),
            Self::GraphDef(path) => path.clone(),
        }
    }

    /// What `path` holds; `None` for a file that may be MLIR. It fails for a format that we know and
    /// do not read.
    pub fn of(path: &Path) -> Result<Option<Self>, Diagnostic> {
        if path.is_dir() {
            let version = saved_model_file(path).is_none().then(|| latest_version(path));
            return Ok(Some(Self::SavedModel(version.flatten().unwrap_or_else(|| path.into()))));
        }
        let mut start = Vec::new();
        // A look into a pipe would take away what was read.
        if path.is_file() {
            let _ = std::fs::File::open(path).and_then(|file| file.take(8).read_to_end(&mut start));
        }
        let is_marked = |(at, mark): (usize, &[u8])| start.get(at..at + mark.len()) == Some(mark);
        let is_it = |it: &&Foreign| has_ending(path, it.endings) || it.mark.is_some_and(is_marked);
        if let Some(foreign) = FOREIGN.iter().find(is_it).filter(|_| path.exists()) {
            let cause = format!("it is {}, not a SavedModel, a GraphDef or MLIR", foreign.name);
            let cause = Diagnostic::error(cause).with_kind(ErrorKind::Unsupported);
            return Err(in_file(path, cause.note(foreign.advice)));
        }
        if !is_text_proto(path) && !has_ending(path, &["pb", "graphdef", "binpb"]) {
            return Ok(None);
        }
        Ok(Some(match path.file_stem().is_some_and(|stem| stem == "saved_model") {
            true if path.exists() => Self::SavedModel(path.with_file_name(".")),
            _ => Self::GraphDef(path.to_owned()),
        }))
    }
}
