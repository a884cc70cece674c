"""Programs as IR: parsing, passes and printing."""

from __future__ import annotations

import dataclasses
import os
import pathlib
import shutil
import subprocess
from typing import Any

from . import _native
from ._drafts import drafted, writing
from ._errors import FailedError
from ._settings import Names, Path, Paths, Settings, Specs, names, paths

# A notebook shows a constant of more elements than this without its content.
_MOST_SHOWN = 16


@dataclasses.dataclass(frozen=True, repr=False)
class Graph:
    """A module's data flow. A notebook draws it if Graphviz is installed."""

    source: str
    """In Graphviz's language."""

    def svg(self) -> str:
        """The drawing, made by Graphviz's `dot`."""
        if shutil.which("dot") is None:
            raise FailedError("drawing a graph needs Graphviz's `dot` on the PATH")
        command = ["dot", "-Tsvg"]
        done = subprocess.run(command, input=self.source, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise FailedError(f"`dot` cannot draw the graph: {done.stderr.strip()}")
        return done.stdout

    def __repr__(self) -> str:
        return self.source

    def _repr_svg_(self) -> str | None:
        return self.svg() if shutil.which("dot") else None


class Module:
    """A verified program, from `parse` or `read`. It never changes, and `load` makes it run."""

    def __init__(self, module: _native.Module, specs: Specs) -> None:
        self._module = module
        self._specs = specs

    def apply(self, *passes: str) -> Module:
        """The module after these passes, or pipelines such as `func.func(cse,canonicalize)`."""
        steps = [name.removeprefix("--") for name in passes]
        return Module(self._module.after_passes(steps), self._specs)

    def text(
        self, *, generic: bool = False, debug_info: bool = False, elide_above: int | None = None
    ) -> str:
        """MLIR text. Constants of more elements than `elide_above` lose their content."""
        return self._module.text(generic, debug_info, elide_above)

    def bytecode(self) -> bytes:
        return self._module.bytecode()

    def graph(self) -> Graph:
        return Graph(self._module.graphviz())

    def save(self, path: Path) -> None:
        """Writes bytecode if the name ends in `.mlirbc`, and otherwise text with its locations."""
        target = pathlib.Path(path)
        # Locations hold the names of some inputs.
        is_bytecode = target.suffix == ".mlirbc"
        content = self.bytecode() if is_bytecode else self.text(debug_info=True).encode()
        with writing(target):
            if target.exists() and not target.is_file():
                target.write_bytes(content)  # A device or a pipe must not be replaced.
                return
            with drafted(target.resolve()) as draft:
                draft.write_bytes(content)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return self.text(elide_above=_MOST_SHOWN)

    def __reduce__(self) -> tuple[Any, tuple[bytes, Specs]]:
        return _parse, (self.bytecode(), self._specs)


def _parse(content: bytes, specs: Specs) -> Module:
    return Module(_native.Module.parse(content, specs.load()), specs)


def parse(
    text: str | bytes,
    *,
    specs: Paths = (),
    include_dirs: Paths = (),
    allow_unregistered: bool = False,
) -> Module:
    """Reads and verifies MLIR text or bytecode, in the bundled dialects and those of `specs`."""
    # A lone surrogate is left for the parser to refuse.
    content = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    return _parse(content, Specs(paths(specs), paths(include_dirs), allow_unregistered))


def read(
    path: Path,
    *,
    specs: Paths = (),
    include_dirs: Paths = (),
    allow_unregistered: bool = False,
    signatures: Names = (),
    tags: Names = (),
    feeds: Names = (),
    fetches: Names = (),
    allow_folders: Paths = (),
) -> Module:
    """Reads any file or folder that `load` takes, with the arguments that `load` describes."""
    dialects = Specs(paths(specs), paths(include_dirs), allow_unregistered)
    settings = Settings(
        signatures=names(signatures),
        tags=names(tags),
        feeds=names(feeds),
        fetches=names(fetches),
        allow_folders=paths(allow_folders),
    )
    return Module(_native.Module.read(os.path.abspath(path), dialects.load(), settings), dialects)


def passes(*, specs: Paths = (), include_dirs: Paths = ()) -> dict[str, str]:
    """The passes that `Module.apply` knows, each with its summary."""
    return dict(Specs(paths(specs), paths(include_dirs)).load().passes())
