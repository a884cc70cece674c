"""The arguments that say how a program is read and run."""

import dataclasses
import operator
import os
import sys
import warnings
from collections.abc import Iterable
from typing import TypeAlias

from . import _native
from ._errors import InvalidError

Path: TypeAlias = str | os.PathLike[str]
Paths: TypeAlias = Path | Iterable[Path]
Names: TypeAlias = str | Iterable[str]


def paths(given: Paths) -> tuple[str, ...]:
    """Absolute paths, which mean the same in another process. One alone needs no list."""
    items = [given] if isinstance(given, str | os.PathLike) else given
    return tuple(os.path.abspath(item) for item in items)


def names(given: Names) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def warn(diagnostics: Iterable[str]) -> None:
    for text in diagnostics:
        warnings.warn(text.removeprefix("warning: "), stacklevel=3)


@dataclasses.dataclass(frozen=True)
class Specs:
    """What is read beside the bundled dialects."""

    files: tuple[str, ...] = ()
    include_dirs: tuple[str, ...] = ()
    allow_unregistered: bool = False

    def load(self) -> _native.Dialects:
        dialects = _native.Dialects(self.files, self.include_dirs, self.allow_unregistered)
        warn(dialects.warnings())
        return dialects


@dataclasses.dataclass(frozen=True)
class Settings:
    """The native module reads these fields by name."""

    threads: int = 0
    precision: str = "f32"
    optimize: bool = True
    memory_limit: int | None = None
    timeout: float | None = None
    signatures: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    feeds: tuple[str, ...] = ()
    fetches: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()
    allow_folders: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.precision not in ("f32", "bf16"):
            raise InvalidError(f"`precision` must be 'f32' or 'bf16', but is {self.precision!r}")
        for name, value in (("threads", self.threads), ("memory_limit", self.memory_limit)):
            if value is not None and not 0 <= operator.index(value) <= sys.maxsize:
                raise InvalidError(f"`{name}` must be from 0 to {sys.maxsize}, but is {value}")
        if self.timeout is not None and not self.timeout >= 0:
            raise InvalidError(f"`timeout` must be a number of seconds, but is {self.timeout}")
