import numpy as np
import opsmith
import pytest
from common import MODELS, SUBTRACT, model_of, only, run_script

RANDOM = np.random.default_rng(0)
WEIGHTS = RANDOM.normal(size=(64, 48)).astype(np.float32)
DENSE = f"""
func.func @main(%x: tensor<?x64xf32> loc("x")) -> tensor<?x48xf32> {{
  %w = "tf.Const"() {{value = dense<"0x{WEIGHTS.tobytes().hex()}"> : tensor<64x48xf32>}}
    : () -> tensor<64x48xf32>
  %y = "tf.MatMul"(%x, %w) : (tensor<?x64xf32>, tensor<64x48xf32>) -> tensor<?x48xf32>
  return %y : tensor<?x48xf32>
}}
"""
BATCHES = RANDOM.normal(size=(6, 8, 64)).astype(np.float32)
UNSEEN = RANDOM.normal(size=(16, 64)).astype(np.float32)


def error_of(source):
    found, exact = only(opsmith.load(source)(x=UNSEEN)), UNSEEN @ WEIGHTS
    return np.linalg.norm(found - exact) / np.linalg.norm(exact)


def refilled(batches):
    buffer = np.empty_like(batches[0])
    for batch in batches:
        buffer[:] = batch
        yield buffer
    buffer[:] = np.nan


def test_a_generator_calibrates_a_model(tmp_path):
    stages = []
    quantized = opsmith.quantize(
        model_of(DENSE), refilled(BATCHES), progress=lambda *step: stages.append(step)
    )
    (layer,) = quantized.layers
    assert (layer.shape, layer.form, layer.reason) == ((64, 48), "int8, static range", None)
    assert 1e-3 < quantized.errors["arr_0"] < 0.03
    assert "6 calls" in repr(quantized)
    assert ("calibrating", 5, None) in stages
    quantized.module.save(tmp_path / "int8.mlirbc")
    assert 1e-3 < error_of(quantized.module) == error_of(tmp_path / "int8.mlirbc") < 0.03


def test_each_form_of_a_sample_gives_the_same_module():
    model, batch = model_of(DENSE), BATCHES[0]
    # The last one's generator uses opsmith itself.
    forms = [[batch], [(batch,)], [{"x": batch}], [batch.tolist()], batch, {"x": batch}]
    forms.append(it for it in [batch] if model(it))
    assert len({str(opsmith.quantize(model, samples).module) for samples in forms}) == 1


def test_each_way_to_pick_ranges_gives_another_module():
    model, ways = model_of(DENSE), ("least-error", "extremes", 99)
    samples = [np.random.default_rng(1).normal(size=(8000, 64)).astype(np.float32)]
    made = (opsmith.quantize(model, samples, ranges=it, tolerance=1) for it in ways)
    assert len({str(it.module) for it in made}) == len(ways)


@pytest.mark.parametrize(("type_", "least", "most"), [("int8", 1e-3, 0.01), ("int4", 0.01, 0.12)])
def test_weights_alone_need_no_samples(type_, least, most):
    quantized = opsmith.quantize(model_of(DENSE), weight_only=type_)
    assert (quantized.layers[0].form, quantized.errors) == (f"{type_} weights", {})
    assert least < error_of(quantized.module) < most


def test_a_saved_model_keeps_the_signature_that_was_loaded(tmp_path):
    def signature(name):
        return f"""signature_def {{ key: "{name}" value {{
          inputs {{ key: "x" value {{ name: "x:0" dtype: DT_FLOAT }} }}
          outputs {{ key: "{name}" value {{ name: "y:0" dtype: DT_FLOAT }} }} }} }}"""

    t, dtype = (f'attr {{ key: "{key}" value {{ type: DT_FLOAT }} }}' for key in ("T", "dtype"))
    (tmp_path / "saved_model.pbtxt").write_text(f"""meta_graphs {{
      meta_info_def {{ tags: "serve" }}
      graph_def {{
        node {{ name: "x" op: "Placeholder" {dtype} }}
        node {{ name: "w" op: "Const" {dtype} attr {{ key: "value" value {{ tensor {{
          dtype: DT_FLOAT tensor_shape {{ dim {{ size: 64 }} dim {{ size: 48 }} }}
          float_val: {WEIGHTS.ravel().tolist()} }} }} }} }}
        node {{ name: "y" op: "MatMul" input: "x" input: "w" {t} }}
      }}
      {signature("serving_default")} {signature("scores")}
    }}""")
    quantized = opsmith.quantize(opsmith.load(tmp_path).signatures["scores"], list(BATCHES))
    assert list(opsmith.load(quantized.module).signatures) == list(quantized.errors) == ["scores"]
    assert 1e-3 < error_of(quantized.module) < 0.03


@pytest.mark.parametrize(
    ("samples", "options", "says"),
    [
        ([], {}, "no samples"),
        ([BATCHES[0], BATCHES[0] * np.nan], {}, "sample 2: input `x` holds NaN"),
        ([BATCHES[0], BATCHES[0, :, :3]], {}, "sample 2: input `x` must be"),
        ([BATCHES[0], {"y": BATCHES[0]}], {}, "(?s)`x.*in sample 2"),
        ([BATCHES[0]], {"weight_only": "int2"}, "int2"),
        ([BATCHES[0]], {"ranges": "widest"}, "widest"),
        ([BATCHES[0]], {"ranges": 10}, "percentile"),
        ([BATCHES[0]], {"tolerance": -1}, "tolerance"),
    ],
)
def test_bad_samples_and_settings_are_refused(samples, options, says):
    with pytest.raises(opsmith.InvalidError, match=says):
        opsmith.quantize(model_of(DENSE), samples, **options)


def test_what_cannot_be_quantized_is_refused():
    with pytest.raises(opsmith.Error, match="nothing was quantized"):
        opsmith.quantize(model_of(SUBTRACT), weight_only="int8")
    with pytest.raises(TypeError, match="opsmith.load"):
        opsmith.quantize(MODELS / "sharded")


def test_the_callers_exception_comes_through():
    with pytest.raises(ZeroDivisionError):
        opsmith.quantize(model_of(DENSE), (BATCHES[6 // it % 6] for it in (1, 0)))
    with pytest.raises(ZeroDivisionError):
        opsmith.quantize(model_of(DENSE), BATCHES[0], progress=lambda *_: 1 / 0)


def test_ctrl_c_stops_a_run_after_a_generator_has_used_opsmith():
    script = """
def samples():
    yield only(model(1))
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    yield np.array(FOREVER)
model = model_of(COUNT)
try:
    opsmith.quantize(model, samples())
except KeyboardInterrupt:
    print("stopped")
"""
    assert run_script(script) == "stopped\n"
