"""Arrow's columns as arrays, and arrays as columns. An array's first axis is the rows."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ._errors import InvalidError, UnsupportedError

_LISTS = (pa.ListArray, pa.LargeListArray, pa.FixedSizeListArray)


def to_array(table: pa.Table, name: str) -> NDArray[Any]:
    """Each level of lists is an axis. A null is refused, since NumPy would make a NaN of it."""
    values, shape = table[name].combine_chunks(), [len(table)]
    while True:
        if values.null_count:
            raise InvalidError(f"column `{name}` holds a null")
        if isinstance(values, pa.DictionaryArray):
            values = values.dictionary_decode()
        elif isinstance(values, _LISTS):
            ends = pc.min_max(pc.list_value_length(values)).as_py()
            if ends["min"] != ends["max"]:
                lengths = f"{ends['min']} and of {ends['max']}"
                raise InvalidError(f"column `{name}` holds lists of {lengths} items")
            values, shape = values.flatten(), [*shape, ends["max"] or 0]
        else:
            break
    if isinstance(values, pa.FixedShapeTensorArray):
        array = values.to_numpy_ndarray()
    else:
        array = values.to_numpy(zero_copy_only=False)
    return np.reshape(array, (*shape, *array.shape[1:]))


def to_column(array: NDArray[Any], name: str, declared: tuple[int | None, ...] | None) -> pa.Array:
    """Lists have a fixed size only where it is `declared`, so all batches get one schema."""
    if array.dtype.kind == "c":
        raise UnsupportedError(f"result `{name}` holds complex numbers, which Arrow lacks")
    flat = array.astype(np.float32).ravel() if array.dtype.name == "bfloat16" else array.ravel()
    column = pa.array(flat, pa.large_binary() if array.dtype == object else None)
    for axis in reversed(range(1, array.ndim)):
        size = array.shape[axis]
        if declared and declared[axis]:
            column = pa.FixedSizeListArray.from_arrays(column, size)
        else:
            offsets = np.arange(np.prod(array.shape[:axis]) + 1, dtype=np.int64) * size
            column = pa.LargeListArray.from_arrays(offsets, column)
    return column
