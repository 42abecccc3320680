"""An open-addressing hash table that gives each distinct byte string an id, in order of first occurrence."""

from typing import NamedTuple

import numpy as np

from w2v_engine.jit import compile_inline, compile_kernel

_NEWLINE = ord("\n")
_HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)  # 2^64 divided by the golden ratio
_HASH_MASK = np.uint64(0xFFFFFFFF00000000)
_HASH_SHIFT = np.uint64(32)


class SpellingTable(NamedTuple):
    slots: np.ndarray  # uint64: 0 if empty, else the high 32 bits of a hash above (spelling id + 1)
    packed_spellings: np.ndarray  # uint8: every spelling, each followed by a newline
    offsets: np.ndarray  # int64: the start of each spelling in `packed_spellings`
    counts: np.ndarray  # int64
    size: np.ndarray  # int64, shape (1,): the number of spellings


def create_spelling_table() -> SpellingTable:
    return SpellingTable(
        slots=np.zeros(1, np.uint64),
        packed_spellings=np.zeros(1, np.uint8),
        offsets=np.zeros(1, np.int64),
        counts=np.zeros(1, np.int64),
        size=np.zeros(1, np.int64),
    )


def reserve_capacity(table: SpellingTable, spelling_count: int, byte_count: int) -> SpellingTable:
    """Return `table` with capacity for `spelling_count` more spellings, of `byte_count` packed bytes in total."""
    size = int(table.size[0])
    capacity = size + spelling_count + 1
    slots = table.slots
    if len(slots) < 2 * capacity:  # The load factor stays at or below 1/2.
        slots = np.zeros(1 << (2 * capacity).bit_length(), np.uint64)
        _rehash_slots(table.slots, slots)
    return SpellingTable(
        slots=slots,
        packed_spellings=_grow_array(table.packed_spellings, table.offsets[size] + byte_count),
        offsets=_grow_array(table.offsets, capacity),
        counts=_grow_array(table.counts, capacity),
        size=table.size,
    )


def _grow_array(array: np.ndarray, min_length: int) -> np.ndarray:
    if len(array) >= min_length:
        return array
    return np.concatenate([array, np.zeros(min_length, array.dtype)])


@compile_inline
def _get_first_slot(entry: np.uint64, slots: np.ndarray) -> np.uint64:
    return (entry >> _HASH_SHIFT) & np.uint64(len(slots) - 1)


@compile_inline
def _get_next_slot(slot: np.uint64, slots: np.ndarray) -> np.uint64:
    return (slot + np.uint64(1)) & np.uint64(len(slots) - 1)


@compile_kernel
def _rehash_slots(old_slots: np.ndarray, new_slots: np.ndarray) -> None:
    for entry in old_slots:
        if entry:
            slot = _get_first_slot(entry, new_slots)
            while new_slots[slot]:
                slot = _get_next_slot(slot, new_slots)
            new_slots[slot] = entry


@compile_inline
def intern_spelling(text: np.ndarray, start: int, stop: int, table: SpellingTable) -> int:
    """Return the id of the spelling `text[start:stop]`, and insert it if it is new. Capacity must be reserved."""
    length = stop - start
    digest = np.uint64(0)
    for offset in range(start, stop):
        digest = (digest + text[np.uintp(offset)] + np.uint64(1)) * _HASH_MULTIPLIER
    digest &= _HASH_MASK
    slot = _get_first_slot(digest, table.slots)
    while table.slots[slot]:
        spelling_id = np.intp(table.slots[slot] ^ digest) - 1  # in range only if the hashes are equal
        if (
            0 <= spelling_id < table.size[0]
            and table.offsets[spelling_id + 1] - table.offsets[spelling_id] == length + 1
        ):
            packed_start = table.offsets[spelling_id]
            difference = 0
            for index in range(length):
                difference |= table.packed_spellings[np.uintp(packed_start + index)] ^ text[np.uintp(start + index)]
            if not difference:
                return int(spelling_id)
        slot = _get_next_slot(slot, table.slots)
    spelling_id = table.size[0]
    packed_start = table.offsets[spelling_id]
    for index in range(length):
        table.packed_spellings[packed_start + index] = text[start + index]
    table.packed_spellings[packed_start + length] = _NEWLINE
    table.offsets[spelling_id + 1] = packed_start + length + 1
    table.slots[slot] = digest | np.uint64(spelling_id + 1)
    table.size[0] += 1
    return int(spelling_id)
