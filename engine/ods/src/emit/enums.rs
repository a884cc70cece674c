//! Enums and sets of flags.

use opsmith_description::dialect::{EnumCase, EnumDef};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use super::docs::{self, About};
use super::names::{Item, Scope};
use super::{Code, Emitter, number};
use crate::prose;

impl Emitter<'_> {
    pub(super) fn enums(&self, code: &mut Code) {
        for (index, def) in self.dialect.enums.iter().enumerate() {
            let Some(name) = self.names.emitted_with(&Item::of_enum(def), self.dialect) else {
                continue;
            };
            let title = if def.flags.is_some() { "A set of flags" } else { "An enum" }.to_owned();
            let about = About { title, summary: &def.summary, description: "", place: &def.place };
            let attributes = self.item_attributes(name, &about);
            let emit = if def.flags.is_some() { flags } else { plain };
            emit(code, def, name, &attributes, &number(index));
        }
    }
}

fn case_docs(case: &EnumCase) -> TokenStream {
    docs::line(&format!("{}, with the value {}.", prose::code(&case.text), case.value))
}

fn plain(code: &mut Code, def: &EnumDef, name: &Ident, attributes: &TokenStream, index: &Literal) {
    let mut scope = Scope::without(&["ALL"]);
    let variants: Vec<_> = def.cases.iter().map(|case| scope.camel(&case.symbol)).collect();
    let docs = def.cases.iter().map(case_docs);
    code.add(
        quote! {
            #attributes
            #[allow(non_camel_case_types, clippy::enum_variant_names)]
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub enum #name { #(#docs #variants),* }
        },
        quote! {
            impl #name {
                /// Every case, in the order of the spec.
                pub const ALL: &'static [Self] = &[#(Self::#variants),*];
            }

            rt::typed_enum!(#name, description, #index);
        },
    );
}

fn flags(code: &mut Code, def: &EnumDef, name: &Ident, attributes: &TokenStream, index: &Literal) {
    let mut scope = Scope::default();
    let constants = def.cases.iter().map(|case| {
        let (docs, constant) = (case_docs(case), scope.shouty(&case.symbol));
        let value = Literal::u64_unsuffixed(case.value);
        quote!(#docs pub const #constant: Self = Self(#value);)
    });
    code.add(
        quote! {
            #attributes
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
            pub struct #name(u64);
        },
        quote! {
            #[allow(clippy::unreadable_literal)]
            impl #name { #(#constants)* }

            rt::typed_flags!(#name, description, #index);
        },
    );
}
