"""Takes JAX's trees apart, with no JAX."""

import dataclasses
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from ._errors import InvalidError

_DEEPEST = 200


class Leaf(NamedTuple):
    value: object
    path: str
    """As `jax.tree_util.keystr` writes it, such as `['dense'].w`."""
    numbered_path: str
    """The same with a number for each field, which is all that JAX keeps of one never read."""


def leaves(tree: Leaf, is_array: Callable[[Leaf], bool], depth: int = 0) -> Iterator[Leaf]:
    """In JAX's order. `is_array` picks the lists and other containers that are leaves."""
    if not is_tree(tree.value) or is_array(tree):
        yield tree
        return
    if depth > _DEEPEST:
        raise InvalidError(f"an input nests more than {_DEEPEST} deep")
    by_field = has_fields(tree.value)
    for index, (key, child) in enumerate(_children(tree.value)):
        step, number = (f".{key}", f"[{index}]") if by_field else (f"[{key!r}]",) * 2
        branch = Leaf(child, tree.path + step, tree.numbered_path + number)
        yield from leaves(branch, is_array, depth + 1)


def is_tree(value: object) -> bool:
    return value is None or isinstance(value, list | tuple | Mapping) or has_fields(value)


def has_fields(value: object) -> bool:
    is_named_tuple = isinstance(value, tuple) and hasattr(value, "_fields")
    return is_named_tuple or dataclasses.is_dataclass(value)


def is_literal(value: object) -> bool:
    """Whether it is a list that spells out one array."""
    for _ in range(_DEEPEST):
        if not (type(value) is list and value):
            break
        value = value[0]
        if isinstance(value, int | float | complex | str | bytes):
            return True
    return False


def _children(tree: Any) -> list[tuple[Any, object]]:
    if isinstance(tree, OrderedDict):
        return list(tree.items())
    if isinstance(tree, Mapping):
        return sorted(tree.items(), key=lambda item: (type(item[0]).__name__, item[0]))
    if dataclasses.is_dataclass(tree):
        fields = (it for it in dataclasses.fields(tree) if _is_data(it))
        return [(field.name, getattr(tree, field.name)) for field in fields]
    if has_fields(tree):
        return list(zip(tree._fields, tree, strict=True))
    return list(enumerate(tree or ()))


def _is_data(field: dataclasses.Field[Any]) -> bool:
    """JAX and Flax each have a mark for a field that is no part of the tree."""
    return not field.metadata.get("static") and field.metadata.get("pytree_node", True)
