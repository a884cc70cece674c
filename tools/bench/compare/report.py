"""The measurements, and the Markdown that shows them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import geometric_mean, median

OPSMITH = "opsmith"
SAVED_MODEL = "saved_model"  # opsmith too, given the SavedModel and not the MLIR.
COMMAND = "command"  # opsmith too, timed in Rust by `opsmith bench`.
OURS = (OPSMITH, SAVED_MODEL, COMMAND)


@dataclass
class Result:
    error: float
    cold_s: float
    peak_mib: float
    rounds_ms: list[float] = field(default_factory=list)
    rounds_p99_ms: list[float] = field(default_factory=list)  # Of a trace's calls.

    @property
    def ms(self) -> float:
        return median(self.rounds_ms)


@dataclass
class Row:
    """One model at one thread count. A runtime that failed is in `failures`, not in `results`."""

    model: str
    threads: int
    results: dict[str, Result] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)

    @property
    def fastest_peer(self) -> str | None:
        peers = (name for name in self.results if name not in OURS)
        return min(peers, key=lambda name: self.results[name].ms, default=None)

    def ratio(self, peer: str | None) -> float | None:
        """opsmith's time over the peer's: taken within each round, then the median of those."""
        if OPSMITH not in self.results or peer is None or peer not in self.results:
            return None
        pairs = zip(self.results[OPSMITH].rounds_ms, self.results[peer].rounds_ms, strict=False)
        return median(ours / theirs for ours, theirs in pairs)


def line(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def header(names: Sequence[str], *extra: str) -> str:
    titles = ["model", "threads", *names, *extra]
    return f"{line(*titles)}\n{line('---', *['---:'] * (len(titles) - 1))}"


def table_row(row: Row, names: Sequence[str], show: Callable[[Result], str], *extra: str) -> str:
    def cell(name: str) -> str:
        if name in row.results:
            return show(row.results[name])
        return "failed" if name in row.failures else "-"

    return line(row.model, row.threads, *map(cell, names), *extra)


def timing_header(names: Sequence[str]) -> str:
    return "Median ms\n\n" + header(names, "fastest peer", "its spread", "opsmith / fastest")


def timing_row(row: Row, names: Sequence[str]) -> str:
    peer, spread = row.fastest_peer, "-"
    if peer:
        best = row.results[peer]
        spread = f"{(max(best.rounds_ms) - min(best.rounds_ms)) / best.ms:.0%}"
    ratio = row.ratio(peer)
    extra = (peer or "-", spread, f"{ratio:.3g}" if ratio else "-")
    return table_row(row, names, lambda result: f"{result.ms:.4g}", *extra)


def saved_models(rows: Sequence[Row]) -> str:
    """Empty if no row has both of opsmith's forms."""
    lines = []
    for row in rows:
        if inverse := row.ratio(SAVED_MODEL):
            ours, theirs = row.results[SAVED_MODEL], row.results.get("tf")
            cold = f"{ours.cold_s / theirs.cold_s:.3g}" if theirs else "-"
            lines.append(line(row.model, row.threads, f"{1 / inverse:.3g}", cold))
    titles = header(["time / that of the MLIR", "cold start / TensorFlow's"])
    return "\n".join(["opsmith on the SavedModel\n", titles, *lines]) if lines else ""


def from_python(rows: Sequence[Row]) -> str:
    """Empty if the command was not measured."""
    ratios = ((row, row.ratio(COMMAND)) for row in rows)
    lines = [line(row.model, row.threads, f"{ratio:.3f}") for row, ratio in ratios if ratio]
    titles = header(["time / that from Rust"])
    return "\n".join(["opsmith from Python\n", titles, *lines]) if lines else ""


def details(rows: Sequence[Row], names: Sequence[str]) -> str:
    def show(result: Result) -> str:
        return f"{result.cold_s:.3g} / {result.peak_mib:.0f} / {result.error:.0e}"

    lines = ["Cold start s / peak RSS MiB / error\n", header(names)]
    lines += [table_row(row, names, show) for row in rows]
    return "\n".join(lines)


def failures(rows: Sequence[Row]) -> str:
    causes = ((row, name, why) for row in rows for name, why in row.failures.items())
    return "\n".join(f"- {row.model}, {row.threads}, {name}: {why}" for row, name, why in causes)


def figure(rows: Sequence[Row], names: Sequence[str]) -> str:
    """The last line. There is no figure unless opsmith got every model right."""
    if OPSMITH not in names:
        return "figure: none, as opsmith's Python package is not installed"
    if failed := sorted({row.model for row in rows if row.failures.keys() & OURS}):
        return f"figure: none, opsmith failed on {', '.join(failed)}"

    def against(title: str, rows: Sequence[Row], peer: Callable[[Row], str | None]) -> str:
        ratios = [(r, row.model, row.threads) for row in rows if (r := row.ratio(peer(row)))]
        if not rows or len(ratios) < len(rows):
            return f"{title}: not measured"
        worst, model, threads = max(ratios)
        mean = geometric_mean(ratio for ratio, _, _ in ratios)
        return f"{title}: geomean {mean:.3f}, worst {worst:.3f} ({model}, threads {threads})"

    figures = [against("opsmith / fastest peer", rows, lambda row: row.fastest_peer)]
    with_tf = [row for row in rows if "tf" in row.results or "tf" in row.failures]
    figures.append(against("opsmith / TensorFlow", with_tf, lambda _: "tf"))
    return f"figure: {'; '.join(figures)}"
