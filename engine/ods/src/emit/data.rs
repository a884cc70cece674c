//! The typed views of a dialect's types and attributes.

use opsmith_description::dialect::{DataDef, DataKind, ParameterDef};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::docs::{self, About};
use super::names::{Item, Scope};
use super::types::RustType;
use super::{Code, Emitter, number};
use crate::prose;

impl Emitter<'_> {
    pub(super) fn types_and_attributes(&self, code: &mut Code) {
        for (index, (def, name)) in self.named_types().enumerate() {
            self.data(code, def, name, index, ("type", '!', quote!(Type)));
        }
        for (index, (def, name)) in self.named_attributes().enumerate() {
            self.data(code, def, name, index, ("attribute", '#', quote!(Attribute)));
        }
    }

    pub(super) fn named_types(&self) -> impl Iterator<Item = (&DataDef, &Ident)> {
        let item = |def: &DataDef| Item::Type(self.dialect.name.to_string(), def.class.to_string());
        self.dialect.types.iter().map(move |def| (def, self.names.own(&item(def))))
    }

    pub(super) fn named_attributes(&self) -> impl Iterator<Item = (&DataDef, &Ident)> {
        let item =
            |def: &DataDef| Item::Attribute(self.dialect.name.to_string(), def.class.to_string());
        self.dialect.attributes.iter().map(move |def| (def, self.names.own(&item(def))))
    }

    fn data(
        &self,
        code: &mut Code,
        def: &DataDef,
        name: &Ident,
        index: usize,
        (noun, sigil, untyped): (&str, char, TokenStream),
    ) {
        let title = match &*def.mnemonic {
            "" => format!("A dialect's {noun} that has no syntax"),
            mnemonic => format!(
                "The {noun} {}",
                prose::code(&format!("{sigil}{}.{mnemonic}", self.dialect.name))
            ),
        };
        let about = About {
            title,
            summary: &def.summary,
            description: &def.description,
            place: &def.place,
        };
        let attributes = self.item_attributes(name, &about);
        let (runtime, index) = (&self.target.runtime, number(index));

        let mut scope = Scope::without(&["new", "cast"]);
        let names: Vec<_> =
            def.parameters.iter().map(|parameter| scope.snake(&parameter.name)).collect();
        let types: Vec<_> =
            def.parameters.iter().map(|parameter| self.parameter_type(parameter)).collect();
        let written = types.iter().map(|ty| &ty.written);
        let positions: Vec<_> = (0..names.len()).map(number).collect();
        let getters = def.parameters.iter().zip(&names).zip(&types).zip(&positions);
        let getters = getters.map(|(((parameter, name), RustType { read, .. }), position)| {
            let docs = docs::part("parameter", &parameter.name, &parameter.summary);
            quote! {
                #docs
                #[inline]
                #[must_use]
                pub fn #name(&self) -> #read { rt::parameter(self, #position) }
            }
        });
        let default = names
            .is_empty()
            .then(|| quote!(impl rt::Default for #name { fn default() -> Self { Self::new() } }));
        code.add(
            quote! {
                #attributes
                #[derive(Clone, Debug, PartialEq, Eq, Hash)]
                pub struct #name(#runtime::#untyped);
            },
            quote! {
                impl #name {
                    /// Makes one from its parameters. They are checked when the IR is verified.
                    #[must_use]
                    pub fn new(#(#names: #written),*) -> Self {
                        rt::Parameters::of::<Self>() #(.with(#names))* .finish()
                    }
                    #(#getters)*
                }

                #default

                rt::typed_data!(#name, #untyped, description, #index);
            },
        );
    }

    fn parameter_type(&self, parameter: &ParameterDef) -> RustType {
        let ty = match &parameter.kind {
            // Without a context, another dialect's attribute cannot be made from its enum.
            DataKind::EnumAttribute(_, class) => {
                self.rust_type(&DataKind::DialectAttribute(class.clone()))
            }
            kind => self.rust_type(kind),
        };
        if parameter.may_be_absent() && !matches!(parameter.kind, DataKind::Optional(_)) {
            ty.optional()
        } else {
            ty
        }
    }
}
