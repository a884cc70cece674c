import dataclasses
from collections import namedtuple

import opsmith
import pytest
from common import LAYER, assert_results, floats, identity, model_of, recorded

LEAVES, EXPECTED = recorded(LAYER.with_suffix(".npz"))
BIAS = [LEAVES["params['bias'][0]"], LEAVES["params['bias'][1]"]]
PARAMS = {"dense": {"w": LEAVES["params['dense']['w']"]}, "bias": BIAS}
X, KEY = LEAVES["x"], LEAVES["key"]


def test_an_export_is_called_as_its_function_was():
    model = opsmith.load(LAYER)
    assert_results(model(PARAMS, 5, X, key=KEY), EXPECTED)
    assert_results(model(5, params=PARAMS, x=X, key=KEY), EXPECTED)
    assert_results(model(*BIAS, PARAMS["dense"]["w"], 5, X, KEY), EXPECTED)


@pytest.mark.parametrize(
    ("params", "says"),
    [
        ({"bias": BIAS}, r"not given its input `params\['dense'\]\['w'\]`"),
        (PARAMS | {"more": X}, r"no input `params\['more'\]`"),
        (PARAMS | {"dense": {"w": X}}, r"`params\['dense'\]\['w'\]` must be a tensor<3x2xf32>"),
    ],
)
def test_a_wrong_tree_names_the_leaf(params, says):
    with pytest.raises(opsmith.InvalidError, match=says):
        opsmith.load(LAYER)(params, 5, X, key=KEY)


def test_a_tree_that_holds_itself_is_refused():
    params = {}
    params["dense"] = params
    for model in (opsmith.load(LAYER), identity("tensor<f32>", "tensor<f32>")):
        with pytest.raises(opsmith.InvalidError, match="nests"):
            model(params)


@dataclasses.dataclass
class Dense:
    w: object
    b: object
    label: str = dataclasses.field(default="", metadata={"static": True})


@pytest.mark.parametrize("kind", [Dense, namedtuple("Pair", "w b")])
def test_fields_go_by_their_names(kind):
    model = model_of("""
        func.func @main(%b: tensor<f32> loc("layer.b"), %w: tensor<f32> loc("layer.w"))
            -> (tensor<f32>, tensor<f32>) {
          return %w, %b : tensor<f32>, tensor<f32>
        }
    """)
    assert list(model(kind(w=1.0, b=2.0)).values()) == [1, 2]


def test_leaves_go_in_the_order_of_jax_if_inputs_have_no_names():
    model = identity(*["tensor<1xf32>"] * 3)
    found = model({"z": floats(2), "a": (floats(1), None)}, [3])
    assert [it.item() for it in found.values()] == [1, 2, 3]


Pair = namedtuple("Pair", "w unread")
ONE, TWO = floats(1), floats(2)


# The names are those that opsmith finds in what JAX 0.10 exports for such calls.
@pytest.mark.parametrize(
    ("names", "args", "kwargs"),
    [
        (["a[0]", "a[1]['z']"], [ONE, {"z": TWO}], {}),
        (["k['a']", "k['b']['z']"], [], {"b": {"z": TWO}, "a": ONE}),
        (["x", "kwargs['k']"], [ONE], {"k": TWO}),
        (["p.w", "args[0][1]"], [Pair(ONE, TWO)], {}),
        (["x['x']", "x['y']"], [{"y": TWO, "x": ONE}], {}),
        (["p['a']", "x"], [{"a": ONE, "e": {}}, None, [], TWO], {}),
        (["p['a']", "x"], [{"x": TWO, "p": {"a": ONE}}], {}),
        (["p[0]", "p[1]"], [[[1], [2]]], {}),
    ],
)
def test_each_kind_of_parameter_finds_its_inputs(names, args, kwargs):
    model = model_of(f"""
        func.func @main(%a: tensor<1xf32> loc("{names[0]}"), %b: tensor<1xf32> loc("{names[1]}"))
            -> (tensor<1xf32>, tensor<1xf32>) {{
          return %a, %b : tensor<1xf32>, tensor<1xf32>
        }}
    """)
    assert [it.item() for it in model(*args, **kwargs).values()] == [1, 2]


def test_leaves_of_one_shape_are_not_taken_under_other_names():
    params = PARAMS | {"bias": {"a": BIAS[0], "b": BIAS[1]}}
    with pytest.raises(opsmith.InvalidError, match=r"no input `params\['bias'\]\['a'\]`"):
        opsmith.load(LAYER)(params, 5, X, key=KEY)
