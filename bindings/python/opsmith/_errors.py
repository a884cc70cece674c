"""One exception for each kind of failure."""


class Error(Exception):
    """Any failure that opsmith reports. Its text has the cause, the source line and any advice."""

    place: tuple[str, int, int] | None = None
    """The file, line and column of the cause, if it has one."""


class InvalidError(Error, ValueError):
    """A file, a program or an argument is wrong. Nothing has run."""


class UnsupportedError(Error, NotImplementedError):
    """The input may be right, but it needs an op, a type or a format that opsmith lacks."""


class FailedError(Error, RuntimeError):
    """A program failed as it ran, or a file could not be read or written."""


class CancelledError(Error, TimeoutError):
    """A call took longer than its `timeout`."""


class OverLimitError(Error):
    """The work needs more memory or depth than a limit allows."""


# Tracebacks show the names under which users catch them.
for _class in (Error, *Error.__subclasses__()):
    _class.__module__ = "opsmith"
