"""The programs that `sweep.py` times for the `stablehlo` and `chlo` ops, by family.

A key is a pattern of names without their dialect, and the first that fits counts.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import text
from hlo_cases import Case, function, ints, op, region
from sweep_operands import CHANNELS, COLUMNS, Draw

C, W = CHANNELS, COLUMNS


def element(d: Draw) -> str:
    return text.ELEMENTS[d.dtype]


def to(d: Draw, *shape: int, dtype: str = "") -> str:
    return "x".join([*map(str, shape), text.ELEMENTS[dtype or d.dtype]])


def rows(d: Draw, dtype: str = "") -> str:
    return to(d, d.r, W, dtype=dtype)


def real(d: Draw) -> str:
    return np.zeros(0, d.dtype).real.dtype.name


def paired(d: Draw) -> str:
    return np.result_type(d.dtype, np.complex64).name


def applying(d: Draw, name: str) -> str:
    scalar = f"tensor<{element(d)}>"
    step = f"%y = stablehlo.{name} %x0, %x1 : {scalar}"
    return region(f"{element(d)} " * 2, step, f"stablehlo.return %y : {scalar}")


def comparing(d: Draw, direction: str) -> str:
    scalar = f"tensor<{element(d)}>"
    step = f"%y = stablehlo.compare {direction}, %x0, %x1 : ({scalar}, {scalar}) -> tensor<i1>"
    return region(f"{element(d)} " * 2, step, "stablehlo.return %y : tensor<i1>")


def choosing(name: str, d: Draw, choice: np.ndarray) -> Case:
    ty = f"tensor<{rows(d)}>"
    branches = ", ".join(
        region("", f"%y = stablehlo.{it} %b, %b : {ty}", f"stablehlo.return %y : {ty}")
        for it in ("add", "multiply")
    )
    line = f'%0 = "{name}"(%a) ({branches}) : ({text.type_of(choice)}) -> {ty}'
    return function(name, [choice, d.rows()], [line], "%0", rows(d))


def looping(name: str, d: Draw) -> Case:
    """Ten trips of a sum."""
    carried, ty = f"i32 {rows(d)}", f"tensor<{rows(d)}>"
    test = region(
        carried,
        "%ten = stablehlo.constant dense<10> : tensor<i32>",
        "%y = stablehlo.compare LT, %x0, %ten : (tensor<i32>, tensor<i32>) -> tensor<i1>",
        "stablehlo.return %y : tensor<i1>",
    )
    body = region(
        carried,
        "%one = stablehlo.constant dense<1> : tensor<i32>",
        "%next = stablehlo.add %x0, %one : tensor<i32>",
        f"%y = stablehlo.add %x1, %b : {ty}",
        f"stablehlo.return %next, %y : tensor<i32>, {ty}",
    )
    return op(name, np.array(0, np.int32), d.rows(), to=carried, regions=f"{test}, {body}")


def scanning(name: str, d: Draw) -> Case:
    row, ty, whole = to(d, W), f"tensor<{to(d, W)}>", f"tensor<{rows(d)}>"
    step = f"%y = stablehlo.add %x0, %x1 : {ty}", f"stablehlo.return %y, %y : {ty}, {ty}"
    line = f"%0:2 = chlo.scan(%a) inits (%b) dimension=0 {region(f'{row} {row}', *step)}"
    line += f" : ({whole}, {ty}) -> ({whole}, {ty})"
    return function(name, [d.rows(), d.x(W)], [line], "%0#0, %0#1", f"{rows(d)} {row}")


def normalising(name: str, d: Draw, vectors: int, *more: Any) -> Case:
    results = rows(d) + f" {to(d, W)}" * 2 * ("inference" not in name)
    operands = d.rows(), *d.x(vectors, W), *more
    return op(name, *operands, to=results, has="epsilon = 0.01 : f32, feature_index = 1")


def transforming(name: str, d: Draw) -> Case:
    kind, count = ("FFT", W) if "complex" in d.dtype else ("RFFT", W // 2 + 1)
    has = f"fft_type = #stablehlo<fft_type {kind}>, {ints(fft_length=[W])}"
    return op(name, d.rows(), to=to(d, d.r, count, dtype=paired(d)), has=has)


def other(name: str, d: Draw) -> np.ndarray:
    """A second operand, which is one row for an op that broadcasts."""
    return d.x(W) if "broadcast_" in name else d.rows()


def less(name: str) -> str:
    return f"comparison_direction = #{name.split('.')[0]}<comparison_direction LT>"


BINARY = "add|and|atan2|divide|maximum|minimum|mulhi|multiply|next_after|or|power|remainder"
BINARY += "|shift_.*|subtract|xor"
PICKED = "dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], "
PICKED += "start_index_map = [0], index_vector_dim = 1>"
PLACED = "scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], "
PLACED += "inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>"
BATCHED = "dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], "
BATCHED += "rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], "
BATCHED += "rhs_contracting_dimensions = [2]>"
PIXELS = "dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, "
PIXELS += "batch_group_count = 1, feature_group_count = 1"
SOLVE = "left_side = true, lower = true, unit_diagonal = false, "
SOLVE += "transpose_a = #stablehlo<transpose NO_TRANSPOSE>"
TILES = ints(window_dimensions=[1, 2, 2, 1], window_strides=[1, 2, 2, 1])
EDGES = ints(edge_padding_low=[1, 2], edge_padding_high=[1, 2], interior_padding=[0, 0])
SPREAD = ints(broadcast_dimensions=[1])

CASES: dict[str, Callable[[str, Draw], Case]] = {
    f"(broadcast_)?({BINARY})": lambda it, d: op(it, d.rows(), other(it, d)),
    "(broadcast_)?zeta": lambda it, d: op(it, d.x(d.n // 10) + d.exactly(2), d.x(d.n // 10)),
    "(broadcast_)?polygamma": lambda it, d: op(it, d.x(d.n // 10, limit=4), d.x(d.n // 10)),
    "(broadcast_)?compare": lambda it, d: op(
        it, d.rows(), other(it, d), to=rows(d, "bool"), has=less(it)
    ),
    "(broadcast_)?complex": lambda it, d: op(it, d.rows(), other(it, d), to=rows(d, paired(d))),
    "(broadcast_)?select": lambda it, d: op(it, d.rows("bool"), d.rows(), other(it, d), to=rows(d)),
    "clamp": lambda it, d: op(it, d.exactly(2), d.signed(), d.exactly(5), to=rows(d)),
    "abs|real|imag": lambda it, d: op(it, d.signed(), to=rows(d, real(d))),
    "bessel_i1e|ceil|erfc?|floor|round_.*|sign": lambda it, d: op(it, d.signed()),
    "acosh": lambda it, d: op(it, d.rows() + d.exactly(1)),
    "is_.*": lambda it, d: op(it, d.rows(), to=rows(d, "bool")),
    "convert": lambda it, d: op(
        it, d.signed(), to=rows(d, "int32" if d.dtype == "float32" else "float32")
    ),
    "bitcast_convert": lambda it, d: op(it, x := d.rows(), to=rows(d, f"uint{8 * x.itemsize}")),
    "reduce_precision": lambda it, d: op(
        it, d.rows(), has="exponent_bits = 4 : i32, mantissa_bits = 3 : i32"
    ),
    "constant_like": lambda it, d: op(it, d.rows("float32"), has="value = 1.5 : f32"),
    "map": lambda it, d: op(
        it, d.rows(), d.rows(), has=ints(dimensions=[0, 1]), regions=applying(d, "add")
    ),
    "broadcast": lambda it, d: op(it, d.x(W), to=rows(d), has=ints(broadcast_sizes=[d.r])),
    "broadcast_in_dim": lambda it, d: op(it, d.x(W), to=rows(d), has=SPREAD),
    "dynamic_broadcast_in_dim": lambda it, d: op(it, d.x(W), [d.r, W], to=rows(d), has=SPREAD),
    "concatenate": lambda it, d: op(
        it, d.rows(), d.rows(), to=to(d, d.r, 2 * W), has="dimension = 1"
    ),
    "iota": lambda it, d: op(it, to=rows(d), has="iota_dimension = 1"),
    "dynamic_iota": lambda it, d: op(it, [d.r, W], to=rows(d), has="iota_dimension = 1"),
    "reshape": lambda it, d: op(it, d.rows(), to=to(d, W, d.r)),
    "dynamic_reshape": lambda it, d: op(it, d.rows(), [W, d.r], to=to(d, W, d.r)),
    "transpose": lambda it, d: op(it, d.rows(), to=to(d, W, d.r), has=ints(permutation=[1, 0])),
    "reverse": lambda it, d: op(it, d.rows(), has=ints(dimensions=[1])),
    "pad": lambda it, d: op(it, d.rows(), d.x(), to=to(d, d.r + 2, W + 4), has=EDGES),
    "dynamic_pad": lambda it, d: op(
        it, d.rows(), d.x(), [1, 2], [1, 2], [0, 0], to=to(d, d.r + 2, W + 4)
    ),
    "slice": lambda it, d: op(
        *(it, d.rows()),
        to=to(d, d.r, W // 2),
        has=ints(start_indices=[0, 1], limit_indices=[d.r, W], strides=[1, 2]),
    ),
    "real_dynamic_slice": lambda it, d: op(
        it, d.rows(), [0, 9], [d.r, W], [1, 1], to=to(d, d.r, W - 9)
    ),
    "dynamic_slice": lambda it, d: op(
        it, d.rows(), d.ints(9), d.ints(9), to=to(d, d.r, W - 9), has=ints(slice_sizes=[d.r, W - 9])
    ),
    "dynamic_update_slice": lambda it, d: op(it, d.rows(), d.x(d.r, 90), d.ints(9), d.ints(9)),
    "gather": lambda it, d: op(
        it, d.rows(), d.ints(d.r, d.r, 1), has=f"{PICKED}, {ints(slice_sizes=[1, W])}"
    ),
    "dynamic_gather": lambda it, d: op(it, d.rows(), d.ints(d.r, d.r, 1), [1, W], has=PICKED),
    "torch_index_select": lambda it, d: op(
        it, d.rows(), d.ints(W, W), has="dim = 1, batch_dims = 0"
    ),
    "scatter": lambda it, d: op(
        it, d.rows(), d.ints(d.r, d.r, 1), d.rows(), has=PLACED, regions=applying(d, "add")
    ),
    "reduce": lambda it, d: op(
        *(it, d.rows(), d.exactly(0)),
        **{"to": to(d, d.r), "has": ints(dimensions=[1]), "regions": applying(d, "add")},
    ),
    "reduce_window": lambda it, d: op(
        *(it, d.image(), d.exactly(0)),
        **{"to": to(d, *d.image(shrink=2).shape), "has": TILES, "regions": applying(d, "maximum")},
    ),
    "select_and_scatter": lambda it, d: op(
        *(it, d.image(), d.image(shrink=2), d.exactly(0)),
        **{"has": TILES, "regions": f"{comparing(d, 'GE')}, {applying(d, 'add')}"},
    ),
    "sort": lambda it, d: op(
        it, d.x(d.r // 4, W), has="dimension = 1, is_stable = true", regions=comparing(d, "LT")
    ),
    "top_k": lambda it, d: op(it, d.rows(), to=f"{to(d, d.r, 5)} {d.r}x5xi32", has="k = 5"),
    "if": lambda it, d: choosing(it, d, np.array(True)),
    "case": lambda it, d: choosing(it, d, np.array(1, np.int32)),
    "while": looping,
    "scan": scanning,
    "dot": lambda it, d: op(it, d.rows(), d.x(W, 64), to=to(d, d.r, 64)),
    "dot_general": lambda it, d: op(it, d.matrices(), d.matrices(), has=BATCHED),
    "einsum": lambda it, d: op(it, *[d.matrices()] * 2, has='einsum_config = "bij,bkj->bik"'),
    "convolution": lambda it, d: op(
        it, d.image(), d.x(3, 3, C, C), has=f"{PIXELS}, padding = dense<1> : tensor<2x2xi64>"
    ),
    "dynamic_conv": lambda it, d: op(it, d.image(), d.x(3, 3, C, C), [[1, 1]] * 2, has=PIXELS),
    "batch_norm_inference": lambda it, d: normalising(it, d, 4),
    "batch_norm_training": lambda it, d: normalising(it, d, 2),
    "batch_norm_grad": lambda it, d: normalising(it, d, 3, d.rows()),
    "cholesky": lambda it, d: op(it, d.definite(), has="lower = true"),
    "triangular_solve": lambda it, d: op(it, d.definite(), d.matrices(), has=SOLVE),
    "fft": transforming,
    "rng_bit_generator": lambda it, d: op(
        *(it, np.array([3, 7], np.uint64)),
        **{"to": f"2xui64 {d.n}xui32", "has": "rng_algorithm = #stablehlo<rng_algorithm PHILOX>"},
    ),
    "rng": lambda it, d: op(
        *(it, d.exactly(0), d.exactly(9), [d.r, W]),
        **{"to": rows(d), "has": "rng_distribution = #stablehlo<rng_distribution UNIFORM>"},
    ),
    ".*": lambda it, d: op(it, d.rows()),
}
