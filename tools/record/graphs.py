"""Runs a few of TensorFlow's raw ops in order, and writes them as a function of the tf dialect."""

import inspect
import re
from collections.abc import Callable
from typing import Any

import numpy as np
import tensorflow as tf
import text
from tensorflow.compiler.tf2xla.ops import gen_xla_ops
from tensorflow.python.framework import op_def_library

v1 = tf.compat.v1


def element_type(dtype: tf.DType) -> str:
    name = dtype.base_dtype.name
    if dtype != dtype.base_dtype:
        spellings = {"float16": "half", "float32": "f32", "float64": "f64"}
        return f"!tf_type.{spellings.get(name, name)}ref"
    return text.ELEMENTS.get(name, f"!tf_type.{name}")


def type_of(tensor: tf.Tensor) -> str:
    """The type that TensorFlow infers."""
    element = element_type(tensor.dtype)
    if tensor.op.type == "VarHandleOp":
        shape = [size.size for size in tensor.op.get_attr("shape").dim]
        element += f"<{text.tensor_type(shape, element_type(tensor.op.get_attr('dtype')))}>"
    return text.tensor_type(None if tensor.shape.rank is None else tensor.shape, element)


def attribute(value: Any) -> str:
    match value:
        case bool():
            return str(value).lower()
        case int():
            return str(value)
        case float():
            return f"{text.element(np.float32(value))} : f32"
        case bytes():
            return text.quoted(value)
        case list():
            return f"[{', '.join(map(attribute, value))}]"
        case tf.DType():
            return element_type(value)
    if isinstance(value, v1.NameAttrList):
        return "@" + value.name.split("_")[-2]  # TensorFlow adds a prefix and a number.
    if hasattr(value, "tensor_shape"):
        return text.literal(np.asarray(tf.make_ndarray(value)))
    sizes = ["?" if size.size < 0 else str(size.size) for size in value.dim]
    return f"#tf_type.shape<{'*' if value.unknown_rank else 'x'.join(sizes)}>"


def attributes(op: tf.Operation) -> list[str]:
    """Those that the types do not imply. Defaults are left out, so that ours are tested too."""
    signature = op.op_def
    ports = [*signature.input_arg, *signature.output_arg]
    implied = {
        it for port in ports for it in (port.type_attr, port.type_list_attr, port.number_attr)
    }
    implied -= {"num_sparse"}  # The dialect wants this count stated.
    found = [
        f"{it.name} = {attribute(op.get_attr(it.name))}"
        for it in signature.attr
        if it.name not in implied and op.node_def.attr[it.name] != it.default_value
    ]
    if op.type in ("Case", "If", "While"):
        found.append("is_stateless = false")
    if re.fullmatch("Parse.*|.*Cross.*|XlaVariadicReduceV2|_FusedConv2D", op.type):

        def length(port: Any) -> int:
            if port.number_attr:
                return op.get_attr(port.number_attr)
            return len(op.get_attr(port.type_list_attr)) if port.type_list_attr else 1

        for name, side in ("operand", signature.input_arg), ("result", signature.output_arg):
            if sum(bool(port.number_attr or port.type_list_attr) for port in side) > 1:
                sizes = ", ".join(str(length(port)) for port in side)
                found.append(f"{name}SegmentSizes = array<i32: {sizes}>")
    return found


def steps() -> list[tf.Operation]:
    return [op for op in v1.get_default_graph().get_operations() if op.type != "Placeholder"]


class Graph:
    """`graph.Name(...)` adds an op that runs after all earlier ones.

    Operands go in the order of the op's signature, and attributes by name. A NumPy array becomes
    an argument of the function, and any other value a constant.
    """

    def __init__(self) -> None:
        self.feeds: list[tuple[tf.Tensor, np.ndarray]] = []
        self.callees: list[str] = []

    def callee(self, body: Callable[..., Any], *like: np.ndarray) -> Any:
        """A function for an attribute. `body` gets a graph, and a tensor like each array."""

        def traced(*arguments: tf.Tensor) -> list[tf.Tensor]:
            graph = Graph()
            graph.feeds = list(zip(arguments, like, strict=True))
            results: list[tf.Tensor] = tf.nest.flatten(body(graph, *arguments))
            self.callees.append(graph.function(results, f"private @{traced.__name__}"))
            return results

        traced.__name__ = f"callee{len(self.callees)}"
        specs = [tf.TensorSpec(it.shape, it.dtype) for it in like]
        return tf.function(traced, autograph=False).get_concrete_function(*specs)

    def operand(self, value: Any, dtype: int) -> tf.Tensor:
        if isinstance(value, tf.Tensor):
            return value
        if not isinstance(value, np.ndarray):
            return tf.constant(value, dtype or None)
        placeholder = v1.placeholder(tf.as_dtype(value.dtype), value.shape)
        self.feeds.append((placeholder, value))
        return placeholder

    def __getattr__(self, name: str) -> Callable[..., Any]:
        def add(*values: Any, **named: Any) -> Any:
            signature = v1.get_default_graph().op_def_for_type(name)
            for port, value in zip(signature.input_arg, values, strict=True):
                is_list = port.number_attr or port.type_list_attr
                made = [self.operand(it, port.type) for it in (value if is_list else [value])]
                named[port.name] = made if is_list else made[0]
            with tf.control_dependencies(steps()):
                for module in tf.raw_ops, gen_xla_ops:
                    # A few wrappers have names of their own for the operands.
                    wrapper = getattr(module, name, None)
                    if wrapper and named.keys() <= inspect.signature(wrapper).parameters.keys():
                        return wrapper(**named)
                # `None` asks for an attribute's default.
                inferred = {
                    it for port in signature.input_arg for it in (port.type_attr, port.number_attr)
                }
                optional = {it.name for it in signature.attr if it.HasField("default_value")}
                unset = dict.fromkeys(optional - inferred)
                return op_def_library.apply_op(name, "step", **unset | named)

        return add

    def function(self, results: list[tf.Tensor], symbol: str = "@main") -> str:
        names = {tensor.name: f"%arg{at}" for at, (tensor, _) in enumerate(self.feeds)}
        lines: list[str] = []
        for op in steps():
            name, count = f"%{len(lines)}", len(op.outputs)
            for it in op.outputs:
                names[it.name] = f"{name}#{it.value_index}" if count > 1 else name
            head = {0: "", 1: f"{name} = "}.get(count, f"{name}:{count} = ")
            given = ", ".join(attributes(op))
            operands = ", ".join(names[it.name] for it in op.inputs)
            ins, outs = (", ".join(map(type_of, side)) for side in (op.inputs, op.outputs))
            given = f" {{{given}}}" if given else ""
            lines.append(f'  {head}"tf.{op.type}"({operands}){given} : ({ins}) -> ({outs})')
        arguments = ", ".join(f"{names[it.name]}: {type_of(it)}" for it, _ in self.feeds)
        types = ", ".join(map(type_of, results))
        end = f"  return {', '.join(names[it.name] for it in results)} : {types}"
        head = f"func.func {symbol}({arguments}) -> ({types}) {{"
        return "\n".join([head, *lines, end, "}", *self.callees])


Program = Callable[[Graph], Any]


def needs_xla(name: str) -> bool:
    return bool(re.fullmatch("Xla.*|ApproxTopK|Conv|Segment.*V2", name))


def plain_session(graph: tf.Graph | None = None) -> Any:
    """One that runs each op as it is written."""
    config = v1.ConfigProto()
    config.graph_options.rewrite_options.disable_meta_optimizer = True
    config.graph_options.optimizer_options.opt_level = v1.OptimizerOptions.L0
    return v1.Session(graph=graph, config=config)


def run_plainly(graph: Graph, results: list[tf.Tensor]) -> list[np.ndarray]:
    with plain_session() as session:
        # Some kernels write to their operands.
        copies = {tensor: value.copy() for tensor, value in graph.feeds}
        values: list[np.ndarray] = session.run([results, steps()], copies)[0]
        return values


def run_compiled(graph: Graph, results: list[tf.Tensor]) -> list[np.ndarray]:
    """Runs the graph through XLA, which alone has kernels for some ops."""
    definition, names = results[0].graph.as_graph_def(), [it.name for it in results]

    @tf.function(jit_compile=True, autograph=False)
    def compiled(*arguments: tf.Tensor) -> Any:
        inputs = {feed.name: it for (feed, _), it in zip(graph.feeds, arguments, strict=True)}
        return tf.import_graph_def(definition, inputs, names)

    return [it.numpy() for it in compiled(*[value for _, value in graph.feeds])]


def record(title: str, program: Program) -> str:
    """Runs `program`, which gives a tensor or nested lists of them."""
    with tf.Graph().as_default():
        graph = Graph()
        results = tf.nest.flatten(program(graph))
        function = graph.function(results)
        compiles = any(needs_xla(op.type) for op in steps())
        values = [] if compiles else run_plainly(graph, results)
    values = run_compiled(graph, results) if compiles else values
    return text.case(title, function, [value for _, value in graph.feeds], values)
