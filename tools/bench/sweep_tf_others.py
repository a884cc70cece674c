"""The cases of `tf` ops on media, strings, bytes, state and functions. See `sweep_tf.py`."""

import zlib
from collections.abc import Callable
from typing import Any

import numpy as np
import tensorflow as tf
from sweep_operands import Draw
from sweep_tf import C, Call, Table, W, call, ends, made, scalars, window
from sweep_tf_tensors import FILTER, POOL, picks
from tensorflow.compiler.xla import xla_data_pb2 as xla
from tf_xla import layouts


def pixels(d: Draw) -> np.ndarray:
    """A picture of gradients and some noise."""
    ramp = np.arange(2 * d.side)
    smooth = (ramp[:, None, None] * [1, 2, 3] + ramp[:, None] * [3, 1, 0]) // 4
    return (smooth % 240 + 1 + d.ints(8, *smooth.shape)).astype(np.uint8)


def file(content: Any) -> np.ndarray:
    return np.array(content if isinstance(content, bytes) else content.numpy())


def bitmap(d: Draw) -> np.ndarray:
    side = 2 * d.side
    header = np.array([54 + 3 * side**2, 0, 54, 40, side, side, 24 << 16 | 1, *[0] * 6], "<i4")
    return file(b"BM" + header.tobytes() + pixels(d).tobytes())


def scored(d: Draw) -> list[Any]:
    """Boxes, their scores and how many to choose."""
    return [d.boxes(d.n // 100), d.permutation(d.n // 100, "float32"), 100]


def larger(d: Draw) -> list[int]:
    return [3 * d.side] * 2


TILT = np.array([[0.9, 0.2, 3, -0.2, 0.9, 5, 0, 0]], np.float32)

MEDIA: Table = {
    "Adjust.*": lambda d: call(d.photo(), *ends(0.3)),
    "HSVToRGB|RGBToHSV": lambda d: call(d.photo()),
    "Resize(Area|Bicubic|Bilinear|NearestNeighbor(Grad)?)": lambda d: call(d.photo(), larger(d)),
    "ResizeBi.*Grad": lambda d: call(d.f32(1, *larger(d), 3), d.photo()),
    "ScaleAndTranslate": lambda d: call(d.photo(), larger(d), [1.5, 1.5], [0.0, 0.0]),
    "CropAndResize": lambda d: call(
        d.image(), d.boxes(d.n // 1000), np.zeros(d.n // 1000, np.int32), [7, 7]
    ),
    "ImageProj.*V2": lambda d: call(d.photo(), TILT, [2 * d.side] * 2, interpolation="BILINEAR"),
    "ImageProj.*V3": lambda d: call(d.photo(), TILT, [2 * d.side] * 2, 0, interpolation="NEAREST"),
    "NonMaxSuppression": lambda d: call(*scored(d)),
    "NonMaxSuppressionV2": lambda d: call(*scored(d), 0.5),
    "NonMaxSuppressionV[34]": lambda d: call(*scored(d), 0.5, 0.0),
    "NonMaxSuppressionV5": lambda d: call(*scored(d), 0.5, 0.0, 0.5),
    "NonMaxSuppressionWithOverlaps": lambda d: call(
        d.f32(count := round(d.n**0.5), count), d.f32(count), 100, 0.85, 0.0
    ),
    "CombinedNonMaxSuppression": lambda d: call(
        d.boxes(d.n // 100)[None, :, None], d.f32(1, d.n // 100, 10), 20, 100, 0.5, 0.3
    ),
    "Encode(Jpeg|Png)": lambda d: call(pixels(d)),
    "EncodeJpegVariableQuality": lambda d: call(pixels(d), 80),
    "Decode(Jpeg|Image)|ExtractJpegShape": lambda d: call(file(tf.io.encode_jpeg(pixels(d)))),
    "DecodeAndCropJpeg": lambda d: call(file(tf.io.encode_jpeg(pixels(d))), [2, 2, d.side, d.side]),
    "DecodePng": lambda d: call(file(tf.io.encode_png(pixels(d)))),
    "DecodeBmp": lambda d: call(bitmap(d)),
    "EncodeWav": lambda d: call(d.f32(d.n, 1), 16000),
    "DecodeWav": lambda d: call(file(tf.audio.encode_wav(d.f32(d.n, 1), 16000))),
    "AudioSpectrogram": lambda d: call(d.f32(d.n, 1), window_size=400, stride=160),
    "Mfcc": lambda d: call(d.f32(1, d.r, 257), 16000),
}


def examples(d: Draw, count: int, in_sequence: bool = False) -> np.ndarray:
    """`count` records, which together have a twentieth of the size in numbers."""
    records = []
    for values in d.f32(count, d.n // 200 // count, 10):
        record = tf.train.SequenceExample() if in_sequence else tf.train.Example()
        for row in values:
            steps = record.feature_lists.feature_list["x"].feature if in_sequence else None
            feature = record.features.feature["x"] if steps is None else steps.add()
            feature.float_list.value.extend(row)
        records.append(record.SerializeToString())
    return np.array(records)


UTF8 = {"input_encoding": "UTF-8"}
NOTHING = np.zeros(0, np.float32)
DENSE = {"sparse_types": [], "dense_shapes": [[10]]}
STEPS = {"feature_list_dense_types": [tf.float32], "feature_list_dense_shapes": [[10]]}

STRINGS: Table = {
    "AsString": lambda d: call(d.x(d.n // 20)),
    "StringFormat": lambda d: call([d.x(d.n // 20)], summarize=-1),
    "StringToNumber": lambda d: call(d.f32(d.n // 20).astype("S")),
    "String(Length|Lower|Strip|Upper)|EncodeBase64": lambda d: call(d.sentences()),
    "DecodeBase64": lambda d: call(tf.io.encode_base64(d.sentences()).numpy().astype("S")),
    "StringToHashBucketStrong": lambda d: call(d.sentences(), num_buckets=1000, key=[1, 2]),
    "StringToHashBucket.*": lambda d: call(d.sentences(), num_buckets=1000),
    "Fingerprint": lambda d: call(d.rows(), "farmhash64"),
    "StringJoin": lambda d: call([d.sentences(), d.sentences()], separator=" "),
    "ReduceJoin": lambda d: call(d.x(d.r, 10, dtype="string"), 1, separator=" "),
    "UnsortedSegmentJoin": lambda d: call(d.sentences(), d.ints(d.r, d.n // 100), d.r),
    "StringSplit(V2)?": lambda d: call(d.sentences(), " "),
    "StringNGrams": lambda d: call(
        *(d.x(d.n // 20, dtype="string"), d.splits(d.n // 20)),
        **{"separator": " ", "ngram_widths": [2], "left_pad": "<", "right_pad": ">"},
        **{"pad_width": 1, "preserve_short_sequences": False},
    ),
    "Substr": lambda d: call(d.sentences(), 3, 20),
    "RegexFullMatch": lambda d: call(d.sentences(), ".*a[0-9]+ .*"),
    "StaticRegexFullMatch": lambda d: call(d.sentences(), pattern=".*a[0-9]+ .*"),
    "RegexReplace": lambda d: call(d.sentences(), "[0-9]+", "#"),
    "StaticRegexReplace": lambda d: call(d.sentences(), pattern="[0-9]+", rewrite="#"),
    "UnicodeDecode.*": lambda d: call(d.sentences(), **UTF8),
    "UnicodeTranscode": lambda d: call(d.sentences(), output_encoding="UTF-16-BE", **UTF8),
    "UnicodeEncode": lambda d: call(d.ints(2000, d.n) + 1, d.splits(d.n), output_encoding="UTF-8"),
    "UnicodeScript": lambda d: call(d.ints(1200, d.n)),
    "DecodeRaw": lambda d: call(np.array([it.tobytes() for it in pixels(d)]), out_type="int32"),
    "DecodePaddedRaw": lambda d: call(d.sentences(), 96, out_type="uint8"),
    "DecodeCompressed": lambda d: call(
        file(zlib.compress(b"".join(d.sentences()))), compression_type="ZLIB"
    ),
    "DecodeCSV": lambda d: call(
        np.array([b",".join(it) for it in d.x(d.r, 9, dtype="string")]), [[0.0], [0], [""]] * 3
    ),
    "ParseTensor": lambda d: call(file(tf.io.serialize_tensor(d.rows())), out_type=d.dtype),
    "ParseExample": lambda d: call(examples(d, d.r), [], [], ["x"], [NOTHING], **DENSE),
    "ParseExampleV2": lambda d: call(
        *(examples(d, d.r), [], [], ["x"], [], [NOTHING]),
        **{"num_sparse": 0, "ragged_value_types": [], "ragged_split_types": [], **DENSE},
    ),
    "ParseSingleExample": lambda d: call(
        *(examples(d, 1).reshape(()), []),
        **{"num_sparse": 1, "sparse_keys": ["x"], "sparse_types": [tf.float32]},
        **{"dense_keys": [], "dense_shapes": []},
    ),
    "ParseSequenceExampleV2": lambda d: call(
        examples(d, d.r // 10, True),
        *[[]] * 5,
        ["x"],
        [],
        [False],
        [],
        Nfeature_list_dense=1,
        **STEPS,
    ),
    "ParseSingleSequenceExample": lambda d: call(
        examples(d, 1, True).reshape(()), *[[]] * 4, ["x"], [], "", **STEPS
    ),
}


def levels(d: Draw, *shape: int, dtype: str = "quint8") -> Callable[[Any], Any]:
    values = d.ints(100_000 if dtype == "qint32" else 127, *shape, dtype=dtype[1:])
    return made("Bitcast", values, type=dtype)


def bounds(*sides: str, bits: int = 8) -> dict[str, int]:
    limits = {"min": -(2 ** (bits - 1)), "max": 2 ** (bits - 1) - 1}
    return {f"{it}quantization_{end}_val": limits[end] for it in sides for end in limits}


def plane(d: Draw) -> Callable[[Any], Any]:
    return levels(d, 1, d.side, d.side, C)


def bytes_of(d: Draw, *shape: int) -> Callable[[Any], Any]:
    return levels(d, *shape or (d.r, W), dtype="qint8")


def sums(d: Draw) -> Callable[[Any], Any]:
    return levels(d, d.r, W, dtype="qint32")


RANGE, WIDE, SCALE = ends(-1.3, 2.9), ends(-153971.3, 153971.3), (0.03125, 3)
NORM = {"variance_epsilon": 0.001, "scale_after_normalization": True}
PRODUCT = {"Tout": "qint32", **bounds("lhs_", "rhs_"), **bounds("output_", bits=32)}
HYBRID = {"Tout": "float32", **bounds("rhs_")}

QUANTIZED: Table = {
    "FakeQuant.*Vars": lambda d: call(d.rows("float32"), *RANGE),
    "FakeQuant.*VarsGradient": lambda d: call(*d.f32(2, d.r, W), *RANGE),
    "FakeQuant.*PerChannel": lambda d: call(d.rows("float32"), -d.f32(W), d.f32(W)),
    "FakeQuant.*PerChannelGradient": lambda d: call(*d.f32(2, d.r, W), -d.f32(W), d.f32(W)),
    "QuantizeAndDequantizeV[24]": lambda d: call(d.rows(), *scalars(d, -1, 1)),
    "QuantizeAndDequantizeV3": lambda d: call(d.rows(), *scalars(d, -1, 1), 8),
    "QuantizeAndDequantizeV4Grad": lambda d: call(d.rows(), d.rows(), *scalars(d, -1, 0.5)),
    "QuantizeV2": lambda d: call(d.rows("float32"), *RANGE, T="quint8"),
    "Dequantize|QuantizedRelu6?": lambda d: call(levels(d, d.r, W), *RANGE),
    "Quantized(Add|Mul)": lambda d: call(levels(d, d.r, W), levels(d, d.r, W), *RANGE, *RANGE),
    "QuantizedBiasAdd": lambda d: call(plane(d), levels(d, C), *RANGE, *RANGE, out_type="qint32"),
    "QuantizedMatMul": lambda d: call(levels(d, d.r, W), levels(d, W, 64), *RANGE, *RANGE),
    "QuantizedConv2D": lambda d: call(plane(d), levels(d, *FILTER), *RANGE, *RANGE, **window()),
    "Quantized...Pool": lambda d: call(plane(d), *RANGE, **POOL),
    "QuantizedBatchNorm.*": lambda d: call(
        plane(d), *RANGE, *[levels(d, C), *ends(0.1, 2)] * 4, out_type="qint32", **NORM
    ),
    "QuantizedConcat": lambda d: call(3, [plane(d), plane(d)], ends(-1, -2), ends(2, 3)),
    "QuantizedReshape": lambda d: call(plane(d), [-1], *RANGE),
    "QuantizedResizeBilinear": lambda d: call(plane(d), [d.side * 3 // 2] * 2, *RANGE),
    "RequantizationRange": lambda d: call(sums(d), *WIDE),
    "QuantizeDownAndShrinkRange": lambda d: call(sums(d), *WIDE, out_type="quint8"),
    "Requantize": lambda d: call(sums(d), *WIDE, *ends(-1, 8), out_type="quint8"),
    "UniformQuantize": lambda d: call(d.rows("float32"), *SCALE, Tout="qint8", **bounds("")),
    "UniformDequantize": lambda d: call(bytes_of(d), *SCALE, Tout="float32", **bounds("")),
    "UniformRequantize": lambda d: call(
        sums(d), 1e-4, 0, *SCALE, Tout="qint8", **bounds("input_", bits=32), **bounds("output_")
    ),
    "UniformQuantizedAdd": lambda d: call(
        sums(d), sums(d), *SCALE * 3, **bounds("lhs_", "rhs_", "output_", bits=32)
    ),
    "UniformQuantizedClipByValue": lambda d: call(
        sums(d), *[levels(d, dtype="qint32")] * 2, *SCALE, **bounds("", bits=32)
    ),
    "UniformQuantizedDot": lambda d: call(bytes_of(d), bytes_of(d, W, 16), *SCALE * 3, **PRODUCT),
    "UniformQuantizedDotHybrid": lambda d: call(
        d.rows("float32"), bytes_of(d, W, 16), *SCALE, **HYBRID
    ),
    "UniformQuantizedConvolution": lambda d: call(
        *(bytes_of(d, 1, 4, d.side, d.side), bytes_of(d, 4, 4, 3, 3), *SCALE * 3),
        **{"padding": "SAME", **PRODUCT},
    ),
    "UniformQuantizedConvolutionHybrid": lambda d: call(
        d.f32(1, 4, d.side, d.side), bytes_of(d, 4, 4, 3, 3), *SCALE, padding="SAME", **HYBRID
    ),
}

SEEDS, SEED = {"seed": 3, "seed2": 7}, np.array([3, 7])
PHILOX = np.array([3], np.uint64), np.array([7, 0], np.uint64), 1

RANDOM: Table = {
    "RandomUniformInt": lambda d: call([d.n], *scalars(d, 0, 100), **SEEDS),
    "Random(Uniform|StandardNormal)|TruncatedNormal": lambda d: call([d.n], dtype=d.dtype, **SEEDS),
    "RandomShuffle": lambda d: call(d.x(d.n // 8, 8), **SEEDS),
    "Multinomial": lambda d: call(d.rows(), 10, **SEEDS),
    "StatelessMultinomial": lambda d: call(d.rows(), 10, SEED),
    "StatelessShuffle": lambda d: call(d.x(d.n // 8, 8), *PHILOX),
    "StatelessRandomUniformInt": lambda d: call([d.n], SEED, *scalars(d, 0, 100)),
    "StatelessRandomUniformIntV2": lambda d: call([d.n], *PHILOX, *scalars(d, 0, 100)),
    "Stateless.*V2": lambda d: call([d.n], *PHILOX, dtype=d.dtype),
    "Stateless.*": lambda d: call([d.n], SEED, dtype=d.dtype),
}


def listed(d: Draw) -> Callable[[Any], Any]:
    return made("TensorListFromTensor", d.rows(), [W])


def array(d: Draw, is_filled: bool) -> Callable[[Any], Any]:
    def make(g: Any) -> Any:
        handle, flow = g.TensorArrayV3(d.r, dtype=d.dtype, clear_after_read=False)
        if is_filled:
            g.TensorArrayScatterV3(handle, picks(d), d.rows(), flow)
        return handle

    return make


def keys(d: Draw, count: int) -> np.ndarray:
    """All different."""
    return d.permutation(count).astype("S6" if d.dtype == "string" else d.dtype)


def table(d: Draw, count: int = 0) -> Callable[[Any], Any]:
    """With `count` keys, and in the form, old or new, that the op under test takes."""

    def make(g: Any) -> Any:
        version = "V2" if g.subject.endswith("V2") else ""
        types = {"key_dtype": d.dtype, "value_dtype": "int64"}
        handle = getattr(g, "MutableHashTable" + version)(shared_name=g.unique, **types)
        if count:
            getattr(g, "LookupTableImport" + version)(handle, *entries(d, count))
        return handle

    return make


def entries(d: Draw, count: int) -> tuple[np.ndarray, np.ndarray]:
    return keys(d, count), np.arange(count)


def elements(d: Draw) -> dict[str, str]:
    return {"element_dtype": d.dtype}


COLLECTIONS: Table = {
    "TensorListFromTensor": lambda d: call(d.rows(), [W]),
    "TensorListStack|TensorListPopBack": lambda d: call(listed(d), [W], **elements(d)),
    "TensorListConcat": lambda d: call(listed(d), element_shape=[W], **elements(d)),
    "TensorListConcatV2": lambda d: call(listed(d), [W], [], **elements(d)),
    "TensorListGather": lambda d: call(listed(d), picks(d), [W], **elements(d)),
    "TensorListGetItem": lambda d: call(listed(d), 0, [W], **elements(d)),
    "TensorListSetItem": lambda d: call(listed(d), 0, d.x(W)),
    "TensorListPushBack": lambda d: call(listed(d), d.x(W)),
    "TensorListResize": lambda d: call(listed(d), d.r // 2 + 1),
    "TensorListReserve": lambda d: call([W], d.r, **elements(d)),
    "TensorListScatter": lambda d: call(d.rows(), picks(d), [W]),
    "TensorListScatterV2": lambda d: call(d.rows(), picks(d), [W], d.r),
    "TensorListScatterIntoExistingList": lambda d: call(listed(d), d.rows(), picks(d)),
    "TensorListSplit": lambda d: call(d.x(d.r * W), [W], np.full(d.r, W)),
    "TensorArrayScatterV3": lambda d: call(array(d, False), picks(d), d.rows(), 0),
    "TensorArraySplitV3": lambda d: call(array(d, False), d.x(d.r * W), np.full(d.r, W), 0),
    "TensorArrayWriteV3": lambda d: call(array(d, False), 0, d.rows(), 0),
    "TensorArrayReadV3": lambda d: call(array(d, True), 0, 0, dtype=d.dtype),
    "TensorArrayGatherV3": lambda d: call(array(d, True), picks(d), 0, dtype=d.dtype),
    "TensorArrayConcatV3": lambda d: call(array(d, True), 0, dtype=d.dtype),
    "LookupTableFind.*": lambda d: call(
        table(d, 100), d.x(d.n // 4, limit=200), np.array(-1, np.int64)
    ),
    "LookupTable(Insert|Import).*": lambda d: call(table(d), *entries(d, d.n // 10)),
    "LookupTableRemoveV2": lambda d: call(table(d, d.n // 10), keys(d, d.n // 20)),
    "LookupTableExport.*": lambda d: call(table(d, d.n // 10), Tkeys=d.dtype, Tvalues="int64"),
}


def function(name: str, *like: np.ndarray) -> Callable[[Any], Any]:
    """One that applies the op `name` to its arguments."""
    return lambda g: g.callee(lambda f, *arguments: getattr(f, name)(*arguments), *like)


def combining(d: Draw, name: str) -> Callable[[Any], Any]:
    return function(name, d.x(), d.x())


def looping(d: Draw) -> Call:
    """Ten trips of a sum."""
    carried = [np.array(0, np.int32), d.rows(), d.rows()]
    return call(
        carried,
        cond=lambda g: g.callee(lambda f, at, *_: f.Less(at, 10), *carried),
        body=lambda g: g.callee(lambda f, at, x, y: [f.AddV2(at, 1), f.AddV2(x, y), y], *carried),
    )


def branches(d: Draw) -> Call:
    x = d.rows()
    both = {"then_branch": function("Neg", x), "else_branch": function("Square", x)}
    return call(np.array(True), [x], Tout=[d.dtype], **both)


def numbers(message: Any) -> dict[str, bytes]:
    return {"dimension_numbers": message.SerializeToString()}


PRECISION, UNSORTED = {"precision_config": b""}, {"indices_are_sorted": False}
INNER = numbers(
    xla.DotDimensionNumbers(lhs_contracting_dimensions=[1], rhs_contracting_dimensions=[0])
)
PIXELS = {"dimension_numbers": layouts("b01f", "01io", "b01f"), **PRECISION}
SLIDING = [1, 1], [[1, 1]] * 2, [1, 1], [1, 1], 1
TILES, FLUSH = [1, 2, 2, 1], [[0, 0]] * 4
ALONG, STEPS_AT_MOST = {"dimensions_to_reduce": [1]}, {"max_iter": 100, "epsilon": 1e-6}
GATHERED = xla.GatherDimensionNumbers(
    offset_dims=[1], collapsed_slice_dims=[0], start_index_map=[0], index_vector_dim=1
)
SCATTERED = xla.ScatterDimensionNumbers(
    update_window_dims=[1],
    inserted_window_dims=[0],
    scatter_dims_to_operand_dims=[0],
    index_vector_dim=1,
)

FUNCTIONS_AND_XLA: Table = {
    "(Xla)?While": looping,
    "If": branches,
    "Case": lambda d: call(
        np.array(0, np.int32), [x := d.rows()], Tout=[d.dtype], branches=[function("Neg", x)]
    ),
    "(Stateful)?PartitionedCall": lambda d: call(
        [x := d.rows()], Tout=[d.dtype], f=function("Neg", x)
    ),
    "XlaDot": lambda d: call(d.rows(), d.x(W, 64), **INNER, **PRECISION),
    "XlaDotV2": lambda d: call(
        d.rows(), d.x(W, 64), preferred_element_type=d.dtype, **INNER, **PRECISION
    ),
    "XlaEinsum": lambda d: call(d.matrices(), d.matrices(), equation="bij,bkj->bik"),
    "XlaConv": lambda d: call(d.image(), d.x(*FILTER), *SLIDING, **PIXELS),
    "XlaConvV2": lambda d: call(
        d.image(), d.x(*FILTER), *SLIDING, preferred_element_type=d.dtype, **PIXELS
    ),
    "XlaBroadcastHelper": lambda d: call(d.x(W), d.rows(), [1]),
    "XlaSplitND": lambda d: call(d.rows(), N=2, num_splits=[1, 2]),
    "XlaConcatND": lambda d: call([d.rows(), d.rows()], num_concats=[1, 2]),
    "XlaDynamicSlice": lambda d: call(d.rows(), d.ints(9, 2), [d.r, W - 9]),
    "XlaDynamicUpdateSlice": lambda d: call(d.rows(), d.x(d.r, 90), d.ints(9, 2)),
    "XlaPad": lambda d: call(d.rows(), d.x(), [1, 2], [1, 2], [0, 0]),
    "XlaGather": lambda d: call(d.rows(), picks(d, 1), [1, W], **numbers(GATHERED), **UNSORTED),
    "XlaScatter": lambda d: call(
        *(d.rows(), picks(d, 1), d.rows()),
        **{"update_computation": combining(d, "AddV2"), **numbers(SCATTERED), **UNSORTED},
    ),
    "XlaReduce": lambda d: call(d.rows(), d.exactly(0), reducer=combining(d, "AddV2"), **ALONG),
    "XlaVariadicReduce.*": lambda d: call(
        [d.rows()], [d.exactly(0)], reducer=combining(d, "AddV2"), **ALONG
    ),
    "XlaReduceWindow": lambda d: call(
        *(d.image(), d.exactly(0), TILES, TILES, [1] * 4, [1] * 4, FLUSH),
        computation=combining(d, "Maximum"),
    ),
    "XlaSelectAndScatter": lambda d: call(
        *(d.image(), TILES, TILES, FLUSH, d.image(shrink=2), d.exactly(0)),
        **{"select": combining(d, "GreaterEqual"), "scatter": combining(d, "AddV2")},
    ),
    "XlaSort": lambda d: call(d.x(d.r // 4, W)),
    "XlaKeyValueSort": lambda d: call(x := d.x(d.r // 4, W), x.copy()),
    "XlaVariadicSort": lambda d: call(
        [d.x(d.r // 4, W)], 1, comparator=combining(d, "Less"), is_stable=True
    ),
    "XlaReducePrecision": lambda d: call(d.rows(), exponent_bits=4, mantissa_bits=3),
    "XlaRngBitGenerator": lambda d: call(2, SEED.astype(np.uint64), [d.n], dtype=tf.uint32),
    "XlaSelfAdjointEig": lambda d: call(d.definite()[:1], lower=True, **STEPS_AT_MOST),
    "XlaSvd": lambda d: call(d.definite()[0, :30, :30], **STEPS_AT_MOST, **PRECISION),
}

CASES = MEDIA | STRINGS | QUANTIZED | RANDOM | COLLECTIONS | FUNCTIONS_AND_XLA
