"""Cases of TensorFlow 1's eight-bit ops."""

from typing import Any

import numpy as np
import tensorflow as tf
from graphs import Graph, Program
from tf_stateless import Cases
from values import f32, floats

QUANTIZED = {"uint8": tf.quint8, "int8": tf.qint8, "int32": tf.qint32}
PLAIN = {quantized: name for name, quantized in QUANTIZED.items()}


def levels(*shape: int, dtype: str = "uint8", seed: int = 0) -> np.ndarray:
    """Integers from all over a type of bytes, or sums of a usual size."""
    low, high = {"uint8": (0, 255), "int8": (-128, 127), "int32": (-60000, 90000)}[dtype]
    return floats(*shape, low=low, high=high, seed=seed).astype(dtype)


def ends(*numbers: float) -> list[np.ndarray]:
    return [f32(number) for number in numbers]


def op(name: str, /, *operands: Any, **attributes: Any) -> tuple[str, Program]:
    """Arrays of integers go in as quantized ones, and come out as plain ones again."""

    def quantized(g: Graph, value: Any) -> Any:
        if isinstance(value, list):
            return [quantized(g, it) for it in value]
        is_levels = isinstance(value, np.ndarray) and value.dtype.name in QUANTIZED
        return g.Bitcast(value, type=QUANTIZED[value.dtype.name]) if is_levels else value

    def program(g: Graph) -> Any:
        results = getattr(g, name)(*[quantized(g, it) for it in operands], **attributes)
        return [g.Bitcast(it, type=PLAIN[it.dtype]) if it.dtype in PLAIN else it for it in results]

    return name, program


def eight_bit() -> Cases:
    a, b, image = levels(3, 5), levels(5, 4), levels(2, 4, 5, 3)
    usual, apart = ends(-1.3, 2.9, -0.71, 0.4), ends(0.5, 3.1, -2.2, -0.3)
    yield op("QuantizedMatMul", a, b, *usual)
    yield op("QuantizedMatMul", a.T, b.T, *apart, transpose_a=True, transpose_b=True)
    yield op("QuantizedMatMul", levels(4, 32), levels(32, 8), *usual)
    for ranges, step, padding in (usual, 1, "SAME"), (usual, 2, "VALID"), (apart, 2, "SAME"):
        window = {"strides": [1, step, step, 1], "padding": padding}
        yield op("QuantizedConv2D", image, levels(3, 2, 3, 4), *ranges, **window)
    for name in "QuantizedAdd", "QuantizedMul":
        for x, y in (a, levels(3, 5, seed=1)), (a, levels(5)), (levels(1), a), (a, levels()):
            yield op(name, x, y, *usual)
        yield op(name, a, a, *apart)
    for dtype in "uint8", "int8":
        rows, bias = levels(3, 5, dtype=dtype), levels(5, dtype=dtype)
        yield op("QuantizedBiasAdd", rows, bias, *usual, out_type=tf.qint32)
        for name in "QuantizedMaxPool", "QuantizedAvgPool":
            window = {"ksize": [1, 3, 2, 1], "strides": [1, 2, 1, 1], "padding": "SAME"}
            yield op(name, levels(1, 4, 3, 2, dtype=dtype), *usual[:2], **window)
    moments = [(-1.0, 1.5), (0.1, 2.0), (-0.5, 0.5), (0.5, 1.5)]
    vectors = [it for at, pair in enumerate(moments) for it in (levels(3, seed=at), *ends(*pair))]
    for scales in True, False:
        norm = {"variance_epsilon": 0.001, "scale_after_normalization": scales}
        name = "QuantizedBatchNormWithGlobalNormalization"
        yield op(name, image[:1, :2], *usual[:2], *vectors, out_type=tf.qint32, **norm)
    for bounds in {}, {"output_range_given": True, "given_y_min": -1.0, "given_y_max": 1.5}:
        yield op("QuantizedInstanceNorm", image, *usual[:2], **bounds)
    yield op("QuantizedInstanceNorm", np.full((1, 2, 2, 3), 7, "uint8"), *usual[:2])

    sums, wide = levels(3, 5, dtype="int32"), ends(-153971.3, 153971.3)
    for given in sums, abs(sums):
        yield op("RequantizationRange", given, *wide)
        yield op("QuantizeDownAndShrinkRange", given, *wide, out_type=tf.quint8)
    for wanted in ends(-3.1, 5.2), ends(0, 6), ends(0, 0):
        yield op("Requantize", sums, *wide, *wanted, out_type=tf.quint8)
    for given, ranges in (a, ends(-4.5, 9.1)), (sums, wide):
        dtype = QUANTIZED[given.dtype.name]
        yield op("QuantizedRelu", given, *ranges, out_type=dtype)
        yield op("QuantizedRelu6", given, *ranges, out_type=dtype)
        yield op("QuantizedReshape", given, [5, -1], *ranges)
        narrower = [f32(it * 0.6) for it in ranges]
        least, greatest = map(list, zip(ranges, narrower, strict=True))
        yield op("QuantizedConcat", 1, [given, given[:, :2]], least, greatest)
        pixels = given.reshape(1, 3, 5, 1)
        for grid in {}, {"align_corners": True}, {"half_pixel_centers": True}:
            yield op("QuantizedResizeBilinear", pixels, [4, 3], *ranges, **grid)


FAMILIES = [eight_bit]
