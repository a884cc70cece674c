"""The cases of `tf` ops on dense and sparse tensors of numbers. See `sweep_tf.py`."""

from typing import Any

import numpy as np
import tensorflow as tf
from sweep_operands import Draw
from sweep_tf import C, Call, Table, Variable, W, call, made, scalars, window

ARITHMETIC: Table = {
    "Abs|Bessel.*|Ceil|Elu|Erfc?|Floor|(Leaky)?Relu6?|Rint|Round|Selu|Sign|Soft(plus|sign)": (
        lambda d: call(d.signed())
    ),
    "Acosh": lambda d: call(d.rows() + d.exactly(1)),
    "Zeta": lambda d: call(d.x(d.n // 10) + d.exactly(2), d.x(d.n // 10)),
    "Polygamma": lambda d: call(d.x(d.n // 10, limit=4), d.x(d.n // 10)),
    "Igammac?": lambda d: call(d.x(d.n // 10), d.x(d.n // 10)),
    "Betainc": lambda d: call(d.x(d.n // 10), d.x(d.n // 10), d.x(d.n // 10)),
    "AccumulateNV2": lambda d: call([d.rows(), d.rows(), d.rows()], shape=[d.r, W]),
    "Cast": lambda d: call(d.rows(), DstT="int32" if d.dtype == "float32" else "float32"),
    "Bitcast": lambda d: call(d.rows(), type="int8"),
    "Complex": lambda d: call(d.rows(), d.rows(), Tout=np.result_type(d.dtype, np.complex64)),
    "CheckNumerics.*": lambda d: call(d.rows(), message="finite"),
    "ClipByValue": lambda d: call(d.signed(), *scalars(d, 2, 5)),
    "Cross": lambda d: call(d.x(d.n // 3, 3), d.x(d.n // 3, 3)),
    "Bucketize": lambda d: call(d.signed(), boundaries=np.linspace(-6, 6, 20).tolist()),
    "All|Any": lambda d: call(d.rows("bool"), 1),
    "Arg(Max|Min)|Cum(sum|prod|ulativeLogsumexp)|EuclideanNorm|Max|Mean|Min|Prod|Sum": (
        lambda d: call(d.rows(), 1)
    ),
    "Range": lambda d: call(*[np.array(it, d.dtype).tolist() for it in (0, d.n)], d.exactly(1)),
    "LinSpace": lambda d: call(*scalars(d, 0, 1), d.n),
    "Fill": lambda d: call([d.r, W], d.x()),
    "Empty": lambda d: call([d.r, W], dtype=d.dtype, init=True),
    "OneHot": lambda d: call(d.ints(W, d.r), W, d.x(), d.x()),
    "DataFormatDimMap": lambda d: call(d.x(d.n, limit=4)),
    "UnravelIndex": lambda d: call(d.x(d.n, limit=6000), d.exactly([10, 20, 30])),
}

MOVEMENT: Table = {
    "Reshape": lambda d: call(d.rows(), [W, -1]),
    "ExpandDims": lambda d: call(d.rows(), 1),
    "EnsureShape|PlaceholderWithDefault": lambda d: call(d.rows(), shape=[None, W]),
    "BroadcastTo": lambda d: call(d.x(W), [d.r, W]),
    "Tile": lambda d: call(d.rows(), [1, 2]),
    "(Conjugate)?Transpose": lambda d: call(d.rows(), [1, 0]),
    "Concat": lambda d: call(1, [d.rows(), d.rows()]),
    "ConcatV2": lambda d: call([d.rows(), d.rows()], 1),
    "Split": lambda d: call(1, d.rows(), num_split=2),
    "SplitV": lambda d: call(d.rows(), [50, -1], 1, num_split=2),
    "Unpack": lambda d: call(d.x(d.r, 4, W // 4), num=4, axis=1),
    "Slice": lambda d: call(d.rows(), [0, 3], [-1, W - 9]),
    "StridedSlice": lambda d: call(d.rows(), [0, 1], [d.r, W], [1, 2]),
    "StridedSliceGrad": lambda d: call([d.r, 2 * W], [0, 1], [d.r, 2 * W], [1, 2], d.rows()),
    "TensorStridedSliceUpdate": lambda d: call(d.rows(), [0, 9], [d.r, 99], [1, 1], d.x(d.r, 90)),
    ".*StridedSliceAssign": lambda d: call(
        Variable(d.rows()), [0, 9], [d.r, 99], [1, 1], d.x(d.r, 90)
    ),
    "Pad": lambda d: call(d.rows(), [[1, 1], [2, 2]]),
    "PadV2": lambda d: call(d.rows(), [[1, 1], [2, 2]], d.x()),
    "MirrorPad.*": lambda d: call(d.image(), [[0, 0], [1, 1], [1, 1], [0, 0]], mode="REFLECT"),
    "Reverse": lambda d: call(d.rows(), [False, True]),
    "ReverseV2": lambda d: call(d.rows(), [1]),
    "ReverseSequence": lambda d: call(d.rows(), d.ints(W, d.r), seq_dim=1),
    "Roll": lambda d: call(d.rows(), 7, 1),
    "DepthToSpace|SpaceToDepth": lambda d: call(d.image(), block_size=2),
    "SpaceToBatch": lambda d: call(d.image(), [[0, 0]] * 2, block_size=2),
    "SpaceToBatchND": lambda d: call(d.image(), [2, 2], [[0, 0]] * 2),
    "BatchToSpace": lambda d: call(d.x(4, *[d.side // 2] * 2, C), [[0, 0]] * 2, block_size=2),
    "BatchToSpaceND": lambda d: call(d.x(4, *[d.side // 2] * 2, C), [2, 2], [[0, 0]] * 2),
    "ExtractImagePatches": lambda d: call(d.image(), rates=[1] * 4, **window(2, "ksizes")),
    "ExtractVolumePatches": lambda d: call(d.volume(), **window(3, "ksizes", 2)),
    "Diag": lambda d: call(d.x(round(d.n**0.5))),
    "DiagPart": lambda d: call(d.x(*[round(d.n**0.5)] * 2)),
    "MatrixDiag": lambda d: call(d.x(d.count, d.order)),
    "MatrixDiagV.": lambda d: call(d.x(d.count, d.order), 1, -1, -1, d.x()),
    "MatrixDiagPart": lambda d: call(d.matrices()),
    "MatrixDiagPartV.": lambda d: call(d.matrices(), [-2, 3], d.x()),
    "MatrixSetDiag": lambda d: call(d.matrices(), d.x(d.count, d.order)),
    "MatrixSetDiagV.": lambda d: call(d.matrices(), d.x(d.count, d.order - 1), 1),
    "MatrixBandPart": lambda d: call(d.matrices(), 5, 5),
}


def picks(d: Draw, *axes: int) -> np.ndarray:
    """Each row once, so that the order of updates does not matter."""
    return d.permutation(d.r).reshape(-1, *axes)


def members(d: Draw) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Rows, and which of them make up each segment."""
    return d.rows(), d.ints(d.r, d.r), d.segments(d.r)


INDEXING: Table = {
    "Gather": lambda d: call(d.rows(), d.ints(d.r, d.r)),
    "GatherV2": lambda d: call(d.rows(), d.ints(W, W), 1),
    "GatherNd": lambda d: call(d.rows(), d.ints(min(d.r, W), d.n // 4, 2)),
    "ResourceGather": lambda d: call(Variable(d.rows()), picks(d), dtype=d.dtype),
    "ResourceGatherNd": lambda d: call(Variable(d.rows()), picks(d, 1), dtype=d.dtype),
    "ReadVariableOp": lambda d: call(Variable(d.rows()), dtype=d.dtype),
    "ScatterNd": lambda d: call(picks(d, 1), d.rows(), [d.r, W]),
    "TensorScatter.*|ScatterNdNonAliasingAdd": lambda d: call(d.rows(), picks(d, 1), d.rows()),
    "(Resource)?ScatterNd.*": lambda d: call(Variable(d.rows()), picks(d, 1), d.rows()),
    "Inplace.*": lambda d: call(d.rows().copy(), picks(d), d.rows()),
    "DynamicPartition": lambda d: call(d.x(d.n // 8, 8), d.ints(4, d.n // 8), num_partitions=4),
    ".*DynamicStitch": lambda d: call(
        np.split(d.permutation(d.n // 20 * 2), 2), [d.x(d.n // 20, 10), d.x(d.n // 20, 10)]
    ),
    "InvertPermutation": lambda d: call(d.permutation(d.n).astype(d.rows().dtype)),
    "Segment.*V2": lambda d: call(d.rows(), d.segments(d.r), d.r // 8 + 1),
    "Segment.*": lambda d: call(d.rows(), d.segments(d.r)),
    "UnsortedSegment(?!Join).*": lambda d: call(d.rows(), d.ints(d.r // 8 + 1, d.r), d.r // 8 + 1),
    "SparseSegment.*WithNumSegments": lambda d: call(*members(d), d.r // 8 + 1),
    "SparseSegment.*Grad.*": lambda d: call(d.x(d.r // 8 + 1, W), *members(d)[1:], d.r),
    "SparseSegment.*": lambda d: call(*members(d)),
    "Where": lambda d: call(d.x(d.r, W, limit=2)),
    "Unique(WithCounts)?": lambda d: call(d.x(d.n // 4, limit=2000)),
    "Unique.*V2": lambda d: call(d.x(d.n // 8, 2, limit=40), [0]),
    "ListDiff": lambda d: call(d.x(d.n // 4, limit=2000), d.x(100, limit=2000)),
    "(Low|Upp)erBound": lambda d: call(np.sort(d.rows()), d.rows()),
    "ApproxTopK": lambda d: call(d.rows(), k=5),
    "TopKV2|NthElement": lambda d: call(d.rows(), 5),
    "InTopK": lambda d: call(d.rows("float32"), d.ints(W, d.r), k=5),
    "InTopKV2": lambda d: call(d.rows("float32"), d.ints(W, d.r), 5),
    "(Dense)?Bincount": lambda d: call(d.ints(1000, d.n), 1000, d.x(d.n)),
    "HistogramFixedWidth": lambda d: call(d.signed(), d.exactly([0, 8]), 64),
}


def twice(d: Draw, dtype: str = "", limit: int = 0) -> list[list[Any]]:
    """The indices, the values and the shapes of two sparse tensors."""
    return [list(it) for it in zip(d.sparse(dtype, limit), d.sparse(dtype, limit), strict=True)]


def features(d: Draw) -> list[list[Any]]:
    """Two sparse columns with two strings in each row, and no dense ones."""
    count = d.n // 100
    indices = np.stack(np.divmod(np.arange(2 * count), 2), 1)
    values = [d.x(2 * count, dtype="string") for _ in range(2)]
    return [[indices] * 2, values, [[count, 2]] * 2, []]


def shuffled(d: Draw) -> Call:
    indices, values, shape = d.sparse()
    return call(indices[d.permutation(len(indices))], values, shape)


def with_gaps(d: Draw) -> Call:
    indices, values, shape = d.sparse()
    return call(indices * [2, 1], values, [2 * d.r, W], d.x())


def sequences(d: Draw) -> tuple[np.ndarray, np.ndarray, list[int]]:
    indices = np.stack(np.divmod(np.arange(d.n // 20), 10), 1)
    return indices, d.x(len(indices), limit=9), [d.r, 10]


def ragged(d: Draw) -> tuple[list[np.ndarray], np.ndarray]:
    return [d.splits(d.n // 4)], d.x(d.n // 4)


UNION = {"set_operation": "union"}
CROSSED = {"hashed_output": True, "num_buckets": 1000, "hash_key": 7}

SPARSE: Table = {
    "SparseAdd": lambda d: call(*d.sparse(), *d.sparse(), d.exactly(0).real),
    "SparseSparseM.*": lambda d: call(*d.sparse(), *d.sparse()),
    "SparseDenseCwise.*": lambda d: call(*d.sparse(), d.rows()),
    "SparseTensorDenseAdd": lambda d: call(*d.sparse()[:2], np.array([d.r, W]), d.rows()),
    "SparseTensorDenseMatMul": lambda d: call(*d.sparse(), d.x(W, 32)),
    "SparseReduce.*": lambda d: call(*d.sparse(), [1]),
    "SparseSoftmax": lambda d: call(*d.sparse()),
    "SparseReorder": shuffled,
    "SparseReshape": lambda d: call(*d.sparse("float32")[::2], [-1, 4, 10]),
    "SparseConcat": lambda d: call(*twice(d), concat_dim=1),
    "SparseSplit": lambda d: call(1, *d.sparse(), num_split=2),
    "SparseSlice": lambda d: call(*d.sparse(), [0, 20], [d.r, 100]),
    "SparseToDense": lambda d: call((it := d.sparse())[0], np.array(it[2]), it[1], d.x()),
    "SparseFillEmptyRows": with_gaps,
    "RaggedFillEmptyRows": lambda d: call(d.segments(d.n, "int64") * 2, d.x(d.n), d.n // 3, d.x()),
    ".*FillEmptyRowsGrad": lambda d: call(np.arange(0, d.n, 2), d.x(d.n)),
    "SparseBincount": lambda d: call(*d.sparse("int32", 100), 100, d.x(d.n // 4)),
    "RaggedBincount": lambda d: call(d.splits(d.n), d.ints(10, d.n), 10, d.x(d.n)),
    "DenseCountSparseOutput": lambda d: call(d.ints(50, d.r, W), d.x(0), binary_output=False),
    "SparseCountSparseOutput": lambda d: call(*d.sparse("int32", 50), d.x(0), binary_output=False),
    "RaggedCountSparseOutput": lambda d: call(
        d.splits(d.n // 4), d.ints(50, d.n // 4), d.x(0), binary_output=False
    ),
    "SetSize": lambda d: call(*d.sparse(limit=50)),
    "DenseToDenseSetOperation": lambda d: call(*d.x(2, d.r, 50, limit=99), **UNION),
    "DenseToSparseSetOperation": lambda d: call(d.x(d.r, 50), *d.sparse(limit=99), **UNION),
    "SparseToSparseSetOperation": lambda d: call(*d.sparse(limit=99), *d.sparse(), **UNION),
    "EditDistance": lambda d: call(*sequences(d), *sequences(d)),
    "SparseCross": lambda d: call(*features(d), out_type="int64", internal_type="int64", **CROSSED),
    "SparseCrossV2": lambda d: call(*features(d), "_X_"),
    "SparseCrossHashed": lambda d: call(*features(d), 1000, False, [1, 2]),
    "RaggedCross": lambda d: call(
        *(features(d)[1], [np.arange(0, d.n // 50 + 1, 2)] * 2, [], [], [], []),
        **{"input_order": "RR", "out_values_type": "int64", "out_row_splits_type": "int64"},
        **CROSSED,
    ),
    "RaggedRange": lambda d: call(d.x(d.n // 20), d.x(d.n // 20) + d.exactly(20), d.exactly(1)),
    "RaggedGather": lambda d: call(*ragged(d), d.permutation(d.n // 32), OUTPUT_RAGGED_RANK=1),
    "RaggedTensorToSparse": lambda d: call(*ragged(d)),
    "RaggedTensorToTensor": lambda d: call(
        [-1, -1], d.x(d.n // 4), d.x(), [d.splits(d.n // 4)], row_partition_types=["ROW_SPLITS"]
    ),
    # Only this pair makes and reads such variants, so they are timed together.
    "RaggedTensorFromVariant": lambda d: call(
        made("RaggedTensorToVariant", [d.splits(d.n // 40)], d.x(d.n // 40), batched_input=True),
        **{"input_ragged_rank": 0, "output_ragged_rank": 1, "Tvalues": d.dtype},
    ),
}


def channels(d: Draw, count: int, dtype: str = "") -> list[np.ndarray]:
    return [d.x(C, dtype=dtype) for _ in range(count)]


def cell(d: Draw, *steps: int) -> list[np.ndarray]:
    """The input, state and weights of an LSTM of 32 units."""
    batch = d.n // 100 // (steps or (1,))[0]
    state, peepholes = d.x(2, batch, 32), d.x(3, 32)
    return [d.x(*steps, batch, 32), *state, d.x(64, 128) / 50, *peepholes, d.x(128)]


def pooled(d: Draw, rank: int) -> list[Any]:
    """The operands of a maximum pool's gradient."""
    x, grad = (d.image(), d.image(shrink=2)) if rank == 2 else (d.volume(), d.volume(2))
    tiles = [size for half in grad.shape[1:-1] for size in (half, 2)]
    return [x, x.reshape(1, *tiles, C).max(tuple(range(2, 2 * rank + 1, 2))), grad]


def decoded(d: Draw) -> tuple[np.ndarray, np.ndarray]:
    """Logits for 50 steps of 20 classes, and the lengths of their sequences."""
    batch = max(1, d.n // 10000)
    return d.x(50, batch, 20) * d.exactly(9), np.full(batch, 50, np.int32)


def labelled(d: Draw) -> Call:
    logits, lengths = decoded(d)
    indices = np.stack(np.divmod(np.arange(10 * len(lengths)), 10), 1)
    return call(logits, indices, d.ints(19, len(indices)), lengths)


POOL, POOL3 = window(2, "ksize", 2), window(3, "ksize", 2)
FUSED = {"fused_ops": ["BiasAdd", "Relu"]}
MARGINS, MIRROR = [[0, 0], [1, 1], [1, 1], [0, 0]], {"mode": "REFLECT", **window()}
FILTER, FILTER3, DEPTHWISE = [3, 3, C, C], [2, 2, 2, C, C], [3, 3, C, 1]

LAYERS: Table = {
    "(Sparse)?MatMul": lambda d: call(d.rows(), d.x(W, 64)),
    "_FusedMatMul": lambda d: call(d.rows(), d.x(W, 64), [d.x(64)], **FUSED),
    "BatchMatMulV3": lambda d: call(d.matrices(), d.matrices(), Tout=d.dtype),
    "BatchMatMul.*": lambda d: call(d.matrices(), d.matrices()),
    "Einsum": lambda d: call([d.matrices(), d.matrices()], equation="bij,bkj->bik"),
    "BiasAdd(V1)?": lambda d: call(d.rows(), d.x(W)),
    "Conv(2D)?": lambda d: call(d.image(), d.x(*FILTER), **window()),
    "_FusedConv2D": lambda d: call(
        d.image(), d.x(*FILTER), [d.x(C)], [], num_args=1, **window(), **FUSED
    ),
    "FusedPadConv2D": lambda d: call(d.image(), MARGINS, d.x(*FILTER), **MIRROR),
    "FusedResizeAndPadConv2D": lambda d: call(
        d.image(shrink=2), [d.side] * 2, MARGINS, d.x(*FILTER), **MIRROR
    ),
    "Conv2DBackpropInput": lambda d: call(d.image().shape, d.x(*FILTER), d.image(), **window()),
    "Conv2DBackpropFilter": lambda d: call(d.image(), FILTER, d.image(), **window()),
    "Conv3D": lambda d: call(d.volume(), d.x(*FILTER3), **window(3)),
    "Conv3DBackpropIn.*": lambda d: call(d.volume().shape, d.x(*FILTER3), d.volume(), **window(3)),
    "Conv3DBackpropFilterV2": lambda d: call(d.volume(), FILTER3, d.volume(), **window(3)),
    "Depthwise.*Input": lambda d: call(d.image().shape, d.x(*DEPTHWISE), d.image(), **window()),
    "Depthwise.*Filter": lambda d: call(d.image(), DEPTHWISE, d.image(), **window()),
    "DepthwiseConv2dNative": lambda d: call(d.image(), d.x(*DEPTHWISE), **window()),
    "Dilation2D": lambda d: call(d.image(), d.x(3, 3, C), rates=[1] * 4, **window()),
    "(Avg|Max)Pool(WithArgmax)?": lambda d: call(d.image(), **POOL),
    "(Avg|Max)Pool3D": lambda d: call(d.volume(), **POOL3),
    "MaxPoolV2": lambda d: call(d.image(), POOL["ksize"], POOL["strides"], padding="SAME"),
    "AvgPoolGrad": lambda d: call(d.image().shape, d.image(shrink=2), **POOL),
    "AvgPool3DGrad": lambda d: call(d.volume().shape, d.volume(2), **POOL3),
    "MaxPoolGrad": lambda d: call(*pooled(d, 2), **POOL),
    "MaxPoolGradV2": lambda d: call(*pooled(d, 2), POOL["ksize"], POOL["strides"], padding="SAME"),
    "MaxPool3DGrad": lambda d: call(*pooled(d, 3), **POOL3),
    "MaxPoolGradWithArgmax": lambda d: call(
        *(d.image(), grad := d.image(shrink=2)),
        4 * np.arange(grad.size).reshape(grad.shape),
        **POOL,
    ),
    "LRN": lambda d: call(d.image()),
    "LRNGrad": lambda d: call(d.image(), x := d.image(), tf.raw_ops.LRN(input=x).numpy()),
    "FusedBatchNorm(V.)?": lambda d: call(d.image(), *channels(d, 4, "float32")),
    "FusedBatchNormGradV3": lambda d: call(d.image(), d.image(), *channels(d, 4, "float32")),
    "FusedBatchNormGrad.*": lambda d: call(d.image(), d.image(), *channels(d, 3, "float32")),
    "SparseSoftmaxCrossEntropyWithLogits": lambda d: call(d.rows(), d.ints(W, d.r)),
    "LSTMBlockCell": lambda d: call(*cell(d)),
    "BlockLSTM.*": lambda d: call(20, *cell(d, 20)),
    "GRUBlockCell": lambda d: call(
        *cell(d)[:2], d.x(64, 64) / 50, d.x(64, 32) / 50, d.x(64), d.x(32)
    ),
    "CTCGreedyDecoder": lambda d: call(*decoded(d)),
    "CTCBeamSearchDecoder": lambda d: call(*decoded(d), beam_width=10, top_paths=1),
    "CTCLoss": labelled,
}


def cubes(d: Draw, rank: int) -> np.ndarray:
    """Signals for a transform of `rank` axes."""
    edge = (400, 60, 16)[rank - 1]
    return d.x(max(1, d.n // edge**rank), *[edge] * rank)


def spectrum(d: Draw, rank: int) -> np.ndarray:
    axes = tuple(range(1, rank + 1))
    return np.fft.rfftn(cubes(d, rank).real, axes=axes).astype(d.dtype)


ALGEBRA: Table = {
    "Cholesky|(Log)?MatrixDeterminant|Lu|MatrixInverse|Qr": lambda d: call(d.definite()),
    "SelfAdjointEigV2|Svd": lambda d: call(d.definite()[:4]),
    "Matrix(Triangular)?Solve": lambda d: call(d.definite(), d.matrices()),
    "TridiagonalMatMul": lambda d: call(*d.x(3, d.count, 1, d.order), d.matrices()),
    "TridiagonalSolve": lambda d: call(
        d.x(d.count, 3, d.order) + d.exactly([[0], [2], [0]]), d.matrices()
    ),
    "I?FFT": lambda d: call(cubes(d, 1)),
    "I?FFT2D": lambda d: call(cubes(d, 2)),
    "I?FFT3D": lambda d: call(cubes(d, 3)),
    "RFFT": lambda d: call(x := cubes(d, 1), x.shape[1:], Tcomplex=(x * 1j).dtype),
    "RFFT2D": lambda d: call(x := cubes(d, 2), x.shape[1:], Tcomplex=(x * 1j).dtype),
    "RFFT3D": lambda d: call(x := cubes(d, 3), x.shape[1:], Tcomplex=(x * 1j).dtype),
    "IRFFT": lambda d: call(spectrum(d, 1), [400]),
    "IRFFT2D": lambda d: call(spectrum(d, 2), [60] * 2),
    "IRFFT3D": lambda d: call(spectrum(d, 3), [16] * 3),
}


CASES = ARITHMETIC | MOVEMENT | INDEXING | SPARSE | LAYERS | ALGEBRA
