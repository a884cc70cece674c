//! Dense, row-major tensors over shared buffers.

use std::fmt;
use std::sync::{Arc, Once};

use smallvec::SmallVec;

use crate::shelf::{Lease, Shelf};
use crate::storage::{Loan, Storage, Stored};
use crate::{Element, ElementType, Handle, Number, dispatch};
use opsmith_diagnostics::{Diagnostic, bail, ensure};

/// The sizes of a tensor's dimensions.
pub type Dims = SmallVec<[usize; 4]>;

/// Buffers that we allocate start on a cache line, so that no vector load spans two.
const CACHE_LINE: usize = 64;

/// Buffers from this size on ask for huge pages, which are far quicker to touch for the first time.
const LEAST_MAPPED: usize = 4 << 20;

/// The same after [`Tensor::expect_short_lives`].
const LARGEST_ON_HEAP: usize = 30 << 20;
static USES_HEAP: Once = Once::new();

/// The number of elements in `shape`, unless its sizes are too large for any buffer or stride.
pub fn element_count(shape: &[usize]) -> Result<usize, Diagnostic> {
    const MOST: usize = isize::MAX as usize / 32;
    let nonzero = shape.iter().try_fold(1_usize, |count, &size| count.checked_mul(size.max(1)));
    match nonzero {
        Some(..=MOST) => Ok(shape.iter().product()),
        _ => bail!(OverLimit: "the shape {shape:?} has too many elements"),
    }
}

/// A dense, row-major tensor. Clones share one buffer, which is copied only if one of them changes.
pub struct Tensor {
    element: ElementType,
    constant: bool,
    shape: Dims,
    /// Where the elements start in `storage`, and how many there are.
    start: usize,
    len: usize,
    storage: Arc<Storage>,
}

impl Clone for Tensor {
    #[inline]
    fn clone(&self) -> Self {
        Self { shape: Dims::from_slice(&self.shape), storage: Arc::clone(&self.storage), ..*self }
    }
}

impl Tensor {
    /// A tensor of `shape` that takes over `elements`, which are in row-major order.
    pub fn new<T: Element>(shape: &[usize], elements: Vec<T>) -> Result<Self, Diagnostic> {
        Self::vector(elements).reshaped(shape)
    }

    /// A tensor of rank 1.
    pub fn vector<T: Element>(elements: Vec<T>) -> Self {
        let len = elements.len();
        let (shape, storage) = (Dims::from_slice(&[len]), Arc::new(T::store(elements)));
        Self { element: T::TYPE, constant: false, shape, start: 0, len, storage }
    }

    /// A tensor of rank 0.
    pub fn scalar<T: Element>(value: T) -> Self {
        Self { shape: Dims::new(), ..Self::vector(vec![value]) }
    }

    /// A tensor of zeros, empty strings or empty handles. The caller sees to it that it fits memory.
    pub fn zeros(element: ElementType, shape: &[usize]) -> Result<Self, Diagnostic> {
        let least = if USES_HEAP.is_completed() { LARGEST_ON_HEAP } else { LEAST_MAPPED };
        Self::zeros_mapped_from(least, element, shape)
    }

    /// [`zeros`](Self::zeros) for a tensor that serves many runs.
    #[doc(hidden)]
    pub fn lasting_zeros(element: ElementType, shape: &[usize]) -> Result<Self, Diagnostic> {
        Self::zeros_mapped_from(LEAST_MAPPED, element, shape)
    }

    /// Says that large tensors are made and dropped in each run. They then come from the heap, whose pages are
    /// used again, while fresh ones take longer to clear than most kernels take to fill them.
    pub(crate) fn expect_short_lives() {
        // glibc keeps freed memory in blocks up to the size of the largest mapping that it has seen freed.
        USES_HEAP
            .call_once(|| drop(std::hint::black_box(Vec::<u8>::with_capacity(LARGEST_ON_HEAP))));
    }

    /// The bytes from which a weight has a memory map of its own.
    pub const LEAST_WEIGHT: usize = 64 << 10;

    /// [`zeros`](Self::zeros) for a weight, whose memory goes back to the system when it is dropped.
    pub fn weight_zeros(element: ElementType, shape: &[usize]) -> Result<Self, Diagnostic> {
        Self::zeros_mapped_from(Self::LEAST_WEIGHT, element, shape)
    }

    fn zeros_mapped_from(
        least: usize,
        element: ElementType,
        shape: &[usize],
    ) -> Result<Self, Diagnostic> {
        let len = element_count(shape)?;
        let mut start = 0;
        let storage = match element {
            ElementType::String => Storage::Strings(vec![Vec::new(); len]),
            ElementType::Handle => Storage::Handles(vec![Handle::default(); len]),
            _ => {
                let bytes = len * element.size();
                let slack = if bytes >= CACHE_LINE { CACHE_LINE } else { 0 };
                let storage = match bytes < least {
                    true => Storage::Words64(vec![0; (bytes + slack).div_ceil(8)]),
                    false => Storage::mapped(bytes)?,
                };
                let misfit = storage.bytes().as_ptr().addr().wrapping_neg() % CACHE_LINE;
                start = misfit.min(slack) / element.size();
                storage
            }
        };
        let storage = Arc::new(storage);
        Ok(Self { element, constant: false, shape: Dims::from_slice(shape), start, len, storage })
    }

    /// A tensor of plain elements, copied from their bytes in this machine's order.
    pub fn from_bytes(
        element: ElementType,
        shape: &[usize],
        bytes: &[u8],
    ) -> Result<Self, Diagnostic> {
        ensure!(element.is_plain(), "{element} elements cannot be read from raw bytes");
        let (needed, found) = (element_count(shape)? * element.size(), bytes.len());
        ensure!(needed == found, "{shape:?} of {element} takes {needed} bytes, but found {found}");
        let mut tensor = Self::zeros(element, shape)?;
        tensor.bytes_mut().copy_from_slice(bytes);
        if element == ElementType::Bool {
            tensor.bytes_mut().iter_mut().for_each(|byte| *byte = u8::from(*byte != 0));
        }
        Ok(tensor)
    }

    /// A tensor of plain elements that reads the bytes of `owner` where they lie, and never writes them.
    /// The owner must always give the same bytes, and is dropped with the last tensor that shares them.
    ///
    /// Bytes that are not aligned for the elements are copied, as are booleans other than 0 and 1.
    pub fn borrowing(
        element: ElementType,
        shape: &[usize],
        owner: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Self, Diagnostic> {
        let (owner, len) = (Box::new(owner), element_count(shape)?);
        let bytes = (*owner).as_ref();
        let is_usable = element.is_plain()
            && bytes.len() == len * element.size()
            && bytes.as_ptr().addr().is_multiple_of(element.real().size())
            && (element != ElementType::Bool || bytes.iter().all(|&byte| byte <= 1));
        if !is_usable {
            return Self::from_bytes(element, shape, bytes);
        }
        let storage = Arc::new(Storage::Borrowed(Loan::new(owner)));
        Ok(Self {
            element,
            constant: false,
            shape: Dims::from_slice(shape),
            start: 0,
            len,
            storage,
        })
    }

    /// Drops a tensor from [`borrowing`](Self::borrowing), after which its owner may change the bytes. What
    /// still shares them, such as a result or a variable of a program, goes on with a copy.
    pub fn end_borrow(self) {
        if let Storage::Borrowed(loan) = &*self.storage
            && Arc::strong_count(&self.storage) > 1
        {
            loan.end();
        }
    }

    /// A tensor of any numeric type, converted from `values` as [`Number`] does.
    pub fn from_f64s(
        element: ElementType,
        shape: &[usize],
        values: &[f64],
    ) -> Result<Self, Diagnostic> {
        dispatch!(number T = element => {
            Self::new(shape, values.iter().copied().map(T::from_f64).collect())
        }, else bail!("expected a numeric type, but found {element}"))
    }

    /// A tensor of any numeric type, converted from `values` as [`Number`] does.
    pub fn from_i64s(
        element: ElementType,
        shape: &[usize],
        values: &[i64],
    ) -> Result<Self, Diagnostic> {
        dispatch!(number T = element => {
            Self::new(shape, values.iter().copied().map(T::from_i64).collect())
        }, else bail!("expected a numeric type, but found {element}"))
    }

    /// The type of the elements.
    pub fn element_type(&self) -> ElementType {
        self.element
    }

    /// The size of each dimension.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The number of dimensions.
    pub fn rank(&self) -> usize {
        self.shape.len()
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether some dimension has size 0.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The elements in row-major order, if they are of type `T`.
    pub fn as_slice<T: Element>(&self) -> Result<&[T], Diagnostic> {
        self.expect_element(T::TYPE)?;
        Ok(T::view(&self.storage, self.start, self.len))
    }

    /// The elements for changing, if they are of type `T`. A shared buffer is copied first.
    pub fn as_mut_slice<T: Element>(&mut self) -> Result<&mut [T], Diagnostic> {
        self.expect_element(T::TYPE)?;
        let (storage, start, len) = self.unshared();
        Ok(T::view_mut(storage, start, len))
    }

    /// The only element, if there is just one and it is of type `T`.
    pub fn item<T: Element>(&self) -> Result<&T, Diagnostic> {
        match self.as_slice()? {
            [item] => Ok(item),
            _ => bail!("expected one element, but found the shape {:?}", self.shape),
        }
    }

    /// The elements of any numeric type, converted as [`Number`] does.
    pub fn to_f64s(&self) -> Result<Vec<f64>, Diagnostic> {
        dispatch!(number T = self.element => {
            Ok(self.as_slice::<T>()?.iter().copied().map(Number::to_f64).collect())
        }, else bail!("expected numbers, but found {} elements", self.element))
    }

    /// The elements of any numeric type, converted as [`Number`] does.
    pub fn to_i64s(&self) -> Result<Vec<i64>, Diagnostic> {
        dispatch!(number T = self.element => {
            Ok(self.as_slice::<T>()?.iter().copied().map(Number::to_i64).collect())
        }, else bail!("expected numbers, but found {} elements", self.element))
    }

    /// The bytes of plain elements; none for strings and handles.
    pub fn bytes(&self) -> &[u8] {
        let size = if self.element.is_plain() { self.element.size() } else { 0 };
        &self.storage.bytes()[self.start * size..][..self.len * size]
    }

    /// The length of [`bytes`](Self::bytes).
    pub fn byte_len(&self) -> usize {
        if self.element.is_plain() { self.len * self.element.size() } else { 0 }
    }

    /// [`bytes`](Self::bytes) for changing. A boolean must stay 0 or 1.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        let size = if self.element.is_plain() { self.element.size() } else { 0 };
        let (storage, start, len) = self.unshared();
        &mut storage.bytes_mut()[start * size..][..len * size]
    }

    /// The same elements in another shape, with no copy.
    pub fn reshaped(mut self, shape: &[usize]) -> Result<Self, Diagnostic> {
        let (needed, found) = (element_count(shape)?, self.len);
        ensure!(needed == found, "the shape {shape:?} takes {needed} elements, but found {found}");
        self.shape = Dims::from_slice(shape);
        Ok(self)
    }

    /// The run of elements from `start` that fills `shape`, with no copy.
    pub fn part(&self, start: usize, shape: &[usize]) -> Result<Self, Diagnostic> {
        let len = element_count(shape)?;
        let fits = start.checked_add(len).is_some_and(|end| end <= self.len);
        ensure!(fits, "{len} elements from {start} do not lie within {}", self.len);
        Ok(Self { shape: Dims::from_slice(shape), start: self.start + start, len, ..self.clone() })
    }

    /// The same bytes as a vector of other numbers, with no copy, if they are aligned for that.
    pub fn reinterpreted(&self, element: ElementType) -> Option<Self> {
        let (size, bytes) = (element.size(), self.bytes());
        let start = self.start * self.element.size();
        let is_number =
            element.is_plain() && element != ElementType::Bool && self.element.is_plain();
        let is_aligned =
            [start, bytes.len(), bytes.as_ptr().addr()].iter().all(|it| it % size == 0);
        (is_number && is_aligned).then(|| {
            let (start, len) = (start / size, bytes.len() / size);
            Self { element, shape: Dims::from_slice(&[len]), start, len, ..self.clone() }
        })
    }

    /// Whether a change would need no copy.
    #[doc(hidden)]
    pub fn is_sole_owner(&self) -> bool {
        Arc::strong_count(&self.storage) == 1
            && !matches!(*self.storage, Storage::Leased(_) | Storage::Borrowed(_))
    }

    /// How many plain elements its buffer has room for.
    #[doc(hidden)]
    pub fn capacity(&self) -> usize {
        self.storage.bytes().len() / self.element.size() - self.start
    }

    /// As much of its buffer as fills `shape`.
    #[doc(hidden)]
    pub fn resized(mut self, shape: &[usize]) -> Result<Self, Diagnostic> {
        self.len = element_count(shape)?;
        ensure!(self.len <= self.capacity(), "the shape {shape:?} does not fit its buffer");
        self.shape = Dims::from_slice(shape);
        Ok(self)
    }

    /// A lease of these plain elements, which move to a new shelf of this depth.
    #[doc(hidden)]
    #[must_use]
    pub fn shelved(self, depth: usize) -> Self {
        let storage = Arc::new(Storage::Leased(Lease::first(self.clone(), depth)));
        Self { storage, start: 0, ..self }
    }

    /// A clone. If this is a lease, reading one of the two does not make the other hold the elements.
    #[doc(hidden)]
    #[must_use]
    pub fn leased(&self) -> Self {
        let Storage::Leased(lease) = &*self.storage else { return self.clone() };
        let storage = Arc::new(Storage::Leased(Lease::of(Arc::clone(&lease.shelf))));
        Self { storage, shape: Dims::from_slice(&self.shape), ..*self }
    }

    /// The same elements, with no tie to a shelf.
    #[doc(hidden)]
    #[must_use]
    pub fn unshelved(self) -> Self {
        let Storage::Leased(lease) = &*self.storage else { return self };
        let whole = lease.elements();
        let start = whole.start * whole.element.size() / self.element.size() + self.start;
        Self {
            storage: Arc::clone(&whole.storage),
            start,
            shape: Dims::from_slice(&self.shape),
            ..self
        }
    }

    /// The shelf of which it is a lease.
    #[doc(hidden)]
    pub fn shelf(&self) -> Option<&Shelf> {
        let Storage::Leased(lease) = &*self.storage else { return None };
        Some(&lease.shelf)
    }

    /// The id of its shelf, and the number of its first element there.
    #[doc(hidden)]
    pub fn place_on_shelf(&self) -> Option<(u64, usize)> {
        Some((self.shelf()?.id(), self.start))
    }

    /// Whether both are the same elements of the same buffer, in the same shape.
    #[doc(hidden)]
    pub fn is_clone_of(&self, other: &Self) -> bool {
        let on_one_shelf =
            || self.shelf().is_some() && self.place_on_shelf() == other.place_on_shelf();
        (Arc::ptr_eq(&self.storage, &other.storage) || on_one_shelf())
            && self.start == other.start
            && self.shape == other.shape
    }

    /// Whether this is a constant of the program, for which a plan may be specialised.
    pub fn is_constant(&self) -> bool {
        self.constant
    }

    /// Sets [`is_constant`](Self::is_constant). Changing the elements clears it. So should a closure that
    /// stores a tensor or passes it around a loop, or each of its values gets a plan.
    #[must_use]
    pub fn marked_constant(self, constant: bool) -> Self {
        Self { constant, ..self }
    }

    fn expect_element(&self, wanted: ElementType) -> Result<(), Diagnostic> {
        ensure!(self.element == wanted, "expected {wanted} elements, but found {}", self.element);
        Ok(())
    }

    fn unshared(&mut self) -> (&mut Storage, usize, usize) {
        if !self.is_sole_owner() {
            let copy = match self.element {
                // A view of booleans would check each one.
                ElementType::Bool => Storage::Words8(self.bytes().to_vec()),
                _ => dispatch!(any T = self.element => {
                    T::store(T::view(&self.storage, self.start, self.len).to_vec())
                }),
            };
            (self.storage, self.start) = (Arc::new(copy), 0);
        }
        self.constant = false;
        let storage = Arc::get_mut(&mut self.storage).expect("the buffer was just made unique");
        (storage, self.start, self.len)
    }
}

/// Tensors are equal if their types, shapes and bits are: NaN equals itself, and 0 differs from -0.
impl PartialEq for Tensor {
    fn eq(&self, other: &Self) -> bool {
        (self.element, &self.shape) == (other.element, &other.shape)
            && (self.is_clone_of(other)
                || match self.element {
                    ElementType::String => self.as_slice::<Vec<u8>>() == other.as_slice(),
                    ElementType::Handle => self.as_slice::<Handle>() == other.as_slice(),
                    _ => self.bytes() == other.bytes(),
                })
    }
}

impl Eq for Tensor {}

impl fmt::Debug for Tensor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 32;
        write!(f, "{}{:?} ", self.element, self.shape)?;
        dispatch!(any T = self.element => {
            T::view(&self.storage, self.start, self.len.min(SHOWN)).fmt(f)?
        });
        f.write_str(if self.len > SHOWN { "..." } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_does_not_reach_clones() {
        let original = Tensor::new(&[2, 2], vec![1.0_f32, 2.0, 3.0, 4.0]).unwrap();
        let mut row = original.part(2, &[2]).unwrap();
        row.as_mut_slice::<f32>().unwrap()[0] = 9.0;
        assert_eq!(row.to_f64s().unwrap(), [9.0, 4.0]);
        assert_eq!(original.to_i64s().unwrap(), [1, 2, 3, 4]);
    }

    #[test]
    fn borrowed_bytes_are_read_in_place_and_never_written() {
        let bytes: Arc<[u8]> = Arc::new([1, 2, 3, 4]);
        let borrow = |element| Tensor::borrowing(element, &[4], Arc::clone(&bytes)).unwrap();
        let mut changed = borrow(ElementType::U8);
        assert_eq!(changed.bytes().as_ptr(), bytes.as_ptr());
        changed.bytes_mut()[0] = 9;
        assert_eq!((changed.bytes()[0], bytes[0], Arc::strong_count(&bytes)), (9, 1, 1));

        let lent = borrow(ElementType::U8);
        let kept = lent.part(1, &[2]).unwrap();
        lent.end_borrow();
        assert_ne!(kept.bytes().as_ptr(), bytes[1..].as_ptr());
        assert_eq!(kept.bytes(), [2, 3]);

        assert_eq!(borrow(ElementType::Bool).bytes(), [1; 4]);
        assert!(Tensor::borrowing(ElementType::F32, &[4], bytes).is_err());
    }

    #[test]
    fn every_type_has_zeros_of_every_length() {
        for element in ElementType::ALL {
            for len in [0, 1, 100] {
                let zeros = Tensor::zeros(element, &[len]).unwrap();
                let expected =
                    dispatch!(any T = element => Tensor::vector(vec![T::default(); len]));
                assert_eq!(zeros, expected);
            }
        }
    }

    #[test]
    fn refuses_wrong_types_counts_and_overflow() {
        assert!(Tensor::scalar(1_i32).as_slice::<f32>().is_err());
        assert!(Tensor::new(&[3], vec![true]).is_err());
        assert!(Tensor::zeros(ElementType::F32, &[0, usize::MAX, 2]).is_err());
    }
}
