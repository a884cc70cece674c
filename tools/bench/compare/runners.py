"""Starts, checks and times opsmith and the peers, each in a process of its own."""

import json
import os
import select
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from peers import load_arrays, peak_kib

TOLERANCE = 1e-4
TIMEOUT_S = 180

# A child's peak RSS starts from its parent's, so the command is launched from a bare interpreter.
LAUNCHER = f"""
import os, signal, sys, time
start = time.perf_counter()
pid = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ)
signal.signal(signal.SIGALRM, lambda *_: os.kill(pid, signal.SIGKILL))
signal.alarm({TIMEOUT_S})
_, status, usage = os.wait4(pid, 0)
print("", time.perf_counter() - start, usage.ru_maxrss)
if status:
    sys.exit(f"exit status {{os.waitstatus_to_exitcode(status)}}")
"""


class Failure(Exception):
    """A runtime did not run the model, or gave a wrong result."""


def check(actual_path: Path, expected_path: Path) -> float:
    """The worst |actual - expected| / (|expected| + its RMS). Integers must be equal."""
    try:
        actual = load_arrays(actual_path)
    except (OSError, KeyError, ValueError, EOFError, BadZipFile) as cause:
        raise Failure(f"unreadable results: {cause}") from cause
    expected = load_arrays(expected_path)
    found, wanted = ([f"{x.dtype}{list(x.shape)}" for x in xs] for xs in (actual, expected))
    if found != wanted:
        raise Failure(f"wrong result: {found}, expected {wanted}")
    worst = 0.0
    for index, (got, want) in enumerate(zip(actual, expected, strict=True)):
        if want.dtype.kind != "f":
            if not np.array_equal(got, want):
                raise Failure(f"wrong result: arr_{index} differs")
            continue
        error = float(np.max(np.abs(got - want) / (np.abs(want) + np.sqrt(np.mean(want**2)))))
        if not error <= TOLERANCE:  # Also true of NaN.
            raise Failure(f"wrong result: arr_{index} is off by {error:.1e}, over {TOLERANCE:.0e}")
        worst = max(worst, error)
    return worst


def call(command: list[str]) -> str:
    """What the command prints, if it succeeds in time."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT_S + 5)
    except subprocess.TimeoutExpired as error:
        raise Failure(f"no answer in {TIMEOUT_S} s") from error
    if done.returncode:
        raise Failure(done.stderr.strip()[:500] or f"exit status {done.returncode}")
    return done.stdout


@contextmanager
def bound_to_cores(count: int) -> Iterator[None]:
    """Children inherit the affinity, which also binds runtimes that ignore their thread setting."""
    cpus = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(cpus)[:count])
    try:
        yield
    finally:
        os.sched_setaffinity(0, cpus)


class Runner(ABC):
    """One runtime on one model at one thread count."""

    def __init__(self, folder: Path, threads: int, output: Path) -> None:
        self.folder, self.threads, self.output = folder, threads, output

    @abstractmethod
    def start(self) -> tuple[float, float]:
        """Writes a first result to `output` from a new process: its seconds and peak MiB."""

    @abstractmethod
    def median_ms(self, warmup: int, runs: int) -> float: ...

    def close(self) -> None:  # noqa: B027
        """Ends any process that is still running."""


class Command(Runner):
    """`opsmith run` and `opsmith bench`, which have no Python around them."""

    def __init__(self, binary: Path, program: Path, threads: int, output: Path) -> None:
        super().__init__(program.parent, threads, output)
        self.binary, self.program = binary.resolve(), program

    def start(self) -> tuple[float, float]:
        command = self._command("run", "--output", self.output)
        *_, seconds, kib = call([sys.executable, "-I", "-S", "-c", LAUNCHER, *command]).split()
        return float(seconds), int(kib) / 1024

    def median_ms(self, warmup: int, runs: int) -> float:
        reply = call(self._command("bench", "--warmup", warmup, "--runs", runs, "--json"))
        try:
            report = json.loads(reply)
            as_asked = (report["runs"], report["threads"]) == (runs, self.threads)
            if as_asked and 0 < report["median_ms"] < TIMEOUT_S * 1e3:
                return float(report["median_ms"])
        except (ValueError, KeyError, TypeError):
            pass
        raise Failure(f"bad reply to {runs} runs on {self.threads} threads: {reply.strip()[:200]}")

    def _command(self, verb: str, *options: object) -> list[str]:
        program = [self.program, "--inputs", self.folder / "inputs.npz"]
        return [str(x) for x in (self.binary, verb, *program, "--threads", self.threads, *options)]


class InPython(Runner):
    """A runtime of peers.py. It stays loaded between rounds, asleep on its standard input."""

    def __init__(self, name: str, folder: Path, threads: int, output: Path) -> None:
        super().__init__(folder, threads, output)
        self.name, self.log = name, output.with_suffix(".log")
        self.process: subprocess.Popen[bytes] | None = None

    def start(self) -> tuple[float, float]:
        script = Path(__file__).with_name("peers.py")
        command = [sys.executable, script, self.name, self.folder, self.threads, self.output]
        begin = time.perf_counter()
        with self.log.open("w") as log:
            pipe = subprocess.PIPE
            self.process = subprocess.Popen(list(map(str, command)), 0, None, pipe, pipe, log)
        self._ask("")
        seconds = time.perf_counter() - begin
        return seconds, peak_kib(self.process.pid) / 1024

    def median_ms(self, warmup: int, runs: int) -> float:
        return float(self._ask(f"{warmup} {runs}\n"))

    def close(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()

    def _ask(self, request: str) -> bytes:
        assert self.process and self.process.stdin and self.process.stdout
        if request and self.process.poll() is None:
            self.process.stdin.write(request.encode())
        if not select.select([self.process.stdout], [], [], TIMEOUT_S)[0]:
            raise Failure(f"no answer in {TIMEOUT_S} s")
        if reply := self.process.stdout.readline():
            return reply
        tail = " ".join(self.log.read_text(errors="replace").split())[-200:]
        raise Failure(f"exit status {self.process.wait()}: ...{tail}")
