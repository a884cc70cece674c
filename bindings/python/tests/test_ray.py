import os
import signal

import embed
import opsmith
import opsmith.ray
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import ray
from common import LOOKUP, TAGGER, model_of

pytestmark = pytest.mark.usefixtures("local_ray")


def test_ray_is_on_loopback_alone():
    assert [node["NodeManagerAddress"] for node in ray.nodes()] == ["127.0.0.1"]
    assert "dashboard" not in ray._private.worker._global_node.all_processes


def test_the_example_loses_a_worker_and_no_row(monkeypatch, tmp_path):
    words = [("tea", "cake", "bread", "soup")[it * it % 7 % 4] for it in range(40_000)]
    source, log, killed = tmp_path / "words", tmp_path / "log", tmp_path / "killed"
    rows = pa.table({"id": range(len(words)), "text": words})
    source.mkdir()
    for start in range(0, len(rows), 5000):
        pq.write_table(rows.slice(start, 5000), source / f"{start}.parquet")

    class Mortal(opsmith.ray._Worker):
        """The first worker to reach a third batch dies in it, as if its machine had gone."""

        def __init__(self, *args, **kwargs):
            super().__init__(*args, **kwargs)
            self.batches = 0
            with log.open("a") as file:
                print(os.getpid(), self._model.threads, file=file)

        def __call__(self, table):
            results, self.batches = super().__call__(table), self.batches + 1
            if self.batches == 3:
                try:
                    killed.mkdir()
                except FileExistsError:
                    return results
                os.kill(os.getpid(), signal.SIGKILL)
            return results

    monkeypatch.setattr(opsmith.ray, "_Worker", Mortal)
    embed.embed(TAGGER, str(source), tmp_path / "vectors", "text", workers=2)

    found = pq.read_table(tmp_path / "vectors").sort_by("id")
    assert killed.exists()
    assert found.select(["id", "text"]).to_pydict() == rows.to_pydict()
    assert found["vectors"].to_pylist() == opsmith.load(TAGGER)(words=words)["vectors"].tolist()
    loads = [line.split() for line in log.read_text().splitlines()]
    assert 2 <= len(loads) == len({pid for pid, _ in loads}) <= 3
    assert {threads for _, threads in loads} == {"1"}


def test_a_job_that_fails_names_the_row_and_leaves_nothing(tmp_path):
    tables = [pa.table({"id": range(start, start + 10), "index": [1] * 10}) for start in (0, 10)]
    tables.append(pa.table({"id": [20, 21, 22], "index": [0, 9, 1]}))
    rows = ray.data.from_arrow(tables)
    job = opsmith.ray.map_batches(rows, model_of(LOOKUP), batch_size=5, workers=1)
    with pytest.raises(opsmith.FailedError, match=r"^in the row \(id=21, index=9\)"):
        opsmith.ray.write_parquet(job, tmp_path / "rows")
    assert not list(tmp_path.iterdir())


def test_mistakes_are_found_before_the_job_starts(tmp_path):
    rows, model = ray.data.range(1), model_of(LOOKUP)
    for options in ({"workers": 0}, {"threads": 0}, {"batch_size": -1}, {"outputs": "y"}):
        with pytest.raises(opsmith.InvalidError):
            opsmith.ray.map_batches(rows, model, **options)
    with pytest.raises(opsmith.InvalidError, match="exists already"):
        opsmith.ray.write_parquet(rows, tmp_path)
    with pytest.raises(opsmith.FailedError, match="cannot write"):
        opsmith.ray.write_parquet(rows, tmp_path / "absent/rows")


def test_the_example_is_a_command(monkeypatch, tmp_path):
    pq.write_table(pa.table({"words": ["tea", None]}), tmp_path / "words.parquet")
    paths = [str(it) for it in (TAGGER, tmp_path / "words.parquet", tmp_path / "vectors")]
    monkeypatch.setattr("sys.argv", ["embed.py", *paths, "--column=words", "--workers=1"])
    monkeypatch.setattr(embed.loopback, "start", lambda cores: None)  # The tests share one Ray.
    with pytest.raises(SystemExit, match=r"error: in the row \(words=None\): .* holds a null"):
        embed.main()
    assert not (tmp_path / "vectors").exists()
