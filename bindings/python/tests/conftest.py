import sys

import pytest
from common import ROOT

sys.path.append(str(ROOT / "examples/ray_data"))

# It sets what Ray reads when it is imported, so it must come before any test's imports.
import loopback  # noqa: E402


@pytest.fixture(scope="session")
def local_ray():
    loopback.start(cores=3)
    yield
    loopback.ray.shutdown()
