import ctypes
import gc
import sys
import tracemalloc

import ml_dtypes
import numpy as np
import opsmith
import pytest
from common import LOOKUP, SUBTRACT, TAGGER, floats, identity, model_of, only

TYPES = {
    "i1": np.bool_,
    **{f"i{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"ui{bits}": f"uint{bits}" for bits in (8, 16, 32, 64)},
    **{f"f{bits}": f"float{bits}" for bits in (16, 32, 64)},
    "bf16": ml_dtypes.bfloat16,
    "complex<f32>": np.complex64,
    "complex<f64>": np.complex128,
}
MATRIX = np.arange(12, dtype=np.float32).reshape(3, 4)


@pytest.mark.parametrize("element", TYPES)
@pytest.mark.parametrize("shape", [(), (0, 3), (2, 3), (100, 100)])
def test_every_type_of_element_comes_back(element, shape):
    given = np.random.default_rng(0).integers(0, 100, shape).astype(TYPES[element])
    found = only(identity(f"tensor<*x{element}>")(given))
    np.testing.assert_array_equal(found, given, strict=True)


def misaligned(array):
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


@pytest.mark.parametrize(
    "given",
    [
        MATRIX.T,
        MATRIX[::-1, ::2],
        np.broadcast_to(MATRIX[0], (5, 4)),
        MATRIX.astype(">f4"),
        misaligned(MATRIX),
        np.ma.array(MATRIX),
        memoryview(MATRIX),
    ],
)
def test_any_layout_is_read(given):
    np.testing.assert_array_equal(only(identity("tensor<?x?xf32>")(given)), np.asarray(given))


class Foreign:
    """A tensor of another library, which offers DLPack alone."""

    def __init__(self, array):
        self.array = array

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)

    def __dlpack_device__(self):
        return self.array.__dlpack_device__()


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak of memory from /proc")
@pytest.mark.parametrize("wrap", [np.asarray, Foreign])
def test_a_contiguous_input_is_not_copied(wrap):
    model = model_of("""
        func.func @main(%x: tensor<?xf32>) -> tensor<1xf32> {
          %y = stablehlo.slice %x [0:1] : (tensor<?xf32>) -> tensor<1xf32>
          return %y : tensor<1xf32>
        }
    """)
    given = np.ones(1 << 25, np.float32)
    assert peak_growth(lambda: given.copy()) > given.nbytes / 2
    assert peak_growth(lambda: model(wrap(given))) < given.nbytes / 2


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak of memory from /proc")
def test_a_large_result_is_not_copied():
    model, given = model_of(SUBTRACT), np.ones(1 << 25, np.float32)
    assert given.nbytes / 2 < peak_growth(lambda: model(given, given)) < given.nbytes * 1.5


def peak_growth(work):
    def peak():
        with open("/proc/self/status") as status:
            return next(int(line.split()[1]) << 10 for line in status if "VmHWM" in line)

    with open("/proc/self/clear_refs", "w") as control:
        control.write("5")  # This sets the peak to the present size.
    before = peak()
    work()
    return peak() - before


@pytest.mark.parametrize("size", [4, 100_000])
def test_results_are_the_callers_own(size):
    given = np.ones(size, np.float32)
    same = only(identity("tensor<?xf32>")(given))
    given[:] = 5
    assert (same == 1).all()

    model = model_of(SUBTRACT)
    first = only(model(given, same))
    first += 1
    later = [only(model(same, given)) for _ in range(40)]
    del model
    gc.collect()
    assert (first == 5).all()
    assert all((it == -4).all() for it in later)


def test_changing_a_result_changes_no_weight_and_no_other_result():
    model = model_of("""
        func.func @main() -> (tensor<5000xf32>, tensor<5000xf32>) {
          %ones = arith.constant dense<1.0> : tensor<5000xf32>
          return %ones, %ones : tensor<5000xf32>, tensor<5000xf32>
        }
    """)
    first, second = model().values()
    first[:] = 7
    assert (second == 1).all()
    assert all((it == 1).all() for it in model().values())


def test_a_variable_does_not_follow_the_array_that_it_was_given():
    handle = "tensor<!tf_type.resource<tensor<2xf32>>>"
    variable = f'%v = "tf.VarHandleOp"() {{container = "", shared_name = "v"}} : () -> {handle}'
    model = model_of(f"""
        func.func @write(%x: tensor<2xf32>) {{
          {variable}
          "tf.AssignVariableOp"(%v, %x) : ({handle}, tensor<2xf32>) -> ()
          return
        }}
        func.func @read() -> tensor<2xf32> {{
          {variable}
          %x = "tf.ReadVariableOp"(%v) : ({handle}) -> tensor<2xf32>
          return %x : tensor<2xf32>
        }}
        func.func @handle() -> {handle} {{
          {variable}
          return %v : {handle}
        }}
    """)
    given = floats(1, 2)
    assert model.signatures["write"](given) == {}
    given[:] = 0
    assert only(model.signatures["read"]()).tolist() == [1, 2]
    with pytest.raises(opsmith.UnsupportedError, match="is a handle"):
        model.signatures["handle"]()


def test_calls_leak_nothing():
    model, given = model_of(SUBTRACT), np.ones(2000, np.float32)

    def calls():
        for _ in range(300):
            model(given, b=given), model(given[:2], [1, 2])
            with pytest.raises(opsmith.InvalidError):
                model(given, c=given)
        gc.collect()
        sys._clear_type_cache()  # It keeps the names of attributes that were looked up.

    calls()
    counts = sys.getrefcount(given), sys.getrefcount(given.dtype)
    tracemalloc.start()
    calls()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (sys.getrefcount(given), sys.getrefcount(given.dtype)) == counts
    assert kept < 300 * 16


def test_dlpack_goes_in_and_out():
    found = only(identity("tensor<?x?xf32>")(Foreign(MATRIX.T)))
    np.testing.assert_array_equal(np.from_dlpack(found), MATRIX.T)


class ForeignBfloat16(Foreign):
    """NumPy cannot export bf16, so this changes the type's code in the capsule of a uint16."""

    def __init__(self, array, is_versioned):
        super().__init__(array.view(np.uint16))
        self.is_versioned = is_versioned

    def __dlpack__(self, **options):
        capsule = self.array.__dlpack__(max_version=(1, 0) if self.is_versioned else None)
        pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
            ("PyCapsule_GetPointer", ctypes.pythonapi)
        )
        name, start = (b"dltensor_versioned", 32) if self.is_versioned else (b"dltensor", 0)
        code = ctypes.c_uint8.from_address(pointer(capsule, name) + start + 20)
        assert code.value == 1
        code.value = 4
        return capsule


@pytest.mark.parametrize("is_versioned", [False, True])
def test_bf16_comes_through_dlpack(is_versioned):
    given = np.array([1.5, -3], ml_dtypes.bfloat16)
    found = only(identity("tensor<?xbf16>")(ForeignBfloat16(given, is_versioned)))
    np.testing.assert_array_equal(found, given, strict=True)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (b"\0\xff\0", b"\0\xff\0"),
        (bytearray(b"a\0"), b"a\0"),
        ("três\0", "três\0".encode()),
        (b"\xff".decode(errors="surrogateescape"), b"\xff"),
        ([["a\0", b""], [b"\x80", "日本"]], [[b"a\0", b""], [b"\x80", "日本".encode()]]),
        ([], []),
        (np.array(["é", "ab"]), ["é".encode(), b"ab"]),
        (np.array([b"a\0b", b"c"])[::-1], [b"c", b"a\0b"]),
        (np.array(["a\0"], np.dtypes.StringDType()), [b"a\0"]),
    ],
)
def test_strings_of_any_content_come_back_as_bytes(given, expected):
    found = only(identity("tensor<*x!tf_type.string>")(given))
    assert (found.dtype, found.tolist()) == (object, expected)


@pytest.mark.parametrize(
    ("element", "given"),
    [
        ("f32", [[1, 2.5]]),
        ("bf16", 1.5),
        ("i8", -128),
        ("i32", range(3)),
        ("ui64", [0, 2**64 - 1]),
        ("i1", [True, False]),
        ("complex<f32>", (1j, 2)),
    ],
)
def test_numbers_and_lists_take_the_type_of_the_input(element, given):
    found = only(identity(f"tensor<*x{element}>")(given))
    np.testing.assert_array_equal(found, np.array(given, TYPES[element]), strict=True)


@pytest.mark.parametrize(
    ("type_", "given", "says"),
    [
        ("?xf32", np.ones(2), r"astype\('float32'\)"),
        ("f32", np.float64(1), r"astype\('float32'\)"),
        ("3xf32", floats(1, 2), "must be a tensor<3xf32>, but is a tensor<2xf32>"),
        ("?xf32", MATRIX, "tensor<3x4xf32>"),
        ("?xf32", ["a"], "holds str"),
        ("?xf32", [[1], [1, 2]], "cannot be read"),
        ("?xf32", None, "NoneType"),
        ("?xf32", object(), "holds object"),
        ("?xf32", np.ma.array(floats(1, 2), mask=[0, 1]), "masked"),
        ("?xf32", Foreign(np.array(["a"])), "cannot be read"),
        ("?xf32", np.zeros(1, "datetime64[s]"), "datetime64"),
        ("?xf32", np.zeros(1, "f4,f4"), "do not run"),
        ("?xf32", np.zeros(1, ml_dtypes.float8_e5m2), "float8"),
        ("f32", 1e300, "overflow"),
        ("i32", 1.5, "must hold int32"),
        ("i8", 128, "128 does not fit int8"),
        ("i64", 2**64, "does not fit int64"),
        ("i1", 2, "must hold bool"),
        ("?x!tf_type.string", ["a", 1], "holds int"),
        ("?x!tf_type.string", ["\ud800"], "not valid Unicode"),
    ],
)
def test_a_bad_input_is_refused(type_, given, says):
    with pytest.raises(opsmith.Error, match=says):
        identity(f"tensor<{type_}>")(given)


@pytest.mark.parametrize("make", [list, lambda it: floats(*it)])
def test_inputs_go_by_name_or_in_order(make):
    model, a, b = model_of(SUBTRACT), make([5]), make([2])
    for results in (model(a, b), model(b=b, a=a), model(b, a=a), model({"b": b, "a": a})):
        assert only(results) == [3]
    for args, kwargs, says in [
        ((a,), {}, "is not given its input `b`"),
        ((a, b, b), {}, "takes 2 inputs, but is given 3"),
        ((a,), {"bb": b}, "has no input `bb`"),
        ((), {"a": a, "arr_0": a}, "twice"),
    ]:
        with pytest.raises(opsmith.InvalidError, match=says):
            model(*args, **kwargs)


def test_an_input_with_a_default_may_be_left_out():
    model = opsmith.load(TAGGER)
    np.testing.assert_array_equal(only(model(words=["tea"])), only(model(2, ["tea"])))


def test_a_failed_op_has_its_place_and_spoils_no_later_call():
    model = model_of(LOOKUP)
    with pytest.raises(opsmith.FailedError, match="tf.GatherV2") as caught:
        model([7])
    assert caught.value.place[:2] == ("<text>", 6)
    assert only(model([1])).tolist() == [[2, 3]]
