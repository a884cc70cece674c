"""Checks and times each `tf`, `stablehlo` and `chlo` op beside its peer, and lists the slowest.

Whole models hide a slow op. Each runs on one thread, at each size and in each common type that its
peer has a kernel for. The peer is a TensorFlow function or a program compiled by JAX, and its time
includes a call from Python. An op with state is timed with the ops that set it up and read it.
Times are the least of several runs, and a case that seems slow is timed again.
"""

import argparse
import json
import multiprocessing
import os
import pickle
import re
import statistics
import subprocess
import sys
import timeit
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

# Thread pools take their size from the affinity when their library loads.
os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:1])

import histogram  # noqa: E402
import numpy as np  # noqa: E402
from commands import output  # noqa: E402
from sweep_operands import Draw  # noqa: E402

TYPES = "float32,float64,float16,int32,int64,uint8,complex64,bool,string"
TOLERANCES = {2: 3e-2, 4: 2e-3, 8: 1e-6}  # By the bytes of a real number.
TIMED_MS, SUSPECT, KEPT_ELEMENTS = 5, 1.5, 10_000

UNTIMED = {
    "neither TensorFlow nor JAX runs their dialects": r"(?!(tf|stablehlo|chlo)\.).*",
    "their peer is TensorFlow Text": "tf.(TFText.*|Sentencepiece.*|.*UTF8.*|Fast[BW].*"
    "|FindSourceOffsets|.*(Tokenize|Split)WithOffsets)",
    "they need a TPU or several devices": "tf.(_?TPU.*|(In|Out)feed.*)|stablehlo.(all_.*"
    "|collective_.*|cross-replica-sum|reduce_scatter|async_.*|(partition|replica)_id)",
    "they read files, print or wait for other calls": "tf.(.*FromTextFile.*|PrintV2|BatchFunction)",
    "the peer cannot write the files that they decode": "tf.Decode(Gif|WebP)",
    "they are forms of calls, branches and loops that the peer does not take alone": "tf.(.*Region"
    "|Yield|LegacyCall|XlaCallModule|XlaIf)|stablehlo.(return|composite|custom_call)",
    "the peer has no kernel": "stablehlo.(uniform_.*|unary_einsum)|chlo.ragged_dot"
    "|tf.(BatchNormWithGlobalNormalization|TopK|_FusedDepthwiseConv2dNative)",
    "the peer works only in their first call": "tf.InitializeTable(V2)?",
    "they are timed with the ops that use what they make": "tf.(.*HashTable.*|Variable(V2)?"
    "|VarHandleOp|TensorArrayV3|RaggedTensorToVariant|LookupTableSize.*)",
    "their work has no size": "tf.(Assert|Broadcast(Gradient)?Args|ConcatOffset|Const|NoOp"
    "|DataFormatVecPermute|DestroyResourceOp|DeviceIndex|DisableCopyOnRead|EmptyTensorList"
    "|IsVariableInitialized|Optional.*|Placeholder|RngReadAndSkip|StatelessRandomGet.*"
    "|TensorArray(Close|Grad|Size)V3|TensorList(ElementShape|Length)|VarIsInitializedOp"
    "|VariableShape|XlaSet.*)|chlo.constant|stablehlo.(after_all|constant|create_token"
    "|.et_dimension_size|(get_)?tuple.*)",
}

# By op and type, how many results have their elements compared, where that is not all of them.
COMPARED = {
    # The others have more than one right value.
    "tf.(SelfAdjointEigV2|Svd|ApproxTopK|FusedBatchNorm.*) .*": 1,
    "tf.(XlaSelfAdjointEig|XlaSvd) float(32|64)": 1,
    "(tf.(Qr|EncodeJpeg.*|EncodePng|LookupTableExport.*)|stablehlo.rng) .*": 0,
    # The peer's sums stall in 16 bits, or its iterations stop far from the answer.
    "tf..*FillEmptyRowsGrad float16": 1,
    "tf.DepthwiseConv2dNativeBackpropFilter float16|tf.(XlaSelfAdjointEig|XlaSvd) .*": 0,
}
# The peer takes these, and opsmith refuses them.
MEANINGLESS = "tf.ResourceScatterNdSub bool|chlo.broadcast_next_after (u?int.*|bool)"


@dataclass
class Case:
    op: str
    dtype: str
    size: int
    words: list[str]  # The program and its inputs, for opsmith.
    wanted: list[tuple[tuple[int, ...], np.ndarray]]  # Each result's shape and sample.
    peer_ms: float = float("inf")
    ours_ms: float = float("inf")
    failure: str = ""

    def __str__(self) -> str:
        return f"{self.op} {self.dtype} {self.size}"

    @property
    def ratio(self) -> float:
        return self.ours_ms / self.peer_ms


def sampled(result: Any) -> tuple[tuple[int, ...], np.ndarray]:
    """A result's shape and some of its elements, with strings as NumPy's files hold them."""
    array = np.asarray(result.numpy() if hasattr(result, "numpy") else result)
    places = np.linspace(0, array.size - 1, min(array.size, KEPT_ELEMENTS)).astype(int)
    sample = array.ravel()[places]
    return array.shape, sample.astype("S") if sample.dtype.kind == "O" else sample


def agree(found: np.ndarray, wanted: np.ndarray, tolerance: float) -> bool:
    if wanted.dtype.kind not in "fc":
        return bool(np.array_equal(found, wanted))
    tolerance, sizes = max(tolerance, TOLERANCES[wanted.real.itemsize]), np.abs(wanted)
    typical = np.mean(sizes[np.isfinite(sizes)], dtype=float) if np.isfinite(sizes).any() else 0
    return np.allclose(found, wanted, tolerance, tolerance * typical, equal_nan=True)


def fault(case: Case, args: argparse.Namespace) -> str:
    words = [args.bin, "run", *case.words, "--output", args.folder / "out.npz"]
    done = subprocess.run(words, capture_output=True, text=True)
    if done.returncode:
        return done.stderr.partition("\n")[0] or "opsmith fails"
    name = f"{case.op} {case.dtype}"
    compared = next((n for it, n in COMPARED.items() if re.fullmatch(it, name)), sys.maxsize)
    tolerance = TOLERANCES[2] if case.dtype == "float16" else 0
    with np.load(args.folder / "out.npz") as results:
        for at, (shape, wanted) in enumerate(case.wanted[: max(1, compared)]):
            own_shape, found = sampled(results[f"arr_{at}"])
            if own_shape != shape or at < compared and not agree(found, wanted, tolerance):
                return f"result {at} differs"
    return ""


def runs(milliseconds: float) -> int:
    return max(2, min(20, int(TIMED_MS / milliseconds)))


def measure(case: Case, args: argparse.Namespace, peer: Callable[[], Any] | None = None) -> None:
    case.failure, case.ours_ms = fault(case, args), float("inf")
    for turn in range(3):
        if peer:
            least = min(timeit.repeat(peer, repeat=runs(case.peer_ms), number=1))
            case.peer_ms = min(case.peer_ms, 1e3 * least)
        if case.failure.startswith(("error", "opsmith")):
            return
        options = "--warmup", 0, "--runs", runs(case.ours_ms if turn else case.peer_ms), "--json"
        timed = json.loads(output(args.bin, "bench", *case.words, *options))
        case.ours_ms = min(case.ours_ms, timed["min_ms"])
        if case.ratio < SUSPECT:
            return


def saved(array: np.ndarray, folder: Path) -> Path:
    """Many cases share an operand, which is written once."""
    sizes = "x".join(map(str, array.shape))
    path = folder / "inputs" / f"{sizes}-{array.dtype.name}-{zlib.crc32(array.tobytes()):x}.npy"
    if not path.exists():
        np.save(path, array)
    return path


def exported(op: str, dtype: str, args: argparse.Namespace) -> tuple[list[Case] | str, bool]:
    """The cases, measured beside their peer, or why that refuses. And whether the type matters."""
    from sweep_peers import peer

    # Until it has freed a large block, glibc maps each of a peer's results afresh.
    np.empty(30 << 20, np.uint8)
    cases: list[Case] = []
    for size in args.sizes:
        draw = Draw(dtype, size)
        try:
            program, inputs, run = peer(op, draw)
            wanted = list(map(sampled, run()))
        except Exception as error:  # Each kind of refusal has a type of its own.
            return cases or " ".join(str(error).split())[:200], draw.is_typed
        label = dtype if draw.is_typed else inputs[0].dtype.name if inputs else "-"
        label = "string" if label.startswith("bytes") else label
        path = args.folder / f"{op}-{label}-{size}.mlir"
        path.write_text(program)
        feeds = [f"--input={saved(it, args.folder)}" for it in inputs]
        cases.append(Case(op, label, size, [str(path), *feeds, "--threads=1"], wanted))
        cases[-1].peer_ms = 1e3 * timeit.timeit(run, number=1)
        measure(cases[-1], args, run)
    return cases, draw.is_typed


def beside_peers(ops: list[str], args: argparse.Namespace) -> Iterator[list[Case] | str]:
    """Each op's cases, or a refusal if it has none. A peer that ends its process gets another."""
    import_module("sweep_peers")
    worker = None
    for op in ops:
        outcomes = []
        for dtype in (it for it in args.types if not re.fullmatch(MEANINGLESS, f"{op} {it}")):
            worker = worker or ProcessPoolExecutor(1, multiprocessing.get_context("fork"))
            try:
                outcome, is_typed = worker.submit(exported, op, dtype, args).result()
            except BrokenProcessPool:
                worker, outcome, is_typed = None, "it crashes", True
            outcomes.append(outcome)
            if not is_typed:
                break
        cases = [case for it in outcomes if not isinstance(it, str) for case in it]
        yield cases or "".join(it for it in outcomes[:1] if isinstance(it, str))


def swept(ops: list[str], args: argparse.Namespace) -> dict[str, list[Case] | str]:
    """Takes from the folder what is kept there, and keeps the outcome."""
    (args.folder / "inputs").mkdir(parents=True, exist_ok=True)
    paths = {op: args.folder / f"{op}.pickle" for op in ops}
    if args.ours or args.report:
        found = {op: pickle.loads(it.read_bytes()) for op, it in paths.items() if it.exists()}
        for op, cases in found.items() if args.ours else ():
            for case in [] if isinstance(cases, str) else cases:
                if is_chosen(case, args):
                    measure(case, args)
            paths[op].write_bytes(pickle.dumps(cases))
        return found
    found = {}
    for op, cases in zip(ops, beside_peers(ops, args), strict=True):
        paths[op].write_bytes(pickle.dumps(cases))
        found[op] = cases
    return found


def is_chosen(case: Case, args: argparse.Namespace) -> bool:
    return case.size in args.sizes and (bool(case.failure) or case.ratio >= args.above)


def report(cases: list[Case], args: argparse.Namespace) -> None:
    ranked = sorted((it for it in cases if it.ours_ms < float("inf")), key=lambda it: -it.ratio)
    print(f"{'op, type and size':58} {'opsmith ms':>11} {'peer ms':>11} {'ratio':>7}")
    for it in ranked[: args.show]:
        print(f"{it!s:58} {it.ours_ms:11.3f} {it.peer_ms:11.3f} {it.ratio:7.2f}")
    for it in cases:
        if it.failure:
            print(f"{it}: {it.failure}")
    for size in args.sizes:
        if ratios := [it.ratio for it in ranked if it.size == size]:
            slower, twice = (sum(it > bound for it in ratios) for bound in (1, 2))
            ops, mean = {it.op for it in ranked}, statistics.geometric_mean(ratios)
            print(f"size {size}: {len(ratios)} cases of {len(ops)} ops, geometric mean {mean:.2f}")
            print(f"  {slower} are slower than their peer, and {twice} take over twice its time")
    if args.chart and (ratios := [it.ratio for it in ranked if it.size == max(args.sizes)]):
        args.chart.write_text(histogram.render(ratios, "Cases by opsmith's time over the peer's"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--bin", type=Path, default=Path("target/release/opsmith"))
    add("--only", type=re.compile, default=re.compile(""), metavar="REGEX")
    add("--types", type=lambda it: it.split(","), default=TYPES, help="(default: %(default)s)")
    add(
        "--sizes",
        type=lambda it: list(map(int, it.split(","))),
        default="4000,400000",
        help="about the elements in an operand (default: %(default)s)",
    )
    add("--folder", type=Path, default=Path("target/sweep"), help="keeps the cases and their times")
    add("--ours", action="store_true", help="time only opsmith, on the cases that the folder has")
    add("--report", action="store_true", help="time nothing, and show what the folder has")
    add("--above", type=float, default=0, help="with --ours, skip the cases below this ratio")
    add("--show", type=int, default=40, help="how many of the slowest to list")
    add("--chart", type=Path, metavar="FILE.svg", help="draw the ratios at the largest size there")
    args = parser.parse_args()

    ops: list[str] = []
    untimed: dict[str, list[str]] = defaultdict(list)
    for op in json.loads(output(args.bin, "ops", "--json")):
        if op["runs"] and args.only.search(name := op["name"]):
            reason = next((why for why, it in UNTIMED.items() if re.fullmatch(it, name)), None)
            (untimed[reason] if reason else ops).append(name)
    cases = []
    for name, found in swept(ops, args).items():
        if isinstance(found, str):
            untimed[f"the peer refuses them: {found}"].append(name)
        else:
            cases += [it for it in found if it.size in args.sizes]
    for reason, names in untimed.items():
        shown = names if len(names) < 100 else sorted({it.partition(".")[0] for it in names})
        print(f"{len(names)} ops are not timed, since {reason}: {' '.join(shown)}\n")
    report(cases, args)
    return int(any(it.failure for it in cases))


if __name__ == "__main__":
    sys.exit(main())
