"""Checks and times single TensorFlow ops beside TensorFlow on one thread, and lists the slowest.

Whole models hide a slow op. This takes every stateless op that opsmith runs, in each common type
that TensorFlow has a kernel for, and finds operands by trying a few shapes until TensorFlow accepts
one. TensorFlow's times include a call from Python, which is most of the shortest ones.
"""

import argparse
import json
import multiprocessing
import os
import re
import statistics
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any, NamedTuple

# TensorFlow sizes its thread pools by the affinity when it loads.
os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:1])
os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"

import histogram  # noqa: E402
import numpy as np  # noqa: E402
import tensorflow as tf  # noqa: E402
from commands import output  # noqa: E402
from sweep_operands import recipes  # noqa: E402
from tensorflow.python.framework import op_def_registry  # noqa: E402

TYPES = "float32,float64,float16,int32,int64,uint8,complex64,bool,string"
TOLERANCES = {2: 3e-2, 4: 2e-3, 8: 1e-6}  # By the bytes of a real number.
TIMED_SECONDS = 0.03


class Timing(NamedTuple):
    case: str
    ours_ms: float = 0.0
    peer_ms: float = 0.0
    failure: str = ""


class Traced(NamedTuple):
    function: Any
    inputs: list[np.ndarray]
    results: list[np.ndarray]


def calling(name: str, arguments: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *tensors: tf.nest.flatten(getattr(tf.raw_ops, name)(**arguments(tensors)))


def traced(name: str, dtype: str, size: int) -> Traced | None:
    """The op on the first operands that TensorFlow accepts."""
    for inputs, arguments in recipes(op_def_registry.get(name), dtype, size):
        call = tf.function(calling(name, arguments), autograph=False)
        specs = [tf.TensorSpec(x.shape, dtype, f"arr_{at}") for at, x in enumerate(inputs)]
        try:
            function = call.get_concrete_function(*specs)
            results = function(*map(tf.constant, inputs))
            # NumPy's files cannot hold a string that ends in a zero byte.
            if results[0].dtype == tf.string and any(
                text.endswith(b"\0") for text in np.ravel(np.array(results[0].numpy(), object))
            ):
                return None
            return Traced(function, inputs, [y.numpy() for y in results])
        except Exception:  # Each kind of refusal has a type of its own.
            continue
    return None


def agree(found: np.ndarray, wanted: np.ndarray) -> bool:
    if found.shape != wanted.shape or wanted.dtype.kind not in "fc":
        return bool(found.tolist() == wanted.tolist())
    tolerance, sizes = TOLERANCES[wanted.real.itemsize], np.abs(wanted[np.isfinite(wanted)])
    typical = np.mean(sizes, dtype=np.float64) if sizes.size else 0.0
    return np.allclose(found, wanted, tolerance, tolerance * typical, equal_nan=True)


def measure(case: str, op: Traced, binary: Path, folder: Path) -> Timing:
    (folder / "op.pb").write_bytes(op.function.graph.as_graph_def().SerializeToString())
    np.savez(folder / "in.npz", *op.inputs)
    words = [folder / "op.pb", "--inputs", folder / "in.npz", "--threads", 1]
    words += [word for y in op.function.outputs for word in ("--fetch", y.name)]
    try:
        output(binary, "run", *words, "--output", folder / "out.npz")
    except subprocess.CalledProcessError:
        return Timing(case, failure="opsmith fails")
    with np.load(folder / "out.npz") as found:
        # Later results are often bases or workspaces, which need not be the same.
        if not agree(found["arr_0"], np.asarray(op.results[0])):
            return Timing(case, failure="the results differ")
    tensors = list(map(tf.constant, op.inputs))
    timer = timeit.Timer(lambda: op.function(*tensors))
    runs = max(2, min(50, int(TIMED_SECONDS / timer.timeit(1))))
    ours = json.loads(output(binary, "bench", *words, "--warmup", 1, "--runs", runs, "--json"))
    return Timing(case, ours["min_ms"], min(timer.repeat(runs, 1)) * 1e3)


def measure_op(name: str, args: argparse.Namespace) -> list[Timing]:
    # Until it has freed a large block, glibc maps each of TensorFlow's results afresh.
    np.empty(30 << 20, np.uint8)
    cases = [
        (dtype, int(size)) for dtype in args.types.split(",") for size in args.sizes.split(",")
    ]
    with tempfile.TemporaryDirectory() as folder:
        return [
            measure(f"{name} {dtype} {size}", op, args.bin, Path(folder))
            for dtype, size in cases
            if (op := traced(name, dtype, size))
        ]


def stateless_ops(binary: Path) -> Iterator[str]:
    for op in json.loads(output(binary, "ops", "--json")):
        name = op["name"].removeprefix("tf.")
        if op["runs"] and hasattr(tf.raw_ops, name) and not op_def_registry.get(name).is_stateful:
            yield name


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=Path("target/release/opsmith"))
    parser.add_argument("--only", type=re.compile, default=re.compile(""), metavar="REGEX")
    parser.add_argument("--types", default=TYPES, help="(default: %(default)s)")
    parser.add_argument("--sizes", default="4000,400000", help="about the elements in an operand")
    parser.add_argument("--show", type=int, default=40, help="how many of the slowest to list")
    parser.add_argument("--chart", type=Path, metavar="FILE.svg", help="draw all ratios there")
    args = parser.parse_args()

    timings, untimed = [], []
    for name in filter(args.only.search, stateless_ops(args.bin)):
        if not any(recipes(op_def_registry.get(name), it, 64) for it in args.types.split(",")):
            untimed.append(name)
            continue
        # Operands that a kernel of TensorFlow does not expect can end its process.
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as process:
            try:
                own = process.submit(measure_op, name, args).result()
            except BrokenProcessPool:
                own = []
        timings += own
        untimed += [] if own else [name]

    failed = [it for it in timings if it.failure]
    ranked = sorted((it.ours_ms / it.peer_ms, it) for it in timings if not it.failure)[::-1]
    print(f"No operands were found for {len(untimed)} ops: {' '.join(untimed)}\n")
    print(f"{'op, type and size':48} {'opsmith ms':>11} {'peer ms':>11} {'ratio':>7}")
    for ratio, it in ranked[: args.show]:
        print(f"{it.case:48} {it.ours_ms:11.3f} {it.peer_ms:11.3f} {ratio:7.2f}")
    for it in failed:
        print(f"{it.case}: {it.failure}")
    ratios = [ratio for ratio, _ in ranked]
    mean = statistics.geometric_mean(ratios) if ratios else float("nan")
    slower = sum(ratio > 1 for ratio in ratios)
    print(f"{len(ratios)} timed, {len(failed)} failed, {slower} slower; geometric mean {mean:.2f}")
    if args.chart and ratios:
        args.chart.write_text(histogram.render(ratios, "Ops by opsmith's time over TensorFlow's"))
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
