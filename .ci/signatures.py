"""Compares the `tf` specs with TensorFlow's op signatures, on which import and export rely.

Usage: signatures.py SIGNATURES.json.gz [OPSMITH]
"""

import gzip
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Record = dict[str, Any]
SPECS = Path(__file__).resolve().parent.parent / "generated/specs"

# The parts of an op that differ from its signature on purpose, most of them because TensorFlow's
# MLIR dialect does.
DIFFERENT = {
    # One op stands for the stateful and the stateless form.
    "Case": {"is_stateless"},
    "If": {"is_stateless"},
    "While": {"is_stateless", "shape_invariant"},
    # The handle's type holds the element type and the shape, and the rest are hints.
    "EmptyTensorList": {"element_dtype"},
    "TensorListReserve": {"element_dtype"},
    "VarHandleOp": {"allowed_devices", "debug_name", "dtype", "shape"},
    "XlaSharding": {"_XlaSharding", "_XlaShardingV2", "unspecified_dims"},
    # Optional, where the signature's default is a scalar's shape or an empty list.
    "InfeedEnqueue": {"shape"},
    "MutableDenseHashTableV2": {"value_shape"},
    "MutableHashTableOfTensors": {"value_shape"},
    "MutableHashTableOfTensorsV2": {"value_shape"},
    "XlaCallModule": {"function_list"},
    # Optional, since no kernel reads it.
    "QuantizedMatMul": {"Tactivation"},
    # Only a compiler for TPUs reads the rest.
    "TPUReplicateMetadata": {
        *("allow_soft_placement", "computation_shape", "device_assignment", "host_compute_core"),
        *("padding_map", "step_marker_location", "topology", "tpu_compile_options_proto"),
        *("use_shardy_partitioner", "use_spmd_for_xla_partitioning", "use_tpu"),
    },
}

# Ops that only the MLIR dialect has.
MLIR_ONLY = {"CaseRegion", "IfRegion", "LegacyCall", "WhileRegion", "Yield"}


def parts(records: Record, dag: Record) -> Iterator[tuple[str, Record]]:
    """The names and constraints in a dag, with each `Arg` or `Res` unwrapped."""
    for value, name in dag["args"]:
        record = records[value["def"]]
        if "OpVariable" in record["!superclasses"]:
            record = records[record["constraint"]["def"]]
        yield name, record


def default_of(record: Record) -> Any:
    """The value of an attribute's C++ default, or its text if it is no literal."""
    text = record.get("defaultValue")
    if not text:
        return None
    try:
        return json.loads(f"[{text[1:-1]}]" if text.startswith("{") else text.removesuffix("f"))
    except ValueError:
        return text


def same_default(ours: Any, theirs: Any) -> bool:
    if isinstance(ours, float | int) and isinstance(theirs, float):
        # The signatures hold 32-bit floats.
        return abs(ours - theirs) <= 1e-7 * abs(theirs)
    return bool(ours == theirs)


def differences(records: Record, op: Record, signature: Record) -> Iterator[tuple[str, str]]:
    """Each part that differs, with what the spec and the signature have."""
    arguments = dict(parts(records, op["arguments"]))
    stored = {name: it for name, it in arguments.items() if "Attr" in it["!superclasses"]}
    derived = dict(parts(records, op["derived"]))
    attributes = {it["name"]: it for it in signature["attrs"]}
    lists = {
        "operands": (
            [name for name in arguments if name not in stored],
            [it["name"] for it in signature["inputs"]],
        ),
        "results": (
            [name for name, _ in parts(records, op["results"])],
            [it["name"] for it in signature["outputs"]],
        ),
        "order": (
            [name for name in stored if name in attributes],
            [name for name in attributes if name in stored],
        ),
    }
    for part, (ours, theirs) in lists.items():
        if ours != theirs:
            yield part, f"{ours}, not {theirs}"
    for name in (stored.keys() | derived.keys()) ^ attributes.keys():
        yield name, "only in the signature" if name in attributes else "only in the spec"
    for name in stored.keys() & attributes.keys():
        default, wanted = default_of(stored[name]), attributes[name].get("default")
        if not same_default(default, wanted):
            yield name, f"the default {default!r}, not {wanted!r}"


def main(signatures_file: str, opsmith: str = "target/debug/opsmith") -> int:
    signatures = {
        it["name"]: it
        for it in json.loads(gzip.decompress(Path(signatures_file).read_bytes()))["ops"]
    }
    command = [opsmith, "tblgen", "--dump-json", str(SPECS / "tf/ops.td"), "-I", str(SPECS)]
    records = json.loads(subprocess.check_output(command))
    # The signatures are TensorFlow's own, so they lack the ops of TensorFlow Text.
    own = set(records["!instanceof"]["TF_Op"]) - set(records["!instanceof"]["TF_TextOp"])
    ops = {records[it]["opName"]: records[it] for it in own}
    unlisted = (ops.keys() - signatures.keys()) ^ MLIR_ONLY
    faults = [f"{name}: has no signature, or is wrongly listed so" for name in unlisted]
    for name in ops.keys() & signatures.keys():
        found = dict(differences(records, ops[name], signatures[name]))
        listed = DIFFERENT.get(name, set())
        faults += [f"{name}: {part}: {found[part]}" for part in found.keys() - listed]
        faults += [f"{name}: {part}: agrees, but is listed" for part in listed - found.keys()]
    print(*sorted(faults), f"{len(ops)} ops, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
