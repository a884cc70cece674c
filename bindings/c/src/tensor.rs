//! Tensors, which own their memory or borrow the caller's.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;
use std::ptr::null;

use opsmith::{Diagnostic, ElementType, Tensor};

use crate::border::{self, array, check_array, create, free, needed};
use crate::element::{OpsmithType, code_of, element_of};
use crate::status::OpsmithStatus;

/// Takes back the memory of a tensor. It may be called on any thread.
pub type OpsmithDeallocator =
    Option<unsafe extern "C" fn(data: *mut c_void, size: usize, context: *mut c_void)>;

/// A dense array in row-major order.
#[derive(Clone)]
pub struct OpsmithTensor {
    shape: Vec<i64>,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Kept(Tensor),
    /// Memory that is ours only during a call: its type, its address and its size.
    Lent(ElementType, *const c_void, usize),
}

/// The caller's memory, which goes back to the deallocator when this is dropped.
struct Memory {
    data: *const c_void,
    size: usize,
    deallocator: OpsmithDeallocator,
    context: *mut c_void,
}

// SAFETY: the memory is only read, and the header says that any thread may call the deallocator.
unsafe impl Send for Memory {}
// SAFETY: as above.
unsafe impl Sync for Memory {}

impl AsRef<[u8]> for Memory {
    fn as_ref(&self) -> &[u8] {
        // SAFETY: the caller keeps the bytes as they are until the deallocator or the call ends.
        unsafe { array(self.data.cast(), self.size, "data") }.unwrap_or_default()
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        if let Some(deallocator) = self.deallocator {
            // SAFETY: the caller gave this function for just these arguments.
            unsafe { deallocator(self.data.cast_mut(), self.size, self.context) }
        }
    }
}

fn sizes(shape: &[i64]) -> Result<Vec<usize>, Diagnostic> {
    let sizes = shape.iter().map(|&size| size.try_into()).collect::<Result<_, _>>();
    sizes.map_err(|_| Diagnostic::error(format!("the shape {shape:?} has a negative size")))
}

/// The loans of one call. They end with it, so that what it keeps of them becomes a copy.
#[derive(Default)]
pub struct Loans(Vec<Tensor>);

impl Loans {
    pub(crate) fn take(&mut self, tensor: &OpsmithTensor) -> Result<Tensor, Diagnostic> {
        let (element, data, size) = match &tensor.content {
            Content::Kept(kept) => return Ok(kept.clone()),
            &Content::Lent(element, data, size) => (element, data, size),
        };
        let memory = Memory { data, size, deallocator: None, context: std::ptr::null_mut() };
        let lent = Tensor::borrowing(element, &sizes(&tensor.shape)?, memory)?;
        self.0.push(lent.clone());
        Ok(lent)
    }
}

impl Drop for Loans {
    fn drop(&mut self) {
        self.0.drain(..).for_each(Tensor::end_borrow);
    }
}

impl OpsmithTensor {
    fn new(tensor: Tensor) -> Self {
        let shape = tensor.shape().iter().map(|&size| size as i64).collect();
        Self { shape, content: Content::Kept(tensor) }
    }

    /// # Safety
    /// `inputs` is as for [`array`], and each of them is null or a tensor that lives during `'a`.
    pub(crate) unsafe fn list<'a>(
        inputs: *const *mut Self,
        count: usize,
    ) -> Result<Vec<&'a Self>, Diagnostic> {
        // SAFETY: the caller's promise.
        let tensors = unsafe { array(inputs, count, "inputs")?.iter().map(|it| it.as_ref()) };
        let missing = |index| Diagnostic::error(format!("the argument `inputs[{index}]` is NULL"));
        tensors.enumerate().map(|(index, it)| it.ok_or_else(|| missing(index))).collect()
    }

    fn data(&self) -> *const c_void {
        match &self.content {
            Content::Kept(it) if !it.element_type().is_plain() => null(),
            Content::Kept(it) => it.bytes().as_ptr().cast(),
            &Content::Lent(_, data, _) => data,
        }
    }
}

/// Hands the results of a call to the caller.
pub fn hand_over(results: Vec<Tensor>, places: &mut [*mut OpsmithTensor]) {
    for (place, result) in places.iter_mut().zip(results) {
        *place = Box::into_raw(Box::new(OpsmithTensor::new(result)));
    }
}

/// Makes a tensor of numbers from a copy of `data`, whose `size` is in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_tensor_copy(
    element: OpsmithType,
    shape: *const i64,
    rank: usize,
    data: *const c_void,
    size: usize,
    out: Option<&mut MaybeUninit<*mut OpsmithTensor>>,
) -> Option<Box<OpsmithStatus>> {
    create(out, || {
        // SAFETY: the caller gives each array with its length.
        let (shape, data) =
            unsafe { (array(shape, rank, "shape")?, array(data.cast(), size, "data")?) };
        Ok(OpsmithTensor::new(Tensor::from_bytes(element_of(element)?, &sizes(shape)?, data)?))
    })
}

/// Makes a tensor of numbers that reads `data` in place, and never writes it. Data that is not
/// aligned for its type is copied.
///
/// With a deallocator, `data` must stay as it is until that is called. It is called exactly once,
/// even if this function fails: when no tensor, result or variable needs the memory any more.
///
/// With NULL as the deallocator, `data` is read only during the calls that are given the tensor,
/// and may be changed between them. What such a call keeps of it is copied before the call returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_tensor_borrow(
    element: OpsmithType,
    shape: *const i64,
    rank: usize,
    data: *const c_void,
    size: usize,
    deallocator: OpsmithDeallocator,
    context: *mut c_void,
    out: Option<&mut MaybeUninit<*mut OpsmithTensor>>,
) -> Option<Box<OpsmithStatus>> {
    let memory = Memory { data, size, deallocator, context };
    create(out, || {
        // SAFETY: the caller gives the array with its length.
        let (element, shape) = (element_of(element)?, unsafe { array(shape, rank, "shape") }?);
        check_array(data.cast::<u8>(), size, "data")?;
        let tensor = Tensor::borrowing(element, &sizes(shape)?, memory)?;
        Ok(match deallocator {
            Some(_) => OpsmithTensor::new(tensor),
            None => {
                OpsmithTensor { shape: shape.into(), content: Content::Lent(element, data, size) }
            }
        })
    })
}

/// Makes a tensor from copies of `count` strings, which may hold any bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_tensor_strings(
    shape: *const i64,
    rank: usize,
    strings: *const *const c_char,
    lengths: *const usize,
    count: usize,
    out: Option<&mut MaybeUninit<*mut OpsmithTensor>>,
) -> Option<Box<OpsmithStatus>> {
    create(out, || {
        // SAFETY: the caller gives each array and string with its length.
        let (shape, strings) =
            unsafe { (array(shape, rank, "shape")?, border::strings(strings, lengths, count)?) };
        Ok(OpsmithTensor::new(Tensor::new(&sizes(shape)?, strings)?))
    })
}

/// The type of the elements.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_tensor_type(tensor: Option<&OpsmithTensor>) -> OpsmithType {
    code_of(tensor.map(|tensor| match &tensor.content {
        Content::Kept(it) => it.element_type(),
        &Content::Lent(element, ..) => element,
    }))
}

/// The number of dimensions.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_tensor_rank(tensor: Option<&OpsmithTensor>) -> usize {
    tensor.map_or(0, |it| it.shape.len())
}

/// The size of each dimension.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_tensor_shape(tensor: Option<&OpsmithTensor>) -> *const i64 {
    tensor.map_or(null(), |it| it.shape.as_ptr())
}

/// The number of elements.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_tensor_count(tensor: Option<&OpsmithTensor>) -> usize {
    tensor.map_or(0, |it| it.shape.iter().product::<i64>() as usize)
}

/// The elements, which must not be written. It is NULL for strings and handles.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_tensor_data(tensor: Option<&OpsmithTensor>) -> *const c_void {
    // A result that is one of the program's weights may have to be unpacked first.
    let mut data = null();
    border::guard(|| {
        data = needed(tensor, "tensor")?.data();
        Ok(())
    });
    data
}

/// The number of bytes at `opsmith_tensor_data`.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_tensor_size(tensor: Option<&OpsmithTensor>) -> usize {
    tensor.map_or(0, |tensor| match &tensor.content {
        Content::Kept(it) => it.byte_len(),
        &Content::Lent(.., size) => size,
    })
}

/// The string at `index` in row-major order, with no zero byte after it, and its `length`. It is NULL
/// if there is no such string.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_tensor_string(
    tensor: Option<&OpsmithTensor>,
    index: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> *const c_char {
    let string = tensor.and_then(|tensor| match &tensor.content {
        Content::Kept(it) => it.as_slice::<Vec<u8>>().ok()?.get(index),
        Content::Lent(..) => None,
    });
    length.map(|length| length.write(string.map_or(0, Vec::len)));
    // An empty vector has no address that C could pass on.
    string.map_or(null(), |it| if it.is_empty() { c"".as_ptr() } else { it.as_ptr().cast() })
}

/// Frees a tensor.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_tensor_free(tensor: Option<Box<OpsmithTensor>>) {
    free(tensor);
}
