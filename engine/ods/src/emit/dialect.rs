//! The dialect itself: its registration, the enum of its ops, and the names of its hooks.

use opsmith_description::dialect::{Hook, TraitDef};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::docs::{self, About};
use super::names::{Item, Scope};
use super::{Code, Emitter, name_lints, number};
use crate::{needs, prose};

/// One hook that the spec declares: the bound on `H`, and the expression that binds it.
type Need = (TokenStream, TokenStream);

impl Emitter<'_> {
    pub(super) fn dialect(&self, code: &mut Code) {
        let def = self.dialect;
        let name = self.names.own(&Item::Dialect(def.name.to_string()));
        let title = format!("The dialect {}", prose::code(&def.name));
        let about = About {
            title,
            summary: &def.summary,
            description: &def.description,
            place: &def.place,
        };
        let attributes = self.item_attributes(name, &about);
        let (bounds, bindings): (Vec<_>, Vec<_>) = self.needs(code, name).into_iter().unzip();
        let spelled = &*def.name;
        code.add(
            quote! {
                #attributes
                #[derive(Clone, Copy, Debug)]
                pub struct #name;
            },
            quote! {
                impl #name {
                    /// The prefix of the dialect's names.
                    pub const NAME: &'static str = #spelled;

                    /// The dialect, with the hooks that `H` implements. Where the spec declares
                    /// none, `H` may be `()`.
                    #[must_use]
                    pub fn dialect<H>() -> rt::Dialect where #(H: #bounds,)* {
                        rt::dialect(description(), const { &[#(#bindings),*] })
                    }

                    /// The dialect without hooks. What they would check passes unchecked.
                    #[must_use]
                    pub fn partial() -> rt::Dialect { rt::dialect(description(), &[]) }

                    /// The dialect with just these hooks.
                    ///
                    /// # Panics
                    /// If one is for another dialect.
                    #[must_use]
                    pub fn with_hooks(hooks: &[rt::Binding]) -> rt::Dialect { rt::dialect(description(), hooks) }
                }
            },
        );
        self.any_op(code);
    }

    fn needs(&self, code: &mut Code, dialect: &Ident) -> Vec<Need> {
        let need = |(bound, binder): Need, subject: &Ident| {
            (quote!(rt::#bound<#subject>), quote!(rt::Binding::#binder::<H, #subject>()))
        };
        let mut all: Vec<Need> =
            self.dialect.hooks.iter().map(|&hook| need(hook_names(hook), dialect)).collect();
        for (def, name) in self.named_types().chain(self.named_attributes()) {
            all.extend(def.hooks.iter().map(|&hook| match hook {
                Hook::Syntax => need((quote!(ParameterSyntax), quote!(parameter_syntax)), name),
                _ => need((quote!(VerifyParameters), quote!(verify_parameters)), name),
            }));
            all.extend(self.interface_needs(&def.traits, name));
        }
        for op in &self.dialect.ops {
            let name = self.names.own(&Item::Op(op.name.to_string()));
            all.extend(op.hooks.iter().map(|&hook| need(hook_names(hook), name)));
            all.extend(self.interface_needs(&op.traits, name));
        }
        for name in needs::directives(self.dialect) {
            let about = format!("Names the hook for {}.", prose::code(&format!("custom<{name}>")));
            let marker = self.marker(code, &Item::Directive(name.to_owned()), name, &about);
            let is_here = self.names.emitted_with(&Item::Directive(name.to_owned()), self.dialect);
            if is_here.is_some() && !needs::needs_directive(self.dialect, name) {
                code.impls.extend(quote!(impl rt::Standard for #marker {}));
            }
            all.push(need((quote!(Directive), quote!(directive)), marker));
        }
        for name in needs::words(self.dialect) {
            let about = format!("Names the hook for the C++ word {}.", prose::code(name));
            let marker = self.marker(code, &Item::Word(name.to_owned()), name, &about);
            all.push(need((quote!(Word), quote!(word)), marker));
        }
        for name in needs::native_calls(self.dialect) {
            let about = format!("Names the hook for the native call {}.", prose::code(name));
            let marker = self.marker(code, &Item::NativeCall(name.to_owned()), name, &about);
            all.push(need((quote!(NativeCall), quote!(native_call)), marker));
        }
        for name in &self.dialect.verified_traits {
            let about = format!("Names the hook for the trait {}.", prose::code(name));
            let marker = self.marker(code, &Item::Trait(name.to_string()), name, &about);
            all.push(need((quote!(VerifyTrait), quote!(verify_trait)), marker));
        }
        all
    }

    /// The hooks of the interfaces among `traits`, for the op, type or attribute `name`.
    fn interface_needs(&self, traits: &[TraitDef], name: &Ident) -> Vec<Need> {
        let need = |interface: &str| {
            let view = self.names.path(&Item::Interface(interface.to_owned()))?;
            let hooks = self.names.path(&Item::InterfaceHooks(interface.to_owned()))?;
            Some((quote!(#hooks<#name>), quote!(#view::binding::<H, #name>())))
        };
        traits.iter().filter_map(TraitDef::name).filter_map(need).collect()
    }

    /// A type that stands for a name in the spec.
    fn marker(&self, code: &mut Code, item: &Item, spelled: &str, about: &str) -> &Ident {
        if let Some(name) = self.names.emitted_with(item, self.dialect) {
            let (docs, lints) = (docs::line(about), name_lints(name));
            let hidden = self.target.hides_hook_names.then(|| quote!(#[doc(hidden)]));
            code.add(
                quote!(#docs #hidden #[allow(#lints)] #[derive(Clone, Copy, Debug)] pub struct #name;),
                quote!(impl rt::Named for #name { const NAME: &'static str = #spelled; }),
            );
        }
        self.names.own(item)
    }

    fn any_op(&self, code: &mut Code) {
        let ops = &self.dialect.ops;
        if ops.is_empty() {
            return;
        }
        let name = self.names.own(&Item::AnyOp(self.dialect.name.to_string()));
        let types: Vec<_> =
            ops.iter().map(|op| self.names.own(&Item::Op(op.name.to_string()))).collect();
        let mut scope = Scope::default();
        let stems = ops.iter().map(|op| {
            op.class.strip_suffix("Op").filter(|stem| !stem.is_empty()).unwrap_or(&op.class)
        });
        let variants: Vec<_> = stems.map(|stem| scope.class(stem)).collect();
        let variant_docs = ops.iter().map(|op| docs::line(&prose::code(&op.name)));
        let indices = (0..ops.len()).map(number);
        let docs =
            docs::line(&format!("Any op of {}, to `match` on.", prose::code(&self.dialect.name)));
        code.add(
            quote! {
                #docs
                #[allow(dead_code, non_camel_case_types, clippy::enum_variant_names, clippy::upper_case_acronyms)]
                #[derive(Clone, Copy, Debug)]
                #[non_exhaustive]
                pub enum #name { #(#variant_docs #variants(#types)),* }
            },
            quote! {
                impl #name {
                    /// The typed view of `op`, if it belongs to this dialect.
                    #[inline]
                    #[must_use]
                    pub fn cast(ir: &rt::Ir, op: rt::OpId) -> rt::Option<Self> {
                        match rt::index_in(ir, op, description())? {
                            #(#indices => rt::Option::Some(Self::#variants(#types(op))),)*
                            _ => rt::Option::None,
                        }
                    }
                }
            },
        );
    }
}

/// The trait of a hook of an op or a dialect, and the function that binds it.
fn hook_names(hook: Hook) -> Need {
    match hook {
        Hook::Verify => (quote!(Verify), quote!(verify)),
        Hook::VerifyRegions => (quote!(VerifyRegions), quote!(verify_regions)),
        Hook::Fold => (quote!(Fold), quote!(fold)),
        Hook::Canonicalize => (quote!(Canonicalize), quote!(canonicalize)),
        Hook::Syntax => (quote!(Syntax), quote!(syntax)),
        Hook::InferTypes => (quote!(InferTypes), quote!(infer_types)),
        Hook::ResultNames => (quote!(ResultNames), quote!(result_names)),
        Hook::InferShapes => (quote!(InferShapes), quote!(infer_shapes)),
        Hook::Kernel => (quote!(Kernel), quote!(kernel)),
        Hook::VerifyAttribute => (quote!(VerifyAttribute), quote!(verify_attribute)),
        Hook::Materialize => (quote!(Materialize), quote!(materialize)),
    }
}
