"""Starts a Ray that talks only to this machine. Import this module before Ray."""

import os
from unittest import mock

os.environ.update(
    # Despite its name, this makes Ray use the loopback address on Linux too.
    RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",
    RAY_USAGE_STATS_ENABLED="0",
)

import ray  # noqa: E402
from ray._private.node import Node  # noqa: E402


def start(cores: int) -> None:
    # Even with no dashboard and no statistics, Ray's API server asks the metadata addresses of
    # three clouds where it runs. No option turns that off, and Ray Data does not need the server.
    with mock.patch.object(Node, "start_api_server"):
        ray.init(
            address="local",
            num_cpus=cores,
            include_dashboard=False,
            # Ray would look for accelerators, and ask a metadata address about a TPU.
            num_gpus=0,
            resources={"TPU": 0},
        )
