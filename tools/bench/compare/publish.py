"""Puts a run's tables and chart into a Markdown page, between two marker lines."""

import os
import platform
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

import chart
import report
from report import Row

SECTION = "results"


def around_results(page: Path, section: str) -> tuple[str, str]:
    """The text up to and from a section's results. Raises ValueError if it lacks the markers."""
    begin, end = f"<!-- {section}: begin -->", f"<!-- {section}: end -->"
    before, _, rest = page.read_text(encoding="utf-8").partition(begin)
    _, found, after = rest.partition(end)
    if not found:
        raise ValueError(f"{page} needs a line `{begin}` and, after it, a line `{end}`")
    return before + begin, end + after


def write_whole(path: Path, contents: str) -> None:
    draft = path.with_name(f"{path.name}.new")
    draft.write_text(contents, encoding="utf-8")
    draft.replace(path)


def replace_results(page: Path, section: str, text: str) -> None:
    before, after = around_results(page, section)
    write_whole(page, f"{before}\n\n{text}\n\n{after}")


def hardware() -> str:
    lines = (line.partition(":") for line in Path("/proc/cpuinfo").read_text().splitlines())
    fields = {name.strip(): value.strip() for name, _, value in lines}
    processor = fields.get("model name", platform.machine())
    if "cpu family" in fields:
        processor += f" (family {fields['cpu family']}, model {fields.get('model')})"
    return f"{len(os.sched_getaffinity(0))} cores of {processor}"


def conditions(rounds: int) -> str:
    limit = os.environ.get("OPSMITH_SIMD")
    setting = f", with `OPSMITH_SIMD={limit}`" if limit else ""
    return f"Measured on {datetime.now(UTC):%Y-%m-%d} in {rounds} rounds, on {hardware()}{setting}."


def results(rows: Sequence[Row], names: Sequence[str], rounds: int, image: str) -> str:
    timings = [report.timing_header(names), *(report.timing_row(row, names) for row in rows)]
    sections = [
        conditions(rounds),
        f"![{chart.TITLE}]({image})",
        "\n".join(timings),
        report.figure(rows, names).removeprefix("figure: "),
        report.details(rows, names),
    ]
    return "\n\n".join(section for section in sections if section)


def publish(page: Path, rows: Sequence[Row], names: Sequence[str], rounds: int) -> None:
    """Rewrites the results in `page`, and the chart of the same name beside it."""
    image = page.with_suffix(".svg")
    write_whole(image, chart.render(rows))
    replace_results(page, SECTION, results(rows, names, rounds, image.name))
