"""Times a step of decoding with f32, int8 and int4 weights, in opsmith and in ONNX Runtime.

The model is a trace of export_serving.py that feeds itself, such as distilgpt2, and the step is the
one after its prompt. Each runtime quantizes the model itself, lookup tables included. The error is
that of the next token's scores: the length of their difference from the f32 ones, over the length
of those, with the mean of each taken away.
"""

import argparse
import shutil
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

import numpy as np
from peers import load_arrays
from runners import Command, Failure, InPython, Runner, bound_to_cores, call

TYPES = ("f32", "int8", "int4")
WARMUP, RUNS = 3, 20


def after_prompt(binary: Path, trace: Path, scratch: Path) -> Path:
    """A file with the inputs of the step, which are the prompt's results but for the scores."""
    prompt, results = trace / "requests" / "0000.npz", scratch / "prompt.npz"
    words = binary, "run", trace / "saved_model", "--inputs", prompt, "--output", results
    call([str(word) for word in words])
    np.savez(scratch / "inputs.npz", *load_arrays(results)[1:])
    return scratch / "inputs.npz"


def for_opsmith(binary: Path, trace: Path, kind: str, folder: Path) -> Path:
    """Each type is in bytecode, so that all load alike."""
    verb = ["import", "--freeze"] if kind == "f32" else ["quantize", "--weight-only", kind]
    words = binary, *verb, trace / "saved_model", "--emit-bytecode", "-o", folder / "model.mlirbc"
    call([str(word) for word in words])
    return folder / "model.mlirbc"


def for_onnxruntime(trace: Path, kind: str, folder: Path) -> None:
    """Its int8 form also rounds the inputs of products, at run time."""
    from onnxruntime import quantization
    from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer

    source, target = trace / "model.onnx", folder / "model.onnx"
    if kind == "f32":
        target.symlink_to(source.resolve())
    elif kind == "int8":
        quantization.quantize_dynamic(source, target, per_channel=True)
    else:
        settings = {"block_size": 32, "is_symmetric": True}
        rounder = MatMulNBitsQuantizer(
            str(source), op_types_to_quantize=("MatMul", "Gather"), **settings
        )
        rounder.process()
        rounder.model.save_model_to_file(str(target))


def measure(runners: dict[tuple[str, str], Runner], rounds: int) -> None:
    peaks = {key: runner.start()[1] for key, runner in runners.items()}
    times = [
        {key: it.median_ms(WARMUP, RUNS) for key, it in runners.items()} for _ in range(rounds)
    ]
    ms = {key: median(each[key] for each in times) for key in runners}
    scores = {key: load_arrays(runner.output)[0] for key, runner in runners.items()}
    print("| runtime | weights | ms | times as fast | peak MiB | share of memory | error |")
    print("| --- | --- | ---: | ---: | ---: | ---: | ---: |")
    for key in sorted(runners):
        plain = key[0], "f32"
        exact, missed = (it - it.mean() for it in (scores[plain], scores[key] - scores[plain]))
        error = np.linalg.norm(missed) / np.linalg.norm(exact)
        speed = f"{ms[key]:.2f} | {ms[plain] / ms[key]:.2f}"
        memory = f"{peaks[key]:.0f} | {peaks[key] / peaks[plain]:.0%}"
        print(f"| {' | '.join(key)} | {speed} | {memory} | {error:.3f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("trace", type=Path, help="a folder of export_serving.py")
    add("--bin", type=Path, default=Path("target/release/opsmith"))
    add("--threads", type=int, default=1)
    add("--rounds", type=int, default=5)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        inputs = after_prompt(args.bin, args.trace, Path(scratch))
        runners: dict[tuple[str, str], Runner] = {}
        for kind in TYPES:
            folder = Path(scratch, kind)
            folder.mkdir()
            shutil.copy(inputs, folder)
            program = for_opsmith(args.bin, args.trace, kind, folder)
            runners["opsmith", kind] = Command(args.bin, program, args.threads, folder / "ours.npz")
            for_onnxruntime(args.trace, kind, folder)
            peer = InPython("ort", folder, args.threads, folder / "ort.npz")
            runners["ONNX Runtime", kind] = stack.enter_context(closing(peer))
        with bound_to_cores(args.threads):
            measure(runners, args.rounds)


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(str(failure))
