//! NumPy's arrays as tensors, and tensors as arrays.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::ptr::null_mut;

use numpy::npyffi::{self, NPY_ARRAY_WRITEABLE, NPY_TYPES, NpyTypes, PY_ARRAY_API};
use numpy::{PyArrayDescr, PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use opsmith::{Diagnostic, ElementType, ErrorKind, Tensor};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyList, PyString};

use crate::errors::exception;

/// Copying a result of up to this many bytes is quicker than sharing it.
const MOST_COPIED: usize = 4096;

/// Each type of elements, with NumPy's letter for its kind and its name there.
const TYPES: [(ElementType, u8, &str); 16] = [
    (ElementType::F32, b'f', "float32"),
    (ElementType::I32, b'i', "int32"),
    (ElementType::I64, b'i', "int64"),
    (ElementType::U8, b'u', "uint8"),
    (ElementType::Bool, b'b', "bool"),
    (ElementType::F64, b'f', "float64"),
    (ElementType::F16, b'f', "float16"),
    (ElementType::I8, b'i', "int8"),
    (ElementType::I16, b'i', "int16"),
    (ElementType::U16, b'u', "uint16"),
    (ElementType::U32, b'u', "uint32"),
    (ElementType::U64, b'u', "uint64"),
    (ElementType::C64, b'c', "complex64"),
    (ElementType::C128, b'c', "complex128"),
    (ElementType::BF16, 0, "bfloat16"),
    (ElementType::String, 0, "object"),
];

/// The dtype of arrays of `element`, unless NumPy cannot hold such.
pub fn dtype(py: Python<'_>, element: ElementType) -> PyResult<Option<Bound<'_, PyArrayDescr>>> {
    static MADE: [PyOnceLock<Py<PyArrayDescr>>; TYPES.len()] =
        [const { PyOnceLock::new() }; TYPES.len()];
    let Some(index) = TYPES.iter().position(|it| it.0 == element) else { return Ok(None) };
    let made = MADE[index].get_or_try_init(py, || {
        py.import(if element == ElementType::BF16 { "ml_dtypes" } else { "numpy" })?;
        PyArrayDescr::new(py, TYPES[index].2).map(Bound::unbind)
    })?;
    Ok(Some(made.bind(py).clone()))
}

fn plain_element(of: &Bound<'_, PyArrayDescr>) -> PyResult<Option<ElementType>> {
    if of.is_native_byteorder() == Some(false) {
        return Ok(None);
    }
    if of.num() > NPY_TYPES::NPY_HALF as c_int {
        let is_bf16 = dtype(of.py(), ElementType::BF16)?.is_some_and(|it| it.num() == of.num());
        return Ok(is_bf16.then_some(ElementType::BF16));
    }
    let wanted = (of.kind(), of.itemsize());
    Ok(TYPES.iter().find(|it| (it.1, it.0.size()) == wanted).map(|it| it.0))
}

/// The elements of a contiguous array.
struct Elements {
    _array: Py<PyUntypedArray>,
    start: *const u8,
    len: usize,
}

// SAFETY: the pointer is only read through, and `_array` keeps its memory alive on any thread.
unsafe impl Send for Elements {}
// SAFETY: as above.
unsafe impl Sync for Elements {}

impl AsRef<[u8]> for Elements {
    fn as_ref(&self) -> &[u8] {
        // SAFETY: these are the bytes of `_array`, which NumPy does not move while it is referred to. As with
        // NumPy's own functions, callers must not write them during a call; after it, they are not read.
        unsafe { std::slice::from_raw_parts(self.start, self.len) }
    }
}

/// The arrays that one call reads in place. Once this is dropped, their owners may change them.
#[derive(Default)]
pub struct Borrowed(Vec<Tensor>);

impl Drop for Borrowed {
    fn drop(&mut self) {
        self.0.drain(..).for_each(Tensor::end_borrow);
    }
}

impl Borrowed {
    /// `value` as a tensor, if it is a contiguous `ndarray` of numbers as this machine stores them.
    pub fn numbers(&mut self, value: &Bound<'_, PyAny>) -> PyResult<Option<Tensor>> {
        let py = value.py();
        // SAFETY: this only looks up NumPy's type, which is compared and not followed.
        let ndarray = unsafe { npyffi::get_type_object(py, NpyTypes::PyArray_Type) };
        let array = value.cast::<PyUntypedArray>().ok();
        // A subclass may mean more than its elements, as a masked array does.
        let Some(array) = array.filter(|it| it.get_type_ptr() == ndarray && it.is_c_contiguous())
        else {
            return Ok(None);
        };
        let Some(element) = plain_element(&array.dtype())? else { return Ok(None) };
        let tensor = match array.shape().iter().product::<usize>() * element.size() {
            0 => Tensor::zeros(element, array.shape()),
            len => {
                // SAFETY: it is a live array.
                let start = unsafe { (*array.as_array_ptr()).fields.data }.cast_const().cast();
                let elements = Elements { _array: array.clone().unbind(), start, len };
                Tensor::borrowing(element, array.shape(), elements)
            }
        };
        let tensor = tensor.map_err(|error| exception(py, error))?;
        self.0.push(tensor.clone());
        Ok(Some(tensor))
    }

    /// What `opsmith._inputs` has made of an input: numbers as above, or an array of `bytes` and `str`.
    pub fn prepared(&mut self, value: &Bound<'_, PyAny>) -> PyResult<Tensor> {
        if let Some(tensor) = self.numbers(value)? {
            return Ok(tensor);
        }
        let shape = value.cast::<PyUntypedArray>()?.shape().to_vec();
        let items = value.getattr("flat")?.try_iter()?;
        let strings = items.map(|item| string(&item?)).collect::<PyResult<Vec<_>>>()?;
        Tensor::new(&shape, strings).map_err(|error| exception(value.py(), error))
    }
}

/// A `str` is UTF-8, in which the surrogates that Python makes of stray bytes are those bytes again.
fn string(item: &Bound<'_, PyAny>) -> PyResult<Vec<u8>> {
    if let Ok(bytes) = item.cast::<PyBytes>() {
        return Ok(bytes.as_bytes().to_vec());
    }
    let text = item.cast::<PyString>()?;
    if let Ok(text) = text.to_str() {
        return Ok(text.as_bytes().to_vec());
    }
    let encoded = text.call_method1("encode", ("utf-8", "surrogateescape")).map_err(|cause| {
        exception(item.py(), Diagnostic::error(format!("a string is not valid Unicode: {cause}")))
    })?;
    Ok(encoded.cast::<PyBytes>()?.as_bytes().to_vec())
}

/// A result on its way to Python, and then the base of its array.
#[pyclass(frozen, module = "opsmith._native")]
pub struct Outcome {
    tensor: Tensor,
    /// Where the array may write, if it is to share the tensor's memory.
    address: Option<usize>,
}

impl Outcome {
    /// This may copy a large tensor, and needs no lock.
    pub fn claim(mut tensor: Tensor) -> Self {
        let is_shared = tensor.byte_len() > MOST_COPIED;
        let address =
            is_shared.then(|| opsmith_planner::claim_result(&mut tensor).expose_provenance());
        Self { tensor, address }
    }

    /// An array that is the caller's to keep and to change.
    pub fn into_array<'py>(self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        let (tensor, shape) = (&self.tensor, self.tensor.shape());
        let Some(dtype) = dtype(py, tensor.element_type())? else {
            let message = format!("result `{name}` is a handle, which no array can hold");
            return Err(exception(
                py,
                Diagnostic::error(message).with_kind(ErrorKind::Unsupported),
            ));
        };
        if tensor.element_type() == ElementType::String {
            let strings = tensor.as_slice::<Vec<u8>>().map_err(|error| exception(py, error))?;
            let list = PyList::new(py, strings.iter().map(|it| PyBytes::new(py, it)))?;
            let flat = py.import("numpy")?.call_method1("array", (list, dtype))?;
            return flat.call_method1("reshape", (shape.to_vec(),));
        }
        let data = self.address.map_or(null_mut(), std::ptr::with_exposed_provenance_mut);
        // SAFETY: the sizes of a tensor fit `isize`, and are only read. The call takes over `dtype`. With no
        // `data` it allocates; otherwise that has the tensor's bytes, which `self` keeps as the array's base.
        let array = unsafe {
            let made = PY_ARRAY_API.PyArray_NewFromDescr(
                py,
                npyffi::get_type_object(py, NpyTypes::PyArray_Type),
                dtype.into_dtype_ptr(),
                shape.len() as c_int,
                shape.as_ptr().cast_mut().cast(),
                null_mut(),
                data,
                if data.is_null() { 0 } else { NPY_ARRAY_WRITEABLE },
                null_mut(),
            );
            Bound::from_owned_ptr_or_err(py, made)?
        };
        let raw = array.as_ptr().cast::<npyffi::PyArrayObject>();
        if data.is_null() {
            let bytes = tensor.bytes();
            // SAFETY: the new array has room for as many elements of the same size.
            unsafe {
                (*raw)
                    .fields
                    .data
                    .cast::<u8>()
                    .copy_from_nonoverlapping(bytes.as_ptr(), bytes.len())
            };
        } else {
            let base = Bound::new(py, self)?.into_ptr();
            // SAFETY: the array is new and has no base. The call takes over `base`.
            if unsafe { PY_ARRAY_API.PyArray_SetBaseObject(py, raw, base) } != 0 {
                return Err(PyErr::fetch(py));
            }
        }
        Ok(array)
    }
}
