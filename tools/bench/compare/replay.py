"""Calls a model once for each request: replay.py RUNTIME FOLDER THREADS OUT.npz REQUEST.npz...

A request with fewer arrays than the model has inputs is completed by the last results of the call
before. It prints each call's milliseconds, of which the first include loading, and then the peak
memory in KiB.
"""

import os
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from peers import (
    Arrays,
    by_number,
    load_arrays,
    openvino_request,
    opsmith_model,
    ort_session,
    peak_kib,
)
from report import OPSMITH

# The number of the model's inputs, and a function that calls it.
Model = tuple[int, Callable[[Arrays], Arrays]]


def ours(folder: Path, threads: int) -> Model:
    model, numbers = opsmith_model(folder / "saved_model", threads)
    return len(numbers), lambda xs: by_number(model(*(xs[number] for number in numbers)))


def onnxruntime(folder: Path, threads: int) -> Model:
    session = ort_session(folder, threads)
    names = [f"arr_{i}" for i in range(len(session.get_inputs()))]
    return len(names), lambda xs: session.run(None, dict(zip(names, xs, strict=True)))


def openvino(folder: Path, threads: int) -> Model:
    request = openvino_request(folder, threads)
    count = len(request.model_inputs)
    return count, lambda xs: request.infer(list(xs), share_inputs=True).to_tuple()


PEERS: dict[str, Callable[[Path, int], Model]] = {"ort": onnxruntime, "openvino": openvino}
RUNTIMES = {OPSMITH: ours} | PEERS


def replay(runtime: str, folder: Path, threads: int, output: Path, requests: Sequence[str]) -> None:
    start = time.perf_counter()
    count, call = RUNTIMES[runtime](folder, threads)
    results: Arrays = []
    for index, request in enumerate(requests):
        inputs = load_arrays(Path(request))
        inputs += results[len(results) - (count - len(inputs)) :]
        if index:
            start = time.perf_counter()
        results = call(inputs)
        print((time.perf_counter() - start) * 1e3)
    print(peak_kib(os.getpid()))
    np.savez(output, *results)


if __name__ == "__main__":
    replay(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]), Path(sys.argv[4]), sys.argv[5:])
