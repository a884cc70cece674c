"""What the wheel installs, and the manual's examples."""

import doctest
import importlib.metadata
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import opsmith
import pytest
from common import MODELS, ROOT

COMMAND = Path(sysconfig.get_path("scripts"), "opsmith")


def command(*words, **options):
    return subprocess.run([COMMAND, *words], capture_output=True, text=True, **options)


def test_the_wheel_serves_every_python_and_has_types():
    package = importlib.metadata.distribution("opsmith")
    assert "Tag: cp311-abi3-" in package.read_text("WHEEL")
    assert {"py.typed", "_native.pyi", "LICENSE-MIT"} <= {it.name for it in package.files}
    assert command("--version").stdout.split() == ["opsmith", package.version]
    assert opsmith.__version__ == package.version


def test_the_command_runs_and_has_its_statuses():
    n = "n=dense<27> : tensor<i32>"
    done = command("run", MODELS / "collatz.pb", "--fetch", "count", "--input", n)
    assert (done.returncode, done.stdout) == (0, "dense<111> : tensor<i32>\n")
    wrong = command("verify", input="nonsense")
    assert wrong.returncode == 1 and "error" in wrong.stderr and "Traceback" not in wrong.stderr
    assert command("run", "--nonsense").returncode == 2


def test_the_stubs_match_the_native_module(tmp_path):
    check = [sys.executable, "-m", "mypy.stubtest", "opsmith._native"]
    done = subprocess.run(check, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.usefixtures("local_ray")
def test_the_manual_prints_what_it_shows(monkeypatch, tmp_path):
    for folder in ("examples", "tests"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/python.md").read_text()
    assert "```python" not in page, "an example must be a `pycon` block, or it is not run"
    examples = re.sub("(?m)^```.*", "", page)
    test = doctest.DocTestParser().get_doctest(examples, {}, "python.md", "docs/python.md", 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failed, attempted = doctest.DocTestRunner(optionflags=flags).run(test)
    assert (failed, attempted) == (0, page.count("\n>>> "))
