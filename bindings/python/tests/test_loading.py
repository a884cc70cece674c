import shutil

import numpy as np
import opsmith
import pytest
from common import (
    COUNT,
    FOREVER,
    LAYER,
    MISH,
    MODELS,
    ROOT,
    SUBTRACT,
    TAGGER,
    assert_results,
    floats,
    model_of,
    only,
    recorded,
)


@pytest.mark.parametrize(
    ("path", "entry", "call"),
    [
        (TAGGER, None, "tagger.serving_default"),
        (TAGGER, "count", "tagger.count"),
        (MODELS / "sharded", None, "sharded.serving_default"),
        (MODELS / "estimator", "predict", "estimator.predict"),
        (MODELS / "nested", "find", "nested.find"),
        (MODELS / "collatz.pb", None, "collatz.main"),
        (LAYER, None, "layer"),
    ],
)
def test_models_give_what_their_framework_gave(path, entry, call):
    inputs, expected = recorded(path.with_name(f"{call}.npz"))
    assert_results(opsmith.load(path, entry=entry)(**inputs), expected)


def test_an_op_of_a_spec_runs():
    model = opsmith.load(MISH / "mish.mlir", specs=[MISH / "mish.td"])
    x = floats(-1, 0, 0.5, 20)
    np.testing.assert_allclose(only(model(x)), x * np.tanh(np.log1p(np.exp(x))), rtol=1e-6)
    with pytest.raises(opsmith.InvalidError, match="nn"):
        opsmith.load(MISH / "mish.mlir")


def test_a_spec_finds_its_includes(tmp_path):
    (tmp_path / "outer.td").write_text('include "mish.td"\n')
    with pytest.raises(opsmith.Error, match="mish.td"):
        opsmith.load(MISH / "mish.mlir", specs=tmp_path / "outer.td")
    model = opsmith.load(MISH / "mish.mlir", specs=tmp_path / "outer.td", include_dirs=MISH)
    assert only(model([20])) == [20]


def test_a_library_of_compositions_defines_an_op(tmp_path):
    (tmp_path / "library.mlir").write_text("""
        tfr.func @tf__twice(%x: !tfr.tensor) -> !tfr.tensor {
          %y = tfr.call @tf__add_v2(%x, %x) : (!tfr.tensor, !tfr.tensor) -> !tfr.tensor
          tfr.return %y : !tfr.tensor
        }
        tfr.func @tf__add_v2_(!tfr.tensor<T>, !tfr.tensor<T>) -> !tfr.tensor<T> attributes {T}
    """)
    (tmp_path / "main.mlir").write_text("""
        func.func @main(%x: tensor<1xf32>) -> tensor<1xf32> {
          %y = "tf.Twice"(%x) : (tensor<1xf32>) -> tensor<1xf32>
          return %y : tensor<1xf32>
        }
    """)
    assert only(opsmith.load(tmp_path / "main.mlir", libraries=tmp_path / "library.mlir")([4])) == 8


def test_a_graph_has_fetches_and_a_saved_model_tags():
    assert only(opsmith.load(MODELS / "collatz.pb", fetches="count")(n=27)) == 111
    assert opsmith.load(MODELS / "estimator", tags="serve").name == "predict"
    with pytest.raises(opsmith.InvalidError, match="serve"):
        opsmith.load(MODELS / "estimator", tags="other")


def test_a_graph_is_fed_in_its_middle(tmp_path):
    float_type = 'attr { key: "T" value { type: DT_FLOAT } }'
    (tmp_path / "graph.pbtxt").write_text(f"""
        node {{ name: "x" op: "Placeholder" attr {{ key: "dtype" value {{ type: DT_FLOAT }} }} }}
        node {{ name: "minus" op: "Neg" input: "x" {float_type} }}
        node {{ name: "square" op: "Square" input: "minus" {float_type} }}
    """)
    assert only(opsmith.load(tmp_path / "graph.pbtxt", feeds="minus")(minus=3.0)) == 9


def test_a_link_out_of_the_model_needs_leave(tmp_path):
    model = shutil.copytree(TAGGER, tmp_path / "model")
    (model / "assets/words.txt").unlink()
    (model / "assets/words.txt").symlink_to(TAGGER / "assets/words.txt")
    with pytest.raises(opsmith.Error, match="words.txt"):
        opsmith.load(model)
    assert only(opsmith.load(model, allow_folders=TAGGER)(words=["tea"], steps=0)).shape == (1, 2)


def test_ports_describe_a_signature():
    model = opsmith.load(TAGGER, threads=3)
    assert [(it.name, it.dtype, it.shape) for it in model.inputs] == [
        ("steps", np.int32, ()),
        ("words", object, (None,)),
    ]
    assert model.outputs == (
        opsmith.Port("vectors", np.dtype("f4"), (None, 2), "tensor<?x2xf32>", None),
    )
    assert repr(model).startswith("<opsmith.Model serving_default(steps: tensor<i32>, words")
    assert model.threads == 3
    assert model.instruction_set in ("scalar", "avx2", "avx512", "neon")
    assert opsmith.load(LAYER).outputs[1].remark == "result['y']"


def test_signatures_share_variables_and_fail_alone():
    model = opsmith.load(TAGGER)
    assert sorted(model.signatures) == ["count", "python", "serving_default"]
    again = model.signatures["serving_default"].signatures["count"]
    assert model.signatures["count"](["tea"])["calls"] == 11
    assert again(["tea"])["calls"] == 12
    with pytest.raises(KeyError, match="serving_default"):
        model.signatures["serve"]
    with pytest.raises(opsmith.UnsupportedError, match="EagerPyFunc"):
        model.signatures["python"]
    assert list(opsmith.load(TAGGER, signatures="count").signatures) == ["count"]


def test_a_program_with_no_default_is_called_by_its_signatures():
    model = model_of(SUBTRACT.replace("@main", "@first") + SUBTRACT.replace("@main", "@second"))
    assert model.name is None
    assert repr(model) == "<opsmith.Model with the signatures first, second>"
    assert only(model.signatures["second"]([3], [1])) == [2]
    with pytest.raises(opsmith.InvalidError, match="name the function"):
        model([3], [1])


def test_variables_are_saved(tmp_path):
    folder = shutil.copytree(TAGGER, tmp_path / "model")
    model = opsmith.load(folder, entry="count")
    assert model(["tea"])["calls"] == 11
    model.save_variables(folder / "variables/variables")
    assert opsmith.load(folder, entry="count")(["tea"])["calls"] == 12
    with pytest.raises(opsmith.Error, match="checkpoint"):
        model_of(SUBTRACT).save_variables(tmp_path / "none")


def test_a_profile_names_ops_and_counts_work():
    model = opsmith.load(MODELS / "sharded")
    profile = model.profile(x=np.ones((8, 3), np.float32))
    (product,) = (step for step in profile.steps if any("MatMul" in op for op in step.ops))
    assert (product.calls, product.flops) == (1, 2 * 8 * 3 * 70)
    assert profile.seconds >= product.seconds > 0
    assert "MatMul" in repr(profile)


@pytest.mark.parametrize("options", [{"precision": "bf16"}, {"optimize": False}])
def test_other_ways_to_run_give_close_results(options):
    inputs, expected = recorded(MODELS / "sharded.serving_default.npz")
    found = opsmith.load(MODELS / "sharded", **options)(**inputs)
    # bf16 keeps 8 bits of each operand.
    np.testing.assert_allclose(found["y"], expected["y"], atol=2**-7 * 12)


def test_a_timeout_holds_for_each_call_anew():
    model = model_of(COUNT, timeout=0.5)
    with pytest.raises(opsmith.CancelledError) as caught:
        model(FOREVER)
    assert isinstance(caught.value, TimeoutError)
    assert only(model(5)) == 5


def test_a_call_over_the_memory_limit_is_refused():
    model = opsmith.load(MODELS / "sharded", memory_limit=1 << 16)
    with pytest.raises(opsmith.OverLimitError):
        model(np.ones((10_000, 3), np.float32))


@pytest.mark.parametrize(
    ("source", "options", "says"),
    [
        (ROOT / "absent.mlir", {}, "absent.mlir"),
        (ROOT / "docs", {}, "docs"),
        (MODELS / "arrays.npz", {}, "arrays.npz"),
        (TAGGER, {"entry": "serve"}, "serving_default"),
        (TAGGER, {"specs": ROOT / "absent.td"}, "absent.td"),
        (TAGGER, {"precision": "f8"}, "precision"),
        (TAGGER, {"threads": -1}, "threads"),
        (TAGGER, {"memory_limit": 2**70}, "memory_limit"),
        (TAGGER, {"timeout": float("nan")}, "timeout"),
        (opsmith.parse(SUBTRACT), {"fetches": "c"}, "when it was read"),
    ],
)
def test_a_bad_load_says_why(source, options, says):
    with pytest.raises(opsmith.Error, match=says):
        opsmith.load(source, **options)


@pytest.mark.parametrize(
    ("source", "options"),
    [(None, {}), (TAGGER, {"threads": "two"}), (TAGGER, {"entry": 1}), (TAGGER, {"specs": [1]})],
)
def test_an_argument_of_the_wrong_type_is_a_type_error(source, options):
    with pytest.raises(TypeError):
        opsmith.load(source, **options)
