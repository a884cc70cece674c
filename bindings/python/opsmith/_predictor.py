"""Runs a model on the rows of a table, and finds the row on which it fails."""

import reprlib
from collections.abc import Mapping
from typing import Any

import pyarrow as pa
from numpy.typing import NDArray

from ._columns import to_array, to_column
from ._errors import CancelledError, Error, InvalidError, OverLimitError
from ._model import Model
from ._settings import Names, names

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 80


class Predictor:
    """Takes a `pyarrow.Table`, and gives it back with a column for each result of a model.

    Args:
        columns: The column for each input. Other inputs take the column of their own name.
        constants: Inputs that are the same for all rows, such as JAX's parameters.
        outputs: The results to add. The default is all.
        keep: The columns to pass on. The default is all.
    """

    def __init__(
        self,
        model: Model,
        *,
        columns: Mapping[str, str] | None = None,
        constants: Mapping[str, object] | None = None,
        outputs: Names | None = None,
        keep: Names | None = None,
    ) -> None:
        self._model = model
        self._columns, self._constants = dict(columns or {}), dict(constants or {})
        self._keep = None if keep is None else names(keep)
        self._inputs = [port.name for port in model.inputs if port.name not in self._constants]
        shapes = {port.name: port.shape for port in model.outputs}
        chosen = shapes if outputs is None else names(outputs)
        _check_known(chosen, list(shapes), "the model has no result")
        self._shapes = {name: shapes[name] for name in chosen}

    def __call__(self, table: pa.Table) -> pa.Table:
        present = table.column_names
        columns = {name: name for name in self._inputs if name in present} | self._columns
        keep = present if self._keep is None else self._keep
        _check_known([*columns.values(), *keep], present, "there is no column")
        if not columns:
            raise InvalidError(f"none of the columns {present} is among the inputs {self._inputs}")
        if clashes := [name for name in keep if name in self._shapes]:
            raise InvalidError(f"`{clashes[0]}` is a column and a result: leave it out of `keep`")
        try:
            results = self._run(table, columns)
        except (CancelledError, OverLimitError) as error:
            # These come of a batch's size, and each further try would cost as much again.
            raise _located(error, table) from None
        except Error as error:
            raise self._narrowed(error, table, columns) from None
        made = {name: table[name] for name in keep}
        for name, declared in self._shapes.items():
            if (shape := results[name].shape)[:1] != (len(table),):
                raise InvalidError(
                    f"result `{name}` has the shape {shape} for {len(table)} rows: "
                    "leave it out of `outputs`"
                )
            made[name] = to_column(results[name], name, declared)
        return pa.table(made)

    def _run(self, table: pa.Table, columns: dict[str, str]) -> dict[str, NDArray[Any]]:
        inputs = {name: to_array(table, column) for name, column in columns.items()}
        return self._model(**{**self._constants, **inputs})

    def _narrowed(self, error: Error, table: pa.Table, columns: dict[str, str]) -> Error:
        """Halves the rows for as long as one half still fails."""
        middle = len(table) // 2
        for half in (table.slice(0, middle), table.slice(middle)) if middle else ():
            try:
                self._run(half, columns)
            except Error as narrower:
                return self._narrowed(narrower, half, columns)
        return _located(error, table)


def _check_known(wanted: Names, known: list[str], complaint: str) -> None:
    for name in wanted:
        if name not in known:
            raise InvalidError(f"{complaint} `{name}`, only {', '.join(known)}")


def _located(error: Error, table: pa.Table) -> Error:
    """Rows have no numbers in a job that is spread over workers, so one goes by its values."""
    if not len(table):
        return error
    cells = table.slice(0, 1).to_pylist()[0].items()
    row = ", ".join(f"{name}={_BRIEF.repr(value)}" for name, value in cells)
    where = "the row" if len(table) == 1 else f"the {len(table)} rows from"
    located = type(error)(f"in {where} ({row}): {error}")
    located.place = error.place
    return located
