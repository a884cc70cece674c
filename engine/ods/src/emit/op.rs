//! The typed view of an op.

use opsmith_description::dialect::{
    Arity, AttributeDef, DataKind, DerivedKind, OpDef, Role, ValueDef,
};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::docs::{self, About};
use super::names::{Item, Scope};
use super::types::RustType;
use super::{Code, Emitter, number};
use crate::prose;

/// The names of the getters of an op's parts, which its builder's parameters share.
pub(super) struct PartNames {
    pub(super) operands: Vec<Ident>,
    pub(super) attributes: Vec<Ident>,
    pub(super) results: Vec<Ident>,
    pub(super) regions: Vec<Ident>,
    pub(super) successors: Vec<Ident>,
}

impl PartNames {
    fn new(op: &OpDef, scope: &mut Scope) -> Self {
        let mut groups = |groups: &[ValueDef], noun: &str| -> Vec<Ident> {
            let name = |(index, group): (usize, &ValueDef)| match (&*group.name, groups.len()) {
                ("", 1) if group.arity == Arity::Variadic => scope.snake(&format!("{noun}s")),
                ("", 1) => scope.snake(noun),
                ("", _) => scope.snake(&format!("{noun}_{index}")),
                (name, _) => scope.snake(name),
            };
            groups.iter().enumerate().map(name).collect()
        };
        Self {
            operands: groups(&op.operands, "operand"),
            results: groups(&op.results, "result"),
            regions: groups(&op.regions, "region"),
            successors: groups(&op.successors, "successor"),
            attributes: op
                .attributes
                .iter()
                .map(|attribute| scope.snake(&attribute.name))
                .collect(),
        }
    }
}

impl Emitter<'_> {
    pub(super) fn ops(&self, code: &mut Code) {
        for (index, op) in self.dialect.ops.iter().enumerate() {
            self.op(code, index, op);
        }
    }

    fn op(&self, code: &mut Code, index: usize, op: &OpDef) {
        let name = self.names.own(&Item::Op(op.name.to_string()));
        let title = format!("The op {}", prose::code(&op.name));
        let about =
            About { title, summary: &op.summary, description: &op.description, place: &op.place };
        let attributes = self.item_attributes(name, &about);
        let (runtime, full_name, index) = (&self.target.runtime, &*op.name, number(index));

        let mut scope = Scope::without(&["build", "builder"]);
        let names = PartNames::new(op, &mut scope);
        let mut methods = self.builders(code, op, &names);
        methods.extend(self.groups("operand", &op.operands, &names.operands));
        methods.extend(self.groups("result", &op.results, &names.results));
        methods.extend(self.groups("region", &op.regions, &names.regions));
        methods.extend(self.groups("successor", &op.successors, &names.successors));
        methods.extend(derived(op, &mut scope));
        for (slot, (attribute, getter)) in op.attributes.iter().zip(&names.attributes).enumerate() {
            if attribute.role != Role::SegmentSizes {
                methods.extend(self.accessors(slot, attribute, getter, &mut scope));
            }
        }
        methods.extend(operand_setters(op, &names, &mut scope));
        code.add(
            quote! {
                #attributes
                #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
                pub struct #name(#runtime::OpId);
            },
            quote! {
                impl rt::Op for #name {
                    const NAME: &'static str = #full_name;
                    const DIALECT: rt::Description = description;
                    const INDEX: usize = #index;
                    #[inline]
                    fn id(self) -> rt::OpId { self.0 }
                    #[inline]
                    fn from_id_unchecked(id: rt::OpId) -> Self { Self(id) }
                }

                impl #name { #methods }
            },
        );
    }

    /// The getters of operands, results, regions or successors.
    fn groups(&self, noun: &str, groups: &[ValueDef], names: &[Ident]) -> TokenStream {
        let member = match noun {
            "region" => quote!(rt::RegionId),
            "successor" => quote!(rt::BlockId),
            _ => quote!(rt::Value),
        };
        let getter = |(index, (group, name)): (usize, (&ValueDef, &Ident))| {
            let (function, ty) = match group.arity {
                Arity::Single => (noun.to_owned(), member.clone()),
                Arity::Optional => (format!("optional_{noun}"), quote!(rt::Option<#member>)),
                Arity::Variadic => (format!("{noun}s"), quote!(&[#member])),
                Arity::VariadicOfVariadic(_) => {
                    (format!("nested_{noun}s"), quote!(rt::Vec<&[#member]>))
                }
            };
            let said = if group.summary.is_empty() {
                &self.dialect[group.constraint].summary
            } else {
                &group.summary
            };
            let what = function.replace('_', " ");
            let docs = docs::part(&what, &group.name, said);
            let (function, index) = (quote::format_ident!("{function}"), number(index));
            quote! {
                #docs
                #[inline]
                #[must_use]
                pub fn #name(self, ir: &rt::Ir) -> #ty { rt::#function(ir, self.0, #index) }
            }
        };
        groups.iter().zip(names).enumerate().map(getter).collect()
    }

    /// The type of an attribute's getter and setter.
    fn slot_type(&self, attribute: &AttributeDef) -> RustType {
        let ty = self.rust_type(&attribute.kind);
        let may_be_absent = attribute.optional && attribute.default.is_none();
        if may_be_absent && attribute.kind != DataKind::Unit { ty.optional() } else { ty }
    }

    fn accessors(
        &self,
        slot: usize,
        attribute: &AttributeDef,
        getter: &Ident,
        scope: &mut Scope,
    ) -> TokenStream {
        let RustType { read, written } = self.slot_type(attribute);
        let what = if attribute.role == Role::Property { "property" } else { "attribute" };
        let said = if attribute.summary.is_empty() {
            &self.dialect[attribute.constraint].summary
        } else {
            &attribute.summary
        };
        let docs = docs::part(what, &attribute.name, said);
        let setter_docs = docs::line(&format!("Sets {}.", prose::code(&attribute.name)));
        let (setter, slot) = (setter_name(getter, scope), number(slot));
        quote! {
            #docs
            #[inline]
            #[must_use]
            pub fn #getter(self, ir: &rt::Ir) -> #read { rt::attribute(ir, self.0, #slot) }
            #setter_docs
            #[inline]
            pub fn #setter(self, ir: &mut rt::Ir, value: #written) { rt::set_attribute(ir, self.0, #slot, value); }
        }
    }
}

fn setter_name(getter: &Ident, scope: &mut Scope) -> Ident {
    scope.snake(&format!("set_{}", getter.to_string().trim_start_matches("r#")))
}

/// The type in which a group of operands is given.
pub(super) fn given_operands(arity: Arity) -> TokenStream {
    match arity {
        Arity::Single => quote!(rt::Value),
        Arity::Optional => quote!(rt::Option<rt::Value>),
        Arity::Variadic => quote!(&[rt::Value]),
        Arity::VariadicOfVariadic(_) => quote!(&[&[rt::Value]]),
    }
}

fn operand_setters(op: &OpDef, names: &PartNames, scope: &mut Scope) -> TokenStream {
    let setter = |(index, (group, getter)): (usize, (&ValueDef, &Ident))| {
        let (name, ty, index) =
            (setter_name(getter, scope), given_operands(group.arity), number(index));
        let docs = docs::line(&format!("Replaces `{getter}`."));
        quote! {
            #docs
            #[inline]
            pub fn #name(self, ir: &mut rt::Ir, value: #ty) { rt::set_operands(ir, self.0, #index, value); }
        }
    };
    op.operands.iter().zip(&names.operands).enumerate().map(setter).collect()
}

fn derived(op: &OpDef, scope: &mut Scope) -> TokenStream {
    let mut getters = TokenStream::new();
    for (index, derived) in op.derived.iter().enumerate() {
        let (function, ty, what) = match derived.kind {
            DerivedKind::ElementType => {
                (quote!(element_type), quote!(rt::Type), "the element type of")
            }
            DerivedKind::Count => (quote!(count), quote!(usize), "the number of values in"),
            DerivedKind::ElementTypes => {
                (quote!(element_types), quote!(rt::Vec<rt::Type>), "the element types of")
            }
            DerivedKind::Shapes => {
                (quote!(shapes), quote!(rt::Vec<rt::Option<&[i64]>>), "the shapes of")
            }
            DerivedKind::Untranslated => continue,
        };
        let of = derived
            .of
            .iter()
            .filter_map(|&part| op.group(part))
            .map(|group| prose::code(&group.name));
        let said = format!("{what} {}", of.collect::<Vec<_>>().join(", "));
        let docs = docs::part("derived attribute", &derived.name, &said);
        let (name, index) = (scope.snake(&derived.name), number(index));
        getters.extend(quote! {
            #docs
            #[inline]
            #[must_use]
            pub fn #name(self, ir: &rt::Ir) -> #ty { rt::#function(ir, self.0, #index) }
        });
    }
    getters
}
