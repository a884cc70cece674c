"""Runs SavedModels, JAX exports and ops from TableGen specs, and reads and rewrites MLIR."""

import os

from . import _native
from ._errors import (
    CancelledError,
    Error,
    FailedError,
    InvalidError,
    OverLimitError,
    UnsupportedError,
)
from ._model import Model, Port, load
from ._module import Graph, Module, parse, passes, read
from ._native import __version__
from ._profile import Profile, Step
from ._quantize import Layer, Quantized, quantize

__all__ = [
    "CancelledError",
    "Error",
    "FailedError",
    "Graph",
    "InvalidError",
    "Layer",
    "Model",
    "Module",
    "OverLimitError",
    "Port",
    "Profile",
    "Quantized",
    "Step",
    "UnsupportedError",
    "__version__",
    "load",
    "parse",
    "passes",
    "quantize",
    "read",
]

if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_native.after_fork)
