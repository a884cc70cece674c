"""Seeded operands of one element type and about one size, for the cases of `sweep.py`."""

from functools import lru_cache

import numpy as np

Shape = tuple[int, ...]

COLUMNS, CHANNELS = 200, 16


@lru_cache(maxsize=256)
def drawn(shape: Shape, dtype: str, seed: int, limit: int) -> np.ndarray:
    """Whole numbers below `limit`, or without one, numbers for which most functions are defined."""
    rng = np.random.default_rng([seed, *shape])
    if dtype == "string":
        return np.asarray(rng.integers(0, limit or 10**6, shape)).astype("S6")
    if limit or dtype == "bool":
        return np.asarray(rng.integers(0, 2 if dtype == "bool" else limit, shape)).astype(dtype)
    if np.dtype(dtype).kind in "iu":
        return np.asarray(rng.integers(1, 7, shape), dtype)
    real, imaginary = rng.uniform(0.1, 0.9, (2, *shape))
    return np.asarray(real + 1j * imaginary if "complex" in dtype else real, dtype)


class Draw:
    """Each array differs from the last. Strings are a twentieth as many as numbers."""

    def __init__(self, dtype: str, size: int) -> None:
        self.wanted, self.is_typed, self.seed = dtype, False, 0
        self.n = size // 20 if dtype == "string" else size
        self.r = self.n // COLUMNS
        self.side, self.edge = (round((self.n / CHANNELS) ** (1 / it) / 2) * 2 for it in (2, 3))
        self.order = min(100, round(self.n**0.5))
        self.count = max(1, self.n // self.order**2)

    @property
    def dtype(self) -> str:
        """An op whose case never asks for this is timed in one type only."""
        self.is_typed = True
        return self.wanted

    def x(self, *shape: int, dtype: str = "", limit: int = 0) -> np.ndarray:
        self.seed += 1
        return drawn(shape, dtype or self.dtype, self.seed, limit)

    def f32(self, *shape: int) -> np.ndarray:
        return self.x(*shape, dtype="float32")

    def ints(self, limit: int, *shape: int, dtype: str = "int32") -> np.ndarray:
        return self.x(*shape, dtype=dtype, limit=limit)

    def exactly(self, value: object) -> np.ndarray:
        return np.array(value, "S" if self.dtype == "string" else self.dtype)

    def rows(self, dtype: str = "") -> np.ndarray:
        return self.x(self.r, COLUMNS, dtype=dtype)

    def signed(self) -> np.ndarray:
        """Rows whose floats are of either sign and several sizes."""
        rows = self.rows()
        return (rows - 0.5) * 16 if rows.dtype.kind == "f" else rows

    def image(self, dtype: str = "", shrink: int = 1) -> np.ndarray:
        return self.x(1, *[self.side // shrink] * 2, CHANNELS, dtype=dtype)

    def volume(self, shrink: int = 1) -> np.ndarray:
        return self.x(1, *[self.edge // shrink] * 3, CHANNELS)

    def photo(self) -> np.ndarray:
        return self.x(1, 2 * self.side, 2 * self.side, 3)

    def matrices(self) -> np.ndarray:
        return self.x(self.count, self.order, self.order)

    def definite(self) -> np.ndarray:
        """Hermitian matrices whose eigenvalues are near 1."""
        m = self.matrices()
        if m.dtype.kind not in "fc":
            return m
        mirrored = m + m.swapaxes(1, 2).conj()
        return np.asarray(mirrored / (4 * self.order) + np.eye(self.order), m.dtype)

    def permutation(self, count: int, dtype: str = "int32") -> np.ndarray:
        return np.argsort(self.f32(count)).astype(dtype)

    def segments(self, count: int, dtype: str = "int32") -> np.ndarray:
        """Ids in order, about eight of each, the last of which is `count // 8`."""
        return np.sort(np.append(self.ints(count // 8 + 1, count - 1), count // 8)).astype(dtype)

    def splits(self, count: int) -> np.ndarray:
        """The bounds of rows of about eight, among `count` elements."""
        return np.searchsorted(self.segments(count), np.arange(count // 8 + 2))

    def sparse(self, dtype: str = "", limit: int = 0) -> tuple[np.ndarray, np.ndarray, list[int]]:
        """The indices, values and shape of rows of which a quarter is filled."""
        places = np.sort(self.permutation(self.n, "int64")[: self.n // 4])
        indices = np.stack(np.divmod(places, COLUMNS), 1)
        return indices, self.x(len(places), dtype=dtype, limit=limit), [self.r, COLUMNS]

    def boxes(self, count: int) -> np.ndarray:
        corners = self.f32(count, 2) - 0.1
        return np.hstack([corners, corners + self.f32(count, 2) / 5])

    def sentences(self) -> np.ndarray:
        words = self.ints(3000, self.n // 100, 12)
        return np.array([" ".join(f"Word{it:x}" for it in row) + " " for row in words], "S")
