"""How numpy columns are stored."""

import re
import sys
from collections.abc import Mapping
from typing import Any

import numpy as np

# Booleans, numbers, seconds and fixed-width text are stored as their bytes.
_PLAIN_DTYPE = re.compile(r"\|b1|[|<][iu][1248]|<f[248]|<M8\[s\]|<U[1-9][0-9]{0,5}")


def stored(columns: Mapping[str, Any]) -> dict[str, tuple[str, Any]]:
    """Each column as plain values: a dtype and little-endian bytes, or "object" and a list."""

    def one(column: Any) -> tuple[str, Any]:
        array = np.asarray(column)
        dtype = array.dtype.newbyteorder("<") if array.dtype.kind in "biufMU" else array.dtype
        if array.ndim == 1 and _PLAIN_DTYPE.fullmatch(dtype.str):
            return dtype.str, array.astype(dtype, copy=False).tobytes()
        return "object", array.tolist()

    return {name: one(column) for name, column in columns.items()}


def restored(state: dict[str, tuple[str, Any]]) -> dict[str, Any]:
    """The columns that `stored` was given."""

    def one(dtype: str, values: Any) -> Any:
        if dtype == "object" and isinstance(values, list):
            return np.fromiter(values, object, len(values))
        if not _PLAIN_DTYPE.fullmatch(dtype):
            raise ValueError("a column has an unknown type")
        array = np.frombuffer(values, dtype)
        if array.dtype.kind == "U" and array.view("<u4").max(initial=0) > sys.maxunicode:
            raise ValueError("a column's text is not text")
        return array.astype(array.dtype.newbyteorder("="))

    columns = {name: one(*column) for name, column in dict(state).items()}
    if len({len(column) for column in columns.values()}) > 1:
        raise ValueError("its columns are not equally long")
    return columns


def length(columns: Mapping[str, Any]) -> int:
    """How many rows there are."""
    return min(map(len, columns.values()), default=0)
