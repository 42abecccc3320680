"""Reads and writes bytes, JSON and .npy arrays as zip members. Sizes are checked before anything is allocated."""

import json
import math
import zipfile
from collections.abc import Iterator
from typing import Any

import numpy as np

from w2v_engine.progress import Progress, ignore_progress

_BLOCK_BYTES = 1 << 20
_MAX_COMPRESSION_RATIO = 4  # of a file that another program repacked with compression


def write_bytes(archive: zipfile.ZipFile, name: str, content: bytes) -> None:
    archive.writestr(_create_member_info(name), content)


def write_json(archive: zipfile.ZipFile, name: str, value: Any) -> None:
    write_bytes(archive, name, json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace"))


def write_array(archive: zipfile.ZipFile, name: str, array: np.ndarray, progress: Progress = ignore_progress) -> None:
    write_permuted_rows(archive, name, array, np.arange(len(array)), progress)


def write_permuted_rows(
    archive: zipfile.ZipFile,
    name: str,
    array: np.ndarray,
    row_order: np.ndarray,
    progress: Progress = ignore_progress,
    signs: np.ndarray | None = None,
) -> None:
    """Write `array[row_order]`, with row i multiplied by `signs[i]`. `row_order` is a permutation."""
    header = {
        "descr": np.lib.format.dtype_to_descr(array.dtype),
        "fortran_order": False,
        "shape": array.shape,
    }
    with archive.open(_create_member_info(name), "w", force_zip64=True) as file:
        np.lib.format.write_array_header_1_0(file, header)
        for row_slice in _iterate_row_slices(array, progress):
            block = array[row_order[row_slice]]
            if signs is not None:
                block *= signs[row_slice, None]
            file.write(block.tobytes())


def read_bytes(archive: zipfile.ZipFile, name: str) -> bytes:
    get_validated_size(archive, name)
    return archive.read(name)


def read_array(archive: zipfile.ZipFile, name: str, shape: tuple[int, ...], dtype: type) -> np.ndarray:
    """Return a new array. Raises ValueError unless the member has `shape` and `dtype`."""
    if math.prod(shape) > get_validated_size(archive, name):
        raise ValueError(f"{name} is too short for shape={shape}")
    array: np.ndarray = np.empty(shape, dtype)
    read_array_into(archive, name, array)
    return array


def read_array_into(archive: zipfile.ZipFile, name: str, out: np.ndarray, progress: Progress = ignore_progress) -> None:
    """Fill `out`. Raises ValueError unless the member has its shape and dtype."""
    with archive.open(name) as file:
        np.lib.format.read_magic(file)
        shape, is_fortran_order, dtype = np.lib.format.read_array_header_1_0(file)
        if shape != out.shape or dtype != out.dtype or is_fortran_order:
            raise ValueError(f"{name} must be a C-order array with shape={out.shape} and dtype={out.dtype}")
        for row_slice in _iterate_row_slices(out, progress):
            block = out[row_slice]
            block[:] = np.frombuffer(file.read(block.nbytes), out.dtype).reshape(block.shape)
        if file.read(1):
            raise ValueError(f"{name} is too long for shape={out.shape}")


def get_validated_size(archive: zipfile.ZipFile, name: str) -> int:
    """Return a member's declared size in bytes. Raises ValueError if the archive is too small to hold that."""
    size = archive.getinfo(name).file_size
    if size > _MAX_COMPRESSION_RATIO * archive.start_dir:
        raise ValueError(f"{name} declares {size} bytes, more than the file can hold")
    return size


def _create_member_info(name: str) -> zipfile.ZipInfo:
    """Members are uncompressed, since weights do not shrink, and undated, so that equal content gives equal bytes."""
    return zipfile.ZipInfo(name)


def _iterate_row_slices(array: np.ndarray, progress: Progress) -> Iterator[slice]:
    row_bytes = array.itemsize * math.prod(array.shape[1:])
    rows_per_block = max(_BLOCK_BYTES // row_bytes, 1)
    for start in range(0, len(array), rows_per_block):
        progress(start / len(array))
        yield slice(start, start + rows_per_block)
