"""The files and programs that several tests use."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import opsmith

ROOT = Path(__file__).resolve().parents[3]
MODELS = ROOT / "tests/models"
TAGGER = MODELS / "tagger"
LAYER = ROOT / "tests/bytecode/layer.jax"
MISH = ROOT / "examples/mish"

# It counts up to its input, so a large one keeps it busy for as long as a test needs.
COUNT = """
func.func @main(%n: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %end = scf.while (%i = %zero) : (i64) -> i64 {
    %more = arith.cmpi slt, %i, %n : i64
    scf.condition(%more) %i : i64
  } do {
  ^body(%i: i64):
    %next = arith.addi %i, %one : i64
    scf.yield %next : i64
  }
  return %end : i64
}
"""
FOREVER = 2**62

# It gives the row of a table at each index, and fails on an index that the table lacks.
LOOKUP = """
func.func @main(%index: tensor<?xi64> loc("index")) -> tensor<?x2xf32> {
  %table = "tf.Const"() {value = dense<[[0.0, 1.0], [2.0, 3.0]]> : tensor<2x2xf32>}
    : () -> tensor<2x2xf32>
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %rows = "tf.GatherV2"(%table, %index, %axis)
    : (tensor<2x2xf32>, tensor<?xi64>, tensor<i32>) -> tensor<?x2xf32>
  return %rows : tensor<?x2xf32>
}
"""

SUBTRACT = """
func.func @main(%a: tensor<?xf32> loc("a"), %b: tensor<?xf32> loc("b")) -> tensor<?xf32> {
  %c = "tf.Sub"(%a, %b) : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %c : tensor<?xf32>
}
"""


def model_of(text, **options):
    return opsmith.load(opsmith.parse(text), **options)


def identity(*types):
    """A model that gives back its inputs, which have no names."""
    values = ", ".join(f"%{place}" for place in range(len(types)))
    arguments = ", ".join(f"%{place}: {it}" for place, it in enumerate(types))
    results = ", ".join(types)
    return model_of(
        f"func.func @main({arguments}) -> ({results}) {{ return {values} : {results} }}"
    )


def only(results):
    (result,) = results.values()
    return result


def floats(*values):
    return np.array(values, np.float32)


def recorded(path):
    """The inputs and the results of a call that TensorFlow or JAX made."""
    with np.load(path) as call:
        return tuple(
            {key.removeprefix(side): call[key] for key in call if key.startswith(side)}
            for side in ("in/", "out/")
        )


def assert_results(found, expected):
    assert sorted(found) == sorted(expected)
    for name, wanted in expected.items():
        if wanted.dtype.kind == "S":
            assert found[name].tolist() == wanted.tolist()
        elif wanted.dtype.kind == "f":
            np.testing.assert_allclose(found[name], wanted, rtol=1e-5, atol=1e-6, strict=True)
        else:
            np.testing.assert_array_equal(found[name], wanted, strict=True)


def run_script(script):
    """What a new interpreter prints. A hang, a crash or a signal there spares the other tests."""
    prelude = "import os, signal, threading, time\nimport opsmith\nfrom common import *\n"
    done = subprocess.run(
        [sys.executable, "-c", prelude + script],
        cwd=Path(__file__).parent,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout
