"""Moving whole grids between NumPy and the `vec` arrays of compiled loops.

Large arrays are filled a slice at a time, because one copy of 100 MB would keep every other thread waiting.
"""

from typing import Any, Final

import numpy as np
from librt.vecs import extend, vec
from mypy_extensions import i32, i64, u8

from mazegui.core.progress import checkpoint

_SLICE: Final = 1 << 17


def padded_bytes(grid: Any, border: int) -> vec[u8]:
    """A 2-D array of bytes or truth values, flat, inside a ring of `border`."""
    rows, cols = grid.shape
    band = np.full((min(rows, _SLICE // cols + 1), cols + 2), border, np.uint8)
    edge = bytes([border]) * (cols + 2)
    flat = vec[u8](edge, capacity=(rows + 2) * (cols + 2))
    for top in range(0, rows, len(band)):
        checkpoint()
        part = grid[top : top + len(band)].view(np.uint8)
        band[: len(part), 1:-1] = part
        flat = extend(flat, band[: len(part)].ravel())
    return extend(flat, edge)


def unpadded(flat: Any, stride: int, dtype: Any = np.uint8) -> Any:
    """A read-only 2-D view of a padded vec, without its ring."""
    return np.frombuffer(flat, dtype).reshape(-1, stride)[1:-1, 1:-1]


def filled_bytes(size: i64, value: int = 0) -> vec[u8]:
    block = np.full(min(size, _SLICE), value, np.uint8)
    flat = vec[u8](block, capacity=size)
    while len(flat) < size:
        checkpoint()
        flat = extend(flat, block[: size - len(flat)])
    return flat


def filled_ints(size: i64, value: int = 0) -> vec[i32]:
    block = np.full(min(size, _SLICE), value, np.int32)
    flat = vec[i32](block, capacity=size)
    while len(flat) < size:
        checkpoint()
        flat = extend(flat, block[: size - len(flat)])
    return flat


def doubled(items: vec[i32]) -> vec[i32]:
    """Two copies of the items, end to end."""
    source = memoryview(items)
    flat = vec[i32](source[:0], capacity=2 * len(items))
    while len(flat) < 2 * len(items):
        checkpoint()
        first = len(flat) % len(items)
        flat = extend(flat, source[first : first + _SLICE])
    return flat


def filled_floats(size: i64) -> vec[float]:
    block = np.zeros(min(size, _SLICE))
    flat = vec[float](block, capacity=size)
    while len(flat) < size:
        checkpoint()
        flat = extend(flat, block[: size - len(flat)])
    return flat
