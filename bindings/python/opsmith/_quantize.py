"""Makes a model whose products and convolutions are in int8, or whose weights are narrow."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from typing import Literal, TypeAlias

from . import _native
from ._errors import InvalidError
from ._model import Model
from ._module import Module
from ._settings import warn

Progress: TypeAlias = Callable[[str, int, int | None], object]


@dataclasses.dataclass(frozen=True)
class Layer:
    """What became of a product, a convolution or a lookup."""

    name: str
    shape: tuple[int, ...] | None
    """That of its weights, unless it has none that could be rounded."""
    form: str
    """How it computes now, such as `int8, static range`."""
    cost: float | None
    """The error of the outputs when it alone is rounded, if that was measured."""
    reason: str | None
    """Why it is unchanged, if it is."""


@dataclasses.dataclass(frozen=True, repr=False)
class Quantized:
    """A quantized program, and how it was made. It prints as its report."""

    module: Module
    """It has the inputs and results of the original. Save it, or give it to `load`."""
    layers: tuple[Layer, ...]
    errors: dict[str, float]
    """The relative error of each output on the samples."""
    report: str

    def __repr__(self) -> str:
        return self.report


@dataclasses.dataclass(frozen=True)
class Method:
    """The native module reads these fields by name."""

    entry: str | None
    weight_only: str | None
    ranges: str | float
    tolerance: float
    progress: Progress | None

    def __post_init__(self) -> None:
        if self.weight_only not in (None, "int8", "int4"):
            raise InvalidError(f"`weight_only` must be 'int8' or 'int4', not {self.weight_only!r}")
        if isinstance(self.ranges, str) and self.ranges not in ("least-error", "extremes"):
            choices = "'least-error', 'extremes' or a percentile"
            raise InvalidError(f"`ranges` must be {choices}, not {self.ranges!r}")


def quantize(
    model: Model,
    samples: Iterable[object] = (),
    *,
    weight_only: Literal["int8", "int4"] | None = None,
    ranges: Literal["least-error", "extremes"] | float = "least-error",
    tolerance: float = 0.1,
    progress: Progress | None = None,
) -> Quantized:
    """Quantizes a loaded model's function, with the variables that its files hold.

    Args:
        samples: Representative inputs, which are read once and one at a time. Each is a dict of
            inputs by name, a tuple of inputs in order, or the only input.
        weight_only: Round only the weights, to this type. That needs no samples.
        ranges: How the range of a layer's input is picked. A number is a percentile, such as 99.99.
        tolerance: The relative error that an output may have on the samples. Beyond it, the layers
            that cost most take a more exact form.
        progress: Is told the stage, how many of its items are done, and how many it has if known.
    """
    if not isinstance(model, Model):
        raise TypeError(f"`model` must come from `opsmith.load`, but is a {type(model).__name__}")
    method = Method(model.name, weight_only, ranges, tolerance, progress)
    # Nobody means the keys of a dict, or the rows of an array, as samples.
    is_one = isinstance(samples, Mapping) or hasattr(samples, "__array__")
    calls = (it if isinstance(it, tuple) else (it,) for it in ([samples] if is_one else samples))
    origin = model._loaded.origin
    module, layers, errors, report, warnings = _native.quantize(
        origin.read(model.name), model, calls, method, origin.settings
    )
    warn(warnings)
    described = (
        Layer(name, None if shape is None else tuple(shape), form, cost, reason)
        for name, shape, form, cost, reason in layers
    )
    return Quantized(Module(module, origin.specs), tuple(described), dict(errors), report)
