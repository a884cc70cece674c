"""Replays the traces that export_serving.py wrote through opsmith, ONNX Runtime and OpenVINO."""

import argparse
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import geometric_mean, median

import numpy as np
import report
from compare import add_common_options, check_common_options
from peers import has_opsmith, load_arrays
from publish import conditions, replace_results
from replay import PEERS
from report import OPSMITH, Result, Row
from runners import Failure, bound_to_cores, call, check

HERE = Path(__file__).parent
SECTION = "serving"
NAMES = [OPSMITH, *PEERS]


def requests(folder: Path) -> list[Path]:
    return sorted((folder / "requests").glob("*.npz"))


def replay(row: Row, name: str, folder: Path, output: Path) -> None:
    """Adds to `row` one round of one runtime, in a new process."""
    output.unlink(missing_ok=True)
    start = [sys.executable, HERE / "replay.py", name, folder]
    with bound_to_cores(row.threads):
        reply = call([str(word) for word in (*start, row.threads, output, *requests(folder))])
    error = check(output, folder / "expected.npz")
    first_ms, *times_ms, kib = map(float, reply.split())
    result = row.results.setdefault(name, Result(error, first_ms / 1e3, 0.0))
    result.cold_s = min(result.cold_s, first_ms / 1e3)
    result.peak_mib = max(result.peak_mib, kib / 1024)
    result.rounds_ms.append(sum(times_ms))
    result.rounds_p99_ms.append(float(np.percentile(times_ms, 99)))


def run_row(folder: Path, threads: int, rounds: int, output: Path) -> Row:
    row = Row(folder.name, threads)
    for index in range(rounds):
        for name in NAMES[::-1] if index % 2 else NAMES:
            try:
                if name not in row.failures:
                    replay(row, name, folder, output)
            except Failure as failure:
                row.failures[name] = str(failure)
                row.results.pop(name, None)
    return row


def generated_tokens(folder: Path) -> int:
    """How many timed calls make a token, if the trace is one that feeds itself; else 0."""
    timed = requests(folder)[1:]
    return 0 if any(map(load_arrays, timed)) else len(timed)


def compared(title: str, rows: Sequence[Row], value: Callable[[Result], float], form: str) -> str:
    """A table of a figure of which less is better."""

    def ratio(row: Row) -> str:
        peers = [value(row.results[name]) for name in PEERS if name in row.results]
        if OPSMITH not in row.results or not peers:
            return "-"
        return f"{value(row.results[OPSMITH]) / min(peers):.2f}"

    lines = [f"{title}\n", report.header(NAMES, "opsmith / best peer")]
    lines += [report.table_row(r, NAMES, lambda x: f"{value(x):{form}}", ratio(r)) for r in rows]
    return "\n".join(lines)


def generation(rows: Sequence[Row], tokens: dict[str, int]) -> str:
    """Empty if no trace generates. A runtime with other tokens than TensorFlow's has failed."""

    def line(row: Row) -> str:
        return report.table_row(row, NAMES, lambda it: f"{tokens[row.model] / it.ms * 1e3:.1f}")

    lines = [line(row) for row in rows if tokens[row.model]]
    return "\n".join(["Tokens a second\n", report.header(NAMES), *lines]) if lines else ""


def figure(rows: Sequence[Row]) -> str:
    """There is none unless opsmith and a peer got every trace right."""
    means = []
    for threads in sorted({row.threads for row in rows}):
        chosen = [row for row in rows if row.threads == threads]
        if not all(OPSMITH in row.results and row.fastest_peer for row in chosen):
            return ""
        ratios = [r.results[OPSMITH].ms / r.results[str(r.fastest_peer)].ms for r in chosen]
        mean, worst = geometric_mean(ratios), max(ratios)
        means.append(f"geomean {mean:.3f}, worst {worst:.3f} (threads {threads})")
    return f"Total time, opsmith / best peer: {'; '.join(means)}"


def tables(rows: Sequence[Row], tokens: dict[str, int]) -> str:
    sections = [
        compared("Total ms", rows, lambda it: it.ms, ".0f"),
        figure(rows),
        compared("99th percentile of a call, ms", rows, lambda it: median(it.rounds_p99_ms), ".2f"),
        compared("Peak RSS MiB", rows, lambda it: it.peak_mib, ".0f"),
        compared("Loading and the first call, s", rows, lambda it: it.cold_s, ".3f"),
        generation(rows, tokens),
    ]
    return "\n\n".join(section for section in sections if section)


def parse_args() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("traces", nargs="+", type=Path, metavar="TRACE", help="a folder of export_serving.py")
    add_common_options(parser, rounds=3)
    args = parser.parse_intermixed_args()
    check_common_options(parser, args, SECTION)
    for folder in args.traces:
        if len(requests(folder)) < 2 or not (folder / "expected.npz").is_file():
            parser.error(f"{folder} is not a trace that export_serving.py wrote")
    if not has_opsmith():
        parser.error("opsmith's Python package is missing: run `pip install ./bindings/python`")
    return args


def main() -> int:
    args = parse_args()
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, "results.npz")
        for folder in args.traces:
            for threads in args.threads:
                print(f"replaying {folder.name}, threads {threads}", file=sys.stderr)
                rows.append(run_row(folder, threads, args.rounds, output))
    text = tables(rows, {folder.name: generated_tokens(folder) for folder in args.traces})
    print(f"{text}\n\n{report.failures(rows)}".rstrip())
    if args.publish:
        replace_results(args.publish, SECTION, f"{conditions(args.rounds)}\n\n{text}")
    return int(any(OPSMITH in row.failures for row in rows))


if __name__ == "__main__":
    sys.exit(main())
