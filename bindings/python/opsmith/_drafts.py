"""Writes an output aside, so that its name never stands for half of it."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ._errors import FailedError


@contextlib.contextmanager
def writing(target: Path) -> Iterator[None]:
    """Reports what the file system refuses."""
    try:
        yield
    except OSError as error:
        raise FailedError(f"cannot write `{target}`: {error.strerror or error}") from error


@contextlib.contextmanager
def drafted(target: Path) -> Iterator[Path]:
    """A path for a file or folder, which becomes `target` unless the block raises."""
    with writing(target):
        folder = tempfile.mkdtemp(prefix=".opsmith-", dir=target.parent)
    try:
        draft = Path(folder, "draft")
        yield draft
        with writing(target):
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
