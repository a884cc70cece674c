//! Ties one implementation of a hook to what it is for.

use std::ptr;

use opsmith_description::dialect::DialectDef;

use super::table::{DataHooks, DialectHooks, Erased, OpHooks, TraitFn, WordFn};
use super::typed::{Data, Named, Op};
use super::{
    Canonicalize, Fold, InferTypes, Materialize, ParameterSyntax, ResultNames, Syntax, Verify,
    VerifyAttribute, VerifyParameters, VerifyRegions, VerifyTrait, Word,
};
use crate::rewrite::{NativeCall, NativeCallFn};
use crate::rt::Description;
use crate::semantics::{InferShapes, Kernel, KernelHook, ShapeHook};

/// One hook, ready to be registered.
///
/// A generated dialect's `dialect::<H>()` makes all that its spec declares. To supply only some,
/// list them for `with_hooks`: `Toy::with_hooks(&[Binding::verify::<MyHooks, AddOp>()])`.
#[derive(Clone, Copy, Debug)]
pub struct Binding(Target);

/// What a hook is for, and how it is put in its place.
#[derive(Clone, Copy, Debug)]
enum Target {
    Op(Description, usize, fn(&mut OpHooks)),
    Data(Description, usize, bool, fn(&mut DataHooks)),
    Interface(Description, usize, Erased),
    DataInterface(Description, usize, bool, Erased),
    Named(&'static str, Erased),
    Dialect(fn(&mut DialectHooks)),
}

impl Binding {
    const fn of_op<O: Op>(install: fn(&mut OpHooks)) -> Self {
        Self(Target::Op(O::DIALECT, O::INDEX, install))
    }

    const fn of_data<T: Data>(install: fn(&mut DataHooks)) -> Self {
        Self(Target::Data(T::DIALECT, T::INDEX, T::IS_TYPE, install))
    }

    /// `H`'s [`Verify`] for the op `O`.
    pub const fn verify<H: Verify<O>, O: Op>() -> Self {
        Self::of_op::<O>(|hooks| {
            hooks.verify = Some(|op, ir| H::verify(O::from_id_unchecked(op), ir))
        })
    }

    /// `H`'s [`VerifyRegions`] for the op `O`.
    pub const fn verify_regions<H: VerifyRegions<O>, O: Op>() -> Self {
        Self::of_op::<O>(|hooks| {
            hooks.verify_regions = Some(|op, ir| H::verify_regions(O::from_id_unchecked(op), ir));
        })
    }

    /// `H`'s [`Fold`] for the op `O`.
    pub const fn fold<H: Fold<O>, O: Op>() -> Self {
        Self::of_op::<O>(|hooks| {
            hooks.fold = Some(|op, ir, constants| H::fold(O::from_id_unchecked(op), ir, constants));
        })
    }

    /// `H`'s [`Canonicalize`] for the op `O`.
    pub const fn canonicalize<H: Canonicalize<O>, O: Op>() -> Self {
        Self::of_op::<O>(|hooks| {
            hooks.canonicalize = Some(|op, ir| H::canonicalize(O::from_id_unchecked(op), ir));
        })
    }

    /// `H`'s [`Syntax`] for the op `O`.
    pub const fn syntax<H: Syntax<O>, O: Op>() -> Self {
        Self::of_op::<O>(|hooks| {
            hooks.parse = Some(H::parse);
            hooks.print = Some(|op, printer| H::print(O::from_id_unchecked(op), printer));
            hooks.can_print = |op, ir| H::can_print(O::from_id_unchecked(op), ir);
        })
    }

    /// `H`'s [`InferTypes`] for the op `O`.
    pub const fn infer_types<H: InferTypes<O>, O: Op>() -> Self {
        Self::of_op::<O>(|hooks| hooks.infer_types = Some(H::infer_types))
    }

    /// `H`'s [`ResultNames`] for the op `O`.
    pub const fn result_names<H: ResultNames<O>, O: Op>() -> Self {
        Self::of_op::<O>(|hooks| {
            hooks.result_name =
                Some(|op, ir, index| H::result_name(O::from_id_unchecked(op), ir, index));
            hooks.argument_name =
                Some(|op, ir, value| H::argument_name(O::from_id_unchecked(op), ir, value));
        })
    }

    /// `H`'s [`InferShapes`] for the op `O`.
    pub const fn infer_shapes<H: InferShapes<O>, O: Op>() -> Self {
        Self::of_op::<O>(|hooks| {
            hooks.infer_shapes = Some(ShapeHook(|op, cx| H::infer(O::from_id_unchecked(op), cx)));
        })
    }

    /// `H`'s [`Kernel`] for the op `O`.
    pub const fn kernel<H: Kernel<O>, O: Op>() -> Self {
        Self::of_op::<O>(|hooks| {
            hooks.kernel = Some(KernelHook {
                lower: |op, cx| H::lower(O::from_id_unchecked(op), cx),
                emit: |op, cx| H::emit(O::from_id_unchecked(op), cx),
                obstacle: |op, ir| H::obstacle(O::from_id_unchecked(op), ir),
            });
        })
    }

    /// `H`'s [`VerifyParameters`] for the type or attribute `T`.
    pub const fn verify_parameters<H: VerifyParameters<T>, T: Data>() -> Self {
        Self::of_data::<T>(|hooks| {
            hooks.verify =
                Some(|instance| H::verify(&T::from_instance_unchecked(instance.clone())));
        })
    }

    /// `H`'s [`ParameterSyntax`] for the type or attribute `T`.
    pub const fn parameter_syntax<H: ParameterSyntax<T>, T: Data>() -> Self {
        Self::of_data::<T>(|hooks| {
            hooks.parse = Some(|parser| {
                Ok(H::parse(parser)?
                    .instance()
                    .map(|it| it.parameters().to_vec())
                    .unwrap_or_default())
            });
            hooks.print = Some(|instance, printer| {
                H::print(&T::from_instance_unchecked(instance.clone()), printer);
            });
        })
    }

    /// `H`'s [`VerifyTrait`] for the trait that `T` names.
    pub const fn verify_trait<H: VerifyTrait<T>, T: Named>() -> Self {
        Self::named::<T>(&const { H::verify as TraitFn })
    }

    /// `H`'s [`Word`] for the C++ word that `W` names.
    pub const fn word<H: Word<W>, W: Named>() -> Self {
        Self::named::<W>(&const { H::evaluate as WordFn })
    }

    /// `H`'s [`NativeCall`] for the call that `W` names.
    pub const fn native_call<H: NativeCall<W>, W: Named>() -> Self {
        Self::named::<W>(&const { H::call as NativeCallFn })
    }

    /// A hook that [`DialectHooks::named`] finds by `N`'s name and by its own type.
    pub(crate) const fn named<N: Named>(hook: Erased) -> Self {
        Self(Target::Named(N::NAME, hook))
    }

    /// `H`'s [`VerifyAttribute`] for the dialect `D`.
    pub const fn verify_attribute<H: VerifyAttribute<D>, D>() -> Self {
        Self(Target::Dialect(|hooks| hooks.verify_attribute = Some(H::verify_attribute)))
    }

    /// `H`'s [`Materialize`] for the dialect `D`.
    pub const fn materialize<H: Materialize<D>, D>() -> Self {
        Self(Target::Dialect(|hooks| hooks.materialize = Some(H::materialize)))
    }

    /// The methods of an interface for the op `O`. The type of the table tells the interface.
    #[doc(hidden)]
    pub const fn interface<O: Op>(methods: Erased) -> Self {
        Self(Target::Interface(O::DIALECT, O::INDEX, methods))
    }

    /// The methods of an interface for the type or attribute `T`.
    #[doc(hidden)]
    pub const fn data_interface<T: Data>(methods: Erased) -> Self {
        Self(Target::DataInterface(T::DIALECT, T::INDEX, T::IS_TYPE, methods))
    }
}

impl DialectHooks {
    pub(crate) fn bind(dialect: &DialectDef, bindings: &[Binding]) -> Self {
        let mut hooks = Self {
            ops: vec![OpHooks::NONE; dialect.ops.len()],
            types: vec![DataHooks::NONE; dialect.types.len()],
            attributes: vec![DataHooks::NONE; dialect.attributes.len()],
            ..Self::default()
        };
        for &Binding(target) in bindings {
            if let Target::Op(owner, ..)
            | Target::Data(owner, ..)
            | Target::Interface(owner, ..)
            | Target::DataInterface(owner, ..) = target
            {
                assert!(
                    ptr::eq(owner(), dialect),
                    "a hook for `{}` is bound in `{}`",
                    owner().name,
                    dialect.name
                );
            }
            match target {
                Target::Op(_, index, install) => install(&mut hooks.ops[index]),
                Target::Data(_, index, true, install) => install(&mut hooks.types[index]),
                Target::Data(_, index, false, install) => install(&mut hooks.attributes[index]),
                Target::Interface(_, index, methods) => hooks.interfaces.push((index, methods)),
                Target::DataInterface(_, index, is_type, methods) => {
                    hooks.data_interfaces.push((is_type, index, methods));
                }
                Target::Named(name, hook) => hooks.named.push((name, hook)),
                Target::Dialect(install) => install(&mut hooks),
            }
        }
        hooks.interfaces.sort_by_key(|&(index, _)| index);
        hooks
    }
}
