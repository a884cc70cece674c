"""Where a model came from, which is what its pickle holds."""

import dataclasses
import hashlib
from pathlib import Path

from . import _native
from ._errors import FailedError
from ._module import Module
from ._settings import Settings, Specs

# These tell one SavedModel from another: the index has a checksum of each variable.
_TELLING = ("saved_model.pb*", "variables/*.index", "*/saved_model.pb*", "*/variables/*.index")


@dataclasses.dataclass(frozen=True)
class Origin:
    source: str | Module
    specs: Specs
    settings: Settings

    def start(self) -> _native.Program:
        if isinstance(self.source, Module):
            return _native.Program.start(self.source._module, self.settings)
        return _native.Program.load(self.source, self.specs.load(), self.settings)

    def read(self, entry: str | None) -> _native.Module:
        """Of a SavedModel, this has only the signature `entry`."""
        if isinstance(self.source, Module):
            return self.source._module
        settings = dataclasses.replace(self.settings, signatures=(entry,) if entry else ())
        return _native.Module.read(self.source, self.specs.load(), settings)

    def stamps(self) -> list[tuple[int, int]]:
        """The size and time of each file, which are quick to get but hold on one machine only."""
        return [(status.st_size, status.st_mtime_ns) for status in map(Path.stat, self._files())]

    def digests(self) -> list[bytes]:
        return [_digest(path) for path in self._files()]

    def changed(self) -> FailedError:
        what = "the module's specs" if isinstance(self.source, Module) else f"`{self.source}`"
        return FailedError(
            f"the files of {what} are missing, or not those that the model was loaded from\n"
            "a pickled model refers to its files, so each process must find them at the same path"
        )

    def _files(self) -> list[Path]:
        files = [Path(name) for name in (*self.specs.files, *self.settings.libraries)]
        if isinstance(self.source, str):
            source = Path(self.source)
            files += [source, *sorted(path for it in _TELLING for path in source.glob(it))]
        return [path for path in files if path.is_file()]


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
