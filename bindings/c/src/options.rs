//! The settings with which a program is loaded and run.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use opsmith::spec::{self, SpecLoader};
use opsmith::{Diagnostics, Options, Precision, ensure};

use crate::border::{create, free, guard, needed, text};
use crate::status::OpsmithStatus;

/// A setting that is a number.
pub type OpsmithSetting = i32;
/// How many threads one call may use. The default, and 0, is one for each core.
pub const OPSMITH_THREADS: OpsmithSetting = 1;
/// The most bytes that one call may work in. The default is 4 GiB.
pub const OPSMITH_MEMORY_LIMIT: OpsmithSetting = 2;
/// With 1, products and convolutions of f32 may round their operands to bf16. The default is 0.
pub const OPSMITH_ALLOW_BF16: OpsmithSetting = 3;

/// A setting that is a list of names or paths.
pub type OpsmithList = i32;
/// The signatures to take from a SavedModel. The default is all.
pub const OPSMITH_SIGNATURES: OpsmithList = 101;
/// The tags of a SavedModel's graph. The default is its only graph, or `serve`.
pub const OPSMITH_TAGS: OpsmithList = 102;
/// Tensors of a GraphDef that become inputs beside its placeholders.
pub const OPSMITH_FEEDS: OpsmithList = 103;
/// The outputs of a GraphDef. The default is the nodes that nothing consumes.
pub const OPSMITH_FETCHES: OpsmithList = 104;
/// TableGen files that define further ops.
pub const OPSMITH_SPECS: OpsmithList = 105;
/// The folders in which the files that specs include are sought.
pub const OPSMITH_INCLUDE_FOLDERS: OpsmithList = 106;
/// Files of TFR compositions that define further ops.
pub const OPSMITH_LIBRARIES: OpsmithList = 107;
/// Folders in which a program may read, beside its own.
pub const OPSMITH_ALLOWED_FOLDERS: OpsmithList = 108;

/// How to load and run. Wherever options are taken, NULL stands for the defaults.
#[derive(Default)]
pub struct OpsmithOptions {
    options: Options,
    items: Vec<(OpsmithList, String)>,
}

/// The library's options, with the specs loaded.
pub fn resolve(options: Option<&OpsmithOptions>) -> Result<Options, Diagnostics> {
    let Some(OpsmithOptions { options, items }) = options else { return Ok(Options::new()) };
    let list = |list| items.iter().filter(move |item| item.0 == list).map(|item| &*item.1);
    let loader = SpecLoader::new().include_dirs(list(OPSMITH_INCLUDE_FOLDERS));
    let specs = list(OPSMITH_SPECS).map(|path| loader.load(path));
    let mut context = opsmith::dialects::context();
    spec::register_all(&mut context, specs.collect::<Result<Vec<_>, _>>()?);
    let options = options.clone().context(context);
    let options = options.signatures(list(OPSMITH_SIGNATURES)).tags(list(OPSMITH_TAGS));
    let options = options.feeds(list(OPSMITH_FEEDS)).fetches(list(OPSMITH_FETCHES));
    let options = list(OPSMITH_LIBRARIES).fold(options, Options::library);
    Ok(list(OPSMITH_ALLOWED_FOLDERS).fold(options, Options::allow_folder))
}

/// Makes options with the default settings.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_options_new(
    out: Option<&mut MaybeUninit<*mut OpsmithOptions>>,
) -> Option<Box<OpsmithStatus>> {
    create(out, || Ok(OpsmithOptions::default()))
}

/// Sets a number.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_options_set(
    options: Option<&mut OpsmithOptions>,
    setting: OpsmithSetting,
    value: usize,
) -> Option<Box<OpsmithStatus>> {
    guard(|| {
        let options = &mut needed(options, "options")?.options;
        *options = match (setting, value) {
            (OPSMITH_THREADS, _) => options.clone().threads(value),
            (OPSMITH_MEMORY_LIMIT, _) => options.clone().memory_limit(value),
            (OPSMITH_ALLOW_BF16, 0) => options.clone().precision(Precision::F32),
            (OPSMITH_ALLOW_BF16, _) => options.clone().precision(Precision::Bf16),
            _ => opsmith::bail!("{setting} is not an OpsmithSetting"),
        };
        Ok(())
    })
}

/// Adds a name or a path to a list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_options_add(
    options: Option<&mut OpsmithOptions>,
    list: OpsmithList,
    item: *const c_char,
) -> Option<Box<OpsmithStatus>> {
    guard(|| {
        let is_known = (OPSMITH_SIGNATURES..=OPSMITH_ALLOWED_FOLDERS).contains(&list);
        ensure!(is_known, "{list} is not an OpsmithList");
        // SAFETY: the caller gives a C string.
        let item = unsafe { text(item, "item") }?;
        needed(options, "options")?.items.push((list, item.to_owned()));
        Ok(())
    })
}

/// Frees options. What was made with them does not need them.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_options_free(options: Option<Box<OpsmithOptions>>) {
    free(options);
}
