"""Makes one op's case for `sweep.py`: a program for opsmith, and the same for TensorFlow or JAX."""

import os
import re
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
sys.path.append(str(Path(__file__).resolve().parents[1] / "record"))

import graphs  # noqa: E402
import jax  # noqa: E402
import numpy as np  # noqa: E402
import record_jax  # noqa: E402
import sweep_hlo  # noqa: E402
import sweep_tf  # noqa: E402
import sweep_tf_others  # noqa: E402
import sweep_tf_tensors  # noqa: E402
import tensorflow as tf  # noqa: E402
from sweep_operands import COLUMNS, Draw  # noqa: E402
from tensorflow.python.eager.polymorphic_function import atomic_function  # noqa: E402
from tensorflow.python.framework import op_def_registry  # noqa: E402

# Operands are also drawn in types that the op then refuses.
warnings.simplefilter("ignore")
jax.config.update("jax_enable_x64", True)
# Grappler would drop some of the ops, and takes longer than all their calls.
tf.config.optimizer.set_experimental_options({"disable_meta_optimizer": True})

TF_CASES = sweep_tf_tensors.CASES | sweep_tf_others.CASES
NAMES = (f"state{number}" for number in count())
Rule = TypeVar("Rule")


class Peer(NamedTuple):
    program: str
    inputs: list[np.ndarray]
    run: Callable[[], Any]


def rule_for(name: str, table: Mapping[str, Rule]) -> Rule | None:
    return next((rule for names, rule in table.items() if re.fullmatch(names, name)), None)


class Graph(graphs.Graph):
    """The op under test, with the ops that set up its state and those that show what it did."""

    def __init__(self, subject: str, dtype: str) -> None:
        super().__init__()
        self.subject, self.dtype = subject, dtype

    @property
    def unique(self) -> str:
        return next(NAMES)

    def resolved(self, value: Any, is_ref: bool = False) -> Any:
        if isinstance(value, sweep_tf.Variable):
            like = {"dtype": self.dtype, "shape": value.value.shape, "shared_name": self.unique}
            handle = (self.VariableV2 if is_ref else self.VarHandleOp)(**like)
            (self.Assign if is_ref else self.AssignVariableOp)(handle, value.value)
            return handle
        if isinstance(value, list):
            return list(map(self.resolved, value))
        return value(self) if callable(value) else value

    def shown(self, value: Any) -> Iterator[tf.Tensor]:
        """A result or a handle as something that can be compared."""
        if not isinstance(value, tf.Tensor):
            return
        if value.op.type == "VarHandleOp":
            yield self.ReadVariableOp(value, dtype=self.dtype)
        elif "HashTable" in value.op.type:
            yield (self.LookupTableSizeV2 if "V2" in value.op.type else self.LookupTableSize)(value)
        elif value.dtype == tf.variant:
            yield self.TensorListStack(value, [COLUMNS], element_dtype=self.dtype)
        elif value.op.type == "SerializeTensor":  # NumPy's files cannot end a string in a zero.
            yield self.StringLength(value)
        elif value.dtype.is_quantized:
            yield self.Bitcast(value, type=value.dtype.name[1:])
        elif value.dtype != tf.resource:
            yield value if value.dtype == value.dtype.base_dtype else self.Identity(value)

    def results(self, signature: Any, case: sweep_tf.Call) -> list[tf.Tensor]:
        ports = zip(case.operands, signature.input_arg, strict=True)
        operands = [self.resolved(value, port.is_ref) for value, port in ports]
        attributes = {name: self.resolved(value) for name, value in case.attributes.items()}
        outputs = tf.nest.flatten(getattr(self, self.subject)(*operands, **attributes))
        results = [it for output in outputs for it in self.shown(output)]
        return results or list(self.shown(operands[0]))


def tensorflow(name: str, draw: Draw) -> Peer:
    signature, rule = op_def_registry.get(name), rule_for(name, TF_CASES)
    case = rule(draw) if rule else sweep_tf.by_signature(signature, draw)
    # Only a session takes references.
    has_references = any(port.is_ref for port in signature.input_arg)
    with (tf.Graph() if has_references else tf.__internal__.FuncGraph("op")).as_default() as body:
        graph = Graph(name, draw.wanted)
        results = graph.results(signature, case)
        program, steps = graph.function(results), graphs.steps()
    placeholders, inputs = [it for it, _ in graph.feeds], [it for _, it in graph.feeds]
    if has_references:
        session = graphs.plain_session(body)
        call = session.make_callable([results, steps[-1]], placeholders)
        return Peer(program, inputs, lambda: call(*inputs)[0])
    body.inputs, body.outputs, body.control_outputs = placeholders, results, steps[-1:]
    compiling = {"_XlaMustCompile": True} if graphs.needs_xla(name) else {}
    function = atomic_function.from_func_graph(next(NAMES), body, compiling)
    tensors = list(map(tf.constant, inputs))
    return Peer(program, inputs, lambda: function.call_flat(*tensors))


def xla(name: str, draw: Draw) -> Peer:
    rule = rule_for(name.partition(".")[2], sweep_hlo.CASES)
    assert rule, "the last pattern fits every name"
    _, program, inputs = rule(name, draw)
    executable, arrays = record_jax.compiled(program), [jax.device_put(it) for it in inputs]
    return Peer(
        program, inputs, lambda: [it.block_until_ready() for it in executable.execute(arrays)]
    )


def peer(name: str, draw: Draw) -> Peer:
    """Raises an error of any kind if the op or its peer does not take the type."""
    return tensorflow(name[3:], draw) if name.startswith("tf.") else xla(name, draw)
