import pickle
import shutil

import opsmith
import pytest
from common import LAYER, MISH, MODELS, SUBTRACT, TAGGER, assert_results, only, recorded

SUM = """
func.func @main() -> i32 {
  %two = arith.constant 2 : i32
  %four = arith.addi %two, %two : i32
  return %four : i32
}
"""


@pytest.mark.parametrize(
    "passes",
    [
        ["canonicalize"],
        ["--cse", "--canonicalize"],
        ["func.func(cse,canonicalize)"],
        ["builtin.module(func.func(canonicalize))"],
    ],
)
def test_passes_give_a_new_module(passes):
    before = opsmith.parse(SUM)
    after = before.apply(*passes)
    assert "arith.addi" in str(before) and "arith.addi" not in str(after)
    assert only(opsmith.load(after)()) == 4


def test_an_op_of_a_spec_folds():
    module = opsmith.read(MISH / "mish.mlir", specs=MISH / "mish.td")
    assert [str(it).count("nn.mish") for it in (module, module.apply("canonicalize"))] == [2, 1]


def test_passes_are_listed_and_an_unknown_one_is_refused():
    assert opsmith.passes()["cse"]
    with pytest.raises(opsmith.InvalidError, match="canonicalise"):
        opsmith.parse(SUM).apply("canonicalise")


def test_text_has_its_forms():
    numbers = list(range(100, 120))
    module = opsmith.parse(f"%0 = arith.constant dense<{numbers}> : tensor<20xi32>")
    assert "119" in str(module) and "119" not in repr(module)
    assert '"arith.constant"' in module.text(generic=True)
    assert "loc(" in module.text(debug_info=True) and "loc(" not in module.text()


def test_bytecode_and_pickles_hold_the_module():
    module = opsmith.parse(SUM)
    assert module.bytecode().startswith(b"ML\xefR")
    assert str(opsmith.parse(module.bytecode())) == str(module)
    assert str(pickle.loads(pickle.dumps(module))) == str(module)


@pytest.mark.parametrize("name", ["model.mlir", "model.mlirbc"])
@pytest.mark.parametrize(
    ("path", "options", "call"),
    [
        (TAGGER, {"signatures": "serving_default"}, MODELS / "tagger.serving_default.npz"),
        (LAYER, {}, LAYER.with_suffix(".npz")),
    ],
)
def test_a_model_runs_as_a_module_and_from_its_saved_file(path, options, call, name, tmp_path):
    module, (inputs, expected) = opsmith.read(path, **options), recorded(call)
    module.save(tmp_path / name)
    assert [it.name for it in tmp_path.iterdir()] == [name]
    for source in (module, pickle.loads(pickle.dumps(module)), tmp_path / name):
        assert_results(opsmith.load(source)(**inputs), expected)


def test_a_file_that_cannot_be_written_is_an_error(tmp_path):
    for path in (tmp_path / "absent/model.mlir", tmp_path):
        with pytest.raises(opsmith.FailedError, match="cannot write"):
            opsmith.parse(SUM).save(path)
    assert not list(tmp_path.iterdir())


def test_a_graph_is_text_without_graphviz(monkeypatch, tmp_path):
    graph = opsmith.parse(SUBTRACT).graph()
    assert repr(graph).startswith("digraph") and "tf.Sub" in graph.source
    monkeypatch.setenv("PATH", str(tmp_path))
    assert graph._repr_svg_() is None
    with pytest.raises(opsmith.FailedError, match="Graphviz"):
        graph.svg()


@pytest.mark.skipif(not shutil.which("dot"), reason="it needs Graphviz")
def test_a_graph_is_drawn():
    drawing = opsmith.parse(SUBTRACT).graph()._repr_svg_()
    assert "<svg" in drawing and "tf.Sub" in drawing
    with pytest.raises(opsmith.FailedError, match="cannot draw"):
        opsmith.Graph("digraph {").svg()


def test_bad_text_has_its_place_and_line():
    with pytest.raises(opsmith.InvalidError, match="arith.addi %two, %three") as caught:
        opsmith.parse(SUM.replace("%two, %two", "%two, %three"))
    assert caught.value.place == ("<text>", 4, 28)
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize("text", [b"\xff", "\ud800", opsmith.parse(SUM).bytecode()[:40]])
def test_damaged_input_is_refused(text):
    with pytest.raises(opsmith.Error, match="<text>"):
        opsmith.parse(text)


def test_an_unknown_op_is_read_only_if_allowed_and_never_runs():
    text = 'func.func @main() {\n"some.op"() : () -> ()\nreturn\n}'
    with pytest.raises(opsmith.InvalidError, match="some"):
        opsmith.parse(text)
    module = opsmith.parse(text, allow_unregistered=True)
    with pytest.raises(opsmith.UnsupportedError, match="some.op"):
        opsmith.load(module)
