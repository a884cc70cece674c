//! Specs: generating Rust from them, and loading them at run time.
//!
//! Most crates need only [`include_op_defs!`](crate::include_op_defs). The rest of this module,
//! behind the feature `spec`, is for build scripts and for tools that take a spec as input.

#[cfg(feature = "spec")]
pub use opsmith_ods::{
    Generated, Report, ReportEntry, RustOptions, Spec, SpecLoader, Untranslated,
};

/// A dialect's extension that gives the text of its specs, by the file names that places in its
/// description have. The language server opens them for "go to definition".
#[derive(Clone, Copy, Debug)]
pub struct SpecTexts(pub fn(&str) -> Option<&'static str>);

/// Registers a spec's dialects with no Rust build, and so with no hooks.
///
/// A dialect whose ops the spec defines replaces any of the same name. One that it merely includes
/// adds the ops, types and attributes that are not yet known.
#[cfg(feature = "spec")]
pub fn register(context: &mut opsmith_ir::Context, spec: Spec) {
    register_all(context, [spec]);
}

/// [`register`] for several specs, which may each hold a part of one dialect. Where two define the
/// same op, type or attribute, the later one counts.
#[cfg(feature = "spec")]
pub fn register_all(context: &mut opsmith_ir::Context, specs: impl IntoIterator<Item = Spec>) {
    use opsmith_description::dialect::PatternDef;
    use opsmith_ir::Dialect;

    let (mut defined, mut included) = (Vec::new(), Vec::new());
    for spec in specs {
        let roles: Vec<_> = spec.dialects().map(|def| spec.defines(def)).collect();
        for (def, is_defined) in spec.into_dialects().zip(roles) {
            if is_defined { defined.push(def) } else { included.push(def) }
        }
    }
    let mut parts = Vec::new();
    while let Some(mut def) = defined.pop() {
        let earlier: Vec<_> = defined.extract_if(.., |other| other.name == def.name).collect();
        // An op's patterns are sought in the part that has the op, so each part gets them all.
        let mut patterns = Vec::from_iter(def.patterns.iter().cloned());
        for part in &earlier {
            let is_new = |it: &&PatternDef| patterns.iter().all(|known| known.place != it.place);
            let new: Vec<_> = part.patterns.iter().filter(is_new).cloned().collect();
            patterns.extend(new);
        }
        patterns.sort_by_key(|pattern| std::cmp::Reverse(pattern.benefit));
        def.patterns = patterns.into_iter().collect();
        for mut part in earlier.into_iter().rev() {
            part.patterns = def.patterns.clone();
            parts.push(part);
        }
        let dialect = Dialect::new(def, Default::default());
        // The passes and importers of a dialect go by its ops' names, so they still apply.
        let dialect = match context.dialect(dialect.name()) {
            Some(replaced) => dialect.with_extensions_of(replaced),
            None => dialect,
        };
        context.register(dialect);
    }
    for mut def in parts.into_iter().chain(included) {
        let is_new = |name: &str| context.op_name(name).def().is_none();
        def.ops = def.ops.iter().filter(|op| is_new(&op.name)).cloned().collect();
        def.patterns = def.patterns.iter().filter(|it| is_new(&it.source.name)).cloned().collect();
        context.supplement(Dialect::new(def, Default::default()));
    }
}

/// Generates a dialect from its spec: a typed struct for each op, type, attribute and enum, and a
/// struct named after the dialect, whose `dialect::<Hooks>()` is what a context registers. Unless
/// dialects are chosen, each [pass that the spec declares](crate::passes::DeclaredPass) gets a struct too.
///
/// The path counts from the crate's `Cargo.toml`. Editing the spec, or any file that it includes,
/// rebuilds the crate. A mistake in it is a compile error that shows the spec's line.
///
/// | option | meaning |
/// | --- | --- |
/// | `include = ["folder"]` | where includes are sought, after the spec's folder and before the prelude |
/// | `define = ["NAME"]` | macros for `#ifdef` |
/// | `dialect = ["name"]` | the dialects to generate; by default, those that have ops |
/// | `modules(name = crate::path)` | where another dialect or an interface is generated, so that getters use its types |
/// | `untranslated = "warn"` | `"allow"`, `"warn"` or `"deny"` C++ that nothing can evaluate |
///
/// A list of one needs no brackets.
#[macro_export]
macro_rules! include_op_defs {
    ($($arguments:tt)+) => {
        $crate::__generate!([$crate::rt] $($arguments)+);
    };
}
