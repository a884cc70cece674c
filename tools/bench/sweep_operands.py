"""Guesses at an op's operands from its definition in TensorFlow, for `sweep.py`.

Operands of the op's main type are drawn at random and fed at run time. The others, and attributes
that have no default, are constants that go by their names.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import tensorflow as tf

Shape = tuple[int, ...]
Recipe = tuple[list[np.ndarray], Callable[[Sequence[tf.Tensor]], dict[str, Any]]]

CHANNELS, PARTS = 16, 3


def shapes(size: int) -> list[Shape]:
    """Square matrices, images, volumes and a vector, each of about `size` elements."""
    side, edge = (round((size / CHANNELS) ** (1 / rank) / 2) * 2 for rank in (2, 3))
    matrices = (max(1, size // 100**2), *[min(100, round(size**0.5))] * 2)
    images, volumes = (1, side, side, CHANNELS), (1, edge, edge, edge, CHANNELS)
    return [matrices, images, (size // 100, 100), volumes, (size,)]


def constants(shape: Shape) -> dict[str, Any]:
    """Values that suit a first operand of `shape`, by the names that ops give them."""
    rank, rng = len(shape), np.random.default_rng(1)
    spatial = [1, *[2] * (rank - 2), 1]
    by_names = {
        "axis dimension dim concat_dim split_dim shift": rank - 1 if rank < 3 else 1,
        "perm": list(range(rank))[::-1],
        "paddings": [[1, 1] if size > 1 else [0, 0] for size in shape],
        "multiples ksize ksizes": spatial,
        "strides rates": [1] * rank,
        "padding": "SAME",
        "mode": "REFLECT",
        "block_size num_split": 2,
        "k num_lower num_upper": 5,
        "size": [3 * size // 2 for size in shape[1:3]],
        "fft_length": shape[-1:],
        "indices": rng.integers(0, shape[0], shape[0], np.int32),
        "segment_ids": np.sort(rng.integers(0, shape[0] // 8 + 1, shape[0], np.int32)),
        "num_segments": shape[0] // 8 + 1,
        "condition": rng.random(shape) < 0.5,
        "num_buckets": 1000,
        "pattern": "[1-3]+",
        "DstT": tf.float32,
    }
    return {name: value for names, value in by_names.items() for name in names.split()}


def drawn(rng: np.random.Generator, shape: Shape, dtype: str) -> np.ndarray:
    """Floats lie where most functions are defined, and square matrices are positive definite."""
    if dtype == "string":
        return rng.integers(0, 10**6, shape).astype("S")
    if np.dtype(dtype).kind not in "fc":
        return rng.integers(dtype != "bool", 2 if dtype == "bool" else 7, shape).astype(dtype)
    values = rng.uniform(0.1, 0.9, shape)
    if len(shape) == 3:
        values = (values + values.swapaxes(1, 2)) / (4 * shape[1]) + np.eye(shape[1]) / 2
    return values.astype(dtype)


def recipes(op: Any, dtype: str, size: int) -> list[Recipe]:
    """For each shape to try: the fed operands, and what makes the op's arguments of them."""
    wanted = tf.as_dtype(dtype).as_datatype_enum
    allowed = {it.name: list(it.allowed_values.list.type) or [wanted] for it in op.attr}
    known = constants((8,))
    fed = [it for it in op.input_arg if it.name not in known and it.name != "reduction_indices"]
    inferred = {name for it in op.input_arg for name in (it.type_attr, it.number_attr)}
    needed = [it.name for it in op.attr if not it.HasField("default_value")]
    needed = [name for name in needed if name not in inferred]
    if not fed or any(name not in known for name in needed):
        return []
    if any(wanted not in allowed.get(it.type_attr, [it.type]) for it in fed):
        return []

    def recipe(shape: Shape) -> Recipe:
        rng, values = np.random.default_rng(0), constants(shape)
        inputs: list[np.ndarray] = []
        fixed = {it.name: values.get(it.name, values["axis"]) for it in op.input_arg}
        fixed |= {name: values[name] for name in needed}
        places: dict[str, int | slice] = {}
        for operand in fed:
            is_filter = operand.name == "filter"
            own = (*[3] * (len(shape) - 2), CHANNELS, CHANNELS) if is_filter else shape
            first, count = len(inputs), PARTS if operand.number_attr else 1
            places[operand.name] = slice(first, first + count) if operand.number_attr else first
            inputs += [drawn(rng, own, dtype) for _ in range(count)]

        def arguments(tensors: Sequence[tf.Tensor]) -> dict[str, Any]:
            given = fixed | {name: tensors[place] for name, place in places.items()}
            # The Python wrappers have other names for these two.
            renamed = {"reduction_indices": "axis", "split_dim": "axis"}
            if op.name == "Select":
                renamed |= {"t": "x", "e": "y"}
            return {renamed.get(name, name): value for name, value in given.items()}

        return inputs, arguments

    return [recipe(shape) for shape in shapes(size // 20 if dtype == "string" else size)]
