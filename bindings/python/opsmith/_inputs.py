"""Matches a call's arguments, which may be JAX's trees, with a function's inputs."""

import re
from collections.abc import Container, Iterator, Mapping
from typing import Any, TypeAlias

import numpy as np

from ._arrays import as_array
from ._errors import InvalidError
from ._trees import Leaf, has_fields, is_literal, is_tree, leaves

Arguments: TypeAlias = tuple[tuple[object, ...], dict[str, object]]

# The parameter at the start of a path such as `params['dense'].w`. JAX's files lack the name of
# one that is never read.
_PARAMETER = re.compile(r"args\[\d+\]|[^.\[]*")
_NUMBERED = re.compile(r"arr_\d+")


class Binder:
    """What is worked out once about the inputs of a function."""

    def __init__(
        self, ports: list[tuple[str, np.dtype[Any] | None]], aliases: list[list[str]]
    ) -> None:
        self._ports = ports
        self._places = {alias: place for place, more in enumerate(aliases) for alias in more}
        self._places |= {name: place for place, (name, _) in reversed(list(enumerate(ports)))}
        self._is_named = not all(_NUMBERED.fullmatch(name) for name, _ in ports)
        starts = (match[0] for name, _ in ports if (match := _PARAMETER.match(name)))
        self._parameters = list(dict.fromkeys(starts))

    def bind(self, args: tuple[object, ...], kwargs: dict[str, object]) -> Arguments:
        """The same call with an array for each leaf. The engine judges names, counts and types."""
        if inputs := _dict_of(self._places, args, kwargs):
            return self._by_name((), inputs)
        if (values := self._as_exported(args, kwargs)) is not None:
            return tuple(self._array(it, "", place) for place, it in enumerate(values)), {}
        if inputs := _dict_of({*self._places, *self._parameters}, args, kwargs):
            return self._by_name((), inputs)
        return self._by_name(args, kwargs)

    def _as_exported(
        self, args: tuple[object, ...], kwargs: dict[str, object]
    ) -> list[object] | None:
        """The leaves, if in JAX's order their paths agree with the names of all the inputs.

        That holds for the call with which a function was exported, whatever its parameters are.
        """
        if not self._is_named:
            # With one argument for each input, a list is an array and not a tree.
            has_records = any(isinstance(it, Mapping) or has_fields(it) for it in args)
            if kwargs or (len(args) == len(self._ports) and not has_records):
                return None
        found: list[object] = []
        for keyword, tree in [*((None, it) for it in args), *sorted(kwargs.items())]:
            for leaf in leaves(Leaf(tree, "", ""), lambda it: is_literal(it.value)):
                if len(found) == len(self._ports) or not self._agrees(len(found), keyword, leaf):
                    return None
                found.append(leaf.value)
        return found if len(found) == len(self._ports) else None

    def _agrees(self, place: int, keyword: str | None, leaf: Leaf) -> bool:
        name, paths = self._ports[place][0], (leaf.path, leaf.numbered_path)
        if keyword is None:
            return not self._is_named or name.endswith(paths)
        return any(name == keyword + it or name.endswith(f"[{keyword!r}]{it}") for it in paths)

    def _by_name(self, args: tuple[object, ...], trees: dict[str, object]) -> Arguments:
        given = {self._ports[self._places[it]][0] if it in self._places else it for it in trees}
        unnamed = [it for it in self._parameters if it not in given]
        if len(args) <= len(unnamed) and self._has_trees(args):
            args, trees = (), trees | dict(zip(unnamed, args, strict=False))
        named: dict[str, object] = {}
        for leaf in self._named_leaves(trees):
            if leaf.path in named:
                raise InvalidError(f"input `{leaf.path}` is given twice")
            named[leaf.path] = self._array(leaf.value, leaf.path, self._places.get(leaf.path))
        taken = {self._places.get(name) for name in named}
        free = (place for place in range(len(self._ports)) if place not in taken)
        ordered = (self._array(it, f"arr_{at}", next(free, None)) for at, it in enumerate(args))
        return tuple(ordered), named

    def _has_trees(self, args: tuple[object, ...]) -> bool:
        is_flat = len(args) == len(self._ports)
        return any(is_tree(it) and not (is_flat and is_literal(it)) for it in args)

    def _named_leaves(self, trees: dict[str, object]) -> Iterator[Leaf]:
        def is_array(tree: Leaf) -> bool:
            leads_on = (name.startswith(f"{tree.path}[") for name, _ in self._ports)
            return tree.path in self._places or (is_literal(tree.value) and not any(leads_on))

        for root, tree in trees.items():
            yield from leaves(Leaf(tree, root, root), is_array)

    def _array(self, value: object, name: str, place: int | None) -> object:
        return as_array(value, *((name, None) if place is None else self._ports[place]))


def _dict_of(
    names: Container[str], args: tuple[object, ...], kwargs: dict[str, object]
) -> dict[str, object] | None:
    """The call's only argument, if that is a dict whose keys are all among `names`."""
    match args:
        case (Mapping() as only,) if not kwargs and all(key in names for key in only):
            return dict(only)
    return None
