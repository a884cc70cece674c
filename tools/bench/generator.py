#!/usr/bin/env python3
"""Times the generator's side: specs, large constants, many functions, bytecode and an editor.

  generator.py [--opsmith PATH] [--mlir-opt PATH] [--tblgen PATH] [--runs N]

Each command's figure is the least processor time of a whole run, with the peer on one thread. The
keystroke's is the median time on the clock from an edit of the spec to the server's answer.
"""

from __future__ import annotations

import argparse
import json
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import IO, Any

from build_time import HEADER, OP, ROOT
from commands import output, processor_seconds

FUNCTION = """func.func {visibility}@f{n}(%a: i32, %b: i32) -> i32 {{
  %c = arith.constant {n} : i32
  %0 = arith.addi %a, %c : i32
  %1 = arith.muli %0, %b : i32
  %2 = {last}
  return %2 : i32
}}
"""


def constant(elements: str, count: int) -> str:
    tensor = f"tensor<{count}xf32>"
    body = f"%0 = arith.constant dense<{elements}> : {tensor}\n  return %0 : {tensor}"
    return f"func.func @f() -> {tensor} {{\n  {body}\n}}\n"


def function(n: int) -> str:
    """Of each four, the last is public, and each but the first calls the one before."""
    call = f"func.call @f{n - 1}(%1, %a) : (i32, i32) -> i32"
    last = call if n % 4 else "arith.addi %1, %1 : i32"
    return FUNCTION.format(visibility="" if n % 4 == 3 else "private ", n=n, last=last)


def write_inputs(folder: Path) -> None:
    draw = random.Random(0)
    numbers = ", ".join(f"{draw.gauss(0, 1):.6e}" for _ in range(2_000_000))
    digits = draw.randbytes(64_000_000).hex().upper()
    (folder / "decimal.mlir").write_text(constant(f"[{numbers}]", 2_000_000))
    (folder / "hex.mlir").write_text(constant(f'"0x{digits}"', 16_000_000))
    (folder / "functions.mlir").write_text("".join(map(function, range(30_000))))
    (folder / "ops.td").write_text(HEADER + "".join(OP.format(n=n) for n in range(1000)))


class Editor:
    """A client of the language server."""

    def __init__(self, requests: IO[bytes], answers: IO[bytes]) -> None:
        self.requests, self.answers = requests, answers

    def send(self, method: str, params: object, **more: object) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.requests.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.requests.flush()

    def receive(self, key: str) -> Any:
        """That field of the next message that has it."""
        while True:
            length = int(self.answers.readline().split(b":")[1])
            self.answers.readline()
            message = json.loads(self.answers.read(length))
            if key in message:
                return message[key]


def keystrokes(opsmith: str, spec: Path) -> tuple[float, float]:
    """The seconds until the completions come, and until the diagnostics do."""
    pipe = subprocess.PIPE
    with subprocess.Popen([opsmith, "lsp"], stdin=pipe, stdout=pipe) as server:
        assert server.stdin and server.stdout
        editor, file, text = Editor(server.stdin, server.stdout), spec.as_uri(), spec.read_text()
        editor.send("initialize", {"capabilities": {}}, id=0)
        editor.receive("result")
        opened = {"uri": file, "languageId": "tablegen", "version": 0, "text": text}
        editor.send("textDocument/didOpen", {"textDocument": opened})
        editor.receive("params")
        # Each key lengthens the name of the first op's first operand's constraint.
        line = text[: text.index("AnyTensor")].count("\n")
        place = {"line": line, "character": text.splitlines()[line].index("AnyTensor") + 3}
        change = {"range": {"start": place, "end": place}, "text": "x"}
        completions, diagnostics = [], []
        for version in range(1, 12):
            document, start = {"uri": file, "version": version}, time.perf_counter()
            edit = {"textDocument": document, "contentChanges": [change]}
            editor.send("textDocument/didChange", edit)
            cursor = {"textDocument": document, "position": place}
            editor.send("textDocument/completion", cursor, id=version)
            assert editor.receive("result")
            completions.append(time.perf_counter() - start)
            assert editor.receive("params")["diagnostics"]
            diagnostics.append(time.perf_counter() - start)
        editor.send("shutdown", None, id=0)
        editor.send("exit", None)
    return statistics.median(completions), statistics.median(diagnostics)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--opsmith", default="target/release/opsmith", metavar="PATH")
    parser.add_argument("--mlir-opt", default="mlir-opt-22", metavar="PATH")
    parser.add_argument("--tblgen", default="llvm-tblgen-22", metavar="PATH")
    parser.add_argument("--runs", type=int, default=5, metavar="N")
    options = parser.parse_args()
    opt = [[options.opsmith, "opt"], [options.mlir_opt, "--mlir-disable-threading"]]
    tblgen = [[options.opsmith, "tblgen"], [options.tblgen]]

    print("| work | opsmith, s | LLVM 22, s | ratio |\n| --- | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_inputs(folder)
        functions, spec = folder / "functions.mlir", folder / "ops.td"
        output(*opt[0], functions, "--emit-bytecode", "-o", folder / "functions.bc")
        prelude = ["-I", ROOT / "engine/ods/prelude"]
        cases: list[tuple[str, list[list[str]], list[object]]] = [
            ("2 million floats in decimal", opt, [folder / "decimal.mlir"]),
            ("16 million floats in hexadecimal", opt, [folder / "hex.mlir"]),
            ("30,000 functions", opt, [functions]),
            ("the same, canonicalized", opt, [functions, "--canonicalize", "--cse"]),
            ("the same, inlined", opt, [functions, "--inline", "--symbol-dce"]),
            ("the same, to bytecode", opt, [functions, "--emit-bytecode"]),
            ("the same, from bytecode", opt, [folder / "functions.bc"]),
            ("the records of 1,000 ops", tblgen, [spec, *prelude, "--print-records"]),
            ("the same as JSON", tblgen, [spec, *prelude, "--dump-json"]),
        ]
        for title, commands, words in cases:
            runs = [
                [processor_seconds(*command, *words, "-o", folder / "out") for command in commands]
                for _ in range(options.runs)
            ]
            ours, theirs = map(min, zip(*runs, strict=True))
            print(f"| {title} | {ours:.3f} | {theirs:.3f} | {ours / theirs:.2f} |", flush=True)
        completions, diagnostics = keystrokes(options.opsmith, spec)
        print(f"| a keystroke in that spec, until its completions | {completions:.3f} | | |")
        print(f"| the same, until its diagnostics | {diagnostics:.3f} | | |")


if __name__ == "__main__":
    main()
