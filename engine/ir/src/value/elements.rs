//! The constants inside `dense<...>`, `array<...>` and `dense_resource<...>`.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use num_bigint::{BigInt, BigUint};
use opsmith_diagnostics::{Diagnostic, bail, ensure};
use opsmith_tensor::primitive::TensorType;
use opsmith_tensor::{Element, ElementType, Shelf, Tensor, dispatch, element_count};
use rustc_hash::FxHashMap;

use super::{AttrKind, Attribute, FloatKind, Signedness, Type, TypeKind};

/// The most elements to which [`Elements::to_i64s`] and [`Elements::to_f64s`] expand a splat.
const MAX_LISTED_SPLAT: usize = 1 << 24;

/// One number: an element, or a part of a complex element.
#[derive(Clone, Copy)]
pub(crate) enum Lane {
    Integer(u32, Signedness),
    Float(FloatKind),
}

impl Lane {
    pub fn of(ty: &Type) -> Option<Self> {
        match *ty.kind() {
            TypeKind::Integer { width, signedness } => Some(Self::Integer(width, signedness)),
            TypeKind::Index => Some(Self::Integer(64, Signedness::Signed)),
            TypeKind::Float(kind) => Some(Self::Float(kind)),
            _ => None,
        }
    }

    pub fn width(self) -> u32 {
        match self {
            Self::Integer(width, _) => width,
            Self::Float(kind) => kind.width(),
        }
    }

    pub fn size(self) -> usize {
        self.width().div_ceil(8).max(1) as usize
    }

    /// The number of type `ty` whose little-endian bytes these are.
    pub fn read(self, bytes: &[u8], ty: &Type) -> Attribute {
        let ty = ty.clone();
        match self {
            Self::Float(_) => Attribute::new(AttrKind::Float { bits: Self::bits(bytes), ty }),
            Self::Integer(..128, _) => Attribute::integer(Self::bits(bytes) as i128, ty),
            Self::Integer(width, signedness) => {
                let mut value = BigInt::from(BigUint::from_bytes_le(bytes));
                if signedness != Signedness::Unsigned && value.bit(u64::from(width) - 1) {
                    value -= BigInt::from(1) << width;
                }
                Attribute::new(match i128::try_from(&value) {
                    Ok(value) => AttrKind::Integer { value, ty },
                    Err(_) => AttrKind::WideInteger { decimal: value.to_string(), ty },
                })
            }
        }
    }

    /// The value of up to 16 little-endian bytes.
    pub fn bits(bytes: &[u8]) -> u128 {
        bytes.iter().rfold(0, |bits, &byte| bits << 8 | u128::from(byte))
    }
}

/// How numbers of some type lie in memory: little-endian, in whole bytes, with spare bits clear.
#[derive(Clone, Copy)]
pub(crate) struct Encoding {
    pub lane: Lane,
    pub is_complex: bool,
    /// The element type of a tensor that has this layout.
    pub native: Option<ElementType>,
}

impl Encoding {
    /// `None` for a type whose elements are written as strings.
    pub fn of(element: &Type) -> Option<Self> {
        let (lane, is_complex) = match element.kind() {
            TypeKind::Complex(part) => (Lane::of(part)?, true),
            _ => (Lane::of(element)?, false),
        };
        Some(Self { lane, is_complex, native: element.stored_as() })
    }

    pub fn size(self) -> usize {
        self.lane.size() << usize::from(self.is_complex)
    }

    /// Room for `count` elements.
    pub fn zeros(self, count: usize) -> Result<Tensor, Diagnostic> {
        match self.native {
            Some(element) => Tensor::weight_zeros(element, &[count]),
            None => Tensor::weight_zeros(ElementType::U8, &[count, self.size()]),
        }
    }

    /// A copy of whole elements.
    pub fn rows(self, bytes: &[u8]) -> Result<Tensor, Diagnostic> {
        let mut rows = self.zeros(bytes.len() / self.size())?;
        rows.bytes_mut().copy_from_slice(bytes);
        self.clear_spare_bits(rows.bytes_mut());
        Ok(rows)
    }

    pub fn clear_spare_bits(self, bytes: &mut [u8]) {
        let (size, width) = (self.lane.size(), self.lane.width() as usize);
        if width < 8 * size {
            let mask = (1 << (width % 8)) - 1;
            bytes.chunks_exact_mut(size).for_each(|lane| lane[size - 1] &= mask);
        }
    }
}

/// Constant elements of a static shape. Elements that are all the same (a splat) are stored once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Elements {
    ty: Type,
    len: usize,
    /// A row for each stored element: see [`Encoding`].
    rows: Tensor,
}

impl Elements {
    /// Elements of the tensor, vector or memref type `ty`, which share the buffer of `values`.
    /// One value fills the whole shape. Elements of a dialect's type must be strings.
    pub fn new(ty: Type, values: Tensor) -> Result<Self, Diagnostic> {
        let (element, found) = (ty.element_or_self(), values.element_type());
        if element.odd_integer().is_some() && ty.storage() == Some(found) {
            return Self::of_odd(ty, &values);
        }
        if element.as_byte_float().is_some() && found == ElementType::U8 {
            return Self::from_bytes(ty, values.bytes());
        }
        let needed = Encoding::of(element).map_or(Some(ElementType::String), |it| it.native);
        ensure!(needed == Some(found), "a constant of type {ty} cannot hold {found} elements");
        let count = values.len();
        Self::from_rows(ty, values.reshaped(&[count])?)
    }

    /// Integers of an odd width, with the low bits of those that `values` stores.
    pub(crate) fn of_odd(ty: Type, values: &Tensor) -> Result<Self, Diagnostic> {
        let Some(odd) = ty.element_or_self().odd_integer() else {
            bail!("the elements of {ty} have no odd width");
        };
        Self::from_bytes(ty, &odd.pack(values)?)
    }

    /// Elements of the builtin tensor type that fits `values`.
    pub fn from_tensor(values: Tensor) -> Result<Self, Diagnostic> {
        let Some(element) = Type::from_element(values.element_type()) else {
            bail!("{} elements have no builtin type", values.element_type());
        };
        let shape: Vec<_> = values.shape().iter().map(|&size| size as i64).collect();
        Self::new(Type::tensor(&shape, element), values)
    }

    /// Numbers of any builtin type, copied from their little-endian bytes. Each takes whole bytes,
    /// and one number fills the whole shape.
    pub fn from_bytes(ty: Type, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let Some(encoding) = Encoding::of(ty.element_or_self()) else {
            bail!("the elements of {ty} are not numbers");
        };
        let (found, size) = (bytes.len(), encoding.size());
        ensure!(
            found % size == 0,
            "an element of {ty} takes {size} bytes, but found {found} in all"
        );
        Self::from_rows(ty, encoding.rows(bytes)?)
    }

    /// The elements of a dense array, which are all stored even if they are the same.
    pub(crate) fn of_array(element: Type, rows: Tensor) -> Self {
        let len = rows.shape()[0];
        Self { ty: Type::tensor(&[len as i64], element), len, rows }
    }

    /// The elements in a blob, which share its buffer wherever their layout allows.
    pub(super) fn of_resource(ty: &Type, resource: &Resource) -> Result<Self, Diagnostic> {
        let name = resource.name();
        let Some((_, content)) = resource.0.1.get() else {
            let error = Diagnostic::error(format!("the resource `{name}` has no content"));
            return Err(error.note(match name {
                "__elided__" => "the tool that printed this file left out its large constants",
                _ => "it belongs under `dialect_resources`, at the end of the file",
            }));
        };
        let Some(encoding) = Encoding::of(ty.element_or_self()) else {
            bail!(Unsupported: "a resource cannot hold the elements of {ty}");
        };
        let found = content.bytes().len();
        let needed = ty.static_len().unwrap_or(0).saturating_mul(encoding.size());
        ensure!(
            found == needed,
            "{ty} takes {needed} bytes, but the resource `{name}` has {found}"
        );
        let shared = encoding.native.and_then(|element| content.reinterpreted(element));
        Self::from_rows(ty.clone(), shared.map_or_else(|| encoding.rows(content.bytes()), Ok)?)
    }

    /// `values` at the positions in `indices` and zeros elsewhere, if that is at most `limit` bytes.
    pub(super) fn of_sparse(
        ty: &Type,
        indices: &Self,
        values: &Self,
        limit: usize,
    ) -> Result<Self, Diagnostic> {
        let (element, row) = (values.rows.element_type(), &values.rows.shape()[1..]);
        if values.is_empty() {
            return Self::from_rows(ty.clone(), Tensor::zeros(element, &[&[1], row].concat())?);
        }
        let shape = ty.static_shape().unwrap_or_default();
        TensorType::new(element, &[&shape[..], row].concat()).admit(limit)?;
        let mut rows = Tensor::zeros(element, &[&[element_count(&shape)?], row].concat())?;
        let coordinates = indices.to_i64s().unwrap_or_default();
        let width: usize = row.iter().product();
        let offset = |index: usize| {
            let position = coordinates.get(index * shape.len()..(index + 1) * shape.len())?;
            std::iter::zip(position, &shape).try_fold(0, |offset, (&at, &size)| {
                Some(offset * size + usize::try_from(at).ok().filter(|&at| at < size)?)
            })
        };
        dispatch!(any T = element => {
            let (all, given) = (rows.as_mut_slice::<T>()?, values.rows.as_slice::<T>()?);
            // Of two values for one position the first counts, as in MLIR.
            for (index, value) in (0..values.len).rev().zip(given.chunks(width).rev().cycle()) {
                let Some(offset) = offset(index) else {
                    bail!("the value #{index} of a sparse constant has no position in {ty}");
                };
                all[offset * width..][..width].clone_from_slice(value);
            }
        });
        Self::from_rows(ty.clone(), rows)
    }

    /// Every element with no copy, if they are of type `T` and each is stored, as in a dense array.
    pub fn array_slice<T: Element>(&self) -> Option<&[T]> {
        let fits = self.element().stored_as() == Some(T::TYPE) && self.rows.len() == self.len;
        fits.then(|| self.rows.as_slice().ok())?
    }

    pub(crate) fn from_rows(ty: Type, mut rows: Tensor) -> Result<Self, Diagnostic> {
        let Some(shape) = ty.static_shape() else {
            bail!("a constant needs a static shape, but its type is {ty}");
        };
        let (len, count) = (element_count(&shape)?, rows.shape()[0]);
        ensure!(count == len || count == 1, "expected {len} values for {ty}, but found {count}");
        let kept = if is_uniform(&rows) { len.min(1) } else { len };
        if kept < count {
            let row = [&[kept], &rows.shape()[1..]].concat();
            rows = rows.part(0, &row)?;
            // A copy, so that the rest of the buffer is freed.
            rows = dispatch!(any T = rows.element_type() => {
                Tensor::new(&row, rows.as_slice::<T>()?.to_vec())?
            });
        }
        Ok(Self { ty, len, rows })
    }

    /// The type of the whole.
    pub fn ty(&self) -> &Type {
        &self.ty
    }

    /// The type of an element.
    pub fn element(&self) -> &Type {
        self.ty.element_or_self()
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether one stored element stands for all.
    pub fn is_splat(&self) -> bool {
        self.rows.shape()[0] == 1
    }

    /// The elements as stored, with no copy: in the type's shape, or of rank 0 for a splat.
    /// Fails for an element type that tensors cannot hold, such as `f80`. Integers of an odd width are
    /// copied to their [storage](Type::storage).
    pub fn stored(&self) -> Result<Tensor, Diagnostic> {
        let element = self.element();
        let shape = self.ty.static_shape().filter(|_| !self.is_splat()).unwrap_or_default();
        if let Some(odd) = element.odd_integer() {
            return odd.unpack(&shape, self.bytes());
        }
        ensure!(
            element.storage() == Some(self.rows.element_type()),
            Unsupported: "constants with elements of type {element} cannot be computed with"
        );
        self.rows.leased().reshaped(&shape)
    }

    /// The elements in the type's shape. A splat is expanded, so the caller sees to it that
    /// [`len`](Self::len) elements fit memory.
    pub fn to_tensor(&self) -> Result<Tensor, Diagnostic> {
        let (stored, shape) = (self.stored()?, self.ty.static_shape().unwrap_or_default());
        if stored.len() == self.len {
            return stored.reshaped(&shape);
        }
        dispatch!(any T = stored.element_type() => {
            Tensor::new(&shape, vec![T::clone(stored.item()?); self.len])
        })
    }

    /// The stored numbers as [`from_bytes`](Self::from_bytes) takes them; none for strings.
    pub fn bytes(&self) -> &[u8] {
        self.rows.bytes()
    }

    /// The stored elements, if they are strings.
    pub fn strings(&self) -> Option<&[Vec<u8>]> {
        (!self.rows.element_type().is_plain()).then(|| self.rows.as_slice().ok())?
    }

    /// The element at a row-major position. A complex number is an array of its two parts.
    pub fn get(&self, index: usize) -> Option<Attribute> {
        let row = (index < self.len).then_some(if self.is_splat() { 0 } else { index })?;
        let Some(encoding) = Encoding::of(self.element()) else {
            return Some(Attribute::string(self.strings()?[row].clone()));
        };
        let (lane, bytes) =
            (encoding.lane, &self.bytes()[row * encoding.size()..][..encoding.size()]);
        Some(match self.element().kind() {
            TypeKind::Complex(part) => {
                Attribute::array(bytes.chunks(lane.size()).map(|bytes| lane.read(bytes, part)))
            }
            _ => lane.read(bytes, self.element()),
        })
    }

    /// Every element, if they are integers that fit. A splat of over 2²⁴ elements gives `None`.
    pub fn to_i64s(&self) -> Option<Vec<i64>> {
        let Lane::Integer(..) = Lane::of(self.element())? else { return None };
        if self.rows.element_type().is_signed() {
            return self.expanded(self.rows.to_i64s().ok()?);
        }
        self.listed(Attribute::as_i64)
    }

    /// Every element, if they are real floats. A splat of over 2²⁴ elements gives `None`.
    pub fn to_f64s(&self) -> Option<Vec<f64>> {
        self.element().as_float()?;
        self.listed(Attribute::as_f64)
    }

    /// The same elements under another type with as many of the same kind.
    pub fn with_type(&self, ty: Type) -> Result<Self, Diagnostic> {
        let fits = ty.element() == self.ty.element() && ty.static_len() == Some(self.len);
        ensure!(fits, "the elements of {} do not fit {ty}", self.ty);
        Ok(Self { ty, ..self.clone() })
    }

    /// The same elements as a weight, which may leave memory once it is packed. Those with one buffer
    /// get one shelf, which `shelves` remembers by its address.
    pub(crate) fn shelved(&self, shelves: &mut FxHashMap<(usize, usize), Tensor>) -> Option<Self> {
        let is_large = self.rows.byte_len() > Shelf::SMALL && self.rows.shelf().is_none();
        let place = is_large.then(|| (self.bytes().as_ptr().addr(), self.rows.byte_len()))?;
        let rows = shelves.entry(place).or_insert_with(|| self.rows.clone().shelved(0)).leased();
        let is_alike =
            rows.element_type() == self.rows.element_type() && rows.shape() == self.rows.shape();
        is_alike.then(|| Self { rows, ..self.clone() })
    }

    fn listed<T: Clone>(&self, convert: fn(&Attribute) -> Option<T>) -> Option<Vec<T>> {
        let stored = (0..self.rows.shape()[0]).map(|row| convert(&self.get(row)?));
        self.expanded(stored.collect::<Option<_>>()?)
    }

    fn expanded<T: Clone>(&self, stored: Vec<T>) -> Option<Vec<T>> {
        match &stored[..] {
            [only] => (self.len <= MAX_LISTED_SPLAT).then(|| vec![only.clone(); self.len]),
            _ => Some(stored),
        }
    }
}

fn is_uniform(rows: &Tensor) -> bool {
    if !rows.element_type().is_plain() {
        return rows.as_slice::<Vec<u8>>().is_ok_and(|all| all.iter().all(|it| *it == all[0]));
    }
    let bytes = rows.bytes();
    let size = bytes.len() / rows.shape()[0].max(1);
    bytes[size..] == bytes[..bytes.len() - size]
}

/// Only the two ends are hashed, so that a constant of any size costs the same.
impl Hash for Elements {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let rows = self.rows.leased();
        let (bytes, strings) = (rows.bytes(), self.strings().unwrap_or_default());
        let end = bytes.len().min(256);
        (&self.ty, &bytes[..end], &bytes[bytes.len() - end..]).hash(state);
        (strings.first(), strings.last()).hash(state);
    }
}

/// A named blob, which a file lists after its ops. It equals only its clones.
#[derive(Clone, Debug)]
pub struct Resource(Arc<(String, OnceLock<(u32, Tensor)>)>);

impl Resource {
    /// A resource with no content yet.
    pub(crate) fn declared(name: String) -> Self {
        Self(Arc::new((name, OnceLock::new())))
    }

    /// A resource that holds the bytes of `content`.
    pub fn new(name: impl Into<String>, content: Tensor) -> Self {
        let resource = Self::declared(name.into());
        resource.fill(content.element_type().size() as u32, content);
        resource
    }

    /// Sets the content, unless that was done before.
    pub(crate) fn fill(&self, alignment: u32, content: Tensor) -> bool {
        self.0.1.set((alignment, content)).is_ok()
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.0.0
    }

    /// The content, unless the file left it out.
    pub fn bytes(&self) -> Option<&[u8]> {
        self.0.1.get().map(|(_, content)| content.bytes())
    }

    pub(crate) fn alignment(&self) -> u32 {
        self.0.1.get().map_or(1, |&(alignment, _)| alignment)
    }
}

impl PartialEq for Resource {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Resource {}

impl Hash for Resource {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}
