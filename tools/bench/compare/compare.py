"""Checks and times opsmith beside other runtimes on the models that export_models.py wrote."""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import report
from peers import FORMS, PEERS, can_read, has_opsmith
from publish import SECTION, around_results, publish
from report import COMMAND, OPSMITH, OURS, Result, Row
from runners import Command, Failure, InPython, Runner, bound_to_cores, check

DEFAULT_BINARY = Path("target/release/opsmith")
TURN_MS = 150  # How long one runtime is timed in one round.
MAX_RUNS = 5000


def measure(row: Row, runners: dict[str, Runner], rounds: int) -> None:
    """Checks every runtime, then lets those that are right take turns."""

    @contextmanager
    def recording_failure(name: str) -> Iterator[None]:
        try:
            yield
        except Failure as failure:
            row.failures[name] = str(failure)
            row.results.pop(name, None)
            runners[name].close()

    estimate_ms: dict[str, float] = {}
    for name, runner in runners.items():
        with recording_failure(name):
            cold_s, peak_mib = runner.start()
            error = check(runner.output, runner.folder / "expected.npz")
            estimate_ms[name] = runner.median_ms(0, 1)
            row.results[name] = Result(error, cold_s, peak_mib)

    for index in range(rounds):
        names = list(row.results)
        for name in names[::-1] if index % 2 else names:
            ms = estimate_ms[name]
            best_peer_ms = min((estimate_ms[n] for n in names if n not in OURS), default=ms)
            if index >= 2 and name not in OURS and ms > max(TURN_MS, 3 * best_peer_ms):
                continue  # Slow and far behind: two rounds are enough.
            runs = min(MAX_RUNS, max(3 if ms < TURN_MS else 1, int(TURN_MS / ms)))
            warmup = 1 + runs // 4 if ms < TURN_MS or name in OURS else 0
            with recording_failure(name):
                estimate_ms[name] = runners[name].median_ms(warmup, runs)
                row.results[name].rounds_ms.append(estimate_ms[name])


def run_row(folder: Path, threads: int, args: argparse.Namespace) -> Row:
    row = Row(folder.name, threads)
    with tempfile.TemporaryDirectory() as scratch:
        runners: dict[str, Runner] = {}
        for name in args.runtimes:
            output = Path(scratch, f"{name}.npz")
            if name == COMMAND:
                runners[name] = Command(args.bin, folder / FORMS[OPSMITH], threads, output)
            elif can_read(name, folder):
                runners[name] = InPython(name, folder, threads, output)
        try:
            with bound_to_cores(threads):
                measure(row, runners, args.rounds)
        finally:
            for runner in runners.values():
                runner.close()
    return row


def counts(text: str) -> list[int]:
    return [int(part) for part in text.split(",")]


def add_common_options(parser: argparse.ArgumentParser, rounds: int) -> None:
    add = parser.add_argument
    add("--threads", type=counts, default="1,2", help="default: %(default)s")
    add("--rounds", type=int, default=rounds, help="default: %(default)s")
    add("--publish", type=Path, metavar="PAGE.md", help="write the results there")


def check_common_options(
    parser: argparse.ArgumentParser, args: argparse.Namespace, section: str
) -> None:
    cores = len(os.sched_getaffinity(0))
    if args.rounds < 1 or not all(1 <= threads <= cores for threads in args.threads):
        parser.error(f"--rounds must be positive, and --threads from 1 to {cores}")
    if args.publish:
        try:
            around_results(args.publish, section)
        except (OSError, ValueError) as error:
            parser.error(str(error))


def parse_args() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("models_dir", type=Path)
    add("names", nargs="*", metavar="NAME", help="default: every model in the folder")
    add("--bin", type=Path, help=f"the command to time too; default: {DEFAULT_BINARY}, if any")
    add("--peers", default=",".join(PEERS), help="default: %(default)s; or none")
    add("--max-ratio", type=float, help="fail if any opsmith / fastest peer is above this")
    add_common_options(parser, rounds=5)
    args = parser.parse_intermixed_args()
    check_common_options(parser, args, SECTION)

    args.peers = [] if args.peers == "none" else args.peers.split(",")
    if unknown := set(args.peers) - set(PEERS):
        parser.error(f"unknown peer: {', '.join(sorted(unknown))}")
    exported = sorted(path.parent.name for path in args.models_dir.glob("*/expected.npz"))
    args.names = args.names or exported
    if not exported or set(args.names) - set(exported):
        parser.error(f"{args.models_dir} has these models: {', '.join(exported) or 'none'}")
    if args.bin is None and DEFAULT_BINARY.is_file():
        args.bin = DEFAULT_BINARY
    if args.bin and not (args.bin.is_file() and os.access(args.bin, os.X_OK)):
        parser.error(f"{args.bin} is not an executable file")
    if (args.max_ratio is not None or args.publish) and not (has_opsmith() and args.peers):
        parser.error("--max-ratio and --publish need opsmith's Python package and a peer")
    args.runtimes = [*(FORMS if has_opsmith() else ()), *([COMMAND] if args.bin else ())]
    args.runtimes += args.peers
    return args


def main() -> int:
    args = parse_args()
    names = args.runtimes
    print(report.timing_header(names), flush=True)
    rows = []
    for model in args.names:
        for threads in args.threads:
            rows.append(run_row(args.models_dir / model, threads, args))
            print(report.timing_row(rows[-1], names), flush=True)
    sections = [report.details(rows, names), report.saved_models(rows), report.from_python(rows)]
    sections += [report.failures(rows), report.figure(rows, names)]
    print("".join(f"\n{section}\n" for section in sections if section), end="")
    if args.publish:
        publish(args.publish, rows, names, args.rounds)

    if any(row.failures.keys() & OURS for row in rows):
        return 1
    if args.max_ratio is not None:
        ratios = [row.ratio(row.fastest_peer) for row in rows]
        return int(any(ratio is None or ratio > args.max_ratio for ratio in ratios))
    return 0


if __name__ == "__main__":
    sys.exit(main())
