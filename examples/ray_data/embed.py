"""Embeds a column of a Parquet file with a model, and writes the rows with their vectors.

python examples/ray_data/embed.py tests/models/tagger words.parquet vectors
"""

import argparse
import sys

import loopback  # It must come before Ray.
import opsmith
import opsmith.ray
import ray


def embed(model_path: str, source: str, target: str, column: str, workers: int) -> None:
    model = opsmith.load(model_path)
    rows = ray.data.read_parquet(source)
    wanted = [port.name for port in model.inputs]
    # The column goes to the input of its name, or else to the first that takes many rows.
    batched = (port.name for port in model.inputs if port.shape != ())
    columns = {column if column in wanted else next(batched, column): column}
    embedded = opsmith.ray.map_batches(rows, model, columns=columns, workers=workers)
    opsmith.ray.write_parquet(embedded, target)


def main() -> None:
    parser = argparse.ArgumentParser(description="Embeds a column of a Parquet file.")
    parser.add_argument("model", help="whatever `opsmith.load` takes")
    parser.add_argument("source", help="a Parquet file, or a folder of them")
    parser.add_argument("target", help="a new folder for the results")
    parser.add_argument("--column", default="text", help="default: %(default)s")
    parser.add_argument("--workers", type=int, default=2, help="default: %(default)s")
    parser.add_argument("--address", help="of a running cluster; default: start a local Ray")
    args = parser.parse_args()
    if args.address:
        ray.init(args.address)
    else:
        loopback.start(cores=args.workers + 1)  # One is for reading and writing.
    try:
        embed(args.model, args.source, args.target, args.column, args.workers)
    except opsmith.Error as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
