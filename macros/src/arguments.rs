//! The macro's arguments.

use opsmith_ods::{RustOptions, Untranslated};
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Ident, LitStr, Token, bracketed, parenthesized};

pub(crate) struct Arguments {
    pub(crate) runtime: TokenStream,
    pub(crate) spec: LitStr,
    pub(crate) include_dirs: Vec<String>,
    pub(crate) defines: Vec<String>,
    pub(crate) options: RustOptions,
}

impl Parse for Arguments {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let runtime;
        bracketed!(runtime in input);
        let mut arguments = Self {
            runtime: runtime.parse()?,
            spec: input.parse()?,
            include_dirs: Vec::new(),
            defines: Vec::new(),
            options: RustOptions::new(),
        };
        while !input.is_empty() {
            input.parse::<Token![,]>()?;
            if !input.is_empty() {
                arguments = arguments.with_option(input)?;
            }
        }
        Ok(arguments)
    }
}

impl Arguments {
    fn with_option(mut self, input: ParseStream<'_>) -> syn::Result<Self> {
        let key = Ident::parse_any(input)?;
        match &*key.to_string() {
            "include" => self.include_dirs.extend(strings(input)?),
            "define" => self.defines.extend(strings(input)?),
            "dialect" => {
                self.options = strings(input)?.into_iter().fold(self.options, RustOptions::dialect)
            }
            "untranslated" => self.options = self.options.untranslated(untranslated(input)?),
            "__hide_hook_names" => self.options = self.options.hide_hook_names(),
            "modules" => {
                let entries;
                parenthesized!(entries in input);
                for (name, path) in entries.parse_terminated(module, Token![,])? {
                    self.options = self.options.module(name, path);
                }
            }
            _ => {
                let known = "`include`, `define`, `dialect`, `modules` and `untranslated`";
                return Err(syn::Error::new(
                    key.span(),
                    format!("unknown option `{key}`; there are {known}"),
                ));
            }
        }
        Ok(self)
    }
}

/// `= "one"` or `= ["one", "two"]`.
fn strings(input: ParseStream<'_>) -> syn::Result<Vec<String>> {
    input.parse::<Token![=]>()?;
    if !input.peek(syn::token::Bracket) {
        return Ok(vec![input.parse::<LitStr>()?.value()]);
    }
    let items;
    bracketed!(items in input);
    Ok(items
        .parse_terminated(<LitStr as Parse>::parse, Token![,])?
        .iter()
        .map(LitStr::value)
        .collect())
}

fn untranslated(input: ParseStream<'_>) -> syn::Result<Untranslated> {
    input.parse::<Token![=]>()?;
    let choice: LitStr = input.parse()?;
    match &*choice.value() {
        "allow" => Ok(Untranslated::Allow),
        "warn" => Ok(Untranslated::Warn),
        "deny" => Ok(Untranslated::Deny),
        _ => Err(syn::Error::new(choice.span(), r#"expected "allow", "warn" or "deny""#)),
    }
}

/// `name = path`, where a name that is no identifier is quoted.
fn module(input: ParseStream<'_>) -> syn::Result<(String, String)> {
    let name = if input.peek(LitStr) {
        input.parse::<LitStr>()?.value()
    } else {
        Ident::parse_any(input)?.unraw().to_string()
    };
    input.parse::<Token![=]>()?;
    Ok((name, input.call(syn::Path::parse_mod_style)?.into_token_stream().to_string()))
}
