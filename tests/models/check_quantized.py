"""Quantizes MiniLM and ResNet-50, with trained weights from the Hugging Face hub, and checks their
results against the framework's f32 ones on inputs that calibration did not see.

It needs tensorflow, jax, huggingface_hub, safetensors and tokenizers, and some photographs. Models
that are in the folder are not exported again.
"""

import argparse
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from pydoc_data.topics import topics
from typing import Any

import numpy as np

LEAST_COSINE = 0.99
MINILM = "sentence-transformers/all-MiniLM-L6-v2"  # By the SBERT project, Apache License 2.0.
RESNET = "microsoft/resnet-50"  # By Microsoft, Apache License 2.0.
EVERYDAY = [
    "The ferry left an hour late because of the fog.",
    "She planted tomatoes along the southern wall.",
    "Interest rates rose for the third month in a row.",
    "How long should I boil an egg?",
    "Goal!",
    "The patient was given antibiotics and sent home on Tuesday.",
    "wir treffen uns morgen um acht",
    "Order #48213 has shipped :)",
]

Arrays = list[np.ndarray]
# The function that was exported, the inputs of each call for calibration, and those for the check.
Exported = tuple[Callable[..., Any], list[Arrays], Arrays]


def weights_of(name: str) -> dict[str, np.ndarray]:
    from huggingface_hub import hf_hub_download
    from safetensors.numpy import load_file

    return dict(load_file(hf_hub_download(name, "model.safetensors")))


def sentences(text: str, count: int) -> list[str]:
    found = re.findall(r"[A-Z][\w ,'()-]{30,300}\.", " ".join(text.split()))
    return found[:: len(found) // count][:count]


def minilm(model: Path, _: list[Path]) -> Exported:
    """In JAX, for any batch and length. It calibrates on Python's manual, and is checked on the
    prose of a licence and on everyday sentences."""
    import jax
    import jax.numpy as jnp
    from tokenizers import Tokenizer

    weights, heads = weights_of(MINILM), 12

    def dense(x: Any, name: str) -> Any:
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(x: Any, name: str) -> Any:
        standard = jax.nn.standardize(x, algorithm="stable", epsilon=1e-12)
        return standard * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    def embed(ids: Any) -> Any:
        words, places, kinds = (
            jnp.asarray(weights[f"embeddings.{kind}_embeddings.weight"])
            for kind in ("word", "position", "token_type")
        )
        keep = (ids > 0).astype(jnp.float32)
        x = norm(words[ids] + places[: ids.shape[1]] + kinds[0], "embeddings")
        for at in (f"encoder.layer.{index}" for index in range(6)):
            q, k, v = (
                dense(x, f"{at}.attention.self.{part}").reshape(*ids.shape, heads, -1)
                for part in ("query", "key", "value")
            )
            scores = jnp.einsum("bqhd,bkhd->bhqk", q, k) / q.shape[-1] ** 0.5
            odds = jax.nn.softmax(scores + (keep[:, None, None] - 1) * 1e9)
            mixed = jnp.einsum("bhqk,bkhd->bqhd", odds, v).reshape(x.shape)
            x = norm(x + dense(mixed, f"{at}.attention.output.dense"), f"{at}.attention.output")
            hidden = jax.nn.gelu(dense(x, f"{at}.intermediate.dense"), approximate=False)
            x = norm(x + dense(hidden, f"{at}.output.dense"), f"{at}.output")
        return (x * keep[..., None]).sum(1) / keep.sum(1, keepdims=True)

    shape = jax.export.symbolic_shape("batch, length", constraints=["length <= 512"])
    exported = jax.export.export(jax.jit(embed))(jax.ShapeDtypeStruct(shape, np.int32))
    model.write_bytes(exported.serialize())
    tokenizer = Tokenizer.from_pretrained(MINILM).compile()

    def batch(texts: list[str]) -> Arrays:
        rows = [[it for it in tokenizer.encode(text).ids if it] for text in texts]
        longest = max(map(len, rows))
        return [np.array([row + [0] * (longest - len(row)) for row in rows], np.int32)]

    manual = sentences(" ".join(topics.values()), 32)
    licence = (Path(__file__).resolve().parents[2] / "LICENSE-APACHE").read_text("utf-8")
    unseen = batch(sentences(licence, 8) + EVERYDAY)
    return jax.jit(embed), [batch(manual[start::8]) for start in range(8)], unseen


def resnet50(model: Path, photos: list[Path]) -> Exported:
    """In TensorFlow. It calibrates on every other photograph, and is checked on the rest."""
    import tensorflow as tf

    weights = weights_of(RESNET)

    def layer(x: Any, name: str, stride: int = 1) -> Any:
        taps = weights[f"{name}.convolution.weight"].transpose(2, 3, 1, 0)
        margin = [len(taps) // 2] * 2
        x = tf.nn.conv2d(x, taps, stride, [[0, 0], margin, margin, [0, 0]])
        parts = "running_mean", "running_var", "bias", "weight"
        moments = [weights[f"{name}.normalization.{part}"] for part in parts]
        return tf.nn.batch_normalization(x, *moments, variance_epsilon=1e-5)

    @tf.function(input_signature=[tf.TensorSpec((None, 224, 224, 3))], autograph=False)
    def classify(pixels: Any) -> Any:
        x = tf.nn.relu(layer(pixels, "resnet.embedder.embedder", 2))
        x = tf.nn.max_pool2d(x, 3, 2, [[0, 0], [1, 1], [1, 1], [0, 0]])
        for stage, count in enumerate((3, 4, 6, 3)):
            for block in range(count):
                at = f"resnet.encoder.stages.{stage}.layers.{block}"
                stride = 2 if stage and not block else 1
                y = tf.nn.relu(layer(x, f"{at}.layer.0"))
                y = layer(tf.nn.relu(layer(y, f"{at}.layer.1", stride)), f"{at}.layer.2")
                x = tf.nn.relu(y + (x if block else layer(x, f"{at}.shortcut", stride)))
        features = tf.reduce_mean(x, (1, 2))
        return features @ weights["classifier.1.weight"].T + weights["classifier.1.bias"]

    tf.saved_model.save(tf.Module(), str(model), signatures=classify)

    def views(photo: Path) -> np.ndarray:
        """All of it, and its middle."""
        pixels = tf.io.decode_image(photo.read_bytes(), 3, expand_animations=False)
        parts = [
            tf.image.resize(it, (224, 224)) for it in (pixels, tf.image.central_crop(pixels, 0.6))
        ]
        standard = (np.stack(parts) / 255 - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225)
        return np.asarray(standard, np.float32)

    unseen = np.concatenate([views(photo) for photo in photos[1::2]])
    return classify, [[views(photo)] for photo in photos[::2]], [unseen]


MODELS = {"minilm": minilm, "resnet50": resnet50}


def cosines(binary: Path, folder: Path, options: list[str]) -> np.ndarray:
    """One for each row of the quantized model's result."""
    quantized, actual = folder / "quantized.mlirbc", folder / "actual.npy"
    data = sorted(folder.glob("calibration*.npz"))
    quantize = ["quantize", folder / "model", "--calibrate", *data, "--emit-bytecode", *options]
    run = ["run", quantized, "--inputs", folder / "inputs.npz"]
    for words in [*quantize, "-o", quantized], [*run, "-o", actual]:
        subprocess.run([binary, *map(str, words)], check=True)
    got, want = np.load(actual), np.load(folder / "expected.npy")
    lengths = np.linalg.norm(got, axis=1) * np.linalg.norm(want, axis=1)
    return np.asarray((got * want).sum(1) / lengths)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="where the models are kept")
    add("names", nargs="*", metavar="NAME", help=f"of: {', '.join(MODELS)}")
    add("--photos", type=Path, required=True, help="a folder of at least two JPEG or PNG files")
    add("--bin", type=Path, default=Path("target/release/opsmith"))
    add("--options", default="", help="further words for `opsmith quantize`")
    args = parser.parse_intermixed_args()
    if unknown := [name for name in args.names if name not in MODELS]:
        parser.error(f"unknown model: {', '.join(unknown)}")
    photos = sorted(it for it in args.photos.iterdir() if it.suffix in (".jpg", ".jpeg", ".png"))
    if len(photos) < 2:
        parser.error(f"{args.photos} has fewer than two photographs")
    failures = 0
    for name in args.names or MODELS:
        folder = args.folder / name
        if not (folder / "expected.npy").exists():
            folder.mkdir(parents=True, exist_ok=True)
            function, calibration, unseen = MODELS[name](folder / "model", photos)
            for index, inputs in enumerate(calibration):
                np.savez(folder / f"calibration{index:03}.npz", *inputs)
            np.savez(folder / "inputs.npz", *unseen)
            np.save(folder / "expected.npy", function(*unseen))
        found = cosines(args.bin, folder, args.options.split())
        holds = found.min() >= LEAST_COSINE
        failures += not holds
        figures = f"least cosine {found.min():.4f}, mean {found.mean():.4f}, of {len(found)} inputs"
        print(f"{name:10} {'ok' if holds else 'WRONG'}: {figures}", flush=True)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
