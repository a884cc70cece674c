"""Matches a call's arguments, which may be JAX's trees, with a function's inputs."""

import dataclasses
import re
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from ._arrays import as_array
from ._errors import InvalidError

# The parameter at the start of a path such as `params['dense'].w`. JAX's files lack the name of
# one that is never read.
_PARAMETER = re.compile(r"(?:args\[\d+\]|kwargs\['.*?'\]|[^.\[]*)")
_NUMBERED = re.compile(r"arr_\d+")
_DEEPEST = 200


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

    def bind(
        self, args: tuple[object, ...], kwargs: dict[str, object]
    ) -> tuple[tuple[object, ...], dict[str, object]]:
        """The same call with an array for each leaf. The engine judges names, counts and types."""
        if len(args) == 1 and not kwargs and self._is_dict_of_inputs(whole := args[0]):
            args, kwargs = (), dict(_children(whole))
        trees = {self._parameter(name): value for name, value in kwargs.items()}
        given = {self._ports[self._places[it]][0] if it in self._places else it for it in trees}
        unnamed = [it for it in self._parameters if it not in given]
        if len(args) > len(unnamed):
            args = tuple(it for it in args if not _is_empty(it))
        if not self._is_named:
            # With one argument for each input, a list is an array and not a tree.
            is_flat = len(args) >= len(unnamed)
            if not is_flat or any(isinstance(it, Mapping) or _has_fields(it) for it in args):
                args = tuple(_in_order(args))
        elif len(args) <= len(unnamed) and self._has_trees(args):
            args, trees = (), trees | dict(zip(unnamed, args, strict=False))

        named: dict[str, object] = {}
        for root, tree in trees.items():
            for name, leaf in self._leaves(tree, root, 0):
                if name in named:
                    raise InvalidError(f"input `{name}` is given twice")
                named[name] = self._array(leaf, name, self._places.get(name))
        taken = {self._places.get(name) for name in named}
        free = (place for place in range(len(self._ports)) if place not in taken)
        ordered = (self._array(it, f"arr_{at}", next(free, None)) for at, it in enumerate(args))
        return tuple(ordered), named

    def _has_trees(self, args: tuple[object, ...]) -> bool:
        is_flat = len(args) == len(self._ports)
        return any(_is_tree(it) and not (is_flat and _is_literal(it)) for it in args)

    def _is_dict_of_inputs(self, value: object) -> bool:
        if not isinstance(value, Mapping) or not value:
            return False
        return all(key in self._places or key in self._parameters for key in value)

    def _parameter(self, keyword: str) -> str:
        unread = f"kwargs[{keyword!r}]"
        return unread if unread in self._parameters else keyword

    def _array(self, value: object, name: str, place: int | None) -> object:
        return as_array(value, *((name, None) if place is None else self._ports[place]))

    def _leaves(self, tree: object, path: str, depth: int) -> Iterator[tuple[str, object]]:
        if path in self._places or not self._branches(tree, path):
            yield path, tree
            return
        _check_depth(depth)
        for index, (key, child) in enumerate(_children(tree)):
            step = f"[{key!r}]"
            if _has_fields(tree):
                # A field that is never read has only its number in JAX's files.
                step = f"[{index}]" if self._leads_on(f"{path}[{index}]") else f".{key}"
            yield from self._leaves(child, path + step, depth + 1)

    def _branches(self, value: object, path: str) -> bool:
        if _is_literal(value):
            return _is_tree(value) and self._leads_on(f"{path}[")
        return value is None or _is_tree(value)

    def _leads_on(self, path: str) -> bool:
        return any(name.startswith(path) for name, _ in self._ports)


def _in_order(tree: object, depth: int = 0) -> Iterator[object]:
    """The leaves in JAX's order, for a function whose inputs have no names."""
    _check_depth(depth)
    children = _children(tree)
    if isinstance(tree, Mapping) and not isinstance(tree, OrderedDict):
        children.sort(key=lambda item: item[0])
    for _, child in children:
        if child is None or (_is_tree(child) and not _is_literal(child)):
            yield from _in_order(child, depth + 1)
        else:
            yield child


def _is_literal(value: object) -> bool:
    """Whether it is a list that spells out one array."""
    for _ in range(_DEEPEST):
        if not (type(value) is list and value):
            break
        value = value[0]
    return isinstance(value, int | float | complex | str | bytes)


def _check_depth(depth: int) -> None:
    if depth > _DEEPEST:
        raise InvalidError(f"an input nests more than {_DEEPEST} deep")


def _has_fields(value: object) -> bool:
    is_named_tuple = isinstance(value, tuple) and hasattr(value, "_fields")
    return is_named_tuple or dataclasses.is_dataclass(value)


def _is_tree(value: object) -> bool:
    return isinstance(value, Mapping | list | tuple) or _has_fields(value)


def _is_empty(value: object) -> bool:
    """Whether it is a tree with no leaves, for which a function has no input."""
    return value is None or (isinstance(value, Mapping | tuple) and not value)


def _children(tree: Any) -> list[tuple[Any, object]]:
    if isinstance(tree, Mapping):
        return list(tree.items())
    if dataclasses.is_dataclass(tree):
        fields = (it for it in dataclasses.fields(tree) if _is_data(it))
        return [(field.name, getattr(tree, field.name)) for field in fields]
    if _has_fields(tree):
        return list(zip(tree._fields, tree, strict=True))
    return list(enumerate(tree or ()))


def _is_data(field: dataclasses.Field[Any]) -> bool:
    """JAX and Flax each have a mark for a field that is no part of the tree."""
    return not field.metadata.get("static") and field.metadata.get("pytree_node", True)
