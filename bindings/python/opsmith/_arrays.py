"""Makes a contiguous array of whatever a caller passes, with no copy where none is needed."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import InvalidError, UnsupportedError

_STRING_KINDS = "OSUT"

# The kinds of Python's numbers that each kind of input takes. bf16 is among the rest.
_ACCEPTED = {"b": "b", "i": "biu", "u": "biu", "c": "biufc"}


def as_array(value: object, name: str, dtype: np.dtype[Any] | None) -> NDArray[Any]:
    """Python's numbers and lists take `dtype`. Whatever has a type of its own keeps that."""
    try:
        array = _convert(value, dtype)
    except (TypeError, ValueError, ArithmeticError, BufferError, RuntimeError) as error:
        raise InvalidError(f"input `{name}` cannot be read: {error}") from error
    if array.dtype.kind in _STRING_KINDS:
        return _strings(array, name)
    if not _is_standard(array.dtype) and array.dtype.name != "bfloat16":
        raise UnsupportedError(f"input `{name}` has elements of {array.dtype}, which do not run")
    native = array.dtype if array.dtype.isnative else array.dtype.newbyteorder("=")
    return np.asarray(array, native, order="C")


def _is_standard(dtype: np.dtype[Any]) -> bool:
    return dtype.isbuiltin != 2 and dtype.char in "?bhilqnpBHILQNPefdFD"


def _convert(value: Any, dtype: np.dtype[Any] | None) -> NDArray[Any]:
    if isinstance(value, np.ndarray):
        if type(value) is not np.ndarray and np.ma.is_masked(value):
            raise ValueError("some of its elements are masked")
        return np.asarray(value)
    if isinstance(value, bytes | str | bytearray):
        # NumPy's own strings would lose the zero bytes at their end.
        boxed = np.empty((), object)
        boxed[()] = bytes(value) if isinstance(value, bytearray) else value
        return boxed
    if isinstance(value, np.generic):
        return np.asarray(value)
    if isinstance(value, int | float | complex | list | tuple | range):
        return _literal(value, dtype)
    if "key<" in str(getattr(value, "dtype", "")):
        raise TypeError("it is a random key of JAX, so pass `jax.random.key_data(key)`")
    if hasattr(value, "__dlpack__"):
        try:
            return _from_dlpack(value)
        except Exception:
            # It may lie on another device, or be of a type that DLPack lacks.
            if not hasattr(value, "__array__"):
                raise
    return np.asarray(value)


def _literal(value: Any, dtype: np.dtype[Any] | None) -> NDArray[Any]:
    if dtype is not None and dtype.kind == "O":
        return np.array(value, object)
    found = np.asarray(value)
    if dtype is None:
        return found
    if dtype.kind in "iu" and found.dtype.kind in "fO":
        # NumPy has no one type for integers from both ends of the 64-bit ranges.
        exact = np.array(value, object)
        found = exact if all(isinstance(item, int) for item in exact.flat) else found
        is_accepted = found is exact
    else:
        is_accepted = found.dtype.kind in _ACCEPTED.get(dtype.kind, "biuf") or found.dtype == dtype
    if found.size and not is_accepted:
        raise TypeError(f"it must hold {dtype}, but holds {type(found.item(0)).__name__}")
    if found.size and dtype.kind in "iu":
        limits = np.iinfo(dtype)
        for end in (int(found.min()), int(found.max())):
            if not limits.min <= end <= limits.max:
                raise OverflowError(f"{end} does not fit {dtype}")
    with np.errstate(over="raise"):
        return found.astype(dtype)


class _Producer:
    """Stands between NumPy and the owner of a DLPack tensor, since NumPy refuses bf16."""

    def __init__(self, owner: Any) -> None:
        self.owner = owner
        self.is_bfloat16 = False

    def __dlpack__(self, **options: Any) -> Any:
        capsule = self.owner.__dlpack__(**options)
        self.is_bfloat16 = _native.disguise_bfloat16(capsule)
        return capsule

    def __dlpack_device__(self) -> Any:
        return self.owner.__dlpack_device__()


def _from_dlpack(value: Any) -> NDArray[Any]:
    producer = _Producer(value)
    array = np.from_dlpack(producer)
    if not producer.is_bfloat16:
        return array
    import ml_dtypes

    return array.view(ml_dtypes.bfloat16)


def _strings(array: NDArray[Any], name: str) -> NDArray[Any]:
    array = array.astype(object, copy=False)
    for kind in set(map(type, array.flat)):
        if not issubclass(kind, bytes | str):
            raise InvalidError(
                f"input `{name}` holds {kind.__name__}, but must hold numbers of one dtype, "
                "or `bytes` and `str`"
            )
    return array
