//! Writes a description, packed.

use std::path::Path;

use opsmith_description::dialect::DialectDef;
use opsmith_description::packed::{VERSION, pack};
use opsmith_diagnostics::Place;
use proc_macro2::{Literal, TokenStream};
use quote::quote;

/// `fn description`, which unpacks it on the first call.
pub(super) fn description(dialect: &DialectDef, root: &Path) -> TokenStream {
    let (numbers, texts) = pack(dialect, &|place| file_name(place, root));
    let numbers = Literal::byte_string(&numbers);
    quote! {
        const _: () = rt::check_version(#VERSION);

        static DESCRIPTION: rt::LazyLock<rt::DialectDef> =
            rt::LazyLock::new(|| rt::unpack(#numbers, #texts));

        #[inline]
        fn description() -> &'static rt::DialectDef { &DESCRIPTION }
    }
}

/// How a place's file is named in generated code: from `root` if it is below it, with `/`.
pub(super) fn file_name(place: &Place, root: &Path) -> String {
    let path = Path::new(&*place.file);
    let relative = path.strip_prefix(root).unwrap_or(path);
    relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
