//! From descriptions to Rust: a packed description, and typed views whose methods are one call each.
//!
//! The public items stand in the caller's scope. Everything else is inside one anonymous constant,
//! where `rt` names the runtime. Emitting cannot fail.

mod builder;
mod data;
mod dialect;
mod docs;
mod enums;
mod interface;
mod names;
mod op;
mod pass;
mod table;
mod types;

use std::path::Path;

use opsmith_description::dialect::DialectDef;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use self::names::Names;
use crate::{Spec, read};

/// What to emit, and how it finds what it needs.
pub(crate) struct Target<'a> {
    pub(crate) spec: &'a Spec,
    pub(crate) dialects: Vec<&'a read::Dialect>,
    pub(crate) passes: &'a [read::Pass],
    /// The absolute path of `ir::rt`.
    pub(crate) runtime: TokenStream,
    /// The modules in which other dialects are emitted.
    pub(crate) modules: Vec<(String, TokenStream)>,
    /// The folder from which places are named.
    pub(crate) root: &'a Path,
    pub(crate) hides_hook_names: bool,
}

impl Target<'_> {
    fn defs(&self) -> impl Iterator<Item = &DialectDef> {
        self.dialects.iter().map(|dialect| &dialect.def)
    }
}

/// Code in two parts.
#[derive(Default)]
struct Code {
    /// Public items.
    items: TokenStream,
    /// Their `impl` blocks.
    impls: TokenStream,
}

impl Code {
    fn add(&mut self, items: TokenStream, impls: TokenStream) {
        self.items.extend(items);
        self.impls.extend(impls);
    }
}

/// Emits one dialect.
struct Emitter<'a> {
    target: &'a Target<'a>,
    names: &'a Names,
    dialect: &'a DialectDef,
}

pub(crate) fn rust(target: &Target<'_>) -> TokenStream {
    let names = Names::new(target);
    let runtime = &target.runtime;
    let mut all = pass::passes(target);
    for read::Dialect { def: dialect, interfaces, .. } in &target.dialects {
        let emitter = Emitter { target, names: &names, dialect };
        let mut code = Code::default();
        emitter.dialect(&mut code);
        emitter.enums(&mut code);
        emitter.types_and_attributes(&mut code);
        emitter.interfaces(&mut code, interfaces);
        emitter.ops(&mut code);
        let (Code { items, impls }, description) = (code, table::description(dialect, target.root));
        // These lints judge names, prose and sizes, which are the spec's choice.
        all.extend(quote! {
            #items

            #[allow(
                dead_code,
                rustdoc::bare_urls,
                clippy::doc_markdown,
                clippy::extra_unused_type_parameters,
                clippy::fn_params_excessive_bools,
                clippy::len_without_is_empty,
                clippy::many_single_char_names,
                clippy::new_ret_no_self,
                clippy::should_implement_trait,
                clippy::similar_names,
                clippy::too_many_arguments,
                clippy::too_many_lines,
                clippy::wrong_self_convention
            )]
            const _: () = {
                use #runtime as rt;

                #impls

                #description
            };
        });
    }
    all
}

impl Emitter<'_> {
    /// The attributes of a public item that the spec describes.
    fn item_attributes(&self, name: &Ident, about: &docs::About<'_>) -> TokenStream {
        let docs = docs::item(about, self.target.root);
        let lints = name_lints(name);
        quote!(#docs #[allow(#lints, rustdoc::all, clippy::doc_markdown)])
    }
}

/// The lints to allow on a public item: a program need not use all of a dialect.
fn name_lints(name: &Ident) -> TokenStream {
    let spelled = name.to_string();
    let odd = spelled.contains('_') || spelled.starts_with(char::is_lowercase);
    if odd { quote!(dead_code, non_camel_case_types) } else { quote!(dead_code) }
}

fn number(index: usize) -> Literal {
    Literal::usize_unsuffixed(index)
}
