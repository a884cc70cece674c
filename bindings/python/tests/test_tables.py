"""What a worker does with one batch, which needs no running Ray."""

import numpy as np
import opsmith
import pyarrow as pa
import pytest
from common import COUNT, FOREVER, LOOKUP, SUBTRACT, TAGGER, identity, model_of
from opsmith.ray import Predictor
from ray.data.extensions import ArrowTensorArray

CUBE = np.arange(12, dtype=np.float32).reshape(3, 2, 2)
NESTED = pa.list_(pa.list_(pa.float32()))


def passed_through(type_, column):
    predictor = Predictor(identity(f"tensor<{type_}>"), columns={"arr_0": "x"})
    return predictor(pa.table({"x": column}))["arr_0"]


@pytest.mark.parametrize(
    "column",
    [
        pa.array(CUBE.tolist(), NESTED),
        pa.array([None, *CUBE.tolist()], pa.list_(pa.large_list(pa.float32()), 2))[1:],
        pa.chunked_array([CUBE[:1].tolist(), CUBE[1:].tolist()], NESTED),
        pa.FixedShapeTensorArray.from_numpy_ndarray(CUBE),
        ArrowTensorArray.from_numpy(CUBE),
    ],
)
def test_lists_and_tensors_are_axes(column):
    found = passed_through("?x?x2xf32", column)
    assert found.to_pylist() == CUBE.tolist()
    assert found.type == pa.large_list(pa.list_(pa.float32(), 2))


def test_strings_come_back_as_binary():
    for column in (pa.array(["é", "a\0"]), pa.array(["é", "a\0"]).dictionary_encode()):
        assert passed_through("?x!tf_type.string", column).to_pylist() == ["é".encode(), b"a\0"]


def test_bf16_is_widened_and_complex_numbers_are_refused():
    def converted(element):
        return Predictor(
            model_of(f"""
            func.func @main(%x: tensor<?xf64> loc("x")) -> tensor<?x{element}> {{
              %y = "tf.Cast"(%x) : (tensor<?xf64>) -> tensor<?x{element}>
              return %y : tensor<?x{element}>
            }}
            """)
        )(pa.table({"x": [1.5]}))["arr_0"]

    assert converted("bf16") == pa.chunked_array([[1.5]], pa.float32())
    with pytest.raises(opsmith.UnsupportedError, match="complex"):
        converted("complex<f32>")


def test_columns_constants_and_results_are_chosen():
    table = pa.table({"id": [7], "left": pa.array([5], pa.float32())})
    predictor = Predictor(
        model_of(SUBTRACT), columns={"a": "left"}, constants={"b": [2]}, keep="id"
    )
    assert predictor(table).to_pylist() == [{"id": 7, "arr_0": 3}]
    prices = Predictor(opsmith.load(TAGGER, entry="count"), outputs="prices")
    assert prices(pa.table({"words": ["tea"]})).to_pylist() == [{"words": "tea", "prices": 1.5}]


@pytest.mark.parametrize(
    ("options", "table", "says"),
    [
        ({"outputs": "price"}, {}, "no result `price`, only calls, prices"),
        ({"columns": {"words": "txt"}}, {"text": ["a"]}, "no column `txt`, only text"),
        ({"columns": {"word": "text"}}, {"text": ["a"]}, "has no input `word`"),
        ({"keep": "id"}, {"words": ["a"]}, "no column `id`"),
        ({}, {"text": ["a"]}, "none of the columns"),
        ({}, {"words": ["a"], "prices": [1]}, "`prices` is a column and a result"),
        ({}, {"words": ["a"]}, r"result `calls` has the shape \(\) for 1 rows"),
    ],
)
def test_a_wrong_choice_is_refused(options, table, says):
    with pytest.raises(opsmith.InvalidError, match=says):
        Predictor(opsmith.load(TAGGER, entry="count"), **options)(pa.table(table))


@pytest.mark.parametrize("place", [0, 37, 99])
@pytest.mark.parametrize(
    ("bad", "kind", "says"),
    [(5, opsmith.FailedError, "tf.GatherV2"), (None, opsmith.InvalidError, "holds a null")],
)
def test_a_failure_names_its_row(place, bad, kind, says):
    table = pa.table({"id": range(100), "index": [bad if it == place else 1 for it in range(100)]})
    with pytest.raises(kind, match=rf"in the row \(id={place}, index={bad}\): .*{says}"):
        Predictor(model_of(LOOKUP))(table)


def test_rows_that_fail_only_together_are_named_by_the_first():
    column = pa.array([[1], [1], [2], [3, 4]], pa.list_(pa.float32()))
    with pytest.raises(opsmith.InvalidError, match=r"2 rows from \(x=\[2.0\]\).* of 1 and of 2"):
        passed_through("?x?xf32", column)


def test_a_timeout_is_not_tried_again_on_fewer_rows():
    model = model_of(COUNT.replace("%n: i64", "%rows: tensor<?xi64>, %n: i64"), timeout=0.01)
    predictor = Predictor(model, columns={"arr_0": "id"}, constants={"arr_1": FOREVER})
    with pytest.raises(opsmith.CancelledError, match=r"the 8 rows from \(id=0\)"):
        predictor(pa.table({"id": range(8)}))
