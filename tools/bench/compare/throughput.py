"""Times one model of opsmith that several Python threads call at once, beside one thread."""

import argparse
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from peers import RUNTIMES, load_arrays
from report import OPSMITH, header, line

TURN_S = 1.0


def calls_a_second(run: Callable[[], object], pool: ThreadPoolExecutor, threads: int) -> float:
    def rate(_: int) -> float:
        start, calls = time.perf_counter(), 0
        while (seconds := time.perf_counter() - start) < TURN_S:
            run()
            calls += 1
        return calls / seconds

    return sum(pool.map(rate, range(threads)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models_dir", type=Path)
    parser.add_argument("names", nargs="+", metavar="NAME")
    parser.add_argument("--threads", type=int, default=2, help="default: %(default)s")
    parser.add_argument("--rounds", type=int, default=5, help="default: %(default)s")
    args = parser.parse_intermixed_args()
    if args.threads < 1 or args.rounds < 1:
        parser.error("--threads and --rounds must be positive")
    print(header(["calls a second", "over those of one thread"]))
    for name in args.names:
        folder = args.models_dir / name
        run = RUNTIMES[OPSMITH](folder, load_arrays(folder / "inputs.npz"), 1).run
        with ThreadPoolExecutor(args.threads) as pool:
            calls_a_second(run, pool, args.threads)  # Each thread sets up its working memory.
            rounds = [
                (calls_a_second(run, pool, 1), calls_a_second(run, pool, args.threads))
                for _ in range(args.rounds)
            ]
        rate, gain = median(it[1] for it in rounds), median(many / one for one, many in rounds)
        print(line(name, args.threads, f"{rate:.4g}", f"{gain:.2f}"), flush=True)


if __name__ == "__main__":
    main()
