"""Converts Traditional Chinese to Simplified, character for character."""

import functools
import re
from typing import Any

import numpy as np

from w2v_engine.corpus.characters import HAN, get_character_classes
from w2v_engine.corpus.code_points import CODE_POINT_COUNT, decode_code_points, encode_code_points

_NEWLINE = ord("\n")
# Taiwan writes 著 for both 着 and 著 (zhù, to author; notable). OpenCC's t2s converts none, and its tw2s also
# converts 原著, 土著 and 卓著. This matches every 著 outside the contexts of zhù, in otherwise Simplified text.
_ASPECT_MARKER = re.compile(
    r"""著 (?<! [显卓昭土原名巨钜专编译论合拙遗撰所]著 ) (?<! 见微知著 )
    (?! 名(?![字片单牌]) | 作(?!业) | [称者述录] | 书[立数] | [，：]?[《）)] )
    (?! (?<! [看拿捧抱读念带背翻摆放堆着穿戴藏含]著 ) [书有] )""",
    re.VERBOSE,
)


def simplify_chinese(text: str) -> str:
    """The result has the length of `text`, so an index applies to both."""
    if text.isascii():
        return text
    code_points = encode_code_points(text)
    is_traditional = _get_traditional_mask().take(code_points)
    if is_traditional.any():
        _convert_runs(code_points, is_traditional)
        text = decode_code_points(code_points)
    return _ASPECT_MARKER.sub("着", text)


def _convert_runs(code_points: np.ndarray, is_traditional: np.ndarray) -> None:
    """Convert, in place, the runs of Han characters that have a Traditional one. OpenCC is slow on the others too."""
    is_han = get_character_classes(spaces_only=False).take(code_points) == HAN
    run_ids = np.cumsum(~is_han, dtype=np.int32)  # A run includes the character before it.
    is_run_selected = np.zeros(run_ids[-1] + 1, bool)
    is_run_selected[run_ids[is_traditional]] = True
    indices = np.flatnonzero(is_run_selected.take(run_ids))
    converted = _convert_code_points(np.where(is_han[indices], code_points[indices], _NEWLINE))
    code_points[indices] = np.where(is_han[indices], converted, code_points[indices])


@functools.cache
def _get_traditional_mask() -> np.ndarray:
    """Return, for every code point, whether OpenCC changes it when it stands alone."""
    han = np.flatnonzero(get_character_classes(spaces_only=False) == HAN)
    lines = np.column_stack([han, np.full_like(han, _NEWLINE)]).ravel()
    mask = np.zeros(CODE_POINT_COUNT, bool)
    mask[han] = _convert_code_points(lines)[::2] != han
    return mask


def _convert_code_points(code_points: np.ndarray) -> np.ndarray:
    return encode_code_points(_load_converter().convert(decode_code_points(code_points)))


@functools.cache
def _load_converter() -> Any:
    import opencc

    return opencc.OpenCC("t2s")
