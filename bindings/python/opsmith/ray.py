"""Runs a model over a dataset of Ray Data. This needs `pip install 'opsmith[ray]'`."""

import pathlib
from collections.abc import Mapping
from typing import Any

import ray.data
from ray.exceptions import RayTaskError

from ._drafts import drafted
from ._errors import Error, InvalidError
from ._model import Model, Reference
from ._predictor import Predictor
from ._settings import Names, Path

__all__ = ["Predictor", "map_batches", "write_parquet"]


class _Worker(Predictor):
    """Ray copies a worker's arguments as it likes, so they hold no model, which would load."""

    def __init__(self, reference: Reference, **options: Any) -> None:
        super().__init__(reference.load(), **options)


def map_batches(
    dataset: ray.data.Dataset,
    model: Model,
    *,
    columns: Mapping[str, str] | None = None,
    constants: Mapping[str, object] | None = None,
    outputs: Names | None = None,
    keep: Names | None = None,
    batch_size: int = 1024,
    workers: int | None = None,
    threads: int = 1,
) -> ray.data.Dataset:
    """The dataset with a column for each result of `model`, which each worker loads once.

    `Predictor` describes `columns`, `constants`, `outputs` and `keep`.

    Args:
        batch_size: The most rows in one call of the model.
        workers: How many processes run it. By default Ray adds them while there are free cores.
        threads: How many cores each of them takes.
    """
    for name, count in (("batch_size", batch_size), ("workers", workers), ("threads", threads)):
        if count is not None and count < 1:
            raise InvalidError(f"`{name}` must be at least 1, but is {count}")
    options: dict[str, Any] = dict(columns=columns, constants=constants, outputs=outputs, keep=keep)
    Predictor(model, **options)  # A mistake is better found here than in every worker.
    # Otherwise Ray hides the kind of a worker's error behind an exception of its own.
    dataset.context.raise_original_map_exception = True
    return dataset.map_batches(
        _Worker,
        fn_constructor_args=(model._reference().with_threads(threads),),
        fn_constructor_kwargs=options,
        batch_format="pyarrow",
        batch_size=batch_size,
        compute=ray.data.ActorPoolStrategy(size=workers),
        num_cpus=threads,
    )


def write_parquet(dataset: ray.data.Dataset, folder: Path) -> None:
    """Runs the job, and writes its rows to a new folder that appears only when all are there.

    On several machines, the folder's parent must be on a file system that they share.
    """
    target = pathlib.Path(folder).absolute()
    if target.exists():
        raise InvalidError(f"`{folder}` exists already")
    with drafted(target) as draft:
        try:
            dataset.write_parquet(str(draft))
        except RayTaskError as failure:
            if isinstance(failure.cause, Error):
                raise failure.cause from None
            raise
        draft.mkdir(exist_ok=True)  # Ray leaves none if there are no rows.
