//! The registered dialects, and the names of their ops.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use opsmith_compute::Library;
use opsmith_description::dialect::{DataDef, DataKind, DialectDef, Hook, OpDef, Role};
use opsmith_diagnostics::Diagnostic;

use crate::hooks::{DataHooks, DialectHooks, OpHooks};
use crate::semantics::Programs;
use crate::{Attribute, Definition, DialectRef, Trait};

/// A dialect's description together with its hooks. It is cheap to clone.
#[derive(Clone)]
pub struct Dialect {
    parts: Arc<DialectParts>,
    allows_unknown_ops: bool,
    extensions: Option<Arc<Vec<Arc<dyn Any + Send + Sync>>>>,
}

struct DialectParts {
    def: DialectRef,
    hooks: DialectHooks,
    /// For each op, the default of each slot. They are built when the op is first used, so that
    /// registering costs next to nothing.
    defaults: Vec<OnceLock<Vec<Option<Attribute>>>>,
    /// For each op, what its spec says in the `compute` language. It is read on first use too.
    programs: Vec<OnceLock<Result<Box<Programs>, Diagnostic>>>,
    library: OnceLock<Library>,
}

impl Dialect {
    /// Pairs a description with its hooks.
    #[doc(hidden)]
    pub fn new(def: impl Into<DialectRef>, hooks: DialectHooks) -> Self {
        let def = def.into();
        let defaults = (0..def.ops.len()).map(|_| OnceLock::new()).collect();
        let programs = (0..def.ops.len()).map(|_| OnceLock::new()).collect();
        let parts =
            Arc::new(DialectParts { def, hooks, defaults, programs, library: OnceLock::new() });
        let dialect = Self { parts, allows_unknown_ops: false, extensions: None };
        crate::print::remembered::remember(&dialect);
        dialect
    }

    /// Accepts ops with this dialect's prefix that it does not define, in the generic form.
    #[must_use]
    pub fn allowing_unknown_ops(self) -> Self {
        Self { allows_unknown_ops: true, ..self }
    }

    /// Attaches something that comes with the dialect, such as a pass or a front end. Whoever knows
    /// its type finds it with [`Context::extensions`].
    #[must_use]
    pub fn with_extension(mut self, extension: impl Any + Send + Sync) -> Self {
        Arc::make_mut(self.extensions.get_or_insert_default()).push(Arc::new(extension));
        self
    }

    /// Takes over the extensions of `other`, in place of its own.
    #[must_use]
    pub fn with_extensions_of(self, other: &Self) -> Self {
        Self { extensions: other.extensions.clone(), ..self }
    }

    /// The prefix of its ops' names.
    pub fn name(&self) -> &str {
        &self.def().name
    }

    /// Its description.
    #[inline]
    pub fn def(&self) -> &DialectRef {
        &self.parts.def
    }

    /// Its hooks.
    #[inline]
    #[doc(hidden)]
    pub fn hooks(&self) -> &DialectHooks {
        &self.parts.hooks
    }

    /// The name of the op at `index` in the description.
    ///
    /// # Panics
    /// If there is no such op.
    #[doc(hidden)]
    pub fn op_name(&self, index: usize) -> OpName {
        assert!(index < self.def().ops.len(), "`{}` has no op number {index}", self.name());
        OpName(Name::Registered(self.clone(), index as u32))
    }

    fn find(&self, is_type: bool, wanted: impl Fn(&DataDef) -> bool) -> Option<Definition> {
        let def = self.def();
        Some(if is_type {
            Definition::of_type(def.clone(), def.types.iter().position(wanted)?)
        } else {
            Definition::of_attribute(def.clone(), def.attributes.iter().position(wanted)?)
        })
    }
}

impl fmt::Debug for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Dialect").field(&self.name()).finish()
    }
}

/// The dialects that IR may use. It is cheap to clone, and a change does not reach the clones.
#[derive(Clone, Debug, Default)]
pub struct Context {
    /// Of several with one name, the first that defines a thing counts.
    dialects: Arc<Vec<Dialect>>,
    allows_unregistered: bool,
    extensions: Option<Arc<Vec<Arc<dyn Any + Send + Sync>>>>,
}

impl Context {
    /// A context with no dialect, not even `builtin`.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a dialect, in place of any of the same name.
    pub fn register(&mut self, dialect: Dialect) -> &mut Self {
        Arc::make_mut(&mut self.dialects).retain(|other| other.name() != dialect.name());
        self.supplement(dialect)
    }

    /// [`register`](Self::register), for building a context in one expression.
    #[must_use]
    pub fn with(mut self, dialect: Dialect) -> Self {
        self.register(dialect);
        self
    }

    /// Adds what `dialect` defines and a registered dialect of the same name does not.
    #[doc(hidden)]
    pub fn supplement(&mut self, dialect: Dialect) -> &mut Self {
        Arc::make_mut(&mut self.dialects).push(dialect);
        self
    }

    /// Sets whether ops, types and attributes of unknown dialects are accepted, unchecked.
    pub fn allow_unregistered(&mut self, allow: bool) -> &mut Self {
        self.allows_unregistered = allow;
        self
    }

    /// Whether ops, types and attributes of unknown dialects are accepted.
    pub fn allows_unregistered(&self) -> bool {
        self.allows_unregistered
    }

    /// Every dialect, in the order of registration.
    pub fn dialects(&self) -> &[Dialect] {
        &self.dialects
    }

    /// Attaches something that comes with no dialect, as [`Dialect::with_extension`] would.
    #[must_use]
    pub fn with_extension(mut self, extension: impl Any + Send + Sync) -> Self {
        Arc::make_mut(self.extensions.get_or_insert_default()).push(Arc::new(extension));
        self
    }

    /// The [extensions](Dialect::with_extension) of type `T`: the dialects', in the order of
    /// registration, and then its own.
    pub fn extensions<T: Any>(&self) -> impl Iterator<Item = &T> {
        let all = self.dialects.iter().filter_map(|dialect| dialect.extensions.as_deref());
        all.chain(self.extensions.as_deref())
            .flatten()
            .filter_map(|extension| extension.downcast_ref())
    }

    /// The dialect called `name`.
    pub fn dialect(&self, name: &str) -> Option<&Dialect> {
        self.dialects.iter().find(|dialect| dialect.name() == name)
    }

    /// The dialect that was registered with this very description.
    #[doc(hidden)]
    pub fn dialect_of(&self, def: &DialectDef) -> Option<&Dialect> {
        self.dialects.iter().find(|dialect| std::ptr::eq(&**dialect.def(), def))
    }

    fn named<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a Dialect> {
        self.dialects.iter().filter(move |dialect| dialect.name() == name)
    }

    /// The op with this full name. If no dialect defines it, the name is an unregistered one.
    pub fn op_name(&self, name: &str) -> OpName {
        self.named(prefix(name))
            .find_map(|dialect| Some(dialect.op_name(dialect.def().op_index(name)?)))
            .unwrap_or_else(|| OpName(Name::Unregistered(name.into())))
    }

    /// The type that is written `!dialect.mnemonic`.
    #[doc(hidden)]
    pub fn find_type(&self, dialect: &str, mnemonic: &str) -> Option<Definition> {
        self.named(dialect).find_map(|it| it.find(true, |def| def.mnemonic == mnemonic))
    }

    /// The attribute that is written `#dialect.mnemonic`.
    #[doc(hidden)]
    pub fn find_attribute(&self, dialect: &str, mnemonic: &str) -> Option<Definition> {
        self.named(dialect).find_map(|it| it.find(false, |def| def.mnemonic == mnemonic))
    }

    /// The type or attribute of a dialect by the name of its class, such as `PairType`.
    #[doc(hidden)]
    pub fn find_class(&self, dialect: &str, class: &str) -> Option<Definition> {
        let is_wanted = |def: &DataDef| def.class == class;
        self.named(dialect).find_map(|it| it.find(true, is_wanted).or(it.find(false, is_wanted)))
    }

    /// The hooks of a type or attribute, if its dialect is registered.
    #[doc(hidden)]
    pub fn data_hooks(&self, definition: &Definition) -> Option<&DataHooks> {
        self.named(&definition.dialect().name).find_map(|dialect| {
            let is_type = definition.is_type();
            let own = dialect.find(is_type, |def| def.class == definition.def().class)?;
            Some(dialect.hooks().data(&own))
        })
    }

    /// The default of each slot of such ops. It is built once.
    #[doc(hidden)]
    pub fn defaults<'a>(&self, name: &'a OpName) -> &'a [Option<Attribute>] {
        let Some((dialect, index)) = name.registration() else { return &[] };
        let def = &dialect.def().ops[index];
        dialect.parts.defaults[index].get_or_init(|| {
            let build = |slot: &opsmith_description::dialect::AttributeDef| {
                let (dialect, default) = (dialect.def(), slot.default.as_ref()?);
                let value = crate::constraint::build_default(self, dialect, &slot.kind, default);
                // A property always has a value, which the slot holds as the generic form shows it.
                match (slot.role, &slot.kind) {
                    (Role::Property, DataKind::Unit) => value.or(Some(Attribute::bool(false))),
                    (Role::Property, DataKind::Optional(_)) => Some(Attribute::array(value)),
                    _ => value,
                }
            };
            def.attributes.iter().map(build).collect()
        })
    }

    /// Refuses an op that no dialect defines, unless such ops are allowed.
    pub(crate) fn admit(&self, name: &OpName) -> Result<(), Diagnostic> {
        if name.def().is_some() {
            return Ok(());
        }
        let prefix = name.dialect_name();
        if self.dialect(prefix).is_none() {
            let error = || self.unknown_dialect(&format!("op `{name}`"), prefix);
            return if self.allows_unregistered { Ok(()) } else { Err(error()) };
        }
        if self.named(prefix).any(|dialect| dialect.allows_unknown_ops) {
            return Ok(());
        }
        Err(self.unknown_op(name.as_str()))
    }

    pub(crate) fn unknown_op(&self, name: &str) -> Diagnostic {
        let ops = self.dialects.iter().flat_map(|dialect| &dialect.def().ops);
        Diagnostic::error(format!("unknown op `{name}`")).suggest(name, ops.map(|op| &*op.name))
    }

    pub(crate) fn unknown_dialect(&self, subject: &str, dialect: &str) -> Diagnostic {
        Diagnostic::error(format!("{subject} is of the unregistered dialect `{dialect}`"))
            .suggest(dialect, self.dialects.iter().map(Dialect::name))
            .note("load its spec with `--spec`, or pass `--allow-unregistered-dialect`")
    }
}

fn prefix(name: &str) -> &str {
    name.split_once('.').map_or(name, |(prefix, _)| prefix)
}

/// The kind of an op: its name and, if it is registered, its description and hooks.
#[derive(Clone)]
pub struct OpName(Name);

#[derive(Clone)]
enum Name {
    Registered(Dialect, u32),
    Unregistered(Arc<str>),
}

impl OpName {
    /// The full name, such as `func.call`.
    pub fn as_str(&self) -> &str {
        match &self.0 {
            Name::Registered(dialect, index) => &dialect.def().ops[*index as usize].name,
            Name::Unregistered(name) => name,
        }
    }

    /// The part of the name before the first dot.
    pub fn dialect_name(&self) -> &str {
        prefix(self.as_str())
    }

    /// The dialect that defines the op, and the op's position in its description.
    #[inline]
    #[doc(hidden)]
    pub fn registration(&self) -> Option<(&Dialect, usize)> {
        let Name::Registered(dialect, index) = &self.0 else { return None };
        Some((dialect, *index as usize))
    }

    /// The dialect that defines the op.
    #[inline]
    pub fn dialect(&self) -> Option<&Dialect> {
        self.registration().map(|(dialect, _)| dialect)
    }

    /// The op's description.
    #[inline]
    pub fn def(&self) -> Option<&OpDef> {
        self.registration().map(|(dialect, index)| &dialect.def().ops[index])
    }

    /// The op's hooks.
    #[inline]
    #[doc(hidden)]
    pub fn hooks(&self) -> Option<&OpHooks> {
        self.registration().map(|(dialect, index)| dialect.hooks().op(index))
    }

    /// Whether the op is registered and has this trait or interface.
    #[inline]
    pub fn has(&self, wanted: Trait) -> bool {
        self.def().is_some_and(|def| def.has(wanted))
    }

    /// Whether the op is registered and has the native trait or interface of this C++ name.
    pub fn has_trait(&self, name: &str) -> bool {
        self.def().is_some_and(|def| def.has_trait(name))
    }

    /// What its spec says in the `compute` language.
    pub(crate) fn programs(&self) -> Result<&Programs, Diagnostic> {
        let Some((dialect, index)) = self.registration() else { return Ok(Programs::none()) };
        let DialectParts { def, programs, library, .. } = &*dialect.parts;
        let functions =
            || Library::new(def.functions.iter().map(|it| (it.0.to_string(), it.1.to_string())));
        let read =
            || Programs::read(def, &def.ops[index], library.get_or_init(functions)).map(Box::new);
        programs[index].get_or_init(read).as_deref().map_err(Diagnostic::clone)
    }

    /// The op's description, unless the verifier may assume nothing of the op.
    pub(crate) fn checked_def(&self) -> Option<&OpDef> {
        self.def().filter(|def| !def.has(Trait::ActsUnregistered))
    }

    /// Whether results are printed with the names of their groups, as in ODS. These names also stand
    /// in for a `ResultNames` hook that is declared but not bound.
    pub(crate) fn names_result_groups(&self) -> bool {
        self.checked_def().is_some_and(|def| {
            def.results.len() > 1
                && def.results.iter().all(|group| !group.name.is_empty())
                && (!def.has(Trait::OpAsmOpInterface) || def.declares(Hook::ResultNames))
        })
    }
}

impl PartialEq for OpName {
    fn eq(&self, other: &Self) -> bool {
        match (self.def(), other.def()) {
            (Some(a), Some(b)) => std::ptr::eq(a, b),
            (a, b) => a.is_none() && b.is_none() && self.as_str() == other.as_str(),
        }
    }
}

impl Eq for OpName {}

impl Hash for OpName {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}

impl fmt::Display for OpName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for OpName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
