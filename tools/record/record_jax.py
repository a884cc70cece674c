"""Records tests/recorded/stablehlo: JAX's CPU client compiles and runs the text of each case."""

import sys
from collections import Counter
from typing import Any

import hlo_cases
import jax
import numpy as np
import text
from jax.extend import backend, mlir


def compiled(program: str) -> Any:
    module = program.encode()
    if "dynamic_" in program:  # XLA takes most of these ops only in their static forms.
        module = mlir.refine_polymorphic_shapes(module, False, True)
    client = backend.get_backend("cpu")
    return client.compile_and_load(module, client.devices()[:1])


def run(program: str, inputs: list[np.ndarray]) -> list[np.ndarray]:
    if "chlo.ragged_dot" in program:  # XLA has no CPU kernel, and JAX spells the op out.
        return [np.asarray(jax.lax.ragged_dot(*inputs))]
    results = compiled(program).execute([jax.device_put(it) for it in inputs])
    return [np.asarray(it) for it in results]


def main() -> None:
    jax.config.update("jax_enable_x64", True)
    failures: list[str] = []
    for family in hlo_cases.FAMILIES:
        cases, before = [], len(failures)
        counts: Counter[str] = Counter()
        for name, program, inputs in family():
            counts[name] += 1
            title = f"{name}/{counts[name]}"
            try:
                cases.append(text.case(title, program, inputs, run(program, inputs)))
            except Exception as error:  # One run reports every case that JAX refuses.
                failures.append(f"{title}: {error}")
        if len(failures) == before:
            text.write(f"stablehlo/{family.__name__}", cases)
    sys.exit("\n".join(failures) or None)


if __name__ == "__main__":
    main()
