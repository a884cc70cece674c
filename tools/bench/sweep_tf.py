"""How the tables for `sweep.py` give the operands and attributes of `tf` ops.

A key is a pattern of names, and the first that fits counts. An op that has none takes rows for all
its operands. An array is fed at run time, a function of the graph makes an operand from other ops,
and any other value is a constant.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf
from sweep_operands import CHANNELS, COLUMNS, Draw

C, W = CHANNELS, COLUMNS


class Call(NamedTuple):
    operands: tuple[Any, ...]
    attributes: dict[str, Any]


class Variable(NamedTuple):
    """A resource or a reference, as the op needs it, that holds this before each call."""

    value: np.ndarray


Table = dict[str, Callable[[Draw], Call]]


def call(*operands: Any, **attributes: Any) -> Call:
    return Call(operands, attributes)


def made(name: str, *operands: Any, **attributes: Any) -> Callable[[Any], Any]:
    return lambda g: getattr(g, name)(*operands, **attributes)


def window(rank: int = 2, size: str = "", stride: int = 1) -> dict[str, Any]:
    """With `size` as the name of the attribute that holds a window of 2."""
    sizes = {size: [1, *[2] * rank, 1]} if size else {}
    return {"strides": [1, *[stride] * rank, 1], "padding": "SAME", **sizes}


def scalars(d: Draw, *values: float) -> list[np.ndarray]:
    return [d.exactly(it) for it in values]


def ends(*values: float) -> list[np.ndarray]:
    return [np.array(it, np.float32) for it in values]


def by_signature(signature: Any, d: Draw) -> Call:
    """Rows for each operand. An optimizer has variables, and a scalar for each of its settings."""
    is_optimizer = "Apply" in signature.name
    settings = {"lr_power": -0.5, "l1": 0.001, "epsilon": 0.001}

    def operand(port: Any) -> Any:
        if port.is_ref or port.type == tf.resource:
            # A centred mean square must exceed the square of the mean.
            return Variable(d.rows() / 9 if port.name == "mg" else d.rows())
        if port.name == "indices":
            return d.permutation(d.r)
        if port.name == "global_step":
            return 3
        if is_optimizer and port.name not in ("grad", "delta"):
            return d.exactly(settings.get(port.name, 0.9))
        dtype = tf.as_dtype(port.type).name if port.type else ""
        if port.number_attr or port.type_list_attr:
            return [d.rows(dtype) for _ in range(3)]
        return d.rows(dtype)

    return call(*map(operand, signature.input_arg))
