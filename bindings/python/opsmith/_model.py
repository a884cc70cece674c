"""Loading a model and calling it."""

from __future__ import annotations

import dataclasses
import functools
import os
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal, Self

from . import _native
from ._errors import InvalidError
from ._module import Module
from ._origin import Origin
from ._profile import Profile, Step
from ._settings import Names, Path, Paths, Settings, Specs, names, paths

if TYPE_CHECKING:
    import numpy as np

    from ._inputs import Binder

    # A `Port` as the native module gives it.
    Described = tuple[str, np.dtype[Any] | None, list[int | None] | None, str, str | None]


@dataclasses.dataclass(frozen=True)
class Port:
    """An input or output of a model."""

    name: str
    dtype: np.dtype[Any] | None
    """`object` for strings, and `None` for what no array can hold."""
    shape: tuple[int | None, ...] | None
    """`None` for a size, or a rank, that may vary."""
    type: str
    """As MLIR writes it."""
    remark: str | None
    """What else there is to know, such as a result's place in JAX's tree."""


@dataclasses.dataclass(frozen=True)
class _Loaded:
    """What the signatures of a model share."""

    origin: Origin
    stamps: list[tuple[int, int]]
    program: _native.Program

    @classmethod
    def of(cls, origin: Origin) -> Self:
        return cls(origin, origin.stamps(), origin.start())

    @functools.cached_property
    def digests(self) -> list[bytes]:
        digests = self.origin.digests()
        if self.origin.stamps() != self.stamps:
            raise self.origin.changed()
        return digests


@dataclasses.dataclass(frozen=True)
class Reference:
    """All that another process needs to load a model again."""

    origin: Origin
    digests: list[bytes]
    entry: str | None

    def with_threads(self, threads: int) -> Self:
        settings = dataclasses.replace(self.origin.settings, threads=threads)
        return dataclasses.replace(self, origin=dataclasses.replace(self.origin, settings=settings))

    def load(self) -> Model:
        if self.origin.digests() != self.digests:
            raise self.origin.changed()
        return Model(_Loaded.of(self.origin), self.entry)


class Model(_native.Function):
    """A function of a loaded program. Any number of threads may call it at once.

    Call it with inputs in order or by name. It gives a dict of arrays, in the order of the results.
    """

    _loaded: _Loaded

    def __new__(cls, loaded: _Loaded, entry: str | None) -> Self:
        model = super().__new__(cls, loaded.program, entry)
        model._loaded = loaded
        return model

    @property
    def name(self) -> str | None:
        """That of its function. It is `None` if the program has several and no default."""
        return self._name()

    @property
    def inputs(self) -> tuple[Port, ...]:
        return _ports(self._ports()[0])

    @property
    def outputs(self) -> tuple[Port, ...]:
        return _ports(self._ports()[1])

    @functools.cached_property
    def signatures(self) -> Mapping[str, Model]:
        """The program's public functions, which share its variables and tables."""
        return _Signatures(self._loaded)

    @property
    def threads(self) -> int:
        """How many threads one call may use."""
        return self._loaded.program.threads()

    @property
    def instruction_set(self) -> str:
        """`scalar`, `avx2`, `avx512` or `neon`."""
        return self._loaded.program.instruction_set()

    def profile(self, /, *args: object, **kwargs: object) -> Profile:
        """Calls it once, and gives the time of each step."""
        return Profile(tuple(Step(*step) for step in self._profile(args, kwargs)))

    def save_variables(self, prefix: Path) -> None:
        """Writes a SavedModel's variables, as they are now, as a TensorFlow checkpoint."""
        self._loaded.program.save_variables(os.fspath(prefix))

    def __repr__(self) -> str:
        if self.name is None:
            return f"<opsmith.Model with the signatures {', '.join(self.signatures)}>"
        inputs, outputs = (
            ", ".join(f"{port.name}: {port.type}" for port in ports)
            for ports in (self.inputs, self.outputs)
        )
        return f"<opsmith.Model {self.name}({inputs}) -> ({outputs})>"

    def __reduce__(self) -> tuple[Any, tuple[Reference]]:
        return Reference.load, (self._reference(),)

    def _reference(self) -> Reference:
        return Reference(self._loaded.origin, self._loaded.digests, self.name)

    def _prepare(
        self, args: tuple[object, ...], kwargs: dict[str, object]
    ) -> tuple[tuple[object, ...], dict[str, object]]:
        """The native call asks for this if any input is not yet a plain array."""
        return self._binder.bind(args, kwargs)

    @functools.cached_property
    def _binder(self) -> Binder:
        # NumPy is imported late, so that the command starts without it.
        from ._inputs import Binder

        return Binder([(port.name, port.dtype) for port in self.inputs], self._aliases())


class _Signatures(Mapping[str, Model]):
    """Each is checked when it is first asked for, so one that cannot run spoils no other."""

    def __init__(self, loaded: _Loaded) -> None:
        self._loaded = loaded
        self._models: dict[str, Model | None] = dict.fromkeys(loaded.program.function_names())

    def __getitem__(self, name: str) -> Model:
        if name not in self._models:
            raise KeyError(f"there is no signature {name!r} among {list(self._models)}")
        model = self._models[name] = self._models[name] or Model(self._loaded, name)
        return model

    def __contains__(self, name: object) -> bool:
        return name in self._models

    def __iter__(self) -> Iterator[str]:
        return iter(self._models)

    def __len__(self) -> int:
        return len(self._models)

    def __repr__(self) -> str:
        return f"<signatures {', '.join(self)}>"


def _ports(described: list[Described]) -> tuple[Port, ...]:
    return tuple(
        Port(name, dtype, None if shape is None else tuple(shape), text, remark)
        for name, dtype, shape, text, remark in described
    )


def load(
    source: Path | Module,
    *,
    entry: str | None = None,
    threads: int | None = None,
    precision: Literal["f32", "bf16"] = "f32",
    specs: Paths = (),
    include_dirs: Paths = (),
    libraries: Paths = (),
    signatures: Names = (),
    tags: Names = (),
    feeds: Names = (),
    fetches: Names = (),
    allow_folders: Paths = (),
    memory_limit: int | None = None,
    timeout: float | None = None,
    optimize: bool = True,
) -> Model:
    """Loads a SavedModel, a GraphDef, a JAX export, MLIR text or bytecode, or a `Module`.

    Args:
        entry: The function or signature to call. The default is `main`, `serving_default`, or the
            only public one.
        threads: How many threads one call may use. The default is one for each core.
        precision: With `bf16`, products and convolutions of f32 may round their operands.
        specs: TableGen files that define further ops.
        include_dirs: Where the files that they include are sought.
        libraries: Files of TFR compositions.
        signatures: Those of a SavedModel to load. The default is `entry`, or else all.
        tags: Those of a SavedModel's graph. The default is its only graph, or `serve`.
        feeds: Tensors of a GraphDef that become inputs, beside its placeholders.
        fetches: Those that become outputs. The default is the nodes that nothing consumes.
        allow_folders: Where the program may read, beside its own folder.
        memory_limit: The most bytes that a call may work in. The default is 4 GiB.
        timeout: The most seconds that a call, or the model's setup, may take.
        optimize: Without it, each primitive runs alone, which helps to tell rounding from a fault.
    """
    chosen = names(signatures)
    settings = Settings(
        threads=threads or 0,
        precision=precision,
        optimize=optimize,
        memory_limit=memory_limit,
        timeout=timeout,
        signatures=chosen if entry is None or entry in chosen else (entry, *chosen),
        tags=names(tags),
        feeds=names(feeds),
        fetches=names(fetches),
        libraries=paths(libraries),
        allow_folders=paths(allow_folders),
    )
    dialects = Specs(paths(specs), paths(include_dirs))
    if not isinstance(source, Module):
        origin = Origin(os.path.abspath(source), dialects, settings)
    elif dialects != Specs() or settings.tags or settings.feeds or settings.fetches:
        raise InvalidError("a module got its specs, tags, feeds and fetches when it was read")
    else:
        origin = Origin(source, source._specs, settings)
    return Model(_Loaded.of(origin), entry)
